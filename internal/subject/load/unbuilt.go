package load

import (
	"context"
	"slices"
)

// Dependencies lists the packages outside the standard library that the targets
// import, however indirectly. It builds nothing.
func (p *Project) Dependencies(ctx context.Context) ([]*Package, error) {
	targets := map[string]bool{}
	for _, pkg := range p.Targets {
		targets[pkg.ImportPath] = true
	}
	var imports []string
	for _, pkg := range p.Targets {
		for _, path := range pkg.Imports {
			if !pkg.Standard && !targets[path] && path != "C" {
				imports = append(imports, path)
			}
		}
	}
	if len(imports) == 0 {
		return nil, nil
	}
	listed, err := p.list(ctx, []string{"-deps", "-json=" + listedFields}, slices.Compact(slices.Sorted(slices.Values(imports))))
	return slices.DeleteFunc(listed, func(pkg *Package) bool { return pkg.Standard || targets[pkg.ImportPath] }), err
}

// ThirdParty reports whether the package belongs neither to a main module nor to the standard library.
func (pkg *Package) ThirdParty() bool {
	return !pkg.Standard && (pkg.Module == nil || !pkg.Module.Main)
}

// LocalGit runs git in a folder. It fails rather than fetch what a partial clone lacks.
func LocalGit(ctx context.Context, dir string, args ...string) ([]byte, error) {
	return runGit(ctx, dir, []string{"GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=none"}, args...)
}
