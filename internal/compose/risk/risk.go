// Package risk ranks the parts of a subject by how much they endanger it.
//
// A component is a module, package, file, type or function. Its prob is the
// chance that it holds a fault, estimated for each function from six metrics
// and, where there are enough, from the fixes in git. Its chains are the
// components that it affects and is affected by. A [Ranking] orders components
// by those two alone, and takes no build and no experiment.
//
// [Measure] then puts a sample of faults in each. Escape is the share of them
// that the component's own tests miss, and cost the share that make the workload
// of the system fail. Risk is prob × cost. [Compare] holds the risks of several
// ways to build one system against each other.
package risk

import (
	"cmp"
	"context"
	"slices"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/component"
	"github.com/onager-go/onager/internal/subject/load"
)

// Options say what to rank.
type Options struct {
	// Level is chosen to give a useful list if it is empty.
	Level experiment.Level
	// NoDependencies keeps to the targets.
	NoDependencies bool
	// Wants, if set, says whether a file counts. WantsLines says whether a declaration in such a file is ranked;
	// the model is fitted to the others too, since code that has just changed is no fair sample.
	Wants      func(path string) bool
	WantsLines func(path string, lines load.Lines) bool
}

// assessment is the work on one ranking.
type assessment struct {
	project *load.Project
	wants   func(path string) bool
	targets map[*load.Package]bool

	declarations []*component.Declaration
	// functions are those that are ranked, and named those of them that are in the targets.
	functions, named []*component.Declaration
	// fitted are the targets' functions, ranked or not.
	fitted  []*component.Declaration
	past    *past
	hazards map[*component.Declaration]float64
}

// Assess ranks the project's targets, and the code that they use outside the standard library.
func Assess(ctx context.Context, project *load.Project, options Options) (*Ranking, error) {
	a := &assessment{project: project, wants: options.Wants, targets: map[*load.Package]bool{}}
	if a.wants == nil {
		a.wants = func(string) bool { return true }
	}
	for _, pkg := range project.Targets {
		a.targets[pkg] = true
	}
	recalled := make(chan *past, 1)
	go func() { recalled <- recall(ctx, project, a.wants) }()
	notices, err := a.read(ctx, options)
	if a.past = <-recalled; cmp.Or(err, ctx.Err()) != nil {
		return nil, cmp.Or(err, ctx.Err())
	}

	r := &Ranking{Notices: notices}
	r.Level, r.By, r.Model = options.Level, experiment.ByStatic, a.estimate()
	if r.Level == "" {
		r.Level = a.usefulLevel()
	}
	parts := a.cut(r.Level)
	for _, p := range parts {
		a.explain(p, len(parts))
	}
	slices.SortStableFunc(parts, func(x, y *part) int { return cmp.Or(cmp.Compare(y.Static, x.Static), cmp.Compare(x.Name, y.Name)) })
	r.index(parts, func() []*part {
		if r.Level == experiment.FunctionLevel {
			return parts
		}
		return a.cut(experiment.FunctionLevel)
	})
	return r, nil
}

func (a *assessment) read(ctx context.Context, options Options) (_ []experiment.Notice, err error) {
	var dependencies []*load.Package
	if !options.NoDependencies {
		if dependencies, err = a.project.Dependencies(ctx); err != nil {
			return nil, err
		}
	}
	code, err := component.Read(ctx, a.project.Targets, dependencies, a.wants)
	if err != nil {
		return nil, err
	}
	a.declarations = code.Declarations
	for _, d := range a.declarations {
		if d.Kind == component.Function && !d.Hidden && a.targets[d.Package] {
			a.fitted = append(a.fitted, d)
		}
		if options.WantsLines != nil && !options.WantsLines(d.Path, d.Span) {
			d.Hidden = true
		}
		if d.Kind != component.Function || d.Hidden {
			continue
		}
		if a.functions = append(a.functions, d); a.targets[d.Package] {
			a.named = append(a.named, d)
		}
	}
	return code.Notices, nil
}
