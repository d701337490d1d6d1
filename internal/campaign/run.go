package campaign

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/store"
)

// saveInterval bounds the work that is lost if the command is killed.
const saveInterval = 250 * time.Millisecond

// Run runs the methods' jobs and stores the run. If it is interrupted or fails
// after planning, it returns what was found so far together with the error.
func (c *Campaign) Run(ctx context.Context, methods ...Method) (*experiment.Run, error) {
	jobs, err := c.Plan(ctx, methods...)
	if err != nil {
		return nil, err
	}
	strata := stratify(jobs, c.Seed)
	book := &ledger{store: c.store, run: c.newRun(len(jobs)), reused: map[*store.Result]bool{}}
	if !c.Fresh {
		if err := book.reuse(jobs); err != nil {
			return nil, err
		}
	}
	stop := book.saveRegularly()
	for again := true; again; {
		for _, s := range strata {
			s.queue(math.MaxInt)
		}
		err = c.dispatch(ctx, strata, book.add)
		// A test may have turned out to be flaky after it was believed.
		again = book.withdrawDoubted(jobs) && err == nil
	}
	stop()

	var experiments []experiment.Experiment
	for _, s := range strata {
		s.markSample()
		for _, job := range s.jobs {
			if job.result != nil {
				experiments = append(experiments, job.result.Experiments...)
			}
		}
	}
	run := book.run
	run.Collect(experiments)
	run.Complete = run.Done == run.Planned
	for _, method := range methods {
		method.Conclude(run)
	}
	if err == nil {
		run.Notices = append(run.Notices, unready(strata)...)
	}
	if saveErr := book.save(); !errors.Is(err, saveErr) {
		err = errors.Join(err, saveErr)
	}
	return run, err
}

// unready names the strata in which the budget ended before the first job did.
func unready(strata []*stratum) (notices []experiment.Notice) {
	for _, s := range strata {
		if s.running > 0 && s.ended == 0 {
			message := "the budget ended while its tests were being built and timed; raise --budget, or shorten them with -- -short"
			if s.hostile {
				message = "the budget ended before any of its functions had been called; raise --budget"
			}
			notices = experiment.AddNotices(notices, []experiment.Notice{{Package: cmp.Or(s.jobs[0].Ground, s.name), Message: message}})
		}
	}
	return notices
}

func (c *Campaign) newRun(jobs int) *experiment.Run {
	return &experiment.Run{
		Schema: experiment.Schema, ID: "r" + experiment.Digest(rand.Text())[:7], Command: c.Command, Started: c.started,
		Seed: c.Seed, Settings: c.Settings, Planned: jobs, Counts: map[string]int{}, Measures: map[string]experiment.Measure{},
	}
}

// ledger keeps a run and the store in step with the results.
type ledger struct {
	store  *store.Store
	reused map[*store.Result]bool

	mutex            sync.Mutex
	run              *experiment.Run
	added, withdrawn []*store.Result
	err              error
}

func (l *ledger) reuse(jobs []*Job) error {
	for part := range slices.Chunk(jobs, 10_000) {
		keys := make([]string, len(part))
		for i, job := range part {
			keys[i] = job.Key
		}
		stored, err := l.store.Results(keys)
		if err != nil {
			return err
		}
		for _, job := range part {
			for _, result := range stored[job.Key] {
				if job.result == nil && job.Vouches(result.Witness) && job.Upholds(result.Experiments) {
					job.result, l.reused[result] = result, true
					_ = l.add(job)
				}
			}
		}
	}
	return nil
}

// add enters a job's result. Its error is that of an earlier save.
func (l *ledger) add(job *Job) error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.added = append(l.added, job.result)
	l.count(job.result, 1)
	return l.err
}

func (l *ledger) withdrawDoubted(jobs []*Job) (found bool) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for _, job := range jobs {
		if job.result != nil && !job.Upholds(job.result.Experiments) {
			l.withdrawn = append(l.withdrawn, job.result)
			l.count(job.result, -1)
			job.result, found = nil, true
		}
	}
	return found
}

func (l *ledger) count(result *store.Result, change int) {
	l.run.Done += change
	if l.reused[result] {
		l.run.Reused += change
	}
	for _, e := range result.Experiments {
		l.run.Counts[e.Verdict] += change * e.Weight()
	}
}

func (l *ledger) saveRegularly() (stop func()) {
	var saving sync.WaitGroup
	stopped := make(chan struct{})
	saving.Go(func() {
		for ticks := time.Tick(saveInterval); ; {
			select {
			case <-stopped:
				return
			case <-ticks:
				l.mutex.Lock()
				idle := len(l.added) == 0
				l.mutex.Unlock()
				if !idle {
					_ = l.save()
				}
			}
		}
	})
	return func() {
		close(stopped)
		saving.Wait()
	}
}

// save is not to be called concurrently. After one failure it only repeats the error.
func (l *ledger) save() error {
	l.mutex.Lock()
	l.run.Seconds = time.Since(l.run.Started).Round(time.Millisecond).Seconds()
	run, added, withdrawn, err := *l.run, l.added, l.withdrawn, l.err
	run.Counts, l.added, l.withdrawn = maps.Clone(run.Counts), nil, nil
	l.mutex.Unlock()
	if err == nil {
		err = l.store.Save(run, added, withdrawn)
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.err = err
	return err
}
