package suggest

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
)

// A look is what the values at a place look like, as a name for their group.
type look string

const (
	idLook      look = "id"
	hashLook    look = "hash"
	uuidLook    look = "uuid"
	yearLook    look = "year"
	smallLook   look = "number" // it may be a month or a day
	dateLook    look = "date"
	versionLook look = "version"
	fileLook    look = "file"
	folderLook  look = "folder"
	slugLook    look = "slug"
	nameLook    look = "name"
)

var (
	year    = regexp.MustCompile(`^(19|20)\d\d$`)
	version = regexp.MustCompile(`^v?\d+(\.\d+)+`)
)

// lookOf returns the look that most of the values have. If there is none, they are
// identifiers or names.
func lookOf(paths []*path, depth int, s step) look {
	counts, masked, words := map[look]int{}, 0, 0
	best := nameLook
	for _, p := range paths {
		l := lookOfOne(s.value(p.segments[depth]), p, depth)
		if isMasked(p.segments[depth]) {
			counts[l] += p.hits
			masked += p.hits
		} else {
			counts[l]++
			words++
		}
		if counts[l] > counts[best] {
			best = l
		}
	}
	switch {
	case 2*counts[best] >= masked+words:
		return best
	case masked > words:
		return idLook
	}
	return nameLook
}

func lookOfOne(value string, p *path, depth int) look {
	switch {
	case isNumber(value):
		switch number := p.written(depth); {
		case year.MatchString(number):
			return yearLook
		case len(number) <= 2:
			return smallLook
		}
		return idLook
	case value == hexMark:
		return hashLook
	case value == uuidMark:
		return uuidLook
	case value == dateMark:
		return dateLook
	case value == tokenMark:
		return idLook
	case version.MatchString(value):
		return versionLook
	case fileType(value) != "" && depth == len(p.segments)-1:
		return fileLook
	case strings.Count(value, "-") >= 2:
		return slugLook
	}
	return nameLook
}

// written returns a segment as the path's example has it.
func (p *path) written(depth int) string {
	rest := strings.TrimSuffix(p.example, "/")
	for range len(p.segments) - 1 - depth {
		rest = rest[:strings.LastIndexByte(rest, '/')]
	}
	return rest[strings.LastIndexByte(rest, '/')+1:]
}

// groupNames returns a name for each step that is a group.
func (s *shape) groupNames() []string {
	names, taken := make([]string, len(s.steps)), nameSet{"subdomain": 1}
	for i, step := range s.steps {
		var previous, collection string
		if i > 0 {
			previous, collection = names[i-1], s.steps[i-1].collection()
		}
		switch step.kind {
		case restStep:
			names[i] = taken.claim("path")
		case valueStep:
			name := step.groupName(previous, collection)
			if name == string(nameLook) && previous == name {
				name = "item"
			}
			names[i] = taken.claim(name)
		}
	}
	return names
}

// groupName names a value for the collection before it, as in /tags/:tag and
// /users/:user_id, or else for its look.
func (s step) groupName(previousGroup, collection string) string {
	switch s.look {
	case smallLook:
		if next, ok := map[string]string{"year": "month", "month": "day"}[previousGroup]; ok {
			return next
		}
		fallthrough
	case idLook, hashLook, uuidLook:
		if collection != "" {
			return strings.TrimSuffix(collection, "_id") + "_id"
		}
	case nameLook, slugLook, fileLook:
		if collection != "" {
			return collection
		}
	}
	return string(s.look)
}

// collection returns what a fixed step is the plural of, or "".
func (s step) collection() string {
	word := identifier(s.text)
	if one := singular(word); s.kind == fixedStep && one != word && letters.Has(one[0]) {
		return one
	}
	return ""
}

// singular undoes the regular English plurals.
func singular(word string) string {
	endings := [][2]string{
		{"ss", "ss"}, {"us", "us"}, {"sis", "sis"}, {"news", "news"}, {"series", "series"}, {"vies", "vie"}, {"kies", "kie"},
		{"ies", "y"}, {"sses", "ss"}, {"tuses", "tus"}, {"aches", "ache"}, {"ches", "ch"}, {"shes", "sh"}, {"xes", "x"},
		{"s", ""},
	}
	for _, ending := range endings {
		if stem, ok := strings.CutSuffix(word, ending[0]); ok && len(word) > 3 {
			return stem + ending[1]
		}
	}
	return word
}

// name names a shape for its fixed words: /users/:user_id/posts is "user_posts".
// Its last step is added only to tell it from another, as /blog/:slug from /blog.
func (s *shape) name(taken nameSet, withSite bool) string {
	var words []string
	if withSite {
		words = append(words, s.site.host)
	}
	for i, step := range s.steps {
		if step.collection() != "" && i+1 < len(s.steps) && s.steps[i+1].kind == valueStep {
			words = append(words, step.collection())
		} else {
			words = append(words, step.text)
		}
	}
	switch last := len(s.steps) - 1; {
	case s.site.isOpaque():
		words = append(words, s.site.protocol)
	case last < 0:
		words = append(words, "home")
	case !hasFixedStep(s.steps):
		words = append(words, s.groupNames()...)
	case taken[identifier(words...)] > 0:
		words = append(words, cmp.Or(s.steps[last].suffix, s.groupNames()[last]))
	}
	return taken.claim(cmp.Or(identifier(words...), "page"))
}

var punctuation = regexp.MustCompile(`(%[0-9a-f]{2}|[^a-z0-9])+`)

// identifier joins words in lower case, with "_" for all punctuation.
func identifier(words ...string) string {
	return strings.Trim(punctuation.ReplaceAllString(strings.ToLower(strings.Join(words, "_")), "_"), "_")
}

// A nameSet counts the uses of names.
type nameSet map[string]int

// claim returns the name, with a number if it has been used.
func (s nameSet) claim(name string) string {
	for s[name]++; s[name] > 1; s[name]++ {
		name = fmt.Sprintf("%s_%d", name, s[name])
	}
	return name
}
