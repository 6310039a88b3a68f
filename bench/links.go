package main

import (
	"iter"
	"strings"

	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	"mvdan.cc/xurls/v2"

	"github.com/urlpattern-go/urlpattern/links"
)

func init() { register(30, "Go: links", linkWorkloads) }

func linkWorkloads(b *bench) {
	docs := sharedFiles("data/markdown")
	strict := xurls.Strict() // as we do, it leaves out names with no scheme
	for _, input := range []struct {
		name, headline string
		texts          []string
	}{
		{"documents", "Go: links in text", docs},
		{"logs", "", sharedFiles("data/logs")},
	} {
		texts := openings(input.texts)
		b.race(race{
			work: "Links in plain text, a kB of " + input.name, ours: perKilobyte(texts, countLinks(links.Text)),
			peer: "xurls", theirs: perKilobyte(texts, func(s string) int { return len(strict.FindAllStringIndex(s, -1)) }),
			target: 100, headline: input.headline,
		})
	}

	gfm := parser.New(parser.WithExtensions(extension.NewGFMParser(), extension.NewFootnoteParser()))
	b.race(race{
		work: "Links in Markdown, a kB", ours: perKilobyte(docs, countLinks(links.Markdown)),
		peer: "goldmark with Linkify, parsing only", theirs: perKilobyte(docs, func(s string) int { return gfm.ParseStringSource(s).ChildCount() }),
	})
}

// openings cuts texts short, since xurls takes seconds over them all.
func openings(texts []string) (short []string) {
	const total = 1 << 20
	for _, text := range texts {
		text = text[:min(len(text), total/len(texts))]
		short = append(short, text[:strings.LastIndexByte(text, '\n')+1])
	}
	return short
}

func countLinks(find func(string) iter.Seq[links.Link]) func(string) int {
	return func(doc string) (found int) {
		for range find(doc) {
			found++
		}
		return found
	}
}

// perKilobyte makes a job that calls do for every text.
func perKilobyte(texts []string, do func(string) int) job {
	size := 0
	for _, text := range texts {
		size += len(text)
	}
	return timed(size/1000, func() {
		for _, text := range texts {
			sink += do(text)
		}
	})
}
