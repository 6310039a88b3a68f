package weburl

import (
	"github.com/urlpattern-go/urlpattern/internal/bytescan"
	"github.com/urlpattern-go/urlpattern/internal/urlparse"
)

// PercentEncode encodes text so that it can stand in any component of a URL,
// as JavaScript's encodeURIComponent does. A space becomes "%20".
func PercentEncode(text string) string { return urlparse.ComponentEncoding.Encode(text) }

// PercentDecode decodes each "%XX". It never fails: a "%" without two
// hexadecimal digits stays, and escapes that are not UTF-8 become U+FFFD.
func PercentDecode(text string) string { return urlparse.Percent.Decode(text) }

// FormEncode encodes a name or a value as an HTML form does. A space becomes "+".
func FormEncode(text string) string {
	if urlparse.FormEncoding.Safe.Covers(text) {
		return text
	}
	return bytescan.View(appendFormEncoded(nil, text))
}

// FormDecode is like [PercentDecode], but also reads "+" as a space.
func FormDecode(text string) string { return urlparse.Form.Decode(text) }

var formButSpace = urlparse.NewEncoding(urlparse.FormEncoding.Safe.Union(bytescan.Of(" ")))

func appendFormEncoded(dst []byte, text string) []byte {
	start := len(dst)
	dst = formButSpace.Append(dst, text)
	for i, c := range dst[start:] {
		if c == ' ' {
			dst[start+i] = '+'
		}
	}
	return dst
}
