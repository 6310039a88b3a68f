package tablefile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urlpattern-go/urlpattern"
)

// An Entry is a rule as it was written, before its pattern is compiled. Fill it
// with [Entry.Set].
type Entry struct {
	Line     int // where the rule starts, or 0
	Name     string
	Params   []urlpattern.Param
	Examples []string

	given      []setting // the pattern or its components, and the base URL
	ignoreCase bool
}

// A setting is the text given for one key.
type setting struct {
	key  key
	line int
	text string
}

// A key is one of a rule's keys. Files are written in this order.
type key uint8

const (
	keyName key = iota
	keyPattern
	keyProtocol
	keyUsername
	keyPassword
	keyHostname
	keyPort
	keyPathname
	keySearch
	keyHash
	keyBaseURL
	keyIgnoreCase
	keyParams
	keyExamples
)

var keyNames = []string{
	"name", "pattern", "protocol", "username", "password", "hostname", "port", "pathname", "search", "hash",
	"base_url", "ignore_case", "params", "examples",
}

func (k key) String() string { return keyNames[k] }

// mistakenKeys holds what people write for a key.
var mistakenKeys = map[string]key{
	"rule": keyName, "url": keyPattern, "route": keyPattern, "scheme": keyProtocol, "host": keyHostname,
	"domain": keyHostname, "path": keyPathname, "query": keySearch, "fragment": keyHash, "base": keyBaseURL,
	"param": keyParams, "parameters": keyParams, "example": keyExamples,
}

var withoutSeparators = strings.NewReplacer("_", "", "-", "", " ", "")

// parseKey takes a key in any of its spellings: base_url, baseURL, "Base URL".
func parseKey(text string) (key, error) {
	if i := slices.Index(keyNames, text); i >= 0 {
		return key(i), nil
	}
	folded := withoutSeparators.Replace(strings.ToLower(text))
	for i, name := range keyNames {
		if folded == withoutSeparators.Replace(name) {
			return key(i), nil
		}
	}
	if meant, ok := mistakenKeys[folded]; ok {
		return 0, fmt.Errorf("unknown key %q; did you mean %q?", text, meant)
	}
	return 0, fmt.Errorf("unknown key %.100q; a rule's keys are %s", text, strings.Join(keyNames, ", "))
}

// Set gives a key its value. It takes every key but params, without regard to
// letter case, "_", "-" or spaces. For examples it adds one example.
func (e *Entry) Set(key, value string) error {
	k, err := parseKey(key)
	if err != nil {
		return err
	}
	return e.set(setting{key: k, text: value})
}

func (e *Entry) set(s setting) (err error) {
	switch s.key {
	case keyName:
		e.Name = s.text
	case keyIgnoreCase:
		e.ignoreCase, err = parseBool(s.text)
	case keyParams:
		err = errors.New(`params maps names to patterns, as {v: ":id"} does in YAML; it cannot be plain text`)
	case keyExamples:
		e.Examples = append(e.Examples, s.text)
	default:
		if e.find(s.key) != nil {
			return fmt.Errorf("%s is given twice", s.key)
		}
		e.given = append(e.given, s)
	}
	return err
}

func parseBool(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "1":
		return true, nil
	case "false", "no", "0":
		return false, nil
	}
	return false, fmt.Errorf("ignore_case must be true or false, not %.100q", text)
}

// find returns what was given for a key, or nil.
func (e *Entry) find(k key) *setting {
	for i := range e.given {
		if e.given[i].key == k {
			return &e.given[i]
		}
	}
	return nil
}

// component returns one of the components that were given, or nil.
func (e *Entry) component() *setting {
	for i, s := range e.given {
		if keyProtocol <= s.key && s.key <= keyHash {
			return &e.given[i]
		}
	}
	return nil
}

// text returns the text given for a key, or nil.
func (e *Entry) text(k key) *string {
	if s := e.find(k); s != nil {
		return &s.text
	}
	return nil
}

// compile returns the rule's pattern.
func (e *Entry) compile() (*urlpattern.Pattern, error) {
	var options []urlpattern.Option
	if e.ignoreCase {
		options = append(options, urlpattern.IgnoreCase())
	}
	pattern, base, component := e.text(keyPattern), e.text(keyBaseURL), e.component()
	switch {
	case e.Name == "":
		return nil, errors.New("it has no name")
	case pattern == nil && component == nil:
		return nil, errors.New("it needs a pattern, or components such as hostname and pathname")
	case pattern != nil && component != nil:
		return nil, fmt.Errorf("it has both pattern and %s; give a pattern or components", component.key)
	case pattern != nil:
		if base != nil {
			options = append(options, urlpattern.BaseURL(*base))
		}
		return urlpattern.Compile(*pattern, options...)
	}
	return urlpattern.CompileInit(urlpattern.Init{
		Protocol: e.text(keyProtocol), Username: e.text(keyUsername), Password: e.text(keyPassword),
		Hostname: e.text(keyHostname), Port: e.text(keyPort), Pathname: e.text(keyPathname),
		Search: e.text(keySearch), Hash: e.text(keyHash), BaseURL: base,
	}, options...)
}

// lineOf returns the line that an error from compile is about.
func (e *Entry) lineOf(err error) int {
	if bad, ok := errors.AsType[*urlpattern.Error](err); ok {
		for _, s := range e.given {
			if s.line > 0 && (s.key == keyPattern || s.key.String() == bad.Component) {
				return s.line
			}
		}
	}
	return e.Line
}
