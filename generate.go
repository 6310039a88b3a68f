package urlpattern

import (
	"errors"
	"fmt"
	"strings"

	"github.com/urlpattern-go/urlpattern/internal/compile"
	"github.com/urlpattern-go/urlpattern/internal/syntax"
	"github.com/urlpattern-go/urlpattern/internal/urlparse"
	"github.com/urlpattern-go/urlpattern/weburl"
)

// GenerateComponent is the standard's generate: it writes one component with the
// given text for its groups. The component may have only fixed text and plain
// named groups, with no modifiers; [Pattern.Generate] has no such limit.
func (p *Pattern) GenerateComponent(c Component, groups map[string]string) (string, error) {
	if c > Hash {
		return "", fmt.Errorf("cannot generate component %d: there are eight", c)
	}
	for _, part := range p.component(c).Parts {
		if part.Modifier != syntax.Once || part.Kind != syntax.Fixed && (part.Kind != syntax.SegmentWildcard || !part.IsNamed()) {
			return "", fmt.Errorf("cannot generate the %s: it has a wildcard, a regexp group or a modifier", c)
		}
	}
	text, _, err := p.fill(c, groups)
	return text, err
}

// Generate returns a URL that p matches with these groups, or a path if p leaves
// the hostname open. A group's text is percent-encoded where it must be, and may
// be so already. Optional parts and wildcards that have no text are left out, and
// an open protocol is https.
//
// It fails if a group lacks text or does not take it, or if the text would change
// the URL's shape, as ".." in a path would.
func (p *Pattern) Generate(groups map[string]string) (string, error) {
	var (
		components [urlparse.Components]string
		expected   [urlparse.Components]map[string]string
		err        error
	)
	for c := range Hash + 1 {
		if components[c], expected[c], err = p.fill(c, groups); err != nil {
			return "", err
		}
	}
	if open := p.component(Protocol) == compile.Wildcard; (!open || components[Hostname] != "") && p.component(Protocol).Test("https") && len(expected[Protocol]) == 0 {
		components[Protocol] = "https"
	}
	if components[Pathname] == "" && p.component(Pathname).Test("/") {
		components[Pathname] = "/"
	}

	u, err := assemble(components)
	if err != nil {
		return "", fmt.Errorf("cannot generate a URL: %w", err)
	}
	m, ok := p.ExecURL(u)
	if !ok {
		return "", fmt.Errorf("cannot generate a URL: these groups give %q, which the pattern does not match", u)
	}
	for c := range Hash + 1 {
		for name, text := range m.ComponentGroups(c) {
			if want, given := expected[c][name]; given && text != want {
				return "", fmt.Errorf("cannot generate a URL: these groups give %q, in which group %q is %q", u, name, text)
			}
		}
	}
	return u.Href(), nil
}

// assemble parses the components' text, which is what a user of the URL will do.
func assemble(components [urlparse.Components]string) (weburl.URL, error) {
	fields := urlparse.FieldsOf(components)
	joined, err := fields.URL()
	switch {
	case err != nil:
		return weburl.URL{}, err
	case weburl.IsTarget(joined.Href()):
		return weburl.ParseTarget(joined.Href())
	case urlparse.IsSpecial(fields.Scheme) && !fields.HasHost:
		return weburl.URL{}, errors.New("the pattern has a protocol but names no host")
	}
	return weburl.Parse(joined.Href())
}

// fill writes one component, and returns the canonical text of each group that
// it was given.
func (p *Pattern) fill(c Component, groups map[string]string) (string, map[string]string, error) {
	component := p.component(c)
	if component == compile.Wildcard && c != Pathname {
		return "", nil, nil
	}
	var out strings.Builder
	filled := map[string]string{}
	for _, part := range component.Parts {
		required := part.Modifier == syntax.Once || part.Modifier == syntax.OneOrMore
		text, given := groups[part.Name]
		switch {
		case part.Kind == syntax.Fixed && required:
			out.WriteString(part.Value)
		case part.Kind == syntax.Fixed, !given && !required:
		case !given && (part.IsNamed() || part.Kind != syntax.FullWildcard):
			return "", nil, fmt.Errorf("cannot generate the %s: group %q has no value", c, part.Name)
		case !given:
			out.WriteString(part.Prefix + part.Suffix)
		default:
			encoded, err := encodeGroup(c, component, &part, text)
			if err != nil {
				return "", nil, fmt.Errorf("cannot generate the %s: group %q: %w", c, part.Name, err)
			}
			filled[part.Name] = encoded
			out.WriteString(part.Prefix + encoded + part.Suffix)
		}
	}
	return out.String(), filled, nil
}

func encodeGroup(c Component, component *compile.Component, part *syntax.Part, text string) (string, error) {
	delimiter := component.Options.Delimiter
	switch {
	case part.Kind == syntax.SegmentWildcard && !part.Modifier.Repeats() && delimiter != "" && strings.Contains(text, delimiter):
		return "", fmt.Errorf("%q is more than one segment", text)
	case text == "":
		return "", nil
	case c == Search && part.Kind == syntax.SegmentWildcard:
		text = strings.ReplaceAll(text, "&", "%26") // or the value would add a parameter
	case c == Pathname && delimiter != "":
		// Not the component's own encoding, which would resolve dot segments.
		return urlparse.Encode(strings.ReplaceAll(text, `\`, "%5C"), &urlparse.PathSafe), nil
	case c == Pathname:
		text = strings.NewReplacer("?", "%3F", "#", "%23").Replace(text)
	case c == Hostname && urlparse.DomainChars.Covers(text):
		return text, nil // a label that is a number is no IPv4 address
	case c == Hostname && strings.ContainsAny(text, `/\?#`), c == Port && strings.Trim(text, "0123456789") != "":
		return "", fmt.Errorf("%q is not part of a %s", text, c)
	}
	return component.Options.Encode(text)
}
