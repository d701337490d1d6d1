package probe

import (
	"go/types"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/subject/value"
)

// settle learns a failure's condition and tries to refute it with new calls. It returns nil if none stands.
func (s *Sweep) settle(f *failure) *condition {
	const rounds, tries = 3, 400
	st := extra
	if f.Fatal {
		st = nearHang
	}
	// Calls that differ in one argument show how far the failure reaches.
	var neighbours [][]*value.Value
	for i, pool := range s.pools {
		neighbours = append(neighbours, f.Call.WithEach(i, value.Without(excuses, pool)))
	}
	s.probeBorder(st, value.Interleave(neighbours))
	if !blamedHas(f, value.Exceptional) {
		// Where each argument is valid by itself, all those are to blame that another valid one would mend.
		for i, calls := range neighbours {
			if !slices.Contains(f.blamed, i) && slices.ContainsFunc(value.Without(value.Exceptional, calls), func(call *value.Value) bool {
				return s.Of(call) != nil && s.Of(call).Status == caller.Returned
			}) {
				f.blamed = append(f.blamed, i)
			}
		}
		slices.Sort(f.blamed)
	}
	for round := 0; ; round++ {
		failed := s.where(func(a *Attempt) bool {
			return a.Failed() && s.sameCause(a, f.Attempt) && a.Call.Traits&excuses&^f.Call.Traits == 0
		})
		c := s.learn(f.Call, failed)
		if c == nil || round == rounds || !c.convinces(len(failed), f.Fatal) {
			return nil
		}
		var calls []*value.Value
		for range 10 * tries {
			// Each argument comes from some failed call, or from anywhere in its pool.
			call := failed[s.random.IntN(len(failed))].Call
			for i, pool := range s.pools {
				if s.random.IntN(3) == 0 {
					call = call.With(i, pool[s.random.IntN(len(pool))])
				}
			}
			if call = s.shifted(call, value.Near); c.holds(call) && call.Traits&excuses&^f.Call.Traits == 0 && len(calls) < tries {
				calls = append(calls, call)
			}
		}
		before := len(s.Attempts)
		s.probeBorder(st, calls)
		if !slices.ContainsFunc(s.Attempts[before:], func(a *Attempt) bool { return a.Passed() }) {
			if strings.Contains(f.Note.Text, "with capacity") {
				s.toCapacity(c)
			}
			return c
		}
	}
}

// toCapacity makes a condition speak of a slice's capacity where its length is too small. In the calls the two were the same.
func (s *Sweep) toCapacity(c *condition) {
	for _, param := range s.Function.Params {
		if _, isSlice := param.Type.Underlying().(*types.Slice); isSlice {
			length, capacity := "len("+param.Name+")", "cap("+param.Name+")"
			smaller := strings.NewReplacer("> "+length, "> "+capacity, ">= "+length, ">= "+capacity, length+" <", capacity+" <", length+" == 0", capacity+" == 0")
			for i := range c.facts {
				c.facts[i].source = smaller.Replace(c.facts[i].source)
			}
		}
	}
}
