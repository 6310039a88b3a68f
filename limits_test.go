package urlpattern_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/urlpattern-go/urlpattern"
)

const (
	maxPattern = 64 << 10
	maxURL     = 16 << 20
)

// padded repeats unit between start and end, up to a length.
func padded(start, unit, end string, length int) string {
	return start + strings.Repeat(unit, (length-len(start)-len(end))/len(unit)) + end
}

func bytesAllocated(work func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

func nested(open, end string, depth int) string {
	return "/(" + strings.Repeat(open, depth) + "a" + strings.Repeat(end, depth) + ")"
}

func TestPatternsPastALimit(t *testing.T) {
	for _, tc := range []struct{ text, says string }{
		{padded("/", "a", "", maxPattern+1), "longer than 64 KiB"},
		{padded("https://", "a", "", maxURL), "longer than 64 KiB"},
		{padded(`{"hash":"`, "a", `"}`, maxURL), "longer than 64 KiB"},
		{padded("init:A=", "a", "", maxURL), "longer than 64 KiB"},
		{nested("(?:", ")", 201), "200"},
		{nested("(?=", ")", 10000), "200"},
		{nested("[", "]", 30000), "200"},
		{"/(a{70000})", "too large"},
		{nested("(?:", "){9}", 100), "too large"},
		{"/(" + strings.Repeat("(?=a)", 257) + ")", "lookarounds"},
		{`/(a)(\1)`, "backreference"},
		{`/((?<n>a)\k<n>)`, "backreference"},
	} {
		var err error
		used := bytesAllocated(func() { _, err = urlpattern.Compile(tc.text) })
		if err == nil || !strings.Contains(err.Error(), tc.says) || len(err.Error()) > 400 || used > 1<<20 {
			t.Errorf("%.40s: %d bytes allocated, and the error is %.400v; want %q", tc.text, used, err, tc.says)
		}
	}
	long := padded("https://a.com/", "a", "", maxURL)
	if _, err := urlpattern.CompileInit(urlpattern.Init{Hash: &long}); err == nil {
		t.Error("a long component was taken")
	}
	if _, err := urlpattern.Compile("/a", urlpattern.BaseURL(long)); err == nil {
		t.Error("a long base URL was taken")
	}
}

// awkwardPatterns returns patterns of about this length, by their shape.
func awkwardPatterns(length int) map[string]string {
	var names, choices strings.Builder
	for i := 0; names.Len() < length-10; i++ {
		fmt.Fprintf(&names, "/:g%x", i)
		fmt.Fprintf(&choices, "|%x", i)
	}
	return map[string]string{
		"text":               padded("/", "a", "", length),
		"text to encode":     padded("/", "é", "", length),
		"escapes":            padded("/", `\*`, "", length),
		"dot segments":       padded("/", "a/../", "", length),
		"braces":             padded("/", "{a}", "", length),
		"optional text":      padded("/", "{a}?", "", length),
		"wildcards":          padded("/", "*a", "", length),
		"repeated wildcards": padded("", "/*+", "", length),
		"names":              names.String(),
		"regexps":            padded("/", "(a*)", "", length),
		"alternatives":       "/(a" + choices.String() + ")",
		"classes":            padded("/([", `\p{L}`, "])", length),
		"labels":             padded("https://", "a.", "com/*", length),
		"deep groups":        strings.Repeat(nested("(?:", ")*", 200), length/1004),
		"deep counts":        nested("(?:", "){2,}", 13),
		"deep loops":         strings.Repeat(nested("(?:", ")+", 200), length/1004),
	}
}

func TestPatternsJustBelowTheLimit(t *testing.T) {
	for shape, text := range awkwardPatterns(maxPattern) {
		var err error
		used := bytesAllocated(func() {
			var p *urlpattern.Pattern
			if p, err = urlpattern.Compile(text); err == nil {
				p.Exec(padded("https://a.com/", "a", "b", 100))
				patternStrings(p)
				mustTable(t, urlpattern.Rule{Name: shape, Pattern: p}).Which("https://a.com/a")
			}
		})
		if err != nil || used > 1000*maxPattern {
			t.Errorf("%s: %d bytes allocated for %d, %v", shape, used, len(text), err)
		}
	}
}

// Each takes a backtracker exponential or high polynomial time to fail on a
// run of unit.
var explosivePatterns = []struct{ pattern, unit string }{
	{"/((?:a+)+)b*", "a"},
	{"/((?:a|a)*)b*", "a"},
	{"/((?:a*)*)b*", "a"},
	{"/((?:a?){25}a{25}.*)b*", "a"},
	{"/*a*a*a*a*a*b*", "a"},
	{"/:a+/:b+/:c+/:d+/b*", "a/"},
	{"/:a-:b-:c-:d-b*", "a-"},
	{"/((?:(?=.*a)a)*)b*", "a"},
	{"/((?:(?<=^.*)a)*)b*", "a"},
	{`/(.*a.{20})b*`, "a"}, // and this one's DFA has a million states
}

func TestPatternsThatExplodeABacktracker(t *testing.T) {
	for _, tc := range explosivePatterns {
		p, miss := urlpattern.MustCompile(tc.pattern), padded("/", tc.unit, "", 50_000)
		var hits, misses bool
		used := bytesAllocated(func() {
			_, misses = p.ExecTarget(miss)
			_, hits = p.ExecTarget(miss + "b")
		})
		if misses || !hits || used > 100*len(miss) {
			t.Errorf("%s: matches %t and %t, with %d bytes allocated", tc.pattern, misses, hits, used)
		}
	}
}

func TestMatchingAtTheLimitOnURLs(t *testing.T) {
	p := urlpattern.MustCompile("https://a.com/:name")
	longest := padded("https://a.com/", "a", "", maxURL)
	if m, ok := p.Exec(longest); !ok || m.URL().Href() != longest {
		t.Error("the longest URL does not match")
	}
	origin := urlpattern.MustCompile("https://a.com") // which need not read the rest
	if origin.Test(longest+"a") || origin.Test(padded("https://a.com/", "é", "", maxURL/2)) {
		t.Error("a URL past the limit matches")
	}
}
