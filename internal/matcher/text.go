package matcher

import (
	"strings"

	"github.com/urlpattern-go/urlpattern/internal/bytescan"
)

// A text is fixed text, with its first and last words ready. Comparing those two
// settles up to 16 bytes with no branch on the length.
type text struct {
	value            string
	head, tail, mask uint64
	tailAt           int32
	fold             bool // value is in lower case, and matches either
	long             bool // too long for the two words to settle it, or folded
}

func newText(value string, fold bool) text {
	tailAt := max(0, len(value)-bytescan.WordSize)
	return text{
		value: value, fold: fold, long: fold || len(value) > 2*bytescan.WordSize,
		head: bytescan.WordOf(value), tail: bytescan.WordOf(value[tailAt:]), tailAt: int32(tailAt),
		mask: bytescan.WordMask(len(value)),
	}
}

func (t *text) equals(s string) bool { return s == t.value || t.fold && strings.EqualFold(s, t.value) }
