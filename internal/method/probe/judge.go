package probe

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/api"
	"github.com/onager-go/onager/internal/subject/driver"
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
	for i := 0; i < len(s.Attempts) || slices.ContainsFunc(failures, func(f *failure) bool { return f.Attempt == nil }); {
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
		// One check of an argument would stop all that it does in this function.
		for first, steps := f, 0; e.IsFinding() && steps < len(failures); steps++ {
			i := slices.IndexFunc(failures, func(other *failure) bool { return s.covers(other, first) })
			if i < 0 {
				break
			}
			first = failures[i]
			e.Cause, e.Severity = s.describe(first).Cause, min(e.Severity, s.describe(first).Severity-0.001)
		}
		if i, repeated := byID[e.ID]; repeated {
			experiments[i].Calls, experiments[i].Exceptional = experiments[i].Calls+e.Calls, experiments[i].Exceptional+e.Exceptional
		} else {
			byID[e.ID], experiments = len(experiments), append(experiments, e)
		}
	}
	return experiments
}

// covers reports whether one confirmed failure has the exceptional arguments of
// another, or smaller numbers of their sign, and comes first if the two are alike.
func (s *Sweep) covers(f, other *failure) bool {
	if f == other || !f.confirmed || f.habit != "" {
		return false
	}
	earlier := slices.Index(s.Attempts, f.all[0]) < slices.Index(s.Attempts, other.all[0])
	if s.overrunSame(f.Result, other.Result) {
		return earlier
	}
	smaller := false
	for i, arg := range f.Call.Args {
		theirs := other.Call.Args[i]
		x, isNumber := arg.Number()
		switch y, _ := theirs.Number(); {
		case arg.Key == theirs.Key || !arg.Is(value.Exceptional) || !slices.Contains(f.blamed, i):
		case isNumber && x*y > 0 && math.Abs(x) < math.Abs(y):
			smaller = true
		default:
			return false
		}
	}
	return blamedHas(f, value.Exceptional) && (smaller || earlier && f.Call.Traits&^other.Call.Traits == 0 && other.Call.Is(value.Huge) == f.Call.Is(value.Huge))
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
		if other.confirmed && f.Fatal && !f.panics() && s.sameCause(f.Attempt, other.Attempt) {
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
		s.leads.Store(s.cause(f.Result), &lead{s.cause(f.Result), s.severity(f), s.Function})
	}
	if f.habit == "" && f.times == 1 && (f.follows == nil || s.thorough) {
		f.condition = s.settle(f)
	}
}

// A lead is the function that stands for a cause which has been confirmed at length.
type lead struct {
	cause    string
	severity float64
	function *api.Function
}

// leader returns the lead for a failure that is slow to confirm, unless this function would be a better one.
func (s *Sweep) leader(f *failure) *lead {
	if known, ok := s.leads.Load(s.cause(f.Result)); ok && f.Fatal && f.habit == "" {
		if l := known.(*lead); cmp.Or(cmp.Compare(l.severity, s.severity(f)), cmp.Compare(s.Function.File, l.function.File), s.Function.Lines.First-l.function.Lines.First) > 0 {
			return l
		}
	}
	return nil
}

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
	f.Attempt, f.base, f.blamed = a, nil, nil
	if nearest := s.nearestPassed(a.Call); nearest != nil {
		f.base = nearest.Call
	}
	for i, arg := range a.Call.Args {
		if f.base == nil && arg.Is(value.Exceptional) || f.base != nil && f.base.Args[i].Key != arg.Key {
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
			simpler := s.driver.Catalogue.Simpler(arg, s.Function.Params[i].Type)
			if nearest != nil && arg.Is(value.Exceptional|excuses) && !nearest.Call.Args[i].Is(value.Exceptional) {
				simpler = slices.Insert(simpler, 0, nearest.Call.Args[i])
			}
			for _, v := range simpler {
				if v.Traits&(excuses|value.Hollow)&^arg.Traits == 0 {
					calls = append(calls, least.Call.With(i, v))
				}
			}
		}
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

// HangAfter is how long a call must last, in a process of its own, to be reported as a hang.
const HangAfter = 3 * time.Second

// confirm repeats a failure in fresh processes, under Go's usual limits.
func (s *Sweep) confirm(f *failure) bool {
	if f.waited = HangAfter; f.follows != nil {
		f.waited /= 10
	}
	terms := caller.Terms{Computing: f.waited, Waiting: f.waited, Linger: time.Second, KeepOpen: true}
	if !f.Fatal || f.Status == caller.Crashed {
		terms.Waiting += terms.Linger
	}
	call, slow := f.Call, f.Status == caller.Spinning || f.Status == caller.Blocked || f.Status == caller.Overflowed
	if f.Status == caller.Overflowed {
		// It takes a gigabyte to overflow a stack of the usual size.
		call, terms.Boundless, terms.Computing = call.Deeper(), true, 5*HangAfter
	}
	// A failure that takes a second call, or luck, is as real as any.
	for _, terms.Times = range []int{1, manyTimes} {
		result := s.alone(call, terms)
		again := &Attempt{Call: call, Result: result}
		if slow && result.Passed() {
			s.Of(f.Call).Result = result
		}
		same := result.Failed() && (slow && result.Status != caller.Panicked && (result.Status == f.Status || f.Status != caller.Overflowed) || s.sameCause(again, f.Attempt))
		if same && (slow || f.follows != nil || s.alone(call, terms).Failed()) {
			f.Attempt, f.times, f.confirmed = again, terms.Times, true
		}
		// Twice may be luck, and the test must not need any.
		if f.confirmed && f.Status == caller.Panicked && slices.ContainsFunc(s.batch(slices.Repeat([]*value.Value{call}, 50), s.terms(extra)), driver.Result.Passed) {
			f.times = manyTimes
		}
		if f.confirmed || slow {
			break
		}
		terms.Linger = time.Millisecond
	}
	return f.confirmed
}

const manyTimes = 1000

// leaks repeats a few calls of each kind, to see if something piles up.
func (s *Sweep) leaks() (experiments []experiment.Experiment) {
	const each = 3
	fit := s.where(func(a *Attempt) bool {
		return a.Passed() && !a.Slow && !a.Fatal && !a.Call.Is(value.Nil|value.Huge|value.Large|value.Cyclic|value.Sweeping)
	})
	var calls []*value.Value
	for _, kind := range []func(*Attempt) bool{
		func(a *Attempt) bool { return a.Spawned && a.Status == caller.Returned },
		func(a *Attempt) bool { return a.Spawned && a.Status == caller.Reported },
		func(a *Attempt) bool { return a.Status == caller.Returned && !a.Call.Is(value.Exceptional) },
		func(a *Attempt) bool { return a.Status == caller.Reported },
		func(a *Attempt) bool {
			return a.Call.Contains(func(v *value.Value) bool { return v.Name == value.FilePath || v.Name == value.FolderPath })
		},
	} {
		var found []*value.Value
		for _, a := range fit {
			if kind(a) {
				found = append(found, a.Call)
			}
		}
		if len(found) > 0 {
			calls = append(calls, slices.MinFunc(found[:min(len(found), 100)], func(a, b *value.Value) int { return a.Size() - b.Size() }))
			calls = append(calls, value.Spread(each-1, found)...)
		}
	}
	if calls = value.Distinct(calls); len(calls) == 0 {
		return nil
	}
	terms := s.terms(extra)
	terms.Watch, terms.Linger, terms.Waiting = caller.Leaks, 5*time.Millisecond, 100*time.Millisecond
	seen := map[string]bool{}
	for i, result := range s.batch(calls, terms) {
		if result.Status != caller.Leaked || seen[result.Note.Text] {
			continue
		}
		f := &failure{times: 1}
		s.blame(f, &Attempt{Call: calls[i], Result: result})
		if f.habit = s.habit(f); f.habit == "" {
			seen[result.Note.Text] = true
			// A goroutine may only be waiting for a timer.
			again := s.alone(calls[i], caller.Terms{Watch: caller.Leaks, Linger: time.Second, Computing: HangAfter, Waiting: HangAfter})
			if f.confirmed = again.Status == caller.Leaked && again.Note.Text == result.Note.Text; !f.confirmed {
				continue
			}
		}
		e := s.describe(f)
		if !slices.ContainsFunc(experiments, func(other experiment.Experiment) bool { return other.ID == e.ID }) {
			experiments = append(experiments, e)
		}
	}
	return experiments
}
