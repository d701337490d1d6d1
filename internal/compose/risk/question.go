package risk

import (
	"slices"

	"github.com/onager-go/onager/internal/engine/faultload"
	"github.com/onager-go/onager/internal/engine/stats"
	"github.com/onager-go/onager/internal/experiment"
)

// question asks whether a fault had one of some outcomes.
type question struct {
	yes []experiment.Outcome
	// activated leaves out the faults that the workload never reached.
	activated bool
}

var (
	escapes = question{yes: []experiment.Outcome{experiment.Correct, experiment.Unreached}}
	fails   = question{yes: experiment.Failures}
	dormant = question{yes: []experiment.Outcome{experiment.Unreached}}
)

func (q question) answer(r result) faultload.Answer {
	switch {
	case !r.tried:
		return faultload.Pending
	case r.outcome == "", q.activated && r.outcome == experiment.Unreached:
		return faultload.Void
	case r.outcome == experiment.Unknown:
		return faultload.Unknown
	case slices.Contains(q.yes, r.outcome):
		return faultload.Yes
	}
	return faultload.No
}

// estimate returns the share of the samples' faults for which the answer is yes, or nil if they do not say.
func (q question) estimate(bound func(stats.Sample) stats.Interval, samples ...*sample) *experiment.Measure {
	var parts []faultload.Part
	for _, s := range samples {
		part := faultload.Part{Weight: s.weight, Load: s.load}
		for _, r := range s.results {
			part.Answers = append(part.Answers, q.answer(r))
		}
		if len(s.sites) > 0 {
			parts = append(parts, part)
		}
	}
	if interval, ok := faultload.Estimate(bound, parts...); ok {
		return new(experiment.Measure(interval))
	}
	return nil
}

// byOutcome splits the share of failures.
func (q question) byOutcome(bound func(stats.Sample) stats.Interval, samples ...*sample) map[experiment.Outcome]experiment.Measure {
	shares := map[experiment.Outcome]experiment.Measure{}
	for _, outcome := range q.yes {
		if share := (question{[]experiment.Outcome{outcome}, q.activated}).estimate(bound, samples...); share != nil {
			shares[outcome] = *share
		}
	}
	return shares
}

// times and value pass on a nil, which stands for what was not measured.
func times(m *experiment.Measure, factor float64) *experiment.Measure {
	if m == nil {
		return nil
	}
	return new(experiment.Measure(stats.Interval(*m).Times(factor)))
}

func value(m *experiment.Measure) *float64 {
	if m == nil {
		return nil
	}
	return &m.Value
}
