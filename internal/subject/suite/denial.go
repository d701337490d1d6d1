package suite

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/outline"
)

// A run ends at the first thing that the sandbox denies, since from there on it
// is not what go test would do. So a test with a denial in the baseline is set
// aside, even if it would have passed, and a fault that leads to one is unknown.

// denialError is what was denied to a run with a fault.
type denialError string

func (e denialError) Error() string {
	return "with the fault, the sandbox stops the tests: " + string(e)
}

// setAsideDenied takes out the tests to blame for a denial in the baseline.
func (s *Suite) setAsideDenied(ctx context.Context, box *sandbox.Box, denied trial) error {
	// A test that had failed by then is not to blame.
	suspects := denied.orUnfinished(nil)
	if len(suspects) == 0 {
		s.giveUp("", "the tests fail in the sandbox: "+denied.Denial, denied.Output)
		return nil
	}
	// Finding one at a time would take a run of the suite for each.
	candidates := suspects
	if !s.screened && !s.shared() {
		s.screened, candidates = true, s.usable()
	}
	byDenial := map[string][]*test{}
	for _, t := range candidates {
		alone, err := s.run(ctx, box, order{tests: []*test{t}})
		if err != nil {
			return err
		}
		if alone.Stop == sandbox.Denied {
			byDenial[alone.Denial] = append(byDenial[alone.Denial], t)
		}
	}
	if len(byDenial) == 0 {
		byDenial[denied.Denial] = suspects
	}
	for _, denial := range slices.Sorted(maps.Keys(byDenial)) {
		s.markStopped(byDenial[denial], denial)
	}
	return nil
}

// markStopped gives one notice to all the tests that have one cause.
func (s *Suite) markStopped(tests []*test, denial string) {
	var others []string
	for i, t := range tests {
		if t.out = true; i > 0 {
			others = append(others, t.name)
			s.doubtConfined(t, "is stopped", denial)
		}
	}
	var also []byte
	if len(others) > 0 {
		also = []byte("The same goes for " + strings.Join(others, ", ") + ".")
	}
	s.markConfined(tests[0], "is stopped", denial, also)
}

// displacement explains the failure of a test that may need its working folder to be where it was compiled, or gives "".
func (s *Suite) displacement(t *test) string {
	remedy, code := s.lab.config.Backend.Displacement(), outline.Reach(s.testCode, t.name)
	if remedy == "" || !code["os.Getwd"] && !code["path/filepath.Abs"] && !code["runtime.Caller"] {
		return ""
	}
	return "it asks where its files are, and may need them at their real paths; " + remedy
}
