package risk

import (
	"cmp"
	"slices"

	"github.com/onager-go/onager/internal/engine/faultload"
	"github.com/onager-go/onager/internal/engine/stats"
	"github.com/onager-go/onager/internal/experiment"
)

// weigh sets a component's figures from its faults under its tests and, unless that is nil, under the system's workload.
func weigh(c *experiment.Component, tests, system *sample, confidence stats.Confidence) {
	m := &experiment.Measured{Tests: tally(tests), EscapeInterval: escapes.estimate(confidence.Share, tests), Missed: missed(tests, system)}
	if system != nil {
		m.System, m.CostInterval = new(tally(system)), fails.estimate(confidence.Share, system)
		m.CostByOutcome, m.RiskByOutcome = fails.byOutcome(confidence.Share, system), map[experiment.Outcome]experiment.Measure{}
		for outcome, cost := range m.CostByOutcome {
			m.RiskByOutcome[outcome] = *times(&cost, c.Prob)
		}
		if idle := dormant.estimate(confidence.Share, system); idle != nil {
			m.Activated = &experiment.Measure{Value: 1 - idle.Value, Low: 1 - idle.High, High: 1 - idle.Low}
		}
	}
	m.ExposureInterval, m.RiskInterval = times(m.EscapeInterval, c.Prob), times(m.CostInterval, c.Prob)
	c.Measured, m.Exposure = m, value(m.ExposureInterval)
	c.Escape, c.Cost, c.Risk = value(m.EscapeInterval), value(m.CostInterval), value(m.RiskInterval)
}

// missed returns the faults that escape the tests and, if there is a system, make it fail.
func missed(tests, system *sample) (ids []string) {
	for _, r := range tests.results {
		failed := func(other result) bool { return other.id == r.id && fails.answer(other) == faultload.Yes }
		if escapes.answer(r) == faultload.Yes && (system == nil || slices.ContainsFunc(system.results, failed)) {
			ids = append(ids, r.id)
		}
	}
	return ids
}

// reorder puts the components in the order of a measured figure. Those that lack it come last, as they stood.
func reorder(components []*experiment.Component, by string) {
	figure := func(c *experiment.Component) float64 {
		if m := c.Figure(by); m != nil {
			return m.Value
		}
		return -1
	}
	slices.SortStableFunc(components, func(a, b *experiment.Component) int { return cmp.Compare(figure(b), figure(a)) })
}
