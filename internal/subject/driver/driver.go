// Package driver makes calls to a package's functions, in the sandbox.
//
// A [Driver] is a program that holds a package, the operations of its
// catalogue and package caller. [Driver.Run] gives one process a list of calls
// and tells how each ended, however the process did. [Driver.Discover] runs
// the package's constructors, to learn which values they make.
package driver

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/onager-go/onager/internal/agent"
	"github.com/onager-go/onager/internal/subject/build"
	"github.com/onager-go/onager/internal/subject/load"
	"github.com/onager-go/onager/internal/subject/value"
)

// Driver is a built program.
type Driver struct {
	Catalogue *value.Catalogue

	program string
	// dir is where it runs.
	dir string
	// lenient is set if a package's initialisation does what the sandbox denies, so that no call could be made otherwise.
	lenient atomic.Bool
}

// Variant says what stands behind the catalogue's operations. Those that do not compile cannot be called.
type Variant struct {
	Project *load.Project
	// Package takes the place of the catalogue's.
	Package *load.Package
	// Entry, if set, gives the source for an operation, and Files are more for the build.
	Entry func(*value.Op) string
	Files build.Overlay
}

// A BuildError is the compiler's refusal of the subject itself.
type BuildError string

func (e BuildError) Error() string { return string(e) }

const programName = "onagerprobe"

// Build builds the driver of the catalogue's own package, and marks the operations that do not compile as missing.
func Build(ctx context.Context, builder *build.Builder, project *load.Project, catalogue *value.Catalogue) (*Driver, error) {
	d, dropped, err := compile(ctx, builder, catalogue, Variant{Project: project, Package: catalogue.Package.Package})
	for op := range dropped {
		op.Missing = true
	}
	catalogue.Adopt()
	return d, err
}

// Vary builds a driver for the same calls to other code.
func (d *Driver) Vary(ctx context.Context, builder *build.Builder, variant Variant) (*Driver, error) {
	other, _, err := compile(ctx, builder, d.Catalogue, variant)
	return other, err
}

var errorLine = regexp.MustCompile(programName + `\.go:(\d+)`)

func compile(ctx context.Context, builder *build.Builder, catalogue *value.Catalogue, variant Variant) (*Driver, map[*value.Op]bool, error) {
	home, err := variant.Project.Beside(variant.Package)
	if err != nil {
		return nil, nil, err
	}
	dir, agent := filepath.Join(home.Dir, programName), build.AgentFor(variant.Project, home)
	files, err := agent.WithMain(variant.Files)
	if err != nil {
		return nil, nil, err
	}
	addSupply(files, catalogue, variant.Package, dir)
	d := &Driver{Catalogue: catalogue, dir: catalogue.Package.Dir}
	for dropped := map[*value.Op]bool{}; ; {
		source, users := program(catalogue, variant, agent.Path, dropped)
		files[filepath.Join(dir, programName+".go")] = []byte(source)
		d.program, err = builder.Build(ctx, build.Order{
			Project: variant.Project, Package: home.ImportPath + "/" + programName, Files: files,
			// Stacks must name files by their real paths.
			Flags: []string{"-trimpath=false", "-gcflags=-e -dwarf=false"},
		})
		output, refused := build.Refusal(err)
		if !refused {
			return d, dropped, err
		}
		known := len(dropped)
		for _, match := range errorLine.FindAllStringSubmatch(output, -1) {
			line, _ := strconv.Atoi(match[1])
			for _, op := range users[line] {
				dropped[op] = true
			}
		}
		if len(dropped) == known {
			return nil, nil, BuildError(output)
		}
	}
}

// addSupply makes the user's test file of values a part of the package, or of the program.
func addSupply(files build.Overlay, catalogue *value.Catalogue, pkg *load.Package, dir string) {
	supply := catalogue.Package.Supply
	if supply == nil {
		return
	}
	name, owner := supply.File.Syntax.Name, "main"
	if !supply.Outside {
		dir, owner = pkg.Dir, pkg.Name
	}
	start := catalogue.Package.Typed.Fset.PositionFor(name.Pos(), false).Offset
	text := string(supply.File.Text[:start]) + owner + string(supply.File.Text[start+len(name.Name):])
	original := catalogue.Package.ImportPath
	files[filepath.Join(dir, "onager_values.go")] = []byte(strings.Replace(text, strconv.Quote(original), strconv.Quote(pkg.ImportPath), 1))
}

// program returns the source of the main package, and by line the operations that depend on it.
func program(catalogue *value.Catalogue, variant Variant, agentPath string, dropped map[*value.Op]bool) (string, map[int][]*value.Op) {
	entries := make([]string, len(catalogue.Ops))
	imports, helpers := map[string][]*value.Op{}, map[string][]*value.Op{}
	for i, op := range catalogue.Ops {
		if entries[i] = op.Entry; dropped[op] {
			entries[i] = "nil"
		} else if variant.Entry != nil {
			entries[i] = variant.Entry(op)
		}
		needed, paths := catalogue.Needs(entries[i])
		for _, helper := range needed {
			helpers[helper] = append(helpers[helper], op)
		}
		for name, path := range paths {
			spec := fmt.Sprintf("import %s %q", name, moved(path, catalogue.Package.Package, variant.Package))
			imports[spec] = append(imports[spec], op)
		}
	}
	lines, users := strings.Split(agent.Modern("package main"), "\n"), map[int][]*value.Op{}
	write := func(text string, ops ...*value.Op) {
		for line := range strings.SplitSeq(text, "\n") {
			lines = append(lines, line)
			users[len(lines)] = ops
		}
	}
	write(fmt.Sprintf("import onagercaller %q", agentPath+"/caller"))
	for _, spec := range slices.Sorted(maps.Keys(imports)) {
		write(spec, imports[spec]...)
	}
	write("func main() { onagercaller.Main(")
	for i, entry := range entries {
		write(entry+",", catalogue.Ops[i])
	}
	write(") }")
	for _, helper := range slices.Sorted(maps.Keys(helpers)) {
		write(helper, helpers[helper]...)
	}
	return strings.Join(lines, "\n") + "\n", users
}

// moved returns what an import path becomes when one package stands in for another.
func moved(path string, from, to *load.Package) string {
	if path == from.ImportPath {
		return to.ImportPath
	}
	if from.Module == nil || to.Module == nil || strings.TrimPrefix(from.ImportPath, from.Module.Path) != strings.TrimPrefix(to.ImportPath, to.Module.Path) {
		return path
	}
	if rest, below := strings.CutPrefix(path+"/", from.Module.Path+"/"); below {
		return strings.TrimSuffix(to.Module.Path+"/"+rest, "/")
	}
	return path
}
