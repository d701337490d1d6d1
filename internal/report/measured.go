package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/onager-go/onager/internal/experiment"
)

// bounded writes a share with its interval.
func bounded(m *experiment.Measure) string {
	switch {
	case m == nil:
		return "not measured"
	case fine(m.Low) == fine(m.High):
		return fine(m.Value)
	}
	return fmt.Sprintf("%s (%s to %s)", fine(m.Value), fine(m.Low), fine(m.High))
}

// fine is [Percent] with three digits for small shares too, so that a product can be checked against its factors.
func fine(share float64) string {
	if 1e-6 < share && share < 0.1 {
		return significant(100*share) + "%"
	}
	return Percent(share)
}

func confidence(f experiment.Faultload) string { return fmt.Sprintf("%.6g%%", 100*f.Confidence) }

// measured writes a component's figures.
func (p *page) measured(indent string, c experiment.Component) {
	product := func(name string, value *experiment.Measure, factorName string, factor *experiment.Measure) {
		if value == nil {
			p.line("%sprob %s, %s not measured", indent, chance(c.Prob), factorName)
		} else {
			p.line("%s%s %s = prob %s × %s %s", indent, name, bounded(value), chance(c.Prob), factorName, bounded(factor))
		}
	}
	if c.System == nil {
		product("exposure", c.ExposureInterval, "escape", c.EscapeInterval)
		return
	}
	product("risk", c.RiskInterval, "cost", c.CostInterval)
	var parts []string
	for _, outcome := range experiment.Failures {
		if cost := c.CostByOutcome[outcome]; cost.Value > 0 {
			parts = append(parts, fmt.Sprintf("%s %s", outcome, bounded(&cost)))
		}
	}
	if len(parts) > 0 {
		p.line("%scost by outcome: %s", indent, strings.Join(parts, ", "))
	}
	p.line("%sescape %s", indent, bounded(c.EscapeInterval))
}

// faultload says what a measured order rests on.
func (p *page) faultload(run experiment.Run) {
	if run.Planned == 0 && !run.Complete {
		p.wrapped("", "The budget ended while the code was being compiled, so nothing was measured and the order is that of --static. "+
			"The same command carries on from here; --no-deps or fewer packages need less.")
		return
	}
	var drawn, sites, unmeasured int
	for _, c := range run.Components {
		tally := cmp.Or(c.System, &c.Tests)
		if drawn, sites = drawn+tally.Drawn, sites+tally.Sites; c.Figure(run.Ranking.By) == nil {
			unmeasured++
		}
	}
	text := fmt.Sprintf("The faultload is %d of %s, shared out by prob and weighed by how common each kind is, so a share is not the ratio of the counts. Intervals are at %s confidence.",
		drawn, counted(sites, "possible fault"), confidence(*run.Ranking.Faultload))
	if run.Reused > 0 {
		text += fmt.Sprintf(" Of %s, %d came from earlier runs.", counted(run.Done, "result"), run.Reused)
	}
	if p.wrapped("", text); run.Ranking.By == experiment.ByRisk {
		p.line("The order is by risk: prob × cost, the share of faults that make the workload fail.")
	} else {
		p.wrapped("", "With no --workload there is no cost or risk. The order is by exposure: prob × escape, the share of faults that a component's own tests miss.")
	}
	if cost, ok := run.Measures[experiment.Cost]; ok {
		p.line("Over the whole faultload, cost is %s.", bounded(&cost))
	}
	if escape, ok := run.Measures[experiment.Escape]; ok {
		p.line("Over the faults in your own code, escape is %s.", bounded(&escape))
	}
	if unmeasured > 0 {
		p.line("Not measured, and so last whatever the risk: %s.", counted(unmeasured, string(run.Ranking.Level)))
	}
	if !run.Complete {
		p.line("The run ended after %d of %s. The same command carries on from here.", run.Done, counted(run.Planned, "experiment"))
	}
}
