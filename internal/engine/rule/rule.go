// Package rule learns the condition under which calls fail.
//
// Calls are known by their numbers. A fact is true of some of them, and a rule
// is a few facts that must all hold. A rule is sound if it holds for no call
// that passed.
package rule

import (
	"cmp"
	"math/big"
	"math/bits"
	"slices"
)

// Set is a set of calls.
type Set struct{ members big.Int }

// Add puts a call in the set.
func (s *Set) Add(call int) {
	words := s.members.Bits()
	if word := call / bits.UintSize; word < len(words) {
		words[word] |= 1 << (call % bits.UintSize)
	} else {
		s.members.SetBit(&s.members, call, 1)
	}
}

// Len counts the calls in the set.
func (s *Set) Len() (n int) {
	for _, word := range s.members.Bits() {
		n += bits.OnesCount(uint(word))
	}
	return n
}

func (s *Set) and(other *Set) *Set {
	both := &Set{}
	both.members.And(&s.members, &other.members)
	return both
}

// Rule is some facts, by their numbers, in order.
type Rule struct {
	Facts []int
	// Failed holds the failed calls for which the rule holds.
	Failed *Set

	passed *Set
	merit  float64
}

// A beam this wide finds the rules of two and three facts that a greedy choice misses.
const width, longest = 12, 6

// Learn returns the sound rule that holds for the most failed calls, if there
// is one. Of equals it takes the shortest, and then the one with the earliest facts.
func Learn(facts []*Set, failed, passed *Set) (best Rule, found bool) {
	beam := []Rule{{Failed: failed, passed: passed}}
	for length := 0; length <= longest && len(beam) > 0; length++ {
		for _, r := range beam {
			if r.passed.Len() == 0 && r.Failed.Len() > 0 && (!found || r.Failed.Len() > best.Failed.Len()) {
				best, found = r, true
			}
		}
		var next []Rule
		for _, r := range beam {
			for i, fact := range facts {
				longer := Rule{Failed: r.Failed.and(fact), passed: r.passed.and(fact)}
				hits, misses := float64(longer.Failed.Len()), float64(longer.passed.Len())
				if int(misses) == r.passed.Len() || hits == 0 || found && int(hits) <= best.Failed.Len() {
					continue
				}
				longer.Facts, longer.merit = slices.Sorted(slices.Values(append(slices.Clone(r.Facts), i))), hits*hits/(hits+misses)
				next = append(next, longer)
			}
		}
		slices.SortFunc(next, func(a, b Rule) int { return cmp.Or(cmp.Compare(b.merit, a.merit), slices.Compare(a.Facts, b.Facts)) })
		next = slices.CompactFunc(next, func(a, b Rule) bool { return slices.Equal(a.Facts, b.Facts) })
		// A sound rule must not fall out of the beam for the sake of promising ones.
		sound := slices.IndexFunc(next, func(r Rule) bool { return r.passed.Len() == 0 })
		if beam = slices.Clone(next[:min(len(next), width)]); sound >= width {
			beam = append(beam, next[sound])
		}
	}
	for i := len(best.Facts) - 1; i >= 0; i-- {
		shorter := Rule{Facts: slices.Delete(slices.Clone(best.Facts), i, i+1), Failed: failed, passed: passed}
		for _, fact := range shorter.Facts {
			shorter.Failed, shorter.passed = shorter.Failed.and(facts[fact]), shorter.passed.and(facts[fact])
		}
		if shorter.passed.Len() == 0 {
			best = shorter
		}
	}
	return best, found
}
