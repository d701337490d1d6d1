package component

import (
	"go/ast"
	"go/parser"
	"go/token"
	"strings"

	"github.com/onager-go/onager/internal/engine/metrics"
	"github.com/onager-go/onager/internal/subject/load"
	"github.com/onager-go/onager/internal/subject/outline"
)

// source is a parsed file.
type source struct {
	path     string
	text     []byte
	syntax   *ast.File
	tokens   *token.File
	hidden   bool
	declared []declared
}

// declared is a declaration with its syntax, which is let go once the package is read.
type declared struct {
	*Declaration
	names []*ast.Ident
	node  ast.Node
}

// Functions measures the functions in the text of a file. It returns none if the file is generated or does not parse.
func Functions(path string, text []byte) (functions []*Declaration) {
	s, err := parse(token.NewFileSet(), path, text, true)
	if err != nil || s.hidden {
		return nil
	}
	for _, d := range s.declared {
		if d.Kind == Function {
			functions = append(functions, d.Declaration)
		}
	}
	return functions
}

func parse(fset *token.FileSet, path string, text []byte, wanted bool) (*source, error) {
	// A generated file beyond this is a table, or a translated library that would take seconds to check.
	const largestFollowed = 256 << 10
	syntax, err := parser.ParseFile(fset, path, text, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	generated := ast.IsGenerated(syntax)
	s := &source{path: path, text: text, syntax: syntax, tokens: fset.File(syntax.Pos()), hidden: generated || !wanted}
	for _, decl := range syntax.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if generated && len(text) > largestFollowed {
				decl.Body = nil
			}
			d := s.declare(outline.FunctionName(decl), Value, decl, decl.Name)
			d.Documented = decl.Doc != nil
			s.measure(d, decl, decl.Type, decl.Body)
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				s.declareSpec(decl, spec)
			}
		}
	}
	return s, nil
}

func (s *source) declareSpec(decl *ast.GenDecl, spec ast.Spec) {
	switch spec := spec.(type) {
	case *ast.ImportSpec:
		if spec.Name != nil && spec.Name.Name == "_" {
			s.declare("_", Value, spec, spec.Name)
		}
	case *ast.TypeSpec:
		s.declare(spec.Name.Name, Type, spec, spec.Name)
		if methods, ok := spec.Type.(*ast.InterfaceType); ok {
			for _, method := range methods.Methods.List {
				for _, name := range method.Names {
					s.declare(spec.Name.Name+"."+name.Name, Dispatch, name, name)
				}
			}
		}
	case *ast.ValueSpec:
		d := s.declare(spec.Names[0].Name, Value, spec, spec.Names...)
		d.Documented = decl.Doc != nil || spec.Doc != nil
		ast.Inspect(spec, func(node ast.Node) bool {
			literal, ok := node.(*ast.FuncLit)
			if ok {
				s.measure(d, literal, literal.Type, literal.Body)
			}
			return !ok
		})
	}
}

func (s *source) declare(name string, kind Kind, node ast.Node, names ...*ast.Ident) *Declaration {
	outer, _, _ := strings.Cut(name, ".")
	d := &Declaration{
		Path: s.path, Name: name, Kind: kind, Hidden: s.hidden,
		Exported: names[0].IsExported() && token.IsExported(outer) && s.syntax.Name.Name != "main",
		Span:     load.Lines{First: s.tokens.PositionFor(node.Pos(), false).Line, Last: s.tokens.PositionFor(node.End(), false).Line},
	}
	s.declared = append(s.declared, declared{d, names, node})
	return d
}

// measure makes the declaration a function, if there is a body that can run.
func (s *source) measure(d *Declaration, whole ast.Node, signature *ast.FuncType, body *ast.BlockStmt) {
	if body == nil || d.Name == "_" {
		return
	}
	if d.Kind = Function; !d.Hidden {
		d.Size.Add(metrics.Measure(signature, body, s.text[s.tokens.Offset(whole.Pos()):s.tokens.Offset(whole.End())]))
	}
}
