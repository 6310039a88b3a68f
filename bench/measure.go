package main

import (
	"fmt"
	"math"
	"regexp"
	"runtime"
	"time"
)

// A bench measures and prints rows, and counts the targets that they meet.
type bench struct {
	budget       time.Duration
	rows         *regexp.Regexp
	met, targets int
	headlines    []headline
}

// A job does some work once. It returns the time that a unit of it took, in
// nanoseconds.
type job func() float64

// timed makes a job of a function that does so many units of work: URLs, rows or
// bytes.
func timed(units int, work func()) job {
	return func() float64 {
		start := time.Now()
		work()
		return float64(time.Since(start)) / float64(units)
	}
}

// fiveTimesAtMost is the target of work that may take five times as long as its peer.
const fiveTimesAtMost = 0.2

// A race is our way of doing some work beside a peer's.
type race struct {
	work   string
	ours   job
	peer   string // "" if there is no other way
	theirs job
	// target is how many times faster than the peer we should be, or 0. Below 1
	// it is a bound on how much slower: 0.5 means at most twice the time.
	target float64
	// headline, if not "", is the race's label in the chart.
	headline string
}

// wants reports whether a row was asked for, so that a suite can skip its set-up.
func (b *bench) wants(work string) bool { return b.rows.MatchString(work) }

// race runs both sides in turn, so that they see the same machine, and prints the
// best time of each.
func (b *bench) race(r race) {
	if !b.wants(r.work) {
		return
	}
	if r.theirs == nil {
		fmt.Printf("| %s | %s | | | | | |\n", r.work, duration(b.best(r.ours)[0]))
		return
	}
	times := b.best(r.ours, r.theirs)
	ratio, target, verdict := times[1]/times[0], "", ""
	if r.target > 0 {
		target, verdict = fmt.Sprintf("%.3g×", r.target), b.count(ratio >= r.target)
	}
	if r.headline != "" {
		b.headlines = append(b.headlines, headline{r.headline, r.peer, ratio})
	}
	fmt.Printf("| %s | %s | %s | %s | %s× | %s | %s |\n",
		r.work, duration(times[0]), r.peer, duration(times[1]), figure(ratio), target, verdict)
}

// atMost prints a figure whose target is a limit rather than a ratio.
func (b *bench) atMost(work string, value, limit float64, unit string) {
	if b.wants(work) {
		fmt.Printf("| %s | %s %s | | | | %s %[3]s | %[5]s |\n", work, figure(value), unit, figure(limit), b.count(value <= limit))
	}
}

// best returns the least time of each job, over five rounds or more.
func (b *bench) best(jobs ...job) []float64 {
	const rounds = 5
	best := make([]float64, len(jobs))
	for i := range best {
		best[i] = math.Inf(1)
	}
	share := b.budget / time.Duration(rounds*len(jobs))
	for range rounds {
		for i, run := range jobs {
			runtime.GC() // so that no job pays for another's garbage
			for start, done := time.Now(), false; !done; done = time.Since(start) >= share {
				best[i] = min(best[i], run())
			}
		}
	}
	return best
}

func (b *bench) count(met bool) string {
	if b.targets++; !met {
		return "**no**"
	}
	b.met++
	return "yes"
}

func duration(ns float64) string {
	for _, unit := range []string{"ns", "µs", "ms"} {
		if ns < 1000 {
			return figure(ns) + " " + unit
		}
		ns /= 1000
	}
	return figure(ns) + " s"
}

func figure(x float64) string {
	if x >= 100 {
		return fmt.Sprintf("%.0f", x)
	}
	return fmt.Sprintf("%.3g", x)
}
