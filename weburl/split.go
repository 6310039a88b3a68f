package weburl

import (
	"strings"

	"github.com/urlpattern-go/urlpattern/internal/bytescan"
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
	schemeBytes  = bytescan.Alphanumeric.Union(bytescan.Of("+-."))
	authorityEnd = bytescan.Of("/?#")
)

// Split cuts any text at RFC 3986's delimiters. It validates, decodes and
// normalises nothing, so it suits relative references and text that must stay
// as written. To learn where a browser would go, use [Parse].
func Split(text string) Parts {
	var p Parts
	text, p.Fragment, _ = strings.Cut(text, "#")
	text, p.Query, _ = strings.Cut(text, "?")
	if n := schemeLen(text); n > 0 && strings.HasPrefix(text[n:], ":") {
		p.Scheme, text = text[:n], text[n+1:]
	}
	if rest, ok := strings.CutPrefix(text, "//"); ok {
		end := authorityEnd.Index(rest)
		p.Authority, text = rest[:end], rest[end:]
		p.Host = p.Authority
		if at := strings.LastIndexByte(p.Host, '@'); at >= 0 {
			p.Userinfo, p.Host = p.Host[:at], p.Host[at+1:]
		}
		p.Host, p.Port, _ = cutPort(p.Host)
	}
	p.Path = text
	return p
}

// schemeLen returns the length of the longest prefix of text that is spelled
// like a scheme.
func schemeLen(text string) int {
	if text == "" || !bytescan.Letters.Has(text[0]) {
		return 0
	}
	return schemeBytes.Span(text)
}

// cutPort cuts at the first colon that is not inside an IPv6 address.
func cutPort(hostPort string) (host, port string, found bool) {
	start := 0
	if strings.HasPrefix(hostPort, "[") {
		if start = strings.IndexByte(hostPort, ']'); start < 0 {
			return hostPort, "", false
		}
	}
	rest, port, found := strings.Cut(hostPort[start:], ":")
	return hostPort[:start+len(rest)], port, found
}
