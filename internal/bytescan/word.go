package bytescan

import "encoding/binary"

// WordSize is the number of bytes in a word.
const WordSize = 8

// Word returns the first bytes of s[from:] as a little-endian number, with zeros
// past the end of s, so that short texts can be compared or hashed with no loop.
// It has no branch on from: near the end it loads from further back and shifts.
// The whole of s must be at least WordSize long.
func Word(s string, from int) uint64 {
	back := Positive(from + WordSize - len(s))
	return binary.LittleEndian.Uint64([]byte(s[from-back:from-back+WordSize])) >> uint(8*back)
}

// Positive is max(n, 0) by arithmetic. For the address of a load, the compiler
// would turn max into a branch, which on real URLs is often mispredicted.
func Positive(n int) int { return n &^ (n >> 63) }

// WordOf is Word at the start of a text of any length.
func WordOf(text string) uint64 {
	var padded [WordSize]byte
	copy(padded[:], text)
	return binary.LittleEndian.Uint64(padded[:])
}

// WordMask selects the first n bytes of a word.
func WordMask(n int) uint64 { return ^(^uint64(0) << uint(8*n)) }
