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

var classes = bytescan.NewClassifier(
	pathChars,
	bytescan.Of("/"),
	bytescan.Of(".%"), // what a dot segment starts with
)

// A host with no digit cannot be an IPv4 address, which saves a test.
var wordyHostChars = DomainChars.Minus(bytescan.Digits)

var pathChars = PathSafe.Minus(bytescan.Of(`\`))

// suspects marks the bytes at which a path ends, or may not be canonical.
func suspects(inPath, slashes, dots uint64) uint64 { return ^inPath | slashes<<1&dots }

// Scan runs both stages.
func (u *URL) Scan(s string) (unproved Component) {
	if u.ScanAuthority(s) == Protocol {
		return Protocol
	}
	return u.ScanPath()
}

// scanWholeTarget runs both stages on a request target.
func (u *URL) scanWholeTarget(s string) (unproved Component) {
	if u.ScanTarget(s) == Protocol {
		return Protocol
	}
	return u.ScanPath()
}

// ScanStart runs the first stage for either reading.
func (u *URL) ScanStart(s string, reading Reading) (unproved Component) {
	if reading == Target {
		return u.ScanTarget(s)
	}
	return u.ScanAuthority(s)
}

// ScanAuthority is the first stage. It returns Pathname or Protocol.
func (u *URL) ScanAuthority(s string) (unproved Component) {
	if len(s) <= len("https://") || len(s) > maxScanned {
		return Protocol
	}
	secure := 0
	if s[len("http")] == 's' {
		secure = 1 // in this form it takes no branch
	}
	schemeEnd := len("http") + secure
	hostStart := schemeEnd + len("://")
	if s[:len("http")] != "http" || s[schemeEnd:hostStart] != "://" {
		return Protocol
	}
	u.href, u.web = s, HTTP+Web(secure)
	u.schemeEnd, u.userEnd, u.hostStart = int32(schemeEnd), int32(hostStart), int32(hostStart)
	hostEnd := wordyHostChars.Skip(s, hostStart)
	if hostEnd == hostStart || hostEnd == len(s) || s[hostEnd] != '/' {
		return u.scanHostAndPort()
	}
	u.hostEnd, u.pathStart = int32(hostEnd), int32(hostEnd)
	return Pathname
}

// scanHostAndPort is for a host that has a digit, or no slash after it.
func (u *URL) scanHostAndPort() (unproved Component) {
	s := u.href
	hostEnd := DomainChars.Skip(s, int(u.hostStart))
	host, pathStart := s[u.hostStart:hostEnd], hostEnd
	if hostEnd < len(s) && s[hostEnd] == ':' {
		pathStart, u.web = bytescan.Digits.Skip(s, hostEnd+1), Unusual
		written := s[hostEnd+1 : pathStart]
		if port, _ := parsePort(written, s[:u.schemeEnd]); port == "" || port != written {
			return Protocol
		}
	}
	if host == "" || endsInNumber(host) || pathStart < len(s) && !specialScheme.authorityEnds.Has(s[pathStart]) {
		return Protocol
	}
	u.hostEnd, u.pathStart = int32(hostEnd), int32(pathStart)
	return Pathname
}

// ScanTarget is the first stage for a request target, which has no authority
// to prove. It returns Pathname or Protocol.
func (u *URL) ScanTarget(s string) (unproved Component) {
	if s == "" || s[0] != '/' || len(s) > maxScanned {
		return Protocol
	}
	*u = URL{href: s, web: NoOrigin}
	return Pathname
}

// ScanPath is the second stage, for the path and all that follows it.
func (u *URL) ScanPath() (unproved Component) {
	s, start := u.href, int(u.pathStart)
	if start == len(s) || s[start] != '/' {
		return Pathname
	}
	inPath, slashes, dots := classes.Classify(s, start)
	u.segmentEnds = slashes
	end := start + bits.TrailingZeros64(suspects(inPath, slashes, dots))
	for ; end < len(s) && s[end] != '?' && s[end] != '#'; end = u.scanWindow(end) {
		if !pathChars.Has(s[end]) || s[end-1] == '/' && startsWithDotSegment(s[end:]) {
			return Pathname
		}
	}
	u.queryStart, u.fragmentStart = int32(end), int32(end)
	u.endSegments()
	if end == len(s) {
		return Components
	}
	if s[end] == '?' {
		end = SpecialQuerySafe.Skip(s, end)
		if u.fragmentStart = int32(end); end == len(s) {
			return Components
		} else if s[end] != '#' {
			return Search
		}
	}
	if FragmentSafe.Skip(s, end) < len(s) {
		return Hash
	}
	return Components
}

// scanWindow notes the slashes in the window at from, and returns the first
// suspect byte after from or else the end of the window.
func (u *URL) scanWindow(from int) int {
	inPath, slashes, dots := classes.Classify(u.href, from)
	u.segmentEnds |= slashes << uint(from-int(u.pathStart))
	return from + bits.TrailingZeros64(suspects(inPath, slashes, dots)&^1)
}

// canonicalSegments returns the end of some whole segments of a path, starting at
// from, that need no change. With none, it returns at most from.
func canonicalSegments(path string, from int) int {
	inPath, slashes, dots := classes.Classify(path, from)
	suspect := bits.TrailingZeros64(suspects(inPath, slashes, dots) | dots&1)
	if from+suspect == len(path) {
		return len(path)
	}
	return from + bits.Len64(slashes&(1<<suspect-1)) - 1
}

func (u *URL) endSegments() {
	end := uint64(1) << uint(u.queryStart-u.pathStart)
	u.segmentEnds = u.segmentEnds&(end-1) | end
}

func startsWithDotSegment(s string) bool {
	s = s[:min(len(s), len("%2e%2e/"))]
	return dotsIn(s[:specialScheme.authorityEnds.Index(s)]) > 0
}

// summarize works out what the scan would have noted about u.
func (u *URL) summarize() {
	u.segmentEnds, u.web = 0, Unusual
	u.scanWindow(int(u.pathStart))
	u.endSegments()
	switch origin := u.href[:u.hostStart]; {
	case u.hostEnd != u.pathStart:
	case origin == "https://":
		u.web = HTTPS
	case origin == "http://":
		u.web = HTTP
	case origin == "":
		u.web = NoOrigin
	}
}
