package urlparse

import (
	"bytes"
	"strings"

	"github.com/urlpattern-go/urlpattern/internal/bytescan"
)

// A schemeKind is what the parser needs to know about a scheme.
type schemeKind struct {
	special, file bool
	slashes       bytescan.Set // what separates the segments of a path
	authorityEnds bytescan.Set
	query         *Encoding
}

var (
	otherScheme   = schemeKind{false, false, bytescan.Of("/"), bytescan.Of("/?#"), QueryEncoding}
	specialScheme = schemeKind{true, false, bytescan.Of(`/\`), bytescan.Of(`/\?#`), SpecialQueryEncoding}
	fileScheme    = schemeKind{true, true, specialScheme.slashes, specialScheme.authorityEnds, SpecialQueryEncoding}

	pathEnds = bytescan.Of("?#")
)

// kindOf classifies a scheme. A request target, which has none, reads as https.
func kindOf(scheme string) *schemeKind {
	switch {
	case scheme == "file":
		return &fileScheme
	case scheme == "" || IsSpecial(scheme):
		return &specialScheme
	}
	return &otherScheme
}

// cutSlash removes one leading slash, if there is one.
func (k *schemeKind) cutSlash(s string) (rest string, ok bool) {
	if s != "" && k.slashes.Has(s[0]) {
		return s[1:], true
	}
	return s, false
}

// endsSegment reports whether a segment, or an authority, ends at s[i].
func (k *schemeKind) endsSegment(s string, i int) bool {
	return i == len(s) || k.authorityEnds.Has(s[i])
}

func endsPath(s string, i int) bool { return i == len(s) || s[i] == '?' || s[i] == '#' }

// appendSegments is the path state: it adds segments to the path dst[start:]. It
// returns the rest of the input, from the query or the fragment on.
func (k *schemeKind) appendSegments(dst []byte, start int, input string) (_ []byte, rest string) {
	for from := 0; ; {
		dots, end := k.dotSegment(input, from)
		if dots == 2 {
			dst = k.shortenPath(dst, start)
		}
		if dots == 0 {
			dst, end = k.appendOrdinary(append(dst, '/'), input, from, k.file && len(dst) == start)
		}
		if from = end + 1; endsPath(input, end) {
			if dots > 0 {
				dst = append(dst, '/')
			}
			return dst, input[end:]
		}
	}
}

// appendOrdinary appends a segment that is no dot segment, or several at once.
func (k *schemeKind) appendOrdinary(dst []byte, input string, from int, mayBeDrive bool) (_ []byte, end int) {
	if end = canonicalSegments(input, from); end > from && !mayBeDrive {
		return append(dst, input[from:end]...), end
	}
	if end = k.authorityEnds.Seek(input, from); mayBeDrive && isDriveLetter(input[from:end]) {
		return append(dst, input[from], ':'), end
	}
	return PathEncoding.appendBytes(dst, input[from:end]), end
}

// dotSegment returns 1 if the segment at from means ".", 2 if it means "..", and
// otherwise 0. A dot segment ends at end.
func (k *schemeKind) dotSegment(s string, from int) (dots, end int) {
	for end = from; dots < 2 && end < len(s); dots++ {
		if s[end] == '.' {
			end++
			continue
		}
		if s[end] != '%' || end+2 >= len(s) || s[end+1] != '2' || s[end+2]|0x20 != 'e' {
			break
		}
		end += len("%2e")
	}
	if dots == 0 || !k.endsSegment(s, end) {
		return 0, end
	}
	return dots, end
}

// shortenPath drops the last segment of the path dst[start:].
func (k *schemeKind) shortenPath(dst []byte, start int) []byte {
	last := bytes.LastIndexByte(dst[start:], '/')
	if last < 0 || last == 0 && k.file && isDriveLetter(bytescan.View(dst[start+1:])) {
		return dst
	}
	return dst[:start+last]
}

func isDriveLetter(s string) bool {
	return len(s) == 2 && bytescan.Letters.Has(s[0]) && (s[1] == ':' || s[1] == '|')
}

func startsWithDriveLetter(s string) bool {
	return isDriveLetter(s[:fileScheme.authorityEnds.Index(s)])
}

// appendOpaquePath is the opaque path state. It returns the rest of the input,
// from the query or the fragment on.
func appendOpaquePath(dst []byte, input string) (_ []byte, rest string) {
	end := pathEnds.Index(input)
	// A last space is encoded, or dropping the query would expose it to trimming.
	if path, spaced := strings.CutSuffix(input[:end], " "); spaced && end < len(input) {
		return append(OpaqueEncoding.Append(dst, path), "%20"...), input[end:]
	}
	return OpaqueEncoding.Append(dst, input[:end]), input[end:]
}

// OpaquePath returns what the opaque path state makes of input.
func OpaquePath(input string) string {
	path, _ := appendOpaquePath(nil, withoutTabsAndNewlines(input))
	return bytescan.View(path)
}
