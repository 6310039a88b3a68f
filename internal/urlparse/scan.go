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

var (
	// A host with no digit cannot be an IPv4 address, which saves a test.
	wordyHostChars = DomainChars.Minus(bytescan.Digits)

	pathClasses = bytescan.NewClassifier(
		PathSafe.Minus(bytescan.Of(`\`)),
		bytescan.Of("/"),
		bytescan.Of(".%"), // what a dot segment starts with
	)
)

// Scan runs both stages.
func (u *URL) Scan(s string) (unproved Component) {
	if u.ScanAuthority(s) == Protocol {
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
	if len(s) <= len("https://") || len(s) > maxScanned || s[:4] != "http" {
		return Protocol
	}
	schemeEnd := len("http")
	if s[4] == 's' {
		schemeEnd++
	}
	if s[schemeEnd:schemeEnd+3] != "://" {
		return Protocol
	}
	hostStart := schemeEnd + len("://")
	hostEnd := wordyHostChars.Skip(s, hostStart)
	pathStart := hostEnd
	if hostEnd == hostStart || hostEnd == len(s) || s[hostEnd] != '/' {
		if hostEnd, pathStart = scanHostAndPort(s, schemeEnd, hostEnd); hostEnd == hostStart {
			return Protocol
		}
	}
	u.href = s
	u.schemeEnd, u.userEnd, u.hostStart = int32(schemeEnd), int32(hostStart), int32(hostStart)
	u.hostEnd, u.pathStart = int32(hostEnd), int32(pathStart)
	return Pathname
}

// scanHostAndPort goes on from a position in the host. Unless the authority is
// canonical, it returns an empty host.
func scanHostAndPort(s string, schemeEnd, from int) (hostEnd, pathStart int) {
	hostStart := schemeEnd + len("://")
	hostEnd = DomainChars.Skip(s, from)
	pathStart = hostEnd
	if hostEnd < len(s) && s[hostEnd] == ':' {
		pathStart = bytescan.Digits.Skip(s, hostEnd+1)
		written := s[hostEnd+1 : pathStart]
		if port, _ := parsePort(written, s[:schemeEnd]); port == "" || port != written {
			return hostStart, 0
		}
	}
	if pathStart < len(s) && !specialScheme.authorityEnds.Has(s[pathStart]) ||
		hostEnd > from && endsInNumber(s[hostStart:hostEnd]) {
		return hostStart, 0
	}
	return hostEnd, pathStart
}

// ScanTarget is the first stage for a request target, which has no authority
// to prove. It returns Pathname or Protocol.
func (u *URL) ScanTarget(s string) (unproved Component) {
	if s == "" || s[0] != '/' || len(s) > maxScanned {
		return Protocol
	}
	*u = URL{href: s}
	return Pathname
}

// ScanPath is the second stage, for the path and all that follows it.
func (u *URL) ScanPath() (unproved Component) {
	s, i := u.href, int(u.pathStart)
	if i == len(s) || s[i] != '/' {
		return Pathname
	}
	for {
		safe, slashes, dots := pathClasses.Classify(s, i)
		for suspects := slashes << 1 & dots & (safe ^ (safe + 1)); suspects != 0; suspects &= suspects - 1 {
			if startsWithDotSegment(s[i+bits.TrailingZeros64(suspects):]) {
				return Pathname
			}
		}
		if ^safe != 0 {
			i += bits.TrailingZeros64(^safe)
			break
		}
		i += bytescan.Window - 1 // windows overlap, so that a slash and its dot meet in one
	}

	u.queryStart, u.fragmentStart = int32(i), int32(i)
	if i == len(s) {
		return Components
	}
	switch s[i] {
	case '#':
	case '?':
		i = SpecialQuerySafe.Skip(s, i)
		u.fragmentStart = int32(i)
		if i == len(s) {
			return Components
		} else if s[i] != '#' {
			return Search
		}
	default:
		return Pathname
	}
	if FragmentSafe.Skip(s, i) < len(s) {
		return Hash
	}
	return Components
}

func startsWithDotSegment(s string) bool {
	s = s[:min(len(s), len("%2e%2e/"))]
	return dotsIn(s[:specialScheme.authorityEnds.Index(s)]) > 0
}
