package faultload

import (
	"slices"

	"github.com/onager-go/onager/internal/engine/stats"
)

// Answer is what a fault's experiment says to a question, such as whether the system crashed.
type Answer uint8

// The answers.
const (
	// Pending is for a fault that was not tried. Which those are must be a matter of chance alone.
	Pending Answer = iota
	// Void is for a fault that the question is not about.
	Void
	No
	Yes
	// Unknown counts as Yes, except in the lower bound.
	Unknown
)

// Part is a component's load, with an answer for each pick.
type Part struct {
	// Weight is how much the component counts beside others.
	Weight  float64
	Load    Load
	Answers []Answer
}

// Estimate returns the share of the parts' faults for which the answer is Yes, or false if no
// answer is Yes or No. The bounds allow a part with nothing to go by to hold any share at all.
func Estimate(bound func(stats.Sample) stats.Interval, parts ...Part) (stats.Interval, bool) {
	var best, worst stats.Sample
	var total, seen float64
	known := false
	for _, part := range parts {
		known = known || slices.Contains(part.Answers, Yes) || slices.Contains(part.Answers, No)
		if total += part.Weight; part.addTo(&best, &worst) {
			seen += part.Weight
		}
	}
	if !known {
		return stats.Interval{}, false
	}
	high, covered := bound(worst), seen/total
	return stats.Interval{Value: high.Value, Low: bound(best).Low * covered, High: high.High*covered + (1 - covered)}, true
}

// addTo draws the part's faults into two samples, which differ in what they make of Unknown, and reports whether it has any.
func (p Part) addTo(best, worst *stats.Sample) bool {
	var tried, whole float64
	for i, pick := range p.Load {
		if p.Answers[i] != Pending {
			tried++
		}
		if p.Answers[i] > Void {
			whole += pick.Weight / pick.Chance
		}
	}
	completed := tried / float64(len(p.Load))
	for i, pick := range p.Load {
		if weight := p.Weight * completed * pick.Weight / whole; p.Answers[i] > Void {
			best.Draw(weight, pick.Chance*completed, p.Answers[i] == Yes)
			worst.Draw(weight, pick.Chance*completed, p.Answers[i] != No)
		}
	}
	return whole > 0
}
