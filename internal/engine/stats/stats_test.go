package stats

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestWilson(t *testing.T) {
	// Newcombe (1998), Statistics in Medicine 17, gives these for 81 of 263 and for 0 of 20.
	for _, c := range [][4]float64{{81, 263, 0.2553, 0.3662}, {0, 20, 0, 0.1611}} {
		if got := Wilson(c[0]/c[1], c[1]); math.Abs(got.Low-c[2]) > 5e-5 || math.Abs(got.High-c[3]) > 5e-5 {
			t.Errorf("%v of %v: %+v", c[0], c[1], got)
		}
	}
}

func TestEstimate(t *testing.T) {
	var whole, unseen Stratum
	whole.Draw(3, true)
	whole.Draw(1, false)
	unseen.Skip(4)
	if got, _ := Estimate([]Stratum{whole}); got != (Interval{0.75, 0.75, 0.75}) {
		t.Errorf("a census gives %+v", got)
	}
	if got, _ := Estimate([]Stratum{whole, unseen}); got != (Interval{0.75, 0.375, 0.875}) {
		t.Errorf("with half unseen: %+v", got)
	}
	if _, ok := Estimate([]Stratum{unseen}); ok {
		t.Error("an estimate from no sample")
	}
}

func TestIntervalsCoverTheTruth(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	const trials = 2000
	covered := 0
	for range trials {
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
		if got, _ := Estimate(strata); got.Low <= passed/total && passed/total <= got.High {
			covered++
		}
	}
	if rate := float64(covered) / trials; rate < 0.94 || rate > 0.985 {
		t.Errorf("95%% intervals cover the truth %.1f%% of the time", 100*rate)
	}
}
