package links

import (
	"os"
	"slices"
	"testing"

	"github.com/urlpattern-go/urlpattern/internal/corpus"
)

func urlsOf(t testing.TB, format Format, doc string) []string {
	t.Helper()
	var urls []string
	for _, link := range linksOf(t, format, doc) {
		urls = append(urls, link.URL)
	}
	return urls
}

func linksOf(t testing.TB, format Format, doc string) []Link {
	t.Helper()
	found, err := Find(format, doc)
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(found)
}

// realDocuments returns the shared Markdown files by path.
func realDocuments(t testing.TB) map[string]string {
	t.Helper()
	docs := map[string]string{}
	for _, path := range append(corpus.Glob(t, "data/markdown/*.md"), corpus.Glob(t, "data/markdown/*/*.md")...) {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		docs[path] = string(data)
	}
	return docs
}

func TestReportedCases(t *testing.T) {
	type scanCase struct {
		ID, Input string
		Format    Format
		Expect    []string
	}
	for _, c := range corpus.Reported[scanCase](t, "scan") {
		if got := urlsOf(t, c.Format, c.Input); !slices.Equal(got, c.Expect) {
			t.Errorf("%s: got %q, want %q", c.ID, got, c.Expect)
		}
	}
}

func BenchmarkFind(b *testing.B) {
	docs := realDocuments(b)
	size := 0
	for _, doc := range docs {
		size += len(doc)
	}
	for _, format := range []Format{FormatText, FormatMarkdown, FormatHTML} {
		b.Run(string(format), func(b *testing.B) {
			b.SetBytes(int64(size))
			b.ReportAllocs()
			for b.Loop() {
				for _, doc := range docs {
					found, _ := Find(format, doc)
					found(func(Link) bool { return true })
				}
			}
		})
	}
}
