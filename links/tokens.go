package links

import (
	"io"
	"sync"

	"golang.org/x/net/html"
)

// A tokenStream reads fragments of HTML, and knows where each token lies.
//
// A new html.Tokenizer costs 4 KiB, and there may be a fragment on every line
// of Markdown or in every row of a table. So each is followed by a sentinel,
// which ends its last token before the tokenizer sees the end of input, and
// leaves the tokenizer fit for the next.
type tokenStream struct {
	*html.Tokenizer
	input      fragmentReader
	fragment   string
	start, end int  // of the current token
	isBloated  bool // by a tag that may have had thousands of attributes
}

const (
	sentinel = "</>"

	// The tokenizer keeps the table that it grew for a tag's attributes, and
	// clears all of it at every later tag.
	maxCheapTagLength = 2048
)

var idleStreams = sync.Pool{New: func() any { return new(tokenStream) }}

func openTokens(fragment string) *tokenStream {
	t := idleStreams.Get().(*tokenStream)
	t.fragment, t.end = fragment, 0
	t.input = fragmentReader{fragment, sentinel}
	return t
}

// release gives back a stream that was read to its end.
func (t *tokenStream) release() {
	t.fragment, t.input = "", fragmentReader{}
	idleStreams.Put(t)
}

// next moves to the next token, and gives html.ErrorToken after the last. Like
// a browser, it drops a tag that is cut off.
func (t *tokenStream) next(inRawText bool) html.TokenType {
	if t.Tokenizer == nil || t.isBloated && !inRawText {
		t.input = fragmentReader{t.fragment[t.end:], sentinel}
		t.Tokenizer, t.isBloated = html.NewTokenizer(&t.input), false
	}
	kind := t.Next()
	t.start, t.end = t.end, t.end+len(t.Raw())
	switch {
	case kind != html.ErrorToken && t.end <= len(t.fragment):
		t.isBloated = t.isBloated || kind != html.TextToken && t.end-t.start > maxCheapTagLength
		return kind
	case kind != html.CommentToken || t.start != len(t.fragment):
		t.Tokenizer = nil // something left open swallowed the sentinel
	}
	return html.ErrorToken
}

// A fragmentReader reads one string and then another.
type fragmentReader struct{ first, second string }

func (r *fragmentReader) Read(p []byte) (int, error) {
	n := copy(p, r.first)
	m := copy(p[n:], r.second)
	r.first, r.second = r.first[n:], r.second[m:]
	if n+m == 0 {
		return 0, io.EOF
	}
	return n + m, nil
}
