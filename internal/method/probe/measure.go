package probe

import (
	"github.com/onager-go/onager/internal/campaign"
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
	var jobs []*campaign.Job
	for _, t := range m.Targets {
		if jobs = append(jobs, t.jobs...); t.trouble != nil {
			run.Notify(*t.trouble)
		}
	}
	failing := campaign.Strata(jobs, campaign.Alike, func(experiments []experiment.Experiment) (float64, bool) {
		rate := experiment.RateOf(experiments)
		return rate.Value, rate.Exceptional > 0
	})
	callable := campaign.Strata(jobs, campaign.Alike, func(experiments []experiment.Experiment) (float64, bool) {
		return campaign.Share(experiment.RateOf(experiments).Returned > 0), true
	})
	for name, strata := range map[string][]stats.Stratum{FailureRate: failing, Callable: callable} {
		if estimate, ok := stats.Estimate(strata); ok {
			run.Measures[name] = experiment.Measure(estimate)
		}
	}
	run.Notices = append(run.Notices, m.lacking...)
}

// Omissions implements [campaign.Method].
func (m *Method) Omissions() []experiment.Notice { return m.skipped }
