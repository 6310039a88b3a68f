package check_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/urlpattern-go/urlpattern"
	"github.com/urlpattern-go/urlpattern/check"
	"github.com/urlpattern-go/urlpattern/weburl"
)

func TestDocs(t *testing.T) {
	page, err := os.ReadFile("../docs/check.md")
	if err != nil {
		t.Fatal(err)
	}
	// rows returns the cells of the table rows that start with two of code.
	rows := func(text string) [][]string {
		found := regexp.MustCompile("(?m)^\\| `(.+?)` \\| `(.+?)` \\| (.+) \\|$").FindAllStringSubmatch(text, -1)
		if len(found) == 0 {
			t.Fatal("the page has no examples")
		}
		return found
	}
	kinds, explanations, _ := strings.Cut(string(page), "## Explanations")

	for _, row := range rows(kinds) {
		findings := check.Table(tableOf(t, rulesOf(strings.Split(row[2], "`, then `")...)...))
		if len(findings) != 1 || findings[0].Kind != check.Kind(row[1]) {
			t.Errorf("%s gives %v, not %s", row[2], findings, row[1])
		}
	}
	for _, row := range rows(explanations) {
		var u weburl.URL
		if err := u.UnmarshalText([]byte(row[2])); err != nil {
			t.Fatal(err)
		}
		if why, _ := urlpattern.MustCompile(row[1]).Explain(u); !strings.Contains(why.String(), row[3]) {
			t.Errorf("%s on %s: %v", row[1], row[2], why)
		}
	}
}
