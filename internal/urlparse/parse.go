package urlparse

import (
	"strings"
	"sync"

	"github.com/urlpattern-go/urlpattern/internal/bytescan"
)

// A Reading says what kind of input is expected.
type Reading bool

// The two readings.
const (
	Absolute Reading = false
	Target   Reading = true // a path and a query with no origin, as in a request line
)

// Parse sets u to an absolute URL. It allocates only if s is not canonical.
func (u *URL) Parse(s string) error {
	unproved := u.ScanAuthority(s) // and not Scan, which saves a call
	if unproved == Pathname {
		unproved = u.ScanPath()
	}
	if unproved < Components {
		return u.keep(s, nil, Absolute, unproved)
	}
	return nil
}

// ParseBorrowing is Parse with no allocation. Unless s is canonical, u points
// into the buffer, and lasts until that is released.
func (u *URL) ParseBorrowing(s string) (*Buffer, error) {
	if unproved := u.Scan(s, Absolute); unproved < Components {
		return u.Finish(s, Absolute, unproved)
	}
	return nil, nil
}

// ParseTarget sets u to a request target, read as if it followed an https
// origin. It allocates only if s is not canonical.
func (u *URL) ParseTarget(s string) error {
	if unproved := u.Scan(s, Target); unproved < Components {
		return u.keep(s, nil, Target, unproved)
	}
	return nil
}

// Resolve sets u to a reference parsed against a base.
func (u *URL) Resolve(ref string, base *URL) error {
	if base.schemeEnd == 0 {
		return u.Parse(ref) // a request target is no base
	}
	if u.Scan(ref, Absolute) == Components {
		return nil
	}
	return u.keep(ref, base, Absolute, Protocol)
}

// keep is Finish for a URL that is to last.
func (u *URL) keep(s string, base *URL, reading Reading, unproved Component) error {
	buffer, err := u.finish(s, base, reading, unproved)
	u.Detach(s)
	buffer.Release()
	return err
}

// Finish parses what a scan of s left unproved, with no allocation: u then
// points into the buffer, and must be detached if it is to outlive Release.
// On an error u is the zero URL.
func (u *URL) Finish(s string, reading Reading, unproved Component) (*Buffer, error) {
	return u.finish(s, nil, reading, unproved)
}

// Detach moves u out of a Buffer: onto the input if that is the same text, and
// otherwise onto a copy.
func (u *URL) Detach(input string) {
	if u.href == input {
		u.href = input
	} else {
		u.href = strings.Clone(u.href)
	}
}

// A Buffer is reusable memory for the complete parser.
type Buffer struct {
	out     []byte
	cleaned []byte
	kind    *schemeKind
}

var buffers = sync.Pool{New: func() any { return new(Buffer) }}

func borrowBuffer() *Buffer {
	b := buffers.Get().(*Buffer)
	b.out = b.out[:0]
	return b
}

// Release gives the buffer back, unless it is nil.
func (b *Buffer) Release() {
	if b != nil {
		buffers.Put(b)
	}
}

// finish starts the parser at the first unproved component.
func (u *URL) finish(s string, base *URL, reading Reading, unproved Component) (b *Buffer, err error) {
	b = borrowBuffer()
	p := parser{u, b}
	b.kind = &specialScheme
	switch {
	case len(s) > MaxLength:
		err = ErrTooLong
	case unproved == Hash:
		p.fragment(b.resume(s, u.fragmentStart))
	case unproved == Search:
		p.query(b.resume(s, u.queryStart))
	case unproved == Pathname:
		segments, _ := b.kind.cutSlash(b.resume(s, u.queryStart))
		p.segments(segments)
	case unproved == Username:
		err = p.authority(b.resume(s, u.schemeEnd+int32(len("://"))))
	case reading == Absolute:
		for s != "" && s[0] <= ' ' {
			s = s[1:]
		}
		err = p.parse(b.clean(s), base)
	case strings.HasPrefix(s, "/"):
		*u = URL{}
		p.path(b.clean(s))
	default:
		err = ErrNotTarget
	}
	if err == nil && len(b.out) > MaxLength {
		err = ErrTooLong
	}
	if err != nil {
		*u = URL{}
		return b, err
	}
	if u.href = bytescan.View(b.out); unproved < Pathname {
		u.web = u.findWeb()
	}
	return b, nil
}

// resume copies what is proved, and returns the rest.
func (b *Buffer) resume(s string, proved int32) string {
	b.out = append(b.out, s[:proved]...)
	return b.clean(s[proved:])
}

// clean drops final spaces and controls, and every tab and newline.
func (b *Buffer) clean(s string) string {
	for s != "" && s[len(s)-1] <= ' ' {
		s = s[:len(s)-1]
	}
	if tabsAndNewlines.Index(s) == len(s) {
		return s
	}
	b.cleaned = appendWithoutTabsAndNewlines(b.cleaned[:0], s)
	return bytescan.View(b.cleaned)
}

var tabsAndNewlines = bytescan.Of("\t\n\r")

func withoutTabsAndNewlines(s string) string {
	if tabsAndNewlines.Index(s) == len(s) {
		return s
	}
	return bytescan.View(appendWithoutTabsAndNewlines(nil, s))
}

func appendWithoutTabsAndNewlines(dst []byte, s string) []byte {
	for i := 0; i < len(s); {
		end := tabsAndNewlines.Seek(s, i)
		dst, i = append(dst, s[i:end]...), end+1
	}
	return dst
}
