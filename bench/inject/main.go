// Inject measures onager inject on modules that do I/O: what an injected fault
// costs beside a mutant, and whether go test bears out its findings.
//
//	go run ./bench/inject [MODULE FOLDER...]
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"time"

	"github.com/onager-go/onager/bench/oracle"
	"github.com/onager-go/onager/bench/subjects"
	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/campaign/plant"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/method/inject"
	"github.com/onager-go/onager/internal/method/mutate"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/mutant"
)

// budget stops each run. What it has done by then is a seeded sample.
const budget = 30 * time.Second

func main() {
	sandbox.Main()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:])
	if stop(); err != nil {
		fmt.Fprintln(os.Stderr, "inject:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, dirs []string) error {
	scratch, err := os.MkdirTemp("", "onager-inject")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if len(dirs) == 0 {
		for _, s := range subjects.Injected {
			dirs = append(dirs, filepath.Join(scratch, s.Name))
			if err := s.Copy(ctx, dirs[len(dirs)-1]); err != nil {
				return err
			}
		}
	}
	fmt.Println("| subject | faults that struck | each | mutants run | each | ratio | ratio with set-up | findings | patches that fail go test |")
	fmt.Println("| --- | --: | --: | --: | --: | --: | --: | --: | --: |")
	for _, dir := range dirs {
		if err := compare(ctx, dir); err != nil {
			return fmt.Errorf("%s: %w", dir, err)
		}
	}
	return nil
}

func compare(ctx context.Context, dir string) error {
	// The first run leaves the dependencies built for both.
	_, warmErr := measure(ctx, dir, inject.New(plant.NewField(nil), inject.Options{}))
	injected, injectErr := measure(ctx, dir, inject.New(plant.NewField(nil), inject.Options{}))
	mutated, mutateErr := measure(ctx, dir, mutate.New(plant.NewField(nil), mutant.Kinds))
	if err := errors.Join(warmErr, injectErr, mutateErr); err != nil {
		return err
	}
	// A leak fails no test.
	failing := slices.DeleteFunc(slices.Clone(injected.run.Findings), func(e experiment.Experiment) bool { return e.Verdict == inject.Leak })
	disagreements, err := oracle.Check(ctx, dir, injected.run.Settings, failing, time.Minute)
	for _, disagreement := range disagreements {
		fmt.Fprintln(os.Stderr, disagreement)
	}
	fmt.Printf("| %s | %d | %.1f ms | %d | %.1f ms | %.2f | %.2f | %d | %d of %d |\n", filepath.Base(dir),
		injected.met, injected.each(), mutated.met, mutated.each(), injected.each()/mutated.each(), injected.withSetUp()/mutated.withSetUp(),
		len(injected.run.Findings), len(failing)-len(disagreements), len(failing))
	return err
}

// stopwatch times the jobs of a method. With one worker, that is their whole cost but for the set-up.
type stopwatch struct {
	campaign.Method
	run *experiment.Run
	// met counts the jobs whose fault some test came to.
	met  int
	busy time.Duration
}

func (s *stopwatch) each() float64      { return s.busy.Seconds() * 1000 / float64(s.met) }
func (s *stopwatch) withSetUp() float64 { return s.run.Seconds / float64(s.met) }

func (s *stopwatch) Plan(ctx context.Context, c *campaign.Campaign) ([]*campaign.Job, error) {
	jobs, err := s.Method.Plan(ctx, c)
	for _, job := range jobs {
		job.Work = timed{job.Work, s}
	}
	return jobs, err
}

type timed struct {
	campaign.Work
	watch *stopwatch
}

func (t timed) Run(ctx context.Context, box *sandbox.Box) ([]experiment.Experiment, bool, error) {
	began := time.Now()
	experiments, reusable, err := t.Work.Run(ctx, box)
	if ctx.Err() == nil && len(experiments) > 0 && experiments[0].Outcome != experiment.Unreached {
		t.watch.met, t.watch.busy = t.watch.met+1, t.watch.busy+time.Since(began)
	}
	return experiments, reusable, err
}

type quiet struct{}

func (quiet) Start(int, time.Time) {}
func (quiet) Advance(int, int)     {}

func measure(ctx context.Context, dir string, method campaign.Method) (*stopwatch, error) {
	c, err := campaign.Open(ctx, campaign.Options{
		Dir: dir, Workers: 1, Budget: budget, Seed: 1, Fresh: true, Settings: experiment.Settings{Memory: 2 << 30}, Progress: quiet{},
	})
	if err != nil {
		return nil, err
	}
	watch := &stopwatch{Method: method}
	watch.run, err = c.Run(ctx, watch)
	return watch, errors.Join(err, c.Close())
}
