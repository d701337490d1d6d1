package source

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

// TypeOf returns an expression's type, which is invalid for one from C.
func (u *Unit) TypeOf(expr ast.Expr) types.Type {
	if typ := u.Info.TypeOf(expr); typ != nil {
		return typ
	}
	return types.Typ[types.Invalid]
}

// Is reports whether a type is basic, and of one of some classes.
func Is(typ types.Type, class types.BasicInfo) bool {
	basic, ok := typ.Underlying().(*types.Basic)
	return ok && basic.Info()&class != 0
}

// IsError reports whether a type is error itself.
func IsError(typ types.Type) bool { return types.Identical(typ, types.Universe.Lookup("error").Type()) }

// Callee returns the full name of a built-in, a function or a method that is called by name.
func (u *Unit) Callee(call *ast.CallExpr) string {
	switch callee := typeutil.Callee(u.Info, call).(type) {
	case *types.Builtin:
		return callee.Name()
	case *types.Func:
		return callee.FullName()
	}
	return ""
}

// Check type-checks an expression as if it stood at pos.
func (u *Unit) Check(pos token.Pos, expr string) (types.TypeAndValue, bool) {
	checked, err := types.Eval(u.Package.Fset, u.Package.Types, pos, expr)
	return checked, err == nil
}

// Denotes reports whether text, standing at pos, would name the type.
func (u *Unit) Denotes(text string, typ types.Type, pos token.Pos) bool {
	checked, ok := u.Check(pos, text)
	return ok && checked.IsType() && types.Identical(checked.Type, typ)
}

// TypeName returns a name for the type that holds at pos, or "" if there can be none.
func (u *Unit) TypeName(typ types.Type, pos token.Pos) string {
	typ = types.Default(typ)
	var foreign []*types.Package
	local, nameable := false, true
	var walk func(types.Type)
	named := func(object *types.TypeName, arguments *types.TypeList) {
		switch pkg := object.Pkg(); {
		case pkg == u.Package.Types:
			local = local || object.Parent() != pkg.Scope()
		case pkg != nil:
			foreign = append(foreign, pkg)
			nameable = nameable && object.Exported() && slices.Contains(u.Package.Types.Imports(), pkg) && !strings.HasPrefix(pkg.Path(), "vendor/")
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
		if pkg == u.Package.Types {
			return ""
		}
		if u.Imports[pkg.Path()] == "" {
			u.Imports[pkg.Path()] = fmt.Sprintf("%simport%d", instrument.Prefix, len(u.Imports))
		}
		return u.Imports[pkg.Path()]
	})
	if local {
		if !u.Denotes(text, typ, pos) {
			return ""
		}
		return text
	}
	// A local name may hide the type's, so it gets another at package level.
	if u.aliases[text] == "" {
		u.aliases[text] = fmt.Sprintf("%stype%d_%d", instrument.Prefix, u.number, len(u.aliases))
		// Go before 1.18 has no any, but the types of a newer dependency do.
		u.Declarations = append(u.Declarations, fmt.Sprintf("type %s = %s", u.aliases[text], anyWord.ReplaceAllString(text, "interface{}")))
	}
	return u.aliases[text]
}

var anyWord = regexp.MustCompile(`\bany\b`)
