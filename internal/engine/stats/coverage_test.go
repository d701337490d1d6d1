package stats

import (
	"math"
	"math/rand/v2"
	"testing"
)

// simulation draws a sample from a population of its own making, and returns the estimate and the truth.
type simulation func(*rand.Rand, Confidence) (Interval, float64)

func TestIntervalsCoverTheTruth(t *testing.T) {
	for name, simulate := range map[string]simulation{
		"share": binomial, "strata": stratified, "unequal chances": unequal, "rate": endless, "difference": difference, "median": skewed,
	} {
		for _, confidence := range []Confidence{0.8, 0.95, 0.99} {
			const trials = 4000
			random, covered := rand.New(rand.NewPCG(1, 1)), 0
			for range trials {
				if got, truth := simulate(random, confidence); got.Low <= truth && truth <= got.High {
					covered++
				}
			}
			// Bounds that hardly ever miss are too wide to be of use.
			missed, allowed := 1-float64(covered)/trials, 1-float64(confidence)
			if missed > allowed+3*math.Sqrt(allowed/trials) || missed < allowed/3 {
				t.Errorf("%s: intervals at %v cover the truth %.1f%% of the time", name, confidence, 100*(1-missed))
			}
		}
	}
}

func binomial(random *rand.Rand, c Confidence) (Interval, float64) {
	share, n, seen := random.Float64(), 10+random.IntN(200), 0.0
	for range n {
		if random.Float64() < share {
			seen++
		}
	}
	return c.Wilson(seen/float64(n), float64(n)), share
}

func stratified(random *rand.Rand, c Confidence) (Interval, float64) {
	strata := make([]Stratum, 1+random.IntN(5))
	var passed, total float64
	for i := range strata {
		share, size, drawn := 0.4+0.6*random.Float64(), 100+random.IntN(400), 16+random.IntN(64)
		for member := range size {
			weight, success := float64(1+random.IntN(4)), random.Float64() < share
			if total += weight; success {
				passed += weight
			}
			if member < drawn {
				strata[i].Draw(weight, success)
			} else {
				strata[i].Skip(weight)
			}
		}
	}
	got, _ := c.Estimate(strata)
	return got, passed / total
}

func unequal(random *rand.Rand, c Confidence) (Interval, float64) {
	var sample Sample
	var passed, total float64
	share := 0.1 + 0.6*random.Float64()
	for range 100 + random.IntN(200) {
		chance, weight := 0.1+0.9*random.Float64(), float64(1+random.IntN(4))
		// The likelier members succeed more often, so that a plain mean would be too high.
		success := random.Float64() < share+0.2*chance
		if total += weight; success {
			passed += weight
		}
		if random.Float64() < chance {
			sample.Draw(weight, chance, success)
		}
	}
	return c.Share(sample), passed / total
}

func endless(random *rand.Rand, c Confidence) (Interval, float64) {
	var census Sample
	rate := random.Float64()
	for range 20 + random.IntN(200) {
		census.Draw(float64(1+random.IntN(4)), 1, random.Float64() < rate)
	}
	return c.Rate(census), rate
}

func difference(random *rand.Rand, c Confidence) (Interval, float64) {
	a, truthA := binomial(random, c)
	b, truthB := binomial(random, c)
	return Difference(a.Times(0.7), b.Times(0.2)), 0.7*truthA - 0.2*truthB
}

func skewed(random *rand.Rand, c Confidence) (Interval, float64) {
	values := make([]float64, 8+random.IntN(100))
	for i := range values {
		values[i] = random.ExpFloat64()
	}
	got, _ := c.Median(values)
	return got, math.Ln2
}

func TestHomogeneityKeepsItsLevel(t *testing.T) {
	const trials = 600
	random, alarms := rand.New(rand.NewPCG(1, 1)), 0
	draw := func(n int) []int {
		counts := make([]int, 4)
		for range n {
			counts[min(3, int(random.ExpFloat64()/1.3))]++
		}
		return counts
	}
	for range trials {
		if Homogeneity(draw(15), draw(120)) <= 0.05 {
			alarms++
		}
	}
	if rate := float64(alarms) / trials; rate < 0.02 || rate > 0.075 {
		t.Errorf("at 5%%, %.1f%% of like samples are called unlike", 100*rate)
	}
}
