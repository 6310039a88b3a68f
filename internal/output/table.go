package output

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/urlpattern-go/urlpattern/internal/bytescan"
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
	minWidth     = 6            // a column is not cut below this to fit a terminal
	endWidth     = 24           // nor a KeepEnd one below this, while others can be
	spareWidth   = 40           // nor a Spare one below this
	maxWidth     = 200          // a column is not padded beyond this for the sake of one long cell
	hidden       = -len(gutter) // the width of a column that takes no room in the row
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

func (t *tableLayer) Write(rows []byte) (int, error) {
	for line := range strings.Lines(string(rows)) {
		t.held = append(t.held, strings.Split(line[:len(line)-1], "\t"))
	}
	if t.widths == nil && len(t.held) < measuredRows {
		return len(rows), nil
	}
	return len(rows), t.Flush()
}

func (t *tableLayer) Commit() error { return t.Flush() }
func (t *tableLayer) Close()        {}

func (t *tableLayer) Flush() error {
	if len(t.held) == 0 {
		return nil
	}
	if t.widths == nil {
		t.held = slices.Insert(t.held, 0, t.heading())
		if t.measure(); t.terminal > 0 {
			t.fit()
		}
	}
	for _, row := range t.held {
		t.appendRow(row)
	}
	_, err := t.out.Write(t.text)
	t.held, t.text = t.held[:0], t.text[:0]
	return err
}

func (t *tableLayer) heading() []string {
	heading := make([]string, len(t.columns))
	for i, column := range t.columns {
		if column.Style != Below {
			heading[i] = Printable(column.Name)
		}
	}
	return heading
}

func (t *tableLayer) measure() {
	t.widths = make([]int, len(t.columns))
	for i, column := range t.columns {
		for _, row := range t.held[:min(len(t.held), measuredRows)] {
			t.widths[i] = max(t.widths[i], min(widthOf(row[i]), max(t.terminal, maxWidth)))
		}
		switch column.Style {
		case Below:
			t.widths[i] = hidden
		case Whole:
			t.widths[i] = 0 // so that no other column is cut for its sake
		}
	}
}

// fit narrows the KeepEnd column, the Spare one and then the widest, until a row fits the terminal.
func (t *tableLayer) fit() {
	find := func(style Style) int {
		return slices.IndexFunc(t.columns, func(c Column) bool { return c.Style == style })
	}
	measured := slices.Clone(t.widths)
	fitKeepEnd := func() {
		if i := find(KeepEnd); i >= 0 {
			t.widths[i] = min(measured[i], max(t.widths[i]+t.room(), t.terminal/3, endWidth))
		}
	}
	fitKeepEnd()
	if i := find(Spare); i >= 0 && t.room() < 0 {
		if t.widths[i] += t.room(); t.widths[i] < spareWidth {
			t.widths[i] = hidden
			fitKeepEnd() // there is room to take back
		}
	}
	for t.room() < 0 && slices.Max(t.widths) > minWidth {
		t.widths[slices.Index(t.widths, slices.Max(t.widths))]--
	}
}

// room returns how much of the terminal the columns leave over.
func (t *tableLayer) room() int {
	room := t.terminal + len(gutter)
	for _, width := range t.widths {
		room -= width + len(gutter)
	}
	return room
}

func (t *tableLayer) appendRow(row []string) {
	room := t.room() // a cell wider than those measured may take this, and push the rest aside
	gap := 0         // spaces owed before the next text; a row has none at its end
	for i, column := range t.columns {
		if t.widths[i] == hidden {
			continue
		}
		cell := row[i]
		if t.terminal > 0 {
			cell = cut(cell, t.widths[i]+max(room, 0), column.Style)
		}
		padding := t.widths[i] - widthOf(cell)
		if padding < 0 {
			room, padding = room+padding, 0
		}
		if column.Style == Right {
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
		if column.Style == Below {
			for line := range strings.FieldsFuncSeq(row[i], func(r rune) bool { return r == '\v' }) {
				t.appendBelow(line)
			}
		}
	}
}

// cut shortens a cell to a width. A number stays whole.
func cut(cell string, width int, style Style) string {
	switch excess := widthOf(cell) - width; {
	case excess <= 0 || style == Right || style == Whole:
		return cell
	case style == KeepEnd:
		return runewidth.TruncateLeft(cell, excess+1, "…")
	}
	return runewidth.Truncate(cell, width, "…")
}

func widthOf(text string) int {
	if bytescan.Printable.Covers(text) {
		return len(text)
	}
	return runewidth.StringWidth(text)
}

// appendBelow indents text, and on a terminal breaks it between words.
func (t *tableLayer) appendBelow(text string) {
	t.text = append(t.text, gutter...)
	used, space := len(gutter), ""
	for word := range strings.SplitSeq(text, " ") {
		width := widthOf(word)
		if used += len(space) + width; t.terminal > 0 && used > t.terminal && space != "" {
			used, space = 2*len(gutter)+width, "\n"+gutter+gutter
		}
		t.text, space = append(append(t.text, space...), word...), " "
	}
	t.text = append(t.text, '\n')
}
