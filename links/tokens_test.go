package links

import (
	"strings"
	"testing"

	"golang.org/x/net/html"
)

// A tokenizer pays at each tag for the most attributes that it has ever seen, so
// it must go even if it has read beyond them.
func TestBloatedTokenizerIsDropped(t *testing.T) {
	doc := "<p" + numbered(" a%d='>'", 1000) + ">" + strings.Repeat("<P a='>'>", 1000)
	tokens := &tokenStream{fragment: doc}
	tokens.next()
	bloated := tokens.tokenizer
	if len(bloated.Buffered()) == 0 {
		t.Fatal("the tokenizer has not read ahead, so this tests nothing")
	}
	tags := 0
	for ; tokens.next() == html.StartTagToken; tags++ {
		if tokens.tokenizer == bloated {
			t.Fatal("the bloated tokenizer is still in use")
		}
	}
	if tags != 1000 {
		t.Errorf("got %d more tags, want 1000", tags)
	}
}
