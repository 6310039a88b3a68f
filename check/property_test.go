package check_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/urlpattern-go/urlpattern"
	"github.com/urlpattern-go/urlpattern/check"
	"github.com/urlpattern-go/urlpattern/weburl"
)

// randomRule tells apart only a, b and /, in short paths. So smallURLs, in which
// c stands for every other character, has a URL for each way that rules differ.
func randomRule(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	origin := pick("https", "https", "https", "http{s}?") + "://" + pick("a.t", "a.t", "a.t", "{*.}?a.t", "*.t", "([ab]).t")
	path := pick("/a", "/:x", "/*", "/([ab])", "/(a+)", "/((?!a)[^\\/]+)", "/([^a])", "/(a?)", "/(.(?<=b))", "/((?=a)b)") +
		pick("", "", "", "{b}", "{/}?", "/:y", "/:y?", "{(b*)}")
	return origin + path + pick("", "", "", "", `{}\?(p=a)`, `{}\?((?!p).*)`, "  p=*", "  p=a", "  p=([^a]*)", "  q=*")
}

func smallURLs() (urls []weburl.URL) {
	paths := []string{"/"}
	for i := 0; len(paths[i]) < 5; i++ {
		paths = append(paths, paths[i]+"a", paths[i]+"b", paths[i]+"c", paths[i]+"/")
	}
	var queries []string
	for _, p := range []string{"", "p", "pc", "p=a", "p=aa", "p=c"} {
		queries = append(queries, "?"+p, "?&"+p, "?"+p+"&", "?"+p+"&q", "?q&"+p)
	}
	for _, origin := range []string{"http://", "https://"} {
		for _, host := range []string{"a.t", "b.t", "c.t", "c.a.t"} {
			for _, path := range paths {
				for _, query := range queries {
					urls = append(urls, weburl.MustParse(origin+host+path+query))
				}
			}
		}
	}
	return urls
}

func TestAgreesWithBruteForce(t *testing.T) {
	urls, random := smallURLs(), rand.New(rand.NewPCG(5, 6))
	seen := map[check.Kind]int{}
	for range 60 {
		texts := make([]string, 12)
		for i := range texts {
			texts[i] = randomRule(random)
		}
		table := tableOf(t, rulesOf(texts...)...)
		matchers := matchingRules(table, urls)

		got := make([]check.Finding, len(texts))
		for _, f := range check.Table(table) {
			got[f.Rule] = f
		}
		for i, f := range got {
			if want := verdict(matchers, i); f.Kind != want {
				t.Fatalf("rule %d of %q: got %q, want %q", i, texts, f.Kind, want)
			}
			if seen[f.Kind]++; f.Kind == check.Hidden {
				confirmHidden(t, table, matchers, f)
			}
		}
	}
	if min(seen[""], seen[check.Hidden], seen[check.Unmatchable]) < 30 {
		t.Errorf("the tables are too alike: %v", seen)
	}
}

// matchingRules returns, as bit masks, each set of rules that some URL matches.
func matchingRules(table *urlpattern.Table, urls []weburl.URL) map[uint]bool {
	masks := map[uint]bool{}
	for _, u := range urls {
		var mask uint
		for m := range table.All(u) {
			mask |= 1 << m.Index()
		}
		masks[mask] = true
	}
	return masks
}

func verdict(matchers map[uint]bool, rule int) check.Kind {
	kind := check.Unmatchable
	for mask := range matchers {
		switch {
		case mask&(1<<(rule+1)-1) == 1<<rule:
			return ""
		case mask&(1<<rule) != 0:
			kind = check.Hidden
		}
	}
	return kind
}

// confirmHidden checks that the related rules are enough to hide the rule, and
// that the witness goes to one of them.
func confirmHidden(t *testing.T, table *urlpattern.Table, matchers map[uint]bool, f check.Finding) {
	t.Helper()
	for mask := range matchers {
		if mask&(1<<f.Rule) != 0 && !slices.ContainsFunc(f.Related, func(i int) bool { return mask&(1<<i) != 0 }) {
			t.Errorf("%v: a URL escapes those rules", f)
		}
	}
	if !table.Rule(f.Rule).Pattern.Test(f.Witness) || !slices.Contains(f.Related, table.Which(f.Witness)) {
		t.Errorf("%v: the witness does not show it", f)
	}
}
