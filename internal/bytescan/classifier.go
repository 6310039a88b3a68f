package bytescan

// Window is the number of bytes that one call of Classify looks at.
const Window = 64

// A Classifier tests a window of text against three sets at once.
type Classifier struct {
	sets [3]Set // first, where the assembly expects them
	// lanes has, for each byte, bit 16*k set if sets[k] holds it. Shifting and
	// merging 16 entries gives 16 bits of all three masks.
	lanes [256]uint64
}

// NewClassifier returns the classifier for three sets.
func NewClassifier(a, b, c Set) *Classifier {
	cl := &Classifier{sets: [3]Set{a, b, c}}
	for k := range cl.sets {
		for char := range byte(0x80) {
			if cl.sets[k].Has(char) {
				cl.lanes[char] |= 1 << (16 * k)
			}
		}
	}
	return cl
}

// Classify returns a mask for each set, in which bit i tells whether
// text[from+i] is a member. Bits past the end of text are zero.
func (cl *Classifier) Classify(text string, from int) (a, b, c uint64) {
	return classify(text, from, cl)
}
