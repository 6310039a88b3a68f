package urlparse

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"
)

// checkPlainDomain reports whether a domain was converted letter by letter, and if
// so checks the result against the library's.
func checkPlainDomain(t *testing.T, domain string) (plain bool) {
	t.Helper()
	got, plain := appendPlainDomain(nil, domain)
	if !plain || domain == "" {
		return false
	}
	if want, ok := domainToASCII(domain); !ok || string(got) != want || !DomainChars.Covers(want) {
		t.Fatalf("%+q: got %q; the library gives %q, %t", domain, got, want, ok)
	}
	return true
}

func TestOrdinaryNamesArePlain(t *testing.T) {
	for _, domain := range []string{
		"Bücher.example", "www.MÜNCHEN.my-site.de", "faß.de", "ΟΔΌΣ.gr", "Пример.РФ", "例え。テスト", "한국.kr",
		"उदाहरण.भारत", "ทดสอบ.ไทย", "مثال.إختبار", "דוגמה.co.il", "i❤.ws", "😀.example.", "ｅｘａｍｐｌｅ.com",
	} {
		if !checkPlainDomain(t, domain) {
			t.Errorf("%q is left to the library", domain)
		}
	}
}

func TestPlainLettersKeepTheLimitOnHosts(t *testing.T) {
	if _, err := ParseHost(strings.Repeat("é.", maxUnicodeHost), true); !errors.Is(err, ErrHostTooLong) {
		t.Errorf("got %v", err)
	}
}

func TestEveryLetterAgreesWithTheLibrary(t *testing.T) {
	for r := range rune(len(letters) + 256) {
		if r > 0x3400 && unicode.In(r, unicode.Han, unicode.Hangul) && r%16 != 0 {
			continue // they are all alike, and the greater part
		}
		for _, around := range []string{"_", "é_", "_\u0301.1", "א_", "가_.a"} {
			checkPlainDomain(t, strings.Replace(around, "_", string(r), 1))
		}
	}
}

func TestPlainDomainsAgreeWithTheLibrary(t *testing.T) {
	rng, plain := rand.New(rand.NewPCG(1, 2)), 0
	scripts := [][]rune{
		[]rune("abez19üéßñÜẞ"), []rune("абвгдежяЯПЁё"), []rune("日本語中文テスト가각😀"), []rune("مثالء٣אבג"),
		[]rune("उदाहरण्\u093Cொொ"), []rune("\u0301\u0323\u0308\u1100\u1161\u11A8e"),
	}
	odd := []string{
		".", ".", ".", "。", "-", "--", "xn--", "XN--", "ｘn--", "xn--bcher-kva", "A", "1", "J\u030C", "_", "%", " ", "／",
		"\u200C", "\u200D", "\u00AD", "ℵ", "ﬁ", "⒈", "\xff", "\uFFFD", "\U00020000", strings.Repeat("é", 58),
	}
	for range 60_000 {
		var domain strings.Builder
		script := scripts[rng.IntN(len(scripts))]
		for range 1 + rng.IntN(14) {
			switch rng.IntN(24) {
			case 0, 1, 2:
				domain.WriteString(odd[rng.IntN(len(odd))])
			case 3:
				script = scripts[rng.IntN(len(scripts))]
			case 4:
				domain.WriteRune(rng.Int32N(0x3000))
			default:
				domain.WriteRune(script[rng.IntN(len(script))])
			}
		}
		if checkPlainDomain(t, domain.String()) {
			plain++
		}
	}
	if plain < 15_000 {
		t.Errorf("only %d domains were compared", plain)
	}
}

func FuzzPlainDomain(f *testing.F) {
	for _, domain := range []string{"Bücher.a-b.example", "пример。рф", "مثال.a1", "ทดสอบ.xn--o3cw4h"} {
		f.Add(domain)
	}
	f.Fuzz(func(t *testing.T, domain string) { checkPlainDomain(t, domain) })
}
