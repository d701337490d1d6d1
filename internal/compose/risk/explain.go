package risk

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/onager-go/onager/internal/engine/metrics"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/component"
	"github.com/onager-go/onager/internal/subject/load"
)

// Fewer components than this make nothing popular, critical or dependent, however small the project.
const several = 3

// explain gives a part, one of so many, its criteria, its reasons and its advice.
func (a *assessment) explain(p *part, parts int) {
	worst := slices.MaxFunc(p.functions, func(x, y *component.Declaration) int { return cmp.Compare(a.hazards[x], a.hazards[y]) })
	p.Criteria = a.criteria(p, parts)
	p.Why, p.Advice = why(p, worst), a.advice(p, worst)
}

func (a *assessment) criteria(p *part, parts int) (criteria []experiment.Criterion) {
	fresh, changed, wantDocs, haveDocs := true, false, 0, 0
	for _, d := range p.functions {
		fresh = fresh && slices.ContainsFunc(a.past.changes[d.Path], func(lines load.Lines) bool {
			// A diff may pair a new function's closing brace with an old one's.
			return lines.First <= d.Span.First && max(d.Span.First, d.Span.Last-1) <= lines.Last
		})
		changed = changed || a.past.changes.Touch(d.Path, d.Span)
		if d.Exported || d.Size.Complexity > metrics.ComplexityLimit {
			if wantDocs++; d.Documented {
				haveDocs++
			}
		}
	}
	meets := func(criterion experiment.Criterion, met bool) {
		if met {
			criteria = append(criteria, criterion)
		}
	}
	meets(experiment.New, fresh)
	meets(experiment.Changed, changed && !fresh)
	meets(experiment.ThirdParty, p.ThirdParty)
	meets(experiment.Popular, len(p.users) >= min(max(several, parts/4), 20))
	meets(experiment.Critical, p.Affects >= max(several, parts/2))
	meets(experiment.PoorlyDocumented, 2*haveDocs < wantDocs)
	return criteria
}

func why(p *part, worst *component.Declaration) string {
	size := english.Plural(p.Lines, "line", "")
	if p.ThirdParty && p.Functions > 1 {
		size += " in use"
	}
	reasons := []string{fmt.Sprintf("%s, complexity %d, nesting %d", size, worst.Size.Complexity, worst.Size.Nesting)}
	if p.Functions > 1 {
		reasons[0] = fmt.Sprintf("%s, in %d functions; the riskiest is %s, of complexity %d", size, p.Functions, worst.Name, worst.Size.Complexity)
	}
	if p.WeightedMethods > metrics.IdealWeightedMethods {
		reasons = append(reasons, fmt.Sprintf("type %s has weighted methods of %d", p.heaviest, p.WeightedMethods))
	}
	if p.Fixes > 0 {
		reasons = append(reasons, "fixed in "+english.Plural(p.Fixes, "commit", ""))
	}
	if p.Affects > 0 {
		reasons = append(reasons, "affects "+english.Plural(p.Affects, "other", ""))
	}
	return strings.Join(reasons, "; ") + "."
}

// advice names at most one change to the code, and the command that tests the part best.
func (a *assessment) advice(p *part, worst *component.Declaration) string {
	pattern := a.pattern(worst.Package)
	if p.ThirdParty || worst.Package.Standard {
		if !importable(pattern) {
			return "Keep it up to date, and check what its callers return."
		}
		return "Check what it returns. To see what crashes it: onager probe " + pattern
	}
	change := ""
	switch {
	case worst.Size.Complexity > 2*metrics.ComplexityLimit:
		change = "Split " + worst.Name + ". "
	case p.WeightedMethods > metrics.AcceptableWeightedMethods:
		change = fmt.Sprintf("Split %s, which is over the acceptable %d. ", p.heaviest, metrics.AcceptableWeightedMethods)
	case worst.Size.Complexity > metrics.ComplexityLimit:
		change = "Simplify " + worst.Name + ". "
	case slices.Contains(p.Criteria, experiment.PoorlyDocumented):
		change = "Document what it promises. "
	}
	switch {
	case !worst.Package.HasTests():
		return change + "Give its package tests; it has none."
	case p.Target && p.AffectedBy > p.Affects && p.AffectedBy >= several:
		return change + "It depends on much, so make that fail: onager inject " + pattern
	}
	return change + "To see what its tests miss: onager mutate " + pattern
}

// importable reports whether other modules may import a package.
func importable(path string) bool {
	return !slices.Contains(strings.Split(path, "/"), "internal") && !strings.HasPrefix(path, "vendor/")
}

// pattern names a package as one would where the command runs.
func (a *assessment) pattern(pkg *load.Package) string {
	relative, err := filepath.Rel(a.project.Dir, pkg.Dir)
	switch {
	case err != nil || pkg.Standard || pkg.ThirdParty():
		return pkg.ImportPath
	case relative == "." || strings.HasPrefix(relative, ".."):
		return relative
	}
	return "./" + relative
}
