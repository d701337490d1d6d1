package campaign

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/store"
)

// Job is one piece of work.
type Job struct {
	// ID and the seed fix the job's place in its Stratum.
	ID, Stratum string
	// Key covers all that is known beforehand to decide the result.
	Key string
	// Package, File and Function say where the job's fault lies, and Kind what it is.
	Package, File, Function, Kind string
	// Callee is the package that a fault at a call goes into.
	Callee string
	// Precedence is the same for all jobs of a stratum. The higher it is, the sooner the stratum's turn comes.
	Precedence float64
	// Method and Pace divide a Stratum further. A part with a Pace gets so many turns for each that one without gets.
	Method string
	Pace   float64
	// Ground names a set-up that several strata share. Such grounds take turns by the time
	// that they have had, so that slow tests do not hold up the rest. All jobs have one, or none.
	Ground string
	// Hostile says that the job makes calls with made-up arguments. Such jobs form
	// strata of their own, never run unconfined, and get a box with less in it.
	Hostile bool
	Work

	result *store.Result
	// sampled says that all jobs before this one in its stratum have results too.
	sampled bool
}

// Work is what a method does for a job. Calls for different jobs are concurrent.
type Work interface {
	// Prepare does the set-up that jobs share, unless it is done.
	Prepare(ctx context.Context, box *sandbox.Box) error
	// Run returns the job's experiments, and whether they hold for as long as its key and witness do.
	Run(ctx context.Context, box *sandbox.Box) (_ []experiment.Experiment, reusable bool, _ error)
	// Waits reports, after Prepare, whether a long Run is likely to leave its processor idle.
	Waits() bool
	// Witness covers, after Run, what the job turned out to depend on beyond its key.
	Witness() string
	// Vouches reports whether all that an earlier witness covers is unchanged.
	Vouches(witness string) bool
	// Upholds reports whether a result stands, given all that was learned since.
	Upholds([]experiment.Experiment) bool
}

// Keyed is embedded by work that computes, and depends on nothing beyond its key.
type Keyed struct{}

// Waits implements [Work].
func (Keyed) Waits() bool { return false }

// Witness implements [Work].
func (Keyed) Witness() string { return "" }

// Vouches implements [Work].
func (Keyed) Vouches(string) bool { return true }

// Upholds implements [Work].
func (Keyed) Upholds([]experiment.Experiment) bool { return true }

// Sample returns the job's experiments, and whether they may enter an estimate.
func (j *Job) Sample() ([]experiment.Experiment, bool) {
	if !j.sampled {
		return nil, false
	}
	return j.result.Experiments, true
}

// setUpKey is the same for jobs that share their set-up.
func (j *Job) setUpKey() string {
	if j.Hostile {
		return j.Stratum + " calls"
	}
	return cmp.Or(j.Ground, j.Stratum)
}

func (j *Job) stratumKey() string {
	switch {
	case j.Ground != "":
		return j.Stratum
	case j.Method == "" && j.Pace == 0:
		return j.setUpKey()
	}
	return fmt.Sprint(j.setUpKey(), " ", j.Method, " ", j.Pace)
}

// stratum is jobs in their seeded order.
type stratum struct {
	name    string
	hostile bool
	jobs    []*Job

	// waiting holds the jobs that no worker has taken.
	waiting []*Job
	// taken counts the others.
	taken int
	// busy is the time spent in Run, over so many runs.
	busy time.Duration
	runs int
	*ground
}

// ground is the set-up that some strata share.
type ground struct {
	// running counts the jobs that have begun and not ended, and ended those that have.
	running, ended int
	// prepared says that some job has run, so that the next need not wait for set-up, which took setUp.
	prepared bool
	setUp    time.Duration
	// size counts its jobs, and worked is the time that they have spent in Run.
	size   int
	worked time.Duration
}

func stratify(jobs []*Job, seed uint64) []*stratum {
	lots := map[string]string{}
	lot := func(name string) string {
		if lots[name] == "" {
			lots[name] = experiment.Digest(strconv.FormatUint(seed, 10), name)
		}
		return lots[name]
	}
	jobs = slices.Clone(jobs)
	keys := make(map[*Job]string, len(jobs))
	for _, job := range jobs {
		keys[job] = job.stratumKey()
	}
	slices.SortFunc(jobs, func(a, b *Job) int {
		return cmp.Or(cmp.Compare(b.Precedence, a.Precedence), cmp.Compare(lot(keys[a]), lot(keys[b])), cmp.Compare(lot(a.ID), lot(b.ID)))
	})
	var strata []*stratum
	grounds := map[string]*ground{}
	for i, job := range jobs {
		if i == 0 || keys[job] != keys[jobs[i-1]] {
			grounds[job.setUpKey()] = cmp.Or(grounds[job.setUpKey()], &ground{})
			strata = append(strata, &stratum{name: job.Stratum, hostile: job.Hostile, ground: grounds[job.setUpKey()]})
		}
		last := strata[len(strata)-1]
		last.jobs, last.size = append(last.jobs, job), last.size+1
	}
	return strata
}

// queue lines up the jobs that have no result, among the first so many.
func (s *stratum) queue(most int) {
	s.waiting = slices.DeleteFunc(slices.Clone(s.jobs[:min(most, len(s.jobs))]), func(job *Job) bool { return job.result != nil })
	s.taken = min(most, len(s.jobs)) - len(s.waiting)
}

func (s *stratum) markSample() {
	unbroken := true
	for _, job := range s.jobs {
		unbroken = unbroken && job.result != nil
		job.sampled = unbroken
	}
}
