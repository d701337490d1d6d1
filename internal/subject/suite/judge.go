package suite

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/instrument"
)

// Try judges a fault in one of the suite's files.
func (s *Suite) Try(ctx context.Context, box *sandbox.Box, f *instrument.Fault) (Judgement, error) {
	return s.judge(ctx, box, f, func(ctx context.Context, box *sandbox.Box, f *instrument.Fault) (Judgement, error) {
		if s.patchOnly || !s.numbering.Faults[f].Switched || s.read[f.File.Path] {
			return s.patched(ctx, box, f)
		}
		judgement, err := s.switched(ctx, box, f)
		if err != nil || judgement.Killed() || judgement.Outcome == experiment.Unknown {
			return judgement, err
		}
		// A change anywhere in a function can alter how it is compiled, and so what it allocates.
		if s.some(func(t *test) bool { return t.disturbed && s.mightEnter(t, f) }) {
			unmet := judgement.Outcome == experiment.Unreached && !s.some(func(t *test) bool { return s.mightMeet(t, f) })
			if judgement, err = s.patched(ctx, box, f); unmet && judgement.Outcome == experiment.Correct {
				judgement.Outcome = experiment.Unreached
			}
		}
		return judgement, err
	})
}

// judge holds a way of trying a fault to what the tests in doubt allow.
func (s *Suite) judge(ctx context.Context, box *sandbox.Box, f *instrument.Fault,
	try func(context.Context, *sandbox.Box, *instrument.Fault) (Judgement, error),
) (judgement Judgement, err error) {
	if judgement, err = s.vouch(ctx, box, func() (Judgement, error) { return try(ctx, box, f) }); err != nil ||
		judgement.Invalid || judgement.Killed() || judgement.Outcome == experiment.Unknown || s.patchOnly {
		return judgement, err
	}
	number := s.numbering.Faults[f]
	doubt := ""
	for _, t := range s.where(func(t *test) bool {
		if t.doubt != "" && s.mightMeet(t, f) {
			doubt = cmp.Or(doubt, t.doubt)
		}
		return number.Switched && t.reached(number) || !number.Switched && s.mightEnter(t, f)
	}) {
		judgement.Met = append(judgement.Met, t.name)
	}
	if doubt != "" {
		return Judgement{Outcome: experiment.Unknown, Reason: doubt}, nil
	}
	if s.script != nil {
		judgement.Reason = inScriptWords.Replace(judgement.Reason)
	}
	return judgement, nil
}

// vouch makes a judgement unknown if the suite is broken, the sandbox stopped it, or its files have changed.
func (s *Suite) vouch(ctx context.Context, box *sandbox.Box, try func() (Judgement, error)) (judgement Judgement, err error) {
	if err := s.Prepare(ctx, box); err != nil {
		return judgement, err
	}
	if s.whyBroken() == "" {
		judgement, err = try()
	}
	if edit := editError(""); errors.As(err, &edit) {
		return Judgement{Outcome: experiment.Unknown, Reason: s.whyEdited(edit), Passing: true}, nil
	}
	if denial := denialError(""); errors.As(err, &denial) {
		judgement, err = Judgement{Outcome: experiment.Unknown, Reason: denial.Error()}, nil
	}
	if judgement.Outcome != experiment.Unreached && !judgement.Harmless {
		if path := s.lab.project.Changed(s.inputs...); path != "" {
			s.giveUp("", s.whyEdited(editError(path)), nil)
		}
	}
	if why := s.whyBroken(); why != "" {
		return Judgement{Outcome: experiment.Unknown, Reason: why, Passing: true}, err
	}
	return judgement, err
}

func (s *Suite) whyBroken() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.broken
}

// mightMeet reports whether a test might run into the fault or its effects.
func (s *Suite) mightMeet(t *test, f *instrument.Fault) bool {
	number := s.numbering.Faults[f]
	return t.might.Covers(f.Function) || !number.Switched || t.reached(number) || s.infectsOutside(number)
}

// mightEnter reports whether a test might call the fault's function.
func (s *Suite) mightEnter(t *test, f *instrument.Fault) bool {
	return t.might.Covers(f.Function) || slices.ContainsFunc(f.File.Faults, func(other *instrument.Fault) bool {
		return other.Function == f.Function && s.numbering.Faults[other].Switched && t.reached(s.numbering.Faults[other])
	})
}

// marks returns all that the baseline saw of a switched fault.
func (s *Suite) marks(f *instrument.Fault) byte {
	number := int(s.numbering.Faults[f].Fault)
	bits := s.outside.Bits(number)
	for _, t := range s.tests {
		bits |= t.row.Bits(number)
	}
	return bits
}

func (s *Suite) switched(ctx context.Context, box *sandbox.Box, f *instrument.Fault) (Judgement, error) {
	switch bits := s.marks(f); {
	case bits == 0:
		return unreached, nil
	case bits&fault.Infected == 0:
		return Judgement{Outcome: experiment.Correct, Harmless: true, Reason: "no test gives it values for which the change matters"}, nil
	}
	for {
		judgement, again, err := s.attempt(ctx, box, f)
		if err != nil || !again || s.whyBroken() != "" {
			return judgement, err
		}
	}
}

// attempt looks for a quick kill, and otherwise runs the whole suite in its
// order. It is to be made again if it found a flaky test, or one that cannot be spared.
func (s *Suite) attempt(ctx context.Context, box *sandbox.Box, f *instrument.Fault) (_ Judgement, again bool, _ error) {
	whole := order{tests: s.usable(), fault: f, spare: s.spared(f), encore: !s.inOrderOnly(), thorough: s.shared()}
	if scouts := s.scouts(whole); len(scouts) > 0 {
		scouted, err := s.run(ctx, box, order{tests: scouts, fault: f, hasty: true})
		if err != nil {
			return Judgement{}, false, err
		}
		// Waiting out a hang takes longer than a short suite, in which an earlier test may fail outright.
		if killer := scouted.culprit(); killer != nil && (scouted.Stop != sandbox.OutOfTime || cost(whole.tests) > timeFloor) {
			// Out of their order, tests may fail for want of what an earlier one sets up.
			tests, ok, err := s.setting(ctx, box, killer)
			if err != nil {
				return Judgement{}, false, err
			}
			if ok {
				if scouted.Stop == sandbox.OutOfTime {
					killer = nil
				}
				done, err := s.run(ctx, box, order{tests: tests, fault: f, spare: whole.spare})
				if err != nil || !done.passed() {
					return s.confirm(ctx, box, done, killer, err)
				}
			}
		}
	}
	done, err := s.run(ctx, box, whole)
	if err == nil && done.passed() && done.Wrote && len(whole.spare) > 0 {
		// The digest does not cover files.
		whole.spare = nil
		done, err = s.run(ctx, box, whole)
	}
	if err != nil || !done.passed() {
		return s.confirm(ctx, box, done, nil, err)
	}
	if done.board.Hits == 0 && s.marks(f)&fault.Reached == 0 {
		return unreached, false, nil
	}
	return survived, false, nil
}

var unreached = Judgement{Outcome: experiment.Unreached, Reason: "no test runs this code"}

// Unreached returns the judgement of a fault that no test meets, or no script.
func Unreached(byScript bool) Judgement {
	judgement := unreached
	if byScript {
		judgement.Reason = inScriptWords.Replace(judgement.Reason)
	}
	return judgement
}

var survived = Judgement{Outcome: experiment.Correct, Reason: "the suite passes with the change"}

// inOrderOnly reports whether there is no safe way to run less than the whole suite.
func (s *Suite) inOrderOnly() bool { return s.shared() || s.wrote || s.lab.project.Flags.Reorders() }

// spared returns tests that the fault does not infect and that leave no trace.
// Each does just what it did in the baseline, provided that the infected tests
// before it leave no trace either, with the fault as without.
func (s *Suite) spared(f *instrument.Fault) (spare []*test) {
	number := s.numbering.Faults[f]
	s.mutex.Lock()
	blind := s.blind
	s.mutex.Unlock()
	if blind || !s.transparent || s.inOrderOnly() || s.infectsOutside(number) {
		return nil
	}
	// After an infected test, a row of them must be worth two digests.
	var row []*test
	var price time.Duration
	for _, t := range append(s.usable(), nil) {
		if t != nil && t.neutral() && !t.infected(number) && !t.isExample() {
			row = append(row, t)
			continue
		}
		if cost(row) > price {
			spare = append(spare, row...)
		}
		if row = nil; t != nil && t.infected(number) {
			if price = 3 * s.weighing; !t.neutral() {
				break
			}
		}
	}
	return spare
}

// scouts returns the likeliest killers, best first, if running them ahead of the whole suite could save time.
func (s *Suite) scouts(whole order) (scouts []*test) {
	total := cost(whole.tests) - cost(whole.spare)
	if s.inOrderOnly() || total < 3*quickTime {
		return nil
	}
	// ahead is how long the whole suite takes to get to each test.
	ahead, sum, spare := map[*test]time.Duration{}, time.Duration(0), whole.spare
	for _, t := range whole.tests {
		switch ahead[t] = sum; {
		case len(spare) > 0 && spare[0] == t:
			spare = spare[1:]
		case t.parallel:
			ahead[t] = total - t.cost
		default:
			sum += t.cost
		}
	}
	candidates, chance := s.suspects(whole.fault)
	budget := total / 3
	for _, t := range candidates {
		// A scout that kills is run twice.
		if ahead[t] > 2*quickTime && chance[t]*float64(ahead[t]) > 2*float64(t.cost) && t.cost <= budget {
			scouts, budget = append(scouts, t), budget-t.cost
		} else if len(scouts) == 0 {
			return nil
		}
	}
	return scouts
}

// suspects returns the tests that the fault infects, by their chance to kill it per unit of time.
func (s *Suite) suspects(f *instrument.Fault) ([]*test, map[*test]float64) {
	number := s.numbering.Faults[f]
	everywhere := s.infectsOutside(number)
	chance := map[*test]float64{}
	tests := s.where(func(t *test) bool {
		if t.out || !everywhere && !t.infected(number) {
			return false
		}
		// Before any evidence a test kills one time in three, or two if it is named for the function.
		own, prior := t.scores[number.Function], 1.0
		if NamedFor(t.name, f.Function) {
			prior = 2
		}
		chance[t] = (float64(own.kills) + prior/3) / float64(own.tries+1)
		return true
	})
	promise := func(t *test) float64 { return chance[t] / float64(t.cost+100*time.Microsecond) }
	slices.SortStableFunc(tests, func(a, b *test) int { return cmp.Compare(promise(b), promise(a)) })
	return tests, chance
}

// setting returns the tests that must run, in their order, for a failure of
// the killer to count: the quick ones, and those seen to change the program's state.
func (s *Suite) setting(ctx context.Context, box *sandbox.Box, killer *test) (tests []*test, ok bool, err error) {
	matters := func(t *test) bool { return t.quick || t.before != t.after && t.before != 0 && t.after != 0 }
	tests = s.where(func(t *test) bool {
		// Tests after the killer never get their turn. Keeping them lets killers share one check.
		return !t.out && (t == killer || matters(t) && (t.slot < killer.slot || killer.parallel || matters(killer)))
	})
	ok, err = s.standsAlone(ctx, box, tests)
	return tests, ok, err
}
