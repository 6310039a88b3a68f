package urlpattern_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/urlpattern-go/urlpattern"
	"github.com/urlpattern-go/urlpattern/weburl"
)

func urlOrTarget(t *testing.T, text string) (u weburl.URL) {
	t.Helper()
	if err := u.UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return u
}

func TestExplainLocates(t *testing.T) {
	for _, c := range []struct {
		pattern, url string
		component    urlpattern.Component
		offset       int
		expected     string
	}{
		{`/:owner/:repo/pull/:n(\d+)`, "/a/bc/issues/1", urlpattern.Pathname, 6, "pull"},
		{`/:owner/:repo/pull/:n(\d+)`, "/a/bc/pull/x", urlpattern.Pathname, 11, `:n(\d+)`},
		{`/:owner/:repo/pull/:n(\d+)`, "/a/bc/pull/12x", urlpattern.Pathname, 13, ""},
		{`/users/:id`, "/user/1", urlpattern.Pathname, 1, "users"},
		{`/users/:id`, "/users", urlpattern.Pathname, 6, "/:id"},
		{`/files/*.png`, "/files/a.jpg", urlpattern.Pathname, 12, ".png"},
		{`/:page((?!admin).+)`, "/admin", urlpattern.Pathname, 1, ":page((?!admin).+)"},
		{`{"pathname":"/a/b","ignoreCase":true}`, "/A/c", urlpattern.Pathname, 3, "b"},
		{`https://example.com/a`, "https://example.org/b", urlpattern.Hostname, 8, "com"},
		{`/a#L:line(\d+)`, "/a#top", urlpattern.Hash, 0, "L"},
	} {
		e, failed := urlpattern.MustCompile(c.pattern).Explain(urlOrTarget(t, c.url))
		if !failed || e.Component != c.component || e.Offset != c.offset || e.Expected != c.expected || e.Hint != "" {
			t.Errorf("%s on %s: %v (offset %d, expected %q)", c.pattern, c.url, e, e.Offset, e.Expected)
		}
	}
}

func TestExplainRecognisesSurprises(t *testing.T) {
	for _, c := range []struct{ pattern, url, hint string }{
		{`/users/:id`, "/users/1/", "without a final slash"},
		{`/users/`, "/users", "with a final slash"},
		{`/find?q=:q&page=:page`, "/find?page=2&q=tea", "another order"},
		{`/find?a=1&b=2`, "/find?b=2&c=3&a=1", "another order"},
		{`/find?q=:q`, "/find?utm=x&q=tea", "no room"},
		{`/~ann`, "/%7Eann", "only in percent-encoding"},
		{`/%40ann`, "/@ann", "only in percent-encoding"},
		{`/café`, "/caf%c3%a9", "only in percent-encoding"},
		{`/:title([a-z ]+)`, "/green tea", "only in percent-encoding"},
		{`/find?q=green tea`, "/find?q=green+tea", "only in percent-encoding"},
		{`/:word(\w+)`, "/café", "allow for percent-encoding"},
		{`/users/{id}`, "/users/7", "write `:id` for a group"},
		{`*://:host/*`, "https://a.com/", "only one label"},
		{`/about`, "/About", "letter case"},
		{`{"port":"443"}`, "https://example.com:443/", "443 is the default port of https"},
		{`https://example.com/*`, "https://example.com:8443/", "only the default port"},
		{`https://*.example.com`, "https://example.com", "not the bare domain"},
		{`https://example.com`, "https://www.example.com", "does not take subdomains"},
		{`https://example.com`, "https://example.com.", "ends in a dot"},
		{`https://example.com`, "http://example.com", "http{s}?"},
		{`https://example.com/a`, "/a", "only a path"},
	} {
		e, _ := urlpattern.MustCompile(c.pattern).Explain(urlOrTarget(t, c.url))
		if !strings.Contains(e.Hint, c.hint) || !strings.Contains(e.String(), e.Hint) {
			t.Errorf("%s on %s: %v", c.pattern, c.url, e)
		}
	}
}

func TestExplainIsSilentOnAMatch(t *testing.T) {
	if e, failed := urlpattern.MustCompile("/a/*").Explain(urlOrTarget(t, "/a/b")); failed {
		t.Error(e)
	}
}

func TestExplanationStaysShort(t *testing.T) {
	e, _ := urlpattern.MustCompile("/a").Explain(urlOrTarget(t, strings.Repeat("/b", 1<<16)))
	if sentence := e.String(); len(sentence) > 400 {
		t.Errorf("the sentence has %d bytes", len(sentence))
	}
}

func TestNearest(t *testing.T) {
	rule := func(name, pattern string, params ...urlpattern.Param) urlpattern.Rule {
		return urlpattern.Rule{Name: name, Pattern: urlpattern.MustCompile(pattern), Params: params}
	}
	table, err := urlpattern.NewTable([]urlpattern.Rule{
		rule("elsewhere", "https://other.example/*"),
		rule("image", "https://example.com/*.png"),
		rule("posts", "https://example.com/users/:id/posts"),
		rule("user", "https://example.com/users/:id"),
		rule("video", "https://example.com/watch", urlpattern.Param{Name: "v", Value: `:id(\d+)`}),
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		path  string
		names []string
		first string
	}{
		{"/users/1/", []string{"user", "posts"}, "final slash"},
		{"/users/1/post", []string{"posts", "user"}, "expected `posts` but found `post`"},
		{"/users/1", []string{"posts"}, "expected `/posts` but found the end"},
		{"/watch", []string{"video"}, "the query parameter `v` is missing"},
		{"/watch?t=1&v=x", []string{"video"}, "the parameter `v` with the value `x` does not match"},
	} {
		near := table.Nearest(urlOrTarget(t, "https://example.com"+c.path), len(c.names))
		named := func(e urlpattern.Explanation, name string) bool {
			return e.Name == name && table.Rule(e.Index).Name == name
		}
		if !slices.EqualFunc(near, c.names, named) || !strings.Contains(near[0].String(), c.first) {
			t.Errorf("%s: %v", c.path, near)
		}
	}
	if near := table.Nearest(weburl.MustParse("https://example.com/"), 99); len(near) != table.Len() {
		t.Errorf("got %d of the %d rules", len(near), table.Len())
	}
}

func ExamplePattern_Explain() {
	p := urlpattern.MustCompile(`https://example.com/users/:id(\d+)`)
	why, _ := p.Explain(weburl.MustParse("https://example.com/users/ann"))
	fmt.Println(why)
	// Output: the pathname `/users/ann` does not match `/users/:id(\d+)`: at position 8, expected `:id(\d+)` but found `ann`
}

func ExampleTable_Nearest() {
	table, _ := urlpattern.NewTable([]urlpattern.Rule{
		{Name: "user", Pattern: urlpattern.MustCompile("/users/:id")},
		{Name: "order", Pattern: urlpattern.MustCompile("/orders/:id")},
	})
	for _, why := range table.Nearest(weburl.MustParse("https://example.com/orders/7/"), 1) {
		fmt.Println(why.Name+":", why.Hint)
	}
	// Output: order: it would match without a final slash; `{/}?` at the end of a pattern takes both
}
