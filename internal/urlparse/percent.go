package urlparse

import (
	"encoding/binary"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"github.com/urlpattern-go/urlpattern/internal/bytescan"
)

// The standard's percent-encode sets, each given by its complement: the bytes
// that stay as they are.
var (
	OpaqueSafe       = bytescan.Printable
	FragmentSafe     = OpaqueSafe.Minus(bytescan.Of(" \"<>`"))
	QuerySafe        = OpaqueSafe.Minus(bytescan.Of(` "#<>`))
	SpecialQuerySafe = QuerySafe.Minus(bytescan.Of("'"))
	PathSafe         = QuerySafe.Minus(bytescan.Of("?^`{}"))
	UserinfoSafe     = PathSafe.Minus(bytescan.Of(`/:;=@[\]|`))
	ComponentSafe    = UserinfoSafe.Minus(bytescan.Of("$%&+,"))
	FormSafe         = ComponentSafe.Minus(bytescan.Of("!'()~"))
)

// AppendEncoded appends s with every byte outside safe percent-encoded. Bytes
// that are not UTF-8 are encoded like any other, so none is lost.
func AppendEncoded(dst []byte, s string, safe *bytescan.Set) []byte {
	if s == "" {
		return dst
	}
	end := safe.Span(s)
	if dst = append(dst, s[:end]...); end == len(s) {
		return dst
	}
	return appendEncodedBytes(dst, s[end:], safe)
}

// appendEncodedBytes goes byte by byte, with no branch on what each one is. That
// is faster than copying runs where they are short.
func appendEncodedBytes(dst []byte, s string, safe *bytescan.Set) []byte {
	end := len(dst)
	dst = slices.Grow(dst, 3*len(s)+1)
	dst = dst[:cap(dst)]
	for i := range len(s) {
		c := s[i]
		spelled, size := escapes[c], 3
		if safe.Has(c) {
			spelled, size = uint32(c), 1
		}
		binary.LittleEndian.PutUint32(dst[end:end+4], spelled)
		end += size
	}
	return dst[:end]
}

// escapes has the three bytes of each "%XX", lowest first.
var escapes = func() (table [256]uint32) {
	const hex = "0123456789ABCDEF"
	for c := range table {
		table[c] = '%' | uint32(hex[c>>4])<<8 | uint32(hex[c&15])<<16
	}
	return table
}()

// Encode returns s with every byte outside safe percent-encoded.
func Encode(s string, safe *bytescan.Set) string {
	if safe.Covers(s) {
		return s
	}
	return bytescan.View(AppendEncoded(make([]byte, 0, 3*len(s)), s, safe))
}

// A Decoding is a way to read percent-encoded text.
type Decoding struct{ markers bytescan.Set }

// Percent decodes only %XX. Form also reads + as a space.
var (
	Percent = &Decoding{bytescan.Of("%")}
	Form    = &Decoding{bytescan.Of("%+")}
)

// Decode returns s decoded. A bad escape stays, and escapes that do not spell
// UTF-8 become U+FFFD.
func (d *Decoding) Decode(s string) string {
	if d.markers.Index(s) == len(s) {
		return s
	}
	return bytescan.View(d.Append(make([]byte, 0, len(s)), s))
}

// Append appends what Decode returns.
func (d *Decoding) Append(dst []byte, s string) []byte {
	start := len(dst)
	dst = d.appendBytes(dst, s)
	if utf8.Valid(dst[start:]) {
		return dst
	}
	// Unlike strings.ToValidUTF8, this counts replacements as browsers do.
	repaired, _ := unicode.UTF8.NewDecoder().Bytes(dst[start:])
	return append(dst[:start], repaired...)
}

func (d *Decoding) appendBytes(dst []byte, s string) []byte {
	dst = slices.Grow(dst, len(s))
	for i := 0; i < len(s); {
		switch c := s[i]; {
		case c == '%' && i+2 < len(s) && hexValue[s[i+1]]|hexValue[s[i+2]] < notHex:
			dst = append(dst, hexValue[s[i+1]]<<4|hexValue[s[i+2]])
			i += len("%XX")
		case c == '+' && d == Form:
			dst = append(dst, ' ')
			i++
		default:
			end := d.markers.Seek(s, i+1)
			dst = append(dst, s[i:end]...)
			i = end
		}
	}
	return dst
}

const notHex = 16

var hexValue = func() (values [256]byte) {
	for c := range values {
		values[c] = notHex
	}
	for value := range byte(16) {
		values["0123456789abcdef"[value]] = value
		values["0123456789ABCDEF"[value]] = value
	}
	return values
}()
