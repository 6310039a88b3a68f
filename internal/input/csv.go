package input

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/urlpattern-go/urlpattern/internal/tabular"
)

// csvTable is CSV or TSV, in which every column is text.
type csvTable struct {
	sheet
	quote   string
	newline string
	stream  *stream
	scanner *scanner
}

func openCSV(s *stream, scanner *scanner, isURL func(string) bool) (table, error) {
	t := &csvTable{quote: `"`, newline: "\n", stream: s, scanner: scanner}
	head := s.peek(sampleBytes)
	if crlf := strings.Count(head, "\r\n"); crlf > 0 && crlf == strings.Count(head, "\n") {
		t.newline = "\r\n"
	} else if crlf > 0 {
		s.transform(lineFeeds{}) // DuckDB refuses a mixture
		head = s.peek(sampleBytes)
	}
	if isUnquotedTSV(head) {
		t.quote, t.sheet = "", parseSheet(strings.ReplaceAll(head, `"`, "'"), '\t', sampleRows, isURL)
	} else {
		t.sheet = readSheet(head, sampleRows, isURL)
	}
	if t.header != nil {
		s.take(len(head) - len(strings.TrimLeft(head[t.header.offset:], "\r\n"))) // the title
	}
	return t, s.failure()
}

// isUnquotedTSV reports whether text is TSV as databases write it, in which
// quotes mean nothing. That shows in a cell that goes on after its quotes.
func isUnquotedTSV(text string) bool {
	firstLine, _, _ := strings.Cut(text, "\n")
	return strings.Contains(firstLine, "\t") && strings.Contains(text, `"`) &&
		regexp.MustCompile(`(?m)(^|\t)"([^"\t\n]|"")*"[^"\t\r\n]`).MatchString(text)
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

// endMark is added as a last row, which is malformed only inside quotes. When
// it pads short rows, DuckDB otherwise drops all that follows an unclosed quote.
const endMark = "\x1eend\"mark"

func (t *csvTable) scan(columns []int, emit func([]tabular.Cell) error) error {
	schema := make([]tabular.Column, t.width)
	for i := range schema {
		schema[i] = tabular.Column{Name: "c" + strconv.Itoa(i), Type: tabular.TypeText}
	}
	fields := make([]field, len(columns))
	for i, column := range columns {
		fields[i].expression = schema[column].Name
	}
	err := piped(t.stream, t.newline, endMark, func(path string) error {
		return t.scanner.scan(fields, fmt.Sprintf(`read_csv(%s, auto_detect = false, columns = %s, header = %t,
			delim = %s, quote = %[5]s, escape = %[5]s, null_padding = true, parallel = false,
			max_line_size = %[6]d, buffer_size = %[6]d) WHERE c0 IS DISTINCT FROM %[7]s`,
			path, tabular.Schema(schema), t.header != nil,
			tabular.Quote(string(t.separator)), tabular.Quote(t.quote), maxLine, tabular.Quote(endMark)), emit)
	})
	if err != nil && strings.Contains(err.Error(), "reached an invalid state") {
		return errors.New("malformed CSV: a quote is misplaced, or the line endings are mixed")
	}
	return err
}
