package risk

import (
	"context"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/campaign/plant"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/method/mutate"
)

// Of a short budget, a fault gets the most time under the system, for which one build serves all, and the least under a dependency's tests.
const systemPace, ownPace, thirdPartyPace = 16, 4, 1

// trials are the components' faults under one workload.
type trials struct {
	field   *plant.Field
	samples map[*experiment.Component]*sample
}

// newTrials gives each component a sample, with no site yet. A nil workload is the tests.
func newTrials(workload *experiment.Workload, components []*experiment.Component) *trials {
	t := &trials{field: plant.NewField(workload), samples: map[*experiment.Component]*sample{}}
	for _, c := range components {
		s := &sample{name: c.Name, ground: home(c), pace: ownPace, weight: c.Prob}
		if workload != nil {
			s.name, s.ground, s.pace = s.name+" in the workload", workloadGround, systemPace
		} else if c.ThirdParty {
			s.pace = thirdPartyPace
		}
		t.samples[c] = s
	}
	return t
}

// survey gives each sample its sites, among the project's targets.
func (t *trials) survey(ctx context.Context, c *campaign.Campaign, owner func(*campaign.Job) *experiment.Component) error {
	sites, err := mutate.New(t.field, fieldKinds).Plan(ctx, c)
	for _, job := range sites {
		if s := t.samples[owner(job)]; s != nil {
			s.sites = append(s.sites, job)
		}
	}
	return err
}

// of returns the samples of some components.
func (t *trials) of(components []*experiment.Component) (samples []*sample) {
	for _, c := range components {
		samples = append(samples, t.samples[c])
	}
	return samples
}

// read returns a component's sample with its results, or nil if there is no such workload.
func (t *trials) read(c *experiment.Component) *sample {
	if t == nil {
		return nil
	}
	t.samples[c].read()
	return t.samples[c]
}
