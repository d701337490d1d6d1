// Package harness steers the tests of a test binary as the board orders: which
// run, in what order, and for how long. It files each test's marks and status.
//
// It rewrites the lists that go test's generated main hands to package
// testing, so test files stay as they are and TestMain runs as usual.
package harness

import (
	"sync"
	"testing"
	"time"

	"github.com/onager-go/onager/internal/agent/fault"
)

var (
	board = &fault.Shared

	mutex sync.Mutex
	// open lists the tests that have begun and not ended. All but the last wait in t.Parallel.
	open   []int
	failed bool
)

// Steer replaces the lists by wrapped selections. Slots are numbered through
// all three lists, in the order in which they normally run.
func Steer(tests *[]testing.InternalTest, targets *[]testing.InternalFuzzTarget, examples *[]testing.InternalExample) {
	if board.Header == nil || board.Claimed {
		return
	}
	board.Claimed = true
	names := board.Names
	name := func(text string) { names = names[copy(names, text+"\n"):] }
	firstTarget, firstExample := len(*tests), len(*tests)+len(*targets)

	all, allTargets, allExamples := *tests, *targets, *examples
	for _, test := range all {
		name(test.Name)
	}
	for _, target := range allTargets {
		name(target.Name)
	}
	for _, example := range allExamples {
		name(example.Name)
	}
	*tests, *targets, *examples = nil, nil, nil
	for _, slot := range ranked() {
		switch {
		case slot < firstTarget:
			*tests = append(*tests, wrapTest(slot, all[slot]))
		case slot < firstExample:
			*targets = append(*targets, wrapTarget(slot, allTargets[slot-firstTarget]))
		case slot < firstExample+len(allExamples):
			*examples = append(*examples, wrapExample(slot, allExamples[slot-firstExample]))
		}
	}
}

func ranked() []int {
	order := make([]int, len(board.Slots))
	count := 0
	for slot := range board.Slots {
		if rank := board.Slots[slot].Rank; rank > 0 {
			order[rank-1] = slot
			count++
		}
	}
	return order[:count]
}

func wrapTest(slot int, test testing.InternalTest) testing.InternalTest {
	wrapped := testing.InternalTest{Name: test.Name, F: func(t *testing.T) {
		if enter(slot, t) {
			test.F(t)
		}
	}}
	if !board.Serial {
		return wrapped
	}
	return testing.InternalTest{Name: test.Name, F: func(t *testing.T) {
		// A root of its own makes a parallel test end before the next begins.
		if !testing.RunTests(func(string, string) (bool, error) { return true, nil }, []testing.InternalTest{wrapped}) {
			t.Fail()
		}
	}}
}

func wrapTarget(slot int, target testing.InternalFuzzTarget) testing.InternalFuzzTarget {
	return testing.InternalFuzzTarget{Name: target.Name, Fn: func(f *testing.F) {
		if !enter(slot, f) {
			f.SkipNow()
		}
		target.Fn(f)
	}}
}

// wrapExample cannot see whether the output was right: Passed means that the example returned.
func wrapExample(slot int, example testing.InternalExample) testing.InternalExample {
	wrapped := example
	wrapped.F = func() {
		if failed && board.FailFast {
			return
		}
		began := begin(slot)
		example.F()
		end(slot, began, fault.Passed)
	}
	return wrapped
}

// enter reports whether the test is to run, and if so arranges to record its end.
func enter(slot int, t testing.TB) bool {
	if board.Slots[slot].Spare {
		if digest, opaque := weigh(len(open)); !opaque && digest == board.Slots[slot].Before {
			board.Slots[slot].Status = fault.Spared
			return false
		}
	}
	began := begin(slot)
	// The first clean-up runs last, after subtests and the test's own clean-ups.
	t.Cleanup(func() {
		switch {
		case t.Failed():
			end(slot, began, fault.Failed)
		case t.Skipped():
			end(slot, began, fault.Skipped)
		default:
			end(slot, began, fault.Passed)
		}
	})
	return true
}

func begin(slot int) time.Time {
	mutex.Lock()
	defer mutex.Unlock()
	if last := len(open) - 1; last >= 0 && !board.Slots[open[last]].Parallel {
		board.Slots[open[last]].Parallel = true
		board.File(open[last])
	} else {
		board.File(len(board.Slots))
	}
	own := &board.Slots[slot]
	if own.Weigh {
		own.Before, own.Opaque = weigh(len(open))
	}
	open = append(open, slot)
	own.Status = fault.Running
	board.Allowance = own.Allowance
	board.Case++
	return time.Now()
}

func end(slot int, began time.Time, status fault.Status) {
	mutex.Lock()
	defer mutex.Unlock()
	own := &board.Slots[slot]
	own.Nanos = int64(time.Since(began))
	own.Status = status
	failed = failed || status == fault.Failed
	if own.Parallel || open[len(open)-1] != slot {
		// Waiting tests resume together, so the marks may be those of any.
		for _, other := range open {
			board.Slots[other].Parallel = true
		}
		board.File(open...)
	} else {
		board.File(slot)
	}
	for i, other := range open {
		if other == slot {
			open = append(open[:i], open[i+1:]...)
			break
		}
	}
	if own.Weigh && !own.Parallel {
		var opaque bool
		own.After, opaque = weigh(len(open))
		own.Opaque = own.Opaque || opaque
	}
	board.Allowance = board.Rest
	board.Case++
}
