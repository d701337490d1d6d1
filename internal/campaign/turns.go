package campaign

import (
	"slices"
	"time"
)

// turn is how many jobs a stratum gets at a time: enough to be worth its set-up.
const turn = 16

// usualSetUp is charged to every ground beforehand, so that one with few jobs is set up last.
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
	return [3]float64{blocked, (max(usualSetUp, s.setUp) + s.worked).Seconds() / float64(s.size) / pace, float64(s.taken) / jobs}
}
