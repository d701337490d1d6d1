package risk

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/onager-go/onager/internal/engine/regress"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/component"
	"github.com/onager-go/onager/internal/subject/history"
	"github.com/onager-go/onager/internal/subject/load"
)

// A fit to history needs leastFixes commits, and on each side of the backtest's
// split leastOutcomes functions that were fixed and as many that were not.
const leastFixes, leastOutcomes = 10, 5

// past is what git knows of the user's own targets.
type past struct {
	// trouble says why there is no history to go by.
	trouble error
	log     *history.Log
	folders map[string]*load.Package
	wants   func(path string) bool

	// fixes counts the commits that fixed a function, and fixed numbers them for each function, from the latest.
	fixes int
	fixed map[identity][]int
	// split is the commit of the backtest, later how many fixes came after it, and then the functions as they were.
	split   string
	later   int
	then    []*component.Declaration
	changes load.Changes
}

// identity follows a function from one file of its package to another.
type identity struct{ folder, name string }

func identify(path, name string) identity { return identity{filepath.Dir(path), name} }

func recall(ctx context.Context, project *load.Project, wants func(string) bool) *past {
	p := &past{folders: map[string]*load.Package{}, wants: wants, fixed: map[identity][]int{}}
	top := ""
	for _, pkg := range project.Targets {
		if pkg.Standard || pkg.ThirdParty() {
			continue
		}
		if p.folders[pkg.Dir] = pkg; top == "" {
			top = pkg.Dir
		}
		for !sandbox.Within(pkg.Dir, top) && top != filepath.Dir(top) {
			top = filepath.Dir(top)
		}
	}
	if top == "" {
		p.trouble = errors.New("the code is not the project's own, so it has no history here")
		return p
	}
	if p.log, p.trouble = history.Read(ctx, top); p.trouble != nil || p.log.Commits == 0 {
		return p
	}
	// Without these, only the criteria new and changed are lost.
	p.changes, _ = project.ChangesSince(ctx, p.log.Settled)

	var commits []string
	for _, fix := range p.log.Fixes {
		functions := slices.DeleteFunc(fix.Functions, func(f history.Function) bool { return !p.covers(f.Path) })
		for _, f := range functions {
			id := identify(f.Path, f.Name)
			p.fixed[id] = append(p.fixed[id], len(commits))
		}
		if len(functions) > 0 {
			commits = append(commits, fix.Commit)
		}
	}
	if p.fixes = len(commits); p.fixes >= leastFixes {
		p.later = p.fixes / 2
		p.split = commits[p.later]
		p.trouble = p.log.Files(ctx, p.split, func(path string, text []byte) {
			if p.covers(path) {
				p.then = append(p.then, component.Functions(path, text)...)
			}
		})
	}
	return p
}

// covers reports whether a file, which may be gone, belongs to the code that is ranked.
func (p *past) covers(path string) bool {
	pkg := p.folders[filepath.Dir(path)]
	return pkg != nil && !slices.Contains(pkg.IgnoredGoFiles, filepath.Base(path)) && p.wants(path)
}

func (p *past) fixesOf(d *component.Declaration) []int { return p.fixed[identify(d.Path, d.Name)] }

// outcomes says of each function whether one of the fixes from first up to end mended it, and counts those that were.
func (p *past) outcomes(functions []*component.Declaration, first, end int) (fixed []bool, count int) {
	fixed = make([]bool, len(functions))
	for i, d := range functions {
		if fixed[i] = slices.ContainsFunc(p.fixesOf(d), func(fix int) bool { return first <= fix && fix < end }); fixed[i] {
			count++
		}
	}
	return fixed, count
}

// model fits the metrics to the fixes, or lines alone if those did better in the backtest. It returns nil if neither will do.
func (p *past) model(functions []*component.Declaration, described *experiment.Model) *model {
	note := func(format string, args ...any) {
		described.Fallbacks = append(described.Fallbacks, fmt.Sprintf(format, args...))
	}
	if p.trouble != nil {
		note("%v", p.trouble)
		return nil
	}
	functions = slices.DeleteFunc(slices.Clone(functions), func(d *component.Declaration) bool { return !p.covers(d.Path) })
	fixed, count := p.outcomes(functions, 0, p.fixes)
	described.Commits, described.Fixes, described.Fixed, described.Functions = p.log.Commits, p.fixes, count, len(functions)
	test, err := p.backtest()
	if err != nil && p.log.Shallow {
		note("%v; the clone is shallow, and git fetch --unshallow gives the rest", err)
		return nil
	} else if err != nil {
		note("%v", err)
		return nil
	}
	described.Backtest = test
	if test.Metrics.AUC <= test.Size.AUC {
		note("the metrics predicted later fixes no better than size alone")
	} else if m := fitFixes(sixMetrics, functions, fixed); m == nil {
		note("no metric bears on the fixes of the functions that are left")
	} else {
		if described.Basis = experiment.History; m.softened {
			note("the metrics separate the fixed functions from the rest, so the fit is damped and its p-values are rough")
		}
		return m
	}
	if m := fitFixes(linesAlone, functions, fixed); m != nil && m.fit.Terms[0].Coefficient > 0 {
		described.Basis = experiment.HistorySize
		return m
	}
	note("larger functions were not fixed more often")
	return nil
}

// backtest fits what was known at the split, and scores it on the fixes that came later.
func (p *past) backtest() (*experiment.Backtest, error) {
	if p.fixes < leastFixes {
		return nil, fmt.Errorf("a fit to history needs %d commits that fix a function, and git has %d", leastFixes, p.fixes)
	}
	earlier, earlierCount := p.outcomes(p.then, p.later, p.fixes)
	later, laterCount := p.outcomes(p.then, 0, p.later)
	if len(p.then) < leastFunctions || min(earlierCount, laterCount, len(p.then)-earlierCount, len(p.then)-laterCount) < leastOutcomes {
		return nil, fmt.Errorf("the fixes are too few or too even to test a fit: of %d functions, the earlier half fixed %d and the later %d", len(p.then), earlierCount, laterCount)
	}
	m := fitFixes(sixMetrics, p.then, earlier)
	fitted, sizes := make([]float64, len(p.then)), make([]float64, len(p.then))
	for i, d := range p.then {
		if sizes[i] = float64(d.Size.Lines); m != nil {
			fitted[i] = m.logOdds(d)
		}
	}
	return &experiment.Backtest{
		Commit: p.split, Functions: len(p.then), Earlier: earlierCount, Later: laterCount,
		Metrics: regress.Score(fitted, later), Size: regress.Score(sizes, later),
	}, nil
}

// fitFixes returns nil if no predictor bears on the outcomes.
func fitFixes(p predictors, functions []*component.Declaration, fixed []bool) *model {
	count := 0
	for _, was := range fixed {
		if was {
			count++
		}
	}
	m := &model{predictors: p}
	fit := func(no, yes float64) (err error) {
		response := slices.Repeat([]float64{no}, len(fixed))
		for i, was := range fixed {
			if was {
				response[i] = yes
			}
		}
		m.fit, m.dropped, err = regress.Select(regress.Logistic, p.columns(functions), response, significance)
		return err
	}
	err := fit(0, 1)
	if m.softened = errors.Is(err, regress.ErrSeparated); m.softened {
		// Platt's targets are what the rule of succession makes of each class. They always have a finite fit.
		err = fit(1/float64(len(fixed)-count+2), float64(count+1)/float64(count+2))
	}
	if err != nil || len(m.fit.Terms) == 0 {
		return nil
	}
	return m
}
