package suite

import (
	"context"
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
	if control, err := s.control(ctx, box, tests, false); err != nil {
		return Judgement{}, false, err
	} else if !control.passed {
		// These are all the tests, less any that were set aside as flaky.
		return Judgement{}, true, s.blame(control.culprit, control.output)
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
				return Judgement{}, true, s.blame(killer, first.Output)
			}
			if found, err := s.hunt(ctx, box, killer, tests, huntRuns, huntTime); err != nil || found {
				return Judgement{}, found, err
			}
		}
	}
	if err != nil || !repeats || failed.board.Hits == 0 {
		return unsteady, false, err
	}
	if s.script != nil {
		// What a script prints may have changed for good, as a date does.
		if found, err := s.hunt(ctx, box, nil, nil, 1, trustTime); err != nil || found {
			return Judgement{}, true, err
		}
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
	if control, err := s.control(ctx, box, alone, false); err != nil || !control.passed {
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
		if control, err := s.control(ctx, box, []*test{suspect}, false); err != nil {
			return false, err
		} else if control.passed {
			among = []*test{suspect}
		}
	}
	for spent := time.Duration(0); runs > 0 && spent < limit; runs-- {
		done, err := s.run(ctx, box, order{tests: among})
		if err != nil {
			return false, err
		}
		if spent += done.Elapsed; !done.passed() {
			return true, s.blame(done.culprit(), done.Output)
		}
	}
	return false, nil
}

// blame takes a failure with no fault on, of tests that have passed before.
func (s *Suite) blame(culprit *test, output []byte) error {
	switch {
	case culprit != nil:
		s.markFlaky(culprit, output)
	case s.script != nil:
		s.giveUp("", "the workload does not always do the same with no fault planted (filter out what varies)", output)
	default:
		s.giveUp("", "the tests do not pass reliably with no fault planted", output)
	}
	return s.remember()
}
