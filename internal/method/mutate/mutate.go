// Package mutate finds the realistic bugs that the tests would miss.
//
// Each mutant is one job, judged by its package's own tests and, if the user
// asks or there are none, by those of the packages that import it. Its verdict
// is what go test would say with the mutant's patch applied.
package mutate

import (
	"context"
	"errors"
	"fmt"
	"go/types"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/load"
	"github.com/onager-go/onager/internal/subject/mutant"
	"github.com/onager-go/onager/internal/subject/suite"
)

// Name is the method's name in experiments.
const Name = "mutate"

// The verdicts.
const (
	Killed    = "killed"
	Survived  = "survived"
	Uncovered = "uncovered"
	Unknown   = "unknown"
)

// Method is mutation testing with some kinds of fault. It serves one campaign.
type Method struct {
	Kinds []*mutant.Kind

	targets []*target
	suites  []*suite.Suite
}

// target is a package with its mutants and the suites that judge them.
type target struct {
	*load.Package
	// module is the root of the package's module as seen from the project's.
	module  string
	mutants []*mutant.Mutant
	jobs    []*campaign.Job
	suites  []*suite.Suite
	// trouble is why the package has no mutants, if it does not compile.
	trouble error
	// helpsTests says that the package is test code in all but its files' names.
	helpsTests bool
}

// Plan implements [campaign.Method].
func (m *Method) Plan(ctx context.Context, c *campaign.Campaign) ([]*campaign.Job, error) {
	if err := m.survey(ctx, c); err != nil {
		return nil, err
	}
	var jobs []*campaign.Job
	for _, t := range m.targets {
		// With no suite, only the source decides.
		keys := []string{Name, t.module, c.Project.Digest(t.Paths(t.GoFiles, t.CgoFiles)...)}
		for _, s := range t.suites {
			keys = append(keys, s.Key)
		}
		key := experiment.Digest(keys...)
		for _, mutant := range t.mutants {
			t.jobs = append(t.jobs, &campaign.Job{ID: mutant.ID, Stratum: t.ImportPath, Key: experiment.Digest(key, mutant.ID), Work: &trial{t, mutant}})
		}
		jobs = append(jobs, t.jobs...)
	}
	return jobs, nil
}

// survey finds the targets' mutants and suites.
func (m *Method) survey(ctx context.Context, c *campaign.Campaign) error {
	var packages, dependent []*load.Package
	for _, pkg := range c.Project.Targets {
		if pkg.Vendored() {
			return fmt.Errorf("%s is vendored, without its tests; pass -- -mod=mod to use the module itself", pkg.ImportPath)
		}
		if slices.ContainsFunc(pkg.Paths(pkg.GoFiles, pkg.CgoFiles), c.WantsFile) {
			packages = append(packages, pkg)
			if c.CrossPackage || !pkg.HasTests() {
				dependent = append(dependent, pkg)
			}
		}
	}
	importers, err := c.Project.Importers(ctx, dependent)
	if err != nil {
		return err
	}
	needed := slices.Clone(packages)
	for _, list := range importers {
		needed = append(needed, list...)
	}
	if err := c.Project.Resolve(ctx, needed); err != nil {
		return err
	}
	var finding errgroup.Group
	finding.SetLimit(runtime.GOMAXPROCS(0))
	for _, pkg := range packages {
		t := &target{Package: pkg, module: c.Project.ModuleOf(pkg)}
		m.targets = append(m.targets, t)
		finding.Go(func() error { return t.find(c, m.Kinds) })
	}
	if err := finding.Wait(); err != nil {
		return err
	}
	if len(m.targets) > 0 && !slices.ContainsFunc(m.targets, func(t *target) bool { return t.trouble == nil }) {
		return errors.Join(m.targets[0].trouble, errors.New("no package compiles; get go build to pass first"))
	}
	return m.assignSuites(c, importers)
}

func (t *target) find(c *campaign.Campaign, kinds []*mutant.Kind) error {
	typed, err := c.Project.TypeCheck(t.Package)
	if t.trouble = err; err != nil {
		return nil //nolint:nilerr // It becomes a notice, and the other packages go on.
	}
	if t.helpsTests = !t.HasTests() && usesTestingTypes(typed.Info); t.helpsTests {
		return nil
	}
	found, err := mutant.Find(typed, kinds, c.WantsFile)
	t.mutants = slices.DeleteFunc(found, func(m *mutant.Mutant) bool { return !c.WantsLines(m.File.Path, m.Lines) })
	for _, m := range t.mutants {
		m.File.Faults = append(m.File.Faults, m.Fault)
	}
	return err
}

func usesTestingTypes(info *types.Info) bool {
	for _, object := range info.Uses {
		if _, isType := object.(*types.TypeName); isType && object.Pkg() != nil && object.Pkg().Path() == "testing" {
			return true
		}
	}
	return false
}

// assignSuites makes one suite for each package whose tests are needed, with all the faults that it judges.
func (m *Method) assignSuites(c *campaign.Campaign, importers map[*load.Package][]*load.Package) error {
	lab, err := c.Lab()
	if err != nil {
		return err
	}
	judges := func(t *target) []*load.Package {
		if len(t.mutants) == 0 {
			return nil
		}
		return slices.DeleteFunc(append([]*load.Package{t.Package}, importers[t.Package]...), func(pkg *load.Package) bool { return !pkg.HasTests() })
	}
	files := map[*load.Package][]*instrument.File{}
	for _, t := range m.targets {
		var own []*instrument.File
		for _, mutant := range t.mutants {
			own = append(own, mutant.File)
		}
		own = slices.Compact(own)
		for _, judge := range judges(t) {
			files[judge] = append(files[judge], own...)
		}
	}
	suites := map[*load.Package]*suite.Suite{}
	for _, t := range m.targets {
		for _, judge := range judges(t) {
			if suites[judge] == nil {
				if suites[judge], err = lab.Suite(judge, files[judge]); err != nil {
					return err
				}
				m.suites = append(m.suites, suites[judge])
			}
			t.suites = append(t.suites, suites[judge])
		}
	}
	return nil
}
