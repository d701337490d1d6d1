// Package metrics measures Go functions, from their syntax alone.
//
// Complexity is McCabe's: one, and one more for each if, for, case, && and ||.
// Parameters leave out the receiver. Returns counts return statements. Nesting
// is the depth of if, for, switch, select and function literals, where an else
// if is no deeper than its if. Halstead's length counts tokens and his
// vocabulary distinct ones; a pair of brackets is one token, and a semicolon
// none. A function literal is part of the function around it.
package metrics

import (
	"go/ast"
	"go/scanner"
	"go/token"
	"strings"

	"github.com/onager-go/onager/internal/experiment"
)

// The usual limits: McCabe's for one function, and Rosenberg's for the weighted methods of a type.
const (
	ComplexityLimit           = 10
	IdealWeightedMethods      = 25
	AcceptableWeightedMethods = 40
)

// Size is the six metrics of some functions, and their lines that are neither blank nor only a comment.
type Size struct {
	experiment.Metrics
	Lines int
}

// Add takes in the size of another function.
func (s *Size) Add(other Size) {
	s.Complexity += other.Complexity
	s.Parameters += other.Parameters
	s.Returns += other.Returns
	s.Nesting = max(s.Nesting, other.Nesting)
	s.Length += other.Length
	s.Vocabulary += other.Vocabulary
	s.Lines += other.Lines
}

// Measure measures a function, given its parts and its whole text.
func Measure(signature *ast.FuncType, body *ast.BlockStmt, text []byte) Size {
	s := Size{Metrics: experiment.Metrics{Complexity: 1, Parameters: signature.Params.NumFields()}}
	ast.Walk(walker{size: &s}, body)
	s.scan(text)
	return s
}

// walker visits the children of one node.
type walker struct {
	size  *Size
	depth int
	// otherwise is the node's else branch.
	otherwise ast.Stmt
}

func (w walker) Visit(node ast.Node) ast.Visitor {
	branches, nests := false, false
	inner := walker{size: w.size, depth: w.depth}
	switch node := node.(type) {
	case *ast.IfStmt:
		branches, nests, inner.otherwise = true, node != w.otherwise, node.Else
	case *ast.ForStmt, *ast.RangeStmt:
		branches, nests = true, true
	case *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt, *ast.FuncLit:
		nests = true
	case *ast.CaseClause:
		branches = node.List != nil
	case *ast.CommClause:
		branches = node.Comm != nil
	case *ast.BinaryExpr:
		branches = node.Op == token.LAND || node.Op == token.LOR
	case *ast.ReturnStmt:
		w.size.Returns++
	}
	if branches {
		w.size.Complexity++
	}
	if nests {
		inner.depth++
		w.size.Nesting = max(w.size.Nesting, inner.depth)
	}
	return inner
}

func (s *Size) scan(text []byte) {
	var tokens scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(text))
	tokens.Init(file, text, nil, 0)
	distinct, lastLine := map[string]bool{}, 0
	for at, kind, word := tokens.Scan(); kind != token.EOF; at, kind, word = tokens.Scan() {
		if kind == token.SEMICOLON {
			continue
		}
		// A raw string is one line, however long: it is data.
		if line := file.PositionFor(at, false).Line; line > lastLine {
			s.Lines, lastLine = s.Lines+1, line
		}
		lastLine += strings.Count(word, "\n")
		if kind == token.RPAREN || kind == token.RBRACK || kind == token.RBRACE {
			continue
		}
		if word == "" {
			word = kind.String()
		}
		s.Length++
		distinct[word] = true
	}
	s.Vocabulary = len(distinct)
}
