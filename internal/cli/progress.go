package cli

import (
	"iter"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/urlpattern-go/urlpattern/internal/input"
	"github.com/urlpattern-go/urlpattern/internal/output"
)

const (
	progressDelay    = time.Second
	progressInterval = 200 * time.Millisecond
)

// progress keeps a person at a terminal informed once work takes a while. It
// runs on the goroutine that writes the results, so the two never interleave.
type progress struct {
	in      *input.Input
	out     *output.Writer // may be nil
	urls    *int           // how many have been read
	wanted  bool
	timer   *time.Timer
	bar     *progressbar.ProgressBar // nil until it is first shown
	total   int64                    // the input's size, or -1
	showing bool
}

func newProgress(s *scan) *progress {
	wanted := !s.flags.quiet && output.TerminalWidth(os.Stderr) > 0
	return &progress{in: s.in, out: s.out, urls: &s.read, wanted: wanted, timer: time.NewTimer(progressDelay)}
}

// whileShowing yields what a channel brings, and updates the display meanwhile.
func whileShowing[T any](p *progress, channel <-chan T) iter.Seq[T] {
	return func(yield func(T) bool) {
		for {
			select {
			case value, ok := <-channel:
				if !ok || !yield(value) {
					return
				}
			case <-p.timer.C:
				p.update()
				p.timer.Reset(progressInterval)
			}
		}
	}
}

// update ignores errors: the next write reports one of the output's, and the bar is a courtesy.
func (p *progress) update() {
	if p.out != nil && p.out.IsTerminal() {
		p.hide()
		_ = p.out.Flush()
	}
	if !p.wanted || p.in.IsTyped() {
		return
	}
	if p.bar == nil {
		p.total = p.in.Size()
		p.bar = progressbar.NewOptions64(p.total,
			progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetWidth(16), progressbar.OptionUseANSICodes(true),
			progressbar.OptionShowBytes(true), progressbar.OptionShowCount(), progressbar.OptionSetSpinnerChangeInterval(0))
	}
	done := p.in.Progress()
	if p.total > 0 {
		done = min(done, p.total-1) // a full bar would end itself
	}
	p.bar.Describe(plural(*p.urls, "URL"))
	_ = p.bar.Set64(done)
	p.showing = true
}

// hide clears the bar's line for other text.
func (p *progress) hide() {
	if p.showing {
		_ = p.bar.Clear()
		p.showing = false
	}
}

func (p *progress) close() {
	p.timer.Stop()
	p.hide()
}
