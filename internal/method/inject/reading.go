package inject

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/boundary"
	"github.com/onager-go/onager/internal/subject/stack"
	"github.com/onager-go/onager/internal/subject/suite"
)

// reading is the verdict on one scene.
type reading struct {
	verdict, reason string
	timing          fault.Timing
	test, suite     string
	output          string
	trail           []experiment.Step
	latency         time.Duration

	// For a failure: lost is where it is to be mended. It has a severity, or else a habit that excuses it.
	lost         *experiment.Step
	cause, habit string
	severity     float64
	// waiting says of a hang that it is only the workload that waits, for a result.
	waiting bool
	// For a leak: starter is the go statement, or dropped the number of descriptors. Otherwise is the reading if the same comes with no fault.
	starter   stack.Frame
	dropped   int
	otherwise *reading
}

func (r reading) isFailure() bool {
	return slices.Index(Verdicts, r.verdict) > slices.Index(Verdicts, Unknown)
}
func (r reading) isFinding() bool { return r.severity > 0 }

func (r reading) outweighs(other reading) bool {
	if r.isFinding() != other.isFinding() {
		return r.isFinding()
	}
	return slices.Index(Verdicts, r.verdict) > slices.Index(Verdicts, other.verdict)
}

func (r *reading) take(other reading) {
	// Of two ways to be unreached, one that came to the call says more.
	if other.outweighs(*r) || other.verdict == Unreached && r.verdict == Unreached {
		*r = other
	}
}

// The severities, from 1 to 10.
const (
	crashes, hangs, leaks = 9.5, 9, 7
	// claimsSuccess is a nil error after a loss, and cannotTell a loss where no caller could have been given one.
	claimsSuccess, cannotTell = 8.5, 5
	// A fault that is no error asks more of a caller than most mean to give.
	notAnError = 0.4
)

// witness is a scene that is being read.
type witness struct {
	*play
	suite.Scene
	*trail
	// input says that the error is an answer about the arguments.
	input  bool
	timing fault.Timing
}

func (p *play) read(scene suite.Scene, timing fault.Timing) (r reading) {
	w := witness{play: p, Scene: scene, timing: timing, trail: p.follow(scene.Events, timing)}
	switch isError := p.fault.Class == boundary.Error; {
	case w.trail == nil:
		r = reading{verdict: Unreached, reason: fmt.Sprintf("no test makes the call %s", english.Plural(int(timing.From), "time", ""))}
		if p.Target.Scripted {
			r.reason = strings.Replace(r.reason, "no test makes", "the workload does not make", 1)
		}
	case isError && p.fault.Relays && w.inOwnMemory():
		r = reading{verdict: Unreached, reason: "its stream is a buffer of the subject's own, which cannot fail"}
	default:
		w.input = isError && (p.fault.Cause == boundary.Input || w.inOwnMemory() && !p.fault.Outward)
		if r = w.ending(); !r.isFailure() {
			r = w.leaks(r)
		}
		if r.trail = w.steps; r.lost != nil {
			r.trail = append(slices.Clip(r.trail), *r.lost)
		}
		if !isError {
			r.severity *= notAnError
		}
	}
	r.timing, r.test, r.suite, r.output = timing, scene.Test, p.suite.Package.ImportPath, scene.Output
	return r
}

func (w witness) ending() reading {
	switch w.Ending.Outcome {
	case experiment.Hang:
		return w.hang()
	case experiment.Crash:
		return w.crash()
	case experiment.Wrong:
		if strings.Contains(w.Output, handlerPanic) {
			return w.crash()
		}
	case experiment.Correct:
		if !w.reached || !w.carried {
			return reading{verdict: Tolerated, reason: w.subject(w.Test) + " does the same as with no fault"}
		}
	}
	return w.difference()
}

func (w witness) reported(how string) reading {
	return reading{verdict: Reported, reason: how, latency: w.delay}
}

// difference reads a scene whose workload saw something change.
func (w witness) difference() reading {
	switch {
	case w.reached:
		return w.reported("the error comes to " + w.subject(w.Test))
	case w.Signalled:
		return w.reported(w.Ending.Reason)
	}
	holder := w.holders[0]
	if w.fault.Class != boundary.Error && len(w.steps) == 1 {
		return w.failure(Silent, claimsSuccess, holder, "goes on, and no error comes of it", "")
	}
	if how := w.signal(); how != "" {
		return reading{verdict: Reported, reason: holder.function.Name + " " + how}
	}
	if w.call.Fate == boundary.Fatal && w.Ending.Outcome == experiment.Wrong {
		return w.excuse(w.failure(Crash, cannotTell, holder, "ends the program", w.call.Callee))
	}
	does, severity, key := w.loss(), float64(cannotTell), w.call.Quoted
	switch claimant := w.couldReturn(); {
	case claimant != nil && w.unfinished(*claimant) && (claimant.function == holder.function || w.call.Examines()):
		return w.cutShort(*claimant)
	case claimant != nil && claimant.function == holder.function:
		does, severity = does+", and returns nil", claimsSuccess
	case claimant != nil && !w.unfinished(*claimant):
		does, severity = does+", and "+claimant.function.Name+" returns nil", claimsSuccess
	case w.receiver() != nil:
		does, severity = does+", and "+w.receiver().Name+" returns nil", claimsSuccess
	case w.inMain():
		does, severity = does+", and the exit status does not tell", claimsSuccess
	}
	if w.call.Fate == boundary.Discarded && w.fault.Relays && w.call == w.fault.Call {
		// A function that checks none of its writes has one thing wrong with it.
		key = ""
	}
	holder.Line = cmp.Or(w.call.Line, holder.Line)
	return w.excuse(w.failure(Silent, severity, holder, does, key))
}

func (w witness) cutShort(s spot) reading {
	return reading{verdict: Unknown, reason: w.subject(w.Test) + " breaks off before " + s.function.Name + " has returned"}
}

// loss says what the last holder did with the error.
func (w witness) loss() string {
	of := "the error of " + w.call.Quoted
	if w.through && w.call.Fate >= boundary.Returned {
		return "calls " + w.call.Quoted + ", which gets the error and does not pass it on"
	}
	switch w.call.Fate {
	case boundary.Discarded:
		return "discards " + of
	case boundary.Deferred:
		return "defers " + w.call.Quoted + " and so discards its error"
	case boundary.Started:
		return "starts " + w.call.Quoted + " as a goroutine and so discards its error"
	case boundary.Unasked:
		return "never asks " + w.call.To + " for the error"
	case boundary.Unused:
		return "never reads " + of
	case boundary.Logged:
		return "only logs " + of
	case boundary.Stored:
		return "puts " + of + " in " + w.call.To
	case boundary.Sent:
		return "sends " + of + " on " + w.call.To
	case boundary.Handed, boundary.Returned:
		if w.call.To != "" {
			return "hands " + of + " to " + w.call.To
		}
	}
	return "sees " + of + " but does not pass it on"
}

// failure is one that is to be mended at a spot. Key tells causes in one function apart.
func (w witness) failure(verdict string, severity float64, at spot, does, key string) reading {
	lost := at.step(does)
	return reading{
		verdict: verdict, severity: severity, lost: &lost, cause: experiment.Digest(Name, verdict, at.identity(), key)[:12],
		reason: strings.Replace(w.Ending.Reason, w.Test, w.subject(w.Test), min(len(w.Test), 1)),
	}
}
