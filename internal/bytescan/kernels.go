//go:build (amd64 || arm64) && !purego

package bytescan

// Both kernels look a byte up in a Set with two table shuffles: its low half
// picks an element of the set, and its high half picks a bit of that element.
// They never read past the end of the text: they mask the load, or else load from
// further back and discard the bytes that come twice.

//go:noescape
func index(text string, from int, set *Set, member bool) int

//go:noescape
func classify(text string, from int, cl *Classifier) (a, b, c uint64)
