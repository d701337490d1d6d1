package mutant

import (
	"go/ast"
	"go/token"
	"go/types"
)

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
		f.rewrite(loopBranch, stmt, f.replace(f.SpanOf(stmt), other), "")
		return
	}
}

// signature returns that of the function being visited.
func (f *finder) signature() *types.Signature {
	for i := len(f.stack) - 1; ; i-- {
		var typ types.Type
		switch function := f.stack[i].(type) {
		case *ast.FuncLit:
			typ = f.TypeOf(function)
		case *ast.FuncDecl:
			typ = f.TypeOf(function.Name)
		default:
			continue
		}
		if signature, ok := typ.(*types.Signature); ok {
			return signature
		}
		return &types.Signature{}
	}
}
