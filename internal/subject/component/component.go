// Package component reads the declarations from which components are made.
//
// A [Declaration] is a top-level name or a method, with its size and the
// declarations that it uses. Uses are found by checking types from source, with
// no build. Packages that are not read, usually the standard library, stay
// opaque, and errors of type are passed over.
//
// Tests are not read. Of a package that is not a target, only what the targets
// can reach is kept.
package component

import (
	"context"
	"go/token"
	"go/types"
	"runtime"
	"slices"
	"sync"

	"github.com/onager-go/onager/internal/engine/metrics"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/load"
)

// Kind says what is declared.
type Kind uint8

// The kinds of declaration.
const (
	// Function is also a method, or a variable whose value holds function literals.
	Function Kind = iota
	Value
	Type
	// Dispatch is a method of an interface. It uses those that implement it in the interface's own package.
	Dispatch
)

// Declaration is one name of a package.
type Declaration struct {
	Package *load.Package
	// Path is the file's, and Name is written as Name or Type.Method.
	Path, Name string
	Kind       Kind
	Span       load.Lines
	// Size is zero unless it is a function.
	Size                 metrics.Size
	Exported, Documented bool
	// Hidden says that the file is generated or unwanted. Its code only links other code.
	Hidden bool
	Uses   []*Declaration

	// dynamic names the methods that it calls through an interface, and unresolved
	// those that it calls on a value from an opaque package.
	dynamic, unresolved []string
	// methods are a type's.
	methods []*Declaration
}

// Code is what was read.
type Code struct {
	Declarations []*Declaration
	// Notices tell of what could not be read.
	Notices []experiment.Notice
}

// unit is a package that is being read. All but pkg and place is for others to see only once done is closed.
type unit struct {
	pkg   *load.Package
	place int
	done  chan struct{}

	types        *types.Package
	declarations []*Declaration
	declaredAt   map[token.Pos]*Declaration
	notices      []experiment.Notice
}

type reader struct {
	fset  *token.FileSet
	wants func(path string) bool
	units map[string]*unit
}

// Read reads the targets, and what they can reach in the other packages.
func Read(ctx context.Context, targets, others []*load.Package, wants func(path string) bool) (*Code, error) {
	r := &reader{fset: token.NewFileSet(), wants: wants, units: map[string]*unit{}}
	order := r.order(slices.Concat(targets, others))
	var reading sync.WaitGroup
	slots := make(chan struct{}, runtime.GOMAXPROCS(0))
	for _, u := range order {
		slots <- struct{}{}
		reading.Go(func() {
			if ctx.Err() == nil {
				r.read(u)
			}
			close(u.done)
			<-slots
		})
	}
	reading.Wait()

	code := &Code{}
	for _, u := range order {
		code.Declarations, code.Notices = append(code.Declarations, u.declarations...), append(code.Notices, u.notices...)
	}
	if len(others) > 0 {
		code.Declarations = reachable(code.Declarations, targets)
	}
	return code, ctx.Err()
}

// order makes the units, each after those that it imports. It cuts any cycle of imports.
func (r *reader) order(packages []*load.Package) (order []*unit) {
	waiting := map[string]*load.Package{}
	for _, pkg := range packages {
		waiting[pkg.ImportPath] = pkg
	}
	var visit func(path string)
	visit = func(path string) {
		pkg := waiting[path]
		if pkg == nil {
			return
		}
		delete(waiting, path)
		for _, imported := range pkg.Imports {
			visit(imported)
		}
		r.units[path] = &unit{pkg: pkg, place: len(order), done: make(chan struct{}), declaredAt: map[token.Pos]*Declaration{}}
		order = append(order, r.units[path])
	}
	for _, pkg := range packages {
		visit(pkg.ImportPath)
	}
	return order
}
