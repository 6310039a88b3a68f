package index

import "math/bits"

// A key is the hash of an answer. It ignores case, so that rules which do so
// need no index of their own.
type key uint32

func keyOfText(text string) key { return keyOf(text, 0, len(text)) }

// keyOf hashes s[start:end]. Given the text around it, it can read whole words
// and needs no branch on the length up to 16 bytes.
func keyOf(s string, start, end int) key {
	if len(s) < 8 {
		var padded [8]byte
		copy(padded[:], s)
		s = string(padded[:])
		return mix(word(s, start, end), word(s, start, end), end-start)
	}
	h := word(s, start, end)
	for at := start + 8; at < end-8; at += 8 {
		h = bits.RotateLeft64(h*0x9E3779B97F4A7C15, 29) ^ word(s, at, end)
	}
	return mix(h, word(s, max(start, end-8), end), end-start)
}

func mix(a, b uint64, length int) key {
	hi, lo := bits.Mul64(a^0xA0761D6478BD642F, b^0xE7037ED1A0B428DB+uint64(length))
	return key((hi ^ lo) >> 16)
}

// word returns the first eight bytes of s[start:end], or as many as there are,
// with the bit set that makes letters lower case. s has at least eight bytes.
func word(s string, start, end int) uint64 {
	at := min(start, len(s)-8)
	b := s[at : at+8]
	w := uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
		uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
	return (w>>uint(8*(start-at)) | 0x2020202020202020) &^ (^uint64(0) << uint(8*(end-start)))
}

// with returns the key of two answers taken together.
func (k key) with(other key) key { return mix(uint64(k), uint64(other), 0) }
