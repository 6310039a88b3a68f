package cli

import (
	"strconv"

	"github.com/urlpattern-go/urlpattern"
	"github.com/urlpattern-go/urlpattern/internal/bytescan"
	"github.com/urlpattern-go/urlpattern/internal/input"
	"github.com/urlpattern-go/urlpattern/internal/output"
	"github.com/urlpattern-go/urlpattern/internal/tabular"
)

// A field is a column of the output, and the way to get it from a record.
type field struct {
	output.Column
	encode func(output.Encoder, *record)
}

var (
	fileField = field{output.Text("file"), func(e output.Encoder, r *record) { e.Text(r.source.Name) }}
	lineField = field{output.Typed("line", tabular.TypeInteger), func(e output.Encoder, r *record) { e.Int(r.Line) }}
	urlField  = field{output.Text("url"), func(e output.Encoder, r *record) { e.Text(r.URL) }}

	columnField = field{output.Typed("column", tabular.TypeInteger), func(e output.Encoder, r *record) {
		if r.source.IsTabular() {
			e.Omit()
		} else {
			e.Int(r.Column)
		}
	}}
	textField = field{output.Text("text"), func(e output.Encoder, r *record) {
		if r.source.IsTabular() {
			e.Omit()
		} else {
			e.Text(r.Text)
		}
	}}
	hrefField = field{output.Text("href"), func(e output.Encoder, r *record) {
		if r.err != nil {
			e.Null()
		} else {
			e.Text(r.url.Href())
		}
	}}
	nameField = field{output.Text("name"), func(e output.Encoder, r *record) {
		if r.rule < 0 {
			e.Null()
		} else {
			e.Text(r.match.Name())
		}
	}}

	// A table is narrow, so these two each stand for several fields.
	whereField = field{output.Text("where").In(output.KeepEnd), func(e output.Encoder, r *record) {
		r.text = strconv.AppendInt(append(append(r.text[:0], r.source.Name...), ':'), int64(r.Line), 10)
		if !r.source.IsTabular() {
			r.text = strconv.AppendInt(append(r.text, ':'), int64(r.Column), 10)
		}
		e.Text(bytescan.View(r.text))
	}}
	shownURLField = field{output.Text("url"), func(e output.Encoder, r *record) {
		if r.err != nil {
			e.Text(r.URL)
		} else {
			e.Text(r.url.Href())
		}
	}}
)

// groupsField returns the field for the groups of a table's rules.
func groupsField(table *urlpattern.Table, decode bool) field {
	column := output.Typed("groups", tabular.TypeMap)
	column.Spread = []output.Key{}
	for _, name := range table.GroupNames() {
		column.Spread = append(column.Spread, output.Key{Key: name, Heading: name})
	}
	return field{column, func(e output.Encoder, r *record) {
		r.pairs = r.pairs[:0]
		switch {
		case r.rule < 0:
		case decode:
			for name, text := range r.match.DecodedGroups() {
				r.pairs = append(r.pairs, output.Pair{Key: name, Value: text})
			}
		default:
			for name, text := range r.match.Groups() {
				r.pairs = append(r.pairs, output.Pair{Key: name, Value: text})
			}
		}
		e.Map(r.pairs)
	}}
}

// placeFields returns the fields that say where a URL was found, and what it is.
func placeFields(layout input.Layout) []field {
	if layout.Positions {
		return []field{fileField, lineField, columnField, textField, urlField, hrefField}
	}
	return []field{fileField, lineField, urlField, hrefField}
}

// printRecords runs the scan, printing the records that are wanted, with these
// fields and then the kept columns.
func (s *scan) printRecords(to output.Destination, fields []field, kept []tabular.Column, wanted func(*record) bool) error {
	s.visit = func(rec *record, r *result) {
		if !wanted(rec) {
			return
		}
		for i := range fields {
			fields[i].encode(r.rows, rec)
		}
		for i := range kept {
			if rec.Kept == nil {
				r.rows.Omit()
			} else {
				output.Cell(r.rows, rec.Kept[i])
			}
		}
		r.rows.EndRow()
	}
	return s.print(to, columnsOf(fields, kept))
}

func everyRecord(*record) bool { return true }

// columnsOf returns the columns of records. Where names clash, a field keeps
// its own, then a kept column, and last a group.
func columnsOf(fields []field, kept []tabular.Column) (columns []output.Column) {
	names := output.Names{}
	for _, f := range fields {
		names.Claim(f.Name, "")
		columns = append(columns, f.Column)
	}
	for _, column := range kept {
		columns = append(columns, output.Typed(names.Claim(column.Name, "input_"), column.Type))
	}
	for _, column := range columns {
		for i, key := range column.Spread {
			column.Spread[i].Heading = names.Claim(key.Key, "group_")
		}
	}
	return columns
}
