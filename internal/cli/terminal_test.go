package cli

import (
	"strings"
	"testing"
)

func TestOnTerminal(t *testing.T) {
	for _, test := range []struct{ name, command, want string }{
		{
			"cells are cut to fit",
			`urlpattern match -q '/:first/*' https://example.com/shop/products/1042/reviews`,
			"url                           groups\nhttps://example.com/shop/pr…  first=shop\n",
		},
		{
			"counts have bars",
			`printf '/a\n/a\n/a\n/a\n/b\n' | urlpattern classify -q --all --count -e a=/a`,
			"name         count\na                4  ████████████████████\n(unmatched)      1  █████\n",
		},
		{
			"CSV has no control characters",
			`urlpattern sql -f csv "SELECT chr(27) || '[2J' AS a"`,
			"a\n\\x1b[2J\n",
		},
		{
			"the progress bar leaves no trace",
			`(echo /a; sleep 1.5; echo /b) | urlpattern links --input lines`,
			"where  url  text\n-:1:1  /a\n-:2:1  /b\n2 read, 0 invalid\n",
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			if got := onTerminal(t, t.TempDir(), 40, test.command); got != test.want {
				t.Errorf("got:\n%s\nwant:\n%s", got, test.want)
			}
		})
	}
}

func TestProgressBarShowsWhenWorkIsSlow(t *testing.T) {
	t.Parallel()
	got := rawOnTerminal(t, t.TempDir(), 80, `(echo /a; sleep 3) | urlpattern links --input lines -o out.csv`)
	if !strings.Contains(got, "3 B") {
		t.Errorf("no bar shows the 3 bytes read: %q", got)
	}
}
