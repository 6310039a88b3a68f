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

// appendPath is the path start state: it appends the canonical form of a path.
func (k *schemeKind) appendPath(dst []byte, path string) []byte {
	if path == "" && !k.special {
		return dst
	}
	segments, _ := k.cutSlash(path)
	return k.appendSegments(dst, len(dst), segments)
}

// appendSegments is the path state: it adds segments to the path dst[start:].
func (k *schemeKind) appendSegments(dst []byte, start int, segments string) []byte {
	for from := 0; from <= len(segments); {
		if dots, end := k.dotSegment(segments, from); dots > 0 {
			if dots == 2 {
				dst = k.shortenPath(dst, start)
			}
			if from = end + 1; end == len(segments) {
				dst = append(dst, '/')
			}
			continue
		}
		mayBeDrive := k.file && len(dst) == start
		dst = append(dst, '/')
		end := canonicalSegments(segments, from)
		if end > from && !mayBeDrive {
			dst = append(dst, segments[from:end]...)
		} else if end = k.slashes.Seek(segments, from); mayBeDrive && isDriveLetter(segments[from:end]) {
			dst = append(dst, segments[from], ':')
		} else {
			dst = PathEncoding.appendBytes(dst, segments[from:end])
		}
		from = end + 1
	}
	return dst
}

// dotSegment returns 1 if the segment at from means ".", 2 if it means "..", and
// otherwise 0. A dot segment ends at end.
func (k *schemeKind) dotSegment(path string, from int) (dots, end int) {
	if dots, end = countDots(path, from); end < len(path) && !k.slashes.Has(path[end]) {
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

// countDots reads up to two dots at from, however they are spelled.
func countDots(s string, from int) (dots, end int) {
	for end = from; end < len(s) && dots < 2; dots++ {
		switch {
		case s[end] == '.':
			end++
		case s[end] == '%' && end+2 < len(s) && s[end+1] == '2' && s[end+2]|0x20 == 'e':
			end += len("%2e")
		default:
			return dots, end
		}
	}
	return dots, end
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
