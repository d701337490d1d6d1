package risk

import (
	"cmp"

	"github.com/onager-go/onager/internal/engine/stats"
	"github.com/onager-go/onager/internal/experiment"
)

// Comparison says which of some ways to build one system is the safer.
type Comparison struct {
	Schema    int                  `json:"schema"`
	Command   string               `json:"command"`
	Seconds   float64              `json:"seconds"`
	Complete  bool                 `json:"complete"`
	Seed      uint64               `json:"seed"`
	Workload  experiment.Workload  `json:"workload"`
	Faultload experiment.Faultload `json:"faultload"`

	Alternatives []Alternative `json:"alternatives"`
	// Contrasts has one entry for each pair of alternatives.
	Contrasts []Contrast `json:"contrasts"`
	// Safest names the alternative that is safer than each of the others, if the data show one.
	Safest  *string             `json:"safest"`
	Notices []experiment.Notice `json:"notices,omitempty"`
}

// Alternative is what faults did to one way to build the system. What was not measured is nil.
type Alternative struct {
	Name string `json:"name"`
	// Run holds its experiments. It is stored with the project in Dir, if that is not this one.
	Run string `json:"run,omitempty"`
	Dir string `json:"dir,omitempty"`
	// Packages are those that set it apart, and those that they use.
	Packages []string `json:"packages"`
	// Prob is summed over their functions: the number of faults to expect. Unlike the chance of
	// at least one, that keeps growing with size, so code that is never run cannot lower the risk.
	Prob float64  `json:"prob"`
	Cost *float64 `json:"cost"`
	Risk *float64 `json:"risk"`

	CostInterval  *experiment.Measure                       `json:"cost_interval"`
	RiskInterval  *experiment.Measure                       `json:"risk_interval"`
	CostByOutcome map[experiment.Outcome]experiment.Measure `json:"cost_by_outcome"`
	// Fragility is the share of activated interface faults that end in a failure, and not in an error or the right result.
	Fragility         *float64            `json:"fragility"`
	FragilityInterval *experiment.Measure `json:"fragility_interval"`

	Software  experiment.Tally `json:"software"`
	Interface experiment.Tally `json:"interface"`
	// Likeness is the p-value of activated faults of the two sorts having one distribution of outcomes.
	Likeness *float64 `json:"likeness"`
}

// Verdict is what the data say of a pair.
type Verdict string

// The verdicts.
const (
	// Safer says that one is better by risk or by fragility, and not shown to be worse by the other.
	Safer Verdict = "safer"
	// Mixed says that each is better by one of the two.
	Mixed      Verdict = "mixed"
	CannotTell Verdict = "cannot-tell"
)

// Contrast holds First against Second. Its intervals are of the first's figure
// less the second's, and are widened so that all in a comparison hold together.
type Contrast struct {
	First     string              `json:"first"`
	Second    string              `json:"second"`
	Risk      *experiment.Measure `json:"risk"`
	Fragility *experiment.Measure `json:"fragility"`
	Verdict   Verdict             `json:"verdict"`
	Safer     string              `json:"safer,omitempty"`
}

// evidence is one alternative's faults, with a sample for each package. A software sample's weight is its prob.
type evidence struct {
	name, run, dir       string
	packages             []string
	software, interfaces []*sample
}

// breaks leaves dormant faults out, since calls that are never made would otherwise make an alternative look sturdy.
var breaks = question{yes: experiment.Failures, activated: true}

// figures treats the faults as a sample of all that could occur. Trying every site would otherwise make any difference certain.
func (e evidence) figures(confidence stats.Confidence) Alternative {
	a := Alternative{
		Name: e.name, Run: e.run, Dir: e.dir, Packages: e.packages, Software: tally(e.software...), Interface: tally(e.interfaces...),
		CostInterval: fails.estimate(confidence.Rate, e.software...), CostByOutcome: fails.byOutcome(confidence.Rate, e.software...),
		FragilityInterval: breaks.estimate(confidence.Rate, e.interfaces...),
	}
	for _, s := range e.software {
		if len(s.sites) > 0 {
			a.Prob += s.weight
		}
	}
	a.RiskInterval = times(a.CostInterval, a.Prob)
	a.Cost, a.Risk, a.Fragility = value(a.CostInterval), value(a.RiskInterval), value(a.FragilityInterval)
	return a
}

// likeness counts an error as a wrong result, as it is under a software fault.
func likeness(software, interfaces experiment.Tally) *float64 {
	var counts [2][]int
	for i, t := range []experiment.Tally{software, interfaces} {
		if t.Activated() == 0 {
			return nil
		}
		n := t.Outcomes
		counts[i] = []int{n[experiment.Correct], n[experiment.Reported] + n[experiment.Wrong], n[experiment.Crash], n[experiment.Hang]}
	}
	return new(stats.Homogeneity(counts[0], counts[1]))
}

// judge fills in the alternatives and what can be said of them.
func (c *Comparison) judge(all []evidence) {
	confidence := stats.Confidence(c.Faultload.Confidence)
	// Bonferroni: every pair has two differences, and each could mislead.
	joint := 1 - (1-confidence)/stats.Confidence(max(1, len(all)*(len(all)-1)))
	wins := map[string]int{}
	for i, first := range all {
		a := first.figures(confidence)
		a.Likeness = likeness(a.Software, a.Interface)
		c.Alternatives = append(c.Alternatives, a)
		for _, second := range all[i+1:] {
			contrast := contrast(first.figures(joint), second.figures(joint))
			c.Contrasts = append(c.Contrasts, contrast)
			if wins[contrast.Safer]++; contrast.Verdict == Safer && wins[contrast.Safer] == len(all)-1 {
				c.Safest = &contrast.Safer
			}
		}
	}
}

func contrast(first, second Alternative) Contrast {
	c := Contrast{
		First: first.Name, Second: second.Name, Verdict: CannotTell,
		Risk: difference(first.RiskInterval, second.RiskInterval), Fragility: difference(first.FragilityInterval, second.FragilityInterval),
	}
	switch byRisk, byFragility := c.Favours(c.Risk), c.Favours(c.Fragility); {
	case byRisk != "" && byFragility != "" && byRisk != byFragility:
		c.Verdict = Mixed
	case byRisk != "" || byFragility != "":
		c.Verdict, c.Safer = Safer, cmp.Or(byRisk, byFragility)
	}
	return c
}

// Favours names the alternative whose figure one of the differences shows to be lower, or gives "".
func (c Contrast) Favours(difference *experiment.Measure) string {
	switch {
	case difference != nil && difference.High < 0:
		return c.First
	case difference != nil && difference.Low > 0:
		return c.Second
	}
	return ""
}

func difference(a, b *experiment.Measure) *experiment.Measure {
	if a == nil || b == nil {
		return nil
	}
	return new(experiment.Measure(stats.Difference(stats.Interval(*a), stats.Interval(*b))))
}
