package inject

import (
	"slices"
	"strings"
	"time"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/agent/strike"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/boundary"
	"github.com/onager-go/onager/internal/subject/stack"
)

// trail is the way that an error took from a strike.
type trail struct {
	steps []experiment.Step
	// struck is the subject's part of the stack at the strike, and goroutine its number.
	struck    []spot
	goroutine int
	// awaited says that it is a test's own.
	awaited bool
	// injected is the error's text, and ends the types in which the call's streams end.
	injected string
	ends     []string

	// reached says that an error came out of the subject, after delay. Carried says that it held the injected one.
	reached, carried bool
	delay            time.Duration
	// Where none did, holders are the spot that last had it and those that wait for that one, and call is how it got there.
	holders []spot
	call    *boundary.Call
	// through says that foreign code had it on the way.
	through bool
	// succeeded holds the functions that have returned nil since the strike, and failed those that have returned an error.
	succeeded, failed []*boundary.Function
}

// follow reads a scene's events. It returns nil if nothing was struck.
func (p *play) follow(events []strike.Event, timing fault.Timing) (t *trail) {
	for _, event := range events {
		if event.Kind != strike.Returned && event.Kind != strike.Succeeded && (event.Kind != strike.Struck || t != nil) {
			continue
		}
		goroutines := stack.Read(event.Stack)
		if len(goroutines) == 0 {
			continue
		}
		g, spots := goroutines[0], p.locate(goroutines[0])
		switch {
		case event.Kind == strike.Struck:
			t = p.start(event, g.ID, spots, timing)
		case t == nil || t.reached:
		case !event.Carries && g.ID != t.goroutine && runsTest(spots) && t.awaited:
			// A parallel subtest has errors of its own.
		default:
			t.pass(event, spots)
		}
	}
	return t
}

func (p *play) start(event strike.Event, goroutine int, spots []spot, timing fault.Timing) *trail {
	t := &trail{goroutine: goroutine, awaited: runsTest(spots), injected: event.Text, ends: event.Names, call: p.fault.Call}
	// The innermost frames are the switch's, and for a deferred call they are not at its line.
	for i, s := range spots {
		if s.side == own && s.path == p.Fault.File.Path {
			site := s
			site.Line, site.function = p.fault.Lines.First, p.fault.In
			t.struck = append([]spot{site}, below(spots[i+1:])...)
			break
		}
	}
	if len(t.struck) == 0 {
		return nil
	}
	t.holders, t.steps = t.struck, []experiment.Step{t.struck[0].step(p.fault.Text + " " + p.fault.Does + when(timing))}
	return t
}

// pass moves the error from a function that returned it to that one's caller.
func (t *trail) pass(event strike.Event, spots []spot) {
	// Above the agent's frames come the deferred closure, perhaps a wrapper, and the function.
	i := slices.IndexFunc(spots, func(s spot) bool { return strings.HasSuffix(s.Function, "/strike.Return") }) + 2
	for i < len(spots) && strings.Contains(spots[i].Function, ".deferwrap") {
		i++
	}
	if i < 2 || i >= len(spots) || spots[i].side != own {
		// It is unwinding in a panic.
		return
	}
	returner, callers := spots[i], nearest(spots[i+1:])
	if event.Kind == strike.Succeeded {
		t.succeeded = append(t.succeeded, returner.function)
		// What foreign code took from one goroutine, it gives to another that waits.
		if i := slices.IndexFunc(returner.function.Calls, func(call *boundary.Call) bool { return call.Callee == "Wait" }); i >= 0 && t.call == nil {
			t.holders, t.call = append([]spot{returner}, below(callers)...), returner.function.Calls[i]
		}
		return
	}
	if !event.Within && returner.function.Transforms && (len(callers) == 0 || callers[0].side == own) {
		// Its caller still has the error.
		return
	}
	if !event.Carries && returner.bare() == "Read" && i+1 < len(spots) && spots[i+1].side == foreign {
		// That is how a reader tells of its end.
		return
	}
	t.failed = append(t.failed, returner.function)
	does := "returns it"
	if t.carried = event.Carries; !t.carried {
		does = "returns an error of its own"
	}
	if step := returner.step(does); len(t.steps) < mostSteps && !slices.Contains(t.steps, step) {
		t.steps = append(t.steps, step)
	}
	if t.delay = event.Delay; len(callers) == 0 {
		t.holders, t.call = []spot{returner}, nil
		return
	} else if t.reached = callers[0].side == inTest; t.reached {
		return
	}
	// The call there is to the function itself, or to foreign code that called that.
	next := spots[len(spots)-len(callers)-1]
	t.through = next.side == foreign
	if t.holders = below(callers); callers[0].starts {
		t.call = &boundary.Call{Quoted: "`" + returner.function.Name + "`", Handling: boundary.Handling{Fate: boundary.Started}}
	} else {
		t.call = callers[0].function.Calling(callers[0].Line, next.bare())
	}
}

const mostSteps = 16

// couldReturn returns the first of the holders that has an error to return, or nil.
func (t *trail) couldReturn() *spot {
	for _, s := range t.holders {
		if s.function.Fallible && !s.starts {
			return &s
		}
	}
	return nil
}

// unfinished reports whether a function that was running at the strike has not been seen to return.
func (t *trail) unfinished(s spot) bool {
	return !slices.Contains(t.succeeded, s.function) && slices.ContainsFunc(t.struck, func(other spot) bool { return other.function == s.function })
}

// inOwnMemory reports whether the call's streams are buffers that the subject made for itself, which cannot fail.
func (t *trail) inOwnMemory() bool {
	return len(t.ends) > 0 && !slices.ContainsFunc(t.ends, func(end string) bool {
		return !boundary.Infallible(end) && !slices.ContainsFunc(t.struck, func(s spot) bool {
			name, local := strings.CutPrefix(strings.TrimPrefix(end, "*"), s.target.Name+".")
			return slices.Contains(s.function.Memories, end) ||
				local && slices.ContainsFunc(slices.Collect(s.chart.Methods(name)), func(f *boundary.Function) bool { return f.Sink })
		})
	})
}
