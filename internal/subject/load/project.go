// Package load finds out what the subject is, by asking the go command.
//
// A [Project] is a module, or the modules of a workspace. Its targets are the
// packages that the user named. A local package is one that the user can edit:
// it is neither in the standard library nor in the module cache.
package load

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/mod/modfile"

	"github.com/onager-go/onager/internal/sandbox"
)

// Project is the module or workspace in which a command runs.
type Project struct {
	// Dir is where the command runs, and Root holds go.work or else go.mod.
	Dir, Root string
	// Modules lists the roots of the main modules.
	Modules []string
	Env     GoEnv
	Flags   Flags

	Targets []*Package
	// Packages holds every package listed so far, by import path.
	Packages map[string]*Package

	// named is Dir before its links were followed.
	named string
	// settings are for the go command's environment.
	settings []string
	digests  digests
}

// GoEnv is the part of go env that decides what a build gives and where its parts lie.
type GoEnv struct {
	GOMOD, GOWORK, GOROOT, GOMODCACHE, GOCACHE string
	Build                                      BuildEnv `json:"-"`
}

// BuildEnv holds the settings that change what is compiled.
type BuildEnv struct {
	GOVERSION, GOOS, GOARCH, GOAMD64, GOARM64, GOEXPERIMENT, GOFIPS140, GOFLAGS string

	CC       string
	Cgo      string `json:"CGO_ENABLED"`
	CFlags   string `json:"CGO_CFLAGS"`
	CPPFlags string `json:"CGO_CPPFLAGS"`
	LDFlags  string `json:"CGO_LDFLAGS"`
}

// ErrNoModule says that a folder is in no project.
var ErrNoModule = errors.New("not in a Go module")

// Open finds the project around dir. It lists no package yet.
func Open(ctx context.Context, dir string, settings ...string) (*Project, error) {
	named, err := filepath.Abs(dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(named)
	}
	if err != nil {
		return nil, fmt.Errorf("%w; -C needs a folder in a Go module", err)
	}
	p := &Project{Dir: dir, named: named, settings: settings, Packages: map[string]*Package{}}
	// Naming the variables spares go env a call of the C compiler.
	printed, err := p.run(ctx, "env", "-json", "GOMOD", "GOWORK", "GOROOT", "GOMODCACHE", "GOCACHE", "GOVERSION", "GOOS", "GOARCH",
		"GOAMD64", "GOARM64", "GOEXPERIMENT", "GOFIPS140", "GOFLAGS", "CC", "CGO_ENABLED", "CGO_CFLAGS", "CGO_CPPFLAGS", "CGO_LDFLAGS")
	if err != nil {
		return nil, err
	}
	if err := errors.Join(json.Unmarshal(printed, &p.Env), json.Unmarshal(printed, &p.Env.Build)); err != nil {
		return nil, fmt.Errorf("read go env: %w", err)
	}
	switch {
	case p.Env.Build.GOOS != runtime.GOOS || p.Env.Build.GOARCH != runtime.GOARCH:
		return nil, fmt.Errorf("the go command builds for %s/%s, and this Onager runs tests for %s/%s only; unset GOOS and GOARCH",
			p.Env.Build.GOOS, p.Env.Build.GOARCH, runtime.GOOS, runtime.GOARCH)
	case p.InWorkspace():
		p.Root = filepath.Dir(p.Env.GOWORK)
		return p, p.readWorkspace()
	case p.Env.GOMOD == "" || p.Env.GOMOD == os.DevNull:
		return nil, fmt.Errorf("%s is %w; run there, pass -C DIR, or make one with go mod init", dir, ErrNoModule)
	}
	p.Root = filepath.Dir(p.Env.GOMOD)
	p.Modules = []string{p.Root}
	return p, nil
}

// Home returns, as a package, the root of the main module that holds a path, or else of the first.
func (p *Project) Home(inside string) (*Package, error) {
	dir := p.Modules[0]
	for _, module := range p.Modules {
		if sandbox.Within(inside, module) && (!sandbox.Within(inside, dir) || len(module) > len(dir)) {
			dir = module
		}
	}
	text, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	path := modfile.ModulePath(text)
	return &Package{ImportPath: path, Dir: dir, Local: true, Module: &Module{Path: path, Dir: dir, Main: true}}, err
}

// InWorkspace reports whether a go.work file is in force.
func (p *Project) InWorkspace() bool { return p.Env.GOWORK != "" && p.Env.GOWORK != "off" }

func (p *Project) readWorkspace() error {
	text, err := os.ReadFile(p.Env.GOWORK)
	if err != nil {
		return err
	}
	work, err := modfile.ParseWork(p.Env.GOWORK, text, nil)
	if err != nil {
		return err
	}
	for _, use := range work.Use {
		dir := filepath.Clean(use.Path)
		if !filepath.IsAbs(dir) {
			dir = filepath.Join(p.Root, dir)
		}
		p.Modules = append(p.Modules, dir)
	}
	return nil
}

// Sources lists the folders that tests may use as their own: the project,
// modules that it replaces by folders, and testdata above it in its repository.
func (p *Project) Sources() []string {
	sources := append([]string{p.Root}, p.Modules...)
	for _, pkg := range p.Packages {
		if pkg.Local && pkg.Module != nil && pkg.Module.Dir != "" {
			sources = append(sources, pkg.Module.Dir)
		}
	}
	var above []string
	for dir := p.Root; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if testdata := filepath.Join(dir, "testdata"); dir != p.Root && exists(testdata) && !sandbox.Within(p.Root, testdata) {
			above = append(above, testdata)
		}
		if exists(filepath.Join(dir, ".git")) {
			sources = append(sources, above...)
			break
		}
	}
	for _, source := range sources {
		if target, err := filepath.EvalSymlinks(source); err == nil {
			sources = append(sources, target)
		}
	}
	slices.Sort(sources)
	var outermost []string
	for _, source := range sources {
		if !sandbox.Within(source, outermost...) {
			outermost = append(outermost, source)
		}
	}
	return outermost
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
