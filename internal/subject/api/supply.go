package api

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/onager-go/onager/internal/subject/load"
)

// SupplyName is the file in which users add values. As a test file it stays
// out of their programs, and a reproducer that is pasted beside it can use it.
const SupplyName = "onager_test.go"

// Supply is the user's file of values.
type Supply struct {
	Path    string
	Imports []string
	// Outside says that the file belongs to the external test package.
	Outside            bool
	File               load.SourceFile
	Valid, Exceptional []*types.Func
}

// A SupplyError is a mistake in the user's file of values.
type SupplyError struct{ Cause error }

func (e *SupplyError) Error() string {
	return fmt.Sprintf("%v\n%s holds functions like func ValidConfig() *Config and func ExceptionalPort() int, and cannot use other test files", e.Cause, SupplyName)
}

func findSupply(pkg *load.Package) (*Supply, error) {
	names := slices.Concat(pkg.TestGoFiles, pkg.XTestGoFiles, pkg.InvalidGoFiles)
	i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, SupplyName) })
	if i < 0 {
		return nil, nil
	}
	s := &Supply{Path: pkg.Paths(names)[i]}
	file, err := parser.ParseFile(token.NewFileSet(), s.Path, nil, parser.ImportsOnly)
	if err != nil {
		return nil, &SupplyError{err}
	}
	s.Outside = file.Name.Name != pkg.Name
	for _, spec := range file.Imports {
		if path, _ := strconv.Unquote(spec.Path.Value); path != pkg.ImportPath {
			s.Imports = append(s.Imports, path)
		}
	}
	return s, nil
}

func (p *Package) readSupply(project *load.Project) (err error) {
	if p.Supply, err = findSupply(p.Package); p.Supply == nil {
		return err
	}
	s := p.Supply
	var typed *load.Typed
	if s.Outside {
		typed, err = project.TypeCheckOutside(p.Typed, s.Path)
	} else {
		typed, err = project.TypeCheck(p.Package, s.Path)
		p.Typed = typed
	}
	if err != nil {
		return &SupplyError{err}
	}
	s.File = typed.Files[len(typed.Files)-1]
	for _, decl := range s.File.Syntax.Decls {
		decl, ok := decl.(*ast.FuncDecl)
		if !ok || decl.Recv != nil {
			continue
		}
		function, name := typed.Info.Defs[decl.Name].(*types.Func), strings.ToLower(decl.Name.Name)
		list := &s.Valid
		if strings.HasPrefix(name, "exceptional") {
			list = &s.Exceptional
		} else if !strings.HasPrefix(name, "valid") {
			if function.Exported() && function.Signature().Results().Len() > 0 && !slices.Contains(slices.Collect(maps.Values(typed.Info.Uses)), types.Object(function)) {
				return &SupplyError{fmt.Errorf("%s: %s is not used, and its name starts with neither Valid nor Exceptional", typed.Fset.Position(decl.Name.Pos()), function.Name())}
			}
			continue
		}
		signature := function.Signature()
		results := signature.Results()
		fits := signature.Params().Len()+signature.TypeParams().Len() == 0 && (results.Len() == 1 || results.Len() == 2 && IsError(results.At(1).Type()))
		switch place := typed.Fset.Position(decl.Name.Pos()); {
		case fits && function.Exported():
			*list = append(*list, function)
		case fits:
			return &SupplyError{fmt.Errorf("%s: %s must start with a capital", place, function.Name())}
		case function.Exported():
			return &SupplyError{fmt.Errorf("%s: %s must take nothing, and return one value and perhaps an error", place, function.Name())}
		}
	}
	if len(s.Valid)+len(s.Exceptional) == 0 {
		return &SupplyError{fmt.Errorf("%s: no function's name starts with Valid or Exceptional", s.Path)}
	}
	return nil
}
