package suggest

import (
	"bufio"
	"fmt"
	"io"

	"github.com/urlpattern-go/urlpattern/tablefile"
)

// WriteYAML writes the proposed rules as a table file ready to edit, each under
// a comment that gives its count.
func (s *Suggester) WriteYAML(w io.Writer) error {
	suggestions := s.Rules()
	covered := 0
	for _, suggestion := range suggestions {
		covered += suggestion.Count
	}
	about := ""
	if s.Estimated() {
		about = "about "
	}

	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "# These rules cover %s%d of %s. The first that matches wins.\n", about, min(covered, s.total), urls(s.total))
	if len(suggestions) == 0 {
		fmt.Fprintln(out, "[]")
	}
	for _, suggestion := range suggestions {
		fmt.Fprintf(out, "\n# %s%s\n", about, urls(suggestion.Count))
		if err := tablefile.WriteYAML(out, suggestion.Rule); err != nil {
			return err
		}
	}
	return out.Flush()
}

func urls(count int) string {
	if count == 1 {
		return "1 URL"
	}
	return fmt.Sprintf("%d URLs", count)
}
