package report

import (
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

// fine is [Percent] with more digits for the risks of single functions, which are small.
func fine(share float64) string {
	if 1e-9 < share && share < 0.01 {
		return fmt.Sprintf("%.3f%%", 100*share)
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
	var drawn, sites, unmeasured int
	for _, c := range run.Components {
		if drawn, sites = drawn+c.Tests.Drawn, sites+c.Tests.Sites; c.Figure(run.Ranking.By) == nil {
			unmeasured++
		}
	}
	text := fmt.Sprintf("The faultload is %d of %s, shared out by prob; intervals are at %s confidence.", drawn, counted(sites, "possible fault"), confidence(*run.Ranking.Faultload))
	if run.Reused > 0 {
		text += fmt.Sprintf(" Of %s, %d are from earlier runs.", counted(run.Done, "result"), run.Reused)
	}
	if p.wrapped("", text); run.Ranking.By == experiment.ByRisk {
		p.line("The order is by risk: prob × cost, the share of faults that make the workload fail.")
	} else {
		p.line("With no --workload there is no cost or risk. The order is by exposure: prob × escape, the share of")
		p.line("faults that a component's own tests miss.")
	}
	if unmeasured > 0 {
		p.line("Not measured, and so last whatever their risk: %s.", counted(unmeasured, string(run.Ranking.Level)))
	}
	if !run.Complete {
		p.line("The run ended after %d of %s. The same command carries on from here.", run.Done, counted(run.Planned, "experiment"))
	}
}
