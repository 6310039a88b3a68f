package input

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/urlpattern-go/urlpattern/internal/tabular"
	"github.com/urlpattern-go/urlpattern/links"
)

const (
	maxDocument = links.MaxDocumentSize
	maxLine     = 17 << 20 // the longest valid URL, and then some
)

// A Batch is a piece of one source: whole lines, a document, or some rows.
type Batch struct {
	Source *Source
	Err    error // why the source was not read to its end

	text   string
	cells  []tabular.Cell // for each row, its URL and then the kept columns
	line   int            // the number of the first line or row
	column int            // how many characters of that line were in earlier batches
	block  *block         // holds the text or the cells; may be nil
}

// An Item is a URL as it was found.
type Item struct {
	URL          string
	Text         string // of the link or image
	Line, Column int
	Kept         []tabular.Cell

	base string // from an HTML document's <base> element
}

// Size returns roughly how many bytes the batch holds.
func (b *Batch) Size() int { return len(b.text) + 64*len(b.cells) }

// Release lets a later batch use this one's memory. After it, no string of any
// of its items may be used. A batch that is not released is collected as usual.
func (b *Batch) Release() {
	b.block.release()
	*b = Batch{}
}

// Items yields the batch's URLs, each in the same Item, and returns the number
// of rows that had none.
func (b *Batch) Items(yield func(*Item)) (missing int) {
	switch format := b.Source.format; {
	case b.cells != nil:
		return b.rows(yield)
	case format == Markdown:
		b.links(links.Markdown(b.text), yield)
	case format == HTML:
		b.links(links.HTML(b.text), yield)
	case format == Text:
		b.links(links.Text(b.text), yield)
	case format == Log:
		return b.requests(yield)
	default:
		b.wholeLines(yield)
	}
	return 0
}

func (b *Batch) links(found iter.Seq[links.Link], yield func(*Item)) {
	var item Item
	for link := range found {
		item = Item{URL: link.URL, Text: link.Text, Line: b.line + link.Line - 1, Column: link.Column, base: link.Base}
		if link.Line == 1 {
			item.Column += b.column
		}
		yield(&item)
	}
}

func (b *Batch) wholeLines(yield func(*Item)) {
	var item Item
	for number, line := range b.lines {
		item.URL, item.Line, item.Column = line, number, 1
		if first, last := line[0], line[len(line)-1]; first <= ' ' || last <= ' ' || first|last >= utf8.RuneSelf {
			if item.URL = trim(line); item.URL == "" {
				continue
			}
			indent, _, _ := strings.Cut(line, item.URL)
			item.Column += utf8.RuneCountInString(indent)
		}
		yield(&item)
	}
}

// trim drops white space, and the byte-order mark that joining files leaves in a line.
func trim(text string) string { return strings.TrimSpace(strings.TrimPrefix(text, "\ufeff")) }

// lines yields the lines that start in the batch and are not empty, with their numbers.
func (b *Batch) lines(yield func(int, string) bool) {
	text, number := b.text, b.line
	for ; text != ""; number++ {
		line := text
		if end := strings.IndexByte(text, '\n'); end >= 0 {
			line, text = text[:end], text[end+1:]
		} else {
			text = ""
		}
		line = strings.TrimSuffix(line, "\r")
		if line != "" && (number > b.line || b.column == 0) && !yield(number, line) {
			return
		}
	}
}

func (b *Batch) rows(yield func(*Item)) (missing int) {
	item, width := Item{Line: b.line}, 1+len(b.Source.keep)
	for cells := b.cells; len(cells) > 0; cells = cells[width:] {
		item.URL, item.Kept = trim(cells[0].Text), cells[1:width]
		if item.URL == "" && b.Source.urls == nil {
			missing++
		} else {
			yield(&item)
		}
		item.Line++
	}
	return missing
}

func cutDocument(source *Source, emit func(*Batch) error) error {
	text, err := source.stream.all(maxDocument)
	if err != nil {
		return err
	}
	return emit(&Batch{Source: source, text: text, line: 1, block: source.stream.block})
}

// cutLines emits whole lines as soon as it has some. A line longer than
// maxLine is cut, in prose between words. A last line that an error cut off is dropped.
func cutLines(source *Source, emit func(*Batch) error) error {
	s := source.stream
	line, column := 1, 0
	for searched := 0; ; s.more() {
		text := s.peek(0)
		end := 0
		switch last := strings.LastIndexByte(text[searched:], '\n'); {
		case s.err != nil && s.failure() == nil:
			end = len(text)
		case last >= 0:
			end = searched + last + 1
		case len(text) >= maxLine:
			end = len(text)
			if space := strings.LastIndexAny(text, " \t"); space > 0 && source.format == Text {
				end = space
			}
		}
		if searched = len(text) - end; end > 0 {
			batch := &Batch{Source: source, line: line, column: column}
			batch.text, batch.block = s.takeBlock(end)
			if count := strings.Count(batch.text, "\n"); count > 0 {
				line, column = line+count, 0
			} else {
				column += utf8.RuneCountInString(batch.text)
			}
			if err := emit(batch); err != nil {
				return err
			}
		}
		if s.err != nil {
			return s.failure()
		}
	}
}
