// Package faultload chooses which faults to inject, and estimates from what came of them.
//
// A [Site] is a place where one fault of some kind can be put. [Allot] shares a
// number of faults among components. [Draw] picks a component's [Load] from its
// sites, so that each kind is as common in it as it is among real faults, and
// [Estimate] says what share of all the faults of some components do something.
//
// The estimates weigh each kind that the component has sites for by its
// frequency, and the sites of one kind equally.
package faultload

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/onager-go/onager/internal/experiment"
)

// Site is a place for one fault.
type Site struct {
	ID, Kind string
	// Frequency is how common the kind is, in any unit. It must be positive.
	Frequency float64
}

// Pick is a site that was drawn.
type Pick struct {
	// Site is its index among all the component's.
	Site int
	// Weight is its part of its kind's frequency, and Chance how likely it was to be drawn.
	Weight, Chance float64
}

// Load is the faults chosen for one component.
type Load []Pick

// Draw picks n of the sites, or all if there are fewer. The seed fixes each
// kind's order, so a larger load holds nearly all of a smaller one.
func Draw(sites []Site, n int, seed uint64) (load Load) {
	lots, byKind := make([]string, len(sites)), map[string][]int{}
	for i, site := range sites {
		lots[i] = experiment.Digest("faultload", strconv.FormatUint(seed, 10), site.ID)
		byKind[site.Kind] = append(byKind[site.Kind], i)
	}
	var kinds [][]int
	var claims []Claim
	for _, name := range slices.Sorted(maps.Keys(byKind)) {
		kind := byKind[name]
		slices.SortFunc(kind, func(a, b int) int { return cmp.Compare(lots[a], lots[b]) })
		kinds, claims = append(kinds, kind), append(claims, Claim{sites[kind[0]].Frequency, len(kind)})
	}
	// Rounding by lot, and not to the nearest, leaves a rare kind its chance in a small load.
	due := rand.New(rand.NewPCG(seed, uint64(len(sites)))).Float64()
	for k, quota := range quotas(n, claims) {
		due += quota
		count, size := min(int(math.Floor(due)), claims[k].Sites), float64(claims[k].Sites)
		due -= float64(count)
		for _, site := range kinds[k][:count] {
			load = append(load, Pick{site, claims[k].Weight / size, quota / size})
		}
	}
	return load
}
