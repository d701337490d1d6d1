package risk

import (
	"slices"
	"sync"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/load"
)

// Ranking is the components of a project, the riskiest first.
type Ranking struct {
	experiment.Ranking
	Components []*experiment.Component
	Notices    []experiment.Notice

	owners   map[place]*experiment.Component
	packages map[*experiment.Component][]*load.Package
	weights  func() map[place]float64
}

// place is a function, or with no function a file, by import path and absolute path.
type place struct{ pkg, file, function string }

// index takes in the parts, which are in order. The functions are cut only if someone asks after one.
func (r *Ranking) index(parts []*part, functions func() []*part) {
	r.owners, r.packages = map[place]*experiment.Component{}, map[*experiment.Component][]*load.Package{}
	r.Matrix = experiment.Matrix{Names: make([]string, len(parts)), Affects: make([][]int, len(parts))}
	ranks := map[*part]int{}
	for i, p := range parts {
		ranks[p] = i
	}
	for i, p := range parts {
		c := p.Component
		r.Components, r.Matrix.Names[i], r.Matrix.Affects[i] = append(r.Components, c), c.Name, make([]int, len(p.users))
		for j, user := range p.users {
			r.Matrix.Affects[i][j] = ranks[user]
		}
		slices.Sort(r.Matrix.Affects[i])
		for _, d := range p.declarations {
			r.owners[place{d.Package.ImportPath, d.Path, d.Name}] = c
			if r.Level != experiment.TypeLevel && r.Level != experiment.FunctionLevel {
				r.owners[place{pkg: d.Package.ImportPath, file: d.Path}] = c
			}
			if !slices.Contains(r.packages[c], d.Package) {
				r.packages[c] = append(r.packages[c], d.Package)
			}
		}
	}
	r.weights = sync.OnceValue(func() map[place]float64 {
		weights := map[place]float64{}
		for _, p := range functions() {
			weights[place{pkg: p.Package, function: p.functions[0].Name}] = p.Static
		}
		return weights
	})
}

// Of returns the component that holds a function, named as Name or Type.Method, in a file
// given by its absolute path. It returns nil for code that is not ranked.
func (r *Ranking) Of(importPath, file, function string) *experiment.Component {
	return r.owners[place{pkg: importPath, file: file, function: function}]
}

// Packages returns those in which a component has code.
func (r *Ranking) Packages(c *experiment.Component) []*load.Package { return r.packages[c] }

// Weight returns the static risk of a function, or 0 if it is not ranked.
func (r *Ranking) Weight(importPath, function string) float64 {
	return r.weights()[place{pkg: importPath, function: function}]
}

// Record copies the ranking into a run.
func (r *Ranking) Record(run *experiment.Run) {
	run.Ranking, run.Components = &r.Ranking, make([]experiment.Component, len(r.Components))
	for i, c := range r.Components {
		run.Components[i] = *c
	}
	run.Notices = append(run.Notices, r.Notices...)
}
