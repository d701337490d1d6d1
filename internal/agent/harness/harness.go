// Package harness steers the tests of a test binary as the board orders: which
// run, in what order, and for how long. It files each test's marks and status.
//
// It rewrites the lists that go test's generated main hands to package
// testing, so test files stay as they are and TestMain runs as usual.
package harness

import (
	"flag"
	"regexp"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/agent/strike"
)

var (
	board = &fault.Shared

	mutex sync.Mutex
	// open lists the tests that have begun and not ended. All but the last wait in t.Parallel.
	open   []int
	failed bool
	// current is the state since the last test, if it has been weighed.
	current *state
	// guarded is the state before the guarded tests that have run since the last spared one.
	guarded *state
	altered bool
	ballast []byte

	started  = time.Now()
	weighing time.Duration
)

// Digests may take weighingTime, and a tenth of the time beyond.
const weighingTime = 50 * time.Millisecond

// Steer replaces the lists by wrapped selections. Slots are numbered through
// all three lists, in the order in which they normally run.
func Steer(tests *[]testing.InternalTest, targets *[]testing.InternalFuzzTarget, examples *[]testing.InternalExample) {
	if board.Header == nil || board.Claimed {
		return
	}
	board.Claimed, ballast = true, make([]byte, board.Ballast)
	runtime.KeepAlive(ballast)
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
		if spare(slot) {
			return
		}
		began := begin(slot)
		follow(t, func() { test.F(t) }, func(status fault.Status) {
			end(slot, began, status)
			if own := board.Slots[slot]; status == fault.Failed && own.Encore != 0 && !own.Parallel {
				encore(test, own.Encore)
			}
		})
	}}
	if !board.Serial {
		return wrapped
	}
	return testing.InternalTest{Name: test.Name, F: func(t *testing.T) {
		if !runAlone(wrapped) {
			t.Fail()
		}
	}}
}

// runAlone gives a test a root of its own, so that even a parallel one has ended on return.
func runAlone(test testing.InternalTest) bool {
	return testing.RunTests(regexp.MatchString, []testing.InternalTest{test})
}

// follow calls body, and then after with the test's status, even if it panics.
func follow(t testing.TB, body func(), after func(fault.Status)) {
	returned := false
	// The first clean-up runs last, after subtests and the test's own clean-ups.
	t.Cleanup(func() {
		switch {
		case t.Failed() || !returned && !t.Skipped():
			after(fault.Failed)
		case t.Skipped():
			after(fault.Skipped)
		default:
			after(fault.Passed)
		}
	})
	body()
	returned = true
}

// encore nests each run in the clean-up of the one before, since a panic ends the process after that.
func encore(test testing.InternalTest, allowance int64) {
	board.Encore = fault.EncoreBegun
	board.Allow(fault.Ration{Allowance: allowance, Hits: board.Rest.Hits})
	expect := func(wanted fault.Status, then func()) {
		runAlone(testing.InternalTest{Name: test.Name, F: func(t *testing.T) {
			follow(t, func() { test.F(t) }, func(status fault.Status) {
				if status == wanted {
					then()
				}
			})
		}})
	}
	_ = flag.Set("test.failfast", "false")
	expect(fault.Failed, func() {
		board.Fault, fault.Sites[board.Site] = 0, 0
		expect(fault.Passed, func() { board.Encore = fault.EncoreProved })
	})
	_ = flag.Set("test.failfast", "true")
	board.Allow(board.Rest)
}

func wrapTarget(slot int, target testing.InternalFuzzTarget) testing.InternalFuzzTarget {
	return testing.InternalFuzzTarget{Name: target.Name, Fn: func(f *testing.F) {
		if spare(slot) {
			f.SkipNow()
		}
		began := begin(slot)
		follow(f, func() { target.Fn(f) }, func(status fault.Status) { end(slot, began, status) })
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

// spare reports whether the test may be passed over, and if so records that.
func spare(slot int) bool {
	own := &board.Slots[slot]
	if !own.Spare {
		return false
	}
	if guarded != nil && !altered {
		altered, guarded = guarded.opaque || *guarded != *weighed(), nil
	}
	if !altered {
		own.Status = fault.Spared
	}
	return !altered
}

// weighed returns the program's state. That cannot change between tests, or it would be opaque.
func weighed() *state {
	if current != nil {
		return current
	}
	began := time.Now()
	if weighing > weighingTime+began.Sub(started)/10 {
		return &state{opaque: true}
	}
	current = weigh(len(open))
	took := time.Since(began)
	if weighing += took; board.Weighing == 0 || int64(took) < board.Weighing {
		board.Weighing = int64(took)
	}
	return current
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
		own.Before, own.Opaque = weighed().digest, weighed().opaque
	}
	if own.Guarded && guarded == nil && !altered {
		guarded = weighed()
	}
	open, current = append(open, slot), nil
	own.Status = fault.Running
	board.Allow(own.Ration)
	strike.Begin(slot)
	return time.Now()
}

func end(slot int, began time.Time, status fault.Status) {
	strike.End(slot)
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
	if current = nil; own.Weigh && !own.Parallel {
		own.After, own.Opaque = weighed().digest, own.Opaque || weighed().opaque
	}
	board.Allow(board.Rest)
}
