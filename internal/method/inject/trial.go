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
