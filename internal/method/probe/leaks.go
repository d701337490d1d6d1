package probe

import (
	"go/types"
	"slices"
	"time"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/api"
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

func (s *Sweep) habitOfLeak(f *failure) string {
	// A function that returns nothing, or a pointer into a registry, exists for what it keeps.
	results := s.Function.Results
	if f.Note.Text == caller.Memory && (len(results) == 0 || len(results) == 1 && !s.Function.ReturnsError() && s.Driver.Catalogue.Zero(results[0]) == "nil") && s.Of(f.Call).Status == caller.Returned {
		return habitKeeps
	}
	// An object may own a file, which the collector closes with it.
	if f.Note.Text == caller.Descriptors && s.Of(f.Call).Status == caller.Returned && slices.ContainsFunc(results, func(t types.Type) bool {
		_, pointer := api.Named(t)
		return pointer || types.IsInterface(t) && !api.IsError(t)
	}) {
		return habitKeeps
	}
	if slices.ContainsFunc(slices.Concat(results, s.op.Params[:min(len(s.op.Params), 1)]), hasOtherEnd) {
		return habitKeeps
	}
	if f.Call.Is(value.Blocks) {
		return habitBlocks
	}
	return ""
}

// hasOtherEnd reports whether a type is released by a method that the caller does not know to call.
func hasOtherEnd(t types.Type) bool {
	for selection := range types.NewMethodSet(t).Methods() {
		name := selection.Obj().Name()
		if value.Ends(name) && (name != "Close" && name != "Stop" || selection.Type().(*types.Signature).Params().Len() > 0) {
			return true
		}
	}
	return false
}

// isHandle reports whether a result may be the caller's to drain or release, by means that are not known here.
func isHandle(t types.Type) bool {
	_, isFunction := t.Underlying().(*types.Signature)
	return isFunction || t == types.Typ[types.Uintptr] || holdsChannel(t)
}
