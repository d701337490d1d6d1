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

// sample is the faults of one component under one workload.
type sample struct {
	// name and precedence are those of its stratum, and weight is its claim on the faultload.
	name               string
	precedence, weight float64
	sites              []*campaign.Job
	load               faultload.Load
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
		s := samples[i]
		sites := make([]faultload.Site, len(s.sites))
		for j, job := range s.sites {
			sites[j] = faultload.Site{ID: job.ID, Kind: job.Kind, Frequency: frequency(job.Kind)}
		}
		s.load = faultload.Draw(sites, count, seed)
		s.results = make([]result, len(s.load))
		for _, pick := range s.load {
			// The runner shuffles a stratum, so wherever it stops, it has tried a random part of the load.
			job := s.sites[pick.Site]
			job.Stratum, job.Precedence = s.name, s.precedence
			jobs = append(jobs, job)
		}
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

// question asks whether a fault had one of some outcomes.
type question struct {
	yes []experiment.Outcome
	// activated leaves out the faults that the workload never reached.
	activated bool
}

var (
	escapes = question{yes: []experiment.Outcome{experiment.Correct, experiment.Unreached}}
	fails   = question{yes: experiment.Failures}
	dormant = question{yes: []experiment.Outcome{experiment.Unreached}}
)

func (q question) answer(r result) faultload.Answer {
	switch {
	case !r.tried:
		return faultload.Pending
	case r.outcome == "", q.activated && r.outcome == experiment.Unreached:
		return faultload.Void
	case r.outcome == experiment.Unknown:
		return faultload.Unknown
	case slices.Contains(q.yes, r.outcome):
		return faultload.Yes
	}
	return faultload.No
}

// estimate returns the share of the samples' faults for which the answer is yes, or nil if they do not say.
func (q question) estimate(bound func(stats.Sample) stats.Interval, samples ...*sample) *experiment.Measure {
	var parts []faultload.Part
	for _, s := range samples {
		part := faultload.Part{Weight: s.weight, Load: s.load}
		for _, r := range s.results {
			part.Answers = append(part.Answers, q.answer(r))
		}
		if len(s.sites) > 0 {
			parts = append(parts, part)
		}
	}
	if interval, ok := faultload.Estimate(bound, parts...); ok {
		return new(experiment.Measure(interval))
	}
	return nil
}

// byOutcome splits the share of failures.
func (q question) byOutcome(bound func(stats.Sample) stats.Interval, samples ...*sample) map[experiment.Outcome]experiment.Measure {
	shares := map[experiment.Outcome]experiment.Measure{}
	for _, outcome := range q.yes {
		if share := (question{[]experiment.Outcome{outcome}, q.activated}).estimate(bound, samples...); share != nil {
			shares[outcome] = *share
		}
	}
	return shares
}

// times and value pass on a nil, which stands for what was not measured.
func times(m *experiment.Measure, factor float64) *experiment.Measure {
	if m == nil {
		return nil
	}
	return new(experiment.Measure(stats.Interval(*m).Times(factor)))
}

func value(m *experiment.Measure) *float64 {
	if m == nil {
		return nil
	}
	return &m.Value
}
