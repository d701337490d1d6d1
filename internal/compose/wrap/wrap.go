// Package wrap writes a guard for a package, from what a probe finds.
//
// A guard is a package with the same API, in which a panic becomes an error.
// A [Check] is a condition on a function's arguments. One that was learned from
// a panic only explains it, after the call, and so can refuse nothing that
// works. One that was learned from a failure that cannot be recovered from, or
// that the user declared as a domain, refuses the call beforehand. The guard is
// then tried on calls that the probe did not make, and a learned check that
// refuses one which works is dropped.
package wrap

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/method/probe"
)

// Options are what the user chose.
type Options struct {
	// Dir is the guard's folder. If it is empty, the folder is named for the package.
	Dir string
	// Domains are written as Function: condition.
	Domains []string
	// TimeLimit, if set, bounds each guarded call.
	TimeLimit time.Duration
	Calls     int
	// Command is how to write the guard again.
	Command string
}

// Check is a condition under which a call fails or is refused.
type Check struct {
	Function  string `json:"function"`
	Condition string `json:"condition"`
	// Refuses says that the call is not made.
	Refuses bool `json:"refuses"`
	// Finding is the id that it was learned from. For a domain it is empty, and Condition is what must hold.
	Finding string `json:"finding,omitempty"`
	// Refused counts the calls that it refused although they had worked. Only a domain keeps any.
	Refused int `json:"refused,omitempty"`
}

// Rates are a function's failures among the same calls, without and with the guard.
type Rates struct {
	Function string `json:"function"`
	// Exceptional counts the calls with an exceptional argument, and Before and After those of them that failed.
	Exceptional int `json:"exceptional"`
	Before      int `json:"before"`
	After       int `json:"after"`
	// Worked counts the calls of any kind that had returned without an error, and Refused those of them that the guard refuses.
	Worked  int `json:"worked"`
	Refused int `json:"refused"`
}

// Result tells of a guard that has been written.
type Result struct {
	Schema int `json:"schema"`
	// Run is the id of the probe that it was learned from.
	Run     string `json:"run"`
	Package string `json:"package"`
	// Guard is its import path, and File its path from the project's root.
	Guard string `json:"guard"`
	File  string `json:"file"`
	// Guarded counts the functions and methods, and Unguarded gives the reason for each of the others.
	Guarded   int               `json:"guarded"`
	Unguarded map[string]string `json:"unguarded"`
	Checks    []Check           `json:"checks"`
	// Open lists the findings that the guard does not stop.
	Open []experiment.Experiment `json:"open"`
	// Before and After are the means of the functions' rates.
	Before    float64 `json:"before"`
	After     float64 `json:"after"`
	Functions []Rates `json:"functions"`
}

// Wrap probes the campaign's one target, writes its guard and tries it.
func Wrap(ctx context.Context, c *campaign.Campaign, options Options) (*Result, error) {
	if len(c.Project.Targets) != 1 || c.Project.Targets[0].Name == "main" {
		return nil, errors.New("wrap takes one package that is not a program, such as ./parser or an import path")
	}
	// Mistakes in the options are told before the probe, which takes a while.
	g, err := newGuard(ctx, c, options)
	if err != nil {
		return nil, err
	}
	method := &probe.Method{Calls: options.Calls, Thorough: true}
	run, err := c.Run(ctx, method)
	if err != nil {
		return nil, err
	}
	if run.Planned == 0 {
		return nil, fmt.Errorf("%s has no exported function to guard", g.pkg.ImportPath)
	}
	g.learn(run.Experiments)
	var t *trial
	for round := 0; t == nil || t.dropWrongChecks(); round++ {
		t = &trial{Target: method.Targets[0], guard: g, campaign: c, round: round}
		if err := t.run(ctx); err != nil {
			return nil, err
		}
	}
	result := &Result{
		Schema: experiment.Schema, Run: run.ID, Package: g.pkg.ImportPath, Guard: g.importPath, File: g.relativeFile,
		Guarded: len(g.twins), Unguarded: g.unguarded, Checks: append([]Check{}, g.checks...), Open: g.open(run.Findings),
	}
	t.summarise(result)
	return result, g.write()
}

// recoverable reports whether a deferred function can turn a failure into an error.
func recoverable(e experiment.Experiment) bool { return e.Verdict == probe.Panicked }

// reaches reports whether a function does its work while the guard is there. An iterator does it later.
func (g *guard) reaches(name string) bool {
	return g.twins[name] != "" && g.function(name).Yield() == nil
}

// learn takes a check from each finding that has a condition, in every function that leads to it.
func (g *guard) learn(experiments []experiment.Experiment) {
	for _, e := range experiments {
		check := Check{Function: e.Function, Condition: e.Condition, Refuses: !recoverable(e), Finding: e.ID}
		repeated := slices.ContainsFunc(g.checks, func(other Check) bool { return other.Function == check.Function && other.Condition == check.Condition })
		if e.IsFinding() && e.Condition != "" && !repeated && g.reaches(e.Function) && g.expresses(check) {
			g.checks = append(g.checks, check)
		}
	}
}

func (g *guard) open(findings []experiment.Experiment) []experiment.Experiment {
	return slices.DeleteFunc(append([]experiment.Experiment{}, findings...), func(e experiment.Experiment) bool {
		checked := slices.ContainsFunc(g.checks, func(check Check) bool { return check.Finding == e.ID })
		return g.reaches(e.Function) && (recoverable(e) || checked || e.Verdict == probe.Hung && g.TimeLimit > 0)
	})
}
