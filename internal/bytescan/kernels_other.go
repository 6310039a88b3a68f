//go:build (!amd64 && !arm64) || purego

package bytescan

func index(text string, from int, set *Set, member bool) int {
	return indexPortable(text, from, set, member)
}

func classify(text string, from int, cl *Classifier) (a, b, c uint64) {
	return classifyPortable(text, from, cl)
}
