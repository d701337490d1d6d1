package load

import (
	"cmp"
	"errors"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"regexp"
)

// Typed is a package's source, without its tests, parsed and type-checked.
type Typed struct {
	Fset  *token.FileSet
	Types *types.Package
	Info  *types.Info
	Files []SourceFile
	// Familiar lists packages that its module is seen to import, and so has in go.mod.
	Familiar []string

	imports mappedImporter
}

// SourceFile is one file of a [Typed] package.
type SourceFile struct {
	Path   string
	Text   []byte
	Syntax *ast.File
}

// Directive matches a comment to Onager, and gives its verb and the rest.
var Directive = regexp.MustCompile(`(?i)^//\s*onager:\s*(\w*)(.*)`)

// NewInfo returns the tables that a [Typed] package has filled in.
func NewInfo() *types.Info {
	return &types.Info{
		Types:     map[ast.Expr]types.TypeAndValue{},
		Defs:      map[*ast.Ident]types.Object{},
		Uses:      map[*ast.Ident]types.Object{},
		Implicits: map[ast.Node]types.Object{},
	}
}

// TypeCheck checks a package, with any more files of its own, against the compiled form of
// its imports, which [Project.Resolve] must have built. Where cgo is used, names from C have no type.
func (p *Project) TypeCheck(pkg *Package, more ...string) (*Typed, error) {
	if pkg.Error != nil {
		return nil, errors.New(pkg.Error.Err)
	}
	fset := token.NewFileSet()
	imports := mappedImporter{Importer: importer.ForCompiler(fset, "gc", p.openExport), paths: pkg.ImportMap}
	typed, err := p.check(pkg.ImportPath, append(pkg.Paths(pkg.GoFiles, pkg.CgoFiles), more...), fset, imports, len(pkg.CgoFiles) > 0)
	for _, linked := range p.Linked(pkg) {
		if err == nil && pkg.Module != nil && linked.Module != nil && linked.Module.Path == pkg.Module.Path {
			typed.Familiar = append(typed.Familiar, linked.Imports...)
		}
	}
	return typed, err
}

// TypeCheckOutside checks a file of a checked package's external tests.
func (p *Project) TypeCheckOutside(tested *Typed, path string) (*Typed, error) {
	imports := tested.imports
	imports.tested = tested.Types
	return p.check(tested.Types.Path()+"_test", []string{path}, tested.Fset, imports, false)
}

func (p *Project) check(importPath string, paths []string, fset *token.FileSet, imports mappedImporter, lenient bool) (*Typed, error) {
	typed := &Typed{Fset: fset, Info: NewInfo(), imports: imports}
	var syntax []*ast.File
	// Digesting comes first, so that an edit from here on is seen as one.
	p.Digest(paths...)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		file, err := parser.ParseFile(fset, path, text, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		typed.Files, syntax = append(typed.Files, SourceFile{path, text, file}), append(syntax, file)
	}
	config := types.Config{Importer: imports, Sizes: types.SizesFor("gc", p.Env.Build.GOARCH), FakeImportC: true, Error: func(error) {}}
	var err error
	if typed.Types, err = config.Check(importPath, fset, syntax, typed.Info); err != nil && !lenient {
		return nil, err
	}
	return typed, nil
}

// Import returns the whole of a package that this one uses, directly or not.
func (t *Typed) Import(path string) (*types.Package, error) { return t.imports.Import(path) }

// mappedImporter knows a package's vendored imports by the names in its source.
type mappedImporter struct {
	types.Importer
	paths map[string]string
	// tested, if set, is known from its source.
	tested *types.Package
}

func (m mappedImporter) Import(path string) (*types.Package, error) {
	if m.tested != nil && path == m.tested.Path() {
		return m.tested, nil
	}
	return m.Importer.Import(cmp.Or(m.paths[path], path))
}

func (p *Project) openExport(path string) (io.ReadCloser, error) {
	switch pkg := p.Packages[path]; {
	case pkg != nil && pkg.Error != nil:
		return nil, errors.New(pkg.Error.Err)
	case pkg == nil || pkg.Export == "":
		return nil, errors.New("it does not build")
	default:
		return os.Open(pkg.Export)
	}
}
