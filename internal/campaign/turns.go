package campaign

import (
	"slices"
	"time"
)

// turn is how many jobs a stratum gets at a time: enough to be worth its set-up.
const turn = 16

// usualSetUp is charged to a ground that is not set up, so that one with few jobs comes last.
// The real cost is not charged afterwards: a long set-up is only repaid by running its jobs.
const usualSetUp = 2 * time.Second

// next returns the stratum whose turn it is, or nil if none has a job left.
func next(strata []*stratum) (best *stratum) {
	var lowest [3]float64
	for _, s := range strata {
		if had := s.had(); len(s.waiting) > 0 && (best == nil || slices.Compare(had[:], lowest[:]) < 0) {
			best, lowest = s, had
		}
	}
	return best
}

// had orders the strata by their share of jobs taken or, with a [Job.Ground], first by its time for each job.
// One that is being set up comes last, since a second worker could only wait there.
func (s *stratum) had() [3]float64 {
	blocked, pace, jobs := 0.0, max(1, s.jobs[0].Pace), float64(len(s.jobs))
	if !s.prepared && s.running > 0 {
		blocked = 1
	}
	if s.jobs[0].Ground == "" {
		return [3]float64{blocked, float64(s.taken/turn*turn) / jobs / pace}
	}
	spent := s.worked
	if !s.prepared {
		spent = usualSetUp
	}
	return [3]float64{blocked, spent.Seconds() / float64(s.size) / pace, float64(s.taken) / jobs}
}
