package suite

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/agent/strike"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/instrument"
)

// Stage is a suite that is ready for one fault at a call.
type Stage struct {
	// Tests names those that make the call. It holds only "" where the whole
	// run must count as one: for a script, or a call made only before the tests.
	Tests []string
	// Leads gives each of the tests the one that stands for it: a cheap one that
	// first comes to the call by the same path. A quick test stands for itself.
	Leads map[string]string
	// Failed says that the call returns an error in some test with no fault on.
	Failed bool

	suite *Suite
	box   *sandbox.Box
	fault *instrument.Fault
}

// Stage calls play if the suite can run a fault at a call, and holds the judgement to what the tests in doubt allow.
func (s *Suite) Stage(ctx context.Context, box *sandbox.Box, f *instrument.Fault, play func(*Stage) (Judgement, error)) (Judgement, error) {
	return s.vouch(ctx, box, func() (Judgement, error) {
		number := s.numbering.Faults[f]
		if s.patchOnly || !number.Switched {
			return Judgement{Outcome: experiment.Unknown, Reason: "the call cannot be instrumented"}, nil
		}
		stage := &Stage{Failed: s.failed[number.Fault], suite: s, box: box, fault: f}
		tests := s.where(func(t *test) bool { return !t.out && t.reached(number) })
		for _, t := range tests {
			stage.Tests = append(stage.Tests, t.name)
		}
		stage.Leads = leads(tests, number)
		if len(stage.Tests) == 0 && s.infectsOutside(number) {
			stage.Tests = []string{""}
		}
		if len(stage.Tests) > 0 {
			return play(stage)
		}
		for _, t := range s.where(func(t *test) bool { return (t.out || t.doubt != "") && s.mightMeet(t, f) }) {
			return Judgement{Outcome: experiment.Unknown, Reason: cmp.Or(t.doubt, t.name+" cannot run with instrumentation")}, nil
		}
		return Unreached(s.script != nil), nil
	})
}

func leads(tests []*test, number instrument.Number) map[string]string {
	cheapest, all := map[string]*test{}, map[string]string{"": ""}
	for _, t := range tests {
		// Only a clear gain counts, so that chance in the timing seldom decides.
		if path := t.paths[number.First]; cheapest[path] == nil || 2*t.cost+time.Millisecond < cheapest[path].cost {
			cheapest[path] = t
		}
	}
	for _, t := range tests {
		if all[t.name] = t.name; !t.quick && t.paths[number.First] != "" {
			all[t.name] = cheapest[t.paths[number.First]].name
		}
	}
	return all
}

// notePaths takes from a trace the paths of the tests that had it to themselves.
func (s *Suite) notePaths(done trial) {
	for _, event := range done.events() {
		if event.Kind != strike.Visited || event.Test < 0 || event.Test >= len(s.tests) || done.board.Slots[event.Test].Parallel {
			continue
		}
		paths := map[int32]string{}
		for _, visit := range event.Names {
			digits, path, _ := strings.Cut(visit, " ")
			number, _ := strconv.ParseInt(digits, 10, 32)
			paths[int32(number)] = path
		}
		s.tests[event.Test].paths = paths
	}
}

func (t trial) events() []strike.Event { return strike.Read(string(t.Board[t.board.Size():])) }

// Take is one run of a stage.
type Take struct {
	Tests []string
	fault.Timing
	// InOrder first runs, unharmed, all that comes before the last of the tests.
	InOrder bool
	// A Dry take strikes nothing. A Hasty one is ended soon after it is overdue. Only a Patient one is sure of leaks.
	Dry, Hasty, Patient bool
}

// Scene is what one test did in a take.
type Scene struct {
	Test   string
	Events []strike.Event
	// Calls counts how often the call was made.
	Calls uint64
	// Ending has the outcome Correct if the test passed.
	Ending Judgement
	// Output is that of the whole take. Alone says that no other test was struck in it.
	Output string
	Alone  bool
	// Signalled says that a script ended with a new exit status of failure.
	Signalled bool
}

// cast returns the tests that run in a take, and those of them that are struck.
func (g *Stage) cast(take Take) (tests, armed []*test) {
	s := g.suite
	if armed = s.where(func(t *test) bool { return slices.Contains(take.Tests, t.name) }); len(armed) == 0 {
		return s.usable(), nil
	} else if !take.InOrder {
		return armed, armed
	}
	return s.where(func(t *test) bool { return slices.Contains(armed, t) || !t.out && t.slot < armed[len(armed)-1].slot }), armed
}

// Passes reports whether the tests of a take pass with no fault on.
func (g *Stage) Passes(ctx context.Context, take Take) (bool, error) {
	tests, _ := g.cast(take)
	control, err := g.suite.control(ctx, g.box, tests, false)
	return control.passed, err
}

// Follows reports whether the functions of the package in a folder say when they return an error.
func (g *Stage) Follows(dir string) bool {
	return slices.ContainsFunc(g.suite.files, func(file *instrument.File) bool { return filepath.Dir(file.Path) == dir })
}

// Play runs a take. Its scenes are those of the first so many tests, at least one: the rest wait for another take after a slow one, a crash or a hang.
func (g *Stage) Play(ctx context.Context, take Take) ([]Scene, error) {
	s, outside := g.suite, take.Tests[0] == ""
	o := order{
		fault: g.fault, thorough: true, hasty: take.Hasty, serial: !outside,
		plan: fault.Plan{Timing: take.Timing, Outside: outside, Armed: outside, Dry: take.Dry, Patient: take.Patient},
	}
	o.tests, o.armed = g.cast(take)
	// A finding in a slow test makes the rest needless.
	for n := 1; n < len(o.armed); n++ {
		if cost(o.armed[:n]) > 3*quickTime+s.start {
			o.tests, o.armed = o.armed[:n], o.armed[:n]
		}
	}
	done, err := s.run(ctx, g.box, o)
	if err != nil {
		return nil, err
	}
	events := map[int][]strike.Event{}
	for _, event := range done.events() {
		events[event.Test] = append(events[event.Test], event)
	}
	common := Scene{Ending: survived, Output: done.printed + string(done.Output), Alone: len(o.armed) <= 1, Signalled: done.signalled}
	if outside {
		if common.Events, common.Calls = events[strike.Outside], done.board.Plan.Calls; !done.passed() {
			common.Ending = done.kill(done.culpritName())
		}
		return []Scene{common}, nil
	}
	var scenes []Scene
	failures := done.failures()
	for i, t := range o.armed {
		slot, scene := done.board.Slots[t.slot], common
		if slot.Status == fault.NotRun && i > 0 {
			break
		}
		scene.Test, scene.Events, scene.Calls = t.name, events[t.slot], slot.Calls
		last := i+1 == len(o.armed) || done.board.Slots[o.armed[i+1].slot].Status == fault.NotRun
		switch {
		case last && !done.passed() && (done.Exit != 1 || done.Stop != sandbox.NotStopped || slot.Status == fault.NotRun):
			scene.Ending = done.kill(t.name)
		case slices.Contains(failures, t):
			scene.Ending = Judgement{Outcome: experiment.Wrong, Killer: t.name, Reason: t.name + " fails"}
		}
		scenes = append(scenes, scene)
	}
	return scenes, nil
}
