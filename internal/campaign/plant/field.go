// Package plant is what the methods that plant faults in source have in common.
//
// A [Field] is the instrumented source of a campaign, and the suites that run
// it: each package's tests, or else one command of the user's. Methods register
// a [Finder] each, so that one build holds the faults of all. A [Target] is a
// package of the field, and a [Trial] the work on one of its faults.
package plant

import (
	"context"
	"errors"
	"fmt"
	"go/types"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/load"
	"github.com/onager-go/onager/internal/subject/source"
	"github.com/onager-go/onager/internal/subject/suite"
)

// Finder adds the faults that a method wants to a package's units. Calls for different targets are concurrent.
type Finder func(*campaign.Campaign, *Target, []*source.Unit)

// Field serves one campaign.
type Field struct {
	// Workload is nil for the tests.
	Workload *experiment.Workload
	// Targets is set by Survey.
	Targets []*Target

	finders  []Finder
	follows  bool
	surveyed bool
	// read holds the targets, and the other packages through which their errors may pass.
	read   map[*load.Package]*Target
	suites []*suite.Suite
}

// Target is a package with the suites that judge its faults.
type Target struct {
	*load.Package
	// Root is that of the package's module, as seen from the project's.
	Root   string
	Suites []*suite.Suite
	// Scripted says that a command stands in for the tests.
	Scripted bool

	files []*instrument.File
	// judges are the packages whose tests, or programs, link it.
	judges []*load.Package
	key    string
	// trouble is why the package has no faults, if it does not compile.
	trouble error
	// helpsTests says that the package is test code in all but its files' names.
	helpsTests bool
}

// NewField returns a field whose faults meet a command, or with nil the tests.
func NewField(workload *experiment.Workload) *Field {
	return &Field{Workload: workload, read: map[*load.Package]*Target{}}
}

// Register adds a finder, before the survey.
func (f *Field) Register(finder Finder) { f.finders = append(f.finders, finder) }

// Follow makes the finders see, as units that want no fault, the user's
// packages that stand between a target and what runs it.
func (f *Field) Follow() { f.follows = true }

// Survey finds the targets' faults and suites, unless that is done.
func (f *Field) Survey(ctx context.Context, c *campaign.Campaign) error {
	if f.surveyed {
		return nil
	}
	f.surveyed = true
	for _, pkg := range c.Project.Targets {
		if pkg.Vendored() {
			return fmt.Errorf("%s is vendored, without its tests; pass -- -mod=mod to use the module itself", pkg.ImportPath)
		}
		if slices.ContainsFunc(pkg.Paths(pkg.GoFiles, pkg.CgoFiles), c.WantsFile) {
			f.Targets = append(f.Targets, f.add(c, pkg))
		}
	}
	mains, err := f.findJudges(ctx, c)
	if err != nil {
		return err
	}
	if err := f.find(c); err != nil {
		return err
	}
	if len(f.Targets) > 0 && !slices.ContainsFunc(f.Targets, func(t *Target) bool { return t.trouble == nil }) {
		return errors.Join(f.Targets[0].trouble, errors.New("no package compiles; get go build to pass first"))
	}
	return f.assignSuites(c, mains)
}

func (f *Field) add(c *campaign.Campaign, pkg *load.Package) *Target {
	if f.read[pkg] == nil {
		f.read[pkg] = &Target{Package: pkg, Root: c.Project.ModuleOf(pkg), Scripted: f.Workload != nil}
	}
	return f.read[pkg]
}

// find type-checks each package once, for all finders.
func (f *Field) find(c *campaign.Campaign) error {
	wanted := map[*Target]bool{}
	for _, t := range f.Targets {
		wanted[t] = true
		for _, judge := range t.judges {
			for _, pkg := range f.between(c, t, judge) {
				f.add(c, pkg)
			}
		}
	}
	var finding errgroup.Group
	finding.SetLimit(runtime.GOMAXPROCS(0))
	for _, t := range f.read {
		finding.Go(func() error {
			typed, err := c.Project.TypeCheck(t.Package)
			if t.trouble = err; err != nil {
				return nil //nolint:nilerr // It becomes a notice, and the other packages go on.
			}
			if t.helpsTests = !t.HasTests() && usesTestingTypes(typed.Info); t.helpsTests {
				return nil
			}
			units, err := source.Read(typed, func(path string) bool { return wanted[t] && c.WantsFile(path) })
			for _, unit := range units {
				t.files = append(t.files, unit.File)
			}
			for _, finder := range f.finders {
				finder(c, t, units)
			}
			return err
		})
	}
	return finding.Wait()
}

// between returns the packages to follow from a target to one of its judges.
func (f *Field) between(c *campaign.Campaign, t *Target, judge *load.Package) []*load.Package {
	if !f.follows || judge == t.Package && f.Workload == nil {
		return nil
	}
	return slices.DeleteFunc(f.linked(c, judge), func(pkg *load.Package) bool {
		return pkg.Module == nil || !pkg.Module.Main || f.Workload == nil && !slices.Contains(c.Project.Linked(pkg), t.Package)
	})
}

func usesTestingTypes(info *types.Info) bool {
	for _, object := range info.Uses {
		if _, isType := object.(*types.TypeName); isType && object.Pkg() != nil && object.Pkg().Path() == "testing" {
			return true
		}
	}
	return false
}

func (t *Target) hasFaults() bool {
	return slices.ContainsFunc(t.files, func(file *instrument.File) bool { return len(file.Faults) > 0 })
}

// Relative returns a path of the package's as seen from the root of its module.
func (t *Target) Relative(path string) string { return strings.TrimPrefix(path, t.ModuleRoot()+"/") }
