package weburl_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/urlpattern-go/urlpattern/weburl"
)

var splitCases = map[string]weburl.Parts{
	"": {},
	"https://shop.example.com:8080/a/b?q=red%20shoes&page=2#top": {
		Scheme: "https", Authority: "shop.example.com:8080", Host: "shop.example.com", Port: "8080",
		Path: "/a/b", Query: "q=red%20shoes&page=2", Fragment: "top",
	},
	"HTTP://Example.ORG:80": {Scheme: "HTTP", Authority: "Example.ORG:80", Host: "Example.ORG", Port: "80"},
	"ftp://a@b:c@host/../x": {Scheme: "ftp", Authority: "a@b:c@host", Userinfo: "a@b:c", Host: "host", Path: "/../x"},
	"//[::1]:8080?a?b#c#d":  {Authority: "[::1]:8080", Host: "[::1]", Port: "8080", Query: "a?b", Fragment: "c#d"},
	"//[::1":                {Authority: "[::1", Host: "[::1"},
	"//host:port":           {Authority: "host:port", Host: "host", Port: "port"},
	"//host#a@b/c?d":        {Authority: "host", Host: "host", Fragment: "a@b/c?d"},
	"file:///etc/hosts":     {Scheme: "file", Path: "/etc/hosts"},
	"mailto:a@b.org?cc=c":   {Scheme: "mailto", Path: "a@b.org", Query: "cc=c"},
	"example.com/a":         {Path: "example.com/a"},
	"example.com:8080/a":    {Scheme: "example.com", Path: "8080/a"},
	"10.0.0.1:8080/a":       {Path: "10.0.0.1:8080/a"},
	"/a:b?c=//d":            {Path: "/a:b", Query: "c=//d"},
	"not a URL: é\n#\n":     {Path: "not a URL: é\n", Fragment: "\n"},
}

func TestSplit(t *testing.T) {
	for text, want := range splitCases {
		if got := weburl.Split(text); got != want {
			t.Errorf("Split(%q) = %+q, want %+q", text, got, want)
		}
	}
}

// FuzzSplit holds Split to the same grammar written as a regexp.
func FuzzSplit(f *testing.F) {
	for text := range splitCases {
		f.Add(text)
	}
	f.Add("//a[:]:b[:") // brackets hide a colon wherever they stand
	grammar := regexp.MustCompile(`(?s)^(?:([a-zA-Z][a-zA-Z0-9+.-]*):)?` +
		`(?://((?:([^/?#]*)@)?((?:\[[^\]/?#]*|[^:/?#])*)(?::([^/?#]*))?))?` +
		`([^?#]*)(?:\?([^#]*))?(?:#(.*))?$`)
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text, "")
		m := grammar.FindStringSubmatch(text)
		want := weburl.Parts{
			Scheme: m[1], Authority: m[2], Userinfo: m[3], Host: m[4], Port: m[5],
			Path: m[6], Query: m[7], Fragment: m[8],
		}
		if got := weburl.Split(text); got != want {
			t.Errorf("Split(%q) = %+q, want %+q", text, got, want)
		}
	})
}
