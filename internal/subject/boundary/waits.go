package boundary

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/subject/load"
	"github.com/onager-go/onager/internal/subject/source"
)

// Wait is a loop, a select or a receive.
type Wait struct {
	Lines load.Lines
	// Timed says that it looks at a clock or a context, and so may end by itself.
	// Endless says that it is a loop which counts nothing either.
	Timed, Endless bool
}

// Waiting returns the innermost wait at a line, or the zero one.
func (f *Function) Waiting(line int) (found Wait) {
	for _, wait := range f.Waits {
		if wait.Lines.First <= line && line <= wait.Lines.Last {
			found = wait
		}
	}
	return found
}

// Accepts reports whether the function takes connections.
func (f *Function) Accepts() bool {
	return slices.ContainsFunc(f.Calls, func(call *Call) bool { return strings.HasPrefix(call.Callee, "Accept") })
}

// chartWait adds a node to its function's waits, if it is one.
func (w *walk) chartWait(function *Function, node ast.Node) {
	var wait Wait
	switch node := node.(type) {
	case *ast.RangeStmt:
		wait.Timed = source.Timed(node.X)
	case *ast.CallExpr:
		function.Awaits = function.Awaits || strings.HasSuffix(w.Callee(node), ").Wait")
		return
	case *ast.SelectStmt:
		wait.Timed = source.Timed(node)
	case *ast.UnaryExpr:
		if node.Op != token.ARROW {
			return
		}
		wait.Timed, function.Awaits = source.Timed(node), true
	case *ast.ForStmt:
		wait.Timed = source.Timed(node)
		wait.Endless = !wait.Timed && !slices.ContainsFunc(slices.Collect(ast.Preorder(node)), func(inner ast.Node) bool {
			comparison, ok := inner.(*ast.BinaryExpr)
			return ok && source.Is(w.TypeOf(comparison.X), types.IsNumeric) && comparison.Op.Precedence() == token.EQL.Precedence()
		})
	default:
		return
	}
	wait.Lines = w.lines(node)
	function.Waits = append(function.Waits, wait)
}
