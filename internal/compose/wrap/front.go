package wrap

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/onager-go/onager/internal/subject/load"
)

// guarded finds, in a guard's doc comment, the package that it stands in front of.
var guarded = regexp.MustCompile(`(?m)^// Package \w+ is (\S+), with its panics turned into errors`)

// InFront returns a copy of a project in which the targets import the guard in
// the folder dir, in place of the package that it guards.
func InFront(ctx context.Context, project *load.Project, dir string) (load.Alternative, error) {
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(project.Dir, dir)
	}
	text, _ := os.ReadFile(filepath.Join(dir, fileName))
	match := guarded.FindSubmatch(text)
	i := slices.IndexFunc(project.Targets, func(pkg *load.Package) bool { return pkg.Dir == filepath.Clean(dir) })
	if match == nil || i < 0 {
		return load.Alternative{}, fmt.Errorf("%s holds no guard of this module's; write one with onager wrap PACKAGE", dir)
	}
	path := string(match[1])
	if err := project.ResolvePaths(ctx, []string{path}); err != nil {
		return load.Alternative{}, err
	}
	return project.Redirected(project.Packages[path], project.Targets[i])
}
