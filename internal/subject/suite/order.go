package suite

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/instrument"
)

// What counts as a hang. The manual states these figures.
const (
	// A test may take timeMultiple times its worst baseline, plus timeFloor.
	timeMultiple = 10
	timeFloor    = 3 * time.Second
	// A call may loop, and a fault run, stepMultiple times as often as in the baseline, and then for a grace.
	stepMultiple = 100
	grace        = 50 * time.Millisecond
	longGrace    = time.Second
)

const (
	// An encore runs a test twice more, which pays if that takes less than a process start.
	encoreTime = time.Millisecond
	// Runs longer than ballastTime spend less on garbage collection with a ballast.
	ballast, ballastTime = 48 << 20, 100 * time.Millisecond
)

// order is one run of the instrumented binary.
type order struct {
	tests []*test
	// fault is nil for a run of the original.
	fault *instrument.Fault
	// spare lists, in their order, tests that are passed over if they find their usual state.
	spare []*test
	// A hasty run only looks for a short cut, so it is ended early and that proves nothing.
	hasty bool
	// A thorough run goes on after a failure, so that later tests get to clean up.
	thorough bool
	// encore lets a quick test that fails prove it in the same process.
	encore bool
	// plan and armed are for a fault at a call.
	plan  fault.Plan
	armed []*test

	// A trace is thorough, and has go test's own time limit.
	trace, serial, observe, verbose bool
	// weigh lists the tests around which the program's state is digested.
	weigh []*test
}

// board writes an order out for the harness.
func (s *Suite) board(o order, shape fault.Shape) []byte {
	board, memory := fault.NewBoard(shape)
	board.Tracing, board.Serial, board.FailFast = o.trace, o.serial, o.failFast()
	board.Charting = o.trace && (o.observe || o.serial)
	if o.trace || cost(o.tests)-cost(o.spare) > ballastTime {
		board.Ballast = ballast
	}
	number, hits := s.numbering.Faults[o.fault], uint32(0)
	if o.fault != nil {
		board.Fault, board.Site, board.Func, hits = number.Fault+1, number.Site, number.Function, s.hits[number.Fault]
		board.Limits = fault.Limits{
			MaxLaps:      stepMultiple * (s.laps[number.Function] + fault.LapStride),
			MaxOtherLaps: stepMultiple * (slices.Max(s.laps) + fault.LapStride),
			Grace:        int64(grace), LongGrace: int64(longGrace), InLoopHeader: o.fault.InLoopHeader,
		}
	}
	ration := func(baseline time.Duration, hits uint32) fault.Ration {
		r := fault.Ration{Allowance: int64(allowance(baseline)), Usual: int64(baseline), Hits: maxHits(hits, baseline)}
		if o.trace {
			r.Allowance = int64(s.lab.project.Flags.Timeout)
		} else if o.hasty {
			r.Allowance = haste(baseline)
		}
		return r
	}
	// Parallel tests resume after the last other test has ended, and share their time.
	board.Rest = ration(max(s.start, s.longest-cost(s.where(func(t *test) bool { return !t.parallel }))), hits)
	board.Allow(board.Rest)
	for _, t := range o.spare {
		board.Slots[t.slot].Spare = true
	}
	board.Plan = o.plan
	for _, t := range o.armed {
		board.Slots[t.slot].Armed = true
	}
	for _, t := range o.weigh {
		board.Slots[t.slot].Weigh = true
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for rank, t := range o.tests {
		slot := &board.Slots[t.slot]
		if slot.Rank, slot.Ration = int32(rank+1), ration(t.longest, min(hits, t.hits)); t.parallel {
			slot.Ration.Hits = board.Rest.Hits
		}
		slot.Guarded = len(o.spare) > 0 && t.slot < o.spare[len(o.spare)-1].slot && t.infected(number)
		if o.encore && t.cost < encoreTime && t.encores >= 0 && !t.parallel {
			slot.Encore = haste(t.longest)
		}
	}
	return memory
}

func (o order) failFast() bool { return !o.trace && !o.thorough }

func (s *Suite) run(ctx context.Context, box *sandbox.Box, o order) (trial, error) {
	shape := fault.Shape{Tests: s.shape.Tests}
	if o.trace {
		shape = s.shape
	}
	command := s.command(s.program, o.failFast())
	command.Board, command.Observe = s.board(o, shape), o.observe
	if o.verbose {
		command.Args = append([]string{"-test.v"}, command.Args...)
	}
	done, err := s.execute(ctx, box, command)
	if err != nil {
		return trial{}, err
	}
	if len(done.Board) < shape.Size() {
		return trial{}, errors.New("a test damaged the file through which Onager steers it")
	}
	done.order, done.board = o, fault.View(done.Board, shape)
	done.board.Shape = shape
	if done.board.Encore == fault.EncoreBegun && done.Stop != sandbox.Denied {
		// All that is known is that the test failed: the rest may be the encore's doing.
		done.Exit, done.Stop, done.Output, done.board.Runaway = 1, sandbox.NotStopped, nil, false
	}
	if done.Stop != sandbox.Denied && o.plan.From == 0 {
		s.tally(done)
	}
	if o.fault != nil {
		err = s.afterFault(ctx, box, o.fault, done)
	}
	return done, err
}

func (s *Suite) execute(ctx context.Context, box *sandbox.Box, command sandbox.Command) (trial, error) {
	result, err := box.Run(ctx, command)
	done := trial{Result: result, scripted: s.script != nil}
	if err == nil && done.scripted {
		s.script.compare(&done)
	}
	return done, err
}

// maxHits returns how often a fault may run. Where the trace stopped counting,
// its time is a bound, since each run took a nanosecond at the least.
func maxHits(counted uint32, traced time.Duration) uint64 {
	if counted >= fault.ManyHits {
		return stepMultiple * uint64(traced)
	}
	return stepMultiple * (uint64(counted) + fault.LapStride)
}

func allowance(baseline time.Duration) time.Duration { return timeMultiple*baseline + timeFloor }

func haste(baseline time.Duration) int64 { return int64(3*baseline + grace) }

// command runs a test binary as go test does.
func (s *Suite) command(program string, failFast bool) sandbox.Command {
	if s.script != nil {
		return s.scriptCommand(program)
	}
	flags := s.lab.project.Flags
	return sandbox.Command{Program: program, Dir: s.Package.Dir, Strict: true, TextLog: true, Args: append([]string{
		"-test.testlogfile=" + sandbox.LogFile, "-test.paniconexit0", "-test.timeout=" + flags.Timeout.String(), fmt.Sprintf("-test.failfast=%t", failFast),
	}, flags.Test...)}
}

func (s *Suite) afterFault(ctx context.Context, box *sandbox.Box, f *instrument.Fault, done trial) error {
	s.noteDetours(f, done.Log)
	if err := s.restore(ctx, box, done); err != nil || done.Stop != sandbox.Denied {
		return err
	}
	return denialError(done.Denial)
}

// tally counts passes, under a fault too: each is a chance that flakiness had to show.
func (s *Suite) tally(done trial) {
	failures := done.failures()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, t := range done.order.tests {
		failed := slices.Contains(failures, t)
		if !failed && done.board.Slots[t.slot].Status != fault.Passed {
			continue
		}
		switch {
		case !failed:
			t.passes++
		case done.board.Encore == fault.EncoreProved:
			t.passes, t.encores = t.passes+1, t.encores+1
		case done.board.Encore == fault.EncoreBegun:
			t.encores -= 2
		}
		if done.order.fault != nil && t.infected(s.numbering.Faults[done.order.fault]) {
			own := t.scores[done.board.Func]
			if own.tries++; failed {
				own.kills++
			}
			t.scores[done.board.Func] = own
		}
	}
}
