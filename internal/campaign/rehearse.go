package campaign

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/onager-go/onager/internal/experiment"
)

// Perform runs some jobs to their end, for what they do. It reuses and stores nothing.
func (c *Campaign) Perform(ctx context.Context, jobs []*Job) error {
	strata := stratify(jobs, c.Seed)
	for _, s := range strata {
		s.queue(len(jobs))
	}
	return c.dispatch(ctx, strata, func(*Job) error { return nil })
}

// Rehearse runs the start of each stratum, to tell what a whole run would meet and take. It stores no run.
func (c *Campaign) Rehearse(ctx context.Context, methods ...Method) (*experiment.Forecast, error) {
	jobs, err := c.Plan(ctx, methods...)
	if err != nil {
		return nil, err
	}
	strata := stratify(jobs, c.Seed)
	for _, s := range strata {
		s.queue(2 * turn)
	}
	if len(jobs) == 0 {
		err = c.selfTest(ctx)
	} else {
		err = c.dispatch(ctx, strata, func(*Job) error { return nil })
	}
	if err != nil {
		return nil, err
	}
	run := c.newRun(len(jobs))
	for _, method := range methods {
		method.Conclude(run)
	}
	forecast := &experiment.Forecast{
		Schema: experiment.Schema, Go: c.Project.Env.Build.GOVERSION, Root: c.Project.Root,
		Confined: !c.NoSandbox, Sandbox: string(c.config.Backend), Workers: c.Workers,
		Packages: []experiment.Estimate{}, Notices: append(run.Notices, unready(strata)...),
	}
	for _, method := range methods {
		forecast.Omissions = experiment.AddNotices(forecast.Omissions, method.Omissions())
	}
	slices.SortFunc(strata, func(a, b *stratum) int { return cmp.Compare(a.name, b.name) })
	for _, s := range strata {
		estimate := experiment.Estimate{Package: s.name, Jobs: len(s.jobs), Tried: s.runs}
		if s.runs > 0 {
			rest := s.busy / time.Duration(s.runs) * time.Duration(len(s.jobs)) / time.Duration(c.Workers)
			estimate.Seconds = (s.setUp + rest).Round(time.Millisecond).Seconds()
		}
		switch {
		case s.hostile:
			forecast.Probes = append(forecast.Probes, estimate)
		case s.jobs[0].Method == experiment.Inject:
			forecast.Injections = append(forecast.Injections, estimate)
		default:
			forecast.Packages = append(forecast.Packages, estimate)
		}
	}
	return forecast, nil
}
