package mutate

import (
	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/engine/stats"
	"github.com/onager-go/onager/internal/experiment"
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
	ofKind := map[string]float64{}
	for _, job := range m.jobs {
		ofKind[job.Kind]++
	}
	shares := map[string]float64{}
	for _, kind := range m.kinds {
		shares[kind.Name] = kind.Share / ofKind[kind.Name]
	}
	m.measure(run, Score, campaign.Alike)
	m.measure(run, WeightedScore, func(job *campaign.Job) float64 { return shares[job.Kind] })
	run.Notify(m.field.Notices()...)
}

// Omissions implements [campaign.Method].
func (m *Method) Omissions() []experiment.Notice { return m.field.Omissions() }

func (m *Method) measure(run *experiment.Run, name string, weigh func(*campaign.Job) float64) {
	strata := campaign.Strata(m.jobs, weigh, func(experiments []experiment.Experiment) (float64, bool) {
		return campaign.Share(len(experiments) > 0 && experiments[0].Verdict == Killed), len(experiments) > 0
	})
	if estimate, ok := stats.Estimate(strata); ok {
		run.Measures[name] = experiment.Measure(estimate)
	}
}
