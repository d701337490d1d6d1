package probe

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/api"
	"github.com/onager-go/onager/internal/subject/value"
)

// The classes of the CRASH scale.
const (
	catastrophic = "catastrophic"
	restart      = "restart"
	abort        = "abort"
)

// The kinds of experiment.
const (
	kindCall       = "call"
	kindSequence   = "sequence"
	kindRepetition = "repetition"
	kindComparison = "comparison"
)

// A meaning is how a status is reported. Concern is the severity before the arguments are weighed.
type meaning struct {
	verdict string
	outcome experiment.Outcome
	class   string
	concern float64
	does    string
}

var meanings = map[caller.Status]meaning{
	caller.Panicked:   {Panicked, experiment.Crash, abort, 6, "Panics"},
	caller.Crashed:    {Crashed, experiment.Crash, abort, 6.5, "Crashes the program"},
	caller.Overflowed: {Crashed, experiment.Crash, abort, 6.5, "Overflows the stack"},
	caller.Exited:     {Exited, experiment.Crash, abort, 6, "Ends the program"},
	caller.Abandoned:  {Exited, experiment.Crash, abort, 5, "Ends its caller's goroutine"},
	caller.Greedy:     {Exhausted, experiment.Crash, abort, 6, "Takes a huge amount of memory"},
	caller.Spinning:   {Hung, experiment.Hang, restart, 6, "Never returns"},
	caller.Blocked:    {Hung, experiment.Hang, restart, 6, "Blocks for good"},
	caller.Leaked:     {Leaked, experiment.Wrong, "", 5, "Leaks"},
	caller.Damaged:    {Damaged, experiment.Catastrophic, catastrophic, 10, "Destroys files that it was not given"},
}

// about starts an experiment on a function. Parts tell it from the function's others.
func (t *Target) about(f *api.Function, verdict string, outcome experiment.Outcome, parts ...string) experiment.Experiment {
	return experiment.Experiment{
		ID: experiment.Digest(append([]string{experiment.Probe, t.ImportPath, f.Name}, parts...)...)[:12], Method: experiment.Probe, Kind: kindCall,
		Verdict: verdict, Outcome: outcome, Package: t.ImportPath, Function: f.Name,
		Module: t.campaign.Project.ModuleOf(t.Package), File: strings.TrimPrefix(f.File, t.ModuleRoot()+"/"), Line: f.Lines.First,
	}
}

func (t *Target) uncalled(f *api.Function, reason string) experiment.Experiment {
	e := t.about(f, Uncalled, experiment.Unreached, Uncalled)
	e.Message, e.Reason = "It could not be called.", reason
	return e
}

func tally(e *experiment.Experiment, attempts []*Attempt) {
	for _, a := range attempts {
		if e.Calls++; a.Rated {
			e.Exceptional++
		}
	}
}

// tallies counts the calls that did not fail.
func (s *Sweep) tallies() (experiments []experiment.Experiment) {
	add := func(verdict string, outcome experiment.Outcome, message string, test func(*Attempt) bool) {
		e := s.about(s.Function, verdict, outcome, verdict)
		if tally(&e, s.where(func(a *Attempt) bool { return a.differs == "" && test(a) })); e.Calls > 0 {
			e.Message, experiments = message, append(experiments, e)
		}
	}
	add(Returned, experiment.Correct, "Returns.", func(a *Attempt) bool { return a.Status == caller.Returned })
	add(Reported, experiment.Reported, "Returns an error.", func(a *Attempt) bool { return a.Status == caller.Reported })
	add(Spared, experiment.Unknown, "Not called, since a call much like it ended the process.", func(a *Attempt) bool { return a.Spared })
	if denied := s.where(func(a *Attempt) bool { return a.Status == caller.Denied }); len(denied) > 0 {
		add(Denied, experiment.Unknown, "Stopped by the sandbox.", func(a *Attempt) bool { return a.Status == caller.Denied })
		experiments[len(experiments)-1].Reason = denied[0].Note.Text
	}
	return experiments
}

func (s *Sweep) describe(f *failure) experiment.Experiment {
	m, cause := meanings[f.Status], s.causeOf(f.Attempt)
	e := s.about(s.Function, m.verdict, m.outcome, cause, f.habit)
	e.Class, e.Habit, e.Reason = m.class, f.habit, s.reason(f)
	// A suspected hang may have returned when it was given time.
	tally(&e, slices.DeleteFunc(slices.Clone(f.all), func(a *Attempt) bool { return !a.Failed() }))
	does := m.does
	if m.verdict == Hung && !f.confirmed {
		does = "Takes long, or never returns,"
	}
	switch {
	case f.Status == caller.Leaked:
		e.Kind, does = kindRepetition, "Leaks "+f.Note.Text
	case len(f.Call.Args) > 0 && f.Call.Args[0].Used():
		e.Kind = kindSequence
	}
	for _, i := range f.blamed {
		e.Blame = append(e.Blame, s.Function.Params[i].Name)
	}
	e.Message, e.Call = does+" "+s.when(f)+".", s.callSource(f.Call)
	if f.habit == "" && !f.confirmed {
		e.ID = s.about(s.Function, "", "", cause, Unconfirmed).ID
		e.Verdict, e.Outcome, e.Class = Unconfirmed, experiment.Unknown, ""
		e.Message = "Seemed to fail " + s.when(f) + ", but not when it was given a process of its own and more time."
		return e
	}
	// A test for a path like / would be a trap for whoever runs it outside the sandbox.
	if !f.Call.Is(value.Sweeping) {
		e.Test = s.test(f, e)
	}
	if f.habit == "" {
		e.Cause, e.Severity = experiment.Digest(cause)[:12], s.severity(f)
		if f.follows != nil {
			e.Cause, e.Severity = experiment.Digest(f.follows.cause)[:12], min(e.Severity, f.follows.severity-0.001)
		}
	}
	if f.condition != nil {
		e.Condition = f.condition.String()
	}
	return e
}

// severity leads with what plain data does to a function that could have returned an error.
func (s *Sweep) severity(f *failure) float64 {
	concern := meanings[f.Status].concern
	plain := len(f.blamed) > 0 && !slices.ContainsFunc(f.blamed, func(i int) bool { return !f.Call.Args[i].Plain() && f.Call.Args[i].Input() == nil })
	switch {
	case f.Call.Is(value.Cyclic):
		concern = 1
	case f.Call.Is(value.Huge):
		concern -= 2
	case plain && s.Function.ReturnsError():
		concern += 3
	case f.base == nil && f.panics(), s.internal() && f.Status != caller.Damaged:
		// It may need set-up, or have an understanding with its callers.
		concern -= 3
	case plain && !tooLarge.MatchString(f.Note.Text) || s.intent.promises:
		// A negative size that only reaches make fails as make itself would.
		concern++
	}
	// Of the functions that lead to one cause, the easiest to call is named, and then the nearest.
	_, depth := s.site(f.Result)
	elaborate := len(value.Where(f.Call.Args, func(arg *value.Value) bool { return arg.Input() == nil && !arg.Plain() || arg.Used() }))
	return math.Round(100*min(concern, 10)-float64(10*min(elaborate, 3)+min(depth, 9))) / 100
}

// when says which arguments are to blame.
func (s *Sweep) when(f *failure) string {
	if f.condition != nil {
		return "whenever " + f.condition.String()
	}
	var parts []string
	for _, i := range f.blamed {
		parts = append(parts, s.Function.Params[i].Name+" "+s.Driver.Catalogue.Describe(f.Call.Args[i]))
	}
	switch {
	case f.times > 1:
		return strings.TrimSuffix("on some calls when "+strings.Join(parts, " and "), " when ")
	case f.Status == caller.Leaked && len(parts) == 0:
		return "each time that it is called like this"
	case len(parts) == 0:
		return "even with ordinary arguments"
	}
	if last := len(parts) - 1; last > 1 {
		parts = []string{strings.Join(parts[:last], ", "), parts[last]}
	}
	return "when " + strings.Join(parts, " and ")
}

func (s *Sweep) reason(f *failure) string {
	reason := strings.TrimSpace(f.Note.Text)
	switch f.Status {
	case caller.Panicked:
		if !f.confirmed && len(f.all) > 1 && particulars.MatchString(reason) {
			// A place's words are taken once, from whichever call came first.
			reason = "for one of these calls, " + reason
		}
	case caller.Spinning, caller.Blocked:
		reason = "it had not returned after a fraction of a second"
		if f.confirmed {
			reason = fmt.Sprint("it had not returned after ", f.waited)
		}
	case caller.Greedy:
		reason = cmp.Or(reason, fmt.Sprintf("it took more than %d MiB", caller.Greed>>20))
	case caller.Leaked:
		if reason = "more is held after every call, though all that it returns is closed"; f.Note.Text != caller.Goroutines {
			return reason
		}
	case caller.Damaged:
		reason = "a file in the home or the temporary folder is gone"
	case caller.Abandoned:
		reason = "it calls runtime.Goexit"
	}
	if site, depth := s.site(f.Result); depth > 0 {
		reason += ", at " + s.place(site)
	}
	return reason
}
