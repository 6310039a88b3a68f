package urlparse

import (
	"math/bits"
	"unicode/utf8"
)

// The parameters of Punycode, RFC 3492.
const (
	punycodePrefix = "xn--"
	punycodeDigits = "abcdefghijklmnopqrstuvwxyz0123456789"

	radix                      = uint32(len(punycodeDigits))
	minThreshold, maxThreshold = 1, 26
	initialBias, skew, damp    = 72, 38, 700
)

// maxLabel is how many characters appendPunycode takes: a bit each in a word, and
// more than DNS allows.
const maxLabel = 64

// appendPunycode appends the ASCII form of a label, which it uses as scratch.
//
// Punycode spells out the ASCII characters, and then says how to insert the others,
// lowest first. Sorting those saves a pass over the label for each.
func appendPunycode(dst []byte, label []rune) []byte {
	var ascii [maxLabel]byte
	var filled uint64                   // the positions of the characters that a decoder has so far
	count, others := uint(0), label[:0] // each is a character times maxLabel, plus its position
	for i, r := range label {
		if r < utf8.RuneSelf {
			ascii[count%maxLabel], count, filled = byte(r), count+1, filled|1<<(uint(i)%maxLabel)
		} else {
			others = insert(others, r*maxLabel+rune(i))
		}
	}
	if len(others) == 0 {
		return append(dst, ascii[:count]...)
	}
	if dst = append(dst, punycodePrefix...); count > 0 {
		dst = append(append(dst, ascii[:count]...), '-')
	}
	last, next := uint32(utf8.RuneSelf), uint32(0) // the character inserted last, and the place after it
	bias, damping := uint32(initialBias), uint32(damp)
	for i, entry := range others {
		r, position, places := uint32(entry)/maxLabel, uint64(1)<<(uint32(entry)%maxLabel), uint32(count)+uint32(i)+1
		place := uint32(bits.OnesCount64(filled & (position - 1)))
		delta := (r-last)*places + place - next
		if dst = appendDelta(dst, delta, bias); i+1 < len(others) {
			bias, damping = adaptBias(delta/damping, places), 2
		}
		last, next, filled = r, place+1, filled|position
	}
	return dst
}

// insert adds to a sorted list, with no branch on the values.
func insert(sorted []rune, value rune) []rune {
	for i, other := range sorted {
		sorted[i], value = min(other, value), max(other, value)
	}
	return append(sorted, value)
}

// appendDelta writes a number whose last digit is the first below its threshold.
func appendDelta(dst []byte, delta, bias uint32) []byte {
	for k := radix; ; k += radix {
		threshold := uint32(min(max(int32(k-bias), minThreshold), maxThreshold))
		if delta < threshold {
			return append(dst, punycodeDigits[delta])
		}
		delta -= threshold
		dst = append(dst, punycodeDigits[threshold+delta%(radix-threshold)])
		delta /= radix - threshold
	}
}

func adaptBias(delta, places uint32) (bias uint32) {
	for delta += delta / places; delta > (radix-minThreshold)*maxThreshold/2; bias += radix {
		delta /= radix - minThreshold
	}
	return bias + (radix-minThreshold+1)*delta/(delta+skew)
}
