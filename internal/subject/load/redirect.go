package load

import (
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
)

// Redirected returns a copy of the project in which the targets import one
// package in place of another, whose API it must have. Their tests stay as they are.
func (p *Project) Redirected(from, to *Package) (Alternative, error) {
	edited, paths := map[string][]byte{}, []string{}
	for _, pkg := range p.Targets {
		if pkg == to || !sandbox.Within(pkg.Dir, p.Root) || !slices.Contains(pkg.Imports, from.ImportPath) {
			continue
		}
		for _, path := range pkg.Paths(pkg.GoFiles, pkg.CgoFiles) {
			text, err := redirect(path, from, to)
			if err != nil {
				return Alternative{}, err
			}
			edited[path] = text
		}
	}
	if len(edited) == 0 {
		return Alternative{}, fmt.Errorf("no package imports %s except %s; if the code already uses that one, compare with a commit from before it did", from.ImportPath, to.ImportPath)
	}
	err := sandbox.WalkSources(p.Root, func(path string, entry fs.DirEntry) (err error) {
		if paths = append(paths, path); entry.Name() == "go.mod" && slices.Contains(p.Modules, filepath.Dir(path)) {
			edited[path], err = editedModFile(path, func(file *modfile.File) error { return p.anchorReplacements(file, filepath.Dir(path)) })
		}
		return err
	})
	if err != nil {
		return Alternative{}, err
	}
	dir := filepath.Join(p.alternatives(), experiment.Digest(p.Digest(paths...), p.Flags.Set["tags"], from.ImportPath, to.ImportPath))
	return Alternative{Dir: dir + strings.TrimPrefix(p.Dir, p.Root)}, publish(dir, func(draft string) error {
		err := sandbox.CopyTree(p.Root, draft)
		for path, text := range edited {
			// The copy may be a link, which leads to the user's own file.
			copied := draft + strings.TrimPrefix(path, p.Root)
			if err == nil {
				err = errors.Join(os.Remove(copied), os.WriteFile(copied, text, 0o644))
			}
		}
		return err
	})
}

// redirect returns a file's text with an import changed, under the name that it had.
func redirect(path string, from, to *Package) ([]byte, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, path, text, parser.ImportsOnly)
	if err != nil {
		return nil, err
	}
	for _, spec := range slices.Backward(file.Imports) {
		if imported, _ := strconv.Unquote(spec.Path.Value); imported == from.ImportPath {
			replacement := strconv.Quote(to.ImportPath)
			if spec.Name == nil {
				replacement = from.Name + " " + replacement
			}
			text = slices.Replace(text, fset.Position(spec.Path.Pos()).Offset, fset.Position(spec.Path.End()).Offset, []byte(replacement)...)
		}
	}
	return text, nil
}

// anchorReplacements makes the folders outside the project absolute, so that a copy finds them too.
func (p *Project) anchorReplacements(file *modfile.File, dir string) (err error) {
	for _, r := range file.Replace {
		if folder := filepath.Join(dir, r.New.Path); strings.HasPrefix(r.New.Path, "..") && !sandbox.Within(folder, p.Root) {
			err = errors.Join(err, file.AddReplace(r.Old.Path, r.Old.Version, folder, ""))
		}
	}
	return err
}
