package stats

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Times scales an estimate by a factor that is known and not negative.
func (i Interval) Times(factor float64) Interval {
	return Interval{i.Value * factor, i.Low * factor, i.High * factor}
}

// Difference estimates a − b from independent estimates, at their confidence.
// It is Newcombe's method, which adds the distances to the bounds as squares.
func Difference(a, b Interval) Interval {
	d := a.Value - b.Value
	return Interval{d, d - math.Hypot(a.Value-a.Low, b.High-b.Value), d + math.Hypot(a.High-a.Value, b.Value-b.Low)}
}

// shuffles makes 0.0005 the least p-value, and a p-value near 0.05 good to ±0.01.
const shuffles = 1999

// Homogeneity returns the p-value of two samples having come from one distribution, given the
// count of each class in each. It is Pearson's test, with the statistic's distribution taken from
// shuffling the members between the samples, so that it holds for rare classes too.
func Homogeneity(a, b []int) float64 {
	var members []int
	totals, size := make([]int, len(a)), 0
	for class := range a {
		totals[class], size = a[class]+b[class], size+a[class]
		members = append(members, slices.Repeat([]int{class}, totals[class])...)
	}
	// With the margins fixed, Pearson's statistic grows with this sum.
	statistic := func(counts []int) (sum float64) {
		for class, n := range counts {
			sum += float64(n*n) / float64(max(1, totals[class]))
		}
		return sum
	}
	seen, asFar := statistic(a), 1
	random, counts := rand.New(rand.NewPCG(1, 1)), make([]int, len(a))
	for range shuffles {
		clear(counts)
		for i := range size {
			j := i + random.IntN(len(members)-i)
			members[i], members[j] = members[j], members[i]
			counts[members[i]]++
		}
		if statistic(counts) >= seen-1e-9 {
			asFar++
		}
	}
	return float64(asFar) / (shuffles + 1)
}
