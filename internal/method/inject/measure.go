package inject

import (
	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/engine/stats"
	"github.com/onager-go/onager/internal/experiment"
)

// The measures. CoverageFactor is the share of the faults that struck which
// were reported or tolerated. DetectionLatency is the median time, in seconds,
// from a strike until its error came to the caller. UntakenErrorPaths is the
// share of the calls with code for their error that never give one in the tests.
const (
	CoverageFactor    = "coverage_factor"
	DetectionLatency  = "detection_latency"
	UntakenErrorPaths = "untaken_error_paths"
)

// The values of an experiment's ErrorPath.
const (
	Taken   = "taken"
	Untaken = "untaken"
)

// Conclude implements [campaign.Method].
func (m *Method) Conclude(run *experiment.Run) {
	for _, verdict := range Verdicts {
		run.Counts[verdict] += 0
	}
	run.Notify(m.field.Notices()...)
	if run.Command == Name {
		run.Notify(m.leftOut()...)
	}
	paths := campaign.Strata(m.jobs, campaign.Alike, func(experiments []experiment.Experiment) (float64, bool) {
		return campaign.Share(experiments[0].ErrorPath == Untaken), experiments[0].ErrorPath != ""
	})
	if estimate, ok := stats.Estimate(paths); ok {
		run.Measures[UntakenErrorPaths] = experiment.Measure(estimate)
	}

	var struck, undecided float64
	var latencies []float64
	served := campaign.Strata(m.jobs, campaign.Alike, func(experiments []experiment.Experiment) (float64, bool) {
		e := experiments[0]
		if e.Latency > 0 {
			latencies = append(latencies, e.Latency)
		}
		counts := e.Verdict != Unreached && (e.Verdict != Unknown || len(e.Trail) > 0)
		struck, undecided = struck+campaign.Share(counts), undecided+campaign.Share(!counts && e.Verdict == Unknown)
		return campaign.Share(e.Verdict == Reported || e.Verdict == Tolerated), counts
	})
	if estimate, ok := stats.Estimate(served); ok {
		// Even all the faults are only a sample of the moments at which calls can fail. Those that could not be tried may all be failures.
		best, worst := stats.Wilson(estimate.Value, struck), stats.Wilson(estimate.Value*struck/(struck+undecided), struck+undecided)
		run.Measures[CoverageFactor] = experiment.Measure{Value: estimate.Value, Low: min(estimate.Low, worst.Low), High: max(estimate.High, best.High)}
	}
	if median, ok := stats.Median(latencies); ok {
		run.Measures[DetectionLatency] = experiment.Measure(median)
	}
}
