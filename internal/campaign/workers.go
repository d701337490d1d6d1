package campaign

import (
	"cmp"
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
		if waiting += len(s.waiting); s.hostile && c.NoSandbox {
			return ErrUnconfined
		}
	}
	if waiting == 0 {
		return nil
	}
	if err := c.selfTest(ctx); err != nil {
		return err
	}
	limited, cancel := c.Limit(ctx)
	defer cancel()
	deadline, _ := limited.Deadline()
	c.Progress.Start(waiting, deadline)

	group, working := errgroup.WithContext(limited)
	d := &dispatcher{strata: strata, done: done, progress: c.Progress, standIns: c.standIns, causes: map[string]bool{}}
	d.start = func(number int) {
		group.Go(func() error {
			boxes := map[bool]*sandbox.Box{false: sandbox.NewBox(&c.config, number), true: sandbox.NewBox(c.hostileConfig(), number)}
			defer boxes[false].Close()
			defer boxes[true].Close()
			return d.work(working, boxes)
		})
	}
	for number := range min(c.Workers, waiting) {
		d.start(number + 1)
	}
	err := group.Wait()
	if errors.Is(err, context.DeadlineExceeded) && limited.Err() != nil {
		return nil
	}
	return err
}

// ErrUnconfined refuses hostile work where there is no sandbox.
var ErrUnconfined = errors.New("made-up arguments are never tried outside the sandbox; leave out --no-sandbox")

func (c *Campaign) hostileConfig() *sandbox.Config {
	config := c.config
	config.Caches = nil
	if c.GrantsForTests {
		config.Connect, config.Listen, config.Setup, config.Reset = nil, false, "", ""
	}
	return &config
}

type dispatcher struct {
	mutex    sync.Mutex
	strata   []*stratum
	done     func(*Job) error
	progress Progress
	finished int
	causes   map[string]bool

	start func(worker int)
	// standIns counts the workers that may yet be started in place of ones whose jobs sleep.
	standIns int
}

// patience is how long a job that waits keeps its place among the workers.
const patience = 200 * time.Millisecond

// run runs a job, and reports whether another worker has meanwhile taken this one's place.
func (d *dispatcher) run(ctx context.Context, box *sandbox.Box, job *Job) (result *store.Result, relieved bool, err error) {
	ended := false
	if job.Waits() {
		defer time.AfterFunc(patience, func() {
			d.mutex.Lock()
			defer d.mutex.Unlock()
			if !ended && d.standIns > 0 {
				d.standIns, relieved = d.standIns-1, true
				d.start(0)
			}
		}).Stop()
	}
	result = &store.Result{Key: job.Key}
	result.Experiments, result.Reusable, err = job.Run(ctx, box)
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if ended = true; relieved {
		d.standIns++
	}
	return result, relieved, err
}

// work takes jobs, and runs each in the box for whether it is hostile.
func (d *dispatcher) work(ctx context.Context, boxes map[bool]*sandbox.Box) error {
	for ctx.Err() == nil {
		s, job := d.take()
		if job == nil {
			return nil
		}
		began, box := time.Now(), boxes[job.Hostile]
		err := job.Prepare(ctx, box)
		setUp, relieved := time.Since(began), false
		var result *store.Result
		if err == nil {
			d.prepared(s, setUp)
			result, relieved, err = d.run(ctx, box, job)
		}
		// What a job concludes while it is being stopped is not to be trusted.
		if ctx.Err() != nil {
			break
		}
		if err != nil {
			return err
		}
		result.Witness = job.Witness()
		if err := d.finish(s, job, result, time.Since(began)-setUp); err != nil || relieved {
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
	s.running, s.ended, s.runs, s.busy = s.running-1, s.ended+1, s.runs+1, s.busy+took
	s.worked += took
	d.finished++
	for _, e := range result.Experiments {
		if e.IsFinding() {
			d.causes[cmp.Or(e.Cause, e.ID)] = true
		}
	}
	d.progress.Advance(d.finished, len(d.causes))
	return d.done(job)
}
