package faultload

import (
	"cmp"
	"math"
	"slices"
)

// Claim is what a component or a kind has to show for a share of the faults.
type Claim struct {
	Weight float64
	Sites  int
}

// Allot shares n faults in proportion to the weights. No claim gets more than
// it has sites, and what it cannot take goes to the others.
func Allot(n int, claims []Claim) []int {
	exact, counts, order, left := quotas(n, claims), make([]int, len(claims)), make([]int, len(claims)), 0.0
	for i, quota := range exact {
		counts[i], order[i] = int(quota), i
		exact[i] -= float64(counts[i])
		left += exact[i]
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(exact[b], exact[a]) })
	for _, i := range order[:int(math.Round(left))] {
		counts[i]++
	}
	return counts
}

// quotas is [Allot] before rounding.
func quotas(n int, claims []Claim) []float64 {
	var order []int
	for i, claim := range claims {
		if claim.Weight > 0 && claim.Sites > 0 {
			order = append(order, i)
		}
	}
	// Those that fill up first come first.
	room := func(i int) float64 { return float64(claims[i].Sites) / claims[i].Weight }
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(room(a), room(b)) })
	// Sums from the end, since taking weights away from a total would lose the smallest.
	rest := make([]float64, len(order)+1)
	for at, i := range slices.Backward(order) {
		rest[at] = rest[at+1] + claims[i].Weight
	}
	exact, left := make([]float64, len(claims)), float64(n)
	for at, i := range order {
		exact[i] = min(float64(claims[i].Sites), left*(claims[i].Weight/rest[at]))
		left -= exact[i]
	}
	return exact
}
