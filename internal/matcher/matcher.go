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
	start   *step    // nil if only the plain engine can run the regexp
	choices *choices // nil if the program makes none
}

type choices struct {
	suffix string // what every match ends with
	plain  func() *nfa.Prog
}

// A Source can build a tree again, which saves keeping it.
type Source interface{ Tree() *jsregexp.Node }

// New returns the matcher for the tree of a source, which has passed
// nfa.CheckSize. It records the groups that are numbered below groups.
func New(source Source, tree *jsregexp.Node, groups int) Matcher {
	var m Matcher
	c := compiler{groups: int32(groups)}
	if !c.nestsGroup(tree, false) {
		if m.start = c.program(tree); !c.chooses {
			return m
		}
	}
	m.choices = &choices{suffixOf(tree), sync.OnceValue(func() *nfa.Prog { return nfa.Compile(source.Tree(), groups) })}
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

// Literal returns the only text that matches, if the regexp is just that text,
// and otherwise "".
func (m *Matcher) Literal() string {
	if m.start == nil || m.start.op != opEnd || m.start.fold {
		return ""
	}
	return m.start.text
}

// Match reports whether the whole of s[from:] matches. If it does, and caps is
// not empty, caps[2*g] and caps[2*g+1] are where group g starts and ends in s,
// or -1 if it took no part.
//
// segmentEnds is 0, or else what urlparse's SegmentEnds says of s[from:].
func (m *Matcher) Match(s string, from int, segmentEnds uint64, caps []int32) bool {
	var r runner
	r.s, r.from, r.segmentEnds, r.caps = s, from, segmentEnds, caps
	if m.choices == nil {
		return r.run(m.start, from)
	}
	if !strings.HasSuffix(s[from:], m.choices.suffix) {
		return false
	}
	if m.start != nil {
		r.fuel = baseFuel + fuelPerByte*(len(s)-from)
		if matched := r.run(m.start, from); r.fuel >= 0 {
			return matched
		}
	}
	return m.matchPlainly(s, from, caps)
}

func (m *Matcher) matchPlainly(s string, from int, caps []int32) bool {
	if !m.choices.plain().Match(s[from:], caps) {
		return false
	}
	for i, offset := range caps {
		if offset >= 0 {
			caps[i] = offset + int32(from)
		}
	}
	return true
}
