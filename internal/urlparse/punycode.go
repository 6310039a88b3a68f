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

// maxLabel is how many characters a punycodeLabel holds: a bit each in a word,
// and more than DNS allows.
const maxLabel = 64

// A punycodeLabel takes the characters of a label and encodes them, with no
// allocation. Punycode spells out the ASCII ones, and then says how to insert the
// others, lowest first. Keeping those sorted saves a pass over the label for each.
type punycodeLabel struct {
	ascii          [maxLabel]byte
	others         [maxLabel]uint32 // the character times maxLabel, plus its position
	asciiPositions uint64
	asciiCount     int
	length         int
}

// add appends a character, if there is room.
func (l *punycodeLabel) add(r rune) bool {
	if l.length == maxLabel {
		return false
	}
	if r < utf8.RuneSelf {
		l.ascii[l.asciiCount] = byte(r)
		l.asciiCount++
		l.asciiPositions |= 1 << (uint(l.length) % maxLabel)
	} else {
		// An insertion sort in which no branch depends on the characters.
		entry, others := uint32(r)*maxLabel+uint32(l.length), l.others[:l.length-l.asciiCount+1]
		for i, other := range others[:len(others)-1] {
			others[i], entry = min(other, entry), max(other, entry)
		}
		others[len(others)-1] = entry
	}
	l.length++
	return true
}

func (l *punycodeLabel) appendTo(dst []byte) []byte {
	if l.asciiCount == l.length {
		return append(dst, l.ascii[:l.asciiCount]...)
	}
	dst = append(dst, punycodePrefix...)
	if l.asciiCount > 0 {
		dst = append(append(dst, l.ascii[:l.asciiCount]...), '-')
	}
	// What a decoder would hold: the last character that it inserted, the place
	// after that one, and the positions that are filled.
	last, next, filled := uint32(utf8.RuneSelf), uint32(0), l.asciiPositions
	bias, damping := uint32(initialBias), uint32(damp)
	for i, entry := range l.others[:l.length-l.asciiCount] {
		r, position, places := entry/maxLabel, uint64(1)<<(entry%maxLabel), uint32(l.asciiCount+i+1)
		place := uint32(bits.OnesCount64(filled & (position - 1)))
		delta := (r-last)*places + place - next
		dst = appendDelta(dst, delta, bias)
		bias, damping = adaptBias(delta/damping, places), 2
		last, next, filled = r, place+1, filled|position
	}
	return dst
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
