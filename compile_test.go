package urlpattern_test

import (
	"encoding/json"
	"errors"
	"flag"
	"io"
	"strings"
	"testing"

	"github.com/urlpattern-go/urlpattern"
)

// patternStrings lists the components that are not "*".
func patternStrings(p *urlpattern.Pattern) string {
	var list []string
	for _, c := range components {
		if text := p.Component(c); text != "*" {
			list = append(list, c.String()+"="+text)
		}
	}
	return strings.Join(list, " ")
}

var textCases = map[string]string{
	// Constructor strings.
	"https://example.com":                "protocol=https hostname=example.com port=",
	"https://Bücher.example:443/a b?'#é": "protocol=https hostname=xn--bcher-kva.example port= pathname=/a%20b search=%27 hash=%C3%A9",
	`http{s}?://me\:pw@*.a.com:*/:id?`:   "protocol=http{s}? username=me password=pw hostname=*.a.com pathname=/:id?",
	`https://a.com/:id\?q=:q`:            "protocol=https hostname=a.com port= pathname=/:id search=q=:q",
	"https://a.com#top":                  "protocol=https hostname=a.com port= pathname=/ search= hash=top",
	`http://[\:\:AB]:8080/`:              `protocol=http hostname=[\:\:ab] port=8080 pathname=/`,
	"http://0x7f.1:080":                  "protocol=http hostname=127.0.0.1 port=",
	"http://a.com:443":                   "protocol=http hostname=a.com port=443",
	`mailto\::user@a b`:                  "protocol=mailto hostname= port= pathname=:user@a b",
	"app://open#x":                       "protocol=app hostname=open port= pathname= search= hash=x",

	// Paths, and the normal form of each kind of part.
	"/find?q=:q#top":           "pathname=/find search=q=:q hash=top",
	`/at/12\:30`:               `pathname=/at/12\:30`,
	"{/:lang}?/docs":           "pathname=/:lang?/docs",
	"/a/./b/../{c}{}{/d}":      "pathname=/a/c/d",
	"/a{}?b{c}+":               "pathname=/ab{c}+",
	`/(.*)/:a([^\/]+?)/:b(.*)`: "pathname=/*/:a/:b(.*)",
	`/{:a}b/{:c\d}/{:e}(\d)`:   `pathname=/{:a}b/{:c\d}/{:e}(\d)`,
	"/*{*}":                    "pathname=/*(.*)",
	"/:név+":                   "pathname=/:név+",

	// JSON.
	"{}": "",
	" {\n \"pathname\": \"/:id\", \"hash\": null }":       "pathname=/:id",
	`{"protocol":"ws:","search":"?q","hash":"#top"}`:      "protocol=ws search=q hash=top",
	`{"pathname":"../d/*","baseURL":"http://a.com/b/c/"}`: "protocol=http hostname=a.com port= pathname=/b/d/*",
	`{"hash":"x","baseURL":"http://me@a.com:81/(b)?*"}`:   `protocol=http hostname=a.com port=81 pathname=/\(b\) search=\* hash=x`,

	// What the C++ extension stored.
	"init:": "",
	"init:P=ftp;U=u;W=w;H=a.com;O=1;A=/a;S=s;F=f;": "protocol=ftp username=u password=w hostname=a.com port=1 pathname=/a search=s hash=f",
	`init:A=/a\;b/(\d)/(\\w);S=`:                   `pathname=/a;b/(\d)/(\w) search=`,
	"init:A=b;B=https://a.com/a/;":                 "protocol=https hostname=a.com port= pathname=/a/b",
}

func TestPatternText(t *testing.T) {
	for text, want := range textCases {
		if p, err := urlpattern.Compile(text); err != nil {
			t.Error(err)
		} else if got := patternStrings(p); got != want {
			t.Errorf("%s:\n got %s\nwant %s", text, got, want)
		}
	}
}

// Users keep these strings in their databases, so they must never change.
func TestStoredText(t *testing.T) {
	must := func(p *urlpattern.Pattern, err error) *urlpattern.Pattern {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return p
	}
	everything := urlpattern.Init{
		BaseURL: new("https://b.com/"), Hash: new("f"), Search: new(`<a&"b">`), Pathname: new(`/é/(\d)`), Port: new(""),
		Hostname: new("a.com"), Password: new("w"), Username: new("u"), Protocol: new("http"),
	}
	for want, p := range map[string]*urlpattern.Pattern{
		"HTTPS://a.com/{b}": must(urlpattern.Compile("HTTPS://a.com/{b}")),
		"/users/:id":        must(urlpattern.Compile("/users/:id")),
		"{}":                must(urlpattern.NewFromInit(urlpattern.Init{})),

		`{"protocol":"http","username":"u","password":"w","hostname":"a.com","port":"","pathname":"/é/(\\d)",` +
			`"search":"<a&\"b\">","hash":"f","baseURL":"https://b.com/","ignoreCase":true}`: must(urlpattern.CompileInit(everything, urlpattern.IgnoreCase())),

		`{"hostname":"a.com","pathname":"/a"}`:                                         must(urlpattern.Compile(`{ "pathname": "/a", "hostname": "a.com", "ignoreCase": false }`)),
		`{"hostname":"a.com","pathname":"/:a;b","ignoreCase":true}`:                    must(urlpattern.Compile(`init:H=a.com;A=/:a\;b;I=1;`)),
		`{"pathname":"/a","ignoreCase":true}`:                                          must(urlpattern.Compile("/a", urlpattern.IgnoreCase())),
		`{"protocol":"(WS)","hostname":"","port":"","pathname":"a","ignoreCase":true}`: must(urlpattern.Compile(`(WS)\:a`, urlpattern.IgnoreCase())),

		`{"pathname":"b","baseURL":"https://a.com/a/"}`:              must(urlpattern.New("b", urlpattern.BaseURL("https://a.com/a/"))),
		`{"protocol":"init","hostname":"","port":"","pathname":"1"}`: must(urlpattern.New("init:1")),
	} {
		again := must(urlpattern.Compile(want))
		if p.String() != want || again.String() != want {
			t.Errorf("stored as %s and then %s, want %s", p, again, want)
		}
		if patternStrings(again) != patternStrings(p) || again.IgnoresCase() != p.IgnoresCase() {
			t.Errorf("%s opens as %s, want %s", want, patternStrings(again), patternStrings(p))
		}
	}
}

var errorCases = []struct {
	text, component string
	offset          int
	says            string
}{
	{"", "protocol", 0, "is empty"},
	{"example.com/*", "protocol", 0, `no protocol; start it with "https://"`},
	{"//example.com/*", "protocol", 0, `"*://"`},
	{"ht_tp://a.com", "protocol", 0, "a scheme is a letter"},
	{"http://[::1]/", "hostname", 1, `must be escaped, as in [\:\:1]`},
	{`http://[\:\:g]/`, "hostname", 0, "only hex digits"},
	{"http://*.a b/", "hostname", 1, "forbidden character"},
	{"http://*.0.256.1/", "hostname", 1, "put it in a regexp group"},
	{`{"hostname":"a.com\\:80"}`, "hostname", 0, "the port is a component of its own"},
	{"http://a.com:70000/", "port", 0, "above 65535"},
	{"/a/:", "pathname", 3, `write "\:"`},
	{"/:a/:a", "pathname", 4, `"a" is used twice`},
	{"/a{b", "pathname", 2, `"{" is never closed`},
	{"/a}", "pathname", 2, `"}" closes nothing`},
	{"/{:a:b}", "pathname", 4, "at most one group"},
	{"/{a}{b(}", "pathname", 6, `"(" is never closed`},
	{"/c++", "pathname", 2, `write "\+"`},
	{`/a\`, "pathname", 2, "escapes nothing"},
	{"/()", "pathname", 1, "is empty"},
	{"/(?:a)", "pathname", 1, "another pair of parentheses"},
	{"/((a))", "pathname", 1, `write "(?:"`},
	{"/(é)", "pathname", 1, "%C3%A9"},
	{"/:a.b/..", "pathname", 3, `".." leads out`},
	{"/a?q=:q(a**)", "search", 7, "nothing to repeat"},
	{"/a#([b-a])", "hash", 2, "order"},
	{`{"path":"/a"}`, "", 0, `unknown key "path"; the keys are`},
	{`{"port":80}`, "", 0, "in quotes"},
	{`{"ignoreCase":"yes"}`, "", 0, "true or false"},
	{`{"pathname":"/(\d)"}`, "", 0, "not valid JSON"},
	{`{"baseURL":"a.com"}`, "", 0, "base URL is invalid: the URL has no scheme"},
	{"init:X=1;", "", 0, "expected one of the keys"},
	{"/\xff", "", 0, "not valid UTF-8"},
}

func TestErrors(t *testing.T) {
	for _, tc := range errorCases {
		_, err := urlpattern.Compile(tc.text)
		fault, ok := errors.AsType[*urlpattern.Error](err)
		if !ok || fault.Component != tc.component || fault.Offset != tc.offset || !strings.Contains(fault.Cause, tc.says) {
			t.Errorf("%s: got %#v, want %q at %d in the %s", tc.text, err, tc.says, tc.offset, tc.component)
		}
	}
}

func TestErrorMessages(t *testing.T) {
	for text, want := range map[string]string{
		"https://a.com/é/:": "invalid URL pattern: pathname `/é/:`, position 4: " + `":" is not followed by a group name; write "\:" for the character`,
		"/\x1b[2J}":         `invalid URL pattern: pathname "/\x1b[2J}", position 6: "}" closes nothing; write "\}" for the character`,
		`{"port":80}`:       "invalid URL pattern `{\"port\":80}`: port must be a string, in quotes",
	} {
		if _, err := urlpattern.Compile(text); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestConstructorErrors(t *testing.T) {
	_, path := urlpattern.New("/a")
	_, twoBases := urlpattern.NewFromInit(urlpattern.Init{}, urlpattern.BaseURL("https://a.com/"))
	_, badBase := urlpattern.New("/a", urlpattern.BaseURL("https://a.com/\xff"))
	for says, err := range map[string]error{"no base URL": path, "as one of them": twoBases, "not valid UTF-8": badBase} {
		if err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func TestOnlyPatternTextIsLenient(t *testing.T) {
	for _, tc := range []struct{ regexp, match, miss string }{
		{`[^/]+`, "a-b", "a/b"},
		{`[a-z0-9-]+`, "a-1", "a_1"},
		{`[\w-.]+`, "a-b.c", "a,b"},
		{`a\-b`, "a-b", "ab"},
	} {
		text := "https://a.com/(" + tc.regexp + ")"
		if _, err := urlpattern.New(text); err == nil {
			t.Errorf("New takes %s, which browsers refuse", text)
		}
		if p := urlpattern.MustCompile(text); !p.Test("https://a.com/"+tc.match) || p.Test("https://a.com/"+tc.miss) {
			t.Errorf("%s should match %s and not %s", text, tc.match, tc.miss)
		}
	}
	if p := urlpattern.MustCompile(`/([\w--\d]+)`); !p.TestTarget("/a") || p.TestTarget("/1") || p.TestTarget("/-") {
		t.Error("a regexp that the v flag takes has changed its meaning")
	}
}

func TestEscapePattern(t *testing.T) {
	const path = "/c++/(a)/*:b"
	if p := urlpattern.MustCompile(urlpattern.EscapePattern(path)); !p.TestTarget(path) || p.TestTarget("/c++/(a)/x:b") {
		t.Errorf("%s does not stand for itself", p)
	}
}

func TestPatternsInJSONAndFlags(t *testing.T) {
	const document = `{"Value":"/users/:id","Pointer":"{\"hostname\":\"a.com\"}"}`
	var config struct {
		Value   urlpattern.Pattern
		Pointer *urlpattern.Pattern
	}
	if err := json.Unmarshal([]byte(document), &config); err != nil || !config.Value.TestTarget("/users/1") || !config.Pointer.Test("ws://a.com") {
		t.Fatalf("read %v, %v", config, err)
	}
	if written, err := json.Marshal(config); string(written) != document {
		t.Errorf("wrote %s, %v", written, err)
	}

	var p urlpattern.Pattern
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.TextVar(&p, "allow", urlpattern.MustCompile("/default"), "")
	if err := flags.Parse([]string{"-allow", "/("}); err == nil || p.String() != "/default" {
		t.Errorf("a bad flag left %s, %v", p, err)
	}
	if err := flags.Parse([]string{"-allow", "/a/*"}); err != nil || !p.TestTarget("/a/b") {
		t.Errorf("a good flag left %s, %v", p, err)
	}
}
