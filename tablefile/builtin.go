package tablefile

import _ "embed" // for the built-in tables

//go:embed github.yaml
var githubTable []byte

// BuiltinNames lists the built-in tables.
func BuiltinNames() []string { return []string{"github"} }

// Builtin returns the built-in table of this name, if there is one.
func Builtin(name string) (*File, bool) {
	if name != "github" {
		return nil, false
	}
	f, err := Parse(name, githubTable)
	if err != nil {
		panic(err) // the tests read the same bytes
	}
	return f, true
}
