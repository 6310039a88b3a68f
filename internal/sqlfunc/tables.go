package sqlfunc

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urlpattern-go/urlpattern"
	"github.com/urlpattern-go/urlpattern/internal/duckapi"
	"github.com/urlpattern-go/urlpattern/tablefile"
)

var (
	tableParam = param{"table", anyType, isTextOrBlob, "URLPATTERN_TABLE"}
	rulesParam = param{"rules", anyType, holdsRules, "MAP, STRUCT[] or VARCHAR"}
)

func isTextOrBlob(in *duckapi.Input) bool {
	return in.Kind == duckapi.Varchar || in.Kind == duckapi.Blob
}

func holdsRules(in *duckapi.Input) bool {
	if in.Kind == duckapi.List {
		return in.Children[0].Kind == duckapi.Struct || in.Children[0].AllNull()
	}
	return isTextOrBlob(in) || holdsScalars(duckapi.Map)(in)
}

// The tables that were given as text, and as URLPATTERN_TABLE values.
var (
	textTables   = newCache(func(text string) (*urlpattern.Table, error) { return build(readText(text)) }, tableSize)
	storedTables = newCache(func(value string) (*urlpattern.Table, error) { return build(tablefile.Decode([]byte(value))) }, tableSize)
)

func readText(text string) (*tablefile.File, error) {
	if file, ok := tablefile.Builtin(text); ok {
		return file, nil
	}
	if !strings.ContainsAny(text, ":[{\n") {
		return nil, fmt.Errorf("no built-in table is named %.100q (there is %s); for a file, use (SELECT content FROM read_text('FILE'))",
			text, strings.Join(tablefile.BuiltinNames(), ", "))
	}
	return tablefile.Parse("", []byte(text))
}

// build makes a table from what a reader returned.
func build(file *tablefile.File, err error) (table *urlpattern.Table, _ error) {
	if err == nil {
		table, err = file.Table()
	}
	return table, tableError(err)
}

func tableError(err error) error {
	if err == nil {
		return nil
	}
	return errors.New("Invalid URL pattern table: " + err.Error())
}

// store returns a table as a URLPATTERN_TABLE value.
func store(t *urlpattern.Table) (string, error) {
	value, err := tablefile.Encode(t.Rules())
	return string(value), tableError(err)
}

// tablesIn returns the cache for a VARCHAR or a BLOB.
func tablesIn(arg *duckapi.Input) *cache[*urlpattern.Table] {
	if arg.Kind == duckapi.Blob {
		return storedTables
	}
	return textTables
}

// eachTable returns the body of a function whose first argument is a table. It
// calls f for each run of rows that share one.
func eachTable(f func(c call, t *urlpattern.Table, rows []int)) func(call) error {
	return func(c call) error {
		return tablesIn(&c.Args[0]).eachRun(&c.Args[0], c.Rows, func(t *urlpattern.Table, rows []int) error {
			f(c, t, rows)
			return nil
		})
	}
}

// makeTables is urlpattern_table.
func makeTables(c call) error {
	arg := &c.Args[0]
	for run := range arg.Runs(c.Rows) {
		table, err := tableAt(arg, run[0])
		if err != nil {
			return err
		}
		value, err := store(table)
		if err != nil {
			return err
		}
		c.Result.Repeat(run, value)
	}
	return nil
}

func tableAt(arg *duckapi.Input, row int) (*urlpattern.Table, error) {
	if isTextOrBlob(arg) {
		return tablesIn(arg).get(arg.Text(row))
	}
	start, end := arg.Span(row)
	entries := make([]tablefile.Entry, end-start)
	for i := range entries {
		if err := readRule(&entries[i], arg, start+i); err != nil {
			return nil, tableError(&tablefile.Error{Number: i + 1, Rule: entries[i].Name, Err: err})
		}
	}
	return build(tablefile.FromEntries("", entries))
}

// readRule reads one item of a MAP of name to pattern, or of a LIST of STRUCTs.
// The entry points into DuckDB's memory, so its table must not be cached.
func readRule(e *tablefile.Entry, rules *duckapi.Input, item int) error {
	if rules.Kind == duckapi.Map {
		e.Name = rules.Children[0].Scalar(item)
		return readKey(e, "pattern", &rules.Children[1], item)
	}
	rule := &rules.Children[0]
	if rule.IsNull(item) {
		return errors.New("it is NULL")
	}
	for i := range rule.Children {
		if err := readKey(e, rule.Children[i].Name, &rule.Children[i], item); err != nil {
			return err
		}
	}
	return nil
}

// readKey reads one key of a rule. NULL means that it is not given.
func readKey(e *tablefile.Entry, key string, value *duckapi.Input, row int) error {
	switch isParams := strings.EqualFold(key, "params"); {
	case value.IsNull(row):
	case isParams && holdsScalars(duckapi.Map)(value):
		for name, pattern := range value.Pairs(row) {
			e.Params = append(e.Params, urlpattern.Param{Name: name, Value: pattern})
		}
	case isParams && holdsScalars(duckapi.Struct)(value):
		for _, field := range value.Children {
			if !field.IsNull(row) {
				e.Params = append(e.Params, urlpattern.Param{Name: field.Name, Value: field.Scalar(row)})
			}
		}
	case isParams:
		return errors.New("params must be a MAP or a STRUCT of patterns")
	case strings.EqualFold(key, "examples") && holdsScalars(duckapi.List)(value):
		e.Examples = slices.AppendSeq(e.Examples, value.Items(row))
	case value.IsScalar():
		return e.Set(key, value.Scalar(row))
	default:
		return fmt.Errorf("%s must be VARCHAR; cast it", key)
	}
	return nil
}
