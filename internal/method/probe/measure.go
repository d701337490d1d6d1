package probe

import (
	"slices"

	"github.com/onager-go/onager/internal/engine/stats"
	"github.com/onager-go/onager/internal/experiment"
)

// The measures. FailureRate is the mean of the functions' rates. Callable is
// the share of functions that returned from at least one call.
const (
	FailureRate = "failure_rate"
	Callable    = "callable"
)

// Conclude implements [campaign.Method].
func (m *Method) Conclude(run *experiment.Run) {
	failing, callable := make([]stats.Stratum, len(m.Targets)), make([]stats.Stratum, len(m.Targets))
	for i, t := range m.Targets {
		if t.trouble != nil && !slices.Contains(run.Notices, *t.trouble) {
			run.Notices = append(run.Notices, *t.trouble)
		}
		for _, job := range t.jobs {
			experiments, sampled := job.Sample()
			if !sampled {
				failing[i].Skip(1)
				callable[i].Skip(1)
				continue
			}
			rate := experiment.RateOf(experiments)
			if callable[i].Draw(1, rate.Returned > 0); rate.Exceptional > 0 {
				failing[i].DrawShare(1, rate.Value)
			}
		}
	}
	for name, strata := range map[string][]stats.Stratum{FailureRate: failing, Callable: callable} {
		if estimate, ok := stats.Estimate(strata); ok {
			run.Measures[name] = experiment.Measure(estimate)
		}
	}
	run.Notices = append(run.Notices, m.lacking...)
}

// Omissions implements [campaign.Method].
func (m *Method) Omissions() []experiment.Notice { return m.skipped }
