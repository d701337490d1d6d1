package mutate

import (
	"context"
	"fmt"
	"slices"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/mutant"
	"github.com/onager-go/onager/internal/subject/suite"
)

// Replay builds a stored mutant's patch on today's code and runs today's
// tests. The campaign's target must be its package. Output is what the tests printed.
func Replay(ctx context.Context, c *campaign.Campaign, stored experiment.Experiment) (_ experiment.Experiment, output string, _ error) {
	m := &Method{Kinds: mutant.Kinds}
	// Of two kinds that make one edit, only the first is kept, and the run may have chosen the other.
	if kinds, err := mutant.SelectKinds([]string{stored.Kind}); err == nil {
		m.Kinds = kinds
	}
	if err := m.survey(ctx, c); err != nil {
		return stored, "", err
	}
	gone := fmt.Errorf("the code of %s at %s has changed, and this fault does not fit it; run onager mutate again", stored.Function, stored.Place())
	for _, target := range m.targets {
		i := slices.IndexFunc(target.mutants, func(m *mutant.Mutant) bool { return m.ID == stored.ID })
		if i < 0 {
			continue
		}
		t := &trial{target, target.mutants[i]}
		var judgement suite.Judgement
		var by *suite.Suite
		err := c.InBox(ctx, func(box *sandbox.Box) (err error) {
			if err = t.Prepare(ctx, box); err == nil {
				judgement, by, err = t.judge(ctx, box, (*suite.Suite).TryPatch)
			}
			return err
		})
		if err != nil {
			return stored, "", err
		}
		if judgement.Invalid {
			break
		}
		for _, s := range target.suites {
			for _, notice := range s.Notices() {
				if notice.Blocking {
					judgement.Output += notice.Output
				}
			}
		}
		now, err := t.describe(judgement, by)
		return now, judgement.Output, err
	}
	return stored, "", gone
}
