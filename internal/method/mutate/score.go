package mutate

import (
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/engine/stats"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/mutant"
)

// The measures. Score is the share of mutants killed. WeightedScore counts the
// field kinds only, each as much as its share of real faults.
const (
	Score         = "score"
	WeightedScore = "weighted_score"
)

// Conclude implements [campaign.Method].
func (m *Method) Conclude(run *experiment.Run) {
	for _, verdict := range []string{Killed, Survived, Uncovered, Unknown} {
		run.Counts[verdict] += 0
	}
	ofKind := map[*mutant.Kind]float64{}
	for _, t := range m.targets {
		for _, mutant := range t.mutants {
			ofKind[mutant.Kind]++
		}
		if len(t.mutants) > 0 && !t.HasTests() && slices.ContainsFunc(t.IgnoredGoFiles, isTestFile) {
			run.Notices = append(run.Notices, experiment.Notice{Package: t.ImportPath, Message: "build constraints exclude all its tests; pass -- -tags=NAME"})
		}
		if t.trouble != nil {
			run.Notices = append(run.Notices, experiment.Notice{
				Package: t.ImportPath, Message: experiment.DoesNotCompile, Output: t.trouble.Error(), Uncounted: true,
			})
		}
	}
	m.measure(run, Score, func(*mutant.Kind) float64 { return 1 })
	m.measure(run, WeightedScore, func(kind *mutant.Kind) float64 { return kind.Share / ofKind[kind] })
	for _, s := range m.suites {
		run.Notices = append(run.Notices, s.Notices()...)
	}
}

func isTestFile(name string) bool { return strings.HasSuffix(name, "_test.go") }

// Omissions implements [campaign.Method].
func (m *Method) Omissions() (omissions []experiment.Notice) {
	for _, t := range m.targets {
		omit := func(message string) {
			omissions = append(omissions, experiment.Notice{Package: t.ImportPath, Message: message})
		}
		if t.helpsTests {
			omit("it only helps tests, so it gets no faults")
		}
		if len(t.mutants) > 0 && len(t.suites) == 0 {
			omit("it has no tests, and no tested package imports it, so all its faults are uncovered")
		}
		if len(t.IgnoredGoFiles) > 0 {
			omit("build constraints exclude " + strings.Join(t.IgnoredGoFiles, ", "))
		}
	}
	for _, s := range m.suites {
		if names := s.Withheld(); len(names) > 0 {
			omissions = append(omissions, experiment.Notice{Package: s.Package.ImportPath, Message: "its tests look for " + strings.Join(names, ", ") + ", which only --env lets in"})
		}
	}
	return omissions
}

func (m *Method) measure(run *experiment.Run, name string, weigh func(*mutant.Kind) float64) {
	strata := make([]stats.Stratum, len(m.targets))
	for i, t := range m.targets {
		for j, job := range t.jobs {
			weight := weigh(t.mutants[j].Kind)
			switch experiments, sampled := job.Sample(); {
			case weight == 0:
			case !sampled:
				strata[i].Skip(weight)
			case len(experiments) > 0:
				strata[i].Draw(weight, experiments[0].Verdict == Killed)
			}
		}
	}
	if estimate, ok := stats.Estimate(strata); ok {
		run.Measures[name] = experiment.Measure(estimate)
	}
}
