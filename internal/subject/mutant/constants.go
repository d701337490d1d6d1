package mutant

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/source"
)

// A composite literal with more elements than this is data, not logic.
const largestLiteral = 16

func (f *finder) isZero(expr ast.Expr) bool {
	typed := f.Info.Types[expr]
	return typed.IsNil() || typed.Value != nil && slices.Contains([]string{"0", `""`, "false"}, typed.Value.String())
}

// bump returns the edit of a number to the next, written in the same base.
func (f *finder) bump(literal *ast.BasicLit) (instrument.Edit, bool) {
	edit := instrument.Edit{Span: f.SpanOf(literal)}
	digits := strings.ToLower(literal.Value)
	number, err := strconv.ParseUint(digits, 0, 63)
	switch {
	case literal.Kind == token.FLOAT:
		value, err := strconv.ParseFloat(digits, 64)
		if edit.New = strconv.FormatFloat(value+1, 'f', -1, 64); !strings.Contains(edit.New, ".") {
			edit.New += ".0"
		}
		return edit, err == nil && value < 1e6
	case strings.HasPrefix(digits, "0x"):
		edit.New = fmt.Sprintf("%#x", number+1)
	case len(digits) > 1 && digits[0] == '0':
		return edit, false // File modes and bit patterns are not off by one.
	default:
		edit.New = strconv.FormatUint(number+1, 10)
	}
	return edit, literal.Kind == token.INT && err == nil
}

// constantExpression mutates the numbers and operators of a constant, which is switched as a whole.
func (f *finder) constantExpression(root ast.Expr) {
	size := 0
	for _, node := range f.stack {
		if literal, ok := node.(*ast.CompositeLit); ok {
			size = max(size, 1) * len(literal.Elts)
		}
	}
	if size > largestLiteral || source.Is(f.TypeOf(root), types.IsBoolean|types.IsString) {
		return
	}
	ast.Inspect(root, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.BasicLit:
			if edit, ok := f.bump(node); ok {
				f.changeConstant(wrongConst, root, edit)
			}
		case *ast.BinaryExpr:
			if op, ok := otherOperator[node.Op]; ok {
				for _, kind := range f.arithmeticKinds(root) {
					f.changeConstant(kind, root, f.swap(node, op))
				}
			}
		case *ast.UnaryExpr:
			if node.Op == token.SUB {
				f.changeConstant(sign, root, instrument.Edit{Span: f.Between(node.Pos(), node.X.Pos())})
			}
		case *ast.CallExpr:
			return f.Info.Types[node.Fun].IsType()
		}
		return true
	})
}

func (f *finder) changeConstant(kind *Kind, root ast.Expr, edit instrument.Edit) {
	code, typ := f.edited(f.SpanOf(root), edit), f.TypeOf(root)
	parent, child := f.context(root)
	if shift, ok := parent.(*ast.BinaryExpr); ok && (shift.Op == token.SHL || shift.Op == token.SHR) && child == shift.Y {
		typ, code = types.Typ[types.Uint], "uint("+code+")"
		if !types.Identical(f.TypeOf(root), typ) && !source.Is(f.TypeOf(root), types.IsUntyped) {
			return
		}
	}
	// The new value must differ and fit its type.
	name := types.TypeString(types.Default(typ).Underlying(), nil)
	if _, generic := types.Unalias(typ).(*types.TypeParam); generic {
		name = types.TypeString(typ, types.RelativeTo(f.Package.Types))
	}
	changed, ok := f.Check(root.Pos(), name+"("+code+")")
	if !ok || changed.Value != nil && constant.Compare(changed.Value, token.EQL, f.Info.Types[root].Value) {
		return
	}
	// Divisors, indices and sizes have further rules.
	shown := ast.Node(root)
	switch parent := parent.(type) {
	case *ast.BinaryExpr, *ast.IndexExpr, *ast.SliceExpr, *ast.CallExpr:
		shown = parent
		if call, isCall := parent.(*ast.CallExpr); !isCall || f.Info.Types[call.Fun].IsBuiltin() {
			_, ok = f.Check(parent.Pos(), f.edited(f.SpanOf(parent), edit))
		}
	case *ast.AssignStmt:
		shown = parent
		ok = parent.Tok != token.QUO_ASSIGN && parent.Tok != token.REM_ASSIGN || changed.Value != nil && constant.Sign(changed.Value) != 0
	case *ast.ReturnStmt, *ast.KeyValueExpr, *ast.ValueSpec:
		shown = parent
	}
	if len(f.TextOf(shown)) > 40 {
		shown = root
	}
	var alternative *instrument.Alternative
	if comparison, isBinary := parent.(*ast.BinaryExpr); isBinary && inverse[comparison.Op] != 0 && f.isBool(comparison) && f.pure(comparison) && !f.callFollows(comparison) {
		// Switched with its comparison, a number infects only where it changes the answer.
		code = f.edited(f.SpanOf(comparison), edit)
		alternative = &instrument.Alternative{Span: f.SpanOf(comparison), Form: instrument.Condition, Code: code, Same: f.equal(comparison, code)}
	} else {
		alternative = f.value(root, typ, code, "")
	}
	if ok && alternative != nil {
		f.add(kind, edit, nil, alternative, becomes(f.TextOf(shown), f.edited(f.SpanOf(shown), edit)))
	}
}

// wrongValue assigns the next number, the other truth value, another string or a sibling constant.
func (f *finder) wrongValue(stmt *ast.AssignStmt, value ast.Expr) {
	if !f.isConstant(value) {
		return
	}
	text, other := f.TextOf(value), ""
	literal, _ := value.(*ast.BasicLit)
	switch {
	case text == "true" || text == "false":
		other = fmt.Sprint(text == "false")
	case literal != nil && literal.Kind == token.STRING && f.oneLine(value):
		other = map[bool]string{true: `"?"`, false: `""`}[f.isZero(value)]
	case literal != nil:
		if edit, ok := f.bump(literal); ok {
			f.stack = append(f.stack, stmt)
			f.changeConstant(wrongValue, value, edit)
			f.stack = f.stack[:len(f.stack)-1]
		}
	case isIdent(value):
		other = f.sibling(value.(*ast.Ident))
	}
	if other != "" {
		f.rewrite(wrongValue, stmt, instrument.Edit{Span: f.SpanOf(value), New: other}, "")
	}
}

// sibling returns another constant of the same enumeration.
func (f *finder) sibling(ident *ast.Ident) string {
	own, ok := f.Info.Uses[ident].(*types.Const)
	if !ok || own.Pkg() != f.Package.Types || !isEnumeration(own) {
		return ""
	}
	scope := f.Package.Types.Scope()
	for _, name := range scope.Names() {
		other, ok := scope.Lookup(name).(*types.Const)
		if !ok || !types.Identical(other.Type(), own.Type()) || constant.Compare(other.Val(), token.EQL, own.Val()) {
			continue
		}
		if _, visible := scope.Innermost(ident.Pos()).LookupParent(name, ident.Pos()); visible == other {
			return name
		}
	}
	return ""
}

func isEnumeration(object *types.Const) bool {
	named, ok := object.Type().(*types.Named)
	return ok && named.Obj().Pkg() == object.Pkg()
}

func usedConstants(info *types.Info) map[types.Object]bool {
	used := map[types.Object]bool{}
	for _, object := range info.Uses {
		if _, ok := object.(*types.Const); ok {
			used[object] = true
		}
	}
	return used
}

// namedConstants changes the last number of a constant that is spelled out in
// numbers. Members of an enumeration are labels, and a constant derived from
// others follows them. No switch can do this, since the compiler folds constants.
func (f *finder) namedConstants(spec *ast.ValueSpec) {
	for i, value := range spec.Values {
		object, ok := f.Info.Defs[spec.Names[i]].(*types.Const)
		if !ok || !f.usedConstants[object] || isEnumeration(object) {
			continue
		}
		var last *ast.BasicLit
		derived := false
		for node := range ast.Preorder(value) {
			switch node := node.(type) {
			case *ast.BasicLit:
				last = node
			case *ast.Ident:
				_, named := f.Info.Uses[node].(*types.Const)
				derived = derived || named
			}
		}
		if derived || last == nil {
			continue
		}
		if edit, ok := f.bump(last); ok {
			name := object.Name() + " = "
			f.add(wrongConst, edit, nil, nil, becomes(name+f.TextOf(value), name+f.edited(f.SpanOf(value), edit)))
		}
	}
}
