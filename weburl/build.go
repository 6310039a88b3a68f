package weburl

import (
	"errors"
	"fmt"
	"strings"

	"github.com/urlpattern-go/urlpattern/internal/bytescan"
	"github.com/urlpattern-go/urlpattern/internal/urlparse"
)

// Components are the values for [Build] and [Modify]. Nil means not given, and
// an empty value clears its component.
//
// Each value stays inside its component: a "?" in a pathname is encoded, and a
// hostname or a port that holds anything more is an error. The protocol, search
// and hash may have their delimiters.
type Components struct {
	Protocol, Username, Password, Hostname, Port, Pathname, Search, Hash *string

	// SearchParams is the whole query, in place of Search.
	SearchParams SearchParams

	// Verbatim says that the credentials and SearchParams are encoded already,
	// so only what would end their component is. Otherwise all of them is, but
	// for letters, digits and "-._~".
	Verbatim bool
}

// ErrTwoSearches is the error for [Components] that give the query twice.
var ErrTwoSearches = errors.New("search and search parameters cannot both be given")

// Build puts a URL together, in canonical form unless c is Verbatim. With no
// protocol the result is relative: "/a?b", "?b", or with a hostname "//host/a".
// It fails if a value cannot be applied whole.
func Build(c Components) (string, error) {
	url, err := AppendBuilt(nil, c)
	return bytescan.View(url), err
}

// AppendBuilt appends what [Build] returns.
func AppendBuilt(dst []byte, c Components) ([]byte, error) {
	var f urlparse.Fields
	if err := c.start(&f); err != nil {
		return dst, err
	}
	if err := c.apply(&f); err != nil {
		return dst, err
	}
	if f.Scheme == "" && !f.HasHost && strings.HasPrefix(f.Path, "//") {
		f.Path = "/." + f.Path // or its first segment would be a host
	}
	return c.appendURL(dst, &f)
}

// Modify returns an absolute URL with some components replaced. It fails if a
// value cannot be applied whole, where the standard's setters (the With methods
// of [URL]) would ignore or cut it.
func Modify(url string, c Components) (string, error) {
	modified, err := AppendModified(nil, url, c)
	return bytescan.View(modified), err
}

// AppendModified appends what [Modify] returns.
func AppendModified(dst []byte, url string, c Components) ([]byte, error) {
	var u urlparse.URL
	if unproved := u.Scan(url); unproved < urlparse.Components {
		buffer, err := u.Finish(url, urlparse.Absolute, unproved)
		defer buffer.Release()
		if err != nil {
			return dst, err
		}
	}
	f := u.Fields()
	if err := c.apply(&f); err != nil {
		return dst, err
	}
	return c.appendURL(dst, &f)
}

// start makes what no setter can: a URL of the right kind to apply the other
// values to. It takes the values that it uses out of c.
func (c *Components) start(f *urlparse.Fields) (err error) {
	protocol, hostname, pathname := valueOf(c.Protocol), valueOf(c.Hostname), valueOf(c.Pathname)
	c.Protocol = nil
	if protocol != "" {
		if f.Scheme, err = wholeScheme(protocol); err != nil {
			return cannotSet(urlparse.Protocol, err)
		}
	}
	special := urlparse.IsSpecial(f.Scheme)
	switch {
	case hostname == "" && special && f.Scheme != "file":
		return urlparse.ErrNoHost
	case hostname != "" && f.Scheme == "":
		f.HasHost, f.Path, c.Hostname = true, "/", nil
		f.Host, err = urlparse.ParseHost(hostname, true)
		return cannotSet(urlparse.Hostname, err)
	case hostname != "" || special || strings.HasPrefix(pathname, "/"):
		f.HasHost, f.Path = f.Scheme != "", "/"
	case f.Scheme == "" && pathname != "":
		f.Path = "/"
	default:
		f.Path, c.Pathname = opaquePath(pathname), nil
	}
	return nil
}

// apply sets each component that is given, but for SearchParams.
func (c *Components) apply(f *urlparse.Fields) error {
	if c.Search != nil && c.SearchParams != nil {
		return ErrTwoSearches
	}
	// The old credentials and port would hinder some protocols and hostnames.
	clearIfGiven(&f.Username, c.Username)
	clearIfGiven(&f.Password, c.Password)
	clearIfGiven(&f.Port, c.Port)
	for _, component := range settingOrder {
		if value := c.get(component); value != nil {
			if err := c.set(f, component, *value); err != nil {
				return cannotSet(component, err)
			}
		}
	}
	return nil
}

// settingOrder has the hostname before what only a URL with a host can have.
var settingOrder = [...]urlparse.Component{
	urlparse.Protocol, urlparse.Hostname, urlparse.Username, urlparse.Password,
	urlparse.Port, urlparse.Pathname, urlparse.Search, urlparse.Hash,
}

func (c *Components) get(component urlparse.Component) *string {
	return [...]*string{c.Protocol, c.Username, c.Password, c.Hostname, c.Port, c.Pathname, c.Search, c.Hash}[component]
}

// set is the standard's setter, made to refuse a value that it would cut.
func (c *Components) set(f *urlparse.Fields, component urlparse.Component, value string) error {
	switch component {
	case urlparse.Protocol:
		if _, err := wholeScheme(value); err != nil {
			return err
		}
		return f.SetProtocol(value)
	case urlparse.Hostname:
		if strings.ContainsAny(value, `/\?#`) {
			return urlparse.ErrHostCharacter
		} else if value == f.Host {
			return nil
		}
		return f.SetHostname(value)
	case urlparse.Pathname:
		return f.SetPathname(value)
	case urlparse.Search:
		return f.SetSearch(value)
	case urlparse.Hash:
		return f.SetHash(value)
	}
	switch {
	case value == "":
		return nil // apply has cleared it
	case component == urlparse.Port && !bytescan.Digits.Covers(value):
		return urlparse.ErrPortNotNumber
	case component == urlparse.Port:
		return f.SetPort(value)
	case f.Host == "" || f.Scheme == "file":
		return urlparse.ErrNoAuthority
	case component == urlparse.Username:
		f.Username = c.encode(value, usernameEnds)
	default:
		f.Password = c.encode(value, passwordEnds)
	}
	return nil
}

// appendURL appends f with SearchParams, if they are given, as its query.
func (c *Components) appendURL(dst []byte, f *urlparse.Fields) ([]byte, error) {
	// The query and then the URL are put together in dst's spare room.
	room := dst[len(dst):]
	if c.SearchParams != nil {
		query := c.SearchParams.appendWith(room, c.appendParam)
		f.Query, f.HasQuery, room = bytescan.View(query), len(query) > 0, query[len(query):]
	}
	u, err := f.URLIn(room)
	return append(dst, strings.TrimPrefix(u.Href(), ":")...), err
}

// unreserved are the bytes that mean nothing special in any component.
var unreserved = bytescan.Alphanumeric.Union(bytescan.Of("-._~"))

// What is encoded even in a Verbatim value.
var (
	usernameEnds = strings.NewReplacer("#", "%23", "?", "%3F", "/", "%2F", `\`, "%5C", ":", "%3A")
	passwordEnds = strings.NewReplacer("#", "%23", "?", "%3F", "/", "%2F", `\`, "%5C")
	queryEnds    = strings.NewReplacer("#", "%23")
)

func (c *Components) encode(value string, ends *strings.Replacer) string {
	if c.Verbatim {
		return ends.Replace(value)
	}
	return urlparse.Encode(value, &unreserved)
}

func (c *Components) appendParam(dst []byte, text string) []byte {
	if c.Verbatim {
		return append(dst, queryEnds.Replace(text)...)
	}
	return urlparse.AppendEncoded(dst, text, &unreserved)
}

var opaquePathSafe = urlparse.OpaqueSafe.Minus(pathEnd)

// opaquePath encodes the path of a URL such as mailto:a@example.com.
func opaquePath(pathname string) string {
	path := urlparse.Encode(pathname, &opaquePathSafe)
	if body, ok := strings.CutSuffix(path, " "); ok {
		return body + "%20" // a parser would trim it
	}
	return path
}

// wholeScheme returns the scheme that is all of a protocol but a final colon.
func wholeScheme(protocol string) (string, error) {
	scheme := strings.TrimSuffix(protocol, ":")
	if scheme == "" || !bytescan.Letters.Has(scheme[0]) || !urlparse.SchemeChars.Covers(scheme) {
		return "", urlparse.ErrScheme
	}
	return strings.ToLower(scheme), nil
}

func cannotSet(component urlparse.Component, cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("cannot set the %v: %w", component, cause)
}

func valueOf(value *string) string {
	if value == nil {
		return ""
	}
	return *value
}

func clearIfGiven(field, value *string) {
	if value != nil {
		*field = ""
	}
}
