package links

// Markdown is read in three passes, since a link may use a definition that
// comes after it: goldmark finds the blocks (blocks.go), the definitions are
// taken off the front of the paragraphs (destination.go), and what is left is
// scanned for links (inline.go), a table's cells one by one (table.go).

import (
	"strings"

	"github.com/urlpattern-go/urlpattern/internal/bytescan"
)

func readMarkdown(doc string, out *collector) {
	body := frontMatterLength(doc)
	out.addProse(0, doc[:body], plainText)

	text, blocks := findBlocks(doc[body:])
	scanner := inlineScanner{out: out, text: text, offset: body}
	for i, b := range blocks {
		if b.kind == paragraphBlock {
			blocks[i].start += scanner.definitions.read(text[b.start:b.end])
		}
	}
	for _, b := range blocks {
		switch {
		case out.stopped:
			return
		case b.kind == htmlBlock:
			out.readHTML(body+b.start, text[b.start:b.end])
			out.closeElements()
		default:
			for start, end := range splitCells(text[b.start:b.end]) {
				scanner.scan(b.start+start, b.start+end)
				out.closeElements()
			}
		}
	}
}

var keyChars = bytescan.Alphanumeric.Union(bytescan.Of(`_-." `))

// frontMatterLength returns the length of the YAML or TOML that opens a
// document, or 0. Its first entry tells it from text between two rules.
func frontMatterLength(doc string) int {
	fence, rest, _ := strings.Cut(doc, "\n")
	if fence != "---" && fence != "+++" {
		return 0
	}
	length, hasEntry := len(fence)+1, fence == "+++"
	for line := range strings.Lines(rest) {
		length += len(line)
		switch line = strings.TrimRight(line, spaceChars); {
		case line == fence && hasEntry:
			return length
		case hasEntry || line == "" || line[0] == '#':
		case byteAt(line, keyChars.Span(line)) == ':':
			hasEntry = true
		default:
			return 0
		}
	}
	return 0
}
