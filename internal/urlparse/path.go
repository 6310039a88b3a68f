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
	querySafe     *bytescan.Set
}

var (
	otherScheme   = schemeKind{false, false, bytescan.Of("/"), bytescan.Of("/?#"), &QuerySafe}
	specialScheme = schemeKind{true, false, bytescan.Of(`/\`), bytescan.Of(`/\?#`), &SpecialQuerySafe}
	fileScheme    = schemeKind{true, true, specialScheme.slashes, specialScheme.authorityEnds, &SpecialQuerySafe}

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
		if end := canonicalSegments(segments, from); end > from && (!k.file || len(dst) > start) {
			dst, from = append(append(dst, '/'), segments[from:end]...), end+1
			continue
		}
		end := k.slashes.Seek(segments, from)
		segment := segments[from:end]
		from = end + 1

		dots, afterDots := cutDots(segment)
		if afterDots != "" {
			dots = 0
		} else if dots == 2 {
			dst = k.shortenPath(dst, start)
		}
		switch {
		case dots > 0 && end == len(segments):
			dst = append(dst, '/')
		case dots > 0:
		case k.file && len(dst) == start && isDriveLetter(segment):
			dst = append(dst, '/', segment[0], ':')
		default:
			dst = appendEncodedBytes(append(dst, '/'), segment, &PathSafe)
		}
	}
	return dst
}

// shortenPath drops the last segment of the path dst[start:].
func (k *schemeKind) shortenPath(dst []byte, start int) []byte {
	last := bytes.LastIndexByte(dst[start:], '/')
	if last < 0 || last == 0 && k.file && isDriveLetter(bytescan.View(dst[start+1:])) {
		return dst
	}
	return dst[:start+last]
}

// cutDots removes up to two leading dots, however they are spelled.
func cutDots(s string) (dots int, rest string) {
	for ; s != "" && dots < 2; dots++ {
		switch {
		case s[0] == '.':
			s = s[1:]
		case len(s) >= 3 && s[:2] == "%2" && s[2]|0x20 == 'e':
			s = s[3:]
		default:
			return dots, s
		}
	}
	return dots, s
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
		return append(AppendEncoded(dst, path, &OpaqueSafe), "%20"...), input[end:]
	}
	return AppendEncoded(dst, input[:end], &OpaqueSafe), input[end:]
}

// OpaquePath returns what the opaque path state makes of input.
func OpaquePath(input string) string {
	path, _ := appendOpaquePath(nil, withoutTabsAndNewlines(input))
	return bytescan.View(path)
}
