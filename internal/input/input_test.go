package input

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/iotest"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"

	"github.com/urlpattern-go/urlpattern/weburl"
)

// read returns each item of standard input as "line:column url kept...".
func read(stdin io.Reader, options Options) (items []string, err error) {
	in, err := Open([]string{"-"}, stdin, options)
	if err != nil {
		return nil, err
	}
	for batch := range in.Read {
		err = errors.Join(err, batch.Err)
		batch.Items(func(item *Item) {
			text := fmt.Sprintf("%d:%d %s", item.Line, item.Column, item.URL)
			for _, cell := range item.Kept {
				text += " " + cell.Text
			}
			items = append(items, text)
		})
		batch.Release()
	}
	return items, err
}

func gzipped(text string) string {
	var data bytes.Buffer
	w := gzip.NewWriter(&data)
	_, _ = io.WriteString(w, text)
	w.Close()
	return data.String()
}

func zstandard(text string) string {
	w, _ := zstd.NewWriter(nil)
	return string(w.EncodeAll([]byte(text), nil))
}

func utf16(order unicode.Endianness) func(string) string {
	return func(text string) string {
		text, _ = unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
		return text
	}
}

var samples = map[Format]string{
	Markdown: "# Café\n\n[é](/a) and\n<https://example.com/é>\n",
	HTML:     "<p>é\n<a href=/a>x</a>\n<img src=https://example.com/é>\n",
	Text:     "Café at\nhttps://example.com/a, or\né https://example.com/é.\n",
	Lines:    "/a\n\nhttps://example.com/é\n",
	Log:      "h - - [t] \"GET /a HTTP/1.1\" 200 1\n\nh - - [t] \"GET /é HTTP/1.1\" 200 1\n",
	CSV:      "id,url\n1,/a\n2,https://example.com/é\n",
	JSON:     "{\"url\": \"/a\"}\n\n{\"url\": \"https://example.com/é\"}\n",
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	variants := map[string]func(string) string{
		"BOM":              func(text string) string { return "\ufeff" + text },
		"UTF-16LE":         utf16(unicode.LittleEndian),
		"UTF-16BE":         utf16(unicode.BigEndian),
		"CRLF":             strings.NewReplacer("\n", "\r\n").Replace,
		"CR":               strings.NewReplacer("\n", "\r").Replace,
		"mixed line ends":  func(text string) string { return strings.Replace(text, "\n", "\r\n", 1) },
		"no last line end": func(text string) string { return strings.TrimSuffix(text, "\n") },
		"gzip":             gzipped,
		"two gzip members": func(text string) string { return gzipped(text[:9]) + gzipped(text[9:]) },
		"zstd":             zstandard,
		"gzipped UTF-16":   func(text string) string { return gzipped(utf16(unicode.LittleEndian)(text)) },
	}
	for format, text := range samples {
		want, err := read(strings.NewReader(text), Options{Format: format})
		if err != nil || len(want) != 2 {
			t.Fatalf("%s: got %q, %v", format, want, err)
		}
		for name, save := range variants {
			got, err := read(iotest.OneByteReader(strings.NewReader(save(text))), Options{Format: format})
			if err != nil || !slices.Equal(got, want) {
				t.Errorf("%s, %s: got %q, %v; want %q", format, name, got, err, want)
			}
		}
	}
}

func TestTruncatedCompression(t *testing.T) {
	for format, text := range samples {
		text += strings.Repeat(text[strings.Index(text, "\n")+1:], 40_000) // past any sample
		for name, data := range map[string]string{"gzip": gzipped(text), "zstd": zstandard(text)} {
			for _, size := range []int{5, len(data) - 3} {
				if _, err := read(strings.NewReader(data[:size]), Options{Format: format}); err == nil || !strings.Contains(err.Error(), "cut off") {
					t.Errorf("%s, %s cut to %d bytes: got error %v", format, name, size, err)
				}
			}
		}
	}
}

func TestCSVDialects(t *testing.T) {
	both := []string{"1:0 /a,b;c 007", "2:0 /d x y"}
	for _, test := range []struct {
		name, text string
		keep       []string
		want       []string
	}{
		{"commas", "url,id\n\"/a,b;c\",007\n/d,x y\n", []string{"id"}, both},
		{"semicolons", "url;id\n\"/a,b;c\";007\n/d;x y\n", []string{"id"}, both},
		{"tabs", "url\tid\n/a,b;c\t007\n/d\tx y\n", []string{"id"}, both},
		{"bars", "url|id\n/a,b;c|007\n/d|x y\n", []string{"id"}, both},
		{"heading in capitals, padded", " URL | Id \n/a,b;c|007\n/d|x y\n", []string{"id"}, both},
		{"title", "Visits, by page\n\nurl|id\n/a,b;c|007\n\n/d|x y\n\n", []string{"id"}, both},
		{"title in cells", "Visits||\n||\nurl|id|n\n/a,b;c|007|\n/d|x y|\n||\n", []string{"id"}, both},
		{"Excel's sep line", "sep=|\nurl|id\n/a,b;c|007\n/d|x y\n", []string{"id"}, both},
		{"no heading", "/a,b;c|007\n/d|x y\n", []string{"column_2"}, both},
		{"repeated and empty headings", "url|url|\n/a,b;c|007|\n/d|x y|\n", []string{"url_2"}, both},
		{"one column", "url\n/a\n\n/b;c\n/d;e,f#g", nil, []string{"1:0 /a", "3:0 /b;c", "4:0 /d;e,f#g"}},
		{"one column with a title", "Visits, by page\n\n Link \n/a\n", nil, []string{"1:0 /a"}},
		{"one column with Excel's sep line", "sep=,\nurl\n/a\n", nil, []string{"1:0 /a"}},
		{"one column that starts with no URL", "home\n\nN/A\n/a\n/b\n", nil, []string{"2:0 N/A", "3:0 /a", "4:0 /b"}},
		{"short and empty rows", "url,id\n/a\n,\n/b,2\n", []string{"id"}, []string{"1:0 /a ", "3:0 /b 2"}},
		{"line end in quotes", "id,url\n\"a\nb\",/a\n", []string{"id"}, []string{"1:0 /a a\nb"}},
		{"tabs with no quoting", "id\turl\n\"a\" b\t/a\n", []string{"id"}, []string{"1:0 /a \"a\" b"}},
	} {
		got, err := read(strings.NewReader(test.text), Options{Format: CSV, Keep: test.keep})
		if err != nil || !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q, %v; want %q", test.name, got, err, test.want)
		}
	}
}

func TestOrderAndNumbersAcrossBatches(t *testing.T) {
	const rows = 100_000
	for format, row := range map[Format]string{
		Lines: "http://a/%d\n", Text: "http://a/%d and so on\n", CSV: "http://a/%d,x\n",
		JSON: "{\"u\": \"http://a/%d\"}\n", Log: "h - - [t] \"GET http://a/%d HTTP/1.1\" 200 1\n",
	} {
		var text strings.Builder
		for i := range rows {
			fmt.Fprintf(&text, row, i+1)
		}
		items, err := read(strings.NewReader(text.String()), Options{Format: format})
		if err != nil || len(items) != rows {
			t.Fatalf("%s: got %d items, %v", format, len(items), err)
		}
		for i, item := range items {
			if !strings.HasPrefix(item, fmt.Sprint(i+1, ":")) || !strings.HasSuffix(item, fmt.Sprint("/", i+1)) {
				t.Fatalf("%s: item %d is %q", format, i+1, item)
			}
		}
	}
}

// Whichever batches are released, and whenever, the others stay as they were.
func TestReleaseSparesOtherBatches(t *testing.T) {
	random, dir := rand.New(rand.NewPCG(1, 2)), t.TempDir()
	formats := []struct{ extension, row string }{
		{"txt", "%s\n"}, {"md", "[a](%s)\n"}, {"csv", "%s,x\n"}, {"jsonl", "{\"u\": %q}\n"},
	}
	var want, got []string
	for i := range 48 {
		format := formats[i%len(formats)]
		var rows strings.Builder
		for range 1 << random.IntN(15) {
			want = append(want, fmt.Sprint("http://a/", strings.Repeat("b", random.IntN(80)), len(want)))
			fmt.Fprintf(&rows, format.row, want[len(want)-1])
		}
		save := []func(string) string{strings.Clone, gzipped, utf16(unicode.BigEndian)}[i%3]
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf("%02d.%s", i, format.extension)), []byte(save(rows.String())), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var waiting []*Batch
	finish := func(n int) {
		for _, batch := range waiting[:n] {
			batch.Items(func(item *Item) { got = append(got, strings.Clone(item.URL)) })
			batch.Release()
		}
		waiting = waiting[n:]
	}
	in, err := Open([]string{dir}, nil, Options{})
	if err != nil {
		t.Fatal(err)
	}
	for batch := range in.Read {
		waiting = append(waiting, batch)
		finish(random.IntN(len(waiting) + 1))
	}
	if finish(len(waiting)); !slices.Equal(got, want) {
		t.Errorf("the %d URLs that were read are not the %d that were written", len(got), len(want))
	}
}

func TestEndsWithin(t *testing.T) {
	const size = 3 * blockSize
	for _, known := range []int64{size, -1, 0} { // some special files claim to be empty
		for _, n := range []int{size - 5, size - 4} {
			s := newStream(strings.NewReader(strings.Repeat("a", size)), known, new(atomic.Int64))
			s.peek(5)
			if s.take(5); s.endsWithin(n) != (n > size-5) {
				t.Errorf("with a size of %d, endsWithin(%d) is wrong", known, n)
			}
		}
	}
}

// A CSV file takes one of three ways to DuckDB, by its size and its first rows.
func TestLargeCSV(t *testing.T) {
	const rows = 20
	body := strings.Repeat("/a,\""+strings.Repeat("x\n", smallCSV/rows/2)+"x\"\n", rows)
	for _, test := range []struct {
		name, text string
		want       int
		err        string
	}{
		{"regular", body + "/b,y", rows + 1, ""},
		{"short row at the start", "/b\n" + body + "/c\n", rows + 2, ""},
		{"short row only at the end", body + "/c\n/d,y\n", 0, "Columns: 2 Found: 1"},
		{"unclosed quote", body + "/b,\"y\n/c,y\n", 0, "quote"},
		{"unclosed quote and a short row", "/b\n" + body + "/b,\"y\n/c,y\n", 0, "quote"},
	} {
		got, err := read(strings.NewReader("url,note\n"+test.text), Options{Format: CSV})
		if test.err == "" && (err != nil || len(got) != test.want) || !strings.Contains(fmt.Sprint(err), test.err) {
			t.Errorf("%s: got %d rows, %v; want %d, %q", test.name, len(got), err, test.want, test.err)
		}
	}
}

func TestVeryLongLines(t *testing.T) {
	filler := strings.Repeat("é ", maxLine)
	got, err := read(strings.NewReader("x\n"+filler+"http://a/\nhttp://b/"), Options{Format: Text})
	if want := []string{fmt.Sprintf("2:%d http://a/", 2*maxLine+1), "3:1 http://b/"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("prose: got %q, %v; want %q", got, err, want)
	}
	got, err = read(strings.NewReader("/"+filler+"/tail\n/b\n"), Options{Format: Lines})
	if err != nil || len(got) != 2 || len(got[0]) <= 16<<20 || len(got[0]) > 2*maxLine || got[1] != "2:1 /b" {
		t.Errorf("a list: got %.20q, %v; want a URL cut above the limit, and then /b", got, err)
	}
}

func TestFormatByContent(t *testing.T) {
	const request = `192.0.2.1 - - [02/Jan/2026:10:00:00 +0000] "GET / HTTP/1.1" 200 5`
	for _, test := range []struct {
		name  string
		lines []string
		want  Format
	}{
		{"-", []string{request, request, "restarted"}, Log},
		{"a.log.gz", []string{"started", "listening", request}, Log},
		{"a.txt", []string{"The log said:", request, "See https://example.com/"}, Text},
		{"app.log", []string{"[INFO] fetched https://example.com/ in 200 ms"}, Text},
		{"-", []string{"url", "https://example.com/a", "/b", "example.com", "not one"}, Lines},
		{"-", []string{"https://example.com/a", "https://example.com/a b"}, Lines},
		{"-", []string{"https://example.com/a", "and https://example.com/b"}, Text},
		{"-", []string{"https://example.com/a is good"}, Text},
		{"-", []string{`{"url":"https://example.com/a"}`}, Text},
	} {
		if got := formatByContent(test.lines, test.name); got != test.want {
			t.Errorf("%s with %q: got %s, want %s", test.name, test.lines, got, test.want)
		}
	}
}

// The shortcuts for usual URLs change nothing, whatever the options.
func TestResolveShortcuts(t *testing.T) {
	for _, options := range []Options{{}, {Base: "https://base.example/a/b", Scheme: "ftp"}} {
		resolver, err := newResolver(options)
		if err != nil {
			t.Fatal(err)
		}
		source := &Source{resolver: resolver, format: Lines}
		var got weburl.URL
		for _, text := range []string{
			"https://a.example/b/../c d", "http://a.example:8080/?é#\x00", "https://A.example", "https://", "https:///a",
			"https://a.example:99999/", "https://xn--a.example/", "https://1.2.3.4.5/", "https:a", "/a", "a.example",
			"https://a.example/" + strings.Repeat("é", 4<<20), "https://a.example/" + strings.Repeat("a", 16<<20),
		} {
			item := &Item{URL: text}
			want, wantErr := source.resolve(item)
			if err := source.Resolve(&got, item); got != want || !errors.Is(err, wantErr) || item.IsPlain() && err != nil {
				t.Errorf("%.40q: got %.40q, %v, plain: %v; want %.40q, %v", text, got, err, item.IsPlain(), want, wantErr)
			}
		}
	}
}

func TestItemsAllocateNothingARow(t *testing.T) {
	for _, format := range []Format{Lines, Log} {
		source := &Source{format: format, column: logTarget}
		batch := &Batch{Source: source, text: strings.Repeat(strings.ReplaceAll(samples[format], "é", "e"), 1000)}
		var u weburl.URL
		allocations := testing.AllocsPerRun(3, func() {
			batch.Items(func(item *Item) {
				if err := source.Resolve(&u, item); err != nil {
					t.Fatal(err)
				}
			})
		})
		if allocations > 5 {
			t.Errorf("%s: %v allocations for 2,000 rows", format, allocations)
		}
	}
}
