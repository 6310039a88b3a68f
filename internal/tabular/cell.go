// Package tabular holds what the command's readers and writers of tables have
// in common: a cell's value, and the way to DuckDB's own readers and writers.
package tabular

import "strconv"

// Names of the DuckDB types that the command gives its own columns.
const (
	TypeText    = "VARCHAR"
	TypeInteger = "BIGINT"
	TypeBoolean = "BOOLEAN"
	TypeJSON    = "JSON"
	TypeMap     = "MAP(VARCHAR, VARCHAR)"
)

// A Column is a name and a DuckDB type.
type Column struct{ Name, Type string }

// A Cell is a value of any type, as text. The zero Cell is null.
type Cell struct {
	Kind Kind
	Text string
}

// Kind says how to read a cell's text.
type Kind uint8

// The kinds of cell.
const (
	Null    Kind = iota
	String       // the value itself
	Literal      // JSON for a number, a boolean, an array or an object
)

// Text returns the cell that holds a string.
func Text(text string) Cell { return Cell{String, text} }

// IsNumber reports whether the cell holds a number.
func (c Cell) IsNumber() bool {
	return c.Kind == Literal && (c.Text[0] == '-' || '0' <= c.Text[0] && c.Text[0] <= '9')
}

// AsJSON returns SQL that gives an expression of any type as the text that
// FromJSON reads. FLOAT is apart because to_json would widen 0.1 to 0.10000000149.
func AsJSON(expression string) string {
	return "CASE typeof(" + expression + ") WHEN 'FLOAT' THEN " + expression + "::VARCHAR" +
		" ELSE to_json(" + expression + ")::VARCHAR END"
}

// FromJSON returns the cell for JSON that DuckDB wrote.
func FromJSON(text string) Cell {
	switch text {
	case "", "null":
		return Cell{}
	case "NaN", "Infinity", "-Infinity", "nan", "-nan", "inf", "-inf":
		return Text(text) // DuckDB writes these bare, but JSON has no such numbers
	}
	if text[0] == '"' {
		// Every escape that DuckDB writes is also one of Go's.
		if unquoted, err := strconv.Unquote(text); err == nil {
			return Text(unquoted)
		}
	}
	return Cell{Literal, text}
}
