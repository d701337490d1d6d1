// Package campaign runs the experiments of any method.
//
// A [Method] says which jobs exist and how to read their results. A [Job] is
// the unit of work, of resuming and of reuse. A [Campaign] does the rest: it
// orders the jobs by a seed, gives each a sandbox, keeps to a budget, and
// stores results as they come.
//
// Jobs fall into strata, usually packages. Each stratum is shuffled, so the
// completed start of its order is a random sample of it, whenever the
// campaign stops.
package campaign

import (
	"context"
	"errors"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/store"
	"github.com/onager-go/onager/internal/subject/build"
	"github.com/onager-go/onager/internal/subject/load"
	"github.com/onager-go/onager/internal/subject/suite"
)

// Options are what the user chose.
type Options struct {
	// Command names the run.
	Command string
	Dir     string
	// Patterns name packages, as for the go command.
	Patterns []string
	// Exclude holds globs of files to leave out, and Since a git commit: only lines changed after it count.
	Exclude []string
	Since   string

	// Workers is how many jobs run at once. Zero means one for each processor, and more while jobs sleep.
	Workers int
	// Budget counts from [Open]. Zero means none.
	Budget time.Duration
	Seed   uint64
	// Fresh reuses nothing from earlier runs.
	Fresh bool
	// Static says that the subject is only read, which needs no system that has a sandbox.
	Static bool

	experiment.Settings
	Confinement
	// GrantsForTests keeps hostile jobs from the servers that the tests may connect to.
	GrantsForTests bool

	Progress Progress
}

// Progress is told how a campaign is getting on, from one goroutine at a time.
type Progress interface {
	// Start gives the number of jobs to run, and the time by which they stop, if there is one.
	Start(jobs int, deadline time.Time)
	Advance(done, findings int)
}

// Campaign is one command's work on one project.
type Campaign struct {
	Options
	Project *load.Project
	// Builder and Lab make and run programs. All packages must be resolved before the first call of either.
	Builder func() (*build.Builder, error)
	Lab     func() (*suite.Lab, error)

	started time.Time
	changes load.Changes
	store   *store.Store
	work    *store.WorkDir
	config  sandbox.Config
	// standIns is how many more workers there may be while jobs sleep.
	standIns int
}

// Open finds the project and its target packages.
func Open(ctx context.Context, options Options) (_ *Campaign, err error) {
	c := &Campaign{Options: options, started: time.Now()}
	if err := errors.Join(checkGlobs(c.Exclude), c.configure()); err != nil {
		return nil, err
	}
	if c.Project, err = load.Open(ctx, c.Dir); err != nil {
		return nil, err
	}
	if c.Project.Flags, err = load.ParseFlags(c.Project.Env.Build.GOFLAGS, c.GoFlags); err != nil {
		return nil, err
	}
	if c.Project.Flags.Race() {
		// The race detector's shadow memory counts as data.
		c.config.Memory *= 4
	}
	if c.Since != "" {
		if c.changes, err = c.Project.ChangesSince(ctx, c.Since); err != nil {
			return nil, err
		}
	}
	if c.store, err = store.Open(c.Project.StateDir()); err != nil {
		return nil, err
	}
	if c.work, err = c.store.NewWorkDir(); err != nil {
		return nil, errors.Join(err, c.store.Close())
	}
	if err := c.Project.Select(ctx, c.Patterns); err != nil {
		return nil, errors.Join(err, c.Close())
	}
	c.Builder = sync.OnceValues(func() (*build.Builder, error) {
		// The back end is part of every result's key.
		if err := c.config.Choose(ctx, c.work.Path); err != nil {
			return nil, err
		}
		return build.New(c.Project, &c.config, c.work.Path)
	})
	c.Lab = sync.OnceValues(func() (*suite.Lab, error) {
		builder, err := c.Builder()
		return suite.NewLab(c.Project, &c.config, builder, memory{c.store, c.Fresh}), err
	})
	return c, nil
}

// Allow sets the budget to end after so much more time.
func (c *Campaign) Allow(more time.Duration) { c.Budget = max(1, time.Since(c.started)+more) }

// Limit returns a context that ends with the budget.
func (c *Campaign) Limit(ctx context.Context) (context.Context, context.CancelFunc) {
	if c.Budget == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithDeadline(ctx, c.started.Add(c.Budget))
}

// Scratch returns a new folder that lasts as long as the campaign.
func (c *Campaign) Scratch() (string, error) { return os.MkdirTemp(c.work.Path, "scratch") }

// Close removes the campaign's temporary files.
func (c *Campaign) Close() error { return errors.Join(c.work.Remove(), c.store.Close()) }

// memory is the store's memos, which a fresh run writes and does not read.
type memory struct {
	*store.Store
	fresh bool
}

func (m memory) Recall(key string) ([]byte, error) {
	if m.fresh {
		return nil, nil
	}
	return m.Store.Recall(key)
}

// Method is one way to break the subject.
type Method interface {
	// Plan returns all the jobs that exist.
	Plan(ctx context.Context, c *Campaign) ([]*Job, error)
	// Conclude adds the method's measures and notices to the run.
	Conclude(run *experiment.Run)
	// Omissions tells what the plan leaves out by design.
	Omissions() []experiment.Notice
}

// Plan returns the jobs of some methods.
func (c *Campaign) Plan(ctx context.Context, methods ...Method) ([]*Job, error) {
	var jobs [][]*Job
	for _, method := range methods {
		planned, err := method.Plan(ctx, c)
		if err != nil {
			return nil, err
		}
		jobs = append(jobs, planned)
	}
	return slices.Concat(jobs...), nil
}
