package mutant

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"

	"github.com/onager-go/onager/internal/subject/source"
)

func (f *finder) isConstant(expr ast.Expr) bool { return f.Info.Types[expr].Value != nil }

// isBool is false for a named boolean type, which the switch's own conditions do not mix with.
func (f *finder) isBool(expr ast.Expr) bool {
	if binary, ok := ast.Unparen(expr).(*ast.BinaryExpr); ok && f.TypeOf(expr) == types.Typ[types.Invalid] {
		// An operand is from C, and so has no type here.
		return binary.Op.Precedence() <= token.EQL.Precedence()
	}
	return types.Identical(types.Default(f.TypeOf(expr)), types.Typ[types.Bool])
}

// exact reports whether == on the type means that nothing can tell two values apart. Floats have two zeros.
func exact(typ types.Type) bool {
	_, pointer := typ.Underlying().(*types.Pointer)
	return pointer || source.Is(typ, types.IsInteger|types.IsString|types.IsBoolean)
}

// zero returns the literal for a type's zero value, if it has a short one.
func zero(typ types.Type) string {
	switch typ.Underlying().(type) {
	case *types.Pointer, *types.Slice, *types.Map, *types.Chan, *types.Signature:
		return "nil"
	}
	_, parameter := types.Unalias(typ).(*types.TypeParam)
	switch {
	case types.IsInterface(typ) && !parameter:
		return "nil"
	case source.Is(typ, types.IsNumeric):
		return "0"
	case source.Is(typ, types.IsString):
		return `""`
	case source.Is(typ, types.IsBoolean):
		return "false"
	}
	return ""
}

// written returns a type as a programmer would write it at pos, or "" if that names another or none.
func (f *finder) written(typ types.Type, pos token.Pos) string {
	text := types.TypeString(typ, func(pkg *types.Package) string {
		if pkg == f.Package.Types {
			return ""
		}
		return pkg.Name()
	})
	if !f.Denotes(text, typ, pos) {
		return ""
	}
	return text
}

var pureCalls = regexp.MustCompile(`^(len|cap|min|max|real|imag|math\.\w+|unicode\.Is[A-Z]\w*|` +
	`(strings|bytes)\.(HasPrefix|HasSuffix|Contains|ContainsAny|ContainsRune|Equal|EqualFold|Index|IndexByte|Compare)|` +
	`\(\*math/big\.(Int|Rat)\)\.(Sign|Cmp|CmpAbs|BitLen|IsInt64))$`)

// pure reports whether evaluating the expressions once more changes nothing. They may panic.
func (f *finder) pure(exprs ...ast.Expr) bool {
	for _, expr := range exprs {
		for node := range ast.Preorder(expr) {
			switch node := node.(type) {
			case *ast.CallExpr:
				if !f.Info.Types[node.Fun].IsType() && !pureCalls.MatchString(f.Callee(node)) {
					return false
				}
			case *ast.UnaryExpr:
				if node.Op == token.ARROW {
					return false
				}
			case *ast.FuncLit, *ast.CompositeLit:
				return false
			}
		}
	}
	return true
}

// equal returns the condition that expr equals other, or "" if expr cannot be evaluated twice.
func (f *finder) equal(expr ast.Expr, other string) string {
	// The type of 1<<n depends on where it stands.
	if !f.pure(expr) || shifts(expr) && !f.isBool(expr) {
		return ""
	}
	return fmt.Sprintf("(%s) == (%s)", f.TextOf(expr), other)
}

func (f *finder) calls(node ast.Node, name string) bool {
	for node := range ast.Preorder(node) {
		if call, ok := node.(*ast.CallExpr); ok && f.Callee(call) == name {
			return true
		}
	}
	return false
}

// readsClock also recognises the variables, fields and methods through which tests replace time.Now.
func (f *finder) readsClock(node ast.Node) bool {
	for node := range ast.Preorder(node) {
		if call, ok := node.(*ast.CallExpr); ok {
			if callee := f.Callee(call); callee == "time.Since" || callee == "time.Until" || len(call.Args) == 0 && clockName.MatchString(f.TextOf(call.Fun)) {
				return true
			}
		}
	}
	return false
}

var clockName = regexp.MustCompile(`(?i)(now|clock|nanotime)(func|fn)?$`)

func statementCall(stmt ast.Stmt) *ast.CallExpr {
	if expr, ok := stmt.(*ast.ExprStmt); ok {
		call, _ := ast.Unparen(expr.X).(*ast.CallExpr)
		return call
	}
	return nil
}

// onlyLogs reports whether the statements, of which there are some, do nothing but log.
func (f *finder) onlyLogs(list []ast.Stmt) bool {
	return len(list) > 0 && !slices.ContainsFunc(list, func(stmt ast.Stmt) bool {
		call := statementCall(stmt)
		if call == nil {
			return true
		}
		logs, fatal := f.Logs(call)
		return !logs || fatal
	})
}

// leaves reports whether control does not go on to the next statement.
func (f *finder) leaves(stmt ast.Stmt) bool {
	switch stmt.(type) {
	case *ast.ReturnStmt, *ast.BranchStmt:
		return true
	}
	call := statementCall(stmt)
	if call == nil {
		return false
	}
	logs, fatal := f.Logs(call)
	return logs && fatal || f.Callee(call) == "panic" || f.Callee(call) == "os.Exit"
}
