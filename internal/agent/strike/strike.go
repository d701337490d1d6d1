// Package strike times the faults at calls, and follows what comes of them.
//
// A strike is one call that is made to go wrong. From then on each function of
// the subject that returns an error says so, with its stack. These and the
// other [Event]s are appended to the board, where they outlast a crash, and
// Onager draws the verdict from them.
//
// Calls are counted afresh in each test. Where there are no tests, they are
// counted through all the processes that share the board.
//
// The package imports nothing that package testing does not.
package strike

import (
	"errors"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/onager-go/onager/internal/agent/fault"
)

const (
	// Only so many of a test's strikes, and of the distinct returns after them, are logged.
	mostStrikes, mostReturns = 4, 64
	// Only so many errors are asked whether they hold the injected one.
	mostErrors = 4096
)

var (
	board = &fault.Shared
	// Following says that functions are to call [Return].
	Following = board.Header != nil && board.Plan.From != 0

	mutex sync.Mutex
	// epoch counts this process's strikes.
	epoch uint64
	scene = stage{test: Outside}
)

// stage is the state of one test, or of what lies outside all.
type stage struct {
	test     int
	injected error
	strikes  int
	// began is the time of the first strike, moved on by the time that logging has taken since.
	began   time.Time
	errors  int
	returns map[exit]bool
	held    holdings
	swept   bool
	watch   *time.Timer
}

// exit is a way out of a function: its own place and its caller's.
type exit struct {
	kind  Kind
	place [2]uintptr
}

// Count is uint64 under a name that the subject cannot have taken for something else.
type Count = uint64

// Epoch is what a function notes on entry, to tell later whether a strike fell within it.
//
//go:norace
//go:noinline
func Epoch() uint64 { return epoch }

// Due counts a call and reports whether it is to go wrong. Injected is the
// error that it would then give, if any, and streams what it reads or writes.
// If it sticks, they keep the error as they would keep their own.
//
//go:norace
func Due(injected error, sticks bool, streams ...any) bool {
	mutex.Lock()
	defer mutex.Unlock()
	plan := &board.Plan
	if !plan.Armed {
		return false
	}
	if plan.Calls++; !plan.Strikes(plan.Calls) {
		return false
	}
	epoch++
	if scene.strikes++; scene.strikes == 1 {
		scene.injected, scene.returns = injected, map[exit]bool{}
		if plan.Patient {
			// What was dropped before now is not the fault's doing.
			scene.held.dropped()
		}
		fault.OnRunaway = func() { log(Event{Kind: Stuck, Test: scene.test, Stack: stack(false)}) }
		scene.watch = watch(scene.test, time.Duration(board.Usual))
		scene.began = time.Now()
	}
	var ends []string
	for _, stream := range streams {
		ends = append(ends, follow(stream, injected, sticks && !plan.Dry)...)
	}
	if scene.strikes <= mostStrikes {
		scene.record(Event{Kind: Struck, Text: text(injected), Names: ends}, time.Now())
	}
	return !plan.Dry
}

// Return takes the error, or nil, of a function that was entered at an epoch. It is called by a function that that one deferred.
//
//go:norace
func Return(entered uint64, err error) {
	now := time.Now()
	mutex.Lock()
	injected, within := scene.injected, entered != epoch
	skip := scene.strikes == 0 || !within && (injected == nil || scene.errors >= mostErrors)
	if !skip {
		scene.errors++
	}
	mutex.Unlock()
	if skip {
		return
	}
	// The error's methods are the subject's, and may come back here.
	carries := holds(err, injected)
	if !carries && !within {
		return
	}
	way := exit{kind: Returned}
	if runtime.Callers(3, way.place[:]); err == nil {
		way.kind = Succeeded
	}
	mutex.Lock()
	defer mutex.Unlock()
	if scene.returns == nil || scene.returns[way] || len(scene.returns) >= mostReturns {
		return
	}
	scene.returns[way] = true
	scene.record(Event{Kind: way.kind, Carries: carries, Within: within}, now)
	if _, file, _, _ := runtime.Caller(3); (err != nil || board.Plan.Dry) && !scene.swept && strings.HasSuffix(file, "_test.go") {
		scene.swept = true
		scene.logDropped()
	}
}

// record logs an event with the caller's stack, and keeps the time for that out of later ones.
func (s *stage) record(event Event, at time.Time) {
	event.Test, event.Delay, event.Stack = s.test, at.Sub(s.began), stack(false)
	log(event)
	s.began = s.began.Add(time.Since(at))
}

// holds reports whether an error is, wraps or quotes the injected one.
func holds(err, injected error) (found bool) {
	defer func() { _ = recover() }()
	return err != nil && injected != nil && (errors.Is(err, injected) || strings.Contains(err.Error(), text(injected)))
}

func text(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

// Begin starts the count of calls for a test, which is struck only if it is armed.
func Begin(test int) {
	if logVisits(Outside); !Following || board.Plan.Outside {
		return
	}
	mutex.Lock()
	defer mutex.Unlock()
	board.Plan.Armed, board.Plan.Calls = board.Slots[test].Armed, 0
	scene = stage{test: test, held: hold()}
}

// End follows a test and its clean-ups.
func End(test int) {
	if logVisits(test); !Following || board.Plan.Outside {
		return
	}
	mutex.Lock()
	ended := scene
	board.Slots[test].Calls = board.Plan.Calls
	board.Plan.Armed, scene = false, stage{test: Outside}
	mutex.Unlock()
	if ended.strikes > 0 {
		ended.watch.Stop()
	}
	if ended.strikes > 0 || board.Plan.Dry {
		ended.logLingering()
	}
}
