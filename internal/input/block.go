package input

import (
	"sync"

	"github.com/urlpattern-go/urlpattern/internal/bytescan"
	"github.com/urlpattern-go/urlpattern/internal/tabular"
)

// A block is the memory of a batch. A few blocks that are used in turn stay in
// the processor's cache, while each new one must be mapped, cleared and collected.
type block struct {
	bytes []byte
	cells []tabular.Cell
}

// maxIdleBlock keeps one large document from holding its memory to the end.
const maxIdleBlock = 4 << 20

var idleBlocks = sync.Pool{New: func() any { return new(block) }}

// newBlock returns an empty block.
func newBlock() *block { return idleBlocks.Get().(*block) }

// room returns the block's memory as an empty slice with just that capacity.
func (b *block) room(capacity int) []byte {
	if capacity > cap(b.bytes) {
		b.bytes = make([]byte, 0, capacity)
	}
	return b.bytes[:0:capacity]
}

// keep returns a copy of text, which lasts until the block is released.
func (b *block) keep(text string) string {
	b.bytes = append(b.bytes, text...)
	return bytescan.View(b.bytes[len(b.bytes)-len(text):])
}

// release gives back a block, which may be nil.
func (b *block) release() {
	if b != nil && cap(b.bytes) <= maxIdleBlock {
		b.bytes, b.cells = b.bytes[:0], b.cells[:0]
		idleBlocks.Put(b)
	}
}
