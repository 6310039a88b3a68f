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

const lowerCase = 0x2020202020202020

// roughLength is the length up to which keyOf reads every byte.
const roughLength = 2 * bytescan.WordSize

func keyOfText(text string) key { return keyOf(text, 0, len(text)) }

func thoroughKeyOfText(text string) key { return thoroughKeyOf(text, 0, len(text)) }

// keyOf hashes the length and the first and last words of s[start:end]. Given the
// text around it, it needs no branch on the length.
func keyOf(s string, start, end int) key {
	var first, last uint64
	if len(s) >= bytescan.WordSize {
		first, last = bytescan.Word(s, start), bytescan.Word(s, start+bytescan.Positive(end-start-bytescan.WordSize))
	} else {
		for i := len(s) - 1; i >= start; i-- {
			first = first<<8 | uint64(s[i])
		}
		last = first
	}
	mask := bytescan.WordMask(end - start)
	return mix((first|lowerCase)&mask, (last|lowerCase)&mask, end-start)
}

// thoroughKeyOf is like keyOf, but reads every byte.
func thoroughKeyOf(s string, start, end int) key {
	k := keyOf(s, start, end)
	for at := start + bytescan.WordSize; at < end-bytescan.WordSize; at += bytescan.WordSize {
		k = mix(uint64(k), bytescan.Word(s, at)|lowerCase, 0)
	}
	return k
}

func mix(a, b uint64, length int) key {
	hi, lo := bits.Mul64(a^0xA0761D6478BD642F, b^0xE7037ED1A0B428DB+uint64(length))
	return key((hi^lo)>>16) | 1<<31
}

// with returns the key of two answers taken together.
func (k key) with(other key) key { return mix(uint64(k), uint64(other), 0) }
