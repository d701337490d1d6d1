package inject

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/agent/strike"
	"github.com/onager-go/onager/internal/subject/boundary"
	"github.com/onager-go/onager/internal/subject/stack"
)

// leaks returns a leak in place of a harmless reading, if the struck calls left a descriptor or a goroutine behind.
func (w witness) leaks(harmless reading) reading {
	w.Ending.Reason = "seen in " + cmp.Or(w.Test, "the suite")
	for _, event := range w.Events {
		if event.Kind != strike.Dropped {
			continue
		}
		// Other goroutines drop things too, above all a test's own server.
		sockets := !slices.ContainsFunc(event.Names, func(name string) bool { return !strings.HasPrefix(name, "socket:") })
		if holder, hold := w.holding(false); hold != nil && slices.Contains(w.failed, holder.function) && (!sockets || !holder.function.Tidies(holder.Line)) {
			does := fmt.Sprintf("gives up here, and leaves open %s from %s on line %d", describeDescriptors(event.Names), hold.Quoted, hold.Line)
			leak := w.failure(Leak, leaks, holder, does, hold.Quoted)
			leak.dropped, leak.otherwise = len(event.Names), &harmless
			return leak
		}
	}
	all := goroutines(w.Events, strike.Lingering)
	// A function that is still running may yet end what it started.
	running := func(starter spot) bool {
		return slices.ContainsFunc(all, func(g stack.Goroutine) bool {
			return slices.ContainsFunc(w.locate(g), func(s spot) bool { return s.function == starter.function && !s.starts })
		})
	}
	for _, g := range all {
		// The struck goroutine may have gone back to wait for work, but not to be rid of a result.
		if !g.Started || !blocked(g.State) || g.ID == w.goroutine && g.State != "chan send" {
			continue
		}
		spots := w.locate(g)
		starter := spots[len(spots)-1]
		if starter.side == own && slices.ContainsFunc(w.struck, func(s spot) bool { return s.identity() == starter.identity() }) && !running(starter) {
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
