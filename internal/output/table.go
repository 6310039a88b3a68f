package output

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/mattn/go-runewidth"
)

// tableEncoder writes printable cells between tabs, for a tableLayer to align.
type tableEncoder struct {
	buffer
	null string
}

func (e *tableEncoder) Text(text string) {
	e.data = appendPrintable(e.data, text)
	e.endCell('\t')
}

func (e *tableEncoder) Map(pairs []Pair) {
	for i, pair := range pairs {
		if i > 0 {
			e.data = append(e.data, ' ')
		}
		e.data = append(appendPrintable(e.data, pair.Key), '=')
		e.data = appendPrintable(e.data, pair.Value)
	}
	e.endCell('\t')
}

// lines puts a vertical tab after each line.
func (e *tableEncoder) lines(lines []string) {
	for _, line := range lines {
		e.data = append(appendPrintable(e.data, line), '\v')
	}
	e.endCell('\t')
}

func (e *tableEncoder) Int(n int)           { e.Text(strconv.Itoa(n)) }
func (e *tableEncoder) Literal(json string) { e.Text(json) }
func (e *tableEncoder) Null()               { e.Text(e.null) }
func (e *tableEncoder) Omit()               { e.endCell('\t') }
func (e *tableEncoder) EndRow()             { e.endRow() }

const (
	measuredRows = 1000 // how many rows decide the widths
	gutter       = "  "
	minWidth     = 6   // a column is not cut below this to fit a terminal
	maxWidth     = 200 // nor is one padded beyond this for the sake of a long cell
)

// tableLayer aligns rows. It holds the first ones back to measure them, and
// then streams. On a terminal it cuts cells to fit; elsewhere nothing is cut.
type tableLayer struct {
	out      io.Writer
	columns  []Column
	terminal int        // its width, or 0
	held     [][]string // rows not yet written
	widths   []int      // nil until measured
	text     []byte
}

func newTableLayer(out io.Writer, columns []Column, terminal int) *tableLayer {
	return &tableLayer{out: out, columns: columns, terminal: terminal}
}

func (t *tableLayer) Write(rows []byte) (int, error) {
	for line := range strings.Lines(string(rows)) {
		t.held = append(t.held, strings.Split(line[:len(line)-1], "\t"))
	}
	if t.widths == nil && len(t.held) < measuredRows {
		return len(rows), nil
	}
	return len(rows), t.Flush()
}

func (t *tableLayer) Close() error { return t.Flush() }

func (t *tableLayer) Flush() error {
	if len(t.held) == 0 {
		return nil
	}
	t.text = t.text[:0]
	if t.widths == nil {
		heading := t.heading()
		t.measure(heading)
		t.appendRow(heading)
	}
	for _, row := range t.held {
		t.appendRow(row)
	}
	t.held = t.held[:0]
	_, err := t.out.Write(t.text)
	return err
}

func (t *tableLayer) heading() []string {
	heading := make([]string, len(t.columns))
	for i, column := range t.columns {
		if !column.Below {
			heading[i] = Printable(column.Name)
		}
	}
	return heading
}

// measure sets the widths, narrowing the widest column until a row fits the terminal.
func (t *tableLayer) measure(heading []string) {
	t.widths = make([]int, len(t.columns))
	total := -len(gutter)
	for i, column := range t.columns {
		if column.Below {
			continue
		}
		t.widths[i] = runewidth.StringWidth(heading[i])
		for _, row := range t.held[:min(len(t.held), measuredRows)] {
			t.widths[i] = max(t.widths[i], min(runewidth.StringWidth(row[i]), max(t.terminal, maxWidth)))
		}
		total += len(gutter) + t.widths[i]
	}
	for ; t.terminal > 0 && total > t.terminal && slices.Max(t.widths) > minWidth; total-- {
		t.widths[slices.Index(t.widths, slices.Max(t.widths))]--
	}
}

func (t *tableLayer) appendRow(row []string) {
	spare := t.terminal + len(gutter) // columns of the terminal that the widths leave over
	for i, column := range t.columns {
		if !column.Below {
			spare -= t.widths[i] + len(gutter)
		}
	}
	gap := 0 // spaces owed before the next text; a row has none at its end
	for i, column := range t.columns {
		if column.Below {
			continue
		}
		// A cell wider than those measured pushes the rest aside while there is room.
		cell, width := row[i], runewidth.StringWidth(row[i])
		if room := t.widths[i] + max(spare, 0); t.terminal > 0 && width > room && !column.Right {
			cell = runewidth.Truncate(cell, room, "…")
			width = runewidth.StringWidth(cell)
		}
		spare -= max(width-t.widths[i], 0)
		padding := max(t.widths[i]-width, 0)
		if column.Right {
			gap, padding = gap+padding, 0
		}
		if cell != "" {
			t.text = append(append(t.text, strings.Repeat(" ", gap)...), cell...)
			gap = 0
		}
		gap += padding + len(gutter)
	}
	t.text = append(t.text, '\n')
	for i, column := range t.columns {
		if column.Below {
			for line := range strings.FieldsFuncSeq(row[i], func(r rune) bool { return r == '\v' }) {
				t.appendBelow(line)
			}
		}
	}
}

// appendBelow indents text, and on a terminal breaks it between words.
func (t *tableLayer) appendBelow(text string) {
	t.text = append(t.text, gutter...)
	used, space := len(gutter), ""
	for word := range strings.SplitSeq(text, " ") {
		width := runewidth.StringWidth(word)
		if used += len(space) + width; t.terminal > 0 && used > t.terminal && space != "" {
			used, space = 2*len(gutter)+width, "\n"+gutter+gutter
		}
		t.text, space = append(append(t.text, space...), word...), " "
	}
	t.text = append(t.text, '\n')
}
