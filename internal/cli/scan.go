package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/urlpattern-go/urlpattern"
	"github.com/urlpattern-go/urlpattern/internal/input"
	"github.com/urlpattern-go/urlpattern/internal/output"
	"github.com/urlpattern-go/urlpattern/weburl"
)

// A scan takes every URL of an input through a table, on all cores and in order:
//
//	reader ─ batch ─▶ a worker for each core ─ results ─▶ the caller, which writes them
//	   └────────── a queue of the batches under way ──────────▲
//
// The queue keeps the order, and its length bounds the memory.
type scan struct {
	in       *input.Input
	table    *urlpattern.Table // nil to only find and parse
	needs    needs
	out      *output.Writer // nil if visit encodes no rows
	flags    *outputFlags
	explains bool   // the rows say why URLs do not match
	advice   string // on the call itself, which the summary gives in place of a guess at causes

	// These must copy any string of a record that is to outlive its result.
	visit   func(*record, *result) // called for each URL, on any goroutine
	collect func(*result)          // called for each result, in order; may be nil

	summary
	results sync.Pool
}

// needs says how much of each record a scan's visit reads.
type needs uint8

const (
	everything  needs = iota
	matchesOnly       // a record with no rule need have no URL
	rulesOnly         // no record need have a URL or a match
)

// A record is a URL that was found, and what became of it.
type record struct {
	*input.Item
	source *input.Source
	url    weburl.URL // empty if there is nothing to match
	err    error      // why it is no absolute URL and no request target
	rule   int        // the first that matches, or -1
	match  urlpattern.Match
	pairs  []output.Pair // room for the groups
	text   []byte        // room for a field
}

// A result is what comes of a batch, or of part of one that gives many rows.
type result struct {
	tally
	rows  output.Encoder
	rules []int32      // for counting
	urls  []weburl.URL // for suggesting
}

// A task is a batch under way.
type task struct {
	batch   *input.Batch
	results chan *result
	weight  int64
}

const (
	maxBytesUnderWay  = 64 << 20 // a larger document is worked on alone
	maxResultsWaiting = 64       // of one batch
	ballastBytes      = 16 << 20
)

// run reads the whole input. An unreadable source is reported and counted, and is no error here.
func (s *scan) run() error {
	// So little stays alive that the collector would run after every few batches.
	// This memory is never touched, but spaces its runs out.
	defer runtime.KeepAlive(make([]byte, ballastBytes))

	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	s.results.New = func() any { return new(result) }
	budget := semaphore.NewWeighted(maxBytesUnderWay)
	cores := runtime.GOMAXPROCS(0)
	queue, unstarted := make(chan task, 2*cores), make(chan task, 2*cores)
	go func() {
		defer close(queue)
		defer close(unstarted)
		for batch := range s.in.Read {
			t := task{batch, make(chan *result, maxResultsWaiting), int64(min(batch.Size(), maxBytesUnderWay))}
			if budget.Acquire(ctx, t.weight) != nil || !send(ctx, queue, t) || !send(ctx, unstarted, t) {
				return
			}
		}
	}()
	for range cores {
		go func() {
			for t := range unstarted {
				s.work(ctx, t.batch, t.results)
			}
		}()
	}

	bar := newProgress(s)
	defer bar.close()
	for t := range whileShowing(bar, queue) {
		for r := range whileShowing(bar, t.results) {
			if err := s.finish(r, bar); err != nil {
				return err
			}
		}
		budget.Release(t.weight)
		switch err := t.batch.Err; {
		case errors.Is(err, input.ErrSkippedBinary):
			s.skippedBinaries++
		case errors.Is(err, input.ErrSkippedTable):
			s.skippedTables++
		case err != nil:
			bar.hide()
			report(err)
			s.unreadable++
		case s.note == "":
			s.note = t.batch.Source.Note
		}
		t.batch.Release()
	}
	return nil
}

func send[T any](ctx context.Context, channel chan<- T, value T) bool {
	select {
	case channel <- value:
		return true
	case <-ctx.Done():
		return false
	}
}

// work turns a batch into results.
func (s *scan) work(ctx context.Context, batch *input.Batch, results chan<- *result) {
	defer close(results)
	r := s.newResult()
	rec := record{source: batch.Source}
	missing := batch.Items(func(item *input.Item) {
		rec.Item = item
		s.classify(&rec)
		r.count(&rec)
		s.visit(&rec, r)
		if r.rows != nil && r.rows.Len() >= output.ChunkSize {
			send(ctx, results, r)
			runtime.Gosched() // so that the rows are written while they are in the cache, and their memory comes back
			r = s.newResult()
		}
	})
	r.missing += missing
	send(ctx, results, r)
}

// classify completes a record that has a new item. The rest of it still
// describes the item before, and so may whatever the scan does not need.
func (s *scan) classify(rec *record) {
	// Given the text, the table parses no more of it than it must. But it does not
	// say why a URL is invalid, which takes a second parse. So after an error, when
	// another is likely, the URL is parsed first.
	if afterError := rec.err != nil; s.table != nil && rec.IsWeb() && !afterError {
		switch {
		case s.needs == rulesOnly:
			rec.rule = s.table.Which(rec.URL)
		case s.table.ClassifyInto(&rec.match, rec.URL):
			rec.rule, rec.url = rec.match.Index(), rec.match.URL()
		default:
			rec.rule = -1
		}
		if rec.rule < 0 && (s.needs == everything || !rec.IsPlain()) {
			rec.err = rec.source.Resolve(&rec.url, rec.Item)
		}
		return
	}
	rec.err = rec.source.Resolve(&rec.url, rec.Item)
	switch {
	case s.table == nil || rec.url.Href() == "":
		rec.rule = -1
	case s.needs == rulesOnly:
		rec.rule = s.table.WhichTarget(rec.url.Href())
	default:
		rec.match, _ = s.table.ClassifyURL(rec.url)
		rec.rule = rec.match.Index()
	}
}

func (s *scan) newResult() *result {
	r := s.results.Get().(*result)
	if s.out != nil {
		r.rows = s.out.NewEncoder()
	}
	return r
}

// finish writes a result, and recycles it.
func (s *scan) finish(r *result, bar *progress) (err error) {
	s.add(&r.tally)
	if s.collect != nil {
		s.collect(r)
	}
	if r.rows != nil {
		if r.rows.Len() > 0 && s.out.IsTerminal() {
			bar.hide()
		}
		err = s.out.Write(r.rows)
	}
	*r = result{tally: tally{misses: r.misses[:0]}, rules: r.rules[:0], urls: r.urls[:0]}
	s.results.Put(r)
	return err
}

// print runs the scan with visit encoding rows of these columns, and concludes.
func (s *scan) print(to output.Destination, columns []output.Column) (err error) {
	if s.out, err = to.Open(columns); err != nil {
		return err
	}
	defer s.out.Close()
	if err := s.run(); err != nil {
		return err
	}
	return s.conclude(s.out.Commit, s.out.Guarded)
}

// conclude commits the output, unless that would replace a file by part of the
// results, and gives the summary and the exit status.
func (s *scan) conclude(commit func() error, guarded int) error {
	withheld := s.unreadable > 0 && s.flags.toFile()
	if !withheld {
		if err := commit(); err != nil {
			return err
		}
	}
	if s.read > 0 || s.unreadable == 0 {
		causes := []string{s.advice}
		if s.advice == "" {
			causes = []string{s.whyInvalid(), s.whyUnmatched(s.table, s.explains)}
		}
		s.flags.summarize(append([]string{s.counts(s.table), guardedNote(guarded), s.note}, causes...)...)
	}
	switch {
	case withheld:
		return fmt.Errorf("%s was not written, since not all of the input could be read", s.flags.path)
	case s.unreadable > 0:
		return exitError
	}
	return nil
}
