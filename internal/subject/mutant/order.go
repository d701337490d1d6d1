package mutant

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/onager-go/onager/internal/subject/instrument"
)

// The compiler makes all the calls in f(l.pos+1, l.next()) before it reads
// l.pos. The language leaves that open, but programs come to rely on it. A
// switch around l.pos+1 is itself a call, and would read l.pos too early.

// indexVariables finds each node's parent, and the local variables that a call could change.
func (f *finder) indexVariables() {
	f.parents, f.exposed = map[ast.Node]ast.Node{}, map[types.Object]bool{}
	ast.PreorderStack(f.Syntax, nil, func(node ast.Node, stack []ast.Node) bool {
		if len(stack) > 0 {
			f.parents[node] = stack[len(stack)-1]
		}
		ident, _ := node.(*ast.Ident)
		variable, ok := f.Info.Uses[ident].(*types.Var)
		for i := len(stack) - 1; ok && i >= 0 && stack[i].Pos() > variable.Pos(); i-- {
			_, captured := stack[i].(*ast.FuncLit)
			unary, _ := stack[i].(*ast.UnaryExpr)
			if captured || unary != nil && unary.Op == token.AND && ast.Unparen(unary.X) == node {
				f.exposed[variable] = true
			}
		}
		return true
	})
}

func (f *finder) isRealCall(node ast.Node) bool {
	call, ok := node.(*ast.CallExpr)
	return ok && !f.Info.Types[call.Fun].IsType() && !f.Info.Types[call.Fun].IsBuiltin()
}

func isLogical(node ast.Node) bool {
	binary, ok := node.(*ast.BinaryExpr)
	return ok && (binary.Op == token.LAND || binary.Op == token.LOR)
}

// volatile reports whether a call could change a variable.
func (f *finder) volatile(object types.Object) bool {
	variable, ok := object.(*types.Var)
	if !ok {
		return false
	}
	switch variable.Type().Underlying().(type) {
	case *types.Struct, *types.Array, *types.Map, *types.Chan:
		return true
	}
	// A method may take its receiver's address.
	named, ok := types.Unalias(variable.Type()).(*types.Named)
	return !isLocal(variable) || f.exposed[variable] || ok && named.NumMethods() > 0
}

// readsLate reports whether an expression reads something volatile, other than for a call or a condition of its own.
func (f *finder) readsLate(expr ast.Expr) (found bool) {
	ast.Inspect(expr, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Ident:
			found = found || f.volatile(f.Info.Uses[node])
		case *ast.IndexExpr, *ast.StarExpr:
			found = true
		}
		return !found && !f.isRealCall(node) && !isLogical(node)
	})
	return found
}

// callFollows reports whether something with effects is evaluated after expr and before its value is used.
func (f *finder) callFollows(expr ast.Expr) bool {
	for node := ast.Node(expr); ; node = f.parents[node] {
		parent := f.parents[node]
		switch parent.(type) {
		case ast.Expr, *ast.ReturnStmt, *ast.AssignStmt, *ast.SendStmt, *ast.ValueSpec:
		default:
			return false
		}
		if _, inner := parent.(*ast.FuncLit); inner || isLogical(parent) {
			return false
		}
		found := false
		ast.Inspect(parent, func(other ast.Node) bool {
			switch other := other.(type) {
			case nil, *ast.FuncLit:
				return false
			case *ast.CallExpr:
				found = found || other.Pos() >= node.End() && !f.pure(other)
			case *ast.UnaryExpr:
				found = found || other.Pos() >= node.End() && other.Op == token.ARROW
			}
			return !found && other.End() > node.End()
		})
		if found || f.isRealCall(parent) {
			return found
		}
	}
}

// inOrder returns an alternative for expr, widened until it keeps the order of
// evaluation, or nil if there is none such. Its code may read one more variable.
func (f *finder) inOrder(expr ast.Expr, alternative *instrument.Alternative, more types.Object) *instrument.Alternative {
	if alternative == nil || !f.volatile(more) && !f.readsLate(expr) || !f.callFollows(expr) {
		return alternative
	}
	edit := instrument.Edit{Span: alternative.Span, New: "(" + alternative.Code + ")"}
	for node := f.parents[expr]; ; node = f.parents[node] {
		var wide *instrument.Alternative
		switch node := node.(type) {
		case *ast.CallExpr, *ast.BinaryExpr:
			outer := node.(ast.Expr)
			switch f.parents[node].(type) {
			case *ast.ExprStmt, *ast.GoStmt, *ast.DeferStmt:
			default:
				if f.isRealCall(node) || !f.callFollows(outer) {
					wide = f.value(outer, f.TypeOf(outer), f.edited(f.SpanOf(node), edit), "")
				}
			}
		case *ast.ReturnStmt, *ast.ExprStmt, *ast.AssignStmt, *ast.SendStmt, *ast.GoStmt, *ast.DeferStmt:
			assignment, _ := node.(*ast.AssignStmt)
			if form, ok := f.form(node.(ast.Stmt)); !ok || form != instrument.Statements || assignment != nil && assignment.Tok == token.DEFINE {
				return nil
			}
			wide = &instrument.Alternative{Span: f.SpanOf(node), Code: f.edited(f.SpanOf(node), edit)}
		case ast.Expr:
		default:
			return nil
		}
		if wide != nil {
			return wide
		}
	}
}
