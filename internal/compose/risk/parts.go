package risk

import (
	"math"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/engine/chain"
	"github.com/onager-go/onager/internal/engine/metrics"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/component"
)

// part is a component with its code.
type part struct {
	*experiment.Component
	// functions are those of the declarations that are ranked.
	declarations, functions []*component.Declaration
	// users are the parts that it affects directly.
	users []*part
	// heaviest is the type with the most weighted methods.
	heaviest string
}

// name gives the component that a declaration falls in.
func (a *assessment) name(level experiment.Level, d *component.Declaration) string {
	switch level {
	case experiment.ModuleLevel:
		if d.Package.Module == nil {
			return "std"
		}
		return d.Package.Module.Path
	case experiment.PackageLevel:
		return d.Package.ImportPath
	case experiment.FileLevel:
		return a.file(d)
	case experiment.TypeLevel:
		outer, _, _ := strings.Cut(d.Name, ".")
		return d.Package.ImportPath + "." + outer
	}
	return d.Package.ImportPath + "." + d.Name
}

func (a *assessment) file(d *component.Declaration) string {
	if name, err := filepath.Rel(a.project.Root, d.Path); err == nil && !d.Package.Standard && !d.Package.ThirdParty() {
		return filepath.ToSlash(name)
	}
	return path.Join(d.Package.ImportPath, filepath.Base(d.Path))
}

// usefulLevel is the coarsest that cuts the targets into a few parts, none of which is most of the code.
func (a *assessment) usefulLevel() experiment.Level {
	const leastParts = 3
	for _, level := range []experiment.Level{experiment.PackageLevel, experiment.FileLevel} {
		lines, total, most := map[string]int{}, 0, 0
		for _, d := range a.named {
			name := a.name(level, d)
			lines[name] += d.Size.Lines
			total, most = total+d.Size.Lines, max(most, lines[name])
		}
		if len(lines) >= leastParts && 3*most <= 2*total {
			return level
		}
	}
	return experiment.FunctionLevel
}

// cut makes the components of a level, with their measures and chains. Each holds at least one function.
func (a *assessment) cut(level experiment.Level) (parts []*part) {
	numbers := map[string]int{}
	for _, d := range a.functions {
		name := a.name(level, d)
		if _, known := numbers[name]; !known {
			numbers[name], parts = len(parts), append(parts, &part{Component: &experiment.Component{Name: name, Level: level}})
		}
		parts[numbers[name]].functions = append(parts[numbers[name]].functions, d)
	}
	owners := map[*component.Declaration]int{}
	for _, d := range a.declarations {
		if number, ok := numbers[a.name(level, d)]; ok && !d.Hidden {
			owners[d], parts[number].declarations = number, append(parts[number].declarations, d)
		}
	}
	affects := links(parts, owners)
	for i, chains := range chain.Follow(affects) {
		p := parts[i]
		a.measure(p)
		p.Affects, p.AffectedBy, p.Target = chains.Affects, chains.AffectedBy, chains.Target
		// Reach stands in for cost. Each tenfold of it adds the hazard once more, so that it does not swamp the hazard.
		p.Static = p.Hazard * (1 + math.Log10(1+float64(p.Affects)))
		for _, user := range affects[i] {
			p.users = append(p.users, parts[user])
		}
		for _, neighbour := range chains.Watch {
			p.Watch = append(p.Watch, parts[neighbour].Name)
		}
		slices.Sort(p.Watch)
	}
	return parts
}

// links returns for each part those that use it, directly or through code that is in no part,
// such as a table of functions, an interface or a generated file.
func links(parts []*part, owners map[*component.Declaration]int) [][]int {
	affects, visitor := make([][]int, len(parts)), map[*component.Declaration]*part{}
	for user, p := range parts {
		for queue := slices.Clone(p.declarations); len(queue) > 0; queue = queue[1:] {
			for _, d := range queue[0].Uses {
				if used, owned := owners[d]; owned {
					if row := affects[used]; used != user && (len(row) == 0 || row[len(row)-1] != user) {
						affects[used] = append(row, user)
					}
				} else if d.Kind != component.Type && visitor[d] != p {
					visitor[d], queue = p, append(queue, d)
				}
			}
		}
	}
	return affects
}

// measure sums up a part's functions.
func (a *assessment) measure(p *part) {
	var size metrics.Size
	weights, fixes := map[string]int{}, map[int]bool{}
	for _, d := range p.functions {
		size.Add(d.Size)
		p.Hazard += a.hazards[d]
		for _, fix := range a.past.fixesOf(d) {
			fixes[fix] = true
		}
		if receiver, _, isMethod := strings.Cut(d.Name, "."); isMethod && p.Level != experiment.FunctionLevel {
			key := d.Package.ImportPath + "." + receiver
			if weights[key] += d.Size.Complexity; weights[key] > p.WeightedMethods {
				p.WeightedMethods, p.heaviest = weights[key], receiver
			}
		}
	}
	// This is 1 − Π(1 − p) over the functions.
	p.Prob = -math.Expm1(-p.Hazard)
	p.Functions, p.Lines, p.Metrics, p.Fixes = len(p.functions), size.Lines, size.Metrics, len(fixes)

	first := p.declarations[max(0, slices.IndexFunc(p.declarations, func(d *component.Declaration) bool { return d.Kind == component.Type }))]
	p.ThirdParty = first.Package.ThirdParty()
	switch p.Level {
	case experiment.TypeLevel, experiment.FunctionLevel:
		p.Package, p.File, p.Line = first.Package.ImportPath, a.file(first), first.Span.First
	case experiment.FileLevel:
		p.Package, p.File = first.Package.ImportPath, a.file(first)
	case experiment.PackageLevel:
		p.Package = first.Package.ImportPath
	}
}
