package output

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"sync"

	"github.com/urlpattern-go/urlpattern/internal/tabular"
)

// maxParquetRow leaves room for the longest URL as found, as parsed and as a group.
const maxParquetRow = 64 << 20

// parquetLayer pipes JSON Lines into DuckDB, which writes the Parquet file
// while the rows are still being made.
type parquetLayer struct {
	pipe   *os.File
	result func() error // waits for DuckDB
}

func newParquetLayer(file *File, columns []Column) (*parquetLayer, error) {
	rows, pipe, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	done := make(chan error, 1)
	go func() {
		defer rows.Close() // so that writing to the pipe fails, and does not block
		done <- copyToParquet(rows, file, columns)
	}()
	return &parquetLayer{pipe, sync.OnceValue(func() error { return <-done })}, nil
}

func copyToParquet(rows *os.File, file *File, columns []Column) error {
	db, err := tabular.Open()
	if err != nil {
		return err
	}
	defer db.Close()
	// Most types are read as text and then cast, since the JSON reader would round a decimal.
	schema, casts := make([]tabular.Column, len(columns)), make([]string, len(columns))
	for i, column := range columns {
		schema[i] = column.Column
		if column.Spread == nil && column.Type != tabular.TypeJSON && column.Type != tabular.TypeInteger {
			schema[i].Type = tabular.TypeText
		}
		casts[i] = fmt.Sprintf("CAST(%s AS %s) AS %[1]s", tabular.Name(column.Name), column.Type)
	}
	query := fmt.Sprintf(`SELECT %s FROM read_json(%s, format = 'newline_delimited', records = true,
		columns = %s, maximum_object_size = %d)`, strings.Join(casts, ", "), tabular.Path(rows), tabular.Schema(schema), maxParquetRow)
	if _, err := db.Exec(tabular.CopyToParquet(query, file.OS())); err != nil {
		return fmt.Errorf("%s: %w", file.name, tabular.Cause(err))
	}
	return nil
}

func (p *parquetLayer) Write(rows []byte) (int, error) {
	n, err := p.pipe.Write(rows)
	if err != nil {
		return n, cmp.Or(p.Close(), err)
	}
	return n, nil
}

func (p *parquetLayer) Flush() error { return nil }

func (p *parquetLayer) Close() error {
	p.pipe.Close()
	return p.result()
}
