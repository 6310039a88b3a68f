// Package urlpattern matches URLs against patterns, as the WHATWG URLPattern
// standard defines them, one at a time or from an ordered table.
//
//	p := urlpattern.MustCompile("https://github.com/:owner/:repo/pull/:num(\\d+)")
//	if m, ok := p.Exec(url); ok {
//		num, _ := m.Group("num")
//	}
//
// A URL is parsed as a browser would parse it before it is matched, so patterns
// see lower-case hosts, no default ports, no dot segments and percent-encoded
// text. Matching takes time linear in the URL, whatever the pattern.
//
// A [Table] finds the first of many patterns that matches, at a cost that does
// not grow with their number. Patterns and tables are safe for concurrent use.
package urlpattern
