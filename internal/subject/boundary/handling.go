package boundary

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/onager-go/onager/internal/subject/source"
)

// Fate is the most that a function may do with an error.
type Fate uint8

// The fates. From Unused on, a later one outweighs an earlier.
const (
	// Discarded is assigned to the blank, or to nothing. Deferred and Started are the same in a defer or go statement.
	Discarded Fate = iota
	Deferred
	Started
	// Unasked is kept by the callee for a method that the function never calls.
	Unasked
	// Unused is put in a variable that nothing reads.
	Unused
	// Tested is only compared or classified.
	Tested
	// Answered is tested, and leads to a call or a send that does not get it.
	Answered
	Returned
	Logged
	// Fatal ends the goroutine or the program.
	Fatal
	// Stored is put in a variable or a field, Sent on a channel of the function's own, Handed to a function,
	// and Delivered to a function value or another's channel.
	Stored
	Sent
	Handed
	Delivered
)

// Handling is what a function does with the error of one call.
type Handling struct {
	Fate Fate
	// To is where an error goes, what it is Answered with, or the method that is Unasked.
	To string

	// branch runs when the error is found, and fallback is another call that it tries.
	branch   *ast.BlockStmt
	fallback string
}

// Examines reports whether the function has a path for the error.
func (h Handling) Examines() bool { return h.Fate > Unused }

// handlingThrough finds what is done with the result of another method of the call's receiver.
func (c *callSite) handlingThrough(method string) Handling {
	found := Handling{Fate: Unasked, To: source.Quote(types.ExprString(c.receiver()) + "." + method + "()")}
	ast.PreorderStack(c.declaration, nil, func(node ast.Node, stack []ast.Node) bool {
		if call, ok := node.(*ast.CallExpr); ok && source.Quote(types.ExprString(call)) == found.To && found.Fate == Unasked {
			found = c.handling(call, stack)
		}
		return true
	})
	return found
}

// handling looks at where a call's error goes. Stack holds the call's ancestors.
func (w *walk) handling(call *ast.CallExpr, stack []ast.Node) Handling {
	var targets, values []ast.Expr
	switch parent := stack[len(stack)-1].(type) {
	case *ast.ExprStmt:
		return Handling{Fate: Discarded}
	case *ast.DeferStmt:
		return Handling{Fate: Deferred}
	case *ast.GoStmt:
		return Handling{Fate: Started}
	case *ast.AssignStmt:
		targets, values = parent.Lhs, parent.Rhs
	case *ast.ValueSpec:
		for _, name := range parent.Names {
			targets = append(targets, name)
		}
		values = parent.Values
	default:
		return w.use(call, stack)
	}
	target := targets[len(targets)-1]
	if len(values) > 1 {
		target = targets[slices.Index(values, ast.Expr(call))]
	}
	name, ok := target.(*ast.Ident)
	if ok && name.Name == "_" {
		return Handling{Fate: Discarded}
	}
	if variable, _ := w.Info.ObjectOf(name).(*types.Var); ok && variable != nil && variable.Kind() != types.PackageVar {
		return w.follow(variable, call, stack)
	}
	return Handling{Fate: Stored, To: source.Quote(w.TextOf(target))}
}

// follow finds the most that is done with a variable, from a call that sets it until it is sure to be set again.
func (w *walk) follow(variable *types.Var, call *ast.CallExpr, around []ast.Node) Handling {
	found, from, until := Handling{Fate: Unused}, call.End(), w.declaration.End()
	if variable.Kind() == types.ResultVar {
		found.Fate = Returned
	}
	outermost := 0
	for i, node := range around {
		if scope := variable.Parent(); scope != nil && node.Pos() <= scope.Pos() && scope.End() <= node.End() {
			outermost = i
		}
		switch node.(type) {
		case *ast.ForStmt, *ast.RangeStmt, *ast.FuncLit:
			// What comes earlier in the text may run later.
			if variable.Pos() < node.Pos() {
				from = min(from, variable.Pos())
			}
		}
	}
	ast.PreorderStack(around[outermost], slices.Clone(around[:outermost]), func(node ast.Node, stack []ast.Node) bool {
		name, ok := node.(*ast.Ident)
		if !ok || w.Info.Uses[name] != variable || name.Pos() > until {
			return node.Pos() <= until
		}
		if assignment, ok := stack[len(stack)-1].(*ast.AssignStmt); ok && slices.Contains(assignment.Lhs, ast.Expr(name)) {
			block := stack[len(stack)-2]
			if _, initialises := block.(*ast.IfStmt); initialises {
				block = stack[len(stack)-3]
			}
			if name.Pos() > call.End() && slices.Contains(around, block) {
				until = assignment.End()
			}
		} else if name.Pos() > from || slices.ContainsFunc(stack, isDefer) {
			use := w.use(name, stack)
			branch, fallback := cmp.Or(found.branch, use.branch), cmp.Or(found.fallback, use.fallback)
			if use.Fate > found.Fate {
				found = use
			}
			found.branch, found.fallback = branch, fallback
		}
		return true
	})
	return found
}

// reshaping matches the calls that only put an error into another value.
var reshaping = regexp.MustCompile(`^(|append|fmt\.(Errorf|Sprint\w*)|errors\.\w+|.*/errors\.\w+)$`)

var printing = regexp.MustCompile(`^fmt\.F?[pP]rint|\.(?i:log|warn)\w*$`)

var classifier = regexp.MustCompile(`^(errors\.(Is|As|AsType)|os\.Is\w+|strings\.\w+|.*[.)][iI]s[A-Z]\w*)$`)

// use says what the code around an error does with it.
func (w *walk) use(expr ast.Expr, stack []ast.Node) Handling {
	found := Handling{Fate: Tested}
	for _, node := range slices.Backward(stack) {
		switch node := node.(type) {
		case *ast.BinaryExpr:
			if node.Op == token.EQL || node.Op == token.NEQ {
				return w.answer(node, stack)
			}
		case *ast.CallExpr:
			callee := w.Callee(node)
			switch logs, fatal := w.Logs(node); {
			case callee == "panic" || logs && fatal:
				return Handling{Fate: Fatal}
			case logs || printing.MatchString(callee):
				return Handling{Fate: Logged}
			case classifier.MatchString(callee):
				return Handling{Fate: Tested}
			case w.isValue(node.Fun) && node.Fun.End() < expr.Pos():
				return Handling{Fate: Delivered, To: source.Quote(w.TextOf(node.Fun))}
			case (node.Fun.Pos() > expr.Pos() || node.Fun.End() < expr.End()) && !reshaping.MatchString(callee) && found.To == "":
				found = Handling{Fate: Handed, To: source.Quote(w.TextOf(node.Fun))}
			}
		case *ast.ReturnStmt:
			return Handling{Fate: Returned, To: found.To}
		case *ast.SendStmt:
			found = Handling{Fate: Delivered, To: source.Quote(w.TextOf(node.Chan))}
			name, _ := node.Chan.(*ast.Ident)
			if channel, ok := w.Info.Uses[name].(*types.Var); ok && channel.Kind() == types.LocalVar {
				found.Fate = Sent
			}
			return found
		case *ast.AssignStmt:
			if _, narrows := ast.Unparen(node.Rhs[0]).(*ast.TypeAssertExpr); narrows || found.Fate == Handed && !w.isResult(node.Lhs[len(node.Lhs)-1]) {
				return found
			}
			return w.assigned(node.Lhs[len(node.Lhs)-1])
		case ast.Stmt:
			return found
		}
	}
	return found
}

// isValue reports whether a callee is a function that came from outside the declaration.
func (w *walk) isValue(callee ast.Expr) bool {
	variable, ok := typeutil.Callee(w.Info, &ast.CallExpr{Fun: callee}).(*types.Var)
	return ok && variable.Kind() != types.LocalVar
}

func (w *walk) isResult(target ast.Expr) bool {
	name, _ := target.(*ast.Ident)
	variable, _ := w.Info.ObjectOf(name).(*types.Var)
	return variable != nil && variable.Kind() == types.ResultVar
}

func (w *walk) assigned(target ast.Expr) Handling {
	switch {
	case w.TextOf(target) == "_":
		return Handling{Fate: Unused}
	case w.isResult(target):
		return Handling{Fate: Returned}
	}
	return Handling{Fate: Stored, To: source.Quote(w.TextOf(target))}
}
