package index

import (
	"math/bits"

	"github.com/urlpattern-go/urlpattern/internal/bytescan"
)

// A key is the hash of an answer. It ignores case, so that rules which do so
// need no index of their own.
type key uint32

// noKey is no answer, and marks an empty slot. No hash comes to it.
const noKey key = 0

func keyOfText(text string) key { return keyOf(text, 0, len(text)) }

// keyOf hashes s[start:end]. Given the text around it, it can read whole words
// and needs no branch on the length up to 16 bytes.
func keyOf(s string, start, end int) key {
	const size, lowerCase = bytescan.WordSize, 0x2020202020202020
	mask := bytescan.WordMask(end - start)
	if len(s) < size {
		w := (bytescan.WordOf(s[start:]) | lowerCase) & mask
		return mix(w, w, end-start)
	}
	h := (bytescan.Word(s, start) | lowerCase) & mask
	for at := start + size; at < end-size; at += size {
		h = bits.RotateLeft64(h*0x9E3779B97F4A7C15, 29) ^ (bytescan.Word(s, at) | lowerCase)
	}
	return mix(h, (bytescan.Word(s, start+bytescan.Positive(end-size-start))|lowerCase)&mask, end-start)
}

func mix(a, b uint64, length int) key {
	hi, lo := bits.Mul64(a^0xA0761D6478BD642F, b^0xE7037ED1A0B428DB+uint64(length))
	return key((hi^lo)>>16) | 1<<31
}

// with returns the key of two answers taken together.
func (k key) with(other key) key { return mix(uint64(k), uint64(other), 0) }
