// Package stats estimates shares from samples.
package stats

import "math"

// z is the normal quantile of a two-sided 95% interval.
const z = 1.959963984540054

// Interval is an estimate of a share with its 95% confidence bounds.
type Interval struct {
	Value, Low, High float64
}

// Wilson returns the score interval of a share seen in n trials.
func Wilson(share, n float64) Interval {
	centre := (share + z*z/(2*n)) / (1 + z*z/n)
	half := z / (1 + z*z/n) * math.Sqrt(share*(1-share)/n+z*z/(4*n*n))
	return Interval{share, math.Max(0, math.Min(share, centre-half)), math.Min(1, math.Max(share, centre+half))}
}

// Stratum is a part of a population, of which a random sample was drawn
// without replacement. Members may differ in weight.
type Stratum struct {
	members, drawn                   int
	weight, sampled, squares, passed float64
}

// Skip adds a member that is not in the sample.
func (s *Stratum) Skip(weight float64) {
	s.members++
	s.weight += weight
}

// Draw adds a member of the sample.
func (s *Stratum) Draw(weight float64, success bool) {
	if success {
		s.DrawShare(weight, 1)
	} else {
		s.DrawShare(weight, 0)
	}
}

// DrawShare adds a member that is a success in part. Such members vary less
// than whole ones do, so the bounds stay on the safe side.
func (s *Stratum) DrawShare(weight, share float64) {
	s.Skip(weight)
	s.drawn++
	s.sampled += weight
	s.squares += weight * weight
	s.passed += weight * share
}

// Estimate returns the weighted share of successes in the whole population,
// or false if nothing was drawn. The bounds are Wilson's at the effective
// sample size, and allow a stratum with no sample to hold any share at all.
func Estimate(strata []Stratum) (Interval, bool) {
	var total, seen, passed, spread float64
	for _, s := range strata {
		total += s.weight
		if s.drawn == 0 {
			continue
		}
		seen += s.weight
		passed += s.weight * (s.passed / s.sampled)
		effective := s.sampled * s.sampled / s.squares // Kish
		spread += s.weight * s.weight * (1 - float64(s.drawn)/float64(s.members)) / effective
	}
	if seen == 0 {
		return Interval{}, false
	}
	share := passed / seen
	within := Interval{share, share, share}
	if spread > 0 {
		within = Wilson(share, seen*seen/spread)
	}
	known := seen / total
	return Interval{share, within.Low * known, within.High*known + (1 - known)}, true
}
