package load

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/sandbox"
)

// Package is what go list says of a package.
type Package struct {
	ImportPath, Name, Dir, Export string
	Standard                      bool
	Module                        *Module
	Error                         *struct{ Err string }

	GoFiles, CgoFiles, TestGoFiles, XTestGoFiles            []string
	CFiles, CXXFiles, HFiles, SFiles, SysoFiles, EmbedFiles []string
	IgnoredGoFiles, InvalidGoFiles                          []string
	TestEmbedPatterns, XTestEmbedPatterns                   []string
	Imports, TestImports, XTestImports                      []string
	ImportMap                                               map[string]string

	Local bool `json:"-"`
}

// Module is what go list says of a package's module.
type Module struct {
	Path, Version, Dir, GoMod string
	Main                      bool
}

const listedFields = "ImportPath,Name,Dir,Standard,Module,Error,GoFiles,CgoFiles,TestGoFiles,XTestGoFiles,CFiles,CXXFiles,HFiles," +
	"IgnoredGoFiles,InvalidGoFiles,SFiles,SysoFiles,EmbedFiles,TestEmbedPatterns,XTestEmbedPatterns,Imports,TestImports,XTestImports,ImportMap"

// HasTests reports whether the package has test files in this build.
func (pkg *Package) HasTests() bool { return len(pkg.TestGoFiles)+len(pkg.XTestGoFiles) > 0 }

// Paths joins file names to the package's folder.
func (pkg *Package) Paths(names ...[]string) (paths []string) {
	for _, name := range slices.Concat(names...) {
		paths = append(paths, filepath.Join(pkg.Dir, name))
	}
	return paths
}

// ModuleRoot returns the folder to which the package's patches are relative.
func (pkg *Package) ModuleRoot() string {
	if pkg.Module == nil {
		return strings.TrimSuffix(pkg.Dir, "/"+pkg.ImportPath)
	}
	if pkg.Vendored() {
		return strings.TrimSuffix(pkg.Dir, strings.TrimPrefix(pkg.ImportPath, pkg.Module.Path))
	}
	return pkg.Module.Dir
}

// Vendored reports whether the package comes from a vendor folder, which holds no tests and can take no more files.
func (pkg *Package) Vendored() bool { return pkg.Module != nil && pkg.Module.Dir == "" }

// Beside returns the package below which a program can import all that another's tests can.
// For one that is not the user's, that is the root of the main module.
func (p *Project) Beside(pkg *Package) (*Package, error) {
	if pkg.Local && !pkg.Vendored() {
		return pkg, nil
	}
	return p.Home(p.Dir)
}

// ModuleOf returns the root of a package's module as seen from the project's
// root. It is empty where the two are the same, and for code that is not the user's.
func (p *Project) ModuleOf(pkg *Package) string {
	relative, err := filepath.Rel(p.Root, pkg.ModuleRoot())
	if err != nil || relative == "." || pkg.Standard || sandbox.Within(pkg.Dir, p.StateDir()) {
		return ""
	}
	return relative
}

func (p *Project) list(ctx context.Context, flags, patterns []string) ([]*Package, error) {
	printed, err := p.run(ctx, slices.Concat([]string{"list", "-e"}, flags, p.Flags.Build, []string{"--"}, patterns)...)
	if err != nil {
		return nil, err
	}
	var listed []*Package
	for decoder := json.NewDecoder(bytes.NewReader(printed)); decoder.More(); {
		pkg := &Package{}
		if err := decoder.Decode(pkg); err != nil {
			return nil, fmt.Errorf("read go list: %w", err)
		}
		if known := p.Packages[pkg.ImportPath]; known != nil {
			known.Export = cmp.Or(pkg.Export, known.Export)
			pkg = known
		} else {
			pkg.Local = !pkg.Standard && pkg.Dir != "" && !sandbox.Within(pkg.Dir, p.Env.GOMODCACHE)
			p.Packages[pkg.ImportPath] = pkg
		}
		listed = append(listed, pkg)
	}
	return listed, nil
}

// ErrNoPackage says that a pattern names a package that does not exist.
var ErrNoPackage = errors.New("there is no package")

// Select lists the packages that the patterns name and makes them the targets.
func (p *Project) Select(ctx context.Context, patterns []string) error {
	if len(patterns) == 0 {
		patterns = []string{"./..."}
	}
	patterns = slices.Clone(patterns)
	for i, pattern := range patterns {
		if sandbox.Within(pattern, p.named) {
			patterns[i] = p.Dir + strings.TrimPrefix(pattern, p.named)
		}
	}
	// At a workspace's root, ./... does not reach into the modules.
	if i := slices.Index(patterns, "./..."); i >= 0 && !sandbox.Within(p.Dir, p.Modules...) {
		patterns = slices.Replace(patterns, i, i+1, p.everyPackage(p.Dir)...)
	}
	listed, err := p.list(ctx, []string{"-json=" + listedFields}, patterns)
	if err != nil {
		return err
	}
	for _, pkg := range listed {
		switch {
		case pkg.Error != nil && pkg.Name == "" && len(pkg.GoFiles) == 0:
			return fmt.Errorf("%w %s: %s", ErrNoPackage, pkg.ImportPath, pkg.Error.Err)
		case pkg.ImportPath == "command-line-arguments":
			return errors.New("name packages, not files; --exclude leaves files out")
		}
	}
	if len(listed) == 0 {
		return fmt.Errorf("%s matches no package in %s", strings.Join(patterns, " "), p.Dir)
	}
	p.Targets = listed
	if copied, err := p.copyDependencies(); err != nil || !copied {
		return err
	}
	clear(p.Packages)
	return p.Select(ctx, patterns)
}

func (p *Project) everyPackage(below string) (patterns []string) {
	for _, module := range p.Modules {
		if sandbox.Within(module, below) {
			patterns = append(patterns, module+"/...")
		}
	}
	return patterns
}

// Importers returns, for each of the packages, the other packages of the main
// modules whose tests link it.
func (p *Project) Importers(ctx context.Context, packages []*Package) (map[*Package][]*Package, error) {
	if len(packages) == 0 {
		return nil, nil
	}
	all, err := p.list(ctx, []string{"-json=" + listedFields}, p.everyPackage("/"))
	importers := map[*Package][]*Package{}
	for _, tested := range all {
		if !tested.HasTests() {
			continue
		}
		for _, linked := range p.Closure(tested) {
			if linked != tested && slices.Contains(packages, linked) {
				importers[linked] = append(importers[linked], tested)
			}
		}
	}
	return importers, err
}

// Resolve lists and builds all that the packages and their tests import.
func (p *Project) Resolve(ctx context.Context, packages []*Package) error {
	var imports []string
	for _, pkg := range packages {
		imports = append(imports, slices.DeleteFunc(slices.Concat(pkg.Imports, pkg.TestImports, pkg.XTestImports), func(path string) bool {
			return path == pkg.ImportPath
		})...)
	}
	return p.ResolvePaths(ctx, imports)
}

// ResolveImports is [Project.Resolve] without the tests.
func (p *Project) ResolveImports(ctx context.Context, packages []*Package) error {
	var imports []string
	for _, pkg := range packages {
		imports = append(imports, pkg.Imports...)
	}
	return p.ResolvePaths(ctx, imports)
}

// ResolvePaths lists and builds some packages, and all that they import.
func (p *Project) ResolvePaths(ctx context.Context, paths []string) error {
	paths = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(paths))), func(path string) bool {
		return path == "C" || p.Packages[path] != nil && p.Packages[path].Export != "" || path == "unsafe" && p.Packages[path] != nil
	})
	if len(paths) == 0 {
		return nil
	}
	_, err := p.list(ctx, []string{"-deps", "-export", "-json=Export," + listedFields}, paths)
	return err
}

// Closure returns the listed packages that a package's test binary links, itself first.
func (p *Project) Closure(tested *Package) []*Package {
	return p.closure(tested, tested.TestImports, tested.XTestImports)
}

// Linked is [Project.Closure] without the tests.
func (p *Project) Linked(pkg *Package) []*Package { return p.closure(pkg) }

func (p *Project) closure(root *Package, more ...[]string) []*Package {
	closure, seen := []*Package{root}, map[*Package]bool{root: true}
	for i := 0; i < len(closure); i++ {
		imports := closure[i].Imports
		if i == 0 {
			imports = slices.Concat(imports, slices.Concat(more...))
		}
		for _, path := range imports {
			if pkg := p.Packages[path]; pkg != nil && !seen[pkg] {
				seen[pkg] = true
				closure = append(closure, pkg)
			}
		}
	}
	return closure
}
