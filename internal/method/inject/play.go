package inject

import (
	"cmp"
	"context"
	"slices"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/subject/boundary"
	"github.com/onager-go/onager/internal/subject/suite"
)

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
	// That nothing gets done while every call fails is no news.
	if lasting.isFinding() && !lasting.waiting {
		return lasting, err
	}
	return worst, err
}

// round strikes in some tests until one gives a finding. It also returns those that tolerated the fault and made the call again.
func (p *play) round(ctx context.Context, tests []string, timing fault.Timing) (worst reading, retried []string, _ error) {
	// Where a lead has shown what becomes of the error on its path, the others on that path would show the same.
	settled, struck := map[string]bool{}, false
	isLead := func(test string) bool { return timing.From > 1 || timing.Every > 0 || p.stage.Leads[test] == test }
	for _, chosen := range []func(string) bool{isLead, func(test string) bool { return !isLead(test) && !settled[p.stage.Leads[test]] }} {
		for waiting := slices.DeleteFunc(slices.Clone(tests), func(test string) bool { return !chosen(test) }); len(waiting) > 0; {
			// A stall takes its time.
			scenes, err := p.stage.Play(ctx, suite.Take{Tests: waiting, Timing: timing, Hasty: p.fault.Class != boundary.Stall})
			if err != nil {
				return worst, nil, err
			}
			for _, scene := range scenes {
				own := p.read(scene, timing)
				if own.isFailure() && own.outweighs(worst) {
					if own, err = p.confirm(ctx, own, scene); err != nil {
						return worst, nil, err
					}
				}
				if worst.take(own); worst.isFinding() {
					return worst, nil, nil
				}
				settled[scene.Test] = p.fault.Class == boundary.Error && (own.verdict == Reported || own.habit != "")
				if struck = struck || scene.Calls > 0; own.verdict == Tolerated && scene.Calls > 1 && isLead(scene.Test) {
					retried = append(retried, scene.Test)
				}
			}
			waiting = waiting[len(scenes):]
		}
	}
	if !struck && tests[0] != "" {
		// The test may come to the call only after others have run.
		own, err := p.inFreshProcess(ctx, suite.Take{Tests: tests[:1], Timing: timing, InOrder: true}, reading{})
		return own, nil, err
	}
	return worst, retried, nil
}

// subject names what a scene's test is, for a sentence.
func (p *play) subject(test string) string {
	if p.Target.Scripted {
		return "the workload"
	}
	return cmp.Or(p.TestName(p.suite, test), "the suite")
}
