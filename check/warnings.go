package check

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urlpattern-go/urlpattern"
	"github.com/urlpattern-go/urlpattern/internal/bytescan"
	"github.com/urlpattern-go/urlpattern/internal/compile"
	"github.com/urlpattern-go/urlpattern/internal/dfa"
	"github.com/urlpattern-go/urlpattern/internal/jsregexp"
	"github.com/urlpattern-go/urlpattern/internal/syntax"
	"github.com/urlpattern-go/urlpattern/internal/urlparse"
)

// checkHost asks whether the host's fixed text can be part of a stranger's
// domain: with more letters before it, or with more labels after it.
func (c *checker) checkHost(r *rule) {
	host := r.components[urlparse.Hostname]
	if host.Groups == 0 {
		return
	}
	before, after := fixedEnds(host.Parts)
	// A dash shows that the label is meant to go on. That is safe inside a
	// domain, as in *-test.example.com, but not in *-example.com.
	dots := strings.Count(after, ".")
	if dots > 0 && bytescan.Alphanumeric.Has(after[0]) || dots == 1 && after[0] == '-' {
		fix := fmt.Sprintf("write `{*.}?%s` for the domain and its subdomains", strings.TrimPrefix(after, "-"))
		c.probeHost(r, `.*evil`+quoteRegexp(after), fix)
	}
	if after == "" && strings.Trim(before, ".") != "" && before != "www." {
		c.probeHost(r, `[^.].*\.evil\.test`, "end the host with fixed text, or list the endings, as in `(com|org)`")
	}
}

// fixedEnds returns all the fixed text that must come before the last group, and
// the text that must come after it.
func fixedEnds(parts []syntax.Part) (before, after string) {
	for _, part := range parts {
		required := part.Modifier >= syntax.OneOrMore
		switch {
		case part.Kind != syntax.Fixed && required:
			before, after = before+after+part.Prefix, part.Suffix
		case part.Kind != syntax.Fixed:
			before, after = before+after, ""
		case required:
			after += part.Value
		}
	}
	return before, after
}

// probeHost warns if the rule takes a host that matches the regexp.
func (c *checker) probeHost(r *rule, regexp, fix string) {
	c.ask(r, "whether the host lets in other domains", func(budget *dfa.Budget) {
		host, ok := firstText(budget, r.urls.automata[urlparse.Hostname], c.automata.ofRegexp(regexp))
		if !ok {
			return
		}
		urls := r.urls
		urls.automata[urlparse.Hostname] = dfa.New(jsregexp.Literal(host, false))
		if m, ok := c.witness(r, &urls, budget); ok {
			message := fmt.Sprintf("%s also lets in %#.100q", r.show(urlparse.Hostname), host)
			c.report(r, Finding{Kind: WideHost, Message: message, Fix: fix, Witness: m.URL().Href()})
		}
	})
}

// firstText returns the plainest text that all the automata match.
func firstText(budget *dfa.Budget, all ...*dfa.DFA) (string, bool) {
	for text := range dfa.Search(all, nil, budget) {
		return text, true
	}
	return "", false
}

// checkSearchGroups looks at the groups that stand for a parameter's value. A
// group anywhere else in the search is there to take several parameters.
func (c *checker) checkSearchGroups(r *rule) {
	parts := r.components[urlparse.Search].Parts
	inValue := false
	read := func(text string) {
		if i := strings.LastIndexAny(text, "&="); i >= 0 {
			inValue = text[i] == '='
		}
	}
	var number int32
	for _, part := range parts {
		if part.Kind == syntax.Fixed {
			read(part.Value)
			continue
		}
		if read(part.Prefix); inValue && c.probeSearchGroup(r, part, number) {
			return // the fix for one is the fix for all
		}
		read(part.Suffix)
		number++
	}
}

// probeSearchGroup warns if a group can capture a value and another parameter.
func (c *checker) probeSearchGroup(r *rule, part syntax.Part, number int32) (warned bool) {
	search := r.components[urlparse.Search]
	isGroup := func(n *jsregexp.Node) bool { return n.Op == jsregexp.OpCapture && n.Group == number }
	var group *dfa.DFA
	rewrite(search.Tree(), func(n *jsregexp.Node) *jsregexp.Node {
		if isGroup(n) {
			group = dfa.New(n)
		}
		return n
	})
	c.ask(r, "whether a group in the search can take `&`", func(budget *dfa.Budget) {
		text, ok := firstText(budget, group, c.automata.ofRegexp(`[^&]+&other=1`))
		if !ok {
			if text, ok = firstText(budget, group, c.automata.ofRegexp(`.*&.*`)); !ok {
				return
			}
		}
		urls := r.urls
		urls.automata[urlparse.Search] = dfa.New(r.withParams(rewrite(search.Tree(), func(n *jsregexp.Node) *jsregexp.Node {
			if isGroup(n) {
				return jsregexp.Literal(text, false)
			}
			return n
		})))
		m, _ := c.witness(r, &urls, budget)
		for name, captured := range m.ComponentGroups(urlpattern.Search) {
			if name == part.Name && strings.Contains(captured, "&") {
				warned = true
				c.report(r, Finding{
					Kind:    SwallowsParams,
					Message: fmt.Sprintf("the group %s in the search can swallow the parameters after it, and capture %#.100q", showPart(part, search), captured),
					Fix:     "use `params`, which takes each value alone and in any order",
					Witness: m.URL().Href(),
				})
			}
		}
	})
	return warned
}

func showPart(part syntax.Part, in *compile.Component) string {
	return fmt.Sprintf("%#.100q", syntax.Format([]syntax.Part{part}, in.Options))
}

// checkQueryMark looks in the path for an optional part followed by what reads
// like a query.
func (c *checker) checkQueryMark(r *rule) {
	path := r.components[urlparse.Pathname]
	for i, part := range path.Parts {
		if part.Modifier != syntax.Optional || !startsQuery(part, path.Parts[i+1:]) {
			continue
		}
		c.report(r, Finding{
			Kind:    QueryAsModifier,
			Message: "the `?` of " + showPart(part, path) + " makes that part optional, so what follows is matched in the path, not in the query",
			Fix:     "write `\\?` to start the query, or use `params`",
			Witness: c.anyURL(r),
		})
		return
	}
}

// startsQuery reports whether the parts after an optional one start with "name=",
// or with a word that would be glued to a wildcard.
func startsQuery(optional syntax.Part, rest []syntax.Part) bool {
	if len(rest) > 0 && rest[0].Kind == syntax.Fixed && bytescan.Letters.Has(rest[0].Value[0]) &&
		optional.Kind < syntax.Regexp && optional.Suffix == "" {
		return true
	}
	for _, part := range rest {
		text := part.Prefix + part.Suffix
		if part.Kind == syntax.Fixed {
			text = part.Value
		}
		if i := strings.IndexAny(text, "=/;"); i >= 0 {
			return text[i] == '='
		}
	}
	return false
}

// checkRegexps looks at each regexp group, those of the parameters too.
func (c *checker) checkRegexps(r *rule) {
	for _, component := range slices.Concat(r.components[:], r.values) {
		for i, part := range component.Parts {
			if part.Kind == syntax.Regexp {
				c.checkRegexp(r, component, i)
			}
		}
	}
}

func (c *checker) checkRegexp(r *rule, in *compile.Component, index int) {
	part := in.Parts[index]
	_, err := new(jsregexp.Parser).Parse(part.Value)
	if fault, refused := errors.AsType[*jsregexp.Error](err); refused {
		c.report(r, Finding{
			Kind:    RefusedByBrowser,
			Message: fmt.Sprintf("browsers refuse the regexp %#.100q, at position %d", part.Value, fault.Offset+1),
			Fix:     fault.Cause,
		})
	}

	lenient := jsregexp.Parser{Lenient: true}
	if _, err := lenient.Parse(part.Value); err != nil || lenient.NewGroup() == 0 {
		return
	}
	f := Finding{
		Kind:    NestedGroup,
		Message: "the named group inside " + showPart(part, in) + " is not reported under its name",
		Fix:     "write `(?:…)` in place of `(?<name>…)`",
	}
	later := in.Parts[index+1:]
	if i := slices.IndexFunc(later, func(p syntax.Part) bool { return p.Kind != syntax.Fixed }); i >= 0 {
		f.Message += ", and shifts the later groups: " + showPart(later[i], in) + " gets its text"
		f.Witness = c.anyURL(r)
	}
	c.report(r, f)
}
