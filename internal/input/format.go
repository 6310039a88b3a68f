package input

import (
	"path/filepath"
	"strings"

	"github.com/urlpattern-go/urlpattern/internal/bytescan"
	"github.com/urlpattern-go/urlpattern/internal/urlparse"
	"github.com/urlpattern-go/urlpattern/weburl"
)

// Format is a way to find URLs in a file.
type Format string

// The formats.
const (
	Markdown Format = "markdown"
	HTML     Format = "html"
	Text     Format = "text"  // prose
	Lines    Format = "lines" // one URL a line
	Log      Format = "log"   // an access log
	CSV      Format = "csv"   // with any usual separator
	JSON     Format = "json"  // an array of objects, or one after another
	Parquet  Format = "parquet"
)

// Formats lists every format.
var Formats = []Format{Markdown, HTML, Text, Lines, Log, CSV, JSON, Parquet}

func (f Format) isDocument() bool { return f == Markdown || f == HTML }
func (f Format) isTabular() bool  { return f == Log || f == CSV || f == JSON || f == Parquet }

// extension returns a name's extension in lower case, before that of any compression.
func extension(name string) string {
	name = strings.ToLower(name)
	for _, compression := range []string{".gz", ".zst", ".zstd"} {
		name = strings.TrimSuffix(name, compression)
	}
	return filepath.Ext(name)
}

// formatByName returns the format that a file's name settles, or "".
func formatByName(name string) Format {
	switch extension(name) {
	case ".md", ".markdown", ".mdown", ".mkd", ".mdx":
		return Markdown
	case ".html", ".htm", ".xhtml":
		return HTML
	case ".csv", ".tsv":
		return CSV
	case ".json", ".jsonl", ".ndjson":
		return JSON
	case ".parquet":
		return Parquet
	}
	return ""
}

// IsCSV reports whether a file's name says that it is CSV or TSV.
func IsCSV(name string) bool { return formatByName(name) == CSV }

// IsJSON reports whether a file's name says that it is JSON.
func IsJSON(name string) bool { return formatByName(name) == JSON }

// formatByContent decides between an access log, a list of URLs and prose.
// Prose wins a doubtful case, since reading it as a list would lose its URLs.
func formatByContent(lines []string, name string) Format {
	var requests, whole, embedded int
	for _, line := range lines {
		switch {
		case isLogLine(line):
			requests++
		case isWholeURL(line):
			whole++
		case strings.Contains(line, "://") && !startsLikeURL(line):
			embedded++
		}
	}
	switch {
	case 2*requests > len(lines), extension(name) == ".log" && (requests > 0 || len(lines) == 0):
		return Log
	case 3*whole >= len(lines) && 10*embedded <= whole:
		return Lines
	}
	return Text
}

// isWholeURL reports whether a line is one URL, with or without its scheme.
func isWholeURL(line string) bool {
	return blanks.Index(line) == len(line) && startsLikeURL(weburl.AssumeScheme(line, "https"))
}

var blanks = bytescan.Of(" \t")

// startsLikeURL reports whether text starts with "scheme://" or "/".
func startsLikeURL(text string) bool {
	text = strings.TrimSpace(text)
	n := urlparse.SchemeChars.Span(text)
	return strings.HasPrefix(text, "/") || n > 0 && strings.HasPrefix(text[n:], "://")
}
