package urlparse

import (
	"math/bits"

	"github.com/urlpattern-go/urlpattern/internal/bytescan"
)

// The scan proves that an http or https URL, or a request target, is canonical
// as written, and finds its offsets on the way. Each stage returns the first
// component that it could not prove. Those before it are final, and once the
// authority is proved the URL is valid, so a caller that needs no later
// component may stop:
//
//	https://example.com/a?q=é    ScanAuthority: Pathname, then ScanPath: Search
//	https://example.com          ScanAuthority: Pathname, then ScanPath: Pathname
//	https://Example.com/         ScanAuthority: Protocol

// maxScanned is the longest input that cannot outgrow MaxLength when encoded.
const maxScanned = MaxLength/3 - 1

// plainChars need no encoding in a path, a query or a fragment, and end none.
var plainChars = PathEncoding.Safe.Minus(bytescan.Of(`\'`))

// Three sets are enough to tell six kinds of byte apart: see window.
var classes = bytescan.NewClassifier(plainChars, bytescan.Of("/?"), bytescan.Of(".%#"))

// A window has a bit in each mask for up to 64 bytes of what follows an authority.
type window struct{ plain, slashOrQuery, dotOrHash uint64 }

func (w window) slashes() uint64 { return w.plain & w.slashOrQuery }

// pathRun and queryRun count the bytes up to the first that may end that component.
func (w window) pathRun() int  { return bits.TrailingZeros64(^w.plain) }
func (w window) queryRun() int { return bits.TrailingZeros64(^(w.plain | w.slashOrQuery)) }

// provedRun counts the bytes up to the first that needs a closer look: one that
// some component encodes, or that may start a dot segment.
func (w window) provedRun() int {
	return bits.TrailingZeros64(^(w.plain | w.slashOrQuery | w.dotOrHash) | w.slashes()<<1&w.plain&w.dotOrHash)
}

// A host with no zero cannot be hexadecimal, so it is an IPv4 address only if it
// ends with a digit or a dot.
var usualHostChars = DomainChars.Minus(bytescan.Of("0"))

// Scan runs both stages.
func (u *URL) Scan(s string, reading Reading) (unproved Component) {
	if unproved, _ = u.ScanStart(s, reading, AnyHost); unproved < Pathname {
		return unproved
	}
	return u.ScanPath()
}

// The first eight bytes of a URL, as a word.
const (
	httpsWord = 'h' | 't'<<8 | 't'<<16 | 'p'<<24 | 's'<<32 | ':'<<40 | '/'<<48 | '/'<<56
	httpWord  = 'h' | 't'<<8 | 't'<<16 | 'p'<<24 | ':'<<32 | '/'<<40 | '/'<<48
)

// ScanStart is the first stage: it proves the authority, which a request target
// lacks. A caller that wants only one host names it, since that host needs no
// proof, and is told if the URL is proved to have another.
func (u *URL) ScanStart(s string, reading Reading, wanted Domain) (unproved Component, elsewhere bool) {
	if reading == Target {
		if s == "" || s[0] != '/' || len(s) > maxScanned {
			return Protocol, false
		}
		*u = URL{href: s, web: NoOrigin}
		return Pathname, wanted != AnyHost
	}
	if len(s) <= len("https://") || len(s) > maxScanned {
		return Protocol, false
	}
	first, secure := bytescan.WordAt(s, 0), 0
	if first == httpsWord {
		first, secure = httpWord, 1 // in this form it takes no branch
	}
	if first<<8 != httpWord<<8 {
		return Protocol, false
	}
	start := len("http://") + secure
	end := start + len(wanted)
	if wanted == AnyHost || uint(end) >= uint(len(s)) || (s[end]^'/')|(s[start]^wanted[0]) != 0 || s[start:end] != string(wanted) {
		end = usualHostChars.Skip(s, start)
		if uint(end) >= uint(len(s)) || s[end] != '/' || s[end-1] <= '9' {
			u.setWeb(s, secure, end)
			unproved = u.scanHostAndPort(end)
			return unproved, unproved == Pathname && !wanted.Admits(u)
		}
		if wanted != AnyHost {
			return Pathname, true
		}
	}
	u.setWeb(s, secure, end)
	return Pathname, false
}

// setWeb notes an authority that is only a host. secure is 1 for https and 0 for http.
func (u *URL) setWeb(s string, secure, hostEnd int) {
	hostStart := int32(len("http://") + secure)
	u.href, u.web = s, HTTP+Web(secure)
	u.schemeEnd, u.userEnd, u.hostStart = hostStart-int32(len("://")), hostStart, hostStart
	u.hostEnd, u.pathStart = int32(hostEnd), int32(hostEnd)
}

// scanHostAndPort goes on where a host has a zero, ends with a digit, or has no
// slash after it.
func (u *URL) scanHostAndPort(hostEnd int) (unproved Component) {
	s := u.href
	if hostEnd < len(s) && s[hostEnd] == '0' {
		hostEnd = DomainChars.Skip(s, hostEnd)
	}
	host, pathStart := s[u.hostStart:hostEnd], hostEnd
	if hostEnd < len(s) && s[hostEnd] == ':' {
		pathStart, u.web = hostEnd+1+countDigits(s[hostEnd+1:]), Unusual
		written := s[hostEnd+1 : pathStart]
		if port, _ := parsePort(written, s[:u.schemeEnd]); port == "" || port != written {
			return Username
		}
	}
	if pathStart < len(s) && !specialScheme.authorityEnds.Has(s[pathStart]) || host == "" || endsInNumber(host) {
		return Username
	}
	u.hostEnd, u.pathStart = int32(hostEnd), int32(pathStart)
	return Pathname
}

// ScanAuthority is the first stage for an absolute URL with any host.
func (u *URL) ScanAuthority(s string) (unproved Component) {
	unproved, _ = u.ScanStart(s, Absolute, AnyHost)
	return unproved
}

// ScanPath is the second stage, for the path and all that follows it.
func (u *URL) ScanPath() (unproved Component) {
	s, start := u.href, int(u.pathStart)
	if uint(start) >= uint(len(s)) || s[start] != '/' {
		return Pathname
	}
	var w window
	w.plain, w.slashOrQuery, w.dotOrHash = classes.Classify(s, start)
	u.queryStart, u.fragmentStart = int32(start+w.pathRun()), int32(start+w.queryRun())
	if proved := start + w.provedRun(); proved < len(s) {
		u.segmentEnds = w.slashes()
		return u.scanOn(proved)
	}
	u.segmentEnds = (w.slashOrQuery | ^w.plain) & (w.plain ^ (w.plain + 1))
	return Components
}

// scanOn looks closely at the byte where a window's proof stopped, and starts
// the next window there.
func (u *URL) scanOn(at int) (unproved Component) {
	s := u.href
	for unproved = Components; at < len(s); {
		if !plainChars.Has(s[at]) || s[at-1] == '/' {
			if c := u.componentAt(at); !isCanonicalAt(s, at, c) {
				unproved = c
				break
			}
		}
		var w window
		w.plain, w.slashOrQuery, w.dotOrHash = classes.Classify(s, at)
		w.plain |= 1 &^ (w.slashOrQuery | w.dotOrHash)
		pathEnd, queryEnd := u.queryStart, u.fragmentStart
		pathEnd2, queryEnd2 := int32(at+w.pathRun()), int32(at+w.queryRun())
		if int32(at) <= pathEnd {
			pathEnd = pathEnd2
		}
		if int32(at) <= queryEnd {
			queryEnd = queryEnd2
		}
		u.queryStart, u.fragmentStart = pathEnd, queryEnd
		at += w.provedRun()
	}
	u.segmentEnds = segmentEnds(u.segmentEnds, int(u.queryStart-u.pathStart))
	return unproved
}

func (u *URL) componentAt(at int) Component {
	switch {
	case at <= int(u.queryStart):
		return Pathname
	case at <= int(u.fragmentStart):
		return Search
	}
	return Hash
}

func isCanonicalAt(s string, at int, c Component) bool {
	switch {
	case s[at] == '?' || s[at] == '#':
		return true
	case c == Search:
		return SpecialQueryEncoding.Safe.Has(s[at])
	case c == Hash:
		return FragmentEncoding.Safe.Has(s[at])
	}
	return PathEncoding.Safe.Has(s[at]) && s[at] != '\\' && (s[at-1] != '/' || !isDotSegmentAt(s, at))
}

// canonicalSegments returns the end of some whole segments of a path, starting at
// from with no dot segment, that need no change. With none, it returns at most from.
func canonicalSegments(path string, from int) int {
	var w window
	w.plain, w.slashOrQuery, w.dotOrHash = classes.Classify(path, from)
	run := min(w.provedRun(), w.pathRun())
	if from+run == len(path) {
		return len(path)
	}
	return from + bits.Len64(w.slashes()&(1<<run-1)) - 1
}

// segmentEnds cuts the slashes of a window off at the end of the path, and marks that.
func segmentEnds(slashes uint64, pathLength int) uint64 {
	end := uint64(1) << uint(pathLength)
	return slashes&(end-1) | end
}

func isDotSegmentAt(s string, at int) bool {
	dots, end := countDots(s, at)
	return dots > 0 && (end == len(s) || specialScheme.authorityEnds.Has(s[end]))
}

// segmentEndsOf is for the path s[start:].
func segmentEndsOf(s string, start int) uint64 {
	var w window
	w.plain, w.slashOrQuery, w.dotOrHash = classes.Classify(s, start)
	return segmentEnds(w.slashes(), len(s)-start)
}

// findWeb works out what the scan would have noted about the authority.
func (u *URL) findWeb() Web {
	switch origin := u.href[:u.hostStart]; {
	case u.hostEnd != u.pathStart:
	case origin == "https://":
		return HTTPS
	case origin == "http://":
		return HTTP
	case origin == "":
		return NoOrigin
	}
	return Unusual
}
