package risk

import (
	"strings"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/load"
)

// Ranking is the components of a project, the riskiest first.
type Ranking struct {
	experiment.Ranking
	Components []*experiment.Component
	Notices    []experiment.Notice

	owners    map[place]*experiment.Component
	packages  map[*experiment.Component][]*load.Package
	functions map[place]estimate
}

// place is a function, or with no function a file, by import path and absolute path.
type place struct{ pkg, file, function string }

type estimate struct{ prob, weight float64 }

// Of returns the component that holds a function, named as Name or Type.Method, in a file
// given by its absolute path. It returns nil for code that is not ranked.
func (r *Ranking) Of(importPath, file, function string) *experiment.Component {
	if strings.TrimSpace(function) == "" {
		return r.owners[place{pkg: importPath, file: file}]
	}
	return r.owners[place{pkg: importPath, file: file, function: function}]
}

// Packages returns those in which a component has code.
func (r *Ranking) Packages(c *experiment.Component) []*load.Package { return r.packages[c] }

// Prob returns the chance that a function holds a fault, or 0 if it is not ranked.
func (r *Ranking) Prob(importPath, function string) float64 {
	return r.functions[place{pkg: importPath, function: function}].prob
}

// Weight returns the static risk of a function, or 0 if it is not ranked.
func (r *Ranking) Weight(importPath, function string) float64 {
	return r.functions[place{pkg: importPath, function: function}].weight
}

// Record copies the ranking into a run.
func (r *Ranking) Record(run *experiment.Run) {
	run.Ranking, run.Components = &r.Ranking, make([]experiment.Component, len(r.Components))
	for i, c := range r.Components {
		run.Components[i] = *c
	}
	run.Notices = append(run.Notices, r.Notices...)
}
