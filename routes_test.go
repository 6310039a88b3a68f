package urlpattern_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/urlpattern-go/urlpattern"
)

// Fixed segments on both sides of each length at which they are compared otherwise,
// with twins that differ only at the start, in the middle or at the end.
var fixedSegments = []string{
	"/a", "/a", "/b", "/A", "/", "/12", "/7-bytes", "/8--bytes", "/8--bytez", "/9---bytes", "/9---bytez",
	"/sixteen-in-total", "/sixteen-in-totaL", "/first-w-x-last-wo", "/first-w-y-last-wo", longWord, longWord + "s",
}

func (g generator) route(most int) urlpattern.Rule {
	path := ""
	for i := range 1 + g.IntN(most) {
		if g.IntN(3) > 0 {
			path += g.pick(fixedSegments...)
		} else {
			path += strings.Replace(g.pick("/:N", "/:N", "/:N", `/:N(\d+)`, `/([ab]*)`, `/:N(\d{2})`, `/(\w{1,7})`), "N", fmt.Sprint("g", i), 1)
		}
	}
	if g.IntN(8) == 0 {
		path += g.pick("/*", "{/}?", "/:rest+", "/:last?", "{.png}?", "/:name.png", "/a:tail", "*", "((?!b).*)")
	}
	p, err := urlpattern.CompileInit(urlpattern.Init{
		Hostname: g.sometimes(5, "a.com", ":sub.com"),
		Pathname: &path,
		Hash:     g.sometimes(8, "", `L:line(\d+)`),
	})
	if err != nil {
		return g.route(most)
	}
	return urlpattern.Rule{Name: path, Pattern: p}
}

// pathNear returns a path that a rule matches, or nearly does.
func (g generator) pathNear(rule urlpattern.Rule) (path string) {
	for segment := range strings.SplitSeq(rule.Name[1:], "/") {
		switch {
		case g.IntN(25) == 0:
			path += g.some(0, 2, fixedSegments...)
		case strings.ContainsAny(segment, ":({*}"):
			path += g.pick("/12", "/12", "/12", "/a", "/", "/123", "/a.png", "/é", longWord)
		default:
			path += "/" + segment
		}
	}
	return path
}

func TestRoutedTableAgreesWithALoop(t *testing.T) {
	const rounds = 400
	g, routed, matches := generator{rand.New(rand.NewPCG(5, 6))}, 0, 0
	for round := range rounds {
		rules := make([]urlpattern.Rule, 1+g.IntN(1<<(round%7)))
		for i := range rules {
			rules[i] = g.route([]int{2, 4, 20}[round%3])
		}
		table := mustTable(t, rules...)
		if table.IsRouted() {
			routed++
		}
		for range 60 {
			origin := g.pick("", "", "https://a.com", "http://b.com", "web+a://a.com", "web+a:x", "https://A.com")
			url := origin + g.pathNear(rules[g.IntN(len(rules))]) + g.pick("", "", "", "?q=/a", "#L1")
			matches += checkTable(t, table, url)
			for _, rule := range rules[:min(len(rules), 3)] {
				if u, err := parseEither(url); rule.Pattern.TestTarget(url) != (err == nil && rule.Pattern.TestURL(u)) {
					t.Fatalf("%s gives another answer for %q once that is parsed", rule.Pattern, url)
				}
			}
		}
	}
	if routed < rounds*3/4 || matches < 5000 {
		t.Errorf("only %d tables were routed, and %d matches compared", routed, matches)
	}
}

func TestRoutesThatLookAlike(t *testing.T) {
	for _, tc := range []struct {
		pattern, path string
		want          bool
	}{
		{"/aaaaaaaaa", "/aaaaaaaaaa", false},                                  // the same first and last words
		{"/first-w-second-w-x-last-wo", "/first-w-second-w-y-last-wo", false}, // and the same second
		{"/a{/x}?b", "/ab", true},                                             // "a" is no whole segment
		{`{"pathname":"/a/b","ignoreCase":true}`, "/A/b", true},
	} {
		table := mustTable(t, urlpattern.Rule{Pattern: urlpattern.MustCompile(tc.pattern)})
		if got := table.WhichTarget(tc.path) == 0; got != tc.want || !table.IsRouted() {
			t.Errorf("%s on %s: matches %t, routed %t", tc.pattern, tc.path, got, table.IsRouted())
		}
	}
}

func TestOnlySuitableTablesAreRouted(t *testing.T) {
	for pattern, want := range map[string]bool{
		"/v1/W/:id/items":      true,
		"/:owner/:repo/W/*":    true,
		"https://W.com/:page":  false, // every rule would be a candidate
		"/*/W":                 false,
		"/p/W-:id":             false,
		"/first-w-W-last-word": false, // their labels would all hash alike
	} {
		rules := make([]urlpattern.Rule, 200)
		for i := range rules {
			rules[i].Pattern = urlpattern.MustCompile(strings.Replace(pattern, "W", fmt.Sprint("w", 100+i), 1))
		}
		if got := mustTable(t, rules...).IsRouted(); got != want {
			t.Errorf("a table of %s is routed: %t", pattern, got)
		}
	}
}

// A node costs far more than the index spends on a segment.
func TestManyLongRoutesAreLeftToTheIndex(t *testing.T) {
	for segments, want := range map[int]bool{4: true, 15: false} {
		rules := make([]urlpattern.Rule, 4000)
		for i := range rules {
			rules[i].Pattern = urlpattern.MustCompile(fmt.Sprint("/w", i, strings.Repeat("/a", segments-1)))
		}
		if got := mustTable(t, rules...).IsRouted(); got != want {
			t.Errorf("a table with %d segments a rule is routed: %t", segments, got)
		}
	}
}

// Each rule fixes another segment, so a trie of them all would double with each.
func TestExplosiveRoutesBuild(t *testing.T) {
	const depth = 15
	var rules []urlpattern.Rule
	for i := range 40 * depth {
		path := ""
		for k := range depth {
			if k == i%depth {
				path += fmt.Sprint("/w", i)
			} else {
				path += fmt.Sprint("/:g", k)
			}
		}
		rules = append(rules, urlpattern.Rule{Pattern: urlpattern.MustCompile(path)})
	}
	if got := mustTable(t, rules...).WhichTarget("/x/w16" + strings.Repeat("/x", depth-2)); got != 16 {
		t.Errorf("rule %d matched", got)
	}
}
