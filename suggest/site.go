package suggest

import (
	"cmp"
	"slices"
	"strings"

	"github.com/urlpattern-go/urlpattern"
)

// A site is the paths of one host, by http or https and with or without "www.".
// Request targets are a site with no host, and so is each scheme like mailto.
type site struct {
	host    string // without "www."
	pattern string // for the origins that were seen, such as "http{s}?://{www.}?example.com"
	paths   []*path
}

// isOpaque reports whether the site is a scheme whose URLs have no host.
func (s *site) isOpaque() bool { return s.host == "" && s.pattern != "" }

// findSites returns the sites, the busiest first. Request targets are last, since
// their rules match on any host.
func findSites(paths []*path) []*site {
	groups := groupBy(paths, func(p *path) string {
		protocol := p.origin.protocol
		if protocol == "http" {
			protocol = "https"
		}
		return protocol + strings.TrimSuffix(":"+p.origin.bareHost(), ":")
	})
	rank := func(g *group) int {
		if g.text == "" {
			return 0
		}
		return g.hits
	}
	slices.SortStableFunc(groups, func(a, b *group) int { return cmp.Compare(rank(b), rank(a)) })
	sites := make([]*site, len(groups))
	for i, g := range groups {
		sites[i] = &site{host: g.paths[0].origin.bareHost(), pattern: originPattern(g.paths), paths: g.paths}
	}
	return sites
}

func (o origin) bareHost() string {
	if bare, ok := strings.CutPrefix(o.host, "www."); ok && strings.Contains(bare, ".") {
		return bare
	}
	return o.host
}

func originPattern(paths []*path) string {
	first := paths[0].origin
	if first.protocol == "" {
		return ""
	}
	protocol := urlpattern.EscapePattern(first.protocol)
	if first.host == "" {
		return protocol + `\:`
	}
	if slices.ContainsFunc(paths, func(p *path) bool { return p.origin.protocol != first.protocol }) {
		protocol = "http{s}?"
	}
	www, host := "", first.host
	if slices.ContainsFunc(paths, func(p *path) bool { return p.origin.host != first.host }) {
		www, host = "{www.}?", first.bareHost()
	}
	port := ""
	if i := strings.LastIndexByte(host, ':'); i > strings.LastIndexByte(host, ']') {
		host, port = host[:i], host[i:]
	}
	return protocol + "://" + www + urlpattern.EscapePattern(host) + port
}
