package urlpattern

import "github.com/urlpattern-go/urlpattern/internal/urlparse"

// In all that follows, offsets is where groups are recorded, or nil if the caller
// wants only yes or no.

// matchText parses no more of s than the answer needs. If offsets is not nil, u is
// the whole URL when it matches.
func (p *plan) matchText(u *urlparse.URL, s string, reading urlparse.Reading, offsets []int32) bool {
	unproved, elsewhere := u.ScanStart(s, reading, p.host)
	if elsewhere {
		return false
	}
	if unproved == urlparse.Pathname {
		if !p.matchAuthority(u, offsets) {
			return false
		}
		if p.last < urlparse.Pathname && offsets == nil {
			return true
		}
		if unproved = u.ScanPath(); unproved == urlparse.Components || unproved > p.last && offsets == nil {
			start, end := u.PathBounds()
			return p.landmark.MayBeIn(s, start, end, u.SegmentEnds()) && p.matchRest(u, offsets)
		}
	}
	buffer, err := u.Finish(s, reading, unproved)
	ok := err == nil && p.match(u, offsets)
	if ok && offsets != nil {
		u.Detach(s)
	}
	buffer.Release()
	return ok
}

func (p *plan) match(u *urlparse.URL, offsets []int32) bool {
	return p.host.Admits(u) && p.matchAuthority(u, offsets) && p.matchRest(u, offsets)
}

// matchAuthority leaves out p.host, which the scan may have tested already.
func (p *plan) matchAuthority(u *urlparse.URL, offsets []int32) bool {
	return p.verdicts[u.Web()] == accepted || p.testAuthority(u, offsets)
}

func (p *plan) testAuthority(u *urlparse.URL, offsets []int32) bool {
	switch p.verdicts[u.Web()] {
	case rejected:
		return false
	case dependsOnHost:
		return passes(p.tests[p.hostTest:p.laterTests], u, offsets)
	}
	return passes(p.tests[:p.laterTests], u, offsets)
}

// matchRest leaves the pathname until last: most URLs have no search or hash, and
// so fail a test of those at once.
func (p *plan) matchRest(u *urlparse.URL, offsets []int32) bool {
	if p.testsSuffix() && !p.matchSuffix(u, offsets) {
		return false
	}
	start, end := u.PathBounds()
	return p.pathname.component != urlparse.Pathname ||
		p.pathname.matcher.Match(u.Href()[:end], start, u.SegmentEnds(), p.pathname.share(offsets))
}

// testsSuffix reports whether there is a test of what follows the path.
func (p *plan) testsSuffix() bool { return len(p.tests) > int(p.laterTests) }

func (p *plan) matchSuffix(u *urlparse.URL, offsets []int32) bool {
	return passes(p.tests[p.laterTests:], u, offsets)
}

func (t *test) share(offsets []int32) []int32 {
	if offsets == nil {
		return nil
	}
	return offsets[t.from:t.to]
}

func passes(tests []test, u *urlparse.URL, offsets []int32) bool {
	for i := range tests {
		t := &tests[i]
		start, end := u.Bounds(t.component)
		if t.param != nil {
			pair, found := urlparse.FirstPair(u.Href()[start:end], *t.param)
			if !found {
				return false
			}
			start, end = start+pair.End-len(pair.Value), start+pair.End
		}
		if !t.matcher.Match(u.Href()[:end], start, 0, t.share(offsets)) {
			return false
		}
	}
	return true
}
