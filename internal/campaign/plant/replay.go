package plant

import (
	"context"
	"fmt"
	"slices"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
)

// Replay finds a stored experiment among those that a method plans today, prepares its work and calls run with that.
func Replay[W campaign.Work](ctx context.Context, c *campaign.Campaign, method campaign.Method, stored experiment.Experiment,
	run func(W, *sandbox.Box) error,
) (work W, _ error) {
	jobs, err := method.Plan(ctx, c)
	if err != nil {
		return work, err
	}
	i := slices.IndexFunc(jobs, func(job *campaign.Job) bool { return job.ID == stored.ID })
	if i < 0 {
		return work, Gone(stored)
	}
	work = jobs[i].Work.(W)
	return work, c.InBox(ctx, func(box *sandbox.Box) error {
		if err := work.Prepare(ctx, box); err != nil {
			return err
		}
		return run(work, box)
	})
}

// Gone is the error for a stored fault that does not fit today's code.
func Gone(stored experiment.Experiment) error {
	return fmt.Errorf("the code of %s at %s has changed, and this fault does not fit it; run onager %s again", stored.Function, stored.Place(), stored.Method)
}

// Obstacles returns the output of the suites that could give no verdict at all.
func (t Trial) Obstacles() (output string) {
	for _, s := range t.Target.Suites {
		for _, notice := range s.Notices() {
			if notice.Blocking {
				output += notice.Output
			}
		}
	}
	return output
}
