package urlparse

import "github.com/urlpattern-go/urlpattern/internal/bytescan"

// The scan proves that an http or https URL, or a request target, is canonical
// as written, and finds its offsets on the way. Each stage returns the first
// component that it could not prove, and those before it are final. Once the
// authority is proved the URL is valid, so a caller that needs no later
// component may stop:
//
//	https://example.com/a?q=é    ScanStart: Pathname, then ScanPath: Search
//	https://example.com          ScanStart: Pathname, then ScanPath: Pathname
//	https://Example.com/         ScanStart: Username
//	mailto:me@example.com        ScanStart: Protocol

// maxScanned is the longest input that cannot outgrow MaxLength when encoded.
const maxScanned = MaxLength/3 - 1

// Scan runs both stages.
func (u *URL) Scan(s string, reading Reading) (unproved Component) {
	if unproved, _ = u.ScanStart(s, reading, AnyHost); unproved < Pathname {
		return unproved
	}
	return u.ScanPath()
}

// ScanAuthority is the first stage for an absolute URL with any host.
func (u *URL) ScanAuthority(s string) (unproved Component) {
	unproved, _ = u.ScanStart(s, Absolute, AnyHost)
	return unproved
}

// The first bytes of a URL, as a word.
const (
	httpsWord = 'h' | 't'<<8 | 't'<<16 | 'p'<<24 | 's'<<32 | ':'<<40 | '/'<<48 | '/'<<56
	httpWord  = 'h' | 't'<<8 | 't'<<16 | 'p'<<24 | ':'<<32 | '/'<<40 | '/'<<48
)

// A host with no zero cannot be hexadecimal, so it is an IPv4 address only if it
// ends with a digit or a dot. Those, like the slash before an empty host, are the
// bytes up to '9'.
var usualHostChars = DomainChars.Minus(bytescan.Of("0"))

// ScanStart is the first stage: it proves the authority, which a request target
// lacks. A caller that wants only one host names it, since that host needs no
// proof. If the URL is proved to be elsewhere, u means nothing.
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
	// The two bytes together usually settle it, in one branch and with no call.
	if wanted == AnyHost || uint(end) >= uint(len(s)) || (s[end]^'/')|(s[start]^wanted[0]) != 0 || s[start:end] != string(wanted) {
		end = usualHostChars.Skip(s, start)
		if uint(end) >= uint(len(s)) || s[end] != '/' || s[end-1] <= '9' {
			u.setWeb(s, secure, end)
			if u.scanHostAndPort() || u.scanCredentials() && u.scanHostAndPort() {
				return Pathname, !wanted.Admits(u)
			}
			return Username, false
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

// scanHostAndPort goes on from hostEnd, where the usual bytes of a host stopped.
func (u *URL) scanHostAndPort() (proved bool) {
	s, hostEnd := u.href, int(u.hostEnd)
	if hostEnd < len(s) && s[hostEnd] == '0' {
		hostEnd = DomainChars.Skip(s, hostEnd)
	}
	u.hostEnd = int32(hostEnd)
	host, pathStart := s[u.hostStart:hostEnd], hostEnd
	if hostEnd < len(s) && s[hostEnd] == ':' {
		pathStart, u.web = hostEnd+1+countDigits(s[hostEnd+1:]), Unusual
		written := s[hostEnd+1 : pathStart]
		if port, _ := parsePort(written, s[:u.schemeEnd]); port == "" || port != written {
			return false
		}
	}
	u.pathStart = int32(pathStart)
	return specialScheme.endsSegment(s, pathStart) && host != "" && (!endsInNumber(host) || isDottedQuad(host))
}

// scanCredentials starts again if what was taken for the host may be a user name.
func (u *URL) scanCredentials() (proved bool) {
	s, start := u.href, int(u.hostStart)
	if int(u.hostEnd) == len(s) || s[u.hostEnd] != ':' && s[u.hostEnd] != '@' {
		return false
	}
	userEnd := UserinfoEncoding.Safe.Skip(s, start)
	end := userEnd
	if end < len(s) && s[end] == ':' {
		end = UserinfoEncoding.Safe.Skip(s, end+1)
	}
	// Empty credentials are dropped, and so is an empty password.
	if end == len(s) || s[end] != '@' || end == start || end == userEnd+1 {
		return false
	}
	u.userEnd, u.hostStart, u.web = int32(userEnd), int32(end+1), Unusual
	u.hostEnd = int32(usualHostChars.Skip(s, end+1))
	return true
}
