// Package source is a package's files as the finders of faults see them.
//
// A [Unit] is one type-checked file. All finders add to the same units, so
// that one build holds the faults of every method.
package source

import (
	"bytes"
	"go/ast"
	"go/token"
	"go/types"
	"iter"
	"strings"

	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/load"
	"github.com/onager-go/onager/internal/subject/outline"
)

// Unit is a file, with its syntax and types.
type Unit struct {
	*instrument.File
	Package *load.Typed
	Info    *types.Info
	Syntax  *ast.File
	// Wanted says that the file is to get faults.
	Wanted bool

	number  int
	ignored []instrument.Span
	aliases map[string]string
}

// Read returns a package's units. Those are wanted that are not generated and for which wanted is true.
func Read(pkg *load.Typed, wanted func(path string) bool) (units []*Unit, _ error) {
	for number, file := range pkg.Files {
		tokens := pkg.Fset.File(file.Syntax.Pos())
		u := &Unit{
			File:    &instrument.File{Path: file.Path, Text: file.Text, Tokens: tokens, ImportAt: tokens.Offset(file.Syntax.Name.End()), Imports: map[string]string{}},
			Package: pkg, Info: pkg.Info, Syntax: file.Syntax, Wanted: !ast.IsGenerated(file.Syntax) && wanted(file.Path),
			number: number, aliases: map[string]string{},
		}
		if units = append(units, u); !u.Wanted {
			continue
		}
		if err := u.readIgnores(); err != nil {
			return nil, err
		}
		u.noteLoops()
	}
	return units, nil
}

// Between returns the span from one position to another.
func (u *Unit) Between(start, end token.Pos) instrument.Span {
	return instrument.Span{Start: u.Tokens.Offset(start), End: u.Tokens.Offset(end)}
}

// SpanOf returns a node's span.
func (u *Unit) SpanOf(node ast.Node) instrument.Span { return u.Between(node.Pos(), node.End()) }

// TextAt returns the text in a span.
func (u *Unit) TextAt(span instrument.Span) string { return string(u.Text[span.Start:span.End]) }

// TextOf returns a node as it is written.
func (u *Unit) TextOf(node ast.Node) string { return u.TextAt(u.SpanOf(node)) }

// LineEnd returns what ends the file's lines.
func (u *Unit) LineEnd() string {
	if line, _, _ := bytes.Cut(u.Text, []byte("\n")); bytes.HasSuffix(line, []byte("\r")) {
		return "\r\n"
	}
	return "\n"
}

// Quote shows code in a sentence, on one short line.
func Quote(code string) string {
	const longest = 48
	words := []rune(strings.Join(strings.Fields(code), " "))
	if len(words) > longest {
		words = append(words[:longest-1], '…')
	}
	return "`" + string(words) + "`"
}

// TopLevel yields the functions and package-level variables that can run, with their names as in [instrument.Fault].
func (u *Unit) TopLevel() iter.Seq2[string, ast.Node] {
	return func(yield func(string, ast.Node) bool) {
		for _, declaration := range u.Syntax.Decls {
			switch declaration := declaration.(type) {
			case *ast.FuncDecl:
				if declaration.Name.Name != "_" && !yield(outline.FunctionName(declaration), declaration) {
					return
				}
			case *ast.GenDecl:
				for _, spec := range declaration.Specs {
					if spec, ok := spec.(*ast.ValueSpec); ok && declaration.Tok == token.VAR && spec.Names[0].Name != "_" && !yield(spec.Names[0].Name, spec) {
						return
					}
				}
			}
		}
	}
}

// Parts returns the type and body of a declared or literal function, and nil for any other node.
func Parts(node ast.Node) (*ast.FuncType, *ast.BlockStmt) {
	switch node := node.(type) {
	case *ast.FuncDecl:
		return node.Type, node.Body
	case *ast.FuncLit:
		return node.Type, node.Body
	}
	return nil, nil
}
