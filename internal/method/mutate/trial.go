package mutate

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/mutant"
	"github.com/onager-go/onager/internal/subject/suite"
)

const (
	// testsNamed is how many of the tests that met a mutant are kept by name.
	testsNamed = 10
	// Suites under quickSuite count as equally quick, so that a package's own comes first.
	quickSuite = 100 * time.Millisecond
	// Code that no test runs is plain to see in any coverage report, so it ranks below a survivor of its kind.
	uncoveredWeight = 0.5
)

// trial is the [campaign.Work] for one mutant.
type trial struct {
	target *target
	mutant *mutant.Mutant
}

func (t *trial) Prepare(ctx context.Context, box *sandbox.Box) error {
	for _, s := range t.target.suites {
		if err := s.Prepare(ctx, box); err != nil {
			return err
		}
	}
	return nil
}

func (t *trial) Waits() bool { return slices.ContainsFunc(t.target.suites, (*suite.Suite).Waits) }

// Witness is a digest, followed by the files that were read only because of this mutant.
func (t *trial) Witness() string {
	var detours []string
	for _, s := range t.target.suites {
		detours = append(detours, s.Detours(t.mutant.Fault)...)
	}
	return t.witness(detours)
}

func (t *trial) Vouches(witness string) bool {
	return witness == t.witness(strings.Split(witness, "\n")[1:])
}

func (t *trial) witness(detours []string) string {
	var parts []string
	for _, s := range t.target.suites {
		parts = append(parts, s.Witness(), s.WitnessOf(detours))
	}
	return strings.Join(append([]string{experiment.Digest(parts...)}, detours...), "\n")
}

func (t *trial) Upholds(experiments []experiment.Experiment) bool {
	return !slices.ContainsFunc(experiments, func(e experiment.Experiment) bool {
		return slices.ContainsFunc(t.target.suites, func(s *suite.Suite) bool { return s.Package.ImportPath == e.Suite && s.Distrusts(e.Killer) })
	})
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
	quickestFirst := slices.SortedStableFunc(slices.Values(t.target.suites), func(a, b *suite.Suite) int {
		return cmp.Compare(max(a.Cost(), quickSuite), max(b.Cost(), quickSuite))
	})
	joint := suite.Unreached
	var met []string
	for _, s := range quickestFirst {
		own, err := try(s, ctx, box, t.mutant.Fault)
		if err != nil || own.Invalid || own.Killed() {
			return own, s, err
		}
		for _, name := range own.Met {
			if s.Package != t.target.Package {
				name = s.Package.Name + "." + name
			}
			met = append(met, name)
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
	e = experiment.Experiment{
		ID: m.ID, Method: Name, Kind: m.Kind.Name, Outcome: judgement.Outcome,
		Package: t.target.ImportPath, Function: m.Function, Module: t.target.module,
		File: strings.TrimPrefix(m.File.Path, t.target.ModuleRoot()+"/"), Line: m.Lines.First,
		Message: m.Message, Reason: judgement.Reason,
	}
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
