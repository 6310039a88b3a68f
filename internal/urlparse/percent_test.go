package urlparse

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

func TestEncodingAgreesWithItsSet(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		e := []*Encoding{OpaqueEncoding, PathEncoding, FormEncoding}[rng.IntN(3)]
		text, want := make([]byte, rng.IntN(100)), ""
		for i := range text {
			if text[i] = 'a'; rng.IntN(4) == 0 {
				text[i] = byte(rng.Int())
			}
			if e.Safe.Has(text[i]) {
				want += string(text[i])
			} else {
				want += fmt.Sprintf("%%%02X", text[i])
			}
		}
		if got := e.Append([]byte(" "), string(text)); string(got) != " "+want || e.Encode(string(text)) != want {
			t.Fatalf("%q: got %q, want %q", text, got, want)
		}
	}
}
