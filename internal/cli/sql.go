package cli

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"strings"

	duckdbgo "github.com/duckdb/duckdb-go/v2"
	"github.com/spf13/cobra"

	"github.com/urlpattern-go/urlpattern/duckdb"
	"github.com/urlpattern-go/urlpattern/internal/input"
	"github.com/urlpattern-go/urlpattern/internal/output"
	"github.com/urlpattern-go/urlpattern/internal/tabular"
)

type sqlShell struct {
	database string
	output   outputFlags
	conn     *sql.Conn
}

func sqlCommand() *cobra.Command {
	var s sqlShell
	cmd := &cobra.Command{
		Use:   "sql [QUERY]",
		Short: "Run SQL in the embedded DuckDB",
		Long: `Run SQL, from the argument or else standard input, in a DuckDB that has every
urlpattern_* and url_* function. The rows of each statement are printed; with
-o, those of the last.`,
		Example: `  urlpattern sql "SELECT url_domain('https://a.example.co.uk/')"
  urlpattern sql "SELECT urlpattern_which('github', url) AS name, count(*)
                  FROM 'links.parquet' GROUP BY ALL"
  urlpattern sql --db logs.duckdb -o report.csv < report.sql`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(_ *cobra.Command, args []string) error { return s.run(args) },
	}
	cmd.Flags().StringVar(&s.database, "db", "", "open or create this database `FILE`")
	s.output.add(cmd)
	return cmd
}

func (s *sqlShell) run(args []string) (err error) {
	script, read := strings.Join(args, ""), []string{s.database}
	if script == "-" || len(args) == 0 {
		if script, err = input.ReadText("-", os.Stdin); err != nil {
			return err
		}
		read = append(read, "-")
	}
	to, err := s.output.destination()
	if err := cmp.Or(err, s.output.spares(read...)); err != nil {
		return err
	}
	statements := splitStatements(script)
	if len(statements) == 0 {
		return errors.New("there is no SQL to run")
	}
	if strings.ContainsAny(s.database, "?#") {
		return fmt.Errorf("--db %s: the driver cannot open a name with ? or #; use ATTACH", s.database)
	}
	db, err := duckdb.Open(s.database + "?autoinstall_known_extensions=false")
	if err != nil {
		return err
	}
	defer db.Close()
	if s.conn, err = db.Conn(context.Background()); err != nil {
		return err
	}
	defer s.conn.Close()

	for i, statement := range statements {
		if to.Path != "" && i < len(statements)-1 {
			_, err = s.conn.ExecContext(context.Background(), statement)
		} else if to.Format == output.Parquet {
			err = s.copyToParquet(statement, to.Path)
		} else {
			err = s.print(statement, to)
		}
		if err != nil {
			return paragraph{err}
		}
	}
	return nil
}

func (s *sqlShell) copyToParquet(query, path string) error {
	file, err := output.Create(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if _, err := s.conn.ExecContext(context.Background(), tabular.CopyToParquet(query, file.OS())); err != nil {
		return err
	}
	return file.Commit()
}

// print runs a statement and prints its rows, if it has any to give. DuckDB
// turns a query's values into JSON, which keeps nested and exact types whole.
func (s *sqlShell) print(statement string, to output.Destination) error {
	cell := func(value any) tabular.Cell {
		text, _ := value.(string)
		return tabular.FromJSON(text)
	}
	rows, err := s.conn.QueryContext(context.Background(), "FROM ("+statement+"\n) SELECT "+tabular.AsJSON("COLUMNS(*)"))
	isQuery := !isSyntaxError(err)
	if !isQuery {
		cell = plainCell
		rows, err = s.conn.QueryContext(context.Background(), statement)
	}
	if err != nil {
		return err
	}
	defer rows.Close()
	names, err := rows.Columns()
	switch {
	case err != nil:
		return err
	case !isQuery && (len(names) == 0 || len(names) == 1 && (names[0] == "Count" || names[0] == "Success")):
		if to.Path != "" {
			return fmt.Errorf("%s was not written, since the last statement is no query", to.Path)
		}
		return nil
	case !isQuery && names[0] == "explain_key" && to.Path == "":
		return printPlans(rows)
	}
	return s.printRows(rows, names, cell, to)
}

func isSyntaxError(err error) bool {
	failure, ok := errors.AsType[*duckdbgo.Error](err)
	return ok && failure.Type == duckdbgo.ErrorTypeParser
}

// plainCell converts a value from a statement that cannot be a subquery, such as PRAGMA.
func plainCell(value any) tabular.Cell {
	switch value.(type) {
	case nil:
		return tabular.Cell{}
	case bool, int32, int64:
		return tabular.Cell{Kind: tabular.Literal, Text: fmt.Sprint(value)}
	}
	return tabular.Text(fmt.Sprint(value))
}

// printPlans prints the drawings that EXPLAIN gives.
func printPlans(rows *sql.Rows) error {
	for rows.Next() {
		var kind, plan string
		if err := rows.Scan(&kind, &plan); err != nil {
			return err
		}
		for line := range strings.Lines(plan) {
			fmt.Println(output.Printable(strings.TrimSuffix(line, "\n")))
		}
	}
	return rows.Err()
}

func (s *sqlShell) printRows(rows *sql.Rows, names []string, cell func(any) tabular.Cell, to output.Destination) error {
	values, pointers := make([]any, len(names)), make([]any, len(names))
	for i := range values {
		pointers[i] = &values[i]
	}
	next := func() bool { return rows.Next() && rows.Scan(pointers...) == nil } // any value fits an any
	more := next()
	columns := make([]output.Column, len(names))
	for i, name := range names {
		columns[i] = output.Text(name)
		columns[i].Right = cell(values[i]).IsNumber()
	}
	to.Null = "NULL"
	out, err := to.Open(columns)
	if err != nil {
		return err
	}
	defer out.Close()
	encoder := out.NewEncoder()
	for ; more; more = next() {
		for _, value := range values {
			output.Cell(encoder, cell(value))
		}
		if encoder.EndRow(); encoder.Len() > maxResultBytes {
			if err := out.Write(encoder); err != nil {
				return err
			}
			encoder = out.NewEncoder()
		}
	}
	if err := cmp.Or(rows.Err(), out.Write(encoder)); err != nil {
		return err
	}
	if err := out.Commit(); err != nil {
		return err
	}
	s.output.summarize(guardedNote(out.Guarded))
	return nil
}
