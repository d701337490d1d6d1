package load

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"
)

// Alternative is one way to build a project: where to run the go command, and which flags to add to the user's.
type Alternative struct {
	Dir     string
	GoFlags []string
}

// ErrNoAlternative says that a name has none of the forms that [Project.Alternative] takes.
var ErrNoAlternative = errors.New("there is no such commit")

// Alternative finds what a name stands for: a folder, tags=LIST, a git commit, or a dependency
// as MODULE=FOLDER or MODULE@VERSION. What it has to write goes in the project's state folder.
func (p *Project) Alternative(ctx context.Context, name string) (Alternative, error) {
	if modfile.IsDirectoryPath(name) {
		if dir := p.absolute(name); exists(dir) {
			return Alternative{Dir: dir}, nil
		}
		return Alternative{}, errors.New("there is no such folder")
	}
	if tags, ok := strings.CutPrefix(name, "tags="); ok {
		list := strings.Fields(strings.ReplaceAll(p.Flags.Set["tags"]+" "+tags, ",", " "))
		return Alternative{p.Dir, []string{"-tags=" + strings.Join(list, ",")}}, nil
	}
	if commit, ok := p.commit(ctx, name); ok {
		then, err := p.checkOut(ctx, commit, p.alternatives())
		if err != nil {
			return Alternative{}, err
		} else if !exists(then(p.Dir)) || !exists(then(p.Env.GOMOD)) && !p.InWorkspace() {
			return Alternative{}, errNoModuleThen
		}
		return Alternative{Dir: then(p.Dir)}, nil
	}
	if path, folder, ok := strings.Cut(name, "="); ok {
		if !exists(filepath.Join(p.absolute(folder), "go.mod")) {
			return Alternative{}, fmt.Errorf("there is no go.mod in %s; name the root of a copy of the module", folder)
		}
		return p.replacing(ctx, path, p.absolute(folder), "")
	}
	if path, query, ok := strings.Cut(name, "@"); ok {
		version, err := p.run(ctx, "list", "-m", "-mod=readonly", "-f={{.Version}}", "--", path+"@"+query)
		if err != nil {
			return Alternative{}, err
		}
		return p.replacing(ctx, path, path, strings.TrimSpace(string(version)))
	}
	return Alternative{}, ErrNoAlternative
}

func (p *Project) alternatives() string { return filepath.Join(p.StateDir(), "alternatives") }

// replacing swaps one dependency for a version or a folder. Unlike go get, that moves no other module back.
func (p *Project) replacing(ctx context.Context, path, replacement, version string) (Alternative, error) {
	if p.InWorkspace() {
		return Alternative{}, errors.New("a dependency cannot be swapped in a workspace; run in its module, with GOWORK=off")
	}
	if _, err := p.run(ctx, "list", "-m", "-mod=readonly", "--", path); err != nil {
		return Alternative{}, fmt.Errorf("%w\nName a module that go.mod requires", err)
	}
	modFile, err := p.editModFile(func(file *modfile.File) error { return file.AddReplace(path, "", replacement, version) })
	return Alternative{p.Dir, []string{"-modfile=" + modFile, "-mod=mod"}}, err
}
