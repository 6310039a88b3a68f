package weburl

import (
	"strings"

	"github.com/urlpattern-go/urlpattern/internal/bytescan"
	"github.com/urlpattern-go/urlpattern/internal/urlparse"
)

// Parts are the parts of a URI reference as RFC 3986 names them, exactly as
// written and without their delimiters. A part that is absent is empty.
//
//	https://user:secret@example.com:8080/a/b?q=1#top
//	        └ Userinfo┘ └─ Host ──┘ Port
//	Scheme  └──────── Authority ───────┘Path Query Fragment
type Parts struct {
	Scheme    string
	Host      string // an IPv6 address keeps its brackets
	Port      string
	Path      string
	Query     string
	Fragment  string
	Userinfo  string
	Authority string
}

var (
	authorityEnd = bytescan.Of("/?#")
	hostEnd      = authorityEnd.Union(bytescan.Of("@:"))
	pathEnd      = bytescan.Of("?#")
)

// Split cuts any text at RFC 3986's delimiters. It validates, decodes and
// normalises nothing, so it suits relative references and text that must stay
// as written. To learn where a browser would go, use [Parse].
func Split(text string) (p Parts) {
	p.Scheme, text, _ = urlparse.CutScheme(text)
	if rest, ok := strings.CutPrefix(text, "//"); ok {
		end := hostEnd.Index(rest)
		p.Host = rest[:end]
		if end < len(rest) && !authorityEnd.Has(rest[end]) {
			end = authorityEnd.Seek(rest, end)
			at := strings.LastIndexByte(rest[:end], '@')
			p.Userinfo = rest[:max(at, 0)]
			p.Host, p.Port, _ = urlparse.CutPort(rest[at+1 : end])
		}
		p.Authority, text = rest[:end], rest[end:]
	}
	end := pathEnd.Index(text)
	p.Path = text[:end]
	if end < len(text) {
		p.Query, p.Fragment, _ = strings.Cut(text[end:], "#")
		p.Query = strings.TrimPrefix(p.Query, "?")
	}
	return p
}
