package inject

import (
	"context"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/campaign/plant"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/boundary"
)

// Replay injects a stored fault again, in today's code and tests. The
// campaign's target must be its package. Output is what the deciding test printed.
func Replay(ctx context.Context, c *campaign.Campaign, stored experiment.Experiment) (now experiment.Experiment, output string, _ error) {
	classes, err := boundary.SelectClasses([]string{stored.Kind})
	if err != nil {
		return stored, "", err
	}
	m := New(plant.NewField(c.Workload), Options{classes, fault.Timing{From: stored.From, Every: stored.Every}, c.Stall})
	t, err := plant.Replay(ctx, c, m, stored, func(t *trial, box *sandbox.Box) error {
		worst, err := t.judge(ctx, box)
		if output = worst.output; err == nil {
			now, err = t.describe(worst)
		}
		return err
	})
	if err != nil {
		return stored, "", err
	}
	return now, output + t.Obstacles(), nil
}
