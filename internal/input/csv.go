package input

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/urlpattern-go/urlpattern/internal/tabular"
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

// noSeparator reads a file of one column, in which commas are text.
const noSeparator = '\x1f'

// readSheet reads up to a number of rows, with the separator that makes the
// most of them as wide as the header.
func readSheet(text string, limit int, isURL func(string) bool) sheet {
	best := parseSheet(text, noSeparator, limit, isURL)
	best.fit = -1
	for _, separator := range ",;\t|" {
		if !strings.ContainsRune(text, separator) {
			continue
		}
		s := parseSheet(text, separator, limit, isURL)
		splits := s.width > 1 && (s.header == nil || len(s.header.Cells) > 1)
		if splits && cmp.Or(s.fit-best.fit, s.width-best.width) > 0 {
			best = s
		}
	}
	return best
}

func parseSheet(text string, separator rune, limit int, isURL func(string) bool) sheet {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, true
	reader.TrimLeadingSpace = separator != '\t'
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
	if i := headerIndex(s.rows, s.width, isURL); i >= 0 {
		s.header, s.rows = &s.rows[i], s.rows[i+1:]
		s.width = max(s.width, len(s.header.Cells))
	}
	s.fit = widths[s.width]
	return s
}

// headerIndex finds the header under any title: the first of the fullest rows
// above all URLs. It returns -1 if there is no such row.
func headerIndex(rows []Row, width int, isURL func(string) bool) int {
	// A heading such as "page.url" passes for a URL with no scheme, so those count only if there are no others.
	for _, test := range []func(string) bool{startsLikeURL, isURL} {
		if i := slices.IndexFunc(rows, func(row Row) bool { return slices.ContainsFunc(row.Cells, test) }); i >= 0 {
			rows = rows[:i]
			break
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

// csvTable is CSV or TSV, in which every column is text.
type csvTable struct {
	sheet
	quote   string
	stream  *stream
	scanner *scanner
}

func openCSV(s *stream, scanner *scanner, isURL func(string) bool) (table, error) {
	head := s.peek(sampleBytes)
	if crlf := strings.Count(head, "\r\n"); crlf > 0 && crlf < strings.Count(head, "\n") {
		s.transform(lineFeeds{}) // DuckDB refuses a mixture
		head = s.peek(sampleBytes)
	}
	t := &csvTable{sheet: readSheet(head, sampleRows, isURL), quote: `"`, stream: s, scanner: scanner}
	if t.header == nil && len(t.rows) == 0 {
		t.width = 0
	} else if t.header != nil {
		s.take(len(head) - len(strings.TrimLeft(head[t.header.offset:], "\r\n")))
	}
	// Databases write TSV with no quoting, which shows in a cell that goes on after its quotes.
	if t.separator == '\t' && strings.Contains(head, `"`) &&
		regexp.MustCompile(`(?m)(^|\t)"([^"\t\n]|"")*"[^"\t\r\n]`).MatchString(head) {
		t.quote = ""
	}
	return t, s.failure()
}

func (t *csvTable) columns() (columns []tabular.Column) {
	for _, name := range t.names() {
		columns = append(columns, tabular.Column{Name: name, Type: tabular.TypeText})
	}
	return columns
}

func (t *csvTable) sample() (rows [][]string, _ error) {
	for _, row := range t.rows {
		rows = append(rows, row.Cells)
	}
	return rows, nil
}

func (t *csvTable) scan(columns []int, emit func([]tabular.Cell) error) error {
	schema := make([]tabular.Column, t.width)
	for i := range schema {
		schema[i] = tabular.Column{Name: "c" + strconv.Itoa(i), Type: tabular.TypeText}
	}
	fields := make([]field, len(columns))
	for i, column := range columns {
		fields[i].expression = schema[column].Name
	}
	err := piped(t.stream, func(path string) error {
		return t.scanner.scan(fields, fmt.Sprintf(`read_csv(%s, auto_detect = false, columns = %s, header = %t,
			delim = %s, quote = %[5]s, escape = %[5]s, null_padding = true, parallel = false,
			max_line_size = %[6]d, buffer_size = %[6]d)`,
			path, tabular.Schema(schema), t.header != nil,
			tabular.Quote(string(t.separator)), tabular.Quote(t.quote), maxLine), emit)
	})
	if err != nil && strings.Contains(err.Error(), "reached an invalid state") {
		return errors.New("malformed CSV: a quote is misplaced, or the line endings are mixed")
	}
	return err
}
