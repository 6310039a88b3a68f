package weburl

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/urlpattern-go/urlpattern/internal/bytescan"
	"github.com/urlpattern-go/urlpattern/internal/urlparse"
)

// Param returns the first value of a search parameter, decoded. A name with no
// "=" has an empty value. It allocates only if the value needs decoding.
func (u URL) Param(name string) (value string, ok bool) {
	pair, ok := urlparse.FirstPair(u.query(), name)
	return FormDecode(pair.Value), ok
}

// Params yields every search parameter's name and value, decoded and in order.
// It allocates only for those that need decoding.
func (u URL) Params() iter.Seq2[string, string] { return decodedPairs(u.query()) }

// SearchParams returns a copy of the search parameters, for editing.
func (u URL) SearchParams() SearchParams { return ParseSearchParams(u.Search()) }

// WithSearchParams returns u with params as its query, or with no query if
// there are none. It fails only if the URL would be too long.
func (u URL) WithSearchParams(params SearchParams) (URL, error) { return u.WithSearch(params.String()) }

func (u URL) query() string { return u.parsed().Get(urlparse.Search) }

func decodedPairs(query string) iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		for pair := range urlparse.Pairs(query) {
			if !yield(FormDecode(pair.Name), FormDecode(pair.Value)) {
				return
			}
		}
	}
}

// A Param is one name and value of a query or a form, decoded.
type Param struct{ Name, Value string }

// SearchParams is the standard's URLSearchParams: a list in which order counts
// and names may repeat. Like any slice, it is edited in place; clone it to keep
// the original.
type SearchParams []Param

// ParseSearchParams parses a query, with or without its "?", or the body of a
// form (application/x-www-form-urlencoded). It takes any text.
func ParseSearchParams(query string) SearchParams {
	params := SearchParams{}
	for name, value := range decodedPairs(strings.TrimPrefix(query, "?")) {
		params.Append(name, value)
	}
	return params
}

// Get returns the first value that has this name.
func (p SearchParams) Get(name string) (value string, ok bool) {
	if i := slices.IndexFunc(p, named(name)); i >= 0 {
		return p[i].Value, true
	}
	return "", false
}

// GetAll returns every value that has this name, in order.
func (p SearchParams) GetAll(name string) []string {
	var values []string
	for _, param := range p {
		if param.Name == name {
			values = append(values, param.Value)
		}
	}
	return values
}

// Has reports whether a parameter has this name.
func (p SearchParams) Has(name string) bool { return slices.ContainsFunc(p, named(name)) }

// HasValue reports whether a parameter has this name and this value.
func (p SearchParams) HasValue(name, value string) bool {
	return slices.Contains(p, Param{name, value})
}

// Append adds a parameter at the end.
func (p *SearchParams) Append(name, value string) { *p = append(*p, Param{name, value}) }

// Set gives the first parameter of this name the value and removes the others.
// If there is none, it appends one.
func (p *SearchParams) Set(name, value string) {
	first := slices.IndexFunc(*p, named(name))
	if first < 0 {
		first = len(*p)
	}
	p.Delete(name)
	*p = slices.Insert(*p, first, Param{name, value})
}

// Delete removes every parameter that has this name.
func (p *SearchParams) Delete(name string) { *p = slices.DeleteFunc(*p, named(name)) }

// DeleteValue removes every parameter that has this name and this value.
func (p *SearchParams) DeleteValue(name, value string) {
	*p = slices.DeleteFunc(*p, func(param Param) bool { return param == Param{name, value} })
}

func named(name string) func(Param) bool {
	return func(param Param) bool { return param.Name == name }
}

// Sort orders the parameters by name as JavaScript does, by UTF-16 code units.
// Those of one name keep their order.
func (p SearchParams) Sort() {
	slices.SortStableFunc(p, func(a, b Param) int { return compareUTF16(a.Name, b.Name) })
}

func compareUTF16(a, b string) int {
	for a != "" && b != "" {
		fromA, sizeA := utf8.DecodeRuneInString(a)
		fromB, sizeB := utf8.DecodeRuneInString(b)
		if fromA != fromB {
			return cmp.Compare(rankInUTF16(fromA), rankInUTF16(fromB))
		}
		a, b = a[sizeA:], b[sizeB:]
	}
	return cmp.Compare(len(a), len(b))
}

// rankInUTF16 puts U+E000 to U+FFFF last, since every code point above them
// starts with a surrogate, which is below them.
func rankInUTF16(r rune) rune {
	if 0xE000 <= r && r <= 0xFFFF {
		return r + unicode.MaxRune
	}
	return r
}

// String returns the parameters form-encoded, with no "?".
func (p SearchParams) String() string { return bytescan.View(p.AppendTo(nil)) }

// AppendTo appends what [SearchParams.String] returns.
func (p SearchParams) AppendTo(dst []byte) []byte { return p.appendWith(dst, appendFormEncoded) }

func (p SearchParams) appendWith(dst []byte, encode func([]byte, string) []byte) []byte {
	for i, param := range p {
		if i > 0 {
			dst = append(dst, '&')
		}
		dst = encode(append(encode(dst, param.Name), '='), param.Value)
	}
	return dst
}
