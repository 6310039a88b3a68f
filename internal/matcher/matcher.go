// Package matcher matches one component of a URL against a regexp tree.
//
// A tree becomes a short program whose steps take whole literals and whole runs
// of bytes (program.go). Where the next byte, or the length that is left,
// settles how far a run goes or which way a branch goes, the program makes no
// choice, and common patterns make none at all:
//
//	/:owner/commit/:sha([0-9a-f]+)    "/" run(not /)   "/commit/" run(0-9a-f)   end
//	*.example.com                     allBut(12)   ".example.com" end
//
// The remaining choices are tried by backtracking (run.go), on a budget that is
// linear in the input. If that runs out, package nfa decides instead.
package matcher

import (
	"strings"
	"sync"

	"github.com/urlpattern-go/urlpattern/internal/jsregexp"
	"github.com/urlpattern-go/urlpattern/internal/nfa"
)

// A Matcher matches text that holds only the bytes from space to tilde, as every
// component of a canonical URL does. It is safe for concurrent use.
type Matcher struct {
	start *step // nil if only plain can run the regexp
	// The rest is needed only by programs that make choices.
	suffix string // what every match ends with
	plain  func() *nfa.Prog
}

// New returns the matcher for a tree that has passed nfa.CheckSize. It records
// the groups that are numbered below groups.
func New(tree *jsregexp.Node, groups int) Matcher {
	var m Matcher
	c := compiler{groups: int32(groups)}
	if !c.nestsGroup(tree, false) {
		if m.start = c.program(tree); !c.chooses {
			return m
		}
	}
	m.suffix = suffixOf(tree)
	m.plain = sync.OnceValue(func() *nfa.Prog { return nfa.Compile(tree, groups) })
	return m
}

func suffixOf(node *jsregexp.Node) string {
	switch {
	case node.Op == jsregexp.OpLiteral && !node.Fold:
		return node.Text
	case node.Op == jsregexp.OpCapture, node.Op == jsregexp.OpConcat && len(node.Subs) > 0:
		return suffixOf(node.Subs[len(node.Subs)-1])
	}
	return ""
}

// Literal returns the only text that matches, if the regexp is just that text.
func (m *Matcher) Literal() (string, bool) {
	if m.start == nil || m.start.op != opEnd || m.start.fold {
		return "", false
	}
	return m.start.text, true
}

// Match reports whether the whole of s[from:] matches. If it does, and caps is
// not empty, caps[2*g] and caps[2*g+1] are where group g starts and ends in s,
// or -1 if it took no part.
func (m *Matcher) Match(s string, from int, caps []int32) bool {
	r := runner{s: s, from: from, caps: caps}
	if m.plain == nil {
		return r.run(m.start, from, -1)
	}
	if !strings.HasSuffix(s[from:], m.suffix) {
		return false
	}
	if m.start != nil {
		r.fuel = baseFuel + fuelPerByte*(len(s)-from)
		if matched := r.run(m.start, from, -1); r.fuel >= 0 {
			return matched
		}
	}
	return m.matchPlainly(s, from, caps)
}

func (m *Matcher) matchPlainly(s string, from int, caps []int32) bool {
	if !m.plain().Match(s[from:], caps) {
		return false
	}
	for i, offset := range caps {
		if offset >= 0 {
			caps[i] = offset + int32(from)
		}
	}
	return true
}
