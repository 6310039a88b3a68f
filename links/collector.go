package links

import (
	"strings"
	"unicode/utf8"

	"github.com/urlpattern-go/urlpattern/internal/bytescan"
)

// A collector takes the links of one document in order, locates them and hands
// them to the caller. It knows which HTML elements are open, since they decide
// what text means, in Markdown too.
type collector struct {
	position locator
	yield    func(Link) bool
	stopped  bool // the caller wants no more

	honorsBase bool
	base       string
	codeDepth  int // open <code> and <pre> elements

	// An <a> has no text until it closes, so it waits here, ahead of the links
	// inside it.
	held       []Link
	anchorText strings.Builder
}

func newCollector(doc string, yield func(Link) bool) *collector {
	return &collector{position: locator{text: doc}, yield: yield}
}

// add reports the link that starts at an offset in the document.
func (c *collector) add(offset int, url, text string) {
	switch {
	case url == "":
	case c.inAnchor():
		c.held = append(c.held, c.link(offset, url, text))
	default:
		c.send(c.link(offset, url, text))
	}
}

// addProse takes running text: part of the open anchor's text, or else a place
// to look for bare URLs.
func (c *collector) addProse(offset int, text string, d dialect) {
	switch {
	case c.inAnchor():
		c.addWords(d.unescape(text))
	case c.codeDepth == 0:
		urls := urlScanner{dialect: d, text: text}
		for url, start := urls.next(); url != "" && !c.stopped; url, start = urls.next() {
			c.add(offset+start, url, "")
		}
	}
}

// addWords takes text that matters only as part of an open anchor's.
func (c *collector) addWords(text string) {
	if c.inAnchor() {
		c.anchorText.WriteString(text)
	}
}

func (c *collector) inAnchor() bool { return len(c.held) > 0 }

func (c *collector) openAnchor(offset int, url string) {
	c.held = append(c.held, c.link(offset, url, ""))
}

func (c *collector) closeAnchor() {
	if !c.inAnchor() {
		return
	}
	c.held[0].Text = collapseSpace(c.anchorText.String())
	for _, link := range c.held {
		c.send(link)
	}
	c.held = c.held[:0]
	c.anchorText.Reset()
}

// closeElements ends whatever the author left open.
func (c *collector) closeElements() {
	c.closeAnchor()
	c.codeDepth = 0
}

func (c *collector) link(offset int, url, text string) Link {
	line, column := c.position.locate(offset)
	return Link{URL: url, Text: text, Base: c.base, Line: line, Column: column}
}

func (c *collector) send(link Link) {
	c.stopped = c.stopped || !c.yield(link)
}

// A locator turns offsets into lines and columns. The offsets never decrease,
// so it reads each byte once, however long the line.
type locator struct {
	text         string
	offset       int
	line, column int // of offset, from 0
}

func (l *locator) locate(offset int) (line, column int) {
	passed := l.text[l.offset:offset]
	l.offset = offset
	if newlines := strings.Count(passed, "\n"); newlines > 0 {
		l.line += newlines
		l.column = 0
		passed = passed[strings.LastIndexByte(passed, '\n')+1:]
	}
	ascii := bytescan.ASCII.Span(passed)
	l.column += ascii + utf8.RuneCountInString(passed[ascii:])
	return l.line + 1, l.column + 1
}

const spaceChars = " \t\n\f\r"

var (
	spaces      = bytescan.Of(spaceChars)
	otherSpaces = spaces.Minus(bytescan.Of(" "))
)

// collapseSpace trims text and makes each run of ASCII white space one space.
func collapseSpace(text string) string {
	if otherSpaces.Index(text) == len(text) && !strings.Contains(text, "  ") {
		return strings.Trim(text, " ")
	}
	isSpace := func(r rune) bool { return r < utf8.RuneSelf && spaces.Has(byte(r)) }
	return strings.Join(strings.FieldsFunc(text, isSpace), " ")
}

// byteAt returns text[i], or 0 if there is none.
func byteAt(text string, i int) byte {
	if i < 0 || i >= len(text) {
		return 0
	}
	return text[i]
}
