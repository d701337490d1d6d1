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
)

// Typed is a package's source, without its tests, parsed and type-checked.
type Typed struct {
	Fset  *token.FileSet
	Types *types.Package
	Info  *types.Info
	Files []SourceFile
}

// SourceFile is one file of a [Typed] package.
type SourceFile struct {
	Path   string
	Text   []byte
	Syntax *ast.File
}

// NewInfo returns the tables that a [Typed] package has filled in.
func NewInfo() *types.Info {
	return &types.Info{
		Types:     map[ast.Expr]types.TypeAndValue{},
		Defs:      map[*ast.Ident]types.Object{},
		Uses:      map[*ast.Ident]types.Object{},
		Implicits: map[ast.Node]types.Object{},
	}
}

// TypeCheck checks a package against the compiled form of its imports, which
// [Project.Resolve] must have built. Where cgo is used, names from C have no type.
func (p *Project) TypeCheck(pkg *Package) (*Typed, error) {
	if pkg.Error != nil {
		return nil, errors.New(pkg.Error.Err)
	}
	typed := &Typed{Fset: token.NewFileSet(), Info: NewInfo()}
	var syntax []*ast.File
	// Digesting comes first, so that an edit from here on is seen as one.
	p.Digest(pkg.Paths(pkg.GoFiles, pkg.CgoFiles)...)
	for _, path := range pkg.Paths(pkg.GoFiles, pkg.CgoFiles) {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		file, err := parser.ParseFile(typed.Fset, path, text, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		typed.Files, syntax = append(typed.Files, SourceFile{path, text, file}), append(syntax, file)
	}
	config := types.Config{
		Importer:    mappedImporter{importer.ForCompiler(typed.Fset, "gc", p.openExport), pkg.ImportMap},
		Sizes:       types.SizesFor("gc", p.Env.Build.GOARCH),
		FakeImportC: true,
		Error:       func(error) {},
	}
	var err error
	if typed.Types, err = config.Check(pkg.ImportPath, typed.Fset, syntax, typed.Info); err != nil && len(pkg.CgoFiles) == 0 {
		return nil, err
	}
	return typed, nil
}

// mappedImporter knows a package's vendored imports by the names in its source.
type mappedImporter struct {
	types.Importer
	paths map[string]string
}

func (m mappedImporter) Import(path string) (*types.Package, error) {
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
