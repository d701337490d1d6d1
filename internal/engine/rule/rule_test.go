package rule

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// Call number n has fact i if its bit i is set, so that the facts are independent.
const facts, calls = 7, 1 << 7

func learn(fails func(call int) bool) (Rule, bool) {
	sets, failed, passed := make([]*Set, facts), &Set{}, &Set{}
	for i := range sets {
		sets[i] = &Set{}
	}
	for call := range calls {
		for i, set := range sets {
			if call>>i&1 == 1 {
				set.Add(call)
			}
		}
		if fails(call) {
			failed.Add(call)
		} else {
			passed.Add(call)
		}
	}
	return Learn(sets, failed, passed)
}

func holds(rule []int, call int) bool {
	return !slices.ContainsFunc(rule, func(i int) bool { return call>>i&1 == 0 })
}

func TestFindsAPlantedRule(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		planted := slices.Sorted(slices.Values(rapid.SliceOfNDistinct(rapid.IntRange(0, facts-1), 1, 5, rapid.ID).Draw(t, "rule")))
		learned, found := learn(func(call int) bool { return holds(planted, call) })
		if !found || !slices.Equal(learned.Facts, planted) || learned.Failed.Len() != calls>>len(planted) {
			t.Fatalf("learned %v", learned.Facts)
		}
	})
}

func TestHoldsForNoCallThatPassed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fails := rapid.SliceOfN(rapid.Bool(), calls, calls).Draw(t, "fails")
		learned, found := learn(func(call int) bool { return fails[call] })
		for call := range calls {
			if found && holds(learned.Facts, call) && !fails[call] {
				t.Fatalf("%v holds for %b", learned.Facts, call)
			}
		}
	})
}
