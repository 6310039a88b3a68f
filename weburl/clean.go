package weburl

import (
	"slices"
	"strings"

	"github.com/urlpattern-go/urlpattern/internal/bytescan"
	"github.com/urlpattern-go/urlpattern/internal/urlparse"
)

// Key returns a key for finding duplicates: the canonical URL without its
// scheme, credentials, a leading "www.", the path's final "/" and the fragment.
// An invalid URL gives its trimmed text, so that bad rows do not merge.
func Key(url string) string { return bytescan.View(AppendKey(make([]byte, 0, len(url)), url)) }

// AppendKey appends what [Key] returns.
func AppendKey(dst []byte, url string) []byte {
	var u urlparse.URL
	buffer, err := u.ParseBorrowing(url)
	defer buffer.Release()
	if err != nil {
		return append(dst, strings.TrimSpace(url)...)
	}
	dst = append(dst, strings.TrimPrefix(u.Host(), "www.")...)
	dst = append(dst, strings.TrimSuffix(u.Pathname(), "/")...)
	return append(dst, u.Search()...)
}

// RemoveParams cuts the named parameters out of the query of any text, and the
// "?" too if none is left. Every other byte stays as written. Names are compared
// with the query's once those are decoded, and one that ends in "*", such as
// "utm_*", is a prefix.
func RemoveParams(text string, names ...string) string {
	return bytescan.View(AppendWithoutParams(make([]byte, 0, len(text)), text, names...))
}

// AppendWithoutParams appends what [RemoveParams] returns.
func AppendWithoutParams(dst []byte, text string, names ...string) []byte {
	mark := pathEnd.Index(text)
	if mark == len(text) || text[mark] == '#' {
		return append(dst, text...)
	}
	query, _, _ := strings.Cut(text[mark+1:], "#")
	dst = append(dst, text[:mark+1]...)
	start, kept, removed := len(dst), 0, 0
	for piece := range strings.SplitSeq(query, "&") {
		name, _, _ := strings.Cut(piece, "=")
		// The name is decoded in dst's spare room, where the piece then goes.
		decoded := urlparse.Form.Append(dst[len(dst):], name)
		if piece != "" && isListed(bytescan.View(decoded), names) {
			removed++
			continue
		}
		if piece != "" {
			kept++
		}
		dst = append(append(dst, piece...), '&')
	}
	if kept == 0 && removed > 0 {
		dst = dst[:start]
	}
	dst = dst[:len(dst)-1] // the last "&", or else the "?"
	return append(dst, text[mark+1+len(query):]...)
}

func isListed(name string, names []string) bool {
	return slices.ContainsFunc(names, func(listed string) bool {
		prefix, isPrefix := strings.CutSuffix(listed, "*")
		return name == listed || isPrefix && strings.HasPrefix(name, prefix)
	})
}
