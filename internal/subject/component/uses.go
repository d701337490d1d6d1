package component

import (
	"cmp"
	"errors"
	"go/ast"
	"go/types"
	"os"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/load"
)

// read parses a package and links its declarations to those that they use.
func (r *reader) read(u *unit) {
	var files []*ast.File
	var all []declared
	for _, s := range r.parseAll(u) {
		files, all = append(files, s.syntax), append(all, s.declared...)
	}
	for _, d := range all {
		d.Package, u.declarations = u.pkg, append(u.declarations, d.Declaration)
		for _, name := range d.names {
			u.declaredAt[name.Pos()] = d.Declaration
		}
	}
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
	config := types.Config{Importer: importer{r, u}, FakeImportC: true, DisableUnusedImportCheck: true, Error: func(error) {}}
	u.types, _ = config.Check(u.pkg.ImportPath, r.fset, files, info)

	methods := map[string][]*Declaration{}
	for _, d := range u.declarations {
		if receiver, name, ok := strings.Cut(d.Name, "."); ok && d.Kind != Dispatch {
			methods[name] = append(methods[name], d)
			if owner := r.declaration(u.types.Scope().Lookup(receiver)); owner != nil {
				owner.methods = append(owner.methods, d)
			}
		}
	}
	for _, d := range all {
		r.link(d, info, methods)
	}
	r.linkInterfaces(u)
}

func (r *reader) parseAll(u *unit) (sources []*source) {
	notice := func(message, output string) {
		u.notices = append(u.notices, experiment.Notice{Package: u.pkg.ImportPath, Message: message, Output: output})
	}
	for _, path := range u.pkg.Paths(u.pkg.GoFiles, u.pkg.CgoFiles) {
		text, err := os.ReadFile(path)
		var s *source
		if err == nil {
			s, err = parse(r.fset, path, text, r.wants(path))
		}
		if err == nil {
			sources = append(sources, s)
		} else if r.wants(path) {
			notice("a file does not parse, so it is left out; mend it, or --exclude it", err.Error())
		}
	}
	if u.pkg.Error != nil && len(u.notices) == 0 && len(u.pkg.InvalidGoFiles)+len(sources) == 0 {
		notice("the package cannot be found, so it is left out", u.pkg.Error.Err)
	}
	return sources
}

// importer gives a unit the packages that are read before it.
type importer struct {
	*reader
	from *unit
}

var errOpaque = errors.New("the package is not read")

func (i importer) Import(path string) (*types.Package, error) {
	if path == "unsafe" {
		return types.Unsafe, nil
	}
	if u := i.imported(i.from.pkg, path); u != nil && u.types != nil && u.types.Name() != "" {
		return u.types, nil
	}
	return nil, errOpaque
}

// imported waits for the unit that a package imports by a path. It returns nil for one that is not read before it.
func (r *reader) imported(from *load.Package, path string) *unit {
	u := r.units[cmp.Or(from.ImportMap[path], path)]
	if u == nil || u.place >= r.units[from.ImportPath].place {
		return nil
	}
	<-u.done
	return u
}

// declaration returns nil for what is local, predeclared or opaque.
func (r *reader) declaration(object types.Object) *Declaration {
	if object == nil || object.Pkg() == nil || r.units[object.Pkg().Path()] == nil {
		return nil
	}
	return r.units[object.Pkg().Path()].declaredAt[object.Pos()]
}

// link finds what a declaration uses. Methods holds those of its package, by name.
func (r *reader) link(d declared, info *types.Info, methods map[string][]*Declaration) {
	seen := map[*Declaration]bool{nil: true, d.Declaration: true}
	use := func(used *Declaration) {
		if !seen[used] {
			seen[used], d.Uses = true, append(d.Uses, used)
		}
	}
	for node := range ast.Preorder(d.node) {
		switch node := node.(type) {
		case *ast.ImportSpec:
			// A blank import is there for what init does.
			if u := r.imported(d.Package, strings.Trim(node.Path.Value, "\"`")); u != nil {
				for _, other := range u.declarations {
					if other.Name == "init" {
						use(other)
					}
				}
			}
		case *ast.Ident:
			use(r.declaration(info.Uses[node]))
		case *ast.SelectorExpr:
			qualifier, _ := node.X.(*ast.Ident)
			_, qualified := info.Uses[qualifier].(*types.PkgName)
			object, name := info.Uses[node.Sel], node.Sel.Name
			method, _ := object.(*types.Func)
			switch {
			case qualified:
			case object == nil && !node.Sel.IsExported() && len(methods[name]) == 1:
				// The receiver came through an opaque package, but only this one can have the method.
				use(methods[name][0])
			case object == nil:
				d.unresolved = append(d.unresolved, name)
			case method != nil && method.Signature().Recv() != nil && types.IsInterface(method.Signature().Recv().Type()):
				d.dynamic = append(d.dynamic, name)
			}
		}
	}
}

// linkInterfaces leads each interface's methods to the types of its package that have them all, by name and number of parameters.
// Following them into other packages would tie most programs into one cycle.
func (r *reader) linkInterfaces(u *unit) {
	var interfaces [][]*types.Func
	var concrete []*types.MethodSet
	for _, name := range u.types.Scope().Names() {
		object, ok := u.types.Scope().Lookup(name).(*types.TypeName)
		if !ok || object.IsAlias() {
			continue
		}
		if methods, ok := object.Type().Underlying().(*types.Interface); ok {
			interfaces = append(interfaces, slices.Collect(methods.Methods()))
		} else {
			concrete = append(concrete, types.NewMethodSet(types.NewPointer(object.Type())))
		}
	}
	for _, methods := range interfaces {
		for _, set := range concrete {
			if slices.ContainsFunc(methods, func(m *types.Func) bool { return implementation(set, m) == nil }) {
				continue
			}
			for _, method := range methods {
				from, to := r.declaration(method), r.declaration(implementation(set, method))
				if from != nil && to != nil && from.Package == u.pkg && !slices.Contains(from.Uses, to) {
					from.Uses = append(from.Uses, to)
				}
			}
		}
	}
}

func implementation(set *types.MethodSet, method *types.Func) types.Object {
	if found := set.Lookup(method.Pkg(), method.Name()); found != nil {
		if f, ok := found.Obj().(*types.Func); ok && f.Signature().Params().Len() == method.Signature().Params().Len() {
			return f
		}
	}
	return nil
}
