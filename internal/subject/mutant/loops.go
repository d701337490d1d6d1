package mutant

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/onager-go/onager/internal/subject/instrument"
)

// noteLoops lists the for statements of one function body, so that their iterations are counted.
func (f *finder) noteLoops(block *ast.BlockStmt) {
	if block == nil {
		return
	}
	body := instrument.Body{At: f.span(block).Start + 1, Function: f.function}
	ast.Inspect(block, func(node ast.Node) bool {
		if loop, ok := node.(*ast.ForStmt); ok {
			body.Loops = append(body.Loops, instrument.Loop{At: f.span(loop.Body).Start + 1, Counted: counted(loop) || timed(loop)})
		}
		_, inner := node.(*ast.FuncLit)
		return !inner
	})
	if len(body.Loops) > 0 {
		f.file.Bodies = append(f.file.Bodies, body)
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

// timed recognises a loop that looks at a clock or a context, and so may end by itself however fast it spins.
func timed(loop *ast.ForStmt) bool {
	for node := range ast.Preorder(loop) {
		if selector, ok := node.(*ast.SelectorExpr); ok && slices.Contains([]string{"Now", "Since", "Until", "After", "Done", "C"}, selector.Sel.Name) {
			return true
		}
	}
	return false
}

// branch swaps break and continue where both mean the same loop.
func (f *finder) branch(stmt *ast.BranchStmt) {
	other, ok := map[token.Token]string{token.BREAK: "continue", token.CONTINUE: "break"}[stmt.Tok]
	if !ok || stmt.Label != nil {
		return
	}
	for i := len(f.stack) - 1; ; i-- {
		switch loop := f.stack[i].(type) {
		case *ast.CaseClause, *ast.CommClause, *ast.FuncLit, *ast.FuncDecl:
			return
		case *ast.ForStmt:
			// A break would let control reach the end of a function that counts on for {} never ending.
			if loop.Cond == nil && stmt.Tok == token.CONTINUE && f.signature().Results().Len() > 0 {
				return
			}
		case *ast.RangeStmt:
		default:
			continue
		}
		f.rewrite(loopBranch, stmt, f.replace(f.span(stmt), other), "")
		return
	}
}

// signature returns that of the function being visited.
func (f *finder) signature() *types.Signature {
	for i := len(f.stack) - 1; ; i-- {
		var typ types.Type
		switch function := f.stack[i].(type) {
		case *ast.FuncLit:
			typ = f.typeOf(function)
		case *ast.FuncDecl:
			typ = f.typeOf(function.Name)
		default:
			continue
		}
		if signature, ok := typ.(*types.Signature); ok {
			return signature
		}
		return &types.Signature{}
	}
}
