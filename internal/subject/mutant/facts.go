package mutant

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/onager-go/onager/internal/subject/instrument"
)

func (f *finder) typeOf(expr ast.Expr) types.Type {
	if typ := f.info.TypeOf(expr); typ != nil {
		return typ
	}
	return types.Typ[types.Invalid]
}

func (f *finder) isConstant(expr ast.Expr) bool { return f.info.Types[expr].Value != nil }

func is(typ types.Type, class types.BasicInfo) bool {
	basic, ok := typ.Underlying().(*types.Basic)
	return ok && basic.Info()&class != 0
}

// isBool is false for a named boolean type, which the switch's own conditions do not mix with.
func (f *finder) isBool(expr ast.Expr) bool {
	if binary, ok := ast.Unparen(expr).(*ast.BinaryExpr); ok && f.typeOf(expr) == types.Typ[types.Invalid] {
		// An operand is from C, and so has no type here.
		return binary.Op.Precedence() <= token.EQL.Precedence()
	}
	return types.Identical(types.Default(f.typeOf(expr)), types.Typ[types.Bool])
}

func isError(typ types.Type) bool { return types.Identical(typ, types.Universe.Lookup("error").Type()) }

// exact reports whether == on the type means that nothing can tell two values apart. Floats have two zeros.
func exact(typ types.Type) bool {
	_, pointer := typ.Underlying().(*types.Pointer)
	return pointer || is(typ, types.IsInteger|types.IsString|types.IsBoolean)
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
	case is(typ, types.IsNumeric):
		return "0"
	case is(typ, types.IsString):
		return `""`
	case is(typ, types.IsBoolean):
		return "false"
	}
	return ""
}

// written returns a type as a programmer would write it at pos, or "" if that names another or none.
func (f *finder) written(typ types.Type, pos token.Pos) string {
	text := types.TypeString(typ, func(pkg *types.Package) string {
		if pkg == f.pkg.Types {
			return ""
		}
		return pkg.Name()
	})
	if !f.names(text, typ, pos) {
		return ""
	}
	return text
}

func (f *finder) names(text string, typ types.Type, pos token.Pos) bool {
	checked, ok := f.check(pos, text)
	return ok && checked.IsType() && types.Identical(checked.Type, typ)
}

// callee returns the full name of a built-in, a function or a method that is called by name.
func (f *finder) callee(call *ast.CallExpr) string {
	switch callee := typeutil.Callee(f.info, call).(type) {
	case *types.Builtin:
		return callee.Name()
	case *types.Func:
		return callee.FullName()
	}
	return ""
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
				if !f.info.Types[node.Fun].IsType() && !pureCalls.MatchString(f.callee(node)) {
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
	return fmt.Sprintf("(%s) == (%s)", f.text(expr), other)
}

func (f *finder) calls(node ast.Node, name string) bool {
	for node := range ast.Preorder(node) {
		if call, ok := node.(*ast.CallExpr); ok && f.callee(call) == name {
			return true
		}
	}
	return false
}

// readsClock also recognises the variables, fields and methods through which tests replace time.Now.
func (f *finder) readsClock(node ast.Node) bool {
	for node := range ast.Preorder(node) {
		if call, ok := node.(*ast.CallExpr); ok {
			if callee := f.callee(call); callee == "time.Since" || callee == "time.Until" || len(call.Args) == 0 && clockName.MatchString(f.text(call.Fun)) {
				return true
			}
		}
	}
	return false
}

var clockName = regexp.MustCompile(`(?i)(now|clock|nanotime)(func|fn)?$`)

var (
	logPackages = regexp.MustCompile(`(^|/)(log|slog|syslog|logr|logrus|zap|zerolog|glog|klog|log15|go-hclog|logging|logger)(/v\d+)?$`)
	logTypes    = regexp.MustCompile(`(?i)logger$|^log$`)
	logVerbs    = regexp.MustCompile(`(?i)^(log|print|trace|debug|info|notice|warn|warning|error|fatal|panic|msg|send|output)(f|ln|w|s|ctx|context|attrs|depth)?$`)
	logNames    = regexp.MustCompile(`(?i)^(logf|logln|debugf|debugln|tracef|infof|warnf|warningf)$`)
)

// logs reports whether a call writes a log line, and whether it then ends the program.
func (f *finder) logs(call *ast.CallExpr) (logs, fatal bool) {
	callee := typeutil.Callee(f.info, call)
	if callee == nil {
		return false, false
	}
	name := callee.Name()
	fatal = strings.HasPrefix(name, "Fatal") || strings.HasPrefix(name, "Panic")
	if logNames.MatchString(name) || callee.Pkg() == nil && strings.HasPrefix(name, "print") {
		return true, false
	}
	if !logVerbs.MatchString(name) || callee.Pkg() == nil {
		return false, false
	}
	if selector, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr); ok {
		receiver := types.Unalias(f.typeOf(selector.X))
		if pointer, ok := receiver.(*types.Pointer); ok {
			receiver = types.Unalias(pointer.Elem())
		}
		if named, ok := receiver.(*types.Named); ok && logTypes.MatchString(named.Obj().Name()) {
			return true, fatal
		}
	}
	// In a logging package's own code, or a package that only shares the name, these calls are the logic.
	return callee.Pkg() != f.pkg.Types && logPackages.MatchString(callee.Pkg().Path()), fatal
}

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
		logs, fatal := f.logs(call)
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
	logs, fatal := f.logs(call)
	return logs && fatal || f.callee(call) == "panic" || f.callee(call) == "os.Exit"
}

// check type-checks an expression as if it stood at pos.
func (f *finder) check(pos token.Pos, expr string) (types.TypeAndValue, bool) {
	checked, err := types.Eval(f.pkg.Fset, f.pkg.Types, pos, expr)
	return checked, err == nil
}

// typeName returns a name for the type that holds at pos, or "" if there can be none.
func (f *finder) typeName(typ types.Type, pos token.Pos) string {
	typ = types.Default(typ)
	var foreign []*types.Package
	local, nameable := false, true
	var walk func(types.Type)
	named := func(object *types.TypeName, arguments *types.TypeList) {
		switch pkg := object.Pkg(); {
		case pkg == f.pkg.Types:
			local = local || object.Parent() != pkg.Scope()
		case pkg != nil:
			foreign = append(foreign, pkg)
			nameable = nameable && object.Exported() && slices.Contains(f.pkg.Types.Imports(), pkg) && !strings.HasPrefix(pkg.Path(), "vendor/")
		}
		for argument := range arguments.Types() {
			walk(argument)
		}
	}
	walk = func(typ types.Type) {
		switch typ := typ.(type) {
		case *types.Basic:
			nameable = nameable && typ.Info()&(types.IsNumeric|types.IsString|types.IsBoolean) != 0
		case *types.Named:
			named(typ.Obj(), typ.TypeArgs())
		case *types.Alias:
			named(typ.Obj(), typ.TypeArgs())
		case *types.TypeParam:
			local = true
		case *types.Map:
			walk(typ.Key())
			walk(typ.Elem())
		case interface{ Elem() types.Type }:
			walk(typ.Elem())
		case *types.Interface:
			nameable = nameable && typ.Empty()
		default:
			nameable = false
		}
	}
	if walk(typ); !nameable || local && len(foreign) > 0 {
		return ""
	}
	text := types.TypeString(typ, func(pkg *types.Package) string {
		if pkg == f.pkg.Types {
			return ""
		}
		if f.file.Imports[pkg.Path()] == "" {
			f.file.Imports[pkg.Path()] = fmt.Sprintf("%simport%d", instrument.Prefix, len(f.file.Imports))
		}
		return f.file.Imports[pkg.Path()]
	})
	if local {
		if !f.names(text, typ, pos) {
			return ""
		}
		return text
	}
	// A local name may hide the type's, so it gets another at package level.
	if f.aliases[text] == "" {
		f.aliases[text] = fmt.Sprintf("%stype%d_%d", instrument.Prefix, f.number, len(f.aliases))
		// Go before 1.18 has no any, but the types of a newer dependency do.
		f.file.Declarations = append(f.file.Declarations, fmt.Sprintf("type %s = %s", f.aliases[text], anyWord.ReplaceAllString(text, "interface{}")))
	}
	return f.aliases[text]
}

var anyWord = regexp.MustCompile(`\bany\b`)
