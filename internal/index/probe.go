package index

import (
	"math/bits"
	"strings"

	"github.com/urlpattern-go/urlpattern/internal/bytescan"
	"github.com/urlpattern-go/urlpattern/internal/urlparse"
)

// A probe is a question about one component of a URL: it picks some text, and
// asks what that is, starts with or ends with.
type probe struct {
	component urlparse.Component
	place     place
	// nth numbers the segments from 0. Where a place is not one segment, it only
	// tells apart the several facts that a rule may have about it.
	nth  uint8
	edge edge
}

type place uint8

const (
	wholeComponent place = iota
	segmentCount
	fromLeft
	fromRight
	anySegment
	anyParamName
	anyParam // name and value together
)

type edge uint8

const (
	exactly edge = iota
	startsWith
	endsWith
)

// delimiters divide each component into segments. None of the first holds a
// space, so those are one segment each.
var delimiters = [urlparse.Components]string{
	urlparse.Protocol: " ", urlparse.Username: " ", urlparse.Password: " ", urlparse.Port: " ",
	urlparse.Hostname: ".", urlparse.Pathname: "/", urlparse.Search: "&", urlparse.Hash: "/",
}

func (p probe) hasOneAnswer() bool { return p.edge == exactly && p.place < anySegment }

// A subject is the URL being probed.
type subject struct {
	url *urlparse.URL
	// slashes marks those in the first window of the path, once it is needed.
	slashes    uint64
	hasSlashes bool
}

var slashClass = bytescan.NewClassifier(bytescan.Of("/"), bytescan.Set{}, bytescan.Set{})

// answer is for the probes that have at most one.
func (s *subject) answer(p probe) (key, bool) {
	href := s.url.Href()
	start, end := s.url.Bounds(p.component)
	if p.component == urlparse.Pathname && (p.place == fromLeft || p.place == segmentCount) {
		// These are most of the probes, so they get the vector kernel.
		if !s.hasSlashes {
			s.slashes, _, _ = slashClass.Classify(href[:end], start)
			s.hasSlashes = true
		}
		short := end-start < bytescan.Window
		if p.place == segmentCount && short {
			return key(bits.OnesCount64(s.slashes)), true
		}
		ends, from := s.slashes, 0
		if short {
			ends |= 1 << (end - start)
		}
		for range p.nth {
			ends, from = ends&(ends-1), bits.TrailingZeros64(ends)+1
		}
		if ends != 0 && p.place == fromLeft {
			return keyOf(href, start+from, start+bits.TrailingZeros64(ends)), true
		} else if short {
			return 0, false
		}
	}
	if p.place == segmentCount {
		return key(strings.Count(href[start:end], delimiters[p.component])), true
	}
	start, end, ok := p.locate(href, start, end)
	return keyOf(href, start, end), ok
}

// locate narrows the bounds of a component to the text that p asks about.
func (p probe) locate(href string, start, end int) (_, _ int, ok bool) {
	delimiter := delimiters[p.component][0]
	for n := p.nth; p.place == fromLeft; n-- {
		length := strings.IndexByte(href[start:end], delimiter)
		if length < 0 {
			return start, end, n == 0
		} else if n == 0 {
			return start, start + length, true
		}
		start += length + 1
	}
	for n := p.nth; p.place == fromRight; n-- {
		last := strings.LastIndexByte(href[start:end], delimiter)
		if last < 0 || n == 0 {
			return start + last + 1, end, n == 0
		}
		end = start + last
	}
	return start, end, true
}

// answers yields each answer to a probe, trying the given lengths at an edge.
func (s *subject) answers(p probe, lengths []int32, yield func(key)) {
	href := s.url.Href()
	start, end := s.url.Bounds(p.component)
	switch p.place {
	case anyParamName, anyParam:
		for pair := range urlparse.Pairs(href[start:end]) {
			name := keyOfText(urlparse.Form.Decode(pair.Name))
			if p.place == anyParamName {
				yield(name)
			} else {
				p.edge.keys(pair.Value, 0, len(pair.Value), lengths, func(value key) { yield(name.with(value)) })
			}
		}
	case anySegment:
		for segment := range strings.SplitSeq(href[start:end], delimiters[p.component]) {
			p.edge.keys(href, start, start+len(segment), lengths, yield)
			start += len(segment) + 1
		}
	default:
		if start, end, ok := p.locate(href, start, end); ok {
			p.edge.keys(href, start, end, lengths, yield)
		}
	}
}

func (e edge) keys(s string, start, end int, lengths []int32, yield func(key)) {
	if e == exactly {
		yield(keyOf(s, start, end))
	}
	for _, length := range lengths {
		switch n := int(length); {
		case n > end-start:
			return
		case e == startsWith:
			yield(keyOf(s, start, start+n))
		default:
			yield(keyOf(s, end-n, end))
		}
	}
}
