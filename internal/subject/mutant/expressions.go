package mutant

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/source"
)

// expression finds the mutants of an expression, and reports whether to look inside it.
func (f *finder) expression(expr ast.Expr) bool {
	if f.Info.Types[expr].IsType() || f.fixed(expr) {
		return false
	}
	if f.isConstant(expr) {
		f.constantExpression(expr)
		return false
	}
	if _, parenthesised := expr.(*ast.ParenExpr); !parenthesised && f.isBranchCondition(expr) {
		f.invert(expr)
	}
	switch expr := expr.(type) {
	case *ast.CallExpr:
		if logs, _ := f.Logs(expr); logs || isHint(f.Callee(expr)) {
			return false
		}
		f.wrongArgument(expr)
	case *ast.BinaryExpr:
		f.binary(expr)
	case *ast.UnaryExpr:
		f.unary(expr)
	case *ast.SliceExpr:
		f.sliceBound(expr, expr.Low, token.ADD)
		f.sliceBound(expr, expr.High, token.SUB)
	}
	return true
}

// fixed reports whether an expression is a key, which must differ from its
// neighbours, or a hint, which no test could tell from another.
func (f *finder) fixed(expr ast.Expr) bool {
	switch parent := f.parent().(type) {
	case *ast.KeyValueExpr:
		return expr == parent.Key
	case *ast.CaseClause:
		return f.isConstant(expr)
	case *ast.CallExpr:
		at := slices.Index(parent.Args, expr)
		switch f.Callee(parent) {
		case "make":
			_, isMap := f.TypeOf(parent).Underlying().(*types.Map)
			return at == 2 || isMap
		case "strconv.ParseFloat":
			return at == 1
		}
	}
	return false
}

func (f *finder) isBranchCondition(expr ast.Expr) bool {
	switch parent, child := f.context(expr); parent := parent.(type) {
	case *ast.IfStmt:
		return child == parent.Cond
	case *ast.ForStmt:
		return child == parent.Cond
	}
	return false
}

// value returns the alternative that gives code in place of expr, or nil if there can be none.
func (f *finder) value(expr ast.Expr, typ types.Type, code, same string) *instrument.Alternative {
	name := f.TypeName(typ, expr.Pos())
	// recover works only when the deferred function itself calls it.
	if name == "" || f.calls(expr, "recover") {
		return nil
	}
	return &instrument.Alternative{Span: f.SpanOf(expr), Form: instrument.Value, Type: name, Code: code, Same: same}
}

// force returns the alternative that gives a condition a fixed value without evaluating it.
func (f *finder) force(cond ast.Expr, value bool) *instrument.Alternative {
	// The subject may have its own true and false.
	code := map[bool]string{true: "0 == 0", false: "0 != 0"}[value]
	return &instrument.Alternative{Span: f.SpanOf(cond), Form: instrument.Condition, Code: code, Same: f.equal(cond, code)}
}

// change adds a mutant that edits an expression and keeps all its operands.
func (f *finder) change(kind *Kind, expr ast.Expr, edit instrument.Edit, same string) {
	code := f.edited(f.SpanOf(expr), edit)
	alternative := &instrument.Alternative{Span: f.SpanOf(expr), Form: instrument.Condition, Code: code, Same: same}
	if !f.isBool(expr) {
		alternative = f.value(expr, f.TypeOf(expr), code, same)
	}
	if alternative != nil {
		f.add(kind, edit, nil, f.inOrder(expr, alternative, nil), becomes(f.TextOf(expr), code))
	}
}

var (
	otherOperator = map[token.Token]token.Token{
		token.ADD: token.SUB, token.SUB: token.ADD, token.MUL: token.QUO, token.QUO: token.MUL, token.REM: token.MUL,
	}
	otherBoundary = map[token.Token]token.Token{
		token.LSS: token.LEQ, token.LEQ: token.LSS, token.GTR: token.GEQ, token.GEQ: token.GTR,
	}
	inverse = map[token.Token]token.Token{
		token.EQL: token.NEQ, token.NEQ: token.EQL, token.LSS: token.GEQ, token.LEQ: token.GTR, token.GTR: token.LEQ, token.GEQ: token.LSS,
	}
)

// swap returns the edit of a binary operator to another.
func (f *finder) swap(expr *ast.BinaryExpr, op token.Token) instrument.Edit {
	edit := instrument.Edit{Span: f.Between(expr.OpPos, expr.OpPos+token.Pos(len(expr.Op.String()))), New: op.String()}
	// Without a space, a+-b would become a--b, and a**p a comment.
	if strings.IndexByte("+-*<&^", f.Text[edit.End]) >= 0 {
		edit.New += " "
	}
	return edit
}

func (f *finder) invert(cond ast.Expr) {
	edit := instrument.Edit{Span: f.SpanOf(cond), New: "!" + f.TextOf(cond)}
	switch cond := cond.(type) {
	case *ast.BinaryExpr:
		edit.New = "!(" + f.TextOf(cond) + ")"
		if op, ok := inverse[cond.Op]; ok {
			edit = f.swap(cond, op)
		}
	case *ast.UnaryExpr:
		if cond.Op == token.NOT {
			edit.New = f.TextOf(cond.X)
		}
	}
	f.change(wrongCondition, cond, edit, "")
}

func (f *finder) binary(expr *ast.BinaryExpr) {
	if op, ok := inverse[expr.Op]; ok {
		f.change(negation, expr, f.swap(expr, op), "")
	}
	if op, ok := otherBoundary[expr.Op]; ok && !f.clamps(expr) {
		same := ""
		if f.pure(expr) {
			same = fmt.Sprintf("(%s) != (%s)", f.TextOf(expr.X), f.TextOf(expr.Y))
		}
		f.change(boundary, expr, f.swap(expr, op), same)
	}
	if op, ok := otherOperator[expr.Op]; ok {
		edit := f.swap(expr, op)
		code := f.edited(f.SpanOf(expr), edit)
		// The check rules out strings, and division by a constant zero.
		if _, ok := f.Check(expr.Pos(), code); ok && !f.neutral(expr) {
			same := ""
			if source.Is(f.TypeOf(expr), types.IsInteger) {
				if same = f.equal(expr, code); same != "" && op == token.QUO {
					same = fmt.Sprintf("(%s) != 0 && %s", f.TextOf(expr.Y), same)
				}
			}
			for _, kind := range f.arithmeticKinds(expr) {
				f.change(kind, expr, edit, same)
			}
		}
	}
	if isLogical(expr) && f.isBool(expr) {
		f.logic(expr)
	}
}

func shifts(expr ast.Expr) bool {
	for node := range ast.Preorder(expr) {
		if binary, ok := node.(*ast.BinaryExpr); ok && (binary.Op == token.SHL || binary.Op == token.SHR) {
			return true
		}
	}
	return false
}

// neutral recognises x+0 and x*1, where the other operator gives the same.
func (f *finder) neutral(expr *ast.BinaryExpr) bool {
	value := f.Info.Types[expr.Y].Value
	return value != nil && value.String() == map[token.Token]string{token.ADD: "0", token.SUB: "0", token.MUL: "1", token.QUO: "1"}[expr.Op]
}

// clamps recognises if a > b { b = a }, where the boundary cannot matter.
func (f *finder) clamps(cond *ast.BinaryExpr) bool {
	stmt, ok := f.parent().(*ast.IfStmt)
	if !ok || stmt.Else != nil || len(stmt.Body.List) != 1 || !source.Is(f.TypeOf(cond.X), types.IsInteger) {
		return false
	}
	body, x, y := f.TextOf(stmt.Body.List[0]), f.TextOf(cond.X), f.TextOf(cond.Y)
	return body == x+" = "+y || body == y+" = "+x
}

func (f *finder) arithmeticKinds(expr ast.Expr) []*Kind {
	parent, _ := f.context(expr)
	if call, ok := parent.(*ast.CallExpr); ok && !f.Info.Types[call.Fun].IsType() {
		return []*Kind{wrongArithmetic, arithmetic}
	}
	return []*Kind{arithmetic}
}

func (f *finder) logic(expr *ast.BinaryExpr) {
	and := expr.Op == token.LAND
	chained := func(node ast.Node) bool {
		binary, ok := node.(*ast.BinaryExpr)
		return ok && binary.Op == expr.Op
	}
	edit := f.swap(expr, map[bool]token.Token{true: token.LOR, false: token.LAND}[and])
	// Parentheses keep the operands together where precedence would regroup them.
	if chained(f.parent()) || chained(expr.X) && !and {
		left := f.TextOf(expr.X)
		if chained(expr.X) && !and {
			left = "(" + left + ")"
		}
		text := left + f.edited(f.Between(expr.X.End(), expr.End()), edit)
		if and {
			text = "(" + text + ")"
		}
		edit = instrument.Edit{Span: f.SpanOf(expr), New: text}
	}
	f.change(logical, expr, edit, "")

	drop := func(clause, rest ast.Expr) {
		o := orphansOf(f, []ast.Expr{clause})
		if chained(clause) || f.isConstant(clause) || f.isConstant(rest) || !o.onlyImports() {
			return
		}
		// Line ends may follow an operator but not an operand, so those that go are put in front.
		text, lost := f.TextOf(rest), strings.Count(f.TextOf(expr), "\n")-strings.Count(f.TextOf(rest), "\n")
		if lost > 0 {
			text = "(" + strings.Repeat(f.LineEnd(), lost) + text + ")"
		}
		f.add(map[bool]*Kind{true: missingAnd, false: logical}[and], instrument.Edit{Span: f.SpanOf(expr), New: text}, o.imports, f.force(clause, and),
			fmt.Sprintf("The clause %s is left out of the condition.", source.Quote(f.TextOf(clause))))
	}
	drop(expr.X, expr.Y)
	drop(expr.Y, expr.X)
}

func (f *finder) unary(expr *ast.UnaryExpr) {
	edit := instrument.Edit{Span: f.Between(expr.Pos(), expr.X.Pos())}
	switch expr.Op {
	case token.NOT:
		f.change(logical, expr, instrument.Edit{Span: f.SpanOf(expr), New: f.TextOf(expr.X)}, "")
	case token.SUB:
		same := ""
		if source.Is(f.TypeOf(expr), types.IsInteger) {
			same = f.equal(expr.X, "0")
		}
		f.change(sign, expr, edit, same)
	}
}

// sliceBound narrows a slice by one, unless a number in the bound gives that mutant already.
func (f *finder) sliceBound(slice *ast.SliceExpr, bound ast.Expr, op token.Token) {
	if bound == nil {
		return
	}
	code := f.TextOf(bound) + op.String() + "1"
	if number, err := strconv.Atoi(f.TextOf(bound)); err == nil {
		code = strconv.Itoa(number + map[token.Token]int{token.ADD: 1, token.SUB: -1}[op])
	} else if sum, ok := bound.(*ast.BinaryExpr); ok && sum.Op == op && f.isConstant(sum.Y) {
		return
	}
	edit := instrument.Edit{Span: f.SpanOf(bound), New: code}
	narrowed := f.edited(f.SpanOf(slice), edit)
	if _, ok := f.Check(slice.Pos(), narrowed); ok {
		if alternative := f.value(bound, f.TypeOf(bound), code, ""); alternative != nil {
			f.add(sliceBound, edit, nil, f.inOrder(bound, alternative, nil), becomes(f.TextOf(slice), narrowed))
		}
	}
}

// wrongArgument passes, for one argument of a call, the nearest other variable of the same type.
func (f *finder) wrongArgument(call *ast.CallExpr) {
	// The words of a message are not logic.
	if callee := f.Info.Types[call.Fun]; callee.IsType() || callee.IsBuiltin() || makesError(f.Callee(call)) {
		return
	}
	for _, arg := range call.Args {
		ident, _ := arg.(*ast.Ident)
		variable, ok := f.Info.Uses[ident].(*types.Var)
		if !ok || !isLocal(variable) || source.IsError(variable.Type()) || variable.Type().String() == "context.Context" {
			continue
		}
		other := f.neighbour(variable, call.Pos())
		if other == nil || !orphansOf(f, []ast.Expr{arg}).onlyImports() {
			continue
		}
		same := ""
		if exact(variable.Type()) {
			same = f.equal(arg, other.Name())
		}
		if alternative := f.value(arg, variable.Type(), other.Name(), same); alternative != nil {
			f.add(wrongArgument, instrument.Edit{Span: f.SpanOf(arg), New: other.Name()}, nil, f.inOrder(arg, alternative, other),
				fmt.Sprintf("%s is passed to %s in place of %s.", source.Quote(other.Name()), source.Quote(f.TextOf(call.Fun)), source.Quote(ident.Name)))
			return
		}
	}
}

func (f *finder) neighbour(variable *types.Var, pos token.Pos) (nearest types.Object) {
	innermost := f.Package.Types.Scope().Innermost(pos)
	for scope := innermost; scope != nil && scope != f.Package.Types.Scope(); scope = scope.Parent() {
		for _, name := range scope.Names() {
			_, visible := innermost.LookupParent(name, pos)
			other, ok := visible.(*types.Var)
			if ok && other != variable && isLocal(other) && other.Kind() != types.ResultVar && types.Identical(other.Type(), variable.Type()) &&
				(nearest == nil || other.Pos() > nearest.Pos()) {
				nearest = other
			}
		}
	}
	return nearest
}
