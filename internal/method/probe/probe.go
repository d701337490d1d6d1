// Package probe finds the functions that crash or hang on awkward arguments.
//
// Each exported function is one job. A sweep calls it with combinations of the
// catalogue's values, with damaged forms of the inputs that it accepts, after
// sequences of other methods, and many times over. Failures are grouped by
// cause. A cause is a habit, which Go programmers expect and which counts only
// in the failure rate, or else it is shrunk, confirmed in fresh processes and
// reported as a finding, with the arguments to blame and a test.
package probe

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/api"
	"github.com/onager-go/onager/internal/subject/build"
	"github.com/onager-go/onager/internal/subject/driver"
	"github.com/onager-go/onager/internal/subject/load"
	"github.com/onager-go/onager/internal/subject/value"
)

// The verdicts.
const (
	Returned = "returned"
	Reported = "reported"
	Panicked = "panicked"
	// Crashed is a failure that no caller can recover from.
	Crashed   = "crashed"
	Exited    = "exited"
	Hung      = "hung"
	Exhausted = "exhausted"
	Leaked    = "leaked"
	Damaged   = "damaged"
	Silent    = "silent"
	Hindering = "hindering"
	Changed   = "changed"
	// Spared calls were not made, because ones like them had ended the process.
	Spared = "spared"
	// Unconfirmed calls failed among others, and not in a process of their own.
	Unconfirmed = "unconfirmed"
	// Denied calls did what the sandbox's back end cannot allow.
	Denied = "denied"
	// Uncalled and Uncompared are said of a function, not of calls.
	Uncalled   = "uncalled"
	Uncompared = "uncompared"
)

// Verdicts lists them all.
var Verdicts = []string{Returned, Reported, Panicked, Crashed, Exited, Hung, Exhausted, Leaked, Damaged, Silent, Hindering, Changed, Spared, Unconfirmed, Denied, Uncalled, Uncompared}

// DefaultCalls is a sample that puts a function's failure rate within 2.6 points of the true one, 19 times in 20.
const DefaultCalls = 1500

// Method is robustness testing by type. It serves one campaign.
type Method struct {
	// Calls caps the combinations for one function.
	Calls int
	// Only, if set, chooses among the functions, by their names.
	Only *regexp.Regexp

	// Thorough learns a condition in every function that leads to a cause, not only in the one that is named.
	Thorough bool

	// Targets is set by Plan.
	Targets []*Target
	// skipped tells of packages that are left out, and lacking of what a rival or a file of values does not give.
	skipped, lacking []experiment.Notice
}

// Target is a package to probe.
type Target struct {
	*load.Package
	API *api.Package
	// Driver and Moves are set by Prepare, unless the package cannot be called.
	Driver *driver.Driver
	Moves  *driver.Moves

	campaign *campaign.Campaign
	builder  *build.Builder
	calls    int
	thorough bool
	jobs     []*campaign.Job
	rivals   []*rival

	// leads holds a *lead for each cause.
	leads sync.Map

	mutex    sync.Mutex
	prepared bool
	// trouble is why no function can be called.
	trouble *experiment.Notice
}

// Plan implements [campaign.Method].
func (m *Method) Plan(ctx context.Context, c *campaign.Campaign) ([]*campaign.Job, error) {
	if err := m.survey(ctx, c); err != nil {
		return nil, err
	}
	builder, err := c.Builder()
	if err != nil {
		return nil, err
	}
	var jobs []*campaign.Job
	for _, t := range m.Targets {
		if t.builder = builder; t.API == nil {
			continue
		}
		keys := []string{experiment.Probe, builder.Identity, c.Project.SuiteKey(t.Package), c.Project.ModuleOf(t.Package), strconv.Itoa(m.Calls), fmt.Sprint(c.Seed, m.Thorough, c.GrantsForTests && (c.WorkerCommands || c.AllowListen || len(c.AllowConnect) > 0))}
		for _, r := range t.rivals {
			keys = append(keys, r.name, r.key)
		}
		key := experiment.Digest(keys...)
		for _, f := range t.API.Functions {
			if !f.Ignored && c.WantsFile(f.File) && c.WantsLines(f.File, f.Lines) && (m.Only == nil || m.Only.MatchString(f.Name)) {
				id := t.ImportPath + "." + f.Name
				t.jobs = append(t.jobs, &campaign.Job{ID: id, Stratum: t.ImportPath, Key: experiment.Digest(key, id), Hostile: true,
					Package: t.ImportPath, File: f.File, Function: f.Name, Work: job{Target: t, function: f}})
			}
		}
		jobs = append(jobs, t.jobs...)
	}
	if m.Only != nil && len(jobs) == 0 {
		return nil, fmt.Errorf("--only %s matches no exported function; a method's name is written Type.Method", m.Only)
	}
	return jobs, nil
}

var testHelper = regexp.MustCompile(`/(tests?|testutils?|testhelpers?|internal/(.+/)?(\w|\w+-|\w{3,})test)$`)

func (m *Method) survey(ctx context.Context, c *campaign.Campaign) error {
	var packages []*load.Package
	for _, pkg := range c.Project.Targets {
		switch {
		case !slices.ContainsFunc(pkg.Paths(pkg.GoFiles, pkg.CgoFiles), c.WantsFile):
		case pkg.Name == "main":
			m.skipped = append(m.skipped, experiment.Notice{Package: pkg.ImportPath, Message: "it is a program, so it has no functions to probe"})
		case len(c.Project.Targets) > 1 && (!pkg.HasTests() && slices.Contains(pkg.Imports, "testing") || testHelper.MatchString(pkg.ImportPath)):
			m.skipped = append(m.skipped, experiment.Notice{Package: pkg.ImportPath, Message: "it only helps tests, so it is probed only if it is named alone"})
		default:
			if packages = append(packages, pkg); slices.Contains(pkg.IgnoredGoFiles, api.SupplyName) {
				m.lacking = append(m.lacking, experiment.Notice{Package: pkg.ImportPath, Message: "build constraints exclude " + api.SupplyName + "; pass -- -tags=NAME"})
			}
		}
	}
	if err := api.Resolve(ctx, c.Project, packages); err != nil {
		return err
	}
	var reading errgroup.Group
	reading.SetLimit(runtime.GOMAXPROCS(0))
	for _, pkg := range packages {
		t := &Target{Package: pkg, campaign: c, calls: m.Calls, thorough: m.Thorough}
		m.Targets = append(m.Targets, t)
		reading.Go(func() (err error) {
			if t.API, err = api.Read(c.Project, pkg); err != nil && !errors.As(err, new(*api.SupplyError)) {
				t.trouble = &experiment.Notice{Package: pkg.ImportPath, Message: experiment.DoesNotCompile, Output: err.Error(), Uncounted: true}
				return nil
			}
			return err
		})
	}
	if err := reading.Wait(); err != nil {
		return err
	}
	if len(m.Targets) > 0 && !slices.ContainsFunc(m.Targets, func(t *Target) bool { return t.API != nil }) {
		return fmt.Errorf("%s\nno package compiles; get go build to pass first", m.Targets[0].trouble.Output)
	}
	return m.findRivals(ctx, c)
}

// Prepare builds the package's driver and finds what its constructors make, unless that is done.
func (t *Target) Prepare(ctx context.Context, box *sandbox.Box) error {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.prepared {
		return nil
	}
	d, err := driver.Build(ctx, t.builder, t.campaign.Project, value.New(t.API))
	if err == nil {
		t.Moves, err = d.Discover(ctx, box)
	}
	if err == nil {
		err = t.prepareRivals(ctx, d)
	}
	switch {
	case err == nil:
		t.Driver = d
	case errors.As(err, new(driver.BuildError)):
		t.trouble = &experiment.Notice{Package: t.ImportPath, Message: "a program that imports it does not build", Output: err.Error()}
	case errors.As(err, new(driver.StartError)):
		t.trouble = &experiment.Notice{Package: t.ImportPath, Output: err.Error(),
			Message: "a program that imports it ends before main; if its initialisation needs a variable or a file, pass --env or --allow-read"}
	default:
		return err
	}
	t.prepared = true
	return nil
}

// job is the [campaign.Work] for one function.
type job struct {
	campaign.Keyed
	*Target
	function *api.Function
}

func (j job) Run(ctx context.Context, box *sandbox.Box) (experiments []experiment.Experiment, reusable bool, err error) {
	// One function's odd type must not cost the results for all the others.
	defer func() {
		if fault := recover(); fault != nil {
			experiments = []experiment.Experiment{j.uncalled(j.function, fmt.Sprintf("Onager itself failed, which is worth reporting: %v\n%s", fault, debug.Stack()))}
		}
	}()
	if j.Driver == nil {
		return []experiment.Experiment{j.uncalled(j.function, j.trouble.Message)}, false, nil
	}
	experiments, err = j.NewSweep(ctx, box, j.function).probe()
	if errors.As(err, new(driver.StartError)) {
		return []experiment.Experiment{j.uncalled(j.function, "the program sometimes ends before main: "+strings.SplitN(err.Error(), "\n", 2)[0])}, false, nil
	}
	// The program may have been built from a file that was saved since its key was taken.
	return experiments, j.campaign.Project.Changed(j.Paths(j.GoFiles, j.CgoFiles)...) == "", err
}
