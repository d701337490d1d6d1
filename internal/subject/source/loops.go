package source

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/onager-go/onager/internal/subject/instrument"
)

// noteLoops lists the for statements of each function, so that their iterations are counted.
func (u *Unit) noteLoops() {
	for function, declaration := range u.TopLevel() {
		for node := range ast.Preorder(declaration) {
			_, body := Parts(node)
			u.noteBody(function, body)
		}
	}
}

func (u *Unit) noteBody(function string, block *ast.BlockStmt) {
	if block == nil {
		return
	}
	body := instrument.Body{At: u.SpanOf(block).Start + 1, Function: function}
	ast.Inspect(block, func(node ast.Node) bool {
		if loop, ok := node.(*ast.ForStmt); ok {
			body.Loops = append(body.Loops, instrument.Loop{At: u.SpanOf(loop.Body).Start + 1, Counted: counted(loop) || Timed(loop)})
		}
		_, inner := node.(*ast.FuncLit)
		return !inner
	})
	if len(body.Loops) > 0 {
		u.Bodies = append(u.Bodies, body)
	}
}

// counted recognises for …; i < n; i++ and its kin, where the body leaves i alone.
func counted(loop *ast.ForStmt) bool {
	step, ok := loop.Post.(*ast.IncDecStmt)
	if _, compares := loop.Cond.(*ast.BinaryExpr); !ok || !compares {
		return false
	}
	counter := types.ExprString(step.X)
	for node := range ast.Preorder(loop.Body) {
		var targets []ast.Expr
		switch node := node.(type) {
		case *ast.AssignStmt:
			targets = node.Lhs
		case *ast.IncDecStmt:
			targets = []ast.Expr{node.X}
		}
		for _, target := range targets {
			if types.ExprString(target) == counter {
				return false
			}
		}
	}
	return true
}

// Timed recognises code that looks at a clock or a context. A loop that does may end by itself however fast it spins.
func Timed(code ast.Node) bool {
	for node := range ast.Preorder(code) {
		if selector, ok := node.(*ast.SelectorExpr); ok && slices.Contains([]string{"Now", "Since", "Until", "After", "Done", "C"}, selector.Sel.Name) {
			return true
		}
	}
	return false
}
