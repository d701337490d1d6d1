package risk

import (
	"context"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/experiment"
)

// Static ranks a campaign's project without an experiment, and stores the run.
func Static(ctx context.Context, c *campaign.Campaign, options Options) (*experiment.Run, error) {
	return c.Run(ctx, &static{options: options})
}

// AssessCampaign is [Assess] for the files and lines that a campaign wants.
func AssessCampaign(ctx context.Context, c *campaign.Campaign, options Options) (*Ranking, error) {
	options.Wants, options.WantsLines = c.Includes, c.WantsLines
	return Assess(ctx, c.Project, options)
}

// static is a method with no jobs.
type static struct {
	options Options
	ranking *Ranking
}

func (s *static) Plan(ctx context.Context, c *campaign.Campaign) (_ []*campaign.Job, err error) {
	s.ranking, err = AssessCampaign(ctx, c, s.options)
	return nil, err
}

func (s *static) Conclude(run *experiment.Run) { s.ranking.Record(run) }

func (s *static) Omissions() []experiment.Notice { return nil }
