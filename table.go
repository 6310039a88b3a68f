package urlpattern

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/urlpattern-go/urlpattern/internal/compile"
	"github.com/urlpattern-go/urlpattern/internal/index"
	"github.com/urlpattern-go/urlpattern/internal/urlparse"
	"github.com/urlpattern-go/urlpattern/weburl"
)

// MaxRules is the most rules that a table can have.
const MaxRules = 1_000_000

// A Rule names the URLs that match a pattern. Several rules may share a name.
type Rule struct {
	Name    string
	Pattern *Pattern
	// Params are query parameters that must be there too, in any order and
	// among any others.
	Params []Param
	// Examples are URLs that this rule should win. Only package check reads them.
	Examples []string
}

// A Param is a query parameter that a rule requires.
type Param struct {
	Name  string // compared with the URL's decoded name
	Value string // a pattern string for its first value, as the URL spells that
}

// A RuleError says which rule keeps a table from being built.
type RuleError struct {
	Index int
	Name  string
	Err   error
}

func (e *RuleError) Error() string { return fmt.Sprintf("rule %d (%q): %v", e.Index+1, e.Name, e.Err) }

func (e *RuleError) Unwrap() error { return e.Err }

// A Table is an ordered list of rules in which the first that matches wins.
//
// The cost of a lookup does not grow with the number of rules that differ in a
// literal host label, path segment, query parameter, or the prefix or suffix of
// one. Rules that differ only in other ways are tried in turn.
type Table struct {
	rules []rule
	index *index.Index
	host  string             // the literal hostname, if every rule has the same one
	last  urlparse.Component // the last that any rule reads, or the index: it may read the path
}

type rule struct {
	plan  plan // a copy, which saves following a pointer that is seldom in the cache
	index int
	Rule
}

// NewTable builds a table. An error about one rule is a [*RuleError].
func NewTable(rules []Rule) (*Table, error) {
	if len(rules) > MaxRules {
		return nil, fmt.Errorf("the table has %d rules, and the limit is %d", len(rules), MaxRules)
	}
	t := &Table{rules: make([]rule, len(rules))}
	indexed := make([]index.Rule, len(rules))
	for i, r := range rules {
		plan, err := r.compile(&indexed[i])
		if err != nil {
			return nil, &RuleError{i, r.Name, err}
		}
		r.Params, r.Examples = slices.Clone(r.Params), slices.Clone(r.Examples)
		t.rules[i], t.last = rule{*plan, i, r}, max(t.last, plan.last, urlparse.Pathname)
	}
	t.index = index.New(indexed)
	if len(rules) > 0 && !slices.ContainsFunc(t.rules, func(r rule) bool { return r.plan.host != t.rules[0].plan.host }) {
		t.host = t.rules[0].plan.host
	}
	return t, nil
}

// compile returns the rule's plan, and tells the index what the rule requires.
func (r *Rule) compile(indexed *index.Rule) (*plan, error) {
	if r.Pattern == nil {
		return nil, errors.New("it has no pattern")
	}
	plan := r.Pattern.plan()
	for c, component := range plan.Components {
		if component != compile.Wildcard {
			indexed.Require(urlparse.Component(c), component.Tree())
		}
	}
	if len(r.Params) == 0 {
		return plan, nil
	}
	params := make([]param, len(r.Params))
	for i, p := range r.Params {
		value, err := compile.Param(p.Name, p.Value, compile.Options{IgnoreCase: plan.IgnoreCase})
		if err != nil {
			return nil, err
		}
		params[i] = param{p.Name, value}
		indexed.RequireParam(p.Name, value.Tree())
	}
	return newPlan(plan.Pattern, params), nil
}

// Len returns the number of rules.
func (t *Table) Len() int { return len(t.rules) }

// Rule returns rule i. Its slices must not be changed.
func (t *Table) Rule(i int) Rule { return t.rules[i].Rule }

// Rules returns every rule, in order.
func (t *Table) Rules() []Rule {
	rules := make([]Rule, len(t.rules))
	for i := range rules {
		rules[i] = t.Rule(i)
	}
	return rules
}

// GroupNames returns the names of the rules' named groups in table order, each once.
func (t *Table) GroupNames() []string {
	plans := make([]*plan, len(t.rules))
	for i := range plans {
		plans[i] = &t.rules[i].plan
	}
	return groupNames(plans...)
}

// Which returns the index of the first rule that an absolute URL matches, or -1.
// It is faster than [Table.Classify], since it finds no groups.
func (t *Table) Which(url string) int {
	var u urlparse.URL
	return t.matchText(&u, url, urlparse.Absolute, nil)
}

// WhichTarget is [Table.Which] that also takes a request target.
func (t *Table) WhichTarget(target string) int {
	var u urlparse.URL
	return t.matchText(&u, target, readingOf(target), nil)
}

// Classify returns the match of the first rule that an absolute URL matches.
func (t *Table) Classify(url string) (m Match, ok bool) {
	ok = t.settle(&m, t.matchText(&m.url, url, urlparse.Absolute, &m))
	return m, ok
}

// ClassifyTarget is [Table.Classify] that also takes a request target.
func (t *Table) ClassifyTarget(target string) (m Match, ok bool) {
	ok = t.ClassifyInto(&m, target)
	return m, ok
}

// ClassifyInto is [Table.ClassifyTarget] for a hot loop: it overwrites m, which
// saves clearing and copying a new Match each time.
func (t *Table) ClassifyInto(m *Match, target string) bool {
	return t.settle(m, t.matchText(&m.url, target, readingOf(target), m))
}

// ClassifyURL is [Table.Classify] for a parsed URL or request target.
func (t *Table) ClassifyURL(url weburl.URL) (m Match, ok bool) {
	m.url = urlparse.URL(url)
	ok = t.settle(&m, t.first(&m.url, &m))
	return m, ok
}

// All yields the match of every rule that matches, in table order.
func (t *Table) All(url weburl.URL) iter.Seq[Match] {
	return func(yield func(Match) bool) {
		var room [8]int32
		m := Match{url: urlparse.URL(url)}
		cursors := t.index.Find(&m.url, room[:0])
		for i := t.next(cursors, &m.url, &m); i >= 0; i = t.next(cursors, &m.url, &m) {
			if t.settle(&m, i); !yield(m) {
				return
			}
		}
	}
}

func (t *Table) settle(m *Match, winner int) bool {
	if winner < 0 {
		return m.settle(nil, nil, false)
	}
	r := &t.rules[winner]
	return m.settle(&r.plan, r, true)
}

// matchText parses no more of s than the answer needs. If m is not nil, it gets
// the groups, and u is the whole URL when a rule matches.
func (t *Table) matchText(u *urlparse.URL, s string, reading urlparse.Reading, m *Match) int {
	unproved := u.ScanStart(s, reading)
	if unproved == urlparse.Pathname {
		if t.excludes(u) {
			return -1
		}
		if unproved = u.ScanPath(); unproved == urlparse.Components || unproved > t.last && m == nil {
			return t.first(u, m)
		}
	}
	winner := -1
	buffer, err := u.Finish(s, reading, unproved)
	if err == nil {
		winner = t.first(u, m)
	}
	if winner >= 0 && m != nil {
		u.Detach(s)
	}
	buffer.Release()
	return winner
}

func (t *Table) excludes(u *urlparse.URL) bool {
	if t.host != "" {
		return u.Hostname() != t.host
	}
	return t.index.Excludes(u)
}

func (t *Table) first(u *urlparse.URL, m *Match) int {
	var room [8]int32
	return t.next(t.index.Find(u, room[:0]), u, m)
}

// next confirms the index's candidates in turn, and returns the first to match.
// The index has usually got the host right, so that is tested last.
func (t *Table) next(cursors []int32, u *urlparse.URL, m *Match) int {
	_, pathEnd := u.PathBounds()
	for {
		i := t.index.Next(cursors)
		if i < 0 {
			return -1
		}
		plan := &t.rules[i].plan
		if plan.needsSuffix && pathEnd == len(u.Href()) {
			continue
		}
		var offsets []int32
		if m != nil {
			offsets = m.room(plan)
		}
		if plan.matchRest(u, offsets) && plan.matchAuthority(u, offsets) {
			return i
		}
	}
}
