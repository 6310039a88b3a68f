package suggest

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/urlpattern-go/urlpattern/weburl"
)

// overflowed returns a Suggester that was given far more paths than it can keep.
func overflowed(t *testing.T, budget, n int) *Suggester {
	s := &Suggester{sample: newSample(budget)}
	random := rand.New(rand.NewPCG(7, 8))
	for i := range n {
		name := fmt.Sprintf("n%x", random.Uint32())
		u, err := weburl.ParseTarget([]string{"/", "/users/" + name, "/users/" + name + "/posts", fmt.Sprint("/orders/", i+10)}[i%4])
		if err != nil {
			t.Fatal(err)
		}
		s.Add(u)
	}
	return s
}

func TestBoundedMemory(t *testing.T) {
	const budget, n = 200 << 10, 200_000
	s := overflowed(t, budget, n)
	held := 0
	for _, r := range s.sample.byKey {
		held += r.size()
	}
	if held > budget || len(s.sample.records) != len(s.sample.byKey) || !s.Estimated() {
		t.Errorf("the sample holds %d bytes in %d records", held, len(s.sample.records))
	}

	var names []string
	for _, suggestion := range s.Rules() {
		names = append(names, suggestion.Rule.Name)
		if math.Abs(float64(suggestion.Count)/(n/4)-1) > 0.15 {
			t.Errorf("%s has count %d, want about %d", suggestion.Rule.Name, suggestion.Count, n/4)
		}
	}
	if got := strings.Join(names, " "); got != "home order user user_posts" {
		t.Errorf("got rules %s", got)
	}
}

func TestDeterministic(t *testing.T) {
	var first, second strings.Builder
	for _, out := range []*strings.Builder{&first, &second} {
		if err := overflowed(t, 50<<10, 10_000).WriteYAML(out); err != nil {
			t.Fatal(err)
		}
	}
	if first.String() != second.String() || !strings.Contains(first.String(), "# about ") {
		t.Errorf("got\n%s\nthen\n%s", first.String(), second.String())
	}
}
