package mutate

import (
	"cmp"
	"context"
	"slices"

	"github.com/onager-go/onager/internal/campaign/plant"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/mutant"
	"github.com/onager-go/onager/internal/subject/suite"
)

const (
	// testsNamed is how many of the tests that met a mutant are kept by name.
	testsNamed = 10
	// Code that no test runs is plain to see in any coverage report, so it ranks below a survivor of its kind.
	uncoveredWeight = 0.5
)

// trial is the [campaign.Work] for one mutant.
type trial struct {
	plant.Trial
	mutant *mutant.Mutant
}

func (t *trial) Run(ctx context.Context, box *sandbox.Box) ([]experiment.Experiment, bool, error) {
	judgement, by, err := t.judge(ctx, box, (*suite.Suite).Try)
	if err != nil || judgement.Invalid {
		return nil, true, err
	}
	e, err := t.describe(judgement, by)
	return []experiment.Experiment{e}, !judgement.Passing, err
}

type tryFunc func(*suite.Suite, context.Context, *sandbox.Box, *instrument.Fault) (suite.Judgement, error)

// judge asks the suites, the quickest first, until one kills the mutant, and returns that one.
func (t *trial) judge(ctx context.Context, box *sandbox.Box, try tryFunc) (suite.Judgement, *suite.Suite, error) {
	joint := suite.Unreached(t.Target.Scripted)
	var met []string
	for _, s := range t.QuickestFirst() {
		own, err := try(s, ctx, box, t.mutant.Fault)
		if err != nil || own.Invalid || own.Killed() {
			return own, s, err
		}
		for _, name := range own.Met {
			met = append(met, t.TestName(s, name))
		}
		passing := joint.Passing || own.Passing
		if weight(own) > weight(joint) {
			joint = own
		}
		joint.Passing = passing
	}
	joint.Met = met
	return joint, nil, nil
}

// weight ranks the judgements short of a kill by which overrides which.
func weight(j suite.Judgement) int {
	switch {
	case j.Outcome == experiment.Unreached:
		return 0
	case j.Harmless:
		return 1
	case j.Outcome == experiment.Correct:
		return 2
	}
	return 3
}

func (t *trial) describe(judgement suite.Judgement, by *suite.Suite) (e experiment.Experiment, err error) {
	m := t.mutant
	e = t.Experiment(Name, m.ID, m.Kind.Name, m.Lines.First)
	e.Outcome, e.Message, e.Reason = judgement.Outcome, m.Message, judgement.Reason
	switch {
	case judgement.Killed():
		e.Verdict, e.Killer, e.Suite = Killed, judgement.Killer, by.Package.ImportPath
	case judgement.Outcome == experiment.Correct:
		// A test named for the function is the likeliest place for the missing assertion.
		met := judgement.Met
		slices.SortStableFunc(met, func(a, b string) int { return cmp.Compare(namesake(b, m), namesake(a, m)) })
		e.Verdict, e.Severity, e.Tests, e.TestCount = Survived, m.Kind.Concern, slices.Clone(met[:min(len(met), testsNamed)]), len(met)
	case judgement.Outcome == experiment.Unreached:
		e.Verdict, e.Severity = Uncovered, m.Kind.Concern*uncoveredWeight
	default:
		e.Verdict = Unknown
	}
	e.Patch, err = m.Patch(e.File)
	return e, err
}

func namesake(test string, m *mutant.Mutant) int {
	if suite.NamedFor(test, m.Function) {
		return 1
	}
	return 0
}
