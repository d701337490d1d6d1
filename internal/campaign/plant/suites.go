package plant

import (
	"context"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/load"
	"github.com/onager-go/onager/internal/subject/suite"
)

// findJudges says which packages run each target, and builds what all of them
// import. For a command it returns the main packages.
func (f *Field) findJudges(ctx context.Context, c *campaign.Campaign) (mains []*load.Package, err error) {
	var needed, dependent []*load.Package
	for _, t := range f.Targets {
		if needed = append(needed, t.Package); c.CrossPackage || !t.HasTests() {
			dependent = append(dependent, t.Package)
		}
	}
	if f.Workload != nil {
		if mains, err = c.Project.Programs(ctx, f.Workload.Main, f.Workload.Command); err != nil {
			return nil, err
		}
		if err := c.Project.ResolveImports(ctx, slices.Concat(needed, mains)); err != nil {
			return nil, err
		}
		for _, main := range mains {
			for _, pkg := range c.Project.Linked(main) {
				if t := f.read[pkg]; t != nil {
					t.judges = append(t.judges, main)
				}
			}
		}
		return mains, nil
	}
	importers, err := c.Project.Importers(ctx, dependent)
	if err != nil {
		return nil, err
	}
	for _, t := range f.Targets {
		if t.HasTests() {
			t.judges = []*load.Package{t.Package}
		}
		t.judges, needed = append(t.judges, importers[t.Package]...), append(needed, importers[t.Package]...)
	}
	return nil, c.Project.Resolve(ctx, needed)
}

// linked returns the packages in a judge's program.
func (f *Field) linked(c *campaign.Campaign, judge *load.Package) []*load.Package {
	if f.Workload != nil {
		return c.Project.Linked(judge)
	}
	return c.Project.Closure(judge)
}

// assignSuites makes one suite for each package whose tests are needed, or one for the command, with all the faults that it judges.
func (f *Field) assignSuites(c *campaign.Campaign, mains []*load.Package) error {
	lab, err := c.Lab()
	if err != nil {
		return err
	}
	planted := slices.DeleteFunc(slices.Clone(f.Targets), func(t *Target) bool { return !t.hasFaults() })
	// All programs of a command share a suite.
	owner := func(judge *load.Package) *load.Package {
		if len(mains) > 0 {
			return mains[0]
		}
		return judge
	}
	members := map[*load.Package][]*Target{}
	for _, t := range planted {
		for _, judge := range t.judges {
			for _, pkg := range append(f.between(c, t, judge), t.Package) {
				if list := members[owner(judge)]; !slices.Contains(list, f.read[pkg]) {
					members[owner(judge)] = append(list, f.read[pkg])
				}
			}
		}
	}
	suites := map[*load.Package]*suite.Suite{}
	for _, t := range planted {
		// With no suite, only the source decides.
		keys := []string{t.Root, c.Project.Digest(t.Paths(t.GoFiles, t.CgoFiles)...)}
		for _, judge := range t.judges {
			if judge = owner(judge); suites[judge] == nil {
				if suites[judge], err = f.newSuite(lab, judge, mains, members[judge]); err != nil {
					return err
				}
				f.suites = append(f.suites, suites[judge])
			}
			if !slices.Contains(t.Suites, suites[judge]) {
				t.Suites, keys = append(t.Suites, suites[judge]), append(keys, suites[judge].Key)
			}
		}
		t.key = experiment.Digest(keys...)
	}
	return nil
}

func (f *Field) newSuite(lab *suite.Lab, judge *load.Package, mains []*load.Package, members []*Target) (*suite.Suite, error) {
	var files []*instrument.File
	for _, t := range members {
		files = append(files, t.files...)
	}
	if f.Workload != nil {
		return lab.Script(*f.Workload, mains, files)
	}
	return lab.Suite(judge, files)
}

// Golden returns what the field's command does with no fault planted, if that is known.
func (f *Field) Golden() suite.Golden {
	if len(f.suites) == 0 {
		return suite.Golden{}
	}
	return f.suites[0].Golden()
}

// Notices tells what limits the verdicts on the field's faults.
func (f *Field) Notices() (notices []experiment.Notice) {
	isTest := func(name string) bool { return strings.HasSuffix(name, "_test.go") }
	for _, t := range f.Targets {
		if f.Workload == nil && t.hasFaults() && !t.HasTests() && slices.ContainsFunc(t.IgnoredGoFiles, isTest) {
			notices = append(notices, experiment.Notice{Package: t.ImportPath, Message: "build constraints exclude all its tests; pass -- -tags=NAME"})
		}
		if t.trouble != nil {
			notices = append(notices, experiment.Notice{Package: t.ImportPath, Message: experiment.DoesNotCompile, Output: t.trouble.Error(), Uncounted: true})
		}
	}
	for _, s := range f.suites {
		notices = append(notices, s.Notices()...)
	}
	return notices
}

// Omissions tells what the field leaves out by design.
func (f *Field) Omissions() (omissions []experiment.Notice) {
	for _, t := range f.Targets {
		omit := func(message string) {
			omissions = append(omissions, experiment.Notice{Package: t.ImportPath, Message: message})
		}
		switch {
		case t.helpsTests:
			omit("it only helps tests, so it gets no faults")
		case !t.hasFaults() || len(t.Suites) > 0:
		case f.Workload != nil:
			omit("no program of the workload links it, so all its faults are uncovered")
		default:
			omit("it has no tests, and no tested package imports it, so all its faults are uncovered")
		}
		if len(t.IgnoredGoFiles) > 0 {
			omit("build constraints exclude " + strings.Join(t.IgnoredGoFiles, ", "))
		}
	}
	for _, s := range f.suites {
		if names := s.Withheld(); len(names) > 0 {
			omissions = append(omissions, experiment.Notice{Package: s.Package.ImportPath, Message: "its tests look for " + strings.Join(names, ", ") + ", which only --env lets in"})
		}
	}
	return omissions
}
