package experiment

import "slices"

// RiskCompare is the command that compares alternatives.
const RiskCompare = "risk compare"

// The orders that rest on experiments.
const (
	// ByRisk is prob × cost.
	ByRisk = "risk"
	// ByExposure is prob × escape, for want of a workload of the system.
	ByExposure = "exposure"
)

// The measures of a whole ranking.
const (
	// Escape is the share of the faults in the user's own code that the tests miss.
	Escape = "escape"
	// Cost is the share of all faults that make the system's workload fail.
	Cost = "cost"
)

// Failures are the outcomes that make up a cost.
var Failures = []Outcome{Wrong, Crash, Hang}

// Faultload says how many faults a run meant to try, and why so many.
type Faultload struct {
	// Confidence is that of every interval in the run.
	Confidence float64 `json:"confidence"`
	Margin     float64 `json:"margin"`
	// Size is the number of faults that those two call for.
	Size int `json:"size"`
}

// Tally says how many faults there are, and what came of those that were tried.
type Tally struct {
	// Sites counts the places for a fault, and Drawn those that were chosen.
	Sites int `json:"sites"`
	Drawn int `json:"drawn"`
	// Outcomes counts the faults that entered the estimates.
	Outcomes map[Outcome]int `json:"outcomes"`
}

// Tried returns how many faults entered the estimates.
func (t Tally) Tried() (sum int) {
	for _, count := range t.Outcomes {
		sum += count
	}
	return sum
}

// Activated returns how many of them the workload is known to have met.
func (t Tally) Activated() int { return t.Tried() - t.Outcomes[Unreached] - t.Outcomes[Unknown] }

// Measured is the evidence for a component's escape, cost and risk. What was not measured is nil.
type Measured struct {
	// Exposure is prob × escape: the chance of a fault that the tests let through.
	Exposure *float64 `json:"exposure"`
	// Tests and System are the same faults under the component's tests and under the system's workload.
	Tests  Tally  `json:"tests"`
	System *Tally `json:"system,omitempty"`

	EscapeInterval   *Measure `json:"escape_interval"`
	ExposureInterval *Measure `json:"exposure_interval"`
	CostInterval     *Measure `json:"cost_interval"`
	RiskInterval     *Measure `json:"risk_interval"`
	// Activated is the share of faults that the system's workload reaches.
	Activated     *Measure            `json:"activated,omitempty"`
	CostByOutcome map[Outcome]Measure `json:"cost_by_outcome,omitempty"`
	RiskByOutcome map[Outcome]Measure `json:"risk_by_outcome,omitempty"`

	// Missed holds the ids of the faults that the tests miss. If the system was run, they also made it fail.
	Missed []string `json:"missed,omitempty"`
}

// missed narrows the planted bugs among findings to those that the run's components
// name. To a measure of risk, a fault that the system shrugs off is good news and no finding.
func (r *Run) missed(findings []Experiment) []Experiment {
	named := map[string]bool{}
	for _, c := range r.Components {
		if c.Measured != nil {
			for _, id := range c.Missed {
				named[id] = true
			}
		}
	}
	return slices.DeleteFunc(findings, func(e Experiment) bool { return e.Method != Inject && !named[e.ID] })
}

// Figure returns what a measured order goes by, or nil if that is not known of this component.
func (m *Measured) Figure(by string) *Measure {
	if by == ByRisk {
		return m.RiskInterval
	}
	return m.ExposureInterval
}
