package risk

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/campaign/plant"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/load"
)

// Measure ranks a campaign's project by what faults in each component do to its
// own tests and, if the campaign has one, to the workload of the system.
func Measure(ctx context.Context, c *campaign.Campaign, options Options, precision Precision) (*experiment.Run, error) {
	m := &measurement{options: options, precision: precision}
	run, err := c.Run(ctx, m)
	switch {
	case err != nil:
	case m.system != nil:
		err = unusable(m.system.field)
	case !slices.ContainsFunc(run.Components, func(c experiment.Component) bool { return c.Escape != nil }):
		if notice := blocking(m.tests.field); notice != nil {
			err = fmt.Errorf("no tests could be used: %s", notice)
		}
	}
	return run, err
}

// unusable returns why a workload could judge no fault, or nil.
func unusable(field *plant.Field) error {
	if notice := blocking(field); notice != nil {
		return fmt.Errorf("no cost could be measured: %s", strings.TrimSpace(notice.Message+"\n"+notice.Output))
	}
	return nil
}

func blocking(field *plant.Field) *experiment.Notice {
	for _, notice := range field.Notices() {
		if notice.Blocking {
			return &notice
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
	// tested are the components whose own tests meet faults.
	tested []*experiment.Component
	// unplanned says that the budget ended before the faults were found.
	unplanned bool
}

func (m *measurement) Plan(ctx context.Context, c *campaign.Campaign) (jobs []*campaign.Job, err error) {
	if m.ranking, err = AssessCampaign(ctx, c, m.options); err != nil {
		return nil, err
	}
	components := m.ranking.Components
	m.packages, m.tests = m.packagesOf(components), newTrials(nil, components)
	if c.Workload != nil {
		m.system = newTrials(c.Workload, components)
	}
	if len(components) == 0 {
		return nil, nil
	}
	size := m.precision.faultload().Size
	m.tested = worthTesting(components, func(component *experiment.Component) bool {
		return slices.ContainsFunc(m.ranking.Packages(component), func(pkg *load.Package) bool { return slices.Contains(c.Project.Targets, pkg) })
	}, size)

	limited, cancel := c.Limit(ctx)
	defer cancel()
	if err := m.survey(limited, c); err != nil {
		if m.unplanned = limited.Err() != nil && ctx.Err() == nil; m.unplanned {
			return nil, nil
		}
		return nil, err
	}
	if m.system == nil {
		return shareOut(m.tests.of(components), size, c.Seed), nil
	}
	// With the same sites, count and seed, the tests meet the same faults as the system.
	jobs = shareOut(m.system.of(components), size, c.Seed)
	for _, component := range components {
		jobs = append(jobs, m.tests.samples[component].draw(m.system.samples[component].allotted, c.Seed)...)
	}
	return jobs, nil
}

func (m *measurement) packagesOf(components []*experiment.Component) map[string]*load.Package {
	packages := map[string]*load.Package{}
	for _, component := range components {
		for _, pkg := range m.ranking.Packages(component) {
			packages[pkg.ImportPath] = pkg
		}
	}
	return packages
}

// survey finds the sites under each workload. It compiles all that they import, which can take long.
func (m *measurement) survey(ctx context.Context, c *campaign.Campaign) error {
	tested := m.packagesOf(m.tested)
	aimed := tested
	if m.system != nil {
		aimed = m.packages
	}
	left, err := aim(ctx, c.Project, slices.Collect(maps.Values(aimed)))
	if m.ranking.Notices = append(m.ranking.Notices, left...); err != nil {
		return err
	}
	// The ranking knows a dependency's files by where they lay before it was copied.
	owner := func(job *campaign.Job) *experiment.Component {
		return m.ranking.Of(job.Package, filepath.Join(m.packages[job.Package].Dir, filepath.Base(job.File)), job.Function)
	}
	if m.system != nil {
		if err := m.system.survey(ctx, c, owner); err != nil {
			return err
		}
		c.Project.Targets = slices.DeleteFunc(slices.Clone(c.Project.Targets), func(pkg *load.Package) bool { return tested[pkg.ImportPath] == nil })
	}
	return m.tests.survey(ctx, c, owner)
}

func (m *measurement) Conclude(run *experiment.Run) {
	r, confidence := m.ranking, m.precision.Confidence
	r.By, r.Faultload = experiment.ByExposure, new(m.precision.faultload())
	tested := m.packagesOf(m.tested)
	for _, c := range r.Components {
		if weigh(c, m.tests.read(c), m.system.read(c), confidence); !m.unplanned {
			explainMeasured(c, tested[r.Packages(c)[0].ImportPath] != nil)
		}
	}
	own := slices.DeleteFunc(slices.Clone(r.Components), func(c *experiment.Component) bool { return c.ThirdParty })
	if escape := escapes.estimate(confidence.Share, m.tests.of(own)...); escape != nil {
		run.Measures[experiment.Escape] = *escape
	}
	if m.system != nil {
		r.By = experiment.ByRisk
		run.Notify(m.system.field.Notices()...)
		if cost := fails.estimate(confidence.Share, m.system.of(r.Components)...); cost != nil {
			run.Measures[experiment.Cost] = *cost
		}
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
	run.Complete = run.Complete && !m.unplanned
	// The findings follow from the components.
	run.Collect(run.Experiments)
}

func (m *measurement) Omissions() []experiment.Notice { return m.tests.field.Omissions() }
