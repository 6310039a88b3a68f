package input

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
)

// ReadText returns the whole text of a file, or of standard input for "-",
// decompressed and decoded like any other input.
func ReadText(path string, stdin io.Reader) (string, error) {
	in := Input{options: Options{Format: Text}}
	source := &Source{Name: path}
	if path == "-" {
		source.stdin = stdin
	}
	defer source.close()
	if err := in.open(source); err != nil {
		return "", source.named(err)
	}
	text, err := source.stream.all(maxDocument)
	if err != nil {
		return "", source.named(err)
	}
	return text, nil
}

// IsCSV reports whether a file's name says that it is CSV or TSV.
func IsCSV(name string) bool { return formatByName(name) == CSV }

// ParseCSV returns the column names of CSV or TSV text, and its rows that are
// not blank. It finds the separator and the header as for tabular input.
func ParseCSV(text string) (columns []string, rows []Row, err error) {
	s := readSheet(text, math.MaxInt, startsLikeURL)
	if s.header == nil {
		return nil, nil, errors.New("the first row must name the columns")
	}
	for _, row := range s.rows {
		if extra := (Row{Cells: row.Cells[min(len(row.Cells), s.width):]}); extra.filled() > 0 {
			return nil, nil, fmt.Errorf("line %d has more cells than the header; put quotes round a cell that holds %q", row.Line, s.separator)
		}
	}
	return s.names(), slices.DeleteFunc(s.rows, func(row Row) bool { return row.filled() == 0 }), nil
}
