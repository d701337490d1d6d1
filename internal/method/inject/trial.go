package inject

import (
	"cmp"
	"context"

	"github.com/dustin/go-humanize"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/campaign/plant"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/boundary"
	"github.com/onager-go/onager/internal/subject/suite"
)

// trial is the [campaign.Work] for one fault.
type trial struct {
	plant.Trial
	method *Method
	fault  *boundary.Fault
}

// result is the reading that decides a fault's verdict, with what all suites say of its call.
type result struct {
	reading
	// failed says that the call gives an error by itself in some test, and passing that another command may get further.
	failed, passing bool
}

func (t *trial) Run(ctx context.Context, box *sandbox.Box) ([]experiment.Experiment, bool, error) {
	worst, err := t.judge(ctx, box)
	if err != nil {
		return nil, false, err
	}
	e, err := t.describe(worst)
	return []experiment.Experiment{e}, !worst.passing, err
}

// judge asks the suites, the quickest first, until one gives a finding.
func (t *trial) judge(ctx context.Context, box *sandbox.Box) (worst result, _ error) {
	worst.reading = reading{verdict: Unreached, reason: suite.Unreached(t.Target.Scripted).Reason}
	for _, s := range t.QuickestFirst() {
		var own reading
		judgement, err := s.Stage(ctx, box, t.Fault, func(stage *suite.Stage) (_ suite.Judgement, err error) {
			if worst.failed = worst.failed || stage.Failed; !worst.isFinding() {
				own, err = (&play{t, stage, s}).all(ctx)
			}
			return suite.Judgement{Outcome: experiment.Correct}, err
		})
		if err != nil {
			return worst, err
		}
		if worst.passing = worst.passing || judgement.Passing; judgement.Outcome == experiment.Unknown {
			own = reading{verdict: Unknown, reason: judgement.Reason}
		}
		worst.take(own)
	}
	return worst, nil
}

// play is a fault on the stage of one suite.
type play struct {
	*trial
	stage *suite.Stage
	suite *suite.Suite
}

func (p *play) all(ctx context.Context) (reading, error) {
	timing := p.method.Timing
	worst, retried, err := p.round(ctx, p.stage.Tests, cmp.Or(timing, fault.Timing{From: 1}))
	if err != nil || timing != (fault.Timing{}) || worst.isFinding() || len(retried) == 0 || p.fault.Class != boundary.Error || p.fault.Cause != boundary.World {
		return worst, err
	}
	lasting, _, err := p.round(ctx, retried, fault.Timing{From: 1, Every: 1})
	if lasting.isFinding() {
		return lasting, err
	}
	return worst, err
}

// round strikes in some tests until one gives a finding. It also returns those that tolerated the fault and made the call again.
func (p *play) round(ctx context.Context, tests []string, timing fault.Timing) (worst reading, retried []string, _ error) {
	struck := false
	for waiting := tests; len(waiting) > 0; {
		// A stall takes its time.
		scenes, err := p.stage.Play(ctx, suite.Take{Tests: waiting, Timing: timing, Hasty: p.fault.Class != boundary.Stall})
		if err != nil {
			return worst, nil, err
		}
		for _, scene := range scenes {
			own := p.read(scene, timing)
			if own.isFailure() && own.outweighs(worst) {
				if own, err = p.confirm(ctx, own, scene.Test); err != nil {
					return worst, nil, err
				}
			}
			if worst.take(own); worst.isFinding() {
				return worst, nil, nil
			}
			if struck = struck || scene.Calls > 0; own.verdict == Tolerated && scene.Calls > 1 {
				retried = append(retried, scene.Test)
			}
		}
		waiting = waiting[len(scenes):]
	}
	if !struck && tests[0] != "" {
		// The test may come to the call only after others have run.
		own, err := p.inFreshProcess(ctx, suite.Take{Tests: tests[:1], Timing: timing, InOrder: true}, reading{})
		return own, nil, err
	}
	return worst, retried, nil
}

// confirm repeats a failure with one test struck, alone if it passes so.
func (p *play) confirm(ctx context.Context, first reading, test string) (reading, error) {
	take := suite.Take{Tests: []string{test}, Timing: first.timing}
	alone, err := p.stage.Passes(ctx, take)
	if err != nil {
		return first, err
	}
	take.InOrder = !alone
	return p.inFreshProcess(ctx, take, first)
}

// inFreshProcess reads a take. A failure counts if the test passes with no fault, and if the same comes twice.
func (p *play) inFreshProcess(ctx context.Context, take suite.Take, earlier reading) (reading, error) {
	const mostTakes = 3
	for range mostTakes {
		scenes, err := p.stage.Play(ctx, take)
		if err != nil {
			return earlier, err
		}
		now := p.read(scenes[0], take.Timing)
		if now.isFailure() && (now.verdict != earlier.verdict || now.cause != earlier.cause) {
			earlier = now
			continue
		}
		if !now.isFailure() {
			return now, nil
		}
		return p.control(ctx, take, now)
	}
	return reading{verdict: Unknown, reason: "the fault has another effect each time"}, nil
}

// control holds a failure against the same take with no fault.
func (p *play) control(ctx context.Context, take suite.Take, failure reading) (reading, error) {
	unsteady := reading{verdict: Unknown, reason: p.subject(take.Tests[0]) + " does not pass reliably with no fault"}
	if failure.lingering == 0 && !p.Target.Scripted {
		if passes, err := p.stage.Passes(ctx, take); err != nil || !passes {
			return unsteady, err
		}
		return failure, nil
	}
	take.Dry = true
	scenes, err := p.stage.Play(ctx, take)
	switch {
	case err != nil || scenes[0].Ending.Killed():
		return unsteady, err
	case failure.lingering > 0 && lingering(scenes[0].Events, failure.starter) >= failure.lingering:
		return *failure.otherwise, nil
	}
	return failure, nil
}

// subject names what a scene's test is, for a sentence.
func (p *play) subject(test string) string {
	if p.Target.Scripted {
		return "the workload"
	}
	return cmp.Or(p.TestName(p.suite, test), "the suite")
}

var outcomes = map[string]experiment.Outcome{
	Reported: experiment.Reported, Tolerated: experiment.Correct, Silent: experiment.Wrong, Crash: experiment.Crash,
	Hang: experiment.Hang, Leak: experiment.Wrong, Unreached: experiment.Unreached, Unknown: experiment.Unknown,
}

func (t *trial) describe(r result) (e experiment.Experiment, err error) {
	f := t.fault
	e = t.Experiment(Name, f.ID, f.Class.Name, f.Lines.First)
	e.Verdict, e.Outcome, e.Reason, e.Habit = r.verdict, outcomes[r.verdict], r.reason, r.habit
	timing := cmp.Or(r.timing, t.method.Timing, fault.Timing{From: 1})
	e.Message, e.From, e.Every = f.Text+" "+f.Does+when(timing)+".", timing.From, timing.Every
	e.Trail, e.Lost = r.trail, r.lost
	if r.verdict == Reported {
		e.Latency = r.latency.Seconds()
	}
	if f.Class == boundary.Error && f.Call != nil && f.Examines() && f.Switch != nil && f.Switch.Watch != "" && r.verdict != Unknown {
		if e.ErrorPath = Untaken; r.failed {
			e.ErrorPath = Taken
		}
	}
	if r.isFailure() {
		e.Severity, e.Cause, e.Killer, e.Suite = r.severity, r.cause, r.test, r.suite
		e.Patch, err = f.Patch(e.File, timing)
	}
	return e, err
}

func when(timing fault.Timing) string {
	nth := "the " + humanize.Ordinal(int(timing.From)) + " call"
	switch {
	case timing == fault.Timing{From: 1}:
		return ""
	case timing == fault.Timing{From: 1, Every: 1}:
		return ", every time"
	case timing.Every == 0:
		return ", at " + nth
	case timing.Every == 1:
		return ", from " + nth + " on"
	}
	return ", at " + nth + " and every " + humanize.Ordinal(int(timing.Every)) + " after it"
}
