package mutant

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/source"
)

// statement finds the mutants of a statement, and reports whether to look inside it.
func (f *finder) statement(stmt ast.Stmt) bool {
	switch stmt := stmt.(type) {
	case *ast.BlockStmt:
		f.omissions(stmt.List)
	case *ast.CommClause:
		f.omissions(stmt.Body)
	case *ast.CaseClause:
		f.omissions(stmt.Body)
		f.dropCase(stmt)
	case *ast.IfStmt:
		if stmt.Else == nil && f.onlyLogs(stmt.Body.List) {
			return false
		}
		f.dropIf(stmt)
	case *ast.ReturnStmt:
		f.results(stmt)
	case *ast.BranchStmt:
		f.branch(stmt)
	case *ast.IncDecStmt:
		other := map[token.Token]string{token.INC: "--", token.DEC: "++"}[stmt.Tok]
		f.rewrite(increment, stmt, f.replace(f.Between(stmt.TokPos, stmt.End()), other), "")
	case *ast.AssignStmt:
		f.assignment(stmt)
	}
	return true
}

// form returns how a statement that declares nothing can be switched where it stands.
func (f *finder) form(stmt ast.Stmt) (instrument.Form, bool) {
	switch parent := f.parents[stmt].(type) {
	case *ast.BlockStmt, *ast.CaseClause, *ast.LabeledStmt:
		return instrument.Statements, true
	case *ast.CommClause:
		return instrument.Statements, stmt != parent.Comm
	}
	return instrument.SimpleStatement, !f.calls(stmt, "recover")
}

// rewrite adds a mutant that edits a statement and uses the same names.
func (f *finder) rewrite(kind *Kind, stmt ast.Stmt, edit instrument.Edit, same string) {
	if form, ok := f.form(stmt); ok {
		code := f.edited(f.SpanOf(stmt), edit)
		f.add(kind, edit, nil, &instrument.Alternative{Span: f.SpanOf(stmt), Form: form, Code: code, Same: same}, becomes(f.TextOf(stmt), code))
	}
}

func becomes(old, code string) string {
	return source.Quote(old) + " becomes " + source.Quote(code) + "."
}

// Two or three statements make a short run.
const longestRun = 3

// omissions finds the statements of a block that could have been forgotten.
// The only statement of a block could not: the block would be empty.
func (f *finder) omissions(list []ast.Stmt) {
	var run []ast.Stmt
	endRun := func() {
		if len(run) > 1 && len(run) < len(list) {
			f.omit(missingRun, run, "", fmt.Sprintf("The %d statements from %s on are left out.", len(run), source.Quote(f.TextOf(run[0]))))
		}
		run = nil
	}
	for _, stmt := range list {
		if deferred, ok := stmt.(*ast.DeferStmt); ok && !f.onlyLogs([]ast.Stmt{&ast.ExprStmt{X: deferred.Call}}) {
			f.omit(droppedDefer, []ast.Stmt{stmt}, "", source.Quote(f.TextOf(stmt))+" is left out.")
		}
		kind, same := f.omission(stmt)
		if kind == nil {
			endRun()
			continue
		}
		if len(list) > 1 {
			noun := map[bool]string{true: "call", false: "assignment"}[kind == missingCall]
			f.omit(kind, []ast.Stmt{stmt}, same, fmt.Sprintf("The %s %s is left out.", noun, source.Quote(f.TextOf(stmt))))
		}
		if run = append(run, stmt); len(run) == longestRun {
			endRun()
		}
	}
	endRun()
}

// omission returns the kind of slip that forgetting a statement is, and when it would not matter.
func (f *finder) omission(stmt ast.Stmt) (kind *Kind, same string) {
	if f.Ignores(f.SpanOf(stmt)) {
		return nil, ""
	}
	switch stmt := stmt.(type) {
	case *ast.ExprStmt:
		if call := statementCall(stmt); call != nil && !f.leaves(stmt) && !f.onlyLogs([]ast.Stmt{stmt}) && !isHint(f.Callee(call)) {
			return missingCall, ""
		}
	case *ast.IncDecStmt:
		return missingExpression, ""
	case *ast.AssignStmt:
		target, value := stmt.Lhs[0], stmt.Rhs[0]
		if stmt.Tok == token.DEFINE {
			return nil, ""
		}
		if !slices.ContainsFunc(stmt.Lhs, func(target ast.Expr) bool { return f.TextOf(target) != "_" }) {
			if call, ok := value.(*ast.CallExpr); ok && !f.pure(call) {
				return f.omission(&ast.ExprStmt{X: call})
			}
			return nil, ""
		}
		// Storing a zero in a map makes an entry, so only addressable targets compare.
		if f.Info.Types[target].Addressable() || isIdent(target) {
			if stmt.Tok == token.ASSIGN && len(stmt.Lhs) == 1 && exact(f.TypeOf(target)) && f.pure(value) {
				same = f.equal(target, f.TextOf(value))
			}
		}
		if len(stmt.Lhs) == 1 && stmt.Tok == token.ASSIGN && (f.isConstant(value) || f.Info.Types[value].IsNil()) {
			return missingValue, same
		}
		return missingExpression, same
	}
	return nil, ""
}

func isIdent(expr ast.Expr) bool {
	_, ok := expr.(*ast.Ident)
	return ok
}

// isHint reports whether a function changes only speed.
func isHint(callee string) bool {
	return strings.HasSuffix(callee, ").Grow") || callee == "runtime.KeepAlive" || callee == "runtime.Gosched" || strings.HasSuffix(callee, ").Helper")
}

func (f *finder) omit(kind *Kind, list []ast.Stmt, same, message string) {
	if o := orphansOf(f, list); !o.label {
		span := f.Between(list[0].Pos(), list[len(list)-1].End())
		f.add(kind, f.erase(span, o.before("")), o.imports, &instrument.Alternative{Span: span, Same: same}, message)
	}
}

// erase is replace, but where nothing stays on the first line its indentation goes too.
func (f *finder) erase(span instrument.Span, text string) instrument.Edit {
	if lead := bytes.TrimRight(f.Text[:span.Start], " \t"); text == "" && bytes.HasSuffix(lead, []byte("\n")) {
		span.Start = len(lead)
	}
	return f.replace(span, text)
}

// An if is forgotten only if it is small: this many statements, and no loop.
const largestForgottenIf = 5

func (f *finder) dropIf(stmt *ast.IfStmt) {
	body := stmt.Body.List
	if stmt.Else != nil || len(body) == 0 || len(body) > largestForgottenIf || f.isConstant(stmt.Cond) || !f.isBool(stmt.Cond) {
		return
	}
	for node := range ast.Preorder(stmt.Body) {
		switch node.(type) {
		case *ast.ForStmt, *ast.RangeStmt:
			return
		}
	}
	check := source.Quote("if " + f.TextOf(stmt.Cond))
	f.dropIfWithBody(stmt, "The check "+check+" is left out, with its body.")

	// Nobody writes a return with statements after it.
	o := orphansOf(f, []ast.Expr{stmt.Cond})
	if f.leaves(body[len(body)-1]) {
		return
	}
	message := "The body of " + check + " always runs."
	if stmt.Init == nil {
		edit := f.replace(f.Between(stmt.Pos(), stmt.Body.Lbrace+1), strings.TrimSpace("{ "+o.blankVariables()))
		f.add(missingGuard, edit, o.imports, f.force(stmt.Cond, true), message)
	} else if o.onlyImports() && f.oneLine(stmt.Cond) {
		f.add(missingGuard, f.replace(f.SpanOf(stmt.Cond), "true"), o.imports, f.force(stmt.Cond, true), message)
	}
}

func (f *finder) dropIfWithBody(stmt *ast.IfStmt, message string) {
	// The init statement still runs: if err := f(); err != nil {…} becomes _ = f().
	var kept []ast.Node
	rest := ""
	if define, ok := stmt.Init.(*ast.AssignStmt); ok && define.Tok == token.DEFINE {
		for _, value := range define.Rhs {
			kept = append(kept, value)
		}
		rest = strings.Repeat("_, ", len(define.Lhs)-1) + "_ = " + f.TextAt(f.Between(define.Rhs[0].Pos(), define.End()))
	} else if stmt.Init != nil {
		kept, rest = []ast.Node{stmt.Init}, f.TextOf(stmt.Init)
	}
	o := orphansOf(f, []ast.Stmt{stmt}, kept...)
	edit := f.erase(f.SpanOf(stmt), o.before(rest))
	switch parent := f.parent().(type) {
	case *ast.LabeledStmt:
		return
	case *ast.IfStmt:
		if rest != "" || !o.onlyImports() {
			return
		}
		edit = f.replace(f.Between(parent.Body.End(), stmt.End()), "")
	}
	if !o.label {
		f.add(missingIf, edit, o.imports, f.force(stmt.Cond, false), message)
	}
}

func (f *finder) oneLine(node ast.Node) bool { return !strings.Contains(f.TextOf(node), "\n") }

func (f *finder) assignment(stmt *ast.AssignStmt) {
	if len(stmt.Lhs) != 1 || f.TextOf(stmt.Lhs[0]) == "_" {
		return
	}
	target, value := stmt.Lhs[0], stmt.Rhs[0]
	switch stmt.Tok {
	case token.DEFINE:
		f.missingInitialValue(stmt, target, value)
	case token.ASSIGN:
		f.wrongValue(stmt, value)
	case token.ADD_ASSIGN, token.SUB_ASSIGN, token.MUL_ASSIGN, token.QUO_ASSIGN:
		other := otherOperator[stmt.Tok-token.ADD_ASSIGN+token.ADD].String()
		if _, ok := f.Check(stmt.Pos(), fmt.Sprintf("(%s) %s (%s)", f.TextOf(target), other, f.TextOf(value))); ok {
			same := ""
			if source.Is(f.TypeOf(target), types.IsInteger) && f.pure(target) && (other == "+" || other == "-") {
				same = f.equal(value, "0")
			}
			f.rewrite(assignment, stmt, f.replace(f.Between(stmt.TokPos, stmt.TokPos+1), other), same)
		}
	}
}

func (f *finder) initialisation(spec *ast.ValueSpec) {
	if len(f.stack) > 2 && len(spec.Names) == 1 && len(spec.Values) == 1 {
		f.missingInitialValue(spec, spec.Names[0], spec.Values[0])
	}
}

// missingInitialValue turns n := 1 into var n int, and m := make(map[K]V) into var m map[K]V.
func (f *finder) missingInitialValue(node ast.Node, name, value ast.Expr) {
	typ := f.TypeOf(name)
	var written string
	var kept []ast.Node
	_, isMap := typ.Underlying().(*types.Map)
	if call, ok := value.(*ast.CallExpr); ok && isMap && f.Callee(call) == "make" {
		written, kept = f.TextOf(call.Args[0]), []ast.Node{call.Args[0]}
	} else if literal, ok := value.(*ast.CompositeLit); ok && isMap {
		written, kept = f.TextOf(literal.Type), []ast.Node{literal.Type}
	} else if f.isConstant(value) && !f.isZero(value) {
		written = f.written(typ, node.Pos())
	}
	if written == "" {
		return
	}
	o := orphansOf(f, []ast.Expr{value}, kept...)
	if !f.Denotes(written, typ, node.Pos()) || !types.Identical(f.TypeOf(value), typ) ||
		!o.onlyImports() || len(o.imports) > 0 && kept == nil && strings.Contains(written, ".") || zero(typ) == "" {
		return
	}
	text := f.TextOf(name) + " " + written
	if spec, ok := node.(*ast.ValueSpec); ok && spec.Type != nil {
		text = f.TextAt(f.Between(spec.Pos(), spec.Type.End()))
	} else if stmt, ok := node.(ast.Stmt); ok {
		if form, _ := f.form(stmt); form != instrument.Statements {
			return
		}
		text = "var " + text
	}
	if alternative := f.value(value, typ, zero(typ), ""); alternative != nil {
		f.add(missingInitial, f.replace(f.SpanOf(node), text), o.imports, alternative,
			fmt.Sprintf("%s is not initialised to %s.", source.Quote(f.TextOf(name)), source.Quote(f.TextOf(value))))
	}
}
