package suite

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"sync"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
)

// trial is a finished run. Its board is empty for a build without the harness.
type trial struct {
	sandbox.Result
	order order
	board fault.Board

	// For a script: printed is its standard output, and differs how it is unlike the
	// golden run. Signalled says that it ended with an exit status of failure.
	scripted, signalled bool
	printed, differs    string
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
	var failed []*test
	// The harness sees every failure but that of an example's output.
	names := sync.OnceValue(t.failedNames)
	for _, candidate := range t.order.tests {
		status := t.board.Slots[candidate.slot].Status
		if status == fault.Failed || status == fault.Passed && candidate.isExample() && slices.Contains(names(), candidate.name) {
			failed = append(failed, candidate)
		}
	}
	return t.orUnfinished(failed)
}

// orUnfinished adds the tests that were running at the end. If that makes none, it gives those that may have been waiting for their turn.
func (t trial) orUnfinished(tests []*test) []*test {
	var waiting []*test
	for _, candidate := range t.order.tests {
		switch slot := t.board.Slots[candidate.slot]; {
		case slot.Status == fault.Running && slot.Parallel:
			waiting = append(waiting, candidate)
		case slot.Status == fault.Running:
			tests = append(tests, candidate)
		}
	}
	if len(tests) > 0 {
		return tests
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

func (t trial) culpritName() string {
	if culprit := t.culprit(); culprit != nil {
		return culprit.name
	}
	return ""
}

var crashLine = regexp.MustCompile(`(?m)^(panic|fatal error): .{0,120}`)

// kill describes a failed run.
func (t trial) kill(killer string) Judgement {
	outcome, how := experiment.Wrong, cmp.Or(t.differs, "fails")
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
	whole := "the test binary"
	if t.scripted {
		whole = "the workload"
	}
	return Judgement{Outcome: outcome, Killer: killer, Reason: cmp.Or(killer, whole) + " " + how}
}
