package load

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"

	"golang.org/x/tools/go/gcexportdata"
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
		Importer:    &exportImporter{p, pkg, typed.Fset, map[string]*types.Package{}},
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

type exportImporter struct {
	project  *Project
	from     *Package
	fset     *token.FileSet
	imported map[string]*types.Package
}

func (e *exportImporter) Import(path string) (*types.Package, error) {
	if mapped, ok := e.from.ImportMap[path]; ok {
		path = mapped
	}
	if path == "unsafe" {
		return types.Unsafe, nil
	}
	if known := e.imported[path]; known != nil && known.Complete() {
		return known, nil
	}
	pkg := e.project.Packages[path]
	if pkg != nil && pkg.Error != nil {
		return nil, errors.New(pkg.Error.Err)
	}
	if pkg == nil || pkg.Export == "" {
		return nil, errors.New("it does not build")
	}
	file, err := os.Open(pkg.Export)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	reader, err := gcexportdata.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("read %s: %w", pkg.Export, err)
	}
	return gcexportdata.Read(reader, e.fset, e.imported, path)
}
