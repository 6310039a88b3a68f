package weburl_test

import (
	"fmt"

	"github.com/urlpattern-go/urlpattern/weburl"
)

func ExampleParse() {
	u, err := weburl.Parse("HTTPS://Bücher.example:443/a/../catalog?page=2#top")
	fmt.Println(u.Href(), err)
	fmt.Println(u.Hostname(), u.Pathname(), u.Search())

	next, _ := u.Resolve("reviews?sort=new")
	next, _ = next.WithPort("8443")
	fmt.Println(next)
	// Output:
	// https://xn--bcher-kva.example/catalog?page=2#top <nil>
	// xn--bcher-kva.example /catalog ?page=2
	// https://xn--bcher-kva.example:8443/reviews?sort=new
}

func ExampleParseTarget() {
	u, _ := weburl.ParseTarget(`/\other.example/./x?q=thé`)
	fmt.Printf("%q %q %q\n", u.Host(), u.Pathname(), u.Search())
	// Output: "" "//other.example/x" "?q=th%C3%A9"
}
