package load

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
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
	modFile, err := p.editModFile(func(file *modfile.File) error {
		// The file's text is part of every result's key, so the order must not vary.
		for _, path := range slices.Sorted(maps.Keys(modules)) {
			module := modules[path]
			dir := filepath.Join(p.StateDir(), sandbox.ModulesName, module.Path+"_"+module.Version)
			if err := errors.Join(copyModule(module, dir), file.AddReplace(module.Path, "", "./"+strings.TrimPrefix(dir, p.Root+"/"), "")); err != nil {
				return err
			}
		}
		return nil
	})
	p.Flags.Build = append(p.Flags.Build, "-modfile="+modFile, "-mod=mod")
	return true, err
}

// editModFile returns the path of an edited copy of the go.mod that is in force.
func (p *Project) editModFile(edit func(*modfile.File) error) (string, error) {
	path := p.Env.GOMOD
	for _, flag := range slices.Concat(strings.Fields(p.Env.Build.GOFLAGS), p.Flags.Build) {
		if named, ok := strings.CutPrefix(flag, "-modfile="); ok {
			path = p.absolute(named)
		}
	}
	text, err := editedModFile(path, edit)
	if err != nil {
		return "", err
	}
	sums, _ := os.ReadFile(strings.TrimSuffix(path, ".mod") + ".sum")
	dir := filepath.Join(p.StateDir(), sandbox.ModulesName, experiment.Digest(string(text), string(sums)))
	return dir + "/go.mod", publish(dir, func(draft string) error {
		return errors.Join(os.WriteFile(draft+"/go.mod", text, 0o644), os.WriteFile(draft+"/go.sum", sums, 0o644))
	})
}

func editedModFile(path string, edit func(*modfile.File) error) ([]byte, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	file, err := modfile.Parse(path, text, nil)
	if err == nil {
		err = edit(file)
	}
	if err != nil {
		return nil, err
	}
	file.SortBlocks()
	file.Cleanup()
	return file.Format()
}

// absolute reads a path as the user would, from where the command runs.
func (p *Project) absolute(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(p.Dir, path)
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
