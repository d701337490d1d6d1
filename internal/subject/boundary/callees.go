package boundary

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/onager-go/onager/internal/subject/load"
	"github.com/onager-go/onager/internal/subject/outline"
	"github.com/onager-go/onager/internal/subject/source"
)

// callees reads the source of other packages, to see how their functions can fail.
type callees struct {
	project *load.Project
	// libraries holds, by import path, a function that returns a *library.
	libraries sync.Map
}

// library is the syntax of a package.
type library struct {
	functions map[string]*ast.FuncDecl
	outline   *outline.Outline
	// worldly holds a bool for each top-level name that has been followed.
	worldly sync.Map
}

// summary is what a function's own return statements show of its error.
type summary struct {
	never, always bool
	// sentinel is an exported variable, if the function returns no errors but such.
	sentinel string
	// withValue says that its first result is never nil, even beside an error.
	withValue bool
	// worldly says that it may reach outside the process.
	worldly bool
}

func (c *callees) standard(pkg *types.Package) bool {
	return pkg == nil || c.project.Packages[pkg.Path()] != nil && c.project.Packages[pkg.Path()].Standard
}

// networked reports whether a package is about the network.
func (c *callees) networked(pkg *types.Package) bool {
	isNet := func(path string) bool { return path == "net" || path == "net/http" }
	return pkg != nil && (isNet(pkg.Path()) || !c.standard(pkg) && c.project.Packages[pkg.Path()] != nil && slices.ContainsFunc(c.project.Packages[pkg.Path()].Imports, isNet))
}

func (c *callees) library(pkg *load.Package) *library {
	read, _ := c.libraries.LoadOrStore(pkg.ImportPath, sync.OnceValue(func() *library {
		l := &library{functions: map[string]*ast.FuncDecl{}, outline: outline.New()}
		for _, path := range pkg.Paths(pkg.GoFiles, pkg.CgoFiles) {
			// The package has been compiled, so an error here means an edit, which the build will report.
			if file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution); err == nil {
				l.add(file)
			}
		}
		return l
	}))
	return read.(func() *library)()
}

func (l *library) add(file *ast.File) {
	l.outline.Add(file)
	for _, declaration := range file.Decls {
		if function, ok := declaration.(*ast.FuncDecl); ok && function.Body != nil && function.Type.Results != nil {
			// Only its returns are kept.
			returns := &ast.BlockStmt{}
			ast.Inspect(function.Body, func(node ast.Node) bool {
				switch node := node.(type) {
				case *ast.ReturnStmt:
					returns.List = append(returns.List, node)
				case *ast.DeferStmt:
					if _, closure := node.Call.Fun.(*ast.FuncLit); closure && function.Type.Results.List[0].Names != nil {
						returns.List = append(returns.List, &ast.ReturnStmt{})
					}
				}
				_, literal := node.(*ast.FuncLit)
				return !literal
			})
			l.functions[outline.FunctionName(function)] = &ast.FuncDecl{Recv: function.Recv, Body: returns}
		}
	}
}

// summarise takes a function of the standard library for one that may fail, as the tables of this package say how.
func (c *callees) summarise(function *types.Func) summary {
	pkg := c.project.Packages[function.Pkg().Path()]
	if pkg == nil || pkg.Standard {
		return summary{}
	}
	l, name, owner := c.library(pkg), function.Name(), types.Type(nil)
	root := name
	if receiver := function.Signature().Recv(); receiver != nil {
		if owner = receiver.Type(); isPointer(owner) {
			owner = owner.Underlying().(*types.Pointer).Elem()
		}
		if named, ok := types.Unalias(owner).(*types.Named); ok {
			root, name = named.Obj().Name(), named.Obj().Name()+"."+name
		}
	}
	var errors errorsSeen
	l.collect(name, &errors, 0)
	s := summary{never: !errors.made && !errors.other && errors.sentinel == "", always: !errors.none && !errors.other, worldly: holdsInterface(owner)}
	s.withValue = errors.valued && !errors.bare
	if !errors.made && !errors.other && function.Pkg().Scope().Lookup(errors.sentinel) != nil {
		s.sentinel = errors.sentinel
	}
	s.worldly = s.worldly || c.leadsOut(l, root)
	return s
}

// leadsOut reports whether a top-level name of a library leads to a package that reaches out.
func (c *callees) leadsOut(l *library, root string) (found bool) {
	if known, ok := l.worldly.Load(root); ok {
		return known.(bool)
	}
	for member := range outline.Reach([]*outline.Outline{l.outline}, root) {
		if dot := strings.LastIndex(member, "."); dot > 0 && member[0] != '"' && !harmless.MatchString(member) {
			found = found || c.reachesOut(member[:dot])
		}
	}
	l.worldly.Store(root, found)
	return found
}

// givesValue reports whether a function returns a value even beside an error.
// For a method of an interface, that must hold for all its implementations in its package.
func (c *callees) givesValue(function *types.Func) bool {
	receiver := function.Signature().Recv()
	if receiver == nil || !types.IsInterface(receiver.Type()) || c.standard(function.Pkg()) {
		return function.Pkg() != nil && c.summarise(function).withValue
	}
	found, scope := false, function.Pkg().Scope()
	for _, name := range scope.Names() {
		t := types.NewPointer(scope.Lookup(name).Type())
		if _, isType := scope.Lookup(name).(*types.TypeName); isType && types.Implements(t, receiver.Type().Underlying().(*types.Interface)) {
			method, _, _ := types.LookupFieldOrMethod(t, false, function.Pkg(), function.Name())
			if found = c.summarise(method.(*types.Func)).withValue; !found {
				break
			}
		}
	}
	return found
}

var harmless = regexp.MustCompile(`^(io\.(EOF|Err\w+|Reader|Writer|Discard)|os\.(Std\w+|Exit|Getenv|Err\w+)|net\.(IP\w*|Parse\w+))$`)

// reachesOut reports whether a package is worldly, or is someone's own and imports one that is.
func (c *callees) reachesOut(path string) bool {
	pkg := c.project.Packages[path]
	if pkg == nil || pkg.Standard {
		return pkg != nil && worldly.MatchString(path)
	}
	return slices.ContainsFunc(c.project.Linked(pkg), func(linked *load.Package) bool {
		return !linked.Standard && slices.ContainsFunc(linked.Imports, func(path string) bool { return path != "io" && worldly.MatchString(path) })
	})
}

func isPointer(t types.Type) bool {
	_, ok := t.Underlying().(*types.Pointer)
	return ok
}

// holdsInterface reports whether a struct has a field behind which anything may stand.
func holdsInterface(t types.Type) bool {
	if t == nil {
		return false
	}
	fields, ok := t.Underlying().(*types.Struct)
	return ok && slices.ContainsFunc(slices.Collect(fields.Fields()), func(field *types.Var) bool {
		face, ok := field.Type().Underlying().(*types.Interface)
		return ok && !face.Empty() && !source.IsError(field.Type())
	})
}

// errorsSeen is what stands last in some return statements: nil, an error made there, a variable named Err…, or anything else.
type errorsSeen struct {
	none, made, other bool
	sentinel          string
	// Before what is not nil, bare says that nil may stand first, and valued that a variable does.
	bare, valued bool
}

func (l *library) collect(name string, seen *errorsSeen, depth int) {
	const deepest = 4
	function := l.functions[name]
	if function == nil || depth > deepest {
		seen.other = true
		return
	}
	for _, statement := range function.Body.List {
		var last ast.Expr
		results := statement.(*ast.ReturnStmt).Results
		if len(results) > 0 {
			last = ast.Unparen(results[len(results)-1])
		}
		if last == nil || types.ExprString(last) != "nil" {
			valued := len(results) > 1 && isPath(results[0]) && types.ExprString(results[0]) != "nil"
			seen.valued, seen.bare = seen.valued || valued, seen.bare || !valued
		}
		switch last := last.(type) {
		case *ast.Ident:
			if sentinel := strings.HasPrefix(last.Name, "Err"); sentinel {
				seen.sentinel = cmp.Or(seen.sentinel, last.Name)
			} else {
				seen.none, seen.other = seen.none || last.Name == "nil", seen.other || last.Name != "nil"
			}
		case *ast.UnaryExpr, *ast.CompositeLit:
			seen.made = true
		case *ast.CallExpr:
			callee := types.ExprString(last.Fun)
			if receiver, method, ok := strings.Cut(callee, "."); ok && function.Recv != nil && len(function.Recv.List[0].Names) > 0 && function.Recv.List[0].Names[0].Name == receiver {
				callee = name[:strings.Index(name, ".")+1] + method
			}
			if callee == "errors.New" || callee == "fmt.Errorf" {
				seen.made = true
			} else {
				l.collect(callee, seen, depth+1)
			}
		default:
			seen.other = true
		}
	}
}
