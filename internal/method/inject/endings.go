package inject

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/agent/strike"
	"github.com/onager-go/onager/internal/subject/boundary"
	"github.com/onager-go/onager/internal/subject/stack"
)

// handlerPanic starts what net/http logs when it has recovered from one.
const handlerPanic = "http: panic serving"

var crashLine = regexp.MustCompile(`(?m)(^panic: |^fatal error: |` + handlerPanic + `).*`)

// crash reads a scene whose process died. It is the subject's doing unless the test went on with what came with an error.
func (w witness) crash() reading {
	at := crashLine.FindStringIndex(w.Output)
	if w.reached || at == nil && w.Signalled {
		return w.difference()
	}
	var origin []spot
	if at != nil {
		if goroutines := stack.Read(w.Output[at[0]:]); len(goroutines) > 0 {
			spots := w.locate(goroutines[0])
			// A panic that is recovered and raised again is known by where it began.
			for i, s := range spots {
				if i == 0 || s.Panics() {
					origin = nearest(spots[i:])
				}
			}
		}
	}
	if len(origin) == 0 {
		origin = w.holders
	}
	// A panic with the error in it is the subject's way to pass that on.
	raised := at != nil && w.injected != "" && strings.Contains(w.Output[at[0]:at[1]], w.injected)
	switch deliberate := w.fault.Class == boundary.Error && (raised || w.call != nil && w.call.Fate == boundary.Fatal); {
	case origin[0].side == inTest:
		return w.difference()
	case deliberate && slices.ContainsFunc(below(origin), func(s spot) bool { return s.function.MayPanic }):
		return reading{verdict: Reported, reason: origin[0].function.Name + " panics on the error, as its callers are told that it may"}
	case deliberate:
		return w.excuse(w.failure(Crash, cannotTell, origin[0], "panics on the error, and does not say that it may", ""))
	}
	return w.breakdown(Crash, crashes, origin, "crashes")
}

// breakdown is a crash or a hang at the first of some spots. It is to be mended where the error was lost, if it was.
func (w witness) breakdown(verdict string, severity float64, spots []spot, does string) reading {
	holder, place, waiting := w.holders[0], spots[0], does == leavesWaiting
	mend := func(at spot, does, key string) reading {
		r := w.failure(verdict, severity, at, does, key)
		r.waiting = waiting
		return w.excuse(r)
	}
	active := slices.ContainsFunc(spots, func(s spot) bool { return s.function == holder.function })
	switch {
	case w.reached || w.call == nil || w.fault.Class != boundary.Error:
		return w.failure(verdict, severity, place, does, "")
	case w.call.Examines() && !active && holder.function.Fallible && w.unfinished(holder):
		return w.cutShort(holder)
	case w.call.Examines() && (active || w.call.Fate > boundary.Logged):
		return mend(place, does, "")
	}
	holder.Line = cmp.Or(w.call.Line, holder.Line)
	if !waiting {
		does += " at " + place.place()
	}
	return mend(holder, w.loss()+", and then "+does, w.call.Quoted)
}

// goroutines returns those in the last event of a kind.
func goroutines(events []strike.Event, kind strike.Kind) []stack.Goroutine {
	for _, event := range slices.Backward(events) {
		if event.Kind == kind {
			return stack.Read(event.Stack)
		}
	}
	return nil
}

// hang reads a scene that did not end. Once a test has its error, only a lock that was left held is the subject's doing.
func (w witness) hang() reading {
	stuck, state := w.stuck()
	holder, hold := w.holding(true)
	switch {
	case isLockWait(state) && hold != nil && slices.ContainsFunc(stuck[0].function.Holds, func(wanted *boundary.Hold) bool {
		return wanted.Line == stuck[0].Line && wanted.Name == hold.Name
	}):
		does := fmt.Sprintf("gives up here, and keeps the lock of line %d, for which %s then waits at %s", hold.Line, stuck[0].function.Name, stuck[0].place())
		return w.failure(Hang, hangs, holder, does, "lock")
	case stuck == nil && w.fault.Class == boundary.Error && w.signal() != "" || w.reached:
		return w.difference()
	case stuck == nil && w.fault.Class != boundary.Stall && w.doubtWait() != "":
		return reading{verdict: Unknown, reason: w.doubtWait()}
	case stuck == nil:
		return w.breakdown(Hang, hangs, w.holders, leavesWaiting)
	case w.fault.Class != boundary.Stall && w.mayEnd(stuck, state):
		return reading{verdict: Unknown, reason: stuck[0].function.Name + " is still waiting on a timer or a socket when the time is up"}
	}
	return w.breakdown(Hang, hangs, stuck, stuckIn(state))
}

// stuck returns the goroutine that is held up in the subject's code: one that wants a lock, or else one that the workload waits for.
func (w witness) stuck() (found []spot, state string) {
	all := goroutines(w.Events, strike.Stuck)
	if at := crashLine.FindStringIndex(w.Output); at != nil {
		all = stack.Read(w.Output[at[0]:])
	}
	for _, g := range all {
		spots := w.locate(g)
		if slices.ContainsFunc(spots, func(s spot) bool { return strings.HasSuffix(s.Package(), "/strike") }) {
			// It only waits for the stacks to be logged.
			g.State = "running"
		}
		// A server in the background is meant to go on.
		awaited := runsTest(spots) || g.ID == 1 && (g.ID == w.goroutine || g.State != "IO wait")
		if inner := nearest(spots); len(inner) > 0 && inner[0].side == own && !inner[0].starts && (isLockWait(g.State) || awaited) && !isLockWait(state) {
			found, state = inner, g.State
		}
	}
	return found, state
}

// mayEnd reports whether a goroutine waits for a time, a context or a socket, which may have a deadline, and not in a loop that retries a lasting fault without end.
func (w witness) mayEnd(stuck []spot, state string) bool {
	timed := state == "sleep" || state == "IO wait" || state == "syscall" || blocked(state) && stuck[0].function.Waiting(stuck[0].Line).Timed
	return timed && (w.timing.Every != 1 || !slices.ContainsFunc(w.struck, func(s spot) bool { return s.function.Waiting(s.Line).Endless }))
}

// doubtWait says why a workload that waits in its own code may not be waiting for what the fault spoilt, or gives "".
func (w witness) doubtWait() string {
	if slices.ContainsFunc(w.struck, func(s spot) bool { return !s.starts && s.function.Waiting(s.Line).Timed }) {
		return "the time is up, and the call is in a loop that may try again later"
	}
	for _, g := range goroutines(w.Events, strike.Stuck) {
		spots := nearest(w.locate(g))
		if len(spots) > 0 && spots[0].side == inTest && slices.ContainsFunc(spots, func(s spot) bool { return s.side == own }) {
			return "the time is up, and a fake of the test's holds the code up"
		}
		if len(spots) > 0 && g.State == "IO wait" && runsTest(spots) {
			return "the time is up, and the test waits on a socket, which may have a deadline"
		}
	}
	return ""
}

func isLockWait(state string) bool {
	return strings.HasPrefix(state, "sync.Mutex") || strings.HasPrefix(state, "sync.RWMutex")
}

const leavesWaiting = "leaves its caller waiting"

func stuckIn(state string) string {
	switch {
	case isLockWait(state):
		return "waits for ever for a lock"
	case blocked(state):
		return "waits for ever (" + state + ")"
	}
	return "never ends"
}

func blocked(state string) bool {
	return strings.HasPrefix(state, "chan ") || strings.HasPrefix(state, "select") || strings.HasPrefix(state, "sync.") || state == "semacquire"
}
