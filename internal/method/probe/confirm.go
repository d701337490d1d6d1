package probe

import (
	"cmp"
	"slices"
	"time"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/subject/api"
	"github.com/onager-go/onager/internal/subject/driver"
	"github.com/onager-go/onager/internal/subject/value"
)

// A lead is the function that stands for a cause which has been confirmed at length.
type lead struct {
	cause    string
	severity float64
	function *api.Function
}

// leader returns the lead for a failure that is slow to confirm, unless this function would be a better one.
func (s *Sweep) leader(f *failure) *lead {
	if known, ok := s.leads.Load(s.causeOf(f.Attempt)); ok && f.Fatal && f.habit == "" {
		if l := known.(*lead); cmp.Or(cmp.Compare(l.severity, s.severity(f)), cmp.Compare(s.Function.File, l.function.File), s.Function.Lines.First-l.function.Lines.First) > 0 {
			return l
		}
	}
	return nil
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
		same := result.Failed() && (slow && result.Status != caller.Panicked && (result.Status == f.Status || f.Status != caller.Overflowed || result.Status == caller.Greedy) || s.sameCause(again, f.Attempt))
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
