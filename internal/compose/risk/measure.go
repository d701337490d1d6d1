package risk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/campaign/plant"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/method/mutate"
	"github.com/onager-go/onager/internal/subject/load"
)

// Measure ranks a campaign's project by what faults in each component do to its
// own tests and, if the campaign has one, to the workload of the system.
func Measure(ctx context.Context, c *campaign.Campaign, options Options, precision Precision) (*experiment.Run, error) {
	m := &measurement{options: options, precision: precision, tests: &trials{field: plant.NewField(nil)}}
	if c.Workload != nil {
		m.system = &trials{field: plant.NewField(c.Workload)}
	}
	run, err := c.Run(ctx, m)
	if err == nil && m.system != nil {
		err = unusable(m.system.field)
	}
	return run, err
}

// unusable returns why a workload could judge no fault, or nil.
func unusable(field *plant.Field) error {
	for _, notice := range field.Notices() {
		if notice.Blocking {
			return fmt.Errorf("no cost could be measured: %s\n%s", notice.Message, notice.Output)
		}
	}
	return nil
}

// measurement is a method that runs a sample of mutants twice.
type measurement struct {
	options   Options
	precision Precision
	ranking   *Ranking
	// packages are those of the ranking, by import path.
	packages map[string]*load.Package
	// system is nil without a workload.
	tests, system *trials
}

// trials are the components' faults under one workload.
type trials struct {
	field   *plant.Field
	samples map[*experiment.Component]*sample
}

func (m *measurement) Plan(ctx context.Context, c *campaign.Campaign) (jobs []*campaign.Job, err error) {
	m.options.Wants = c.WantsFile
	if m.ranking, err = Assess(ctx, c.Project, m.options); err != nil {
		return nil, err
	}
	m.packages = map[string]*load.Package{}
	for _, component := range m.ranking.Components {
		for _, pkg := range m.ranking.Packages(component) {
			m.packages[pkg.ImportPath] = pkg
		}
	}
	left, err := aim(ctx, c.Project, slices.Collect(maps.Values(m.packages)))
	if m.ranking.Notices = append(m.ranking.Notices, left...); err != nil {
		return nil, err
	}
	// The ranking knows a dependency's files by where they lay before it was copied.
	owner := func(job *campaign.Job) *experiment.Component {
		return m.ranking.Of(job.Package, filepath.Join(m.packages[job.Package].Dir, filepath.Base(job.File)), job.Function)
	}
	for _, t := range []*trials{m.system, m.tests} {
		if t == nil {
			continue
		}
		sites, err := mutate.New(t.field, fieldKinds).Plan(ctx, c)
		if err != nil {
			return nil, err
		}
		// Both workloads have the same sites and the same seed, and so meet the same faults.
		jobs = append(jobs, shareOut(t.sort(m.ranking.Components, sites, owner), m.precision.faultload().Size, c.Seed)...)
	}
	return jobs, nil
}

// sort gives each component a sample that holds its sites.
func (t *trials) sort(components []*experiment.Component, sites []*campaign.Job, owner func(*campaign.Job) *experiment.Component) (samples []*sample) {
	t.samples = map[*experiment.Component]*sample{}
	for _, c := range components {
		// A short budget goes first to the system, for which one build serves all, and last to the tests of dependencies.
		s := &sample{name: c.Name, precedence: c.Prob, weight: c.Prob}
		if t.field.Workload != nil {
			s.name, s.precedence = s.name+" in the workload", s.precedence+2
		} else if !c.ThirdParty {
			s.precedence++
		}
		t.samples[c], samples = s, append(samples, s)
	}
	for _, job := range sites {
		if s := t.samples[owner(job)]; s != nil {
			s.sites = append(s.sites, job)
		}
	}
	return samples
}

// of returns a component's sample with its results, or nil if there is no such workload.
func (t *trials) of(c *experiment.Component) *sample {
	if t == nil {
		return nil
	}
	t.samples[c].read()
	return t.samples[c]
}

// aim makes some packages the project's targets, and tells of those that can take no fault.
func aim(ctx context.Context, project *load.Project, packages []*load.Package) (left []experiment.Notice, _ error) {
	var paths []string
	for _, pkg := range packages {
		switch {
		case pkg.Vendored():
			left = experiment.AddNotices(left, []experiment.Notice{{Package: pkg.Module.Path, Message: "it is vendored, so it gets no faults; pass -- -mod=mod"}})
		case project.InWorkspace() && !pkg.Local && !pkg.Standard:
			left = experiment.AddNotices(left, []experiment.Notice{{Package: pkg.Module.Path, Message: "in a workspace a dependency gets no faults; run in your module, with GOWORK=off"}})
		default:
			paths = append(paths, pkg.ImportPath)
		}
	}
	if len(paths) == 0 {
		return left, errors.New("there is no function to put a fault in; name other packages, or --exclude less")
	}
	slices.SortFunc(left, func(a, b experiment.Notice) int { return cmp.Compare(a.Package, b.Package) })
	return left, project.Select(ctx, slices.Sorted(slices.Values(paths)))
}

func (m *measurement) Conclude(run *experiment.Run) {
	r := m.ranking
	r.By, r.Faultload = experiment.ByExposure, new(m.precision.faultload())
	for _, c := range r.Components {
		weigh(c, m.tests.of(c), m.system.of(c), m.precision.Confidence)
		explainMeasured(c)
	}
	if m.system != nil {
		r.By = experiment.ByRisk
		run.Notify(m.system.field.Notices()...)
	}
	reorder(r.Components, r.By)
	r.Record(run)
	for _, notice := range m.tests.field.Notices() {
		// The user cannot mend a dependency's tests, so one line is enough for all that ails them.
		if pkg := m.packages[notice.Package]; pkg != nil && pkg.ThirdParty() && notice.Blocking {
			notice = experiment.Notice{
				Package: pkg.ImportPath, Blocking: true, Message: "its own tests cannot judge faults here; to see why: onager doctor " + pkg.ImportPath,
			}
		}
		run.Notify(notice)
	}
	// The findings follow from the components.
	run.Collect(run.Experiments)
}

func (m *measurement) Omissions() []experiment.Notice { return m.tests.field.Omissions() }
