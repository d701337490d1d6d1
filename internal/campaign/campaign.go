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
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/store"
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

	experiment.Settings
	WorkerSetup, WorkerReset string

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
	// Lab returns the lab. All packages must be resolved before its first call.
	Lab func() (*suite.Lab, error)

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
	c.Lab = sync.OnceValues(func() (*suite.Lab, error) {
		return suite.NewLab(c.Project, &c.config, memory{c.store, c.Fresh}, c.work.Path)
	})
	return c, nil
}

// Close removes the campaign's temporary files.
func (c *Campaign) Close() error { return errors.Join(c.work.Remove(), c.store.Close()) }

// configure turns the grants into a sandbox's configuration.
func (c *Campaign) configure() error {
	c.config = sandbox.Config{Connect: c.AllowConnect, Memory: c.Memory, Unconfined: c.NoSandbox, Setup: c.WorkerSetup, Reset: c.WorkerReset}
	c.WorkerCommands = c.WorkerSetup+c.WorkerReset != ""
	for _, name := range c.Env {
		value, set := os.LookupEnv(name)
		if before, _, isPair := strings.Cut(name, "="); isPair {
			return fmt.Errorf("--env takes a name, not a value; run %s=… onager … --env %[1]s", before)
		} else if !set {
			return fmt.Errorf("--env %s: no such variable is set; export it first", name)
		}
		c.config.Env = append(c.config.Env, name+"="+value)
	}
	for _, path := range c.AllowRead {
		path, err := filepath.Abs(path)
		if err == nil {
			_, err = os.Stat(path)
		}
		if err != nil {
			return fmt.Errorf("--allow-read: %w; name a file or folder that exists", err)
		}
		if path == "/" || sandbox.Within(path, "/proc", "/dev") {
			return fmt.Errorf("--allow-read %s: the sandbox has its own; name what the tests need, or pass --no-sandbox", path)
		}
		c.config.ReadOnly = append(c.config.ReadOnly, path)
	}
	for _, grant := range c.AllowConnect {
		if err := sandbox.CheckGrant(grant); err != nil {
			return fmt.Errorf("--allow-connect: %w", err)
		}
	}
	// Workers would share the one copy, or the one database.
	if c.NoSandbox || len(c.AllowConnect) > 0 && c.WorkerSetup == "" {
		c.Workers = 1
	}
	if c.Workers == 0 {
		if c.Workers = runtime.GOMAXPROCS(0); !c.WorkerCommands {
			c.standIns = 5 * c.Workers
		}
	}
	return nil
}

// InBox proves the sandbox, and calls use with one.
func (c *Campaign) InBox(ctx context.Context, use func(*sandbox.Box) error) error {
	if err := c.selfTest(ctx); err != nil {
		return err
	}
	box := sandbox.NewBox(&c.config, 1)
	defer box.Close()
	return use(box)
}

func (c *Campaign) selfTest(ctx context.Context) error {
	if _, err := c.Lab(); err != nil {
		return err
	}
	return c.config.SelfTest(ctx)
}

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

func (c *Campaign) plan(ctx context.Context, methods []Method) ([]*Job, error) {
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
