package bytescan

// index returns the position of the first byte whose membership of set equals
// member, or len(text).
func index(text string, set *Set, member bool) int {
	for i := range len(text) {
		if set.Has(text[i]) == member {
			return i
		}
	}
	return len(text)
}
