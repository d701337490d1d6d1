package mutant

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/source"
)

// results changes one returned value at a time.
func (f *finder) results(stmt *ast.ReturnStmt) {
	declared := f.signature().Results()
	if len(stmt.Results) != declared.Len() || len(stmt.Results) == 0 {
		return
	}
	last := len(stmt.Results) - 1
	if err := stmt.Results[last]; source.IsError(declared.At(last).Type()) && !f.Info.Types[err].IsNil() {
		f.nilError(stmt, err)
		// Callers do not look at what comes with an error, so only values that may come without one count.
		if !isIdent(err) || !slices.ContainsFunc(stmt.Results[:last], func(value ast.Expr) bool { return !f.isZero(value) && !f.isConstant(value) }) {
			return
		}
	}
	for i, value := range stmt.Results {
		if typ := declared.At(i).Type(); !source.IsError(typ) && f.oneLine(value) {
			f.wrongResult(stmt, value, typ)
		}
	}
}

func (f *finder) nilError(stmt *ast.ReturnStmt, err ast.Expr) {
	call, isCall := ast.Unparen(err).(*ast.CallExpr)
	if isCall && len(stmt.Results) == 1 && !makesError(f.Callee(call)) && !f.Info.Types[call.Fun].IsType() {
		// The work is still done, and only its failure is lost.
		f.returns(nilError, stmt, orphans{}, "_ = "+f.TextOf(err)+"; return nil", "", "The error from "+source.Quote(f.TextOf(err))+" is dropped, and nil is returned.")
		return
	}
	same := ""
	if source.IsError(f.TypeOf(err)) {
		same = f.equal(err, "nil")
	}
	f.returns(nilError, stmt, orphansOf(f, []ast.Expr{err}), f.edited(f.SpanOf(stmt), instrument.Edit{Span: f.SpanOf(err), New: "nil"}), same,
		"The error "+source.Quote(f.TextOf(err))+" is replaced by nil.")
}

func makesError(callee string) bool { return callee == "errors.New" || callee == "fmt.Errorf" }

func (f *finder) wrongResult(stmt *ast.ReturnStmt, value ast.Expr, typ types.Type) {
	other, same, o := cmp.Or(zero(typ), f.empty(typ, value)), "", orphans{}
	switch text := f.TextOf(value); {
	case text == "true" || text == "false":
		other = fmt.Sprint(text == "false")
	case source.Is(typ, types.IsBoolean):
		// Comparisons and logic have mutants of their own.
		switch ast.Unparen(value).(type) {
		case *ast.BinaryExpr, *ast.UnaryExpr:
			return
		}
		other = "!" + text
	case text == "0":
		other = "1"
	case other == "" || f.isZero(value):
		return
	default:
		o = orphansOf(f, []ast.Expr{value})
		if types.Identical(f.TypeOf(value), typ) && (other == "nil" || exact(typ)) {
			same = f.equal(value, other)
		}
	}
	f.returns(result, stmt, o, f.edited(f.SpanOf(stmt), instrument.Edit{Span: f.SpanOf(value), New: other}), same,
		fmt.Sprintf("%s is returned in place of %s.", source.Quote(other), source.Quote(f.TextOf(value))))
}

// empty returns the zero value of a type parameter or of one of the package's
// own structs, or "" if value looks as if it is that already.
func (f *finder) empty(typ types.Type, value ast.Expr) string {
	if literal, ok := value.(*ast.CompositeLit); ok && len(literal.Elts) == 0 || emptyName.MatchString(f.TextOf(value)) {
		return ""
	}
	name := f.written(typ, value.Pos())
	switch typ := types.Unalias(typ).(type) {
	case *types.TypeParam:
		if _, ok := f.Check(value.Pos(), "*new("+name+")"); ok {
			return "*new(" + name + ")"
		}
	case *types.Named:
		if fields, ok := typ.Underlying().(*types.Struct); ok && fields.NumFields() > 0 && name != "" && !strings.Contains(name, ".") {
			return name + "{}"
		}
	}
	return ""
}

var emptyName = regexp.MustCompile(`(?i)^(\*new\(|_$|zero|empty|nil|none)`)

func (f *finder) returns(kind *Kind, stmt *ast.ReturnStmt, o orphans, code, same, message string) {
	// In return p.next(), p.err the call may change the other result.
	if !f.pure(stmt.Results...) {
		same = ""
	}
	if _, labelled := f.parent().(*ast.LabeledStmt); !o.label && !labelled {
		f.add(kind, f.replace(f.SpanOf(stmt), o.before(code)), o.imports, &instrument.Alternative{Span: f.SpanOf(stmt), Code: code, Same: same}, message)
	}
}
