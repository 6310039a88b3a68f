package bytescan

// indexPortable returns the first position at or after from whose membership
// of set equals member, or len(text).
func indexPortable(text string, from int, set *Set, member bool) int {
	for i := from; i < len(text); i++ {
		if set.Has(text[i]) == member {
			return i
		}
	}
	return len(text)
}

func classifyPortable(text string, from int, cl *Classifier) (a, b, c uint64) {
	end := min(from+Window, len(text))
	for start := from; start < end; start += 16 {
		var lanes uint64
		for i := min(start+16, end) - 1; i >= start; i-- {
			lanes = lanes<<1 | cl.lanes[text[i]]
		}
		shift := uint(start-from) % Window
		a |= lanes & 0xFFFF << shift
		b |= lanes >> 16 & 0xFFFF << shift
		c |= lanes >> 32 << shift
	}
	return a, b, c
}
