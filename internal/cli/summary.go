package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/urlpattern-go/urlpattern"
	"github.com/urlpattern-go/urlpattern/internal/input"
	"github.com/urlpattern-go/urlpattern/weburl"
)

// How many of the URLs that did not match are examined for a common cause.
const (
	missesPerResult = 100
	missesInAll     = 1000
	longestMiss     = 2048
)

// A tally counts URLs by what became of them. Each that was read is matched,
// invalid, relative, or else unmatched.
type tally struct {
	read, matched, invalid, relative int
	missing                          int // rows with no URL
	targets                          int // among the unmatched

	misses []miss // the first few
}

// A miss is a URL that no rule took: as found if it is plain or has an error, and else resolved.
type miss struct {
	url string
	err error
}

func (t *tally) count(rec *record) {
	t.read++
	switch {
	case rec.rule >= 0:
		t.matched++
		return
	case rec.err == nil:
		if strings.HasPrefix(rec.URL, "/") && rec.url.Protocol() == "" {
			t.targets++
		}
	case errors.Is(rec.err, input.ErrRelative):
		t.relative++
	default:
		t.invalid++
	}
	if len(t.misses) < missesPerResult {
		m := miss{rec.url.Href(), rec.err}
		if rec.err != nil || rec.IsPlain() {
			m.url = rec.URL
		}
		t.misses = append(t.misses, m)
	}
}

// A summary is the tally of a whole input.
type summary struct {
	tally
	unreadable, skippedBinaries, skippedTables int // sources

	note string // of the first source that has one
}

func (s *summary) add(t *tally) {
	s.read += t.read
	s.matched += t.matched
	s.invalid += t.invalid
	s.relative += t.relative
	s.missing += t.missing
	s.targets += t.targets
	for _, m := range t.misses[:min(len(t.misses), missesInAll-len(s.misses))] {
		// A copy, since the batch's memory will be used again.
		s.misses = append(s.misses, miss{strings.Clone(m.url[:min(len(m.url), longestMiss)]), m.err})
	}
}

// counts gives the figures. The table may be nil.
func (s *summary) counts(table *urlpattern.Table) string {
	line := fmt.Sprintf("%d read", s.read)
	if table != nil {
		line += fmt.Sprintf(", %d matched, %d unmatched", s.matched, s.read-s.matched-s.invalid-s.relative)
	}
	line += fmt.Sprintf(", %d invalid", s.invalid)
	if s.relative > 0 {
		line += fmt.Sprintf(", %d relative", s.relative)
	}
	if s.missing > 0 {
		line += fmt.Sprintf(", %d missing", s.missing)
	}
	if s.skippedBinaries > 0 {
		line += ", " + plural(s.skippedBinaries, "binary file") + " skipped"
	}
	if s.skippedTables > 0 {
		line += ", " + plural(s.skippedTables, "file") + " with no URL column skipped"
	}
	if s.unreadable > 0 {
		line += ", " + plural(s.unreadable, "unreadable file")
	}
	return line
}

func guardedNote(cells int) string {
	if cells == 0 {
		return ""
	}
	return plural(cells, "cell") + " got a leading ' so that no spreadsheet runs a formula"
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// many reports whether a part is a tenth or more of a whole.
func many(part, whole int) bool { return part > 0 && 10*part >= whole }

// whyInvalid names the commonest reason, when many URLs are invalid.
func (s *summary) whyInvalid() string {
	if !many(s.invalid, s.read) {
		return ""
	}
	var commonest string
	counts := map[string]int{}
	for _, m := range s.misses {
		if m.err == nil || errors.Is(m.err, input.ErrRelative) {
			continue
		}
		reason := m.err.Error()
		switch {
		case !errors.Is(m.err, weburl.ErrNoScheme):
		case weburl.AssumeScheme(m.url, "https") != m.url:
			reason = "no scheme (try --assume-scheme https)"
		case strings.Contains(m.url, "://"):
			reason = "text round the URL (try --input text)"
		default:
			reason = "no scheme (if they are relative, give --base URL)"
		}
		if counts[reason]++; counts[reason] > counts[commonest] {
			commonest = reason
		}
	}
	if commonest == "" {
		return ""
	}
	return "usual cause of invalid: " + commonest
}

// whyUnmatched names a cause that many misses share, when there are many misses.
func (s *summary) whyUnmatched(table *urlpattern.Table, explained bool) string {
	misses := s.read - s.matched - s.invalid
	if table == nil || !many(misses, s.read) {
		return ""
	}
	var valid, slash int
	for _, m := range s.misses {
		if m.err == nil || errors.Is(m.err, input.ErrRelative) {
			valid++
			if table.WhichTarget(toggleFinalSlash(m.url)) >= 0 {
				slash++
			}
		}
	}
	switch {
	case many(slash, valid):
		return "many miss only by a final slash (end the pathname in {/}?)"
	case 2*(s.targets+s.relative) > misses && needsOrigin(table):
		return "most misses have no origin, which the rules need (give --base URL)"
	case s.matched == 0 && !explained:
		return "match --explain says why a URL misses"
	}
	return ""
}

// toggleFinalSlash adds a slash to the path of a URL, or takes one away.
func toggleFinalSlash(url string) string {
	end := strings.IndexAny(url+"?", "?#")
	if path, found := strings.CutSuffix(url[:end], "/"); found {
		return path + url[end:]
	}
	return url[:end] + "/" + url[end:]
}

// needsOrigin reports whether most rules name a host.
func needsOrigin(table *urlpattern.Table) bool {
	named := 0
	for i := range table.Len() {
		if table.Rule(i).Pattern.Hostname() != "*" {
			named++
		}
	}
	return 2*named > table.Len()
}
