// Package stats estimates from samples, and says how far to trust the estimates.
//
// An [Interval] is an estimate with bounds that hold the truth in a share of all
// samples, the [Confidence]. A population is sampled by [Stratum], where all
// members had the same chance, or as a [Sample], where they did not.
package stats

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// Confidence is a level between 0 and 1, both left out.
type Confidence float64

// Usual is the confidence of the functions that take none.
const Usual Confidence = 0.95

// z is the normal quantile of a two-sided interval.
func (c Confidence) z() float64 { return distuv.UnitNormal.Quantile(0.5 + float64(c)/2) }

// Interval is an estimate with its confidence bounds.
type Interval struct {
	Value, Low, High float64
}

// SampleSize returns how many trials it takes to know a share near p to within the margin.
// A p of 0.5 gives the size that is enough for any share.
func (c Confidence) SampleSize(p, margin float64) int {
	z := c.z()
	return int(math.Ceil(min(z*z*p*(1-p)/(margin*margin), math.MaxInt32)))
}

// Wilson is [Confidence.Wilson] at the usual confidence.
func Wilson(share, n float64) Interval { return Usual.Wilson(share, n) }

// Wilson returns the score interval of a share seen in n trials. An infinite n leaves nothing to chance.
func (c Confidence) Wilson(share, n float64) Interval {
	z := c.z()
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

// Estimate is [Confidence.Estimate] at the usual confidence.
func Estimate(strata []Stratum) (Interval, bool) { return Usual.Estimate(strata) }

// Estimate returns the weighted share of successes in the whole population,
// or false if nothing was drawn. The bounds are Wilson's at the effective
// sample size, and allow a stratum with no sample to hold any share at all.
func (c Confidence) Estimate(strata []Stratum) (Interval, bool) {
	var total, seen, passed, spread float64
	for _, s := range strata {
		total += s.weight
		if s.drawn == 0 {
			continue
		}
		seen += s.weight
		passed += s.weight * (s.passed / s.sampled)
		effective := s.sampled * s.sampled / s.squares // Kish
		spread += s.weight * s.weight * float64(s.members-s.drawn) / float64(max(1, s.members-1)) / effective
	}
	if seen == 0 {
		return Interval{}, false
	}
	share := passed / seen
	within := c.Wilson(share, seen*seen/spread)
	known := seen / total
	return Interval{share, within.Low * known, within.High*known + (1 - known)}, true
}

// Sample holds members that were drawn without replacement, each with a chance of its own.
type Sample struct {
	weight, passed, squares, spread float64
}

// Draw adds a member, which stands for all those like it that were not drawn.
func (s *Sample) Draw(weight, chance float64, success bool) {
	weight /= chance
	s.weight += weight
	s.squares += weight * weight
	s.spread += weight * weight * (1 - chance)
	if success {
		s.passed += weight
	}
}

// Share returns Hájek's estimate of the weighted share of successes in the population,
// with Wilson's bounds at the effective size. The sample must not be empty.
func (c Confidence) Share(s Sample) Interval {
	return c.Wilson(s.passed/s.weight, s.weight*s.weight/s.spread)
}

// Rate is [Confidence.Share] for a population that is itself a sample of an
// endless one, so that even a census leaves something to chance.
func (c Confidence) Rate(s Sample) Interval {
	return c.Wilson(s.passed/s.weight, s.weight*s.weight/s.squares)
}
