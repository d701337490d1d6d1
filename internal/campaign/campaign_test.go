package campaign

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/onager-go/onager/internal/store"
)

func TestExcludes(t *testing.T) {
	for glob, want := range map[string]bool{
		"*_gen.go": true, "api": true, "api/": true, "internal/api": true, "./internal/...": true, "internal/**": true, "/internal": true, "**/api/*.go": true,
		"gen.go": false, "ap": false, "internal/*.go": false, "/api": false, "./api": false,
	} {
		if excludes(glob, "internal/api/types_gen.go") != want {
			t.Errorf("%s matches: %t", glob, !want)
		}
	}
}

func drawJobs(t *rapid.T) (jobs []*Job) {
	for name, size := range rapid.SliceOfN(rapid.IntRange(1, 200), 1, 5).Draw(t, "sizes") {
		for i := range size {
			jobs = append(jobs, &Job{ID: fmt.Sprint(name, "/", i), Stratum: fmt.Sprint(name)})
		}
	}
	return jobs
}

// drain takes every job as one worker would, and calls each after every one.
func drain(strata []*stratum, each func()) (order []*Job) {
	for _, s := range strata {
		s.queue(math.MaxInt)
		s.prepared = true
	}
	d := &dispatcher{strata: strata}
	for _, job := d.take(); job != nil; _, job = d.take() {
		order = append(order, job)
		each()
	}
	return order
}

func TestSeedAloneFixesTheOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		jobs, seed := drawJobs(t), rapid.Uint64().Draw(t, "seed")
		order := drain(stratify(jobs, seed), func() {})
		if len(order) != len(jobs) {
			t.Fatalf("%d of %d jobs were taken", len(order), len(jobs))
		}
		if !slices.Equal(order, drain(stratify(rapid.Permutation(jobs).Draw(t, "planned"), seed), func() {})) {
			t.Error("the order of planning matters")
		}
		if len(jobs) > 100 && slices.Equal(order, drain(stratify(jobs, seed+1), func() {})) {
			t.Error("the seed does not matter")
		}
	})
}

func TestStrataAdvanceInProportion(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		strata := stratify(drawJobs(t), 1)
		drain(strata, func() {
			for _, a := range strata {
				for _, b := range strata {
					if (a.taken-turn)*len(b.jobs) > b.taken*len(a.jobs) {
						t.Fatalf("%d of %d is ahead of %d of %d", a.taken, len(a.jobs), b.taken, len(b.jobs))
					}
				}
			}
		})
	})
}

func TestSampleEndsAtTheFirstGap(t *testing.T) {
	s := &stratum{ground: &ground{}, jobs: []*Job{{result: &store.Result{}}, {}, {result: &store.Result{}}}}
	s.markSample()
	for i, job := range s.jobs {
		if _, sampled := job.Sample(); sampled != (i == 0) {
			t.Errorf("job %d sampled: %t", i, sampled)
		}
	}
}

func TestPrecedenceOrdersTheStrata(t *testing.T) {
	jobs := []*Job{{ID: "a", Stratum: "a", Precedence: 1}, {ID: "b", Stratum: "b", Precedence: 2}, {ID: "c", Stratum: "c"}}
	for seed := range uint64(10) {
		if order := drain(stratify(jobs, seed), func() {}); !slices.Equal(order, []*Job{jobs[1], jobs[0], jobs[2]}) {
			t.Errorf("with seed %d, %s comes first and %s last", seed, order[0].ID, order[2].ID)
		}
	}
}

func TestPaceGivesMoreTurns(t *testing.T) {
	var jobs []*Job
	for i := range 2000 {
		jobs = append(jobs, &Job{ID: fmt.Sprint(i), Stratum: "a", Pace: float64(1 + i%2*3)})
	}
	strata := stratify(jobs, 1)
	fast := 0
	for _, job := range drain(strata, func() {})[:1000] {
		if job.Pace == 4 {
			fast++
		}
	}
	if len(strata) != 2 || fast < 800-turn || fast > 800+turn {
		t.Errorf("%d strata, and %d of the first 1,000 jobs are fast", len(strata), fast)
	}
}

func TestGroundsShareTime(t *testing.T) {
	var jobs []*Job
	for i := range 80 {
		ground := []string{"slow", "quick"}[i%2]
		jobs = append(jobs, &Job{ID: fmt.Sprint(i), Stratum: fmt.Sprint(ground, i%8), Ground: ground, Precedence: float64(1 - i%2)})
	}
	strata, order := stratify(jobs, 1), ""
	for _, s := range strata {
		s.queue(math.MaxInt)
	}
	d := &dispatcher{strata: strata}
	for range 44 {
		s, job := d.take()
		if s.prepared, order = true, order+job.Ground[:1]; job.Ground == "quick" {
			s.setUp = time.Minute
		}
		s.worked += map[string]time.Duration{"slow": 10 * time.Second, "quick": 10 * time.Millisecond}[job.Ground]
	}
	if want := "s" + strings.Repeat("q", 40) + "sss"; order != want {
		t.Errorf("the order is %s, want %s", order, want)
	}
	if i := slices.IndexFunc(strata, func(s *stratum) bool { return s.taken == 0 }); i >= 0 {
		t.Errorf("%s has had none of its ground's turns", strata[i].name)
	}
}
