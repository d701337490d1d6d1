package load

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"
)

// Other is another version or implementation of a project's targets.
type Other struct {
	Project *Project
	// Packages holds, for each target that has one, the package that stands for it.
	Packages map[*Package]*Package
}

// OpenOther finds what a name stands for: a folder, a git commit, a version of
// the targets' module, an import path that the project can use, or PATH@VERSION.
// It may fill the empty folder scratch.
func (p *Project) OpenOther(ctx context.Context, name, scratch string) (*Other, error) {
	path, version, versioned := strings.Cut(name, "@")
	if name == "" || strings.HasPrefix(name, "-") {
		return nil, errNoOther
	}
	if modfile.IsDirectoryPath(name) {
		return p.otherInFolder(ctx, p.absolute(name))
	}
	if commit, ok := p.commit(ctx, name); ok {
		return p.otherAtCommit(ctx, commit, scratch)
	}
	if semver.IsValid(name) || name == "latest" {
		path, version, versioned = "", name, true
	}
	switch own := p.Targets[0].Module; {
	case !versioned && module.CheckImportPath(name) == nil:
		return p.otherByPath(ctx, p, name)
	case !versioned || path == "" && own == nil:
		return nil, errNoOther
	case path == "":
		path = own.Path
	}
	if err := os.WriteFile(filepath.Join(scratch, "go.mod"), []byte("module onagerother\n\ngo 1.21\n"), 0o600); err != nil {
		return nil, err
	}
	other, err := p.openApart(ctx, scratch, "off")
	if err == nil {
		_, err = other.run(ctx, "get", "--", path+"@"+version)
	}
	if err != nil {
		return nil, err
	}
	other.Flags.Build = append(other.Flags.Build, "-mod=mod")
	return p.otherByPath(ctx, other, path)
}

var errNoOther = errors.New("name a git commit, a version such as v1.2.3, a folder such as ../fork, an import path, or PATH@VERSION")

// openApart opens a project that takes no workspace, go.mod or vendor folder from this one.
func (p *Project) openApart(ctx context.Context, dir, work string) (*Project, error) {
	other, err := Open(ctx, dir, "GOWORK="+work)
	if err == nil {
		other.Flags = p.Flags
		other.Flags.Build = slices.DeleteFunc(slices.Clone(p.Flags.Build), func(flag string) bool { return strings.HasPrefix(flag, "-mod") })
	}
	return other, err
}

func (p *Project) otherInFolder(ctx context.Context, dir string) (*Other, error) {
	if !exists(dir) {
		return nil, fmt.Errorf("there is no folder %s", dir)
	}
	other, err := p.openApart(ctx, dir, "")
	if err != nil {
		return nil, err
	}
	return p.match(ctx, other, other.Dir, func(target *Package) string {
		return filepath.Join(other.Dir, strings.TrimPrefix(target.Dir, target.ModuleRoot()))
	})
}

// commit returns the hash that a name stands for in git, if it stands for one.
func (p *Project) commit(ctx context.Context, name string) (string, bool) {
	hash, err := runGit(ctx, p.Dir, nil, "rev-parse", "--verify", "--quiet", "--end-of-options", name+"^{commit}")
	return string(hash), err == nil
}

// checkOut writes a commit's files below the folder dir, unless they are there, and returns where a path of today lies among them.
func (p *Project) checkOut(ctx context.Context, commit, dir string) (then func(path string) string, _ error) {
	top, err := runGit(ctx, p.Dir, nil, "rev-parse", "--show-toplevel")
	if err != nil {
		return nil, err
	}
	dir = filepath.Join(dir, commit)
	then = func(path string) string { return filepath.Join(dir, "tree", strings.TrimPrefix(path, string(top))) }
	return then, publish(dir, func(draft string) (err error) {
		for _, args := range [][]string{{"read-tree", commit}, {"checkout-index", "--all", "--prefix=" + draft + "/tree/"}} {
			if err == nil {
				_, err = runGit(ctx, string(top), []string{"GIT_INDEX_FILE=" + draft + "/index"}, args...)
			}
		}
		return err
	})
}

var errNoModuleThen = errors.New("the module did not exist at that commit")

func (p *Project) otherAtCommit(ctx context.Context, commit, scratch string) (*Other, error) {
	then, err := p.checkOut(ctx, commit, scratch)
	if err != nil {
		return nil, err
	}
	work := "off"
	if p.InWorkspace() && exists(then(p.Env.GOWORK)) {
		work = then(p.Env.GOWORK)
	} else if !exists(then(p.Env.GOMOD)) {
		return nil, errNoModuleThen
	}
	other, err := p.openApart(ctx, then(p.Root), work)
	if err != nil {
		return nil, err
	}
	return p.match(ctx, other, "", func(target *Package) string { return then(target.Dir) })
}

func (p *Project) otherByPath(ctx context.Context, other *Project, path string) (*Other, error) {
	if own := p.Targets[0].Module; own != nil && own.Path == path && other != p {
		return p.match(ctx, other, "", func(target *Package) string { return target.ImportPath })
	}
	return p.match(ctx, other, path, func(target *Package) string {
		if target.Module == nil {
			return path
		}
		return path + strings.TrimPrefix(target.ImportPath, target.Module.Path)
	})
}

// match finds each target's counterpart by its place. A single target may also be matched by the pattern itself.
func (p *Project) match(ctx context.Context, other *Project, itself string, place func(*Package) string) (*Other, error) {
	found, trouble := &Other{other, map[*Package]*Package{}}, "it has none of the packages"
	for _, target := range p.Targets {
		patterns := []string{place(target)}
		if len(p.Targets) == 1 && itself != "" {
			patterns = append(patterns, itself)
		}
		for _, pattern := range patterns {
			listed, err := other.list(ctx, []string{"-json=" + listedFields}, []string{pattern})
			switch {
			case err != nil:
				return nil, err
			case len(listed) != 1 || found.Packages[target] != nil:
			case listed[0].Error != nil:
				trouble = listed[0].Error.Err
			case listed[0].Dir == target.Dir:
				trouble = "it is the package itself"
			default:
				found.Packages[target] = listed[0]
			}
		}
	}
	if len(found.Packages) == 0 {
		return nil, fmt.Errorf("%s\n%w", trouble, errNoOther)
	}
	return found, nil
}
