package compile

import (
	"slices"
	"sync"

	"github.com/urlpattern-go/urlpattern/internal/jsregexp"
	"github.com/urlpattern-go/urlpattern/internal/matcher"
	"github.com/urlpattern-go/urlpattern/internal/nfa"
	"github.com/urlpattern-go/urlpattern/internal/syntax"
	"github.com/urlpattern-go/urlpattern/internal/urlparse"
)

// A Component is the compiled pattern for one component of a URL. It is never
// changed, so patterns may share it.
type Component struct {
	Parts   []syntax.Part
	Options *syntax.Options
	Matcher matcher.Matcher
	Groups  int // how many of the parts are groups

	IgnoreCase bool
	Relaxed    bool // it has a regexp that the standard refuses
}

// Wildcard is the component "*". Every component that is only that is this one.
var Wildcard = func() *Component {
	c, _ := newComponent("*", &searchSyntax, Options{})
	return c
}()

// The other components that most patterns have are compiled once too.
var common = sync.OnceValue(func() map[string]*Component {
	components := map[string]*Component{}
	for _, pattern := range []string{"", "https", "http", "http{s}?"} {
		components[pattern], _ = newComponent(pattern, &protocolSyntax, Options{})
	}
	return components
})

func compileComponent(pattern string, language *syntax.Options, options Options) (*Component, error) {
	if pattern == "*" {
		return Wildcard, nil
	}
	if pattern == "" || language == &protocolSyntax {
		if c := common()[pattern]; c != nil {
			return c, nil
		}
	}
	return newComponent(pattern, language, options)
}

func newComponent(pattern string, language *syntax.Options, options Options) (*Component, error) {
	parts, err := syntax.Parse(pattern, language)
	if err != nil {
		return nil, err
	}
	regexps := jsregexp.Parser{IgnoreCase: options.IgnoreCase, Lenient: !options.Strict}
	tree, err := syntax.Tree(parts, language, &regexps)
	if err != nil {
		return nil, err
	}
	c := &Component{Parts: parts, Options: language, IgnoreCase: options.IgnoreCase, Relaxed: regexps.Relaxed}
	if c.HasRegexp() {
		if err := nfa.CheckSize(tree); err != nil {
			return nil, err
		}
	}
	for i := range parts {
		if parts[i].Kind != syntax.Fixed {
			c.Groups++
		}
	}
	c.Matcher = matcher.New(c, tree, c.Groups)
	return c, nil
}

// Param compiles the pattern for the value of a query parameter, which has the
// syntax of a search.
func Param(name, pattern string, options Options) (*Component, error) {
	if err := checkText(pattern); err != nil {
		return nil, err
	}
	c, err := compileComponent(pattern, &searchSyntax, options)
	if err != nil {
		return nil, componentError("parameter "+name, pattern, err)
	}
	return c, nil
}

// Tree builds the component's regexp again; it is not kept, to save memory.
func (c *Component) Tree() *jsregexp.Node {
	tree, _ := syntax.Tree(c.Parts, c.Options, &jsregexp.Parser{IgnoreCase: c.IgnoreCase, Lenient: c.Relaxed})
	return tree
}

// String returns the pattern string in its normal form.
func (c *Component) String() string { return syntax.Format(c.Parts, c.Options) }

// HasRegexp reports whether any part is a regexp group.
func (c *Component) HasRegexp() bool {
	return slices.ContainsFunc(c.Parts, func(part syntax.Part) bool { return part.Kind == syntax.Regexp })
}

// Test reports whether canonical text matches.
func (c *Component) Test(text string) bool { return c.Matcher.Match(text, 0, 0, nil) }

func (c *Component) matchesSpecialScheme() bool {
	return slices.ContainsFunc(urlparse.SpecialSchemes[:], c.Test)
}
