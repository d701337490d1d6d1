package mutant

import (
	"bytes"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/source"
)

// dropCase leaves out one clause of a switch.
func (f *finder) dropCase(clause *ast.CaseClause) {
	var fallback *ast.CaseClause
	var later []ast.Expr
	clauses := f.parent().(*ast.BlockStmt).List
	for _, stmt := range clauses {
		other := stmt.(*ast.CaseClause)
		if n := len(other.Body); n > 0 {
			if branch, ok := other.Body[n-1].(*ast.BranchStmt); ok && branch.Tok == token.FALLTHROUGH {
				return
			}
		}
		if other.List == nil {
			fallback = other
		} else if other.Pos() > clause.Pos() {
			later = append(later, other.List...)
		}
	}
	idle := func(c *ast.CaseClause) bool { return c == nil || len(c.Body) == 0 || f.onlyLogs(c.Body) }
	o := orphansOf(f, []ast.Stmt{clause})
	if clause == fallback || len(clauses) == 1 || idle(clause) && idle(fallback) || !o.onlyImports() {
		return
	}
	if alternative := f.withoutCase(clause, fallback, later); alternative != nil {
		// Where clauses share a line, the semicolon between them goes too.
		span := f.SpanOf(clause)
		if rest := bytes.TrimLeft(f.Text[span.End:], " \t"); bytes.HasPrefix(rest, []byte(";")) {
			span.End = len(f.Text) - len(rest) + 1
		}
		f.add(droppedCase, f.erase(span, ""), o.imports, alternative, source.Quote(f.TextAt(f.Between(clause.Pos(), clause.Colon)))+" is left out.")
	}
}

// withoutCase makes a condition false. Where cases are values or types that no
// later case can match too, it runs the default's body in the clause instead.
func (f *finder) withoutCase(clause, fallback *ast.CaseClause, later []ast.Expr) *instrument.Alternative {
	code := ""
	switch stmt := f.stack[len(f.stack)-2].(type) {
	case *ast.SwitchStmt:
		if stmt.Tag == nil {
			if len(clause.List) > 1 || !f.isBool(clause.List[0]) {
				return nil
			}
			return f.force(clause.List[0], false)
		}
		// The compiler refuses two equal constants only among numbers and strings.
		if slices.ContainsFunc(slices.Concat(clause.List, later), func(value ast.Expr) bool {
			return !f.isConstant(value) || !source.Is(f.TypeOf(value), types.IsInteger|types.IsString)
		}) {
			return nil
		}
	case *ast.TypeSwitchStmt:
		open := func(typ ast.Expr) bool { return types.IsInterface(f.TypeOf(typ)) }
		if len(later) > 0 && slices.ContainsFunc(slices.Concat(clause.List, later), open) {
			return nil
		}
		if variable := f.Info.Implicits[fallback]; variable != nil {
			typ := f.TypeName(variable.Type(), clause.Colon)
			if typ == "" {
				return nil
			}
			code = variable.Name() + " := (" + typ + ")(" + variable.Name() + "); _ = " + variable.Name() + "; "
		}
	}
	if fallback != nil && len(fallback.Body) > 0 {
		for node := range ast.Preorder(fallback) {
			if _, ok := node.(*ast.LabeledStmt); ok {
				return nil
			}
		}
		code += "{" + f.Directive(f.SpanOf(fallback.Body[0]).Start) + f.TextAt(f.Between(fallback.Body[0].Pos(), fallback.End())) + "}"
	}
	span := f.Between(clause.Colon+1, clause.End())
	return &instrument.Alternative{Span: span, Code: code}
}
