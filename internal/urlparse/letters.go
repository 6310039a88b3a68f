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
	combining          // it cannot start a label, and may merge with its neighbour
	rightToLeft        // it puts the whole name under the Bidi rule
	intricate          // it is forbidden, dropped or expanded, or depends on its context
)

// letters covers the first two planes of Unicode, and is filled in on demand. The
// last of them is a noncharacter, and so can stand for all that lie beyond.
var letters [2 << 16]atomic.Uint32

func letterOf(r rune) letter {
	r = min(r, rune(len(letters)-1))
	l := letter(letters[r].Load())
	if l == 0 {
		l = known | askIDNA(r)
		letters[r].Store(uint32(l))
	}
	return l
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
	case !norm.NFC.PropertiesString(text).BoundaryBefore():
		l |= combining
	}
	// A label that starts with a digit breaks the Bidi rule, if that applies.
	if _, err := IDNA.ToUnicode(text + ".1"); err != nil {
		l |= rightToLeft
	}
	return l
}

// appendPlainDomain appends what domainToASCII gives for a domain, if that is
// valid and its letters can be converted one by one.
func appendPlainDomain(dst []byte, domain string) (_ []byte, ok bool) {
	var (
		room   [maxLabel]rune
		traits letter // of all the letters so far
	)
	rest := domain
	for more := len(domain) <= maxUnicodeHost; more; more = !isASCIIDomain(rest) {
		length, dotted := 0, false
		for rest != "" && !dotted && length < maxLabel {
			r, size := utf8.DecodeRuneInString(rest)
			l := letter(letters[min(uint(r), uint(len(letters)-1))].Load())
			if l == 0 {
				l = letterOf(r)
			}
			room[length%maxLabel], rest, traits = rune(l&character), rest[size:], traits|l
			if dotted = l&character == '.'; !dotted {
				length++
			}
		}
		label := room[:length]
		if traits&intricate != 0 || length == maxLabel || length >= 4 && [4]rune(label) == [4]rune{'x', 'n', '-', '-'} ||
			traits&combining != 0 && length > 0 && letterOf(label[0])&combining != 0 {
			return dst, false
		}
		if dst = appendPunycode(dst, label); dotted {
			dst = append(dst, '.')
		}
	}
	return bytescan.AppendLower(dst, rest), traits != 0 && (traits&(combining|rightToLeft) == 0 || standsAsWritten(domain, traits))
}

var unhyphenated = domainCharsAnyCase.Minus(bytescan.Of("-"))

func isASCIIDomain(domain string) bool {
	i := unhyphenated.Span(domain)
	return i == len(domain) || domain[i] == '-' && domainCharsAnyCase.Covers(domain) && !strings.Contains(domain, "--")
}

// standsAsWritten runs the checks that look at more than one letter at a time.
func standsAsWritten(domain string, traits letter) bool {
	if traits&swapped != 0 || traits&combining != 0 && !norm.NFC.IsNormalString(domain) {
		return false
	}
	for label := range strings.SplitSeq(domain, ".") {
		if traits&rightToLeft != 0 && !bidirule.ValidString(label) {
			return false
		}
	}
	return true
}
