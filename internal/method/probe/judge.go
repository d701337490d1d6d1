package probe

import (
	"cmp"
	"slices"
	"time"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/value"
)

// excuses are the traits that can make a failure the caller's fault, or no surprise.
const excuses = value.Nil | value.Unmade | value.Fake | value.Tampered | value.Shared | value.Costly

// failure is the calls that fail for one cause, led by the one that stands for them.
type failure struct {
	*Attempt
	all []*Attempt
	// blamed are the parameters that make the call fail. Base is a call that returns, if there is one.
	blamed []int
	base   *value.Value

	habit     string
	condition *condition
	// times is how often the call must be repeated to be sure to fail.
	times             int
	shrunk, confirmed bool
	// waited is how long a hang was given. Follows is set if another function leads for the cause.
	waited  time.Duration
	follows *lead
}

// innocence orders calls by how little there is to excuse their failure.
func innocence(a, b *Attempt) int {
	return cmp.Or(count(a.Call, excuses&^value.Costly)-count(b.Call, excuses&^value.Costly), count(a.Call, value.Costly|value.Hollow)-count(b.Call, value.Costly|value.Hollow),
		count(a.Call, value.Exceptional)-count(b.Call, value.Exceptional))
}

// judge returns an experiment for each cause of failure.
func (s *Sweep) judge() (experiments []experiment.Experiment) {
	var failures []*failure
	groups := map[string]*failure{}
	// Shrinking may come upon other causes.
	for i := 0; i < len(s.Attempts); {
		for ; i < len(s.Attempts); i++ {
			if a := s.Attempts[i]; a.Failed() && a.differs == "" {
				key := s.group(a)
				if groups[key] == nil {
					groups[key] = &failure{}
					failures = append(failures, groups[key])
				}
				groups[key].all = append(groups[key].all, a)
			}
		}
		for _, f := range failures {
			if f.Attempt == nil {
				s.examine(f, failures)
			}
		}
	}
	byID := map[string]int{}
	for _, f := range failures {
		e := s.describe(f)
		if e.IsFinding() {
			s.fold(&e, f, failures)
		} else if e.Calls == 0 {
			continue
		}
		if i, repeated := byID[e.ID]; repeated {
			experiments[i].Calls, experiments[i].Exceptional = experiments[i].Calls+e.Calls, experiments[i].Exceptional+e.Exceptional
		} else {
			byID[e.ID], experiments = len(experiments), append(experiments, e)
		}
	}
	return experiments
}

// examine decides whether a failure is a habit, and if not makes it small and sure.
func (s *Sweep) examine(f *failure, others []*failure) {
	const sampled = 200
	slices.SortStableFunc(f.all, innocence)
	ties := 1
	for ties < min(len(f.all), sampled) && innocence(f.all[ties], f.all[0]) == 0 {
		ties++
	}
	first := slices.MinFunc(f.all[:ties], func(a, b *Attempt) int { return a.Call.Size() - b.Call.Size() })
	s.blame(f, first)
	// If the cause has shown in a few calls and never without an excuse, shrinking would not get rid of it.
	sure := len(f.all) >= 3 || len(f.blamed) <= 1 || f.Fatal || s.intended(f) != ""
	if f.habit = s.habit(f); f.habit != "" && sure {
		return
	}
	// A second hang in one function is not worth more seconds before the first is mended.
	for _, other := range others {
		if other.confirmed && f.Fatal && !f.panics() && (s.sameCause(f.Attempt, other.Attempt) || f.recurses() && other.recurses()) {
			all := f.all
			*f, f.all = *other, all
			return
		}
	}
	if f.follows = s.leader(f); f.follows == nil || s.thorough {
		f.shrunk = true
		s.blame(f, s.shrink(first))
		s.narrow(f)
		if f.habit = s.habit(f); f.habit != "" {
			return
		}
		f.follows = s.leader(f)
	}
	if !s.confirm(f) && f.Attempt != first && f.Status != caller.Overflowed {
		if s.blame(f, first); s.habit(f) == "" {
			s.confirm(f)
		}
	}
	if !f.confirmed {
		return
	}
	// The confirming run has the better stack, and may tell a habit after all.
	if f.habit = s.habit(f); f.habit == "" && f.follows == nil {
		s.leads.Store(s.causeOf(f.Attempt), &lead{s.causeOf(f.Attempt), s.severity(f), s.Function})
	}
	if f.habit == "" && f.times == 1 && (f.follows == nil || s.thorough) {
		f.condition = s.settle(f)
	}
}
