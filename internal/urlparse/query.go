package urlparse

import (
	"iter"

	"github.com/urlpattern-go/urlpattern/internal/bytescan"
)

var (
	ampersand = bytescan.Of("&")
	nameEnds  = bytescan.Of("&=")
)

// A Pair is one name and value of a query, still encoded.
type Pair struct {
	Name, Value string
	Start, End  int // of the whole pair in the query; Value ends at End
}

// Pairs splits a query or a form body as the standard's form parser does, but
// decodes nothing.
func Pairs(query string) iter.Seq[Pair] {
	return func(yield func(Pair) bool) {
		for start := 0; start < len(query); {
			nameEnd := nameEnds.Seek(query, start)
			end := ampersand.Seek(query, nameEnd)
			if end > start && !yield(Pair{query[start:nameEnd], query[min(nameEnd+1, end):end], start, end}) {
				return
			}
			start = end + 1
		}
	}
}

// FirstPair returns the first pair of a query that has this name once decoded.
func FirstPair(query, name string) (Pair, bool) {
	for pair := range Pairs(query) {
		if DecodesTo(pair.Name, name) {
			return pair, true
		}
	}
	return Pair{}, false
}

// DecodesTo reports whether form-decoding encoded gives text.
func DecodesTo(encoded, text string) bool {
	// Most names differ in their first byte, which settles it with no decoding.
	if encoded != "" && text != "" && encoded[0] != text[0] && !Form.markers.Has(encoded[0]) {
		return false
	}
	if Form.markers.Index(encoded) == len(encoded) {
		return encoded == text
	}
	buffer := borrowBuffer()
	defer buffer.Release()
	buffer.out = Form.Append(buffer.out, encoded)
	return string(buffer.out) == text
}
