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

var crashLine = regexp.MustCompile(`(?m)^(panic|fatal error): .*`)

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
	holder, place := w.holders[0], spots[0]
	active := slices.ContainsFunc(spots, func(s spot) bool { return s.function == holder.function })
	switch {
	case w.reached || w.call == nil || w.fault.Class != boundary.Error:
		return w.failure(verdict, severity, place, does, "")
	case w.call.Examines() && !active && holder.function.Fallible && !slices.Contains(w.succeeded, holder.function):
		return w.cutShort(holder)
	case w.call.Examines() && (active || w.call.Fate > boundary.Logged):
		return w.excuse(w.failure(verdict, severity, place, does, ""))
	}
	holder.Line = cmp.Or(w.call.Line, holder.Line)
	if does != leavesWaiting {
		does += " at " + place.place()
	}
	return w.excuse(w.failure(verdict, severity, holder, w.loss()+", and then "+does, w.call.Quoted))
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
	all := goroutines(w.Events, strike.Stuck)
	if at := crashLine.FindStringIndex(w.Output); at != nil {
		all = stack.Read(w.Output[at[0]:])
	}
	var stuck []spot
	does, locked := "", false
	for _, g := range all {
		spots := w.locate(g)
		if slices.ContainsFunc(spots, func(s spot) bool { return strings.HasSuffix(s.Package(), "/strike") }) {
			// It only waits for the stacks to be logged.
			g.State = "running"
		}
		inner, locks := nearest(spots), strings.HasPrefix(g.State, "sync.Mutex") || strings.HasPrefix(g.State, "sync.RWMutex")
		// A worker in the background may well be meant to go on.
		awaited := g.ID == 1 || slices.ContainsFunc(spots, func(s spot) bool { return s.side == inTest && !s.starts })
		if len(inner) > 0 && inner[0].side == own && !inner[0].starts && (locks || awaited && !w.reached) && !locked {
			stuck, does, locked = inner, stuckIn(g.State, locks), locks
		}
	}
	switch holder, hold := w.holding(true); {
	case locked && hold != nil && (w.reached || stuck[0].function != holder.function || stuck[0].Line <= hold.Line):
		does = fmt.Sprintf("gives up here, and keeps the lock of line %d, for which %s then waits at %s", hold.Line, stuck[0].function.Name, stuck[0].place())
		return w.failure(Hang, hangs, holder, does, "lock")
	case stuck != nil && !w.reached:
		return w.breakdown(Hang, hangs, stuck, does)
	case w.reached || w.fault.Class == boundary.Error && w.signal() != "":
		return w.difference()
	}
	return w.breakdown(Hang, hangs, w.holders, leavesWaiting)
}

const leavesWaiting = "leaves its caller waiting"

func stuckIn(state string, locks bool) string {
	switch {
	case locks:
		return "waits for ever for a lock"
	case blocked(state):
		return "waits for ever (" + state + ")"
	}
	return "never ends"
}

func blocked(state string) bool {
	return strings.HasPrefix(state, "chan ") || strings.HasPrefix(state, "select") || strings.HasPrefix(state, "sync.") || state == "semacquire"
}

// leaks returns a leak in place of a harmless reading, if the struck calls left a descriptor or a goroutine behind.
func (w witness) leaks(harmless reading) reading {
	w.Ending.Reason = "seen in " + cmp.Or(w.Test, "the suite")
	for _, event := range w.Events {
		if event.Kind != strike.Dropped {
			continue
		}
		// Other goroutines drop things too, above all a test's own server.
		sockets := !slices.ContainsFunc(event.Names, func(name string) bool { return !strings.HasPrefix(name, "socket:") })
		if holder, hold := w.holding(false); hold != nil && (!sockets || !holder.function.Tidies(holder.Line)) {
			does := fmt.Sprintf("gives up here, and leaves open %s from %s on line %d", describeDescriptors(event.Names), hold.Quoted, hold.Line)
			return w.failure(Leak, leaks, holder, does, hold.Quoted)
		}
	}
	for _, g := range goroutines(w.Events, strike.Lingering) {
		// The struck goroutine may have gone back to wait for work, but not to be rid of a result.
		if !g.Started || !blocked(g.State) || g.ID == w.goroutine && g.State != "chan send" {
			continue
		}
		spots := w.locate(g)
		starter := spots[len(spots)-1]
		if starter.side == own && slices.ContainsFunc(w.struck, func(s spot) bool { return s.identity() == starter.identity() }) {
			leak := w.failure(Leak, leaks, starter, fmt.Sprintf("starts a goroutine that is left waiting (%s) at %s", g.State, nearest(spots)[0].place()), "goroutine")
			leak.starter, leak.otherwise = starter.Frame, &harmless
			return leak
		}
	}
	return harmless
}

// holding returns the innermost of the struck functions that had taken a lock, or opened something, and does not let go.
func (w witness) holding(lock bool) (spot, *boundary.Hold) {
	for _, s := range w.struck {
		if hold := s.function.Holding(s.Line, lock); hold != nil && !s.starts {
			return s, hold
		}
	}
	return spot{}, nil
}

func describeDescriptors(names []string) string {
	if len(names) > 1 {
		return fmt.Sprint(len(names), " descriptors")
	}
	for _, kind := range []string{"socket", "pipe"} {
		if strings.HasPrefix(names[0], kind+":") {
			return "a " + kind
		}
	}
	return "a file"
}
