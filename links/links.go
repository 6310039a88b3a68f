// Package links finds the links in plain text, GitHub-flavoured Markdown and
// HTML, each with its position and text.
//
// Input is UTF-8. It is never written to, and a link's strings are slices of
// it wherever they can be, so clone those that must outlive it. Links come in
// the order of their positions, and time and memory are linear in the input.
// Everything here is safe for concurrent use.
package links

import (
	"errors"
	"fmt"
	"iter"
	"strings"
)

// A Link is one use of a URL in a document.
type Link struct {
	// URL is as written, with the format's own escapes undone. It is never
	// empty, but may be relative or invalid. A bare "www." name gets "http://",
	// and an e-mail address "mailto:".
	URL string

	// Text is the link's text or the image's description, without markup and
	// with each run of white space as one space. A URL that stands by itself
	// has none.
	Text string

	// Base is the href of an HTML document's <base> element, if it has one.
	// Resolve Base against the document's own URL, and URL against the result.
	Base string

	// Line and Column, both from 1, locate the link's first character: its
	// bracket, its tag's "<", or the URL itself. Columns count code points.
	Line, Column int
}

// A Format is the language that a document is written in.
type Format string

// The formats that [Find] reads.
const (
	FormatText     Format = "text"
	FormatMarkdown Format = "markdown"
	FormatHTML     Format = "html"
)

// MaxDocumentSize is the size in bytes of the largest Markdown or HTML
// document that [Find] takes. Plain text has no limit.
const MaxDocumentSize = 256 << 20

// ErrTooLarge is the error for a document of more than [MaxDocumentSize] bytes.
var ErrTooLarge = errors.New("the document is larger than 256 MiB, the limit for Markdown and HTML")

// Find returns the links of a document in any format. Unlike [Markdown] and
// [HTML], it refuses a document of more than [MaxDocumentSize] bytes, so it is
// the one to call on other people's input.
func Find(format Format, doc string) (iter.Seq[Link], error) {
	switch {
	case format == FormatText:
		return Text(doc), nil
	case format != FormatMarkdown && format != FormatHTML:
		return nil, fmt.Errorf("unknown format %q: use text, markdown or html", format)
	case len(doc) > MaxDocumentSize:
		return nil, ErrTooLarge
	case format == FormatMarkdown:
		return Markdown(doc), nil
	default:
		return HTML(doc), nil
	}
}

// Text returns the URLs in plain text: those of the form scheme://host,
// mailto: URLs, and names that start with "www.". The punctuation, brackets
// and quotes around a URL are left out.
//
// Nothing depends on what lies beyond white space, so a stream may be cut at
// any white space and its pieces scanned separately. Lines end at "\n".
func Text(text string) iter.Seq[Link] {
	return func(yield func(Link) bool) {
		text := strings.TrimPrefix(text, byteOrderMark)
		position := locator{text: text}
		urls := urlScanner{dialect: plainText, text: text}
		for url, offset := urls.next(); url != ""; url, offset = urls.next() {
			line, column := position.locate(offset)
			if !yield(Link{URL: url, Line: line, Column: column}) {
				return
			}
		}
	}
}

// Markdown returns the links in a GitHub-flavoured Markdown document: inline
// and reference links, images, autolinks, bare URLs and e-mail addresses, and
// those of embedded HTML. Code and comments hold none. A reference link is
// reported at each use, and not at its definition.
func Markdown(doc string) iter.Seq[Link] {
	return func(yield func(Link) bool) {
		doc := normalize(doc)
		readMarkdown(doc, newCollector(doc, yield))
	}
}

// HTML returns the links in an HTML document or fragment: the attributes that
// hold URLs, and the bare URLs in text outside links, code, scripts, styles
// and comments.
func HTML(doc string) iter.Seq[Link] {
	return func(yield func(Link) bool) {
		doc := normalize(doc)
		out := newCollector(doc, yield)
		out.honorsBase = true
		out.readHTML(0, doc)
		out.closeElements()
	}
}

const byteOrderMark = "\uFEFF"

// normalize drops a byte order mark and ends every line with "\n", which moves
// nothing to another line or column.
func normalize(doc string) string {
	doc = strings.TrimPrefix(doc, byteOrderMark)
	if strings.Contains(doc, "\r") {
		doc = strings.ReplaceAll(strings.ReplaceAll(doc, "\r\n", "\n"), "\r", "\n")
	}
	return doc
}
