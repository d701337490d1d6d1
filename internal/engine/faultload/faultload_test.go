package faultload

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/onager-go/onager/internal/engine/stats"
)

func TestAllot(t *testing.T) {
	for _, c := range []struct {
		n      int
		claims []Claim
		want   []int
	}{
		{100, []Claim{{0.5, 500}, {0.3, 500}, {0.2, 500}}, []int{50, 30, 20}},
		{100, []Claim{{0.5, 10}, {0.3, 500}, {0.2, 500}}, []int{10, 54, 36}},
		{100, []Claim{{0.5, 10}, {0.3, 40}, {0.2, 500}}, []int{10, 40, 50}},
		{100, []Claim{{0.5, 3}, {1e-30, 4}, {0.9, 0}}, []int{3, 4, 0}},
		{3, []Claim{{0.6, 9}, {0.39, 9}, {0.01, 9}}, []int{2, 1, 0}},
	} {
		if got := Allot(c.n, c.claims); !slices.Equal(got, c.want) {
			t.Errorf("%d among %v: %v", c.n, c.claims, got)
		}
	}
}

func sitesOf(kinds []Claim) (sites []Site) {
	for k, kind := range kinds {
		for i := range kind.Sites {
			sites = append(sites, Site{fmt.Sprint(k, "/", i), fmt.Sprint(k), kind.Weight})
		}
	}
	return sites
}

func TestNoFaultIsLostOrDoubled(t *testing.T) {
	claim := rapid.Custom(func(t *rapid.T) Claim {
		return Claim{rapid.Float64Range(1e-9, 10).Draw(t, "weight"), rapid.IntRange(0, 60).Draw(t, "sites")}
	})
	rapid.Check(t, func(t *rapid.T) {
		claims, n := rapid.SliceOfN(claim, 0, 12).Draw(t, "claims"), rapid.IntRange(0, 400).Draw(t, "n")
		sites, allotted, drawn := sitesOf(claims), 0, map[int]bool{}
		for i, count := range Allot(n, claims) {
			if allotted += count; count > claims[i].Sites {
				t.Fatalf("%d faults for %+v", count, claims[i])
			}
		}
		for _, pick := range Draw(sites, n, rapid.Uint64().Draw(t, "seed")) {
			drawn[pick.Site] = true
		}
		if want := min(n, len(sites)); allotted != want || len(drawn) != want {
			t.Fatalf("%d allotted and %d drawn, of %d", allotted, len(drawn), want)
		}
	})
}

func TestKindsAreDrawnByFrequency(t *testing.T) {
	sites, counts := sitesOf([]Claim{{6, 100}, {3, 900}, {1, 400}, {10, 5}}), map[string]int{}
	load := Draw(sites, 55, 1)
	for _, pick := range load {
		counts[sites[pick.Site].Kind]++
	}
	if got := fmt.Sprint(counts); got != "map[0:30 1:15 2:5 3:5]" {
		t.Error(got)
	}
	if !slices.Equal(load, Draw(sites, 55, 1)) || slices.Equal(load, Draw(sites, 55, 2)) {
		t.Error("the seed does not decide the load")
	}
}

func estimate(load Load, answers ...Answer) (stats.Interval, bool) {
	return Estimate(stats.Usual.Share, Part{1, load, answers})
}

func TestPartsCountByTheirWeights(t *testing.T) {
	one, two := Draw(sitesOf([]Claim{{6, 1}}), 1, 1), Draw(sitesOf([]Claim{{1, 2}}), 2, 1)
	parts := []Part{{1, one, []Answer{Yes}}, {3, two, []Answer{No, No}}}
	if got, _ := Estimate(stats.Usual.Share, parts...); got != (stats.Interval{Value: 0.25, Low: 0.25, High: 0.25}) {
		t.Errorf("a census gives %+v", got)
	}
	if got, _ := Estimate(stats.Usual.Share, append(parts, Part{Weight: 4})...); got != (stats.Interval{Value: 0.25, Low: 0.125, High: 0.625}) {
		t.Errorf("with half unseen: %+v", got)
	}
}

func TestEstimate(t *testing.T) {
	// One site of a common kind weighs three times as much as two of a rare one.
	load := Draw(sitesOf([]Claim{{6, 1}, {2, 2}}), 3, 1)
	for want, answers := range map[stats.Interval][]Answer{
		{Value: 0.75, Low: 0.75, High: 0.75}:   {Yes, No, No},
		{Value: 0.875, Low: 0.75, High: 0.875}: {Yes, Unknown, No},
		{Value: 0.5, Low: 0.5, High: 0.5}:      {Void, Yes, No},
	} {
		if got, _ := estimate(load, answers...); got != want {
			t.Errorf("%v: %+v", answers, got)
		}
	}
	if got, _ := estimate(load, Yes, Pending, Pending); got.Low > 0.75 {
		t.Errorf("one answer of three gives %+v", got)
	}
	if _, ok := estimate(load, Pending, Void, Unknown); ok {
		t.Error("an estimate from no answer")
	}
}

func TestEstimatesCoverTheTruth(t *testing.T) {
	for _, cutShort := range []bool{false, true} {
		const trials = 1500
		random, covered, bias := rand.New(rand.NewPCG(1, 1)), 0, 0.0
		for seed := range uint64(trials) {
			var kinds []Claim
			var fails []Answer
			var failing, total float64
			for range 12 {
				// The commoner kinds fail more often, so that an unweighted share would be too low.
				kind := Claim{1 + 9*random.Float64(), 1 + random.IntN(40)}
				kinds, total = append(kinds, kind), total+kind.Weight
				for range kind.Sites {
					if fails = append(fails, No); random.Float64() < 0.1+kind.Weight/20 {
						fails[len(fails)-1], failing = Yes, failing+kind.Weight/float64(kind.Sites)
					}
				}
			}
			load := Draw(sitesOf(kinds), 6+random.IntN(150), seed)
			answers, order := make([]Answer, len(load)), random.Perm(len(load))
			if cutShort {
				order = order[:3+random.IntN(len(load)-3)]
			}
			for _, i := range order {
				answers[i] = fails[load[i].Site]
			}
			got, _ := estimate(load, answers...)
			if bias += (got.Value - failing/total) / trials; got.Low <= failing/total+1e-9 && failing/total <= got.High+1e-9 {
				covered++
			}
		}
		if rate := float64(covered) / trials; rate < 0.935 || rate > 0.985 || math.Abs(bias) > 0.01 {
			t.Errorf("cut short %v: 95%% intervals cover the truth %.1f%% of the time, with a bias of %.3f", cutShort, 100*rate, bias)
		}
	}
}
