package risk

import (
	"slices"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/engine/faultload"
	"github.com/onager-go/onager/internal/engine/stats"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/mutant"
)

// Precision sizes a faultload.
type Precision struct {
	Confidence stats.Confidence
	Margin     float64
}

// faultload assumes the share that is hardest to estimate, a half.
func (p Precision) faultload() experiment.Faultload {
	return experiment.Faultload{Confidence: float64(p.Confidence), Margin: p.Margin, Size: p.Confidence.SampleSize(0.5, p.Margin)}
}

// fieldKinds are those whose frequency among real faults is known.
var fieldKinds = slices.DeleteFunc(slices.Clone(mutant.Kinds), func(kind *mutant.Kind) bool { return kind.Share == 0 })

// frequency is a kind's share of real faults. Kinds of which that is not known count alike.
func frequency(name string) float64 {
	if i := slices.IndexFunc(fieldKinds, func(kind *mutant.Kind) bool { return kind.Name == name }); i >= 0 {
		return fieldKinds[i].Share
	}
	return 1
}

// workloadGround is the set-up that all faults under a command share.
const workloadGround = "the workload"

// sample is the faults of one component under one workload.
type sample struct {
	// name, ground and pace are those of its stratum, and weight is its claim on the faultload.
	name, ground string
	pace, weight float64
	sites        []*campaign.Job
	allotted     int
	load         faultload.Load
	// results has an entry for each pick of the load.
	results []result
}

// result is what came of a fault. A fault that was tried and has no outcome was no fault after all.
type result struct {
	id      string
	tried   bool
	outcome experiment.Outcome
}

// shareOut draws the samples' loads, of n faults in all, and returns their jobs.
func shareOut(samples []*sample, n int, seed uint64) (jobs []*campaign.Job) {
	claims := make([]faultload.Claim, len(samples))
	for i, s := range samples {
		claims[i] = faultload.Claim{Weight: s.weight, Sites: len(s.sites)}
	}
	for i, count := range faultload.Allot(n, claims) {
		jobs = append(jobs, samples[i].draw(count, seed)...)
	}
	return jobs
}

// draw picks a load of up to n faults, and returns its jobs.
func (s *sample) draw(n int, seed uint64) (jobs []*campaign.Job) {
	sites := make([]faultload.Site, len(s.sites))
	for i, job := range s.sites {
		sites[i] = faultload.Site{ID: job.ID, Kind: job.Kind, Frequency: frequency(job.Kind)}
	}
	s.allotted, s.load = n, faultload.Draw(sites, n, seed)
	s.results = make([]result, len(s.load))
	for _, pick := range s.load {
		// The runner shuffles a stratum, so wherever it stops, it has tried a random part of the load.
		job := s.sites[pick.Site]
		job.Stratum, job.Ground, job.Pace, job.Precedence = s.name, s.ground, s.pace, s.weight
		jobs = append(jobs, job)
	}
	return jobs
}

// read takes the results from the jobs, after the campaign.
func (s *sample) read() {
	for i, pick := range s.load {
		job := s.sites[pick.Site]
		experiments, tried := job.Sample()
		if s.results[i] = (result{id: job.ID, tried: tried}); len(experiments) > 0 {
			s.results[i].outcome = experiments[0].Outcome
		}
	}
}

func tally(samples ...*sample) experiment.Tally {
	t := experiment.Tally{Outcomes: map[experiment.Outcome]int{}}
	for _, s := range samples {
		t.Sites, t.Drawn = t.Sites+len(s.sites), t.Drawn+len(s.load)
		for _, r := range s.results {
			if r.outcome != "" {
				t.Outcomes[r.outcome]++
			}
		}
	}
	return t
}
