package boundary

import (
	"go/ast"
	"go/token"
	"go/types"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/load"
	"github.com/onager-go/onager/internal/subject/source"
)

// Map holds the functions of each file, by its path. Literals come after what encloses them.
type Map map[string][]*Function

// Function is a declared function, a literal, or the initialiser of a package-level variable.
type Function struct {
	// Name is that of the top-level declaration.
	Name  string
	Lines load.Lines
	// Fallible says that its last result is an error, and Answers that one is a bool.
	Fallible, Answers bool
	// MayPanic says that the declaration's name or comment tells of panics.
	MayPanic bool
	// Serves says that it answers an HTTP request, and Sink that it is a Write method which cannot fail.
	Serves, Sink bool
	// Transforms says that it makes an error from another.
	Transforms bool
	// Tests says that it is given a test, and so is part of one.
	Tests bool
	// Forgives says that its comment tells its callers that it ignores errors.
	Forgives bool
	// Memories names the kinds of stream in memory that it handles as such.
	Memories []string
	Calls    []*Call
	Holds    []*Hold
	Waits    []Wait
	// Awaits says that it waits for other goroutines.
	Awaits bool
}

// Call is one that gives an error.
type Call struct {
	// Callee is the function's bare name, and Quoted the callee as it is written.
	Callee, Quoted string
	// Line is where the runtime says that the call is.
	Line int
	Handling
	// Intent says how the author showed that the error is meant to go no further.
	Intent string

	// handledBy holds the lines of the branch for its error, if there is one.
	handledBy load.Lines
}

// At returns the innermost function at a line, or nil. A literal that only begins or ends there counts if literal is set.
func (m Map) At(path string, line int, literal bool) (found *Function) {
	for _, f := range m[path] {
		edge := line == f.Lines.First || line == f.Lines.Last
		if f.Lines.First <= line && line <= f.Lines.Last && (found == nil || literal || !edge) {
			found = f
		}
	}
	return found
}

// Methods yields those of a type.
func (m Map) Methods(typeName string) iter.Seq[*Function] {
	return func(yield func(*Function) bool) {
		for _, functions := range m {
			for _, f := range functions {
				if strings.HasPrefix(f.Name, typeName+".") && !yield(f) {
					return
				}
			}
		}
	}
}

// Formats reports whether the function is a helper, or writes several pieces unchecked, as one does that only lays out text.
func (f *Function) Formats() bool {
	const pieces = 2
	unchecked := slices.DeleteFunc(slices.Clone(f.Calls), func(call *Call) bool { return call.Fate != Discarded || !strings.HasPrefix(call.Callee, "Write") })
	return len(unchecked) >= pieces || len(unchecked) > 0 && !f.Exported()
}

// Exported reports whether the name of the function, or of what encloses it, is.
func (f *Function) Exported() bool {
	return token.IsExported(f.Name[strings.LastIndex(f.Name, ".")+1:])
}

// Calling returns the call that the function is in when it is at a line, and a function of that bare name runs.
func (f *Function) Calling(line int, callee string) (best *Call) {
	highest := 0
	for _, call := range f.Calls {
		score := 0
		if call.Line == line {
			score = 2
		}
		// A deferred call is made from wherever the function ends.
		if call.Callee == callee && (score > 0 || call.Fate == Deferred) {
			score++
		}
		if score > highest {
			best, highest = call, score
		}
	}
	return best
}

var (
	errorInterface = types.Universe.Lookup("error").Type().Underlying().(*types.Interface)
	panicky        = regexp.MustCompile(`(?i)^(must|init$|main$)|\bpanic`)
)

// isFailure reports whether a result of this type is an error that may be nil.
func isFailure(t types.Type) bool {
	_, generic := types.Unalias(t).(*types.TypeParam)
	return (types.IsInterface(t) || isPointer(t)) && !generic && types.Implements(t, errorInterface)
}

func (w *walk) chart(node ast.Node, signature *ast.FuncType, body *ast.BlockStmt) {
	function := &Function{Name: w.name, Lines: w.lines(node), MayPanic: true}
	if declared, ok := w.declaration.(*ast.FuncDecl); ok {
		function.MayPanic = panicky.MatchString(declared.Name.Name) || panicky.MatchString(" "+declared.Doc.Text())
		function.Forgives = promisesToIgnore(declared)
	}
	if w.charted == nil {
		w.charted = map[ast.Node]*Function{}
	}
	w.charted[node], w.functions = function, append(w.functions, function)
	if body == nil {
		return
	}
	takes := func(names ...string) bool {
		return slices.ContainsFunc(signature.Params.List, func(field *ast.Field) bool { return slices.Contains(names, w.TypeOf(field.Type).String()) })
	}
	function.Serves, function.Tests = takes("net/http.ResponseWriter"), takes("*testing.T", "testing.TB") || w.functions[0].Tests
	function.Transforms = takes("error") || strings.HasSuffix(w.name, ".Unwrap") || strings.HasSuffix(w.name, ".Cause")
	if signature.Results.NumFields() == 0 {
		return
	}
	if declared, ok := node.(*ast.FuncDecl); ok && strings.HasSuffix(w.name, ".Write") {
		method, ok := w.Info.Defs[declared.Name].(*types.Func)
		function.Sink = ok && w.callees.summarise(method).never
	}
	results := signature.Results
	last := results.List[len(results.List)-1]
	function.Answers = slices.ContainsFunc(results.List, func(field *ast.Field) bool { return source.Is(w.TypeOf(field.Type), types.IsBoolean) })
	if function.Fallible = isFailure(w.TypeOf(last.Type)); !function.Fallible {
		return
	}
	exit := instrument.Exit{At: w.SpanOf(body).Start + 1, Result: instrument.Prefix + "error"}
	insert := func(pos token.Pos, text string) {
		exit.Names = append(exit.Names, instrument.Edit{Span: w.Between(pos, pos), New: text})
	}
	switch {
	case last.Names != nil && last.Names[len(last.Names)-1].Name != "_":
		exit.Result = last.Names[len(last.Names)-1].Name
	case last.Names != nil:
		// The blank becomes the start of a name.
		insert(last.Names[len(last.Names)-1].End(), exit.Result)
		exit.Result = "_" + exit.Result
	case !results.Opening.IsValid():
		insert(last.Pos(), "("+exit.Result+" ")
		insert(last.End(), ")")
	default:
		for _, field := range results.List[:len(results.List)-1] {
			insert(field.Pos(), "_ ")
		}
		insert(last.Pos(), exit.Result+" ")
	}
	w.Exits = append(w.Exits, exit)
}

// chartCall adds the call to its function, if it gives an error.
func (c *callSite) chartCall(function *Function, stack []ast.Node) *Call {
	results, asker := c.signature.Results(), belated[c.Callee(c.expr)]
	if asker == "" && (results.Len() == 0 || !isFailure(results.At(results.Len()-1).Type())) {
		return nil
	}
	call := &Call{Quoted: source.Quote(c.TextOf(c.expr.Fun)), Line: c.Line(c.Between(c.expr.Lparen, c.expr.Lparen).Start)}
	if _, literal := ast.Unparen(c.expr.Fun).(*ast.FuncLit); literal {
		call.Quoted = "the function literal"
	}
	if c.callee != nil {
		call.Callee = c.callee.Name()
	}
	if asker != "" {
		call.Handling = c.handlingThrough(asker)
	} else {
		call.Handling = c.handling(c.expr, stack)
	}
	if call.branch != nil {
		call.handledBy = c.lines(call.branch)
	}
	// The map outlives the syntax.
	call.Intent, call.branch = c.intent(call.Handling), nil
	function.Calls = append(function.Calls, call)
	return call
}
