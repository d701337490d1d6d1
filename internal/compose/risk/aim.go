package risk

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/load"
)

// aim makes some packages the project's targets, and tells of those that can take no fault.
func aim(ctx context.Context, project *load.Project, packages []*load.Package) (left []experiment.Notice, _ error) {
	var paths []string
	for _, pkg := range packages {
		switch {
		case pkg.Vendored():
			left = experiment.AddNotices(left, []experiment.Notice{{Package: pkg.Module.Path, Message: "it is vendored, so it gets no faults; pass -- -mod=mod"}})
		case project.InWorkspace() && !pkg.Local && !pkg.Standard:
			left = experiment.AddNotices(left, []experiment.Notice{{Package: pkg.Module.Path, Message: "in a workspace a dependency gets no faults; run in your module, with GOWORK=off"}})
		default:
			paths = append(paths, pkg.ImportPath)
		}
	}
	if len(paths) == 0 {
		return left, errors.New("there is no function to put a fault in; name other packages, or --exclude less")
	}
	slices.SortFunc(left, func(a, b experiment.Notice) int { return cmp.Compare(a.Package, b.Package) })
	return left, project.Select(ctx, slices.Sorted(slices.Values(paths)))
}

// Each dependency's tests are one more build, and may need modules of their own. They are built
// for the likeliest few to hold a fault, and for any other whose share of the faultload repays it.
const dependenciesTested, faultsWorthABuild = 5, 20

// worthTesting returns the components whose own tests are to meet a faultload of n. That is all, but for minor dependencies that were not named.
func worthTesting(components []*experiment.Component, named func(*experiment.Component) bool, n int) []*experiment.Component {
	probs, total := map[string]float64{}, 0.0
	for _, c := range components {
		if total += c.Prob; c.ThirdParty && !named(c) {
			probs[home(c)] += c.Prob
		}
	}
	order := slices.SortedFunc(maps.Keys(probs), func(a, b string) int { return cmp.Or(cmp.Compare(probs[b], probs[a]), cmp.Compare(a, b)) })
	minor := map[string]bool{}
	for i, name := range order {
		minor[name] = i >= dependenciesTested && float64(n)*probs[name]/total < faultsWorthABuild
	}
	return slices.DeleteFunc(slices.Clone(components), func(c *experiment.Component) bool { return minor[home(c)] })
}

// home names the package that holds a component, or the module that it is.
func home(c *experiment.Component) string { return cmp.Or(c.Package, c.Name) }
