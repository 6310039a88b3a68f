package input

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A sheet is the start of a CSV file, read with the separator that suits it.
//
// DuckDB's sniffer is not used, because it drops rows without a word: all
// those above a stretch that has more cells, such as URLs with a semicolon.
type sheet struct {
	separator rune
	header    *Row  // nil if the first row already holds a URL
	rows      []Row // those below the header
	width     int
	fit       int // how many rows have that many cells
}

// A Row is a row of a CSV file.
type Row struct {
	Line   int
	Cells  []string
	offset int
}

// clues tell a sheet's header from the title above it and the rows below it.
type clues struct {
	isURL  func(string) bool
	column string // the heading of the URLs, if the user gave it
}

// usualHeadings are what a list of URLs is most often headed with.
var usualHeadings = []string{"url", "urls", "uri", "href", "link", "links", "address", "page", "path", "website"}

// findHeading returns the row that starts with the heading that the user gave,
// or else with a usual one, or -1.
func (c clues) findHeading(rows []Row) int {
	headings := usualHeadings
	if c.column != "" {
		headings = []string{trim(c.column)}
	}
	return slices.IndexFunc(rows, func(row Row) bool {
		return slices.ContainsFunc(headings, func(heading string) bool { return strings.EqualFold(trim(row.Cells[0]), heading) })
	})
}

// noSeparator reads a file of one column, in which commas are text.
const noSeparator = '\x1f'

// readSheet reads up to a number of rows, with the separator that makes the
// most of them as wide as the header.
func readSheet(text string, limit int, c clues) sheet {
	best := parseSheet(text, noSeparator, limit, c)
	best.fit = -1
	for _, separator := range ",;\t|" {
		if !strings.ContainsRune(text, separator) {
			continue
		}
		s := parseSheet(text, separator, limit, c)
		splits := s.width > 1 && (s.header == nil || len(s.header.Cells) > 1)
		if splits && cmp.Or(s.fit-best.fit, s.width-best.width) > 0 {
			best = s
		}
	}
	return best
}

func newCSVReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
}

func parseSheet(text string, separator rune, limit int, c clues) sheet {
	reader := newCSVReader(text, separator)
	reader.LazyQuotes = true
	s := sheet{separator: separator}
	widths := map[int]int{}
	for len(s.rows) < limit {
		offset := int(reader.InputOffset())
		cells, err := reader.Read()
		if err != nil {
			break // with these settings, only the end of the text
		}
		line, _ := reader.FieldPos(0)
		s.rows = append(s.rows, Row{line, cells, offset})
		if widths[len(cells)]++; widths[len(cells)] > widths[s.width] {
			s.width = len(cells)
		}
	}
	if i := c.headerIndex(s.rows, s.width); i >= 0 {
		s.header, s.rows = &s.rows[i], s.rows[i+1:]
		s.width = max(s.width, len(s.header.Cells))
	}
	s.fit = widths[s.width]
	return s
}

// headerIndex finds the header under any title: the first of the fullest rows
// above all URLs. It returns -1 if there is no such row.
func (c clues) headerIndex(rows []Row, width int) int {
	// A heading such as "page.url" passes for a URL with no scheme, so those count only if there are no others.
	for _, test := range []func(string) bool{startsLikeURL, c.isURL} {
		if i := slices.IndexFunc(rows, func(row Row) bool { return slices.ContainsFunc(row.Cells, test) }); i >= 0 {
			rows = rows[:i]
			break
		}
	}
	if width == 1 { // a title is then as full as the header
		if i := c.findHeading(rows); i >= 0 {
			return i
		}
	}
	header, fullest := -1, 0
	for i, row := range rows {
		if filled := min(row.filled(), width); filled > fullest {
			header, fullest = i, filled
		}
	}
	return header
}

// mayBeTitled reports whether the header may be a title: there is one column,
// its heading is unknown, and the text below that is no URL.
func (s sheet) mayBeTitled(c clues) bool {
	isWide := slices.ContainsFunc(s.rows, func(row Row) bool { return len(row.Cells) > 1 })
	if isWide || s.header == nil || c.findHeading([]Row{*s.header}) >= 0 {
		return false
	}
	first := slices.IndexFunc(s.rows, func(row Row) bool { return row.filled() > 0 })
	return first >= 0 && !c.isURL(s.rows[first].Cells[0])
}

// filled returns the number of cells that are not blank.
func (r Row) filled() (n int) {
	for _, cell := range r.Cells {
		if trim(cell) != "" {
			n++
		}
	}
	return n
}

// names returns a distinct name for each column: its heading, or else its number.
func (s sheet) names() []string {
	names := make([]string, s.width)
	taken := map[string]bool{"": true}
	for i := range names {
		if s.header != nil && i < len(s.header.Cells) {
			names[i] = trim(s.header.Cells[i])
		}
		for taken[names[i]] {
			names[i] = cmp.Or(names[i], "column") + "_" + strconv.Itoa(i+1)
		}
		taken[names[i]] = true
	}
	return names
}

// ParseCSV returns the column names of CSV or TSV text, and its rows that are
// not blank. It finds the separator and the header as for tabular input.
func ParseCSV(text string) (columns []string, rows []Row, err error) {
	s := readSheet(text, math.MaxInt, clues{isURL: startsLikeURL})
	if s.header == nil {
		return nil, nil, errors.New("the first row must name the columns")
	}
	if err := checkQuotes(text, s.separator); err != nil {
		return nil, nil, err
	}
	for _, row := range s.rows {
		if extra := (Row{Cells: row.Cells[min(len(row.Cells), s.width):]}); extra.filled() > 0 {
			return nil, nil, fmt.Errorf("line %d has more cells than the header; put quotes round a cell that holds %q", row.Line, s.separator)
		}
	}
	return s.names(), slices.DeleteFunc(s.rows, func(row Row) bool { return row.filled() == 0 }), nil
}

// checkQuotes refuses a quoted cell that does not end, and so would swallow the rows below.
func checkQuotes(text string, separator rune) error {
	for reader := newCSVReader(text, separator); ; {
		if _, err := reader.Read(); errors.Is(err, csv.ErrQuote) {
			return err
		} else if errors.Is(err, io.EOF) {
			return nil
		}
	}
}
