package suite

import (
	"context"
	"encoding/binary"
	"slices"
	"time"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
)

const (
	// A killer must have passed trustedPasses times, or as often as fits in trustTime, and twice at least.
	trustedPasses = 12
	trustTime     = time.Second
	// A failure that does not come again at once gets this many more chances.
	secondChances = 6
	// A test under suspicion is run with no fault this often, or for this long.
	huntRuns = 50
	huntTime = 3 * time.Second
)

// confirm turns a failed run into a kill, if the same tests pass without the
// fault and the failure comes twice. Seen is a test that already failed once.
func (s *Suite) confirm(ctx context.Context, box *sandbox.Box, failed trial, seen *test, err error) (_ Judgement, again bool, _ error) {
	if err != nil {
		return Judgement{}, false, err
	}
	killer, tests := failed.culprit(), failed.order.tests
	if ok, err := s.steady(ctx, box, tests); err != nil || !ok {
		s.giveUp("", "the tests do not pass reliably with no fault planted", failed.Output)
		return Judgement{}, false, err
	}
	if ok, err := s.sparedRightly(ctx, box, failed); err != nil || !ok {
		return Judgement{}, true, err
	}
	repeats, err := s.repeatsAlone(ctx, box, failed, seen)
	if err == nil && !repeats {
		first, rerun := failed, failed.order
		rerun.encore = false
		failed, repeats, err = repeat(failed, func() (trial, error) { return s.run(ctx, box, rerun) })
		if err == nil && failed.passed() {
			return survived, false, nil
		}
		// A failure that needed no fault, or does not always come, may be the test's own.
		if err == nil && (!repeats || failed.board.Hits == 0 || failed.culprit() != killer) {
			if killer != nil && first.board.Hits == 0 {
				s.markFlaky(killer, first.Output)
				return Judgement{}, true, s.remember()
			}
			if found, err := s.hunt(ctx, box, killer, tests, huntRuns, huntTime); err != nil || found {
				return Judgement{}, found, err
			}
		}
	}
	if err != nil || !repeats || failed.board.Hits == 0 {
		return unsteady, false, err
	}
	if killer = failed.culprit(); killer == nil {
		return failed.kill(""), false, nil
	}
	s.mutex.Lock()
	owed, out := max(2, min(trustedPasses, int(trustTime/(s.start+killer.cost))))-killer.passes, killer.out
	s.mutex.Unlock()
	if found, err := s.hunt(ctx, box, killer, tests, owed, trustTime); err != nil || found || out {
		return Judgement{}, true, err
	}
	return failed.kill(killer.name), false, nil
}

// repeatsAlone is the cheap way to see a failure twice, where it needs a second look.
func (s *Suite) repeatsAlone(ctx context.Context, box *sandbox.Box, failed trial, seen *test) (bool, error) {
	killer := failed.culprit()
	switch {
	case failed.board.Hits == 0 || s.shared() || failed.board.Encore == fault.EncoreBegun:
		return false, nil
	case failed.board.Encore == fault.EncoreProved || failed.conclusive():
		return true, nil
	case killer == nil || failed.Stop == sandbox.OutOfTime:
		return false, nil
	case killer == seen:
		return true, nil
	}
	alone := []*test{killer}
	if ok, err := s.steady(ctx, box, alone); err != nil || !ok {
		return false, err
	}
	done, err := s.run(ctx, box, order{tests: alone, fault: failed.order.fault, hasty: true})
	return err == nil && done.culprit() == killer && done.Stop != sandbox.OutOfTime, err
}

// repeat makes a failed attempt again, and reports whether it failed again.
// It returns a pass only where slowness explains the first failure.
func repeat(failed trial, attempt func() (trial, error)) (trial, bool, error) {
	for range secondChances {
		done, err := attempt()
		if err != nil || !done.passed() || failed.Stop == sandbox.OutOfTime {
			return done, !done.passed(), err
		}
	}
	return failed, false, nil
}

var unsteady = Judgement{Outcome: experiment.Unknown, Reason: "the tests failed once with the fault, and then passed with it"}

// hunt runs a suspect with no fault on, alone if that pays, and reports whether that showed a flaky test.
func (s *Suite) hunt(ctx context.Context, box *sandbox.Box, suspect *test, among []*test, runs int, limit time.Duration) (bool, error) {
	if runs <= 0 {
		return false, nil
	}
	// Where starting the process is much of the cost, one run of all does for every killer to come.
	if suspect != nil && !s.shared() && 4*cost(among) > s.start*time.Duration(len(among)) {
		if ok, err := s.steady(ctx, box, []*test{suspect}); err != nil {
			return false, err
		} else if ok {
			among = []*test{suspect}
		}
	}
	for spent := time.Duration(0); runs > 0 && spent < limit; runs-- {
		done, err := s.run(ctx, box, order{tests: among})
		if err != nil {
			return false, err
		}
		if spent += done.Elapsed; done.passed() {
			continue
		}
		if flaky := done.culprit(); flaky != nil {
			s.markFlaky(flaky, done.Output)
		} else {
			s.giveUp("", "the tests do not pass reliably with no fault planted", done.Output)
		}
		return true, s.remember()
	}
	return false, nil
}

// selection is some tests, and whether their paths are compared with the usual.
type selection struct {
	slots  string
	traced bool
}

func selectionOf(tests []*test, traced bool) selection {
	var slots []byte
	for _, t := range tests {
		slots = binary.AppendUvarint(slots, uint64(t.slot))
	}
	return selection{string(slots), traced}
}

// steady reports whether a selection passes with no fault on. For a part of
// the suite, no test may take a path that it does not take in the whole: that
// would show that it lacks something which a test left out had set up, unless
// those are known to set up nothing.
func (s *Suite) steady(ctx context.Context, box *sandbox.Box, tests []*test) (bool, error) {
	left := func(t *test) bool { return (!s.transparent || !t.neutral()) && !slices.Contains(tests, t) }
	return s.control(ctx, box, tests, len(tests) > 1 && len(tests) < len(s.usable()) && slices.ContainsFunc(s.usable(), left))
}

// sparedRightly reports whether the tests that ran in a failed run pass, with no fault, without those spared.
func (s *Suite) sparedRightly(ctx context.Context, box *sandbox.Box, failed trial) (bool, error) {
	has := func(status fault.Status) func(*test) bool {
		return func(t *test) bool { return failed.board.Slots[t.slot].Status == status }
	}
	if !slices.ContainsFunc(failed.order.spare, has(fault.Spared)) {
		return true, nil
	}
	ran := slices.DeleteFunc(slices.DeleteFunc(slices.Clone(failed.order.tests), has(fault.Spared)), has(fault.NotRun))
	ok, err := s.control(ctx, box, ran, false)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.blind = s.blind || err == nil && !ok
	return ok, err
}

// control runs a selection with no fault on, unless it has been run.
func (s *Suite) control(ctx context.Context, box *sandbox.Box, tests []*test, traced bool) (bool, error) {
	key := selectionOf(tests, traced)
	s.mutex.Lock()
	ok, known := s.checked[key]
	s.mutex.Unlock()
	if known {
		return ok, nil
	}
	limited, cancel := context.WithTimeout(ctx, 2*allowance(s.longest))
	defer cancel()
	done, err := s.run(limited, box, order{tests: tests, trace: traced})
	if err != nil && limited.Err() == nil || ctx.Err() != nil {
		return false, err
	}
	ok = err == nil && done.passed() && !slices.ContainsFunc(tests, func(t *test) bool { return traced && !t.parallel && strays(done.board.Row(t.slot), t.usual) })
	s.mutex.Lock()
	s.checked[key] = ok
	s.mutex.Unlock()
	return ok, nil
}

// strays reports whether a row reaches a fault that the usual one does not.
func strays(row, usual fault.Row) bool {
	const reachedBits = 0b01010101
	for i, bits := range row {
		if bits&^usual[i]&reachedBits != 0 {
			return true
		}
	}
	return false
}
