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
			nameable = nameable && object.Exported() && u.CanImport(pkg)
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
			for embedded := range typ.EmbeddedTypes() {
				walk(embedded)
			}
			for method := range typ.ExplicitMethods() {
				nameable = nameable && (method.Exported() || method.Pkg() == u.Package.Types)
				walk(method.Type())
			}
		case *types.Struct:
			nameable = nameable && typ.NumFields() == 0
		case *types.Signature:
			for _, tuple := range []*types.Tuple{typ.Params(), typ.Results()} {
				for variable := range tuple.Variables() {
					walk(variable.Type())
				}
			}
		default:
			nameable = false
		}
	}
	if walk(typ); !nameable || local && len(foreign) > 0 {
		return ""
	}
	text := Spelled(typ, func(pkg *types.Package) string {
		if pkg == u.Package.Types {
			return ""
		}
		return u.importName(pkg.Path())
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
		u.Declarations = append(u.Declarations, fmt.Sprintf("type %s = %s", u.aliases[text], text))
	}
	return u.aliases[text]
}

// Spelled writes a type for any version of Go. Before 1.18 there is no any, but the types of a newer dependency have it.
func Spelled(typ types.Type, qualifier types.Qualifier) string {
	return anyWord.ReplaceAllString(types.TypeString(typ, qualifier), "interface{}")
}

var anyWord = regexp.MustCompile(`\bany\b`)

// CanImport reports whether the file can import a package with no change to go.mod, and no break of an internal folder.
func (u *Unit) CanImport(pkg *types.Package) bool {
	path, own := pkg.Path(), u.Package.Types
	if strings.HasPrefix(path, "vendor/") || slices.Contains(own.Imports(), pkg) {
		return !strings.HasPrefix(path, "vendor/")
	}
	// A path's first three elements stand for its module.
	root := func(path string) string { return strings.Join(strings.SplitN(path+"///", "/", 4)[:3], "/") }
	first, _, _ := strings.Cut(path, "/")
	if at := strings.LastIndex("/"+path+"/", "/internal/"); at >= 0 {
		return at > 0 && strings.HasPrefix(own.Path()+"/", path[:at])
	}
	return (!strings.Contains(first, ".") || slices.Contains(u.Package.Familiar, path) ||
		slices.ContainsFunc(append(slices.Clip(own.Imports()), own), func(other *types.Package) bool { return root(other.Path()) == root(path) }))
}

func (u *Unit) importName(path string) string {
	if u.Imports[path] == "" {
		u.Imports[path] = fmt.Sprintf("%simport%d", instrument.Prefix, len(u.Imports))
	}
	return u.Imports[path]
}

// MemberName returns a name, good anywhere in the file, for an exported type, function, variable or constant of a package.
func (u *Unit) MemberName(path, name string, isType bool) string {
	if path == u.Package.Types.Path() {
		return name
	}
	// The fault that uses it may get no switch, and an import must be used.
	name, use := u.importName(path)+"."+name, "var _ = "
	if isType {
		use = "var _ *"
	}
	if !slices.Contains(u.Declarations, use+name) {
		u.Declarations = append(u.Declarations, use+name)
	}
	return name
}
