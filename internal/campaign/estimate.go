package campaign

import (
	"github.com/onager-go/onager/internal/engine/stats"
	"github.com/onager-go/onager/internal/experiment"
)

// Strata sorts jobs into those of an estimate. A job of no weight is left out.
// For one in the sample, score gives its share of success, or false if it does not count.
func Strata(jobs []*Job, weigh func(*Job) float64, score func([]experiment.Experiment) (float64, bool)) []stats.Stratum {
	var strata []stats.Stratum
	places := map[string]int{}
	for _, job := range jobs {
		weight := weigh(job)
		if weight == 0 {
			continue
		}
		i, known := places[job.stratumKey()]
		if !known {
			i, places[job.stratumKey()], strata = len(strata), len(strata), append(strata, stats.Stratum{})
		}
		if experiments, sampled := job.Sample(); !sampled {
			strata[i].Skip(weight)
		} else if share, counts := score(experiments); counts {
			strata[i].DrawShare(weight, share)
		}
	}
	return strata
}

// Share is the score of an outcome that is a success or not.
func Share(success bool) float64 {
	if success {
		return 1
	}
	return 0
}

// Alike gives all jobs the same weight.
func Alike(*Job) float64 { return 1 }
