package probe

import (
	"slices"
	"time"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/driver"
	"github.com/onager-go/onager/internal/subject/value"
)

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
	results := s.batch(calls, terms)
	for i, result := range results {
		if result.Status != caller.Leaked || seen[result.Note.Text] {
			continue
		}
		f := &failure{times: 1, Attempt: &Attempt{Call: calls[i], Result: result}}
		// An argument is to blame only if a call without it has been seen not to leak.
		if j := slices.IndexFunc(results, driver.Result.Passed); j >= 0 {
			f.against(calls[j])
		}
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
