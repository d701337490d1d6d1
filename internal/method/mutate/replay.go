package mutate

import (
	"context"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/campaign/plant"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/mutant"
	"github.com/onager-go/onager/internal/subject/suite"
)

// Replay builds a stored mutant's patch on today's code and runs today's
// tests. The campaign's target must be its package. Output is what the tests printed.
func Replay(ctx context.Context, c *campaign.Campaign, stored experiment.Experiment) (_ experiment.Experiment, output string, _ error) {
	kinds, err := mutant.SelectKinds([]string{stored.Kind})
	// Of two kinds that make one edit, only the first is kept, and the run may have chosen the other.
	if err != nil {
		kinds = mutant.Kinds
	}
	m := New(plant.NewField(c.Workload), kinds)
	var judgement suite.Judgement
	var by *suite.Suite
	t, err := plant.Replay(ctx, c, m, stored, func(t *trial, box *sandbox.Box) (err error) {
		judgement, by, err = t.judge(ctx, box, (*suite.Suite).TryPatch)
		return err
	})
	if err != nil {
		return stored, "", err
	} else if judgement.Invalid {
		return stored, "", plant.Gone(stored)
	}
	now, err := t.describe(judgement, by)
	return now, judgement.Output + t.Obstacles(), err
}
