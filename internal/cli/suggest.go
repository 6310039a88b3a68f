package cli

import (
	"bufio"
	"cmp"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/urlpattern-go/urlpattern/internal/input"
	"github.com/urlpattern-go/urlpattern/internal/output"
	"github.com/urlpattern-go/urlpattern/suggest"
)

type suggester struct {
	tables  tableFlags
	input   input.Options
	output  outputFlags
	options suggest.Options
}

func suggestCommand() *cobra.Command {
	var s suggester
	cmd := &cobra.Command{
		Use:   "suggest [PATH...]",
		Short: "Propose a table for the URLs in files",
		Long: `Propose a table for the URLs in files, folders or standard input, as YAML to
edit. With -t or -e, propose rules only for what those leave unmatched.

` + inputHelp,
		Example: `  urlpattern suggest access.log -o routes.yaml
  urlpattern suggest -t routes.yaml access.log
  urlpattern suggest --max-rules 20 --column referrer access.log`,
		RunE: func(_ *cobra.Command, paths []string) error { return s.run(paths) },
	}
	s.tables.add(cmd)
	cmd.Flags().IntVar(&s.options.MaxRules, "max-rules", 0, "propose only the `N` most used rules")
	addFileFlags(cmd, &s.input)
	cmd.Flags().StringVarP(&s.output.path, "output", "o", "", "write the table to a `FILE`")
	s.output.addQuiet(cmd)
	return cmd
}

func (c *suggester) run(paths []string) error {
	known, err := c.tables.table()
	if err != nil {
		return err
	}
	s, err := openFiles(paths, c.tables.paths, c.input, &c.output)
	if err != nil {
		return err
	}
	var out io.Writer = os.Stdout
	commit := func() error { return nil }
	if c.output.toFile() {
		file, err := output.Create(c.output.path)
		if err != nil {
			return err
		}
		defer file.Close()
		out, commit = file, file.Commit
	}

	shapes := suggest.New(c.options)
	s.table = known
	s.visit = func(rec *record, r *result) {
		if rec.rule < 0 && rec.url.Href() != "" {
			r.urls = append(r.urls, rec.url)
		}
	}
	s.collect = func(r *result) {
		for _, url := range r.urls {
			shapes.Add(url)
		}
	}
	if err := s.run(); err != nil {
		return err
	}
	if s.read > 0 || s.unreadable == 0 {
		buffered := bufio.NewWriter(out)
		if err := cmp.Or(shapes.WriteYAML(buffered), buffered.Flush()); err != nil {
			return err
		}
	}
	return s.conclude(commit, 0)
}
