package links

// Changelogs and link lists are thousands of lines of one shape:
//
//	- [tea](https://example.com/tea): a drink
//	- Fix the kettle
//
// Each closes an item and its paragraph and opens two just like them, which
// leaves goldmark's state as it was. So goldmark sees the first line only.

import (
	"strings"

	gmtext "github.com/yuin/goldmark/v2/text"

	"github.com/urlpattern-go/urlpattern/internal/bytescan"
)

// skimBullets is called as a paragraph opens. If a bullet is all that stands
// before it, it notes each following line that has the same bullet and a
// paragraph, and leaves the reader on the last of them.
func (o *outline) skimBullets(reader gmtext.Reader, paragraph gmtext.Segment) {
	doc := bytescan.View(reader.Source())
	bullet := doc[strings.LastIndexByte(doc[:paragraph.Start], '\n')+1 : paragraph.Start]
	if marker := strings.TrimLeft(bullet, " "); marker != "- " && marker != "* " {
		return
	}
	for line := paragraph; strings.HasPrefix(doc[line.Stop:], bullet) && startsParagraph(doc[line.Stop+len(bullet):]); {
		reader.AdvanceLine()
		_, line = reader.Position()
		o.begin(paragraphBlock, line.WithStart(line.Start+len(bullet)))
	}
}

// startsParagraph reports whether text surely starts no other kind of block.
func startsParagraph(text string) bool {
	text = strings.TrimPrefix(text, "**")
	first, second := byteAt(text, 0), byteAt(text, 1)
	return bytescan.Letters.Has(first) || first == '[' && second != '^' || first == '`' && second != '`'
}
