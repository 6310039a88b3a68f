package urlparse

import (
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"golang.org/x/text/secure/bidirule"
	"golang.org/x/text/unicode/norm"

	"github.com/urlpattern-go/urlpattern/internal/bytescan"
)

// Package idna takes a microsecond a host, and allocates. But nearly every
// international name is made of letters that UTS #46 keeps, or swaps for one
// other, wherever they stand. So each character is put to the library once, and a
// name of such letters then needs only Punycode:
//
//	Bücher.de    b ü c h e r . d e    xn--bcher-kva.de
//
// Any other name, and so every invalid one, is still the library's to judge.

// A letter is the character that UTS #46 maps another to, and some traits.
type letter uint32

const (
	character letter = 1<<21 - 1

	known       letter = 1 << (20 + iota)
	swapped            // it is not the character that was asked about
	dot                // it ends a label
	combining          // it cannot start a label, and may merge with its neighbour
	rightToLeft        // it puts the whole name under the Bidi rule
	intricate          // it is forbidden, dropped or expanded, or depends on its context
)

// letters covers the first two planes of Unicode, and is filled in on demand. The
// last of them is a noncharacter, and so can stand for all that lie beyond.
var letters [2 << 16]atomic.Uint32

func entryOf(r rune) *atomic.Uint32 { return &letters[min(uint(r), uint(len(letters)-1))] }

func letterOf(r rune) letter {
	entry := entryOf(r)
	if entry.Load() == 0 {
		entry.Store(uint32(known | askIDNA(min(r, rune(len(letters)-1)))))
	}
	return letter(entry.Load())
}

func askIDNA(r rune) letter {
	text := string(r)
	mapped, err := IDNA.ToUnicode(text)
	if err != nil {
		const base = "中" // which merges with nothing
		if mapped, err := IDNA.ToUnicode(base + text); err == nil && mapped == base+text {
			return letter(r) | combining
		}
		return intricate
	}
	to, size := utf8.DecodeRuneInString(mapped)
	l := letter(to)
	switch {
	case to == utf8.RuneError || size < len(mapped) || size == 1 && !DomainChars.Has(mapped[0]):
		return intricate
	case to != r:
		l = letterOf(to) | swapped
	case to == '.':
		l |= dot
	case !norm.NFC.PropertiesString(text).BoundaryBefore():
		l |= combining
	}
	// A label that starts with a digit breaks the Bidi rule, if that applies.
	if _, err := IDNA.ToUnicode(text + ".1"); err != nil {
		l |= rightToLeft
	}
	return l
}

// maxPlainDomain is more bytes than a name that DNS allows can have.
const maxPlainDomain = 1 << 10

// appendPlainDomain appends what domainToASCII gives for a domain, if that is
// valid and its letters can be converted one by one.
func appendPlainDomain(dst []byte, domain string) (_ []byte, ok bool) {
	if len(domain) > maxPlainDomain {
		return dst, false
	}
	var room [maxLabel]rune
	var all letter
	for rest := domain; ; {
		label, size, traits := mapLabel(&room, rest)
		if traits&intricate != 0 || claimsPunycode(label) || traits&combining != 0 && letterOf(label[0])&combining != 0 {
			return dst, false
		}
		if dst = appendPunycode(dst, label); traits&dot != 0 {
			dst = append(dst, '.')
		}
		if rest, all = rest[size:], all|traits; needsOnlyLowerCase(rest) {
			return bytescan.AppendLower(dst, rest), all&(combining|rightToLeft) == 0 || standsAsWritten(domain, all)
		}
	}
}

// mapLabel maps the first label of a domain. It also returns how many bytes that
// and its dot take, and the traits of them all.
func mapLabel(room *[maxLabel]rune, domain string) (label []rune, size int, traits letter) {
	length := uint(0)
	for i, r := range domain {
		l := letter(entryOf(r).Load())
		if l == 0 {
			l = letterOf(r)
		}
		if traits |= l; l&dot != 0 {
			return room[:length], i + utf8.RuneLen(r), traits
		}
		if length >= maxLabel {
			return nil, 0, intricate
		}
		room[length] = rune(l & character)
		length++
	}
	return room[:length], len(domain), traits
}

func claimsPunycode(label []rune) bool {
	return len(label) >= len(punycodePrefix) && label[2] == '-' && [4]rune(label) == [4]rune{'x', 'n', '-', '-'}
}

var unhyphenated = domainCharsAnyCase.Minus(bytescan.Of("-"))

// needsOnlyLowerCase reports whether labels are valid ASCII, and none is Punycode.
func needsOnlyLowerCase(labels string) bool {
	i := unhyphenated.Span(labels)
	return i == len(labels) || labels[i] == '-' && domainCharsAnyCase.Covers(labels) && !strings.Contains(labels, "--")
}

// standsAsWritten runs the checks that look at more than one letter at a time.
func standsAsWritten(domain string, traits letter) bool {
	if traits&swapped != 0 {
		return false
	}
	// The quick check settles most scripts, and unlike the full one allocates nothing.
	if traits&combining != 0 && norm.NFC.QuickSpanString(domain) < len(domain) && !norm.NFC.IsNormalString(domain) {
		return false
	}
	if traits&rightToLeft == 0 {
		return true
	}
	for label := range strings.SplitSeq(domain, ".") {
		if !bidirule.ValidString(label) {
			return false
		}
	}
	return true
}
