package inject

import (
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/subject/boundary"
)

// signal says how the last holder of the error made it known without returning it, or gives "".
func (w witness) signal() string {
	if w.call == nil {
		return "has code of another package take the error"
	}
	holder, told := w.holders[0], w.Alone && w.injected != "" && strings.Contains(w.Output, w.injected)
	// What a helper does with an error is no report if the workload is then told that all went well.
	mute := !holder.function.Fallible
	unanswered := mute && !w.claimsSuccess()
	switch fate := w.call.Fate; {
	case fate == boundary.Returned && mute:
		return "returns the error within another value"
	case fate == boundary.Delivered, fate == boundary.Handed && (mute || !w.awaited && !w.inMain()), fate >= boundary.Stored && told,
		fate == boundary.Stored && unanswered, fate == boundary.Sent && w.receiver() == nil && !w.claimsSuccess():
		return "hands the error to " + w.call.To
	case fate == boundary.Answered && unanswered:
		return "answers the error with " + w.call.To
	case fate == boundary.Logged && unanswered:
		return "logs the error, and has none to return"
	case fate == boundary.Fatal && (holder.function.MayPanic || holder.target.Name == "main"):
		return "gives up on the error"
	case fate == boundary.Tested && w.couldReturn() == nil && holder.function.Answers && w.holders[len(w.holders)-1].function.Answers:
		return "answers the error with a truth value"
	}
	return ""
}

// claimsSuccess reports whether the workload called, and waited for, something that then returned nil or ended as usual.
func (w witness) claimsSuccess() bool {
	claimant := w.couldReturn()
	return w.awaited && claimant != nil && slices.Contains(w.succeeded, claimant.function) || w.inMain()
}

// inMain reports whether a program's main function is among the holders, and so could have given an exit status.
func (w witness) inMain() bool {
	last := w.holders[len(w.holders)-1]
	return w.Target.Scripted && last.Function == "main.main" && !last.starts
}

// receiver returns the function that waits for the holder's goroutine, if it has returned nil since the strike.
func (w witness) receiver() *boundary.Function {
	for _, function := range w.succeeded {
		if !w.awaited && function.Awaits && function.Name == w.holders[len(w.holders)-1].function.Name {
			return function
		}
	}
	return nil
}

// excuse takes the severity from a failure that Go programmers would not call one.
func (w witness) excuse(r reading) reading {
	if w.call == nil || w.fault.Class != boundary.Error {
		return r
	}
	if r.habit = w.habit(r); r.habit != "" {
		r.severity = 0
	}
	return r
}

// habit says why a failure is expected, or gives "". A quiet one only changes the workload's result, or keeps that from coming.
func (w witness) habit(r reading) string {
	quiet := r.verdict == Silent || r.waiting
	holder, last := w.holders[0], w.holders[len(w.holders)-1]
	mute, toFile := w.couldReturn() == nil, slices.Contains(w.ends, "*os.File")
	switch {
	case w.input && w.fault.Vetted:
		return "the call's input has been checked before"
	case w.input && w.call.Examines() && (quiet || r.verdict == Crash):
		return "the call's error says what its input is like, and the code has a path for that"
	case w.call.Intent != "" && (quiet || !w.call.Examines()):
		return w.call.Intent
	case !quiet:
		return ""
	case w.input && !holder.function.Fallible && !holder.function.Exported():
		return "a helper with no error to return takes bad input for zero"
	case w.fault.Writes && mute && last.function.Serves && !toFile:
		return "a handler has nobody to tell that a write failed"
	case mute && (w.fault.Prints || w.fault.Writes && w.call == w.fault.Call && w.call.Callee != "Copy" && w.fault.In.Formats()):
		return "printing goes unchecked where there is no error to return"
	case (!holder.function.Fallible || holder.starts) && slices.ContainsFunc(w.ends, boundary.IsConnection) && !toFile:
		return "a connection fails, which its peer and the next read will see"
	case w.fault.Sends && !w.awaited && !w.inMain() && !holder.function.Fallible:
		return "a peer that cannot be reached cannot be told so"
	case r.waiting && w.fault.Remote && !w.awaited:
		return "a peer does not wait on a connection that has really failed"
	case w.fault.Call.Callee == "Close" && !w.fault.Writes && !w.call.Examines():
		return "closing what was only read loses nothing"
	case holder.starts && holder.function.Accepts():
		return "the goroutine for one connection has nobody to tell"
	case w.call.Fate == boundary.Tested && holder.function.Answers && !holder.function.Fallible:
		return "the function only answers yes or no"
	case slices.ContainsFunc(w.holders, func(s spot) bool { return s.function.Forgives }):
		return "a doc comment says that errors are ignored"
	}
	return ""
}
