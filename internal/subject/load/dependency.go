package load

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
)

// StateDir returns the folder in which Onager keeps everything about the project.
func (p *Project) StateDir() string { return filepath.Join(p.Root, sandbox.StateName) }

// copyDependencies makes targets in the module cache local, because the go
// command refuses to overlay files there. A second go.mod, which replaces
// their modules by copies, then stands in for the user's.
func (p *Project) copyDependencies() (copied bool, err error) {
	modules := map[string]*Module{}
	for _, pkg := range p.Targets {
		if !pkg.Local && pkg.Module != nil {
			modules[pkg.Module.Path] = pkg.Module
			if p.InWorkspace() || pkg.Module.Main {
				return false, fmt.Errorf("%s is in the module cache; name it from a module that requires it, with GOWORK=off", pkg.ImportPath)
			}
		}
	}
	if len(modules) == 0 {
		return false, nil
	}
	text, err := os.ReadFile(p.Env.GOMOD)
	if err != nil {
		return false, err
	}
	file, err := modfile.Parse(p.Env.GOMOD, text, nil)
	if err != nil {
		return false, err
	}
	copies := filepath.Join(p.StateDir(), sandbox.ModulesName)
	for _, module := range modules {
		dir := filepath.Join(copies, module.Path+"_"+module.Version)
		if err := errors.Join(copyModule(module, dir), file.AddReplace(module.Path, "", "./"+strings.TrimPrefix(dir, p.Root+"/"), "")); err != nil {
			return false, err
		}
	}
	file.SortBlocks()
	if text, err = file.Format(); err != nil {
		return false, err
	}
	sums, _ := os.ReadFile(filepath.Join(p.Root, "go.sum"))
	dir := filepath.Join(copies, experiment.Digest(string(text), string(sums)))
	p.Flags.Build = append(p.Flags.Build, "-modfile="+dir+"/go.mod", "-mod=mod")
	return true, publish(dir, func(draft string) error {
		return errors.Join(os.WriteFile(draft+"/go.mod", text, 0o644), os.WriteFile(draft+"/go.sum", sums, 0o644))
	})
}

func copyModule(module *Module, dir string) error {
	return publish(dir, func(draft string) error {
		// The cache holds a go.mod even for a module that has none.
		text, err := os.ReadFile(module.GoMod)
		return errors.Join(err, sandbox.CopyTree(module.Dir, draft), os.WriteFile(draft+"/go.mod", text, 0o644))
	})
}

// publish makes a folder whole or not at all, unless it exists.
func publish(dir string, fill func(draft string) error) error {
	if exists(dir) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return err
	}
	draft, err := os.MkdirTemp(filepath.Dir(dir), "draft")
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)
	if err := fill(draft); err != nil {
		return err
	}
	if err := os.Rename(draft, dir); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}
