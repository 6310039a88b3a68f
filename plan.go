package urlpattern

import (
	"github.com/urlpattern-go/urlpattern/internal/compile"
	"github.com/urlpattern-go/urlpattern/internal/matcher"
	"github.com/urlpattern-go/urlpattern/internal/syntax"
	"github.com/urlpattern-go/urlpattern/internal/urlparse"
)

// A plan is a pattern laid out for matching: the tests that a URL must pass, and
// where each group's offsets are recorded.
type plan struct {
	*compile.Pattern
	// tests has those on the authority first, so that they can reject a URL
	// before the rest of it is looked at. A wildcard needs no test.
	tests          []test
	authorityTests int
	last           urlparse.Component // the last that any test reads
	groups         []group            // in pattern order
	offsets        int                // how many the tests record: two a group
}

// A test matches one component, or the value of one query parameter.
type test struct {
	component urlparse.Component
	from, to  int32            // its share of the recorded offsets
	matcher   *matcher.Matcher // nil if the component must equal literal
	literal   string
	param     *string
}

// A param is a query parameter that a rule requires.
type param struct {
	name  string
	value *compile.Component
}

// testOrder puts the components that tell URLs apart best, and soonest, first.
var testOrder = [...]urlparse.Component{
	urlparse.Hostname, urlparse.Protocol, urlparse.Port, urlparse.Username, urlparse.Password,
	urlparse.Hash, urlparse.Search, urlparse.Pathname,
}

func newPlan(source *compile.Pattern, params []param) *plan {
	p := &plan{Pattern: source}
	tests, groups := len(params), 0
	for _, component := range source.Components {
		if component != compile.Wildcard {
			tests, groups = tests+1, groups+component.Groups
		}
	}
	p.tests, p.groups = make([]test, 0, tests), make([]group, 0, groups)

	var first [urlparse.Components]int
	for c, component := range source.Components {
		first[c] = p.addGroups(urlparse.Component(c), component, false)
	}
	for _, c := range testOrder {
		if source.Components[c] != compile.Wildcard {
			p.addTest(c, source.Components[c], first[c], nil)
		}
	}
	for i, param := range params {
		p.addTest(urlparse.Search, param.value, p.addGroups(urlparse.Search, param.value, true), &params[i].name)
	}
	markRepeatedNames(p.groups)
	return p
}

// addGroups returns the place of the component's first offset.
func (p *plan) addGroups(c urlparse.Component, component *compile.Component, inParam bool) int {
	first := p.offsets
	for i := range component.Parts {
		if part := &component.Parts[i]; part.Kind != syntax.Fixed && component != compile.Wildcard {
			p.groups = append(p.groups, group{name: part.Name, component: c, named: part.IsNamed(), inParam: inParam})
			p.offsets += 2
		}
	}
	return first
}

func (p *plan) addTest(c urlparse.Component, component *compile.Component, first int, param *string) {
	t := test{component: c, from: int32(first), to: int32(first), matcher: &component.Matcher, param: param}
	if component != compile.Wildcard {
		t.to += 2 * int32(component.Groups)
	}
	if literal, ok := component.Matcher.Literal(); ok {
		t.matcher, t.literal = nil, literal
	}
	p.tests, p.last = append(p.tests, t), max(p.last, c)
	if c < urlparse.Pathname {
		p.authorityTests++
	}
}

// matchText parses no more of s than the answer needs. If offsets is not nil,
// the caller wants a whole match: then u is the whole URL when it matches.
func (p *plan) matchText(u *urlparse.URL, s string, reading urlparse.Reading, offsets []int32) bool {
	tests, whole := p.tests, offsets != nil
	unproved := u.ScanStart(s, reading)
	if unproved == urlparse.Pathname {
		if !passes(tests[:p.authorityTests], u, offsets) {
			return false
		}
		if tests = tests[p.authorityTests:]; len(tests) == 0 && !whole {
			return true
		}
		if unproved = u.ScanPath(); unproved == urlparse.Components || unproved > p.last && !whole {
			return passes(tests, u, offsets)
		}
	}
	buffer, err := u.Finish(s, reading, unproved)
	ok := err == nil && passes(tests, u, offsets)
	if ok && whole {
		u.Detach(s)
	}
	buffer.Release()
	return ok
}

// passes runs tests on u, recording the groups unless offsets is empty.
func passes(tests []test, u *urlparse.URL, offsets []int32) bool {
	href := u.Href()
	for i := range tests {
		t := &tests[i]
		start, end := u.Bounds(t.component)
		if t.param != nil {
			pair, found := urlparse.FirstPair(href[start:end], *t.param)
			if !found {
				return false
			}
			start, end = start+pair.End-len(pair.Value), start+pair.End
		}
		if t.matcher == nil {
			if href[start:end] != t.literal {
				return false
			}
			continue
		}
		var share []int32
		if len(offsets) > 0 {
			share = offsets[t.from:t.to]
		}
		if !t.matcher.Match(href[:end], start, share) {
			return false
		}
	}
	return true
}
