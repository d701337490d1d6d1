package chain

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// The example is Moraes's. Component 0 is the user interface.
func TestPublishedExample(t *testing.T) {
	chains := Follow([][]int{0: {1}, 1: {4}, 2: {1, 3}, 3: {1, 4}, 4: {5, 6}, 6: {5, 7}, 7: nil})
	if c := chains[3]; c.AffectedBy != 1 || c.Affects != 5 {
		t.Errorf("component 3: %+v, want one affected-by and five affects", c)
	}
	watch := map[int][]int{1: {0, 2, 3, 4}, 4: {1, 3, 5, 6}, 6: {4, 5, 7}}
	for i, c := range chains {
		if c.Target != (watch[i] != nil) || !slices.Equal(c.Watch, watch[i]) {
			t.Errorf("component %d: %+v, want to watch %v", i, c, watch[i])
		}
	}
}

func TestNoTargetWithoutChains(t *testing.T) {
	if chains := append(Follow(nil), Follow([][]int{{0}, nil})...); slices.ContainsFunc(chains, func(c Chains) bool { return c.Target }) {
		t.Errorf("got %+v", chains)
	}
}

// agree compares with a search from each component.
func agree(t rapid.TB, affects [][]int) {
	want := make([]Chains, len(affects))
	for from := range affects {
		seen := make([]bool, len(affects))
		seen[from] = true
		for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
			for _, to := range affects[queue[0]] {
				if !seen[to] {
					seen[to], queue = true, append(queue, to)
					want[from].Affects++
					want[to].AffectedBy++
				}
			}
		}
	}
	for i, got := range Follow(affects) {
		sum, above := want[i].Affects+want[i].AffectedBy, 0
		for _, other := range want {
			if other.Affects+other.AffectedBy > sum {
				above++
			}
		}
		if target := sum > 0 && 5*above < len(affects); got.Affects != want[i].Affects || got.AffectedBy != want[i].AffectedBy || got.Target != target {
			t.Fatalf("component %d: got %+v, want %+v with target %v", i, got, want[i], target)
		}
	}
}

func TestAgreesWithSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(1, 30).Draw(t, "n")
		agree(t, rapid.SliceOfN(rapid.SliceOfN(rapid.IntRange(0, n-1), 0, 3), n, n).Draw(t, "affects"))
	})
}

func TestGraphOfSeveralBands(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	affects := make([][]int, 5000)
	for from := range affects {
		for range random.IntN(4) {
			affects[from] = append(affects[from], random.IntN(len(affects)))
		}
	}
	agree(t, affects)
}
