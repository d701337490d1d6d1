package campaign

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/store"
)

// dispatch runs the waiting jobs until none is left or the budget is spent.
// It calls done for each, one at a time.
func (c *Campaign) dispatch(ctx context.Context, strata []*stratum, done func(*Job) error) error {
	waiting := 0
	for _, s := range strata {
		waiting += len(s.waiting)
	}
	if waiting == 0 {
		return nil
	}
	if err := c.selfTest(ctx); err != nil {
		return err
	}
	limited, deadline := ctx, time.Time{}
	if c.Budget > 0 {
		var cancel context.CancelFunc
		deadline = c.started.Add(c.Budget)
		limited, cancel = context.WithDeadline(ctx, deadline)
		defer cancel()
	}
	c.Progress.Start(waiting, deadline)

	d := &dispatcher{strata: strata, done: done, progress: c.Progress}
	group, working := errgroup.WithContext(limited)
	for number := range min(c.Workers, waiting) {
		group.Go(func() error {
			box := sandbox.NewBox(&c.config, number+1)
			defer box.Close()
			return d.work(working, box)
		})
	}
	err := group.Wait()
	if errors.Is(err, context.DeadlineExceeded) && limited.Err() != nil {
		return nil
	}
	return err
}

type dispatcher struct {
	mutex              sync.Mutex
	strata             []*stratum
	done               func(*Job) error
	progress           Progress
	finished, findings int
}

func (d *dispatcher) work(ctx context.Context, box *sandbox.Box) error {
	for ctx.Err() == nil {
		s, job := d.take()
		if job == nil {
			return nil
		}
		began := time.Now()
		err := job.Prepare(ctx, box)
		setUp, result := time.Since(began), &store.Result{Key: job.Key}
		if err == nil {
			d.prepared(s, setUp)
			result.Experiments, result.Reusable, err = job.Run(ctx, box)
		}
		// What a job concludes while it is being stopped is not to be trusted.
		if ctx.Err() != nil {
			break
		}
		if err != nil {
			return err
		}
		result.Witness = job.Witness()
		if err := d.finish(s, job, result, time.Since(began)-setUp); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (d *dispatcher) take() (s *stratum, job *Job) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if s = next(d.strata); s == nil {
		return nil, nil
	}
	job, s.waiting = s.waiting[0], s.waiting[1:]
	s.taken++
	s.running++
	return s, job
}

func (d *dispatcher) prepared(s *stratum, took time.Duration) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	s.prepared, s.setUp = true, max(s.setUp, took)
}

func (d *dispatcher) finish(s *stratum, job *Job, result *store.Result, took time.Duration) error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	job.result = result
	s.running, s.runs, s.busy = s.running-1, s.runs+1, s.busy+took
	d.finished++
	for _, e := range result.Experiments {
		if e.IsFinding() {
			d.findings++
		}
	}
	d.progress.Advance(d.finished, d.findings)
	return d.done(job)
}
