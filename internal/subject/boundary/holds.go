package boundary

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/subject/source"
)

// Hold is a lock that a function takes, or something that it opens.
type Hold struct {
	Lock bool
	Line int
	// Name is the last part of what is held, such as its field.
	Name string
	// Quoted is the call, for a sentence.
	Quoted string
	// releases are the lines that unlock or close it, and deferred the first that arranges to.
	releases []int
	deferred int
}

// Holding returns what the function has taken before a line, and is not seen to let go of if the call there fails.
func (f *Function) Holding(line int, lock bool) *Hold {
	if call := f.Calling(line, ""); call != nil && !call.Examines() {
		// It goes on as if nothing had failed.
		return nil
	}
	until := line
	for _, call := range f.Calls {
		if call.Line <= line {
			until = max(until, call.handledBy.Last)
		}
	}
	for _, hold := range slices.Backward(f.Holds) {
		inTime := func(release int) bool {
			// A release further up is on another path if it lies where another call's error is handled.
			return hold.Line < release && release <= until && !slices.ContainsFunc(f.Calls, func(other *Call) bool {
				return other.handledBy.First < release && release <= other.handledBy.Last && other.handledBy.Last < line
			})
		}
		if hold.Lock == lock && hold.Line < line && (hold.deferred == 0 || hold.deferred > line) && !slices.ContainsFunc(hold.releases, inTime) {
			return hold
		}
	}
	return nil
}

// Tidies reports whether the branch for the error at a line closes anything at all.
func (f *Function) Tidies(line int) bool {
	failing := f.Calling(line, "")
	return failing != nil && slices.ContainsFunc(f.Calls, func(call *Call) bool {
		return line < call.Line && call.Line <= failing.handledBy.Last && tidying.MatchString(call.Callee)
	})
}

// chartHold adds the call to its function's holds, if it locks or opens something.
func (c *callSite) chartHold(function *Function, parent ast.Node) {
	var held ast.Expr
	results, callee := c.signature.Results(), c.Callee(c.expr)
	lock := strings.HasPrefix(callee, "(*sync.") && (strings.HasSuffix(callee, ".Lock") || strings.HasSuffix(callee, ".RLock"))
	if assignment, ok := parent.(*ast.AssignStmt); ok && len(assignment.Rhs) == 1 && results.Len() > 1 && hasMethod(results.At(0).Type(), "Close") {
		held = assignment.Lhs[0]
	} else if lock {
		held = c.receiver()
	}
	if held == nil {
		return
	}
	hold, name := &Hold{Lock: lock, Line: c.lines(c.expr).First, Quoted: source.Quote(c.TextOf(c.expr.Fun))}, types.ExprString(held)
	hold.Name = name[strings.LastIndex(name, ".")+1:]
	ast.PreorderStack(c.declaration, nil, func(node ast.Node, stack []ast.Node) bool {
		call, ok := node.(*ast.CallExpr)
		if !ok {
			return true
		}
		selector, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr)
		if !ok || !tidying.MatchString(selector.Sel.Name) || types.ExprString(selector.X) != name {
			return true
		}
		if line := c.lines(call).First; !slices.ContainsFunc(stack, isDefer) {
			hold.releases = append(hold.releases, line)
		} else if hold.deferred == 0 {
			hold.deferred = line
		}
		return true
	})
	function.Holds = append(function.Holds, hold)
}

func isDefer(node ast.Node) bool {
	_, ok := node.(*ast.DeferStmt)
	return ok
}
