package links

// HTML is read as a stream of tokens. Links need no tree, and without one no
// depth of nesting costs anything.

import (
	"iter"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// readHTML collects the links of the HTML at an offset in the document.
func (c *collector) readHTML(offset int, fragment string) {
	tokens := openTokens(fragment)
	for !c.stopped {
		switch tokens.next() {
		case html.ErrorToken:
			tokens.release()
			return
		case html.TextToken:
			if !tokens.inRawText {
				c.addProse(offset+tokens.start, fragment[tokens.start:tokens.end], htmlText)
			}
		case html.StartTagToken:
			c.startTag(offset+tokens.start, tokens.element, readAttributes(tokens.element, tokens.attributes))
		case html.EndTagToken:
			c.endTag(tokens.element)
		}
	}
}

func (c *collector) startTag(offset int, element atom.Atom, tag tagLinks) {
	c.separateWords(element)
	switch element {
	case atom.A:
		c.closeAnchor()
		if tag.href != "" {
			c.openAnchor(offset, tag.href)
		}
		return
	case atom.Base:
		if c.honorsBase && c.base == "" {
			c.base = tag.href
		}
		return
	case atom.Code, atom.Pre:
		c.codeDepth++
	}
	c.addWords(tag.alt)
	c.add(offset, tag.href, tag.alt)
	for _, url := range tag.others {
		c.add(offset, url, tag.alt)
	}
}

func (c *collector) endTag(element atom.Atom) {
	c.separateWords(element)
	switch element {
	case atom.A:
		c.closeAnchor()
	case atom.Code, atom.Pre:
		c.codeDepth = max(c.codeDepth-1, 0)
	}
}

// separateWords keeps apart, in an anchor's text, what a browser shows apart.
func (c *collector) separateWords(element atom.Atom) {
	switch element {
	case atom.Br, atom.Img, atom.P, atom.Div, atom.Li, atom.Td, atom.Th,
		atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		c.addWords(" ")
	}
}

// tagLinks are what a start tag says about links.
type tagLinks struct {
	href   string
	others []string // the URLs in its other attributes
	alt    string
}

func readAttributes(element atom.Atom, all []attribute) (tag tagLinks) {
	for _, a := range all {
		switch value := a.value; a.name {
		case "href", "xlink:href":
			if tag.href == "" {
				tag.href = trimURL(value)
			}
		case "src", "poster", "cite", "action", "formaction", "background", "longdesc":
			tag.others = append(tag.others, trimURL(value))
		case "srcset", "imagesrcset":
			tag.others = slices.AppendSeq(tag.others, srcsetURLs(value))
		case "data":
			if element == atom.Object {
				tag.others = append(tag.others, trimURL(value))
			}
		case "content":
			if element == atom.Meta { // a refresh, og:image and the like
				for link := range Text(value) {
					tag.others = append(tag.others, link.URL)
				}
			}
		case "alt":
			tag.alt = collapseSpace(value)
		}
	}
	return tag
}

func trimURL(value string) string { return strings.Trim(value, spaceChars) }

// srcsetURLs yields the URLs of a list such as "a.png 1x, b,c.png 2x". A comma
// inside a URL belongs to it.
func srcsetURLs(list string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for {
			list = strings.TrimLeft(list, spaceChars+",")
			url := list[:spaces.Index(list)]
			if url == "" || !yield(strings.TrimRight(url, ",")) {
				return
			}
			if list = list[len(url):]; !strings.HasSuffix(url, ",") {
				_, list, _ = strings.Cut(list, ",") // the descriptor
			}
		}
	}
}
