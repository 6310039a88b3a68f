package output

import (
	"fmt"
	"strconv"
	"unicode/utf8"

	"github.com/urlpattern-go/urlpattern/internal/bytescan"
)

// jsonEncoder writes one object a line.
type jsonEncoder struct {
	buffer
	keys   []string // `,"name":` for each column
	column int      // the next to be encoded
	start  int      // where the row began
}

func newJSONEncoder(columns []Column) *jsonEncoder {
	e := &jsonEncoder{}
	for _, column := range columns {
		e.keys = append(e.keys, ","+string(appendJSONString(nil, column.Name))+":")
	}
	return e
}

// key returns the data so far, with the next column's key.
func (e *jsonEncoder) key() []byte {
	e.Omit()
	return append(e.data, e.keys[e.column-1]...)
}

func (e *jsonEncoder) Omit() {
	if e.column == 0 {
		e.start = len(e.data)
	}
	e.column++
}

func (e *jsonEncoder) Text(text string)    { e.data = appendJSONString(e.key(), text) }
func (e *jsonEncoder) Int(n int)           { e.data = strconv.AppendInt(e.key(), int64(n), 10) }
func (e *jsonEncoder) Literal(json string) { e.data = appendJSON(e.key(), json, &bytescan.Printable) }
func (e *jsonEncoder) Map(pairs []Pair)    { e.data = appendJSONObject(e.key(), pairs) }
func (e *jsonEncoder) Null()               { e.data = append(e.key(), "null"...) }

func (e *jsonEncoder) EndRow() {
	e.data[e.start] = '{' // in place of the first key's comma
	e.data = append(e.data, "}\n"...)
	e.column = 0
}

func appendJSONObject(dst []byte, pairs []Pair) []byte {
	dst = append(dst, '{')
	for i, pair := range pairs {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = append(appendJSONString(dst, pair.Key), ':')
		dst = appendJSONString(dst, pair.Value)
	}
	return append(dst, '}')
}

var plainInJSONString = bytescan.Printable.Minus(bytescan.Of(`"\`))

func appendJSONString(dst []byte, text string) []byte {
	if dst = append(dst, '"'); text == "" || plainInJSONString.Covers(text) {
		return append(append(dst, text...), '"')
	}
	return append(appendJSON(dst, text, &plainInJSONString), '"')
}

// appendJSON escapes the ASCII that is not plain, and every control character:
// more than JSON demands, so that the same bytes are safe on a terminal.
func appendJSON(dst []byte, text string, plain *bytescan.Set) []byte {
	for {
		n := plain.Span(text)
		dst, text = append(dst, text[:n]...), text[n:]
		if text == "" {
			return dst
		}
		for text != "" && !plain.Has(text[0]) {
			r, size := utf8.DecodeRuneInString(text)
			dst, text = appendJSONRune(dst, r), text[size:]
		}
	}
}

func appendJSONRune(dst []byte, r rune) []byte {
	switch {
	case r == '"' || r == '\\':
		return append(dst, '\\', byte(r))
	case r == '\n':
		return append(dst, `\n`...)
	case r == '\t':
		return append(dst, `\t`...)
	case isControl(r):
		return fmt.Appendf(dst, `\u%04x`, r)
	}
	return utf8.AppendRune(dst, r)
}
