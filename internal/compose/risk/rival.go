package risk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/campaign/plant"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/method/inject"
	"github.com/onager-go/onager/internal/method/mutate"
	"github.com/onager-go/onager/internal/subject/boundary"
	"github.com/onager-go/onager/internal/subject/component"
	"github.com/onager-go/onager/internal/subject/load"
	"github.com/onager-go/onager/internal/subject/suite"
)

// rival is the method that gathers the evidence on one alternative.
type rival struct {
	evidence
	campaign *campaign.Campaign
	// home is the root of the project in which the command runs.
	home string
	// size is that of each of its two faultloads.
	size int

	mains []*load.Package
	// linked holds the packages of the workload's programs, outside the standard library, by import path.
	linked map[string]*load.Package
	field  *plant.Field
	golden suite.Golden
}

// survey finds what the workload's programs are made of.
func (r *rival) survey(ctx context.Context) (err error) {
	project, workload := r.campaign.Project, r.campaign.Workload
	if r.mains, err = project.Programs(ctx, workload.Main, workload.Command); err != nil {
		return err
	}
	err = project.ResolveImports(ctx, r.mains)
	r.linked = map[string]*load.Package{}
	for _, main := range r.mains {
		for _, pkg := range project.Linked(main) {
			if pkg.Error != nil {
				return fmt.Errorf("%s does not build: %s", pkg.ImportPath, pkg.Error.Err)
			}
			if !pkg.Standard {
				r.linked[pkg.ImportPath] = pkg
			}
		}
	}
	return err
}

// content covers a package's source, wherever it lies. It is empty for one that is not linked.
func (r *rival) content(importPath string) (digest string) {
	if pkg := r.linked[importPath]; pkg != nil {
		for _, path := range pkg.Paths(pkg.GoFiles, pkg.CgoFiles, pkg.CFiles, pkg.HFiles, pkg.SFiles, pkg.EmbedFiles) {
			digest = experiment.Digest(digest, filepath.Base(path), load.DigestPath(path))
		}
	}
	return digest
}

// divide gives each rival the code in which they differ, and reports whether there is any. What that
// code uses is compared too, since one library can do more harm behind one caller than behind another.
func divide(rivals []*rival) bool {
	compared := map[string]bool{}
	for _, r := range rivals {
		for path, pkg := range r.linked {
			own := r.content(path)
			if slices.ContainsFunc(rivals, func(other *rival) bool { return other.content(path) != own }) {
				for _, used := range r.campaign.Project.Linked(pkg) {
					compared[used.ImportPath] = true
				}
			}
		}
	}
	for _, r := range rivals {
		r.packages = slices.DeleteFunc(slices.Sorted(maps.Keys(r.linked)), func(path string) bool { return !compared[path] })
	}
	return len(compared) > 0
}

func (r *rival) Plan(ctx context.Context, c *campaign.Campaign) ([]*campaign.Job, error) {
	probs, err := r.probs(ctx)
	if err != nil {
		return nil, err
	}
	targets := slices.DeleteFunc(slices.Collect(maps.Values(r.linked)), func(pkg *load.Package) bool {
		return pkg.ThirdParty() && !slices.Contains(r.packages, pkg.ImportPath)
	})
	// A comparison that left a dependency out would favour the alternative that has it.
	if left, err := aim(ctx, c.Project, targets); len(left) > 0 {
		return nil, errors.New(left[0].String())
	} else if err != nil {
		return nil, err
	}
	r.field = plant.NewField(c.Workload)
	software, interfaces := mutate.New(r.field, fieldKinds), inject.New(r.field, inject.Options{Classes: []*boundary.Class{boundary.Argument}})
	mutants, err := software.Plan(ctx, c)
	if err != nil {
		return nil, err
	}
	calls, err := interfaces.Plan(ctx, c)
	if err != nil {
		return nil, err
	}
	for _, path := range r.packages {
		s := &sample{name: path, ground: workloadGround}
		for _, prob := range slices.Sorted(maps.Values(probs[path])) {
			s.weight += prob
		}
		s.sites = slices.DeleteFunc(slices.Clone(mutants), func(job *campaign.Job) bool { return job.Package != path || probs[path][job.Function] == 0 })
		r.software = append(r.software, s)
	}
	// Only the user's own calls are struck, so that each alternative meets the same abuse. A guard is generated, and takes no faults.
	r.interfaces = []*sample{{name: "calls", ground: workloadGround, weight: 1, sites: slices.DeleteFunc(slices.Clone(calls), func(job *campaign.Job) bool {
		return r.linked[job.Package].ThirdParty() || !slices.Contains(r.packages, job.Callee)
	})}}
	return slices.Concat(shareOut(r.software, r.size, c.Seed), shareOut(r.interfaces, r.size, c.Seed)), nil
}

// probs returns, by package and name, the prob of each function that the programs can reach. It is the
// size prior itself: a model fitted to each alternative's code or history would be a different yardstick for each.
func (r *rival) probs(ctx context.Context) (map[string]map[string]float64, error) {
	others := slices.DeleteFunc(slices.Collect(maps.Values(r.linked)), func(pkg *load.Package) bool { return slices.Contains(r.mains, pkg) })
	slices.SortFunc(others, func(a, b *load.Package) int { return cmp.Compare(a.ImportPath, b.ImportPath) })
	code, err := component.Read(ctx, r.mains, others, r.campaign.WantsFile)
	if err != nil {
		return nil, err
	}
	probs := map[string]map[string]float64{}
	for path := range r.linked {
		probs[path] = map[string]float64{}
	}
	for _, d := range code.Declarations {
		if d.Kind == component.Function && !d.Hidden {
			probs[d.Package.ImportPath][d.Name] += priorHazard(d)
		}
	}
	return probs, nil
}

func (r *rival) Conclude(run *experiment.Run) {
	for _, s := range slices.Concat(r.software, r.interfaces) {
		s.read()
	}
	if r.golden, r.run = r.field.Golden(), run.ID; r.campaign.Project.Root != r.home {
		r.dir = r.campaign.Dir
	}
	run.Alternative = r.name
	run.Notify(r.field.Notices()...)
}

func (r *rival) Omissions() []experiment.Notice { return r.field.Omissions() }
