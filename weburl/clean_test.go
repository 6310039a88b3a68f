package weburl_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/urlpattern-go/urlpattern/weburl"
)

func TestKey(t *testing.T) {
	for url, want := range map[string]string{
		"https://example.com":                         "example.com",
		" HTTP://me:pw@WWW.Example.com:80/a/../B/#c ": "example.com/B",
		"https://www.example.com:8443/a/?q=/#top":     "example.com:8443/a?q=/",
		"https://example.com/?":                       "example.com",
		"https://example.com/a//":                     "example.com/a/",
		"https://www.www.example.com/":                "www.example.com",
		"https://www2.example.com/www.":               "www2.example.com/www.",
		"https://münchen.de/é":                        "xn--mnchen-3ya.de/%C3%A9",
		"mailto:www.a@example.com":                    "www.a@example.com",
		"\t www.example.com/a/ \r\n":                  "www.example.com/a/",
		"https://bad host/":                           "https://bad host/",
		"":                                            "",
	} {
		if got := weburl.Key(url); got != want {
			t.Errorf("Key(%q) = %q, want %q", url, got, want)
		}
	}
}

var removalCases = map[string]string{
	"HTTP://Example.com/a b?x=%7e+é&ref=1#ref=2": "HTTP://Example.com/a b?x=%7e+é#ref=2",
	"/a?ref=1&x&utm_source=2&y=&utm_":            "/a?x&y=",
	"/a?ref=1&ref#top":                           "/a#top",
	"/a?&ref=1&&":                                "/a",
	"/a?x=1&&ref=1&":                             "/a?x=1&&",
	"/a?%72ef=1&utm%5Fid=2&a+b=3&a%2Bb=4":        "/a?a%2Bb=4",
	"/a?href=1&refs=2&REF=3&utm=4&x=ref":         "/a?href=1&refs=2&REF=3&utm=4&x=ref",
	"/a?next=/b?ref=1":                           "/a?next=/b?ref=1",
	"/a#b?ref=1":                                 "/a#b?ref=1",
	"/a?":                                        "/a?",
	"/a?&#":                                      "/a?&#",
	"ref=1":                                      "ref=1",
	"?ref=1":                                     "",
	"":                                           "",
}

func TestRemoveParams(t *testing.T) {
	for text, want := range removalCases {
		if got := weburl.RemoveParams(text, "ref", "utm_*", "a b"); got != want {
			t.Errorf("RemoveParams(%q) = %q, want %q", text, got, want)
		}
	}
}

// FuzzRemoveParams checks that only the named parameters go.
func FuzzRemoveParams(f *testing.F) {
	for text := range removalCases {
		f.Add(text, "ref")
	}
	f.Fuzz(func(t *testing.T, text, name string) {
		if got := weburl.RemoveParams(text); got != text {
			t.Errorf("removing nothing from %q gives %q", text, got)
		}
		if strings.HasSuffix(name, "*") || !utf8.ValidString(text) {
			t.Skip()
		}
		before, after := weburl.Split(text), weburl.Split(weburl.RemoveParams(text, name))
		want := weburl.ParseSearchParams("?" + before.Query)
		want.Delete(name)
		got := weburl.ParseSearchParams("?" + after.Query)
		if before.Query = after.Query; before != after || !slices.Equal(got, want) {
			t.Errorf("removing %q from %q gives %+q", name, text, after)
		}
	})
}
