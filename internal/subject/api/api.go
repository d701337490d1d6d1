// Package api says what a package offers to its callers.
//
// A [Function] is an exported function or method, with any type parameters
// filled in and its receiver as the first parameter. It comes with what its
// author said of it, and with the literals that the package's code, tests and
// examples use near it.
package api

import (
	"context"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/onager-go/onager/internal/subject/load"
)

// Package is the exported side of a package.
type Package struct {
	*load.Package
	Typed     *load.Typed
	Functions []*Function
	// Types lists the exported types, with any type parameters filled in.
	Types []types.Type
	// Literals are those of the package's tests, the commonest first.
	Literals Literals
	Supply   *Supply

	docs map[token.Pos]*ast.CommentGroup
}

// Function is something to call.
type Function struct {
	// Name is Name or Type.Method.
	Name   string
	Object *types.Func
	// TypeArgs fill the type parameters of a function, not those of a receiver.
	TypeArgs []types.Type
	Params   []Param
	Results  []types.Type
	Method   bool
	Variadic bool
	// Unfilled says that no type was found for some type parameter.
	Unfilled bool

	Doc   string
	File  string
	Lines load.Lines
	// Ignored says that the function is generated, or marked //onager:ignore.
	Ignored bool
	// Examples are the literal arguments of calls in the tests, by parameter. Near are the other literals around.
	Examples [][]Literal
	Near     Literals
	// Mentions are the identifiers in its code.
	Mentions []string
}

// Param is a parameter or a receiver. Its name is never blank.
type Param struct {
	Name string
	Type types.Type
}

// ReturnsError reports whether the last result is an error.
func (f *Function) ReturnsError() bool {
	return len(f.Results) > 0 && IsError(f.Results[len(f.Results)-1])
}

// Yield returns the signature of the function that the result takes, if that is an iterator.
func (f *Function) Yield() *types.Signature {
	if len(f.Results) != 1 {
		return nil
	}
	outer, _ := f.Results[0].Underlying().(*types.Signature)
	if outer == nil || outer.Params().Len() != 1 || outer.Results().Len() != 0 {
		return nil
	}
	yield, _ := outer.Params().At(0).Type().Underlying().(*types.Signature)
	if yield == nil || yield.Results().Len() != 1 || yield.Results().At(0).Type() != types.Typ[types.Bool] {
		return nil
	}
	return yield
}

// IsError reports whether a type is error itself.
func IsError(t types.Type) bool { return types.Identical(t, types.Universe.Lookup("error").Type()) }

// Resolve builds all that [Read] needs for some packages.
func Resolve(ctx context.Context, project *load.Project, packages []*load.Package) error {
	var imports []string
	for _, pkg := range packages {
		supply, err := findSupply(pkg)
		if err != nil {
			return err
		}
		if imports = append(imports, pkg.Imports...); supply != nil {
			imports = append(imports, supply.Imports...)
		}
	}
	return project.ResolvePaths(ctx, imports)
}

// Read finds the API of a package that has been resolved.
func Read(project *load.Project, pkg *load.Package) (_ *Package, err error) {
	p := &Package{Package: pkg, docs: map[token.Pos]*ast.CommentGroup{}}
	if p.Typed, err = project.TypeCheck(pkg); err != nil {
		return nil, err
	}
	if err := p.readSupply(project); err != nil {
		return nil, err
	}
	p.readDocs()
	scope := p.Typed.Types.Scope()
	var names []*types.TypeName
	for _, name := range scope.Names() {
		if object, ok := scope.Lookup(name).(*types.TypeName); ok && p.Offers(object) {
			names = append(names, object)
			if !isGeneric(object.Type()) {
				p.Types = append(p.Types, object.Type())
			}
		}
	}
	for _, name := range scope.Names() {
		if object, ok := scope.Lookup(name).(*types.Func); ok && p.Offers(object) {
			p.add(p.Describe(object))
		}
	}
	for _, name := range names {
		p.addMethods(name)
	}
	p.mine()
	return p, nil
}

// Offers reports whether an object is exported, and not one of the user's own values.
func (p *Package) Offers(object types.Object) bool {
	return object.Exported() && (p.Supply == nil || p.Typed.Fset.PositionFor(object.Pos(), false).Filename != p.Supply.Path)
}

// Doc returns the comment on an object of this package.
func (p *Package) Doc(object types.Object) string { return p.docs[object.Pos()].Text() }

func (p *Package) readDocs() {
	for _, file := range p.Typed.Files {
		ast.Inspect(file.Syntax, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				p.docs[node.Name.Pos()] = node.Doc
				return false
			case *ast.GenDecl:
				for _, spec := range node.Specs {
					if spec, ok := spec.(*ast.TypeSpec); ok {
						if p.docs[spec.Name.Pos()] = spec.Doc; spec.Doc == nil {
							p.docs[spec.Name.Pos()] = node.Doc
						}
					}
				}
			case *ast.Field:
				if len(node.Names) > 0 {
					p.docs[node.Names[0].Pos()] = node.Doc
				}
			}
			return true
		})
	}
}

// Describe makes a [Function] of a function of any package.
func (p *Package) Describe(object *types.Func) *Function {
	f := &Function{Name: object.Name(), Object: object}
	signature := object.Signature()
	if signature.TypeParams().Len() > 0 {
		filled, args := p.fill(signature, signature.TypeParams())
		if f.TypeArgs, f.Unfilled = args, filled == nil; filled != nil {
			signature = filled.(*types.Signature)
		}
	}
	f.sign(signature)
	return f
}

func (f *Function) sign(signature *types.Signature) {
	for v := range signature.Params().Variables() {
		f.addParam(v.Name(), v.Type())
	}
	for v := range signature.Results().Variables() {
		f.Results = append(f.Results, v.Type())
	}
	f.Variadic = signature.Variadic()
}

func (f *Function) addParam(name string, t types.Type) {
	if name == "" || name == "_" || slices.ContainsFunc(f.Params, func(p Param) bool { return p.Name == name }) {
		position := len(f.Params)
		if !f.Method {
			position++
		}
		name = "arg" + strconv.Itoa(position)
	}
	f.Params = append(f.Params, Param{name, t})
}

func (p *Package) add(f *Function) {
	place := p.Typed.Fset.PositionFor(f.Object.Pos(), false)
	f.Doc, f.File, f.Lines = p.Doc(f.Object), place.Filename, load.Lines{First: place.Line, Last: place.Line}
	if scope := f.Object.Origin().Scope(); scope != nil && scope.End().IsValid() {
		f.Lines.Last = p.Typed.Fset.PositionFor(scope.End(), false).Line
	}
	var comments []*ast.Comment
	if doc := p.docs[f.Object.Pos()]; doc != nil {
		comments = slices.Clone(doc.List)
	}
	for _, file := range p.Typed.Files {
		if file.Path != f.File {
			continue
		}
		f.Ignored = ast.IsGenerated(file.Syntax)
		for _, group := range file.Syntax.Comments {
			if group.Pos() < file.Syntax.Package {
				comments = append(comments, group.List...)
			}
		}
	}
	f.Ignored = f.Ignored || slices.ContainsFunc(comments, func(comment *ast.Comment) bool {
		match := load.Directive.FindStringSubmatch(comment.Text)
		return match != nil && strings.EqualFold(match[1], "ignore")
	})
	p.Functions = append(p.Functions, f)
}

// addMethods adds a type's own methods, and those that it takes from unexported types of the package.
func (p *Package) addMethods(name *types.TypeName) {
	if name.IsAlias() {
		return
	}
	t, unfilled := name.Type(), false
	if isGeneric(t) {
		filled, _ := p.fill(t, t.(*types.Named).TypeParams())
		if unfilled = filled == nil; !unfilled {
			t, p.Types = filled, append(p.Types, filled)
		}
	}
	var pointer types.Type = types.NewPointer(t)
	if types.IsInterface(t) {
		// An interface's methods are the way to the hidden types that the package hands out.
		if pointer = t; !p.returns(t) {
			return
		}
	}
	byValue := types.NewMethodSet(t)
	for selection := range types.NewMethodSet(pointer).Methods() {
		method := selection.Obj().(*types.Func)
		owner, _ := Named(method.Signature().Recv().Type())
		inherited := owner != nil && owner.Obj() != name && owner.Obj().Exported()
		if !types.IsInterface(t) && (inherited || types.IsInterface(method.Signature().Recv().Type())) || !p.Offers(method) {
			continue
		}
		f := &Function{Name: name.Name() + "." + method.Name(), Object: method, Method: true, Unfilled: unfilled}
		receiver := pointer
		if byValue.Lookup(method.Pkg(), method.Name()) != nil && !p.returns(pointer) {
			receiver = t
		}
		called := method.Signature().Recv().Name()
		if called == "" || called == "_" {
			called = strings.ToLower(string([]rune(name.Name())[0]))
		}
		f.addParam(called, receiver)
		f.sign(selection.Type().(*types.Signature))
		if method.Pkg() == p.Typed.Types {
			p.add(f)
		} else if types.IsInterface(t) {
			// It is embedded from another package, and has no place here but its interface's.
			f.Object = types.NewFunc(name.Pos(), p.Typed.Types, method.Name(), method.Signature())
			p.add(f)
		}
	}
}

func (p *Package) returns(t types.Type) bool {
	return slices.ContainsFunc(p.Functions, func(f *Function) bool {
		return slices.ContainsFunc(f.Results, func(result types.Type) bool { return types.Identical(result, t) })
	})
}

// Named returns the named type that t is or points to, or nil.
func Named(t types.Type) (named *types.Named, pointer bool) {
	if p, ok := types.Unalias(t).(*types.Pointer); ok {
		t, pointer = p.Elem(), true
	}
	named, _ = types.Unalias(t).(*types.Named)
	return named, pointer
}
