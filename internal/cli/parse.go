package cli

import (
	"github.com/spf13/cobra"

	"github.com/urlpattern-go/urlpattern/internal/input"
	"github.com/urlpattern-go/urlpattern/internal/output"
	"github.com/urlpattern-go/urlpattern/weburl"
)

type parser struct {
	input  input.Options
	output outputFlags
}

func parseCommand() *cobra.Command {
	var p parser
	cmd := &cobra.Command{
		Use:   "parse [URL...]",
		Short: "Show a URL's parts",
		Long: `Show the parts of URLs as a browser reads them, or why they are invalid. URLs
are the arguments, or else the lines of standard input.`,
		Example: `  urlpattern parse 'HTTPS://Example.com:443/a/../b?q=tea#top'
  urlpattern parse --base https://example.com/docs/ ../about
  urlpattern parse -o parts.csv < urls.txt`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(_ *cobra.Command, urls []string) error { return p.run(urls) },
	}
	addURLFlags(cmd, &p.input)
	p.output.add(cmd)
	return cmd
}

// parts are the getters of the URL standard.
var parts = []struct {
	name string
	of   func(weburl.URL) string
}{
	{"href", weburl.URL.Href},
	{"origin", weburl.URL.Origin},
	{"protocol", weburl.URL.Protocol},
	{"username", weburl.URL.Username},
	{"password", weburl.URL.Password},
	{"host", weburl.URL.Host},
	{"hostname", weburl.URL.Hostname},
	{"port", weburl.URL.Port},
	{"pathname", weburl.URL.Pathname},
	{"search", weburl.URL.Search},
	{"hash", weburl.URL.Hash},
}

func (p *parser) run(urls []string) error {
	to, err := p.output.destination()
	if err != nil {
		return err
	}
	s, err := openURLs(urls, nil, p.input, &p.output)
	if err != nil {
		return err
	}
	if to.Format == output.Table {
		s.visit = encodePartRows
		return s.print(to, []output.Column{output.Text("part"), output.Text("value").In(output.Whole)})
	}
	columns := []output.Column{output.Text("url")}
	for _, part := range parts {
		columns = append(columns, output.Text(part.name))
	}
	s.visit = encodeParts
	return s.print(to, append(columns, output.Text("error")))
}

// encodeParts gives a URL one row.
func encodeParts(rec *record, r *result) {
	r.rows.Text(rec.URL)
	for _, part := range parts {
		if rec.err != nil {
			r.rows.Null()
		} else {
			r.rows.Text(part.of(rec.url))
		}
	}
	if rec.err != nil {
		r.rows.Text(rec.err.Error())
	} else {
		r.rows.Null()
	}
	r.rows.EndRow()
}

// encodePartRows gives a row to each part that a URL has, and to each parameter.
func encodePartRows(rec *record, r *result) {
	row := func(name, value string) {
		r.rows.Text(name)
		r.rows.Text(value)
		r.rows.EndRow()
	}
	if rec.Line > 1 {
		row("", "")
	}
	if rec.err != nil {
		row("url", rec.URL)
		row("error", rec.err.Error())
		return
	}
	for _, part := range parts {
		if value := part.of(rec.url); value != "" {
			row(part.name, value)
		}
	}
	for name, value := range rec.url.Params() {
		row("?"+name, value)
	}
}
