package suite

import (
	"context"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
)

// A run ends at the first thing that the sandbox denies, since from there on it
// is not what go test would do. So a test with a denial in the baseline is set
// aside, even if it would have passed, and a fault that leads to one is unknown.

// denialError is what was denied to a run with a fault.
type denialError string

func (e denialError) Error() string {
	return "with the fault, the sandbox stops the tests: " + string(e)
}

// judgement is not to be kept, since the denial may have been of a port that was in use just then.
func (e denialError) judgement() Judgement {
	return Judgement{Outcome: experiment.Unknown, Reason: e.Error(), Passing: true}
}

// setAsideDenied takes out the tests to blame for a denial in the baseline.
func (s *Suite) setAsideDenied(ctx context.Context, box *sandbox.Box, denied trial) error {
	suspects := denied.failures()
	if len(suspects) == 0 {
		s.giveUp("", "the tests fail in the sandbox: "+denied.Denial, denied.Output)
		return nil
	}
	// Finding one at a time would take a run of the suite for each.
	candidates := suspects
	if !s.screened && !s.shared() {
		s.screened, candidates = true, s.usable()
	}
	setAside := func(t *test, by trial) {
		t.out = true
		s.markConfined(t, "is stopped", by.Denial, nil)
	}
	found := false
	for _, t := range candidates {
		alone, err := s.run(ctx, box, order{tests: []*test{t}})
		if err != nil {
			return err
		}
		if alone.Stop == sandbox.Denied {
			setAside(t, alone)
			found = true
		}
	}
	for _, t := range suspects {
		if !found {
			setAside(t, denied)
		}
	}
	return nil
}
