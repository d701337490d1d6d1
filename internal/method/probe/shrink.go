package probe

import (
	"cmp"
	"go/types"
	"slices"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/subject/value"
)

// narrow keeps the blame to the arguments that are enough to change, if there are any.
func (s *Sweep) narrow(f *failure) {
	if f.base == nil || len(f.blamed) < 2 {
		return
	}
	var enough []int
	for _, i := range f.blamed {
		if s.passes(f.Call.With(i, f.base.Args[i])) {
			enough = append(enough, i)
		}
	}
	if len(enough) > 0 {
		f.blamed = enough
	}
}

func (s *Sweep) blame(f *failure, a *Attempt) {
	var base *value.Value
	if nearest := s.nearestPassed(a.Call); nearest != nil {
		base = nearest.Call
	}
	f.Attempt = a
	f.against(base)
}

// against blames the arguments in which the call differs from one that works, or with none its exceptional ones.
func (f *failure) against(base *value.Value) {
	f.base, f.blamed = base, nil
	for i, arg := range f.Call.Args {
		if base == nil && arg.Is(value.Exceptional) || base != nil && base.Args[i].Key != arg.Key {
			f.blamed = append(f.blamed, i)
		}
	}
}

// shrink returns the simplest call that it can find which fails for the same cause.
func (s *Sweep) shrink(least *Attempt) *Attempt {
	const mostRounds = 40
	st := extra
	if least.Fatal {
		st = nearHang
		st.patience *= 2
	}
	for round := 0; round < mostRounds && st.patience > 0 && s.Err == nil; round++ {
		var calls []*value.Value
		nearest := s.nearestPassed(least.Call)
		for i, arg := range slices.Backward(least.Call.Args) {
			simpler := s.Driver.Catalogue.Simpler(arg, s.Function.Params[i].Type)
			if nearest != nil && arg.Is(value.Exceptional|excuses) && !nearest.Call.Args[i].Is(value.Exceptional) {
				simpler = slices.Insert(simpler, 0, nearest.Call.Args[i])
			}
			for _, v := range simpler {
				if v.Traits&(excuses|value.Hollow)&^arg.Traits == 0 {
					calls = append(calls, least.Call.With(i, v))
				}
			}
		}
		calls = append(calls, s.reordered(least.Call)...)
		slices.SortStableFunc(calls, func(a, b *value.Value) int {
			return cmp.Or(innocence(&Attempt{Call: a}, &Attempt{Call: b}), a.Size()-b.Size())
		})
		calls = slices.DeleteFunc(calls, func(call *value.Value) bool { return innocence(&Attempt{Call: call}, least) > 0 })
		fails := func(call *value.Value) bool {
			a := s.Of(call)
			return a != nil && a.Failed() && s.sameCause(a, least)
		}
		// One process goes as far as the first call that ends it, which is the one wanted.
		once := st
		if least.Fatal {
			once.patience, st.patience = 1, st.patience-st.price(least.Status)
		}
		known := slices.IndexFunc(calls, fails)
		if known < 0 {
			known = len(calls)
		}
		s.probeBorder(once, calls[:known])
		i := slices.IndexFunc(calls, fails)
		if i < 0 {
			break
		}
		least = s.Of(calls[i])
	}
	return least
}

// reordered swaps arguments of one type so that the simpler comes last. Of calls
// that are equally small, shrinking then ends at the same one wherever it starts.
func (s *Sweep) reordered(call *value.Value) (calls []*value.Value) {
	for j, later := range call.Args {
		for i, earlier := range call.Args[:j] {
			if earlier.Form == caller.Literal && later.Form == caller.Literal && types.Identical(earlier.Type, later.Type) && earlier.Size() < later.Size() {
				calls = append(calls, call.With(i, later).With(j, earlier))
			}
		}
	}
	return calls
}

func (s *Sweep) passes(call *value.Value) bool {
	s.probeBorder(nearHang, []*value.Value{call})
	return s.Of(call) != nil && s.Of(call).Passed()
}

// probeBorder is [Sweep.run] for calls that are expected to fail, and must not be spared for it.
func (s *Sweep) probeBorder(st stage, calls []*value.Value) {
	calls = slices.DeleteFunc(value.Distinct(calls), func(call *value.Value) bool { return s.Of(call) != nil && !s.Of(call).Spared })
	for len(calls) > 0 && st.patience > 0 {
		results := s.batch(calls, s.terms(st))
		for i, result := range results {
			if spared := s.Of(calls[i]); spared != nil {
				spared.Result, spared.Spared = result, false
			} else {
				s.record(&Attempt{Call: calls[i], Result: result})
			}
		}
		if len(results) == 0 || !results[len(results)-1].Fatal {
			return
		}
		calls, st.patience = calls[len(results):], st.patience-st.price(results[len(results)-1].Status)
	}
}
