package output

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/urlpattern-go/urlpattern/internal/tabular"
)

// maxParquetThreads bounds the memory: each of DuckDB's threads holds row groups of its own.
const maxParquetThreads = 4

// parquetLayer gathers JSON Lines in a scratch file, which DuckDB then turns
// into Parquet. From a pipe, DuckDB would keep all of them in memory.
type parquetLayer struct {
	file    *File
	columns []Column
	scratch *os.File
	longest int // no row is longer
}

func newParquetLayer(file *File, columns []Column) (*parquetLayer, error) {
	scratch, err := tabular.Scratch(filepath.Dir(file.name))
	return &parquetLayer{file: file, columns: columns, scratch: scratch, longest: 1 << 20}, file.named(err)
}

func (p *parquetLayer) Write(rows []byte) (int, error) {
	p.longest = max(p.longest, len(rows))
	n, err := p.scratch.Write(rows)
	return n, p.file.named(err)
}

func (p *parquetLayer) Flush() error { return nil }
func (p *parquetLayer) Close()       { p.scratch.Close() }

func (p *parquetLayer) Commit() error {
	db, err := tabular.Open(min(runtime.GOMAXPROCS(0), maxParquetThreads))
	if err != nil {
		return err
	}
	defer db.Close()
	_, err = db.Exec("SET write_buffer_row_group_count = 1; " + tabular.CopyToParquet(p.query(), p.file.OS()))
	return p.file.named(tabular.Cause(err))
}

// query reads most types as text and then casts them, since the JSON reader would round a decimal.
func (p *parquetLayer) query() string {
	schema, casts := make([]tabular.Column, len(p.columns)), make([]string, len(p.columns))
	for i, column := range p.columns {
		schema[i] = column.Column
		if column.Spread == nil && column.Type != tabular.TypeJSON && column.Type != tabular.TypeInteger {
			schema[i].Type = tabular.TypeText
		}
		casts[i] = fmt.Sprintf("CAST(%s AS %s) AS %[1]s", tabular.Name(column.Name), column.Type)
	}
	return fmt.Sprintf(`SELECT %s FROM read_json(%s, format = 'newline_delimited', records = true,
		columns = %s, maximum_object_size = %d)`,
		strings.Join(casts, ", "), tabular.Path(p.scratch), tabular.Schema(schema), p.longest)
}
