package tablefile

import (
	"slices"
	"strings"
)

// Server variables multiply, so their results are limited.
const (
	maxBases     = 100
	maxServerURL = 4 << 10
)

// A server is an OpenAPI Server Object.
type server struct {
	url       string
	variables map[string][]string // by "{name}": the default, and any values listed
}

// readServers returns the distinct base paths of a list of servers.
func readServers(servers node) ([]string, error) {
	var bases []string
	err := servers.each(list, func(_ string, item node) error {
		s := server{variables: map[string][]string{}}
		if err := item.each(mapping, s.read); err != nil {
			return err
		}
		more, ok := s.bases()
		bases = distinct(append(bases, more...))
		if !ok || len(bases) > maxBases {
			return errorAt(item.line, "servers may have at most %d base paths, and URLs of %d bytes", maxBases, maxServerURL)
		}
		return nil
	})
	return bases, err
}

func (s *server) read(key string, value node) error {
	switch key {
	case "url":
		s.url = value.text
	case "variables":
		return value.each(mapping, s.readVariable)
	}
	return nil
}

func (s *server) readVariable(name string, variable node) error {
	var values []string
	err := variable.each(mapping, func(key string, value node) error {
		switch key {
		case "default":
			values = append(values, value.text)
		case "enum":
			return value.each(list, func(_ string, item node) error {
				values = append(values, item.text)
				return nil
			})
		}
		return nil
	})
	s.variables["{"+name+"}"] = distinct(values)
	return err
}

// bases returns the server's base paths, for all values of its variables, or
// false if they are past the limits.
func (s *server) bases() ([]string, bool) {
	if len(s.url) > maxServerURL {
		return nil, false
	}
	urls := []string{s.url}
	for _, name := range placeholder.FindAllString(s.url, -1) {
		values := s.variables[name]
		if len(values) == 0 || !s.affectsPath(name) {
			continue
		}
		var expanded []string
		for _, url := range urls {
			for _, value := range values {
				if len(expanded) == maxBases || len(url)+len(value) > maxServerURL {
					return nil, false
				}
				expanded = append(expanded, strings.Replace(url, name, value, 1))
			}
		}
		urls = expanded
	}
	for i, url := range urls {
		urls[i] = basePath(url)
	}
	return urls, true
}

// affectsPath reports whether a variable is in the path, or holds part of it as
// in "https://example.com{basePath}". The others, such as a region, are many.
func (s *server) affectsPath(name string) bool {
	return strings.Contains(basePath(s.url), name) ||
		slices.ContainsFunc(s.variables[name], func(value string) bool { return strings.Contains(value, "/") })
}

// basePath returns the path of a server's URL, which may be relative, or may
// lack its scheme by mistake.
func basePath(url string) string {
	if before, after, ok := strings.Cut(url, "//"); ok && !strings.Contains(before, "/") {
		_, url, _ = strings.Cut(after, "/")
	} else if host, rest, _ := strings.Cut(url, "/"); strings.ContainsAny(host, ".:{") {
		url = rest
	}
	return cleanBase(url)
}

// cleanBase returns a base path as a prefix for templates: "/v1", or "".
func cleanBase(path string) string {
	return strings.TrimSuffix("/"+strings.Trim(path, "/"), "/")
}

func distinct(texts []string) []string {
	slices.Sort(texts)
	return slices.Compact(texts)
}
