package boundary

import (
	"cmp"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/subject/source"
)

// answer looks at what runs when a comparison finds an error.
func (w *walk) answer(comparison *ast.BinaryExpr, stack []ast.Node) Handling {
	found := Handling{Fate: Tested}
	for _, node := range stack {
		if test, ok := node.(*ast.IfStmt); ok && test.Cond.Pos() <= comparison.Pos() && comparison.End() <= test.Cond.End() {
			if found.branch, _ = test.Else.(*ast.BlockStmt); comparison.Op == token.NEQ {
				found.branch = test.Body
			}
		}
	}
	for i := 0; found.branch != nil && i < len(found.branch.List); i++ {
		switch statement := found.branch.List[i].(type) {
		case *ast.SendStmt:
			found.Fate, found.To = Answered, source.Quote(w.TextOf(statement))
		case *ast.ReturnStmt:
			if found.fallback = cmp.Or(found.fallback, w.attempt(statement.Results, true)); w.givesCode(statement) {
				found.Fate, found.To = Answered, source.Quote(w.TextOf(statement))
			}
		case *ast.AssignStmt:
			found.fallback = cmp.Or(found.fallback, w.attempt(statement.Rhs, false))
		case *ast.ExprStmt:
			call, ok := ast.Unparen(statement.X).(*ast.CallExpr)
			if !ok {
				continue
			}
			callee := w.Callee(call)
			if _, fatal := w.Logs(call); fatal || callee == "panic" || callee == "os.Exit" && w.TextOf(call.Args[0]) != "0" {
				return Handling{Fate: Fatal}
			} else if name := callee[strings.LastIndex(callee, ".")+1:]; signalling.MatchString(name) {
				found.Fate, found.To = Answered, source.Quote(w.TextOf(call.Fun))
			}
		}
	}
	return found
}

// givesCode reports whether a statement returns what programs take for failure: -1, an exit status or an HTTP one.
func (w *walk) givesCode(statement *ast.ReturnStmt) bool {
	return slices.ContainsFunc(slices.Collect(ast.Preorder(statement)), func(node ast.Node) bool {
		expr, _ := node.(ast.Expr)
		code, exact := constant.Int64Val(constant.ToInt(cmp.Or(w.Info.Types[expr].Value, constant.MakeUnknown())))
		return exact && (400 <= code && code < 600 || (code == -1 || code == 1) && slices.Contains(statement.Results, expr))
	})
}

// signalling matches the names of calls that tell someone of a failure.
var signalling = regexp.MustCompile(`(?i)err|fail|abort|reject|refuse|write|respon|reply|send|status|notify|report|notfound|redirect|print|log|warn`)

var tidying = regexp.MustCompile(`(?i)^(close|r?unlock|rollback|stop|release|done|remove|clean|quit|shutdown|abort)`)

// attempt returns the callee if some values are just one call that can fail or that gives the result, and is neither given an error nor tidies up.
func (w *walk) attempt(values []ast.Expr, returned bool) string {
	if len(values) != 1 {
		return ""
	}
	call, ok := ast.Unparen(values[0]).(*ast.CallExpr)
	if !ok || slices.ContainsFunc(call.Args, func(arg ast.Expr) bool { return isFailure(w.TypeOf(arg)) }) {
		return ""
	}
	last, callee := w.TypeOf(call), w.Callee(call)
	if results, ok := last.(*types.Tuple); ok && results.Len() > 0 {
		last = results.At(results.Len() - 1).Type()
	}
	if !source.IsError(last) && (!returned || !strings.Contains(callee, ".")) || inert.MatchString(callee) || tidying.MatchString(callee[strings.LastIndex(callee, ".")+1:]) {
		return ""
	}
	return source.Quote(w.TextOf(call.Fun))
}
