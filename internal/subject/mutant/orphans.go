package mutant

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/subject/instrument"
)

// Go refuses a local variable, a label or an import that is not used. An
// orphan is one whose last use a mutant takes away.

// indexUses lists, by the place of its declaration, each use that counts for such a name.
func (f *finder) indexUses() {
	f.uses = map[token.Pos][]token.Pos{}
	assigned, parameters := map[ast.Expr]bool{}, map[token.Pos]bool{}
	for node := range ast.Preorder(f.Syntax) {
		switch node := node.(type) {
		case *ast.AssignStmt:
			for _, target := range node.Lhs {
				assigned[ast.Unparen(target)] = node.Tok == token.ASSIGN || node.Tok == token.DEFINE
			}
		case *ast.RangeStmt:
			assigned[node.Key], assigned[node.Value] = true, true
		case *ast.SelectorExpr:
			assigned[node.Sel] = true // The name before the dot is the use.
		case *ast.Field:
			for _, name := range node.Names {
				parameters[name.Pos()] = true
			}
		case *ast.Ident:
			if declared := f.declaration(node); declared.IsValid() && !assigned[node] && !parameters[declared] {
				f.uses[declared] = append(f.uses[declared], node.Pos())
			}
		}
	}
}

// declaration returns where the local variable, label or import that ident uses is declared.
func (f *finder) declaration(ident *ast.Ident) token.Pos {
	object := f.Info.Uses[ident]
	switch object := object.(type) {
	case nil:
		return token.NoPos
	case *types.PkgName, *types.Label:
		return object.Pos()
	case *types.Var:
		if isLocal(object) {
			// The variables of a type switch's clauses share one place, and one use serves all.
			return object.Pos()
		}
	}
	if pkg := object.Pkg(); pkg != nil && pkg != f.Package.Types && object.Parent() == pkg.Scope() {
		for _, spec := range f.Syntax.Imports {
			if name := f.Info.PkgNameOf(spec); name != nil && name.Name() == "." && name.Imported() == pkg {
				return spec.Pos()
			}
		}
	}
	return token.NoPos
}

func isLocal(variable *types.Var) bool {
	return !variable.IsField() && variable.Pkg() != nil && variable.Parent() != variable.Pkg().Scope()
}

// orphans is what it takes to keep a mutant compiling.
type orphans struct {
	variables []string
	imports   []instrument.Edit
	label     bool
}

// blankVariables returns statements that use the variables, each followed by a semicolon.
func (o orphans) blankVariables() (text string) {
	for _, name := range o.variables {
		text += "_ = " + name + "; "
	}
	return text
}

// before returns the statement, which may be empty, after those of blankVariables.
func (o orphans) before(statement string) string {
	return strings.TrimSuffix(o.blankVariables()+statement, "; ")
}

// onlyImports reports whether the mutant compiles with no statement added.
func (o orphans) onlyImports() bool { return !o.label && len(o.variables) == 0 }

// orphansOf returns the orphans of taking out the removed nodes, all but the kept ones in them.
func orphansOf[Node ast.Node](f *finder, removed []Node, kept ...ast.Node) (o orphans) {
	gone := func(pos token.Pos) bool {
		return slices.ContainsFunc(removed, func(node Node) bool { return node.Pos() <= pos && pos < node.End() }) &&
			!slices.ContainsFunc(kept, func(node ast.Node) bool { return node.Pos() <= pos && pos < node.End() })
	}
	seen := map[token.Pos]bool{}
	for _, root := range removed {
		for node := range ast.Preorder(root) {
			ident, ok := node.(*ast.Ident)
			if !ok {
				continue
			}
			declared := f.declaration(ident)
			if seen[declared] || len(f.uses[declared]) == 0 {
				continue
			}
			seen[declared] = true
			if !gone(declared) && !slices.ContainsFunc(f.uses[declared], func(use token.Pos) bool { return !gone(use) }) {
				f.adopt(&o, ident, declared)
			}
		}
	}
	slices.SortFunc(o.imports, func(a, b instrument.Edit) int { return a.Start - b.Start })
	return o
}

func (f *finder) adopt(o *orphans, ident *ast.Ident, declared token.Pos) {
	for _, spec := range f.Syntax.Imports {
		if spec.Pos() == declared {
			// A blank import still runs the package's initialisation, as the switched program does.
			if spec.Path.Value != `"C"` {
				o.imports = append(o.imports, instrument.Edit{Span: f.Between(spec.Pos(), spec.Path.Pos()), New: "_ "})
			}
			return
		}
	}
	if _, ok := f.Info.Uses[ident].(*types.Label); ok {
		o.label = true
	} else {
		o.variables = append(o.variables, ident.Name)
	}
}
