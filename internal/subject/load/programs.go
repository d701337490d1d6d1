package load

import (
	"context"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/module"
)

// ProgramName returns the name that go build gives a main package's program.
func (pkg *Package) ProgramName() string {
	prefix, major, _ := module.SplitPathVersion(pkg.ImportPath)
	if strings.HasPrefix(major, "/") {
		return path.Base(prefix)
	}
	return path.Base(pkg.ImportPath)
}

// Programs returns the main packages that the patterns name. With none, it
// returns those of the main modules whose programs a shell command mentions.
func (p *Project) Programs(ctx context.Context, patterns []string, command string) ([]*Package, error) {
	named := len(patterns) > 0
	if !named {
		patterns = p.everyPackage("/")
	}
	listed, err := p.list(ctx, []string{"-json=" + listedFields}, patterns)
	if err != nil {
		return nil, err
	}
	var mains []*Package
	var all []string
	for _, pkg := range listed {
		if named && pkg.Error != nil && pkg.Name == "" {
			return nil, fmt.Errorf("--main %s: %s", pkg.ImportPath, pkg.Error.Err)
		}
		if pkg.Name != "main" {
			continue
		}
		name := pkg.ProgramName()
		if all = append(all, name); !named && !regexp.MustCompile(`(^|[^\w./-])`+regexp.QuoteMeta(name)+`($|[^\w./-])`).MatchString(command) {
			continue
		}
		if i := slices.IndexFunc(mains, func(other *Package) bool { return other.ProgramName() == name }); i >= 0 {
			return nil, fmt.Errorf("both %s and %s make a program named %s; choose one with --main", mains[i].ImportPath, pkg.ImportPath, name)
		}
		mains = append(mains, pkg)
	}
	switch {
	case len(mains) > 0:
		return mains, nil
	case named:
		return nil, fmt.Errorf("--main %s names no main package", strings.Join(patterns, " "))
	case len(all) == 0:
		return nil, errors.New("--workload runs a program of the module, and there is no main package; name one with --main")
	case len(all) == 1:
		return slices.DeleteFunc(listed, func(pkg *Package) bool { return pkg.Name != "main" }), nil
	}
	return nil, fmt.Errorf("--workload calls none of %s by its bare name; do so, or name the package with --main", strings.Join(all, ", "))
}
