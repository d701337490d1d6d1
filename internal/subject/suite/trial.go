package suite

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/experiment"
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

	// A trace is thorough, and has go test's own time limit.
	trace, serial, observe, verbose bool
	// weigh lists the tests around which the program's state is digested.
	weigh []*test
}

// trial is a finished run. Its board is empty for a build without the harness.
type trial struct {
	sandbox.Result
	order order
	board fault.Board
}

func (s *Suite) run(ctx context.Context, box *sandbox.Box, o order) (trial, error) {
	shape := fault.Shape{Tests: s.shape.Tests}
	if o.trace {
		shape = s.shape
	}
	board, memory := fault.NewBoard(shape)
	board.Tracing, board.Serial, board.FailFast = o.trace, o.serial, !o.trace && !o.thorough
	allow := func(baseline time.Duration) int64 {
		switch {
		case o.trace:
			return int64(s.lab.project.Flags.Timeout)
		case o.hasty:
			return haste(baseline)
		}
		return int64(allowance(baseline))
	}
	// Parallel tests resume after the last other test has ended, and share their time.
	board.Rest = allow(s.longest - cost(s.where(func(t *test) bool { return !t.parallel })))
	board.Allowance = board.Rest
	if o.trace || cost(o.tests)-cost(o.spare) > ballastTime {
		board.Ballast = ballast
	}
	s.mutex.Lock()
	for rank, t := range o.tests {
		slot := &board.Slots[t.slot]
		slot.Rank, slot.Allowance = int32(rank+1), allow(t.longest)
		if o.encore && t.cost < encoreTime && t.encores >= 0 && !t.parallel {
			slot.Encore = haste(t.longest)
		}
	}
	s.mutex.Unlock()
	for _, t := range o.weigh {
		board.Slots[t.slot].Weigh = true
	}
	for _, t := range o.spare {
		board.Slots[t.slot].Spare = true
	}
	if o.fault != nil {
		number := s.numbering.Faults[o.fault]
		board.Fault, board.Site, board.Func = number.Fault+1, number.Site, number.Function
		most := maxHits(s.hits[number.Fault], s.longest)
		board.Limits = fault.Limits{
			MaxLaps:      stepMultiple * (s.laps[number.Function] + fault.LapStride),
			MaxOtherLaps: stepMultiple * (slices.Max(s.laps) + fault.LapStride),
			MaxHits:      most, RestHits: most,
			Grace: int64(grace), LongGrace: int64(longGrace), InLoopHeader: o.fault.InLoopHeader,
		}
		for _, t := range o.tests {
			slot := &board.Slots[t.slot]
			if slot.MaxHits = board.RestHits; !t.parallel {
				slot.MaxHits = maxHits(min(s.hits[number.Fault], t.hits), t.longest)
			}
			slot.Guarded = t.infected(number) && len(o.spare) > 0 && t.slot < o.spare[len(o.spare)-1].slot
		}
	}
	command := s.command(s.program, board.FailFast)
	command.Board, command.Observe = memory, o.observe
	if o.observe {
		command.Args = append([]string{"-test.testlogfile=" + sandbox.LogFile}, command.Args...)
	}
	if o.verbose {
		command.Args = append([]string{"-test.v"}, command.Args...)
	}
	result, err := box.Run(ctx, command)
	if err != nil {
		return trial{}, err
	}
	if len(result.Board) != len(memory) {
		return trial{}, errors.New("a test damaged the file through which Onager steers it")
	}
	done := trial{result, o, fault.View(result.Board, shape)}
	done.board.Shape = shape
	if done.board.Encore == fault.EncoreBegun {
		// All that is known is that the test failed: the rest may be the encore's doing.
		done.Exit, done.Stop, done.Output, done.board.Runaway = 1, sandbox.NotStopped, nil, false
	}
	s.tally(done)
	if o.fault != nil {
		err = s.restore(ctx, box, done)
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

// command runs a test binary as go test does. With no deadline set, the
// runtime sees a deadlock at once, and no timer has to run out.
func (s *Suite) command(program string, failFast bool) sandbox.Command {
	flags := s.lab.project.Flags
	args := []string{"-test.paniconexit0", fmt.Sprintf("-test.failfast=%t", failFast)}
	if s.hasDeadline {
		args = append(args, "-test.timeout="+flags.Timeout.String())
	}
	return sandbox.Command{Program: program, Args: append(args, flags.Test...), Dir: s.Package.Dir}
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

// conclusive reports whether a run failed in a way that chance does not bring about.
func (t trial) conclusive() bool {
	return t.ranAway() || t.outOfMemory() || t.Stop == sandbox.OutOfTime && t.Computing
}

func (t trial) ranAway() bool { return t.board.Header != nil && t.board.Runaway }

func (t trial) passed() bool { return t.Exit == 0 && t.Stop == sandbox.NotStopped && !t.ranAway() }

func (t trial) says(text string) bool { return bytes.Contains(t.Output, []byte(text)) }

func (t trial) outOfMemory() bool {
	return t.Stop == sandbox.OutOfRoom || t.says("fatal error: runtime: out of memory") || t.says("fatal error: out of memory") ||
		t.says("fatal error: runtime: cannot allocate memory")
}

var failLine = regexp.MustCompile(`(?m)--- FAIL: ([^\s/]+) \(`)

// failedNames returns the top-level tests that the output says failed.
func (t trial) failedNames() (names []string) {
	for _, match := range failLine.FindAllSubmatch(t.Output, -1) {
		names = append(names, string(match[1]))
	}
	return names
}

// failures returns the tests to blame for a failed run: those that failed, or else those that never ended.
func (t trial) failures() []*test {
	if t.passed() {
		return nil
	}
	var failed, running, waiting []*test
	// The harness sees every failure but that of an example's output.
	names := sync.OnceValue(t.failedNames)
	for _, candidate := range t.order.tests {
		switch slot := t.board.Slots[candidate.slot]; {
		case slot.Status == fault.Failed || slot.Status == fault.Passed && candidate.isExample() && slices.Contains(names(), candidate.name):
			failed = append(failed, candidate)
		case slot.Status == fault.Running && slot.Parallel:
			waiting = append(waiting, candidate)
		case slot.Status == fault.Running:
			running = append(running, candidate)
		}
	}
	if failed = append(failed, running...); len(failed) > 0 {
		return failed
	}
	return waiting
}

// culprit returns the first test to blame, or nil if the run failed outside its tests.
func (t trial) culprit() *test {
	if failures := t.failures(); len(failures) > 0 {
		return failures[0]
	}
	return nil
}

var crashLine = regexp.MustCompile(`(?m)^(panic|fatal error): .{0,120}`)

// kill describes a failed run.
func (t trial) kill(killer string) Judgement {
	outcome, how := experiment.Wrong, "fails"
	switch crash := crashLine.Find(t.Output); {
	case t.ranAway():
		outcome, how = experiment.Hang, fmt.Sprintf("runs on past %d times its usual steps", stepMultiple)
	case t.Stop == sandbox.OutOfTime || t.says("panic: test timed out"):
		outcome, how = experiment.Hang, fmt.Sprintf("runs on past %d times its usual time", timeMultiple)
	case t.Stop == sandbox.Deadlocked || t.says("fatal error: all goroutines are asleep"):
		outcome, how = experiment.Hang, "deadlocks"
	case t.outOfMemory():
		outcome, how = experiment.Crash, "runs out of memory or processes"
	case t.Exit != 1 && crash != nil:
		outcome, how = experiment.Crash, "crashes with "+string(crash)
	case t.Exit != 1:
		outcome, how = experiment.Crash, fmt.Sprintf("ends with exit status %d", t.Exit)
	}
	return Judgement{Outcome: outcome, Killer: killer, Reason: cmp.Or(killer, "the test binary") + " " + how}
}

// neutral reports whether the test is known to leave the program's state as it found it.
func (t *test) neutral() bool { return t.settled && t.before == t.after }

func (t *test) isExample() bool { return strings.HasPrefix(t.name, "Example") }

func (t *test) reached(n instrument.Number) bool { return t.row.Bits(int(n.Fault))&fault.Reached != 0 }
func (t *test) infected(n instrument.Number) bool {
	return t.row.Bits(int(n.Fault))&fault.Infected != 0
}
