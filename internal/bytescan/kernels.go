//go:build (amd64 || arm64) && !purego

package bytescan

// Both kernels look a byte up in a Set with two table shuffles: its low half
// picks an element of the set, and its high half picks a bit of that element.
// Near the end of the text they load from further back and discard the bytes
// that come twice, so they never read past it.

//go:noescape
func index(text string, from int, set *Set, member bool) int

//go:noescape
func classify(text string, from int, cl *Classifier) (a, b, c uint64)
