package weburl_test

import (
	"testing"

	"github.com/urlpattern-go/urlpattern/weburl"
)

func TestAssumeSchemeAdds(t *testing.T) {
	for _, text := range []string{
		"example.com", "Example.COM.", "www.example.com/a?b#c", "example.com?next=http://a.org", "example.com#top",
		"example.com:8080", "example.com:8080/a@b", "my_app.example.com", "163.com", "münchen.de", "例え.テスト/あ",
		"localhost", "LOCALHOST:3000/x", "192.168.0.1", "10.0.0.1:80/", "[::1]", "[2001:db8::1]:8080/a",
	} {
		for _, written := range []string{text, "//" + text, " " + text + "\r\n"} {
			for _, scheme := range []string{"https", "https:", "https://"} {
				if got := weburl.AssumeScheme(written, scheme); got != "https://"+text {
					t.Errorf("AssumeScheme(%q, %q) = %q", written, scheme, got)
				}
			}
		}
	}
}

func TestAssumeSchemeLeaves(t *testing.T) {
	for _, text := range []string{
		"", " ", "http://example.com", " http://example.com ", "mailto:a@b.org", "a.b@c.org", "tel:12345",
		"com.example.app://open", "example.com:", "example.com:http", "/a", "/a.b", "./a.html", "../a", "?a.b", "#a.b",
		"N/A", "intranet", "12345", "3.14", "1.2.3", "v1.2", "2.5kg", "1.2.3.256", "1.2.3.4.5", "::1", "[1.2.3.4]", "[x]",
		".", "...", "etc.", ".com", "a..b", "see example.com", "example.com is down", "a.b\u00a0c", `C:\a.txt`, "a,b.c",
	} {
		if got := weburl.AssumeScheme(text, "https"); got != text {
			t.Errorf("AssumeScheme(%q) = %q, want it unchanged", text, got)
		}
	}
}
