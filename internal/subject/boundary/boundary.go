// Package boundary finds the calls at which a package depends on something else, and the ways in which each can go wrong.
//
// A [Site] is a call to another package, through an interface, or to a
// function that the package's user supplies. A [Fault] is one way, of some
// [Class], in which it goes wrong: a function that wraps the callee, written
// once for the switch and once as a patch. A [Map] says what the package does
// with each error that it gets, to tell later where one was lost.
package boundary

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strconv"
	"time"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/load"
	"github.com/onager-go/onager/internal/subject/source"
)

// Fault is one way in which one call goes wrong.
type Fault struct {
	*instrument.Fault
	*Site
	// ID depends on the function, the call and the fault, not on the line.
	ID    string
	Class *Class
	// Does says what the call does, as in "fails".
	Does string
}

// Site is a call across a boundary.
type Site struct {
	// Call is nil if the callee gives no error.
	*Call
	In    *Function
	Lines load.Lines
	// Text is the call, quoted for a sentence.
	Text string
	// Callee is the import path of the package that declares what is called, if one does.
	Callee string
	Nature
}

// Finder finds the faults of some classes. It is safe for concurrent use.
type Finder struct {
	Classes []*Class
	// Stall is how long a call stalls.
	Stall time.Duration

	callees *callees
}

// NewFinder returns a finder for the packages of a project.
func NewFinder(project *load.Project, classes []*Class, stall time.Duration) *Finder {
	return &Finder{Classes: classes, Stall: stall, callees: &callees{project: project}}
}

// Find returns the faults in a package's wanted units, in the order of the
// source. It readies all units for following errors, and returns their map.
func (f *Finder) Find(units []*source.Unit) (faults []*Fault, _ Map) {
	chart, ordinals := Map{}, map[string]int{}
	for _, unit := range units {
		for name, declaration := range unit.TopLevel() {
			w := &walk{Finder: f, Unit: unit, name: name, declaration: declaration}
			ast.PreorderStack(declaration, nil, w.visit)
			chart[unit.Path] = append(chart[unit.Path], w.functions...)
			for _, fault := range w.found {
				identity := fmt.Sprint(unit.Package.Types.Path(), name, fault.Text, fault.Class.Name, fault.Does)
				ordinals[identity]++
				fault.ID, faults = experiment.Digest(identity, strconv.Itoa(ordinals[identity]))[:12], append(faults, fault)
			}
		}
	}
	return faults, chart
}

// walk goes through one top-level declaration.
type walk struct {
	*Finder
	*source.Unit
	name        string
	declaration ast.Node

	// charted holds the function of each declaration or literal met so far.
	charted   map[ast.Node]*Function
	functions []*Function
	found     []*Fault
}

func (w *walk) visit(node ast.Node, stack []ast.Node) bool {
	if signature, body := source.Parts(node); body != nil || node == w.declaration {
		w.chart(node, signature, body)
	}
	function := cmp.Or(w.enclosing(stack), w.charted[node])
	w.chartWait(function, node)
	expr, ok := node.(ast.Expr)
	if !ok {
		return true
	}
	if name := memoryType(w.TypeOf(expr)); name != "" && function != nil && !slices.Contains(function.Memories, name) {
		function.Memories = append(function.Memories, name)
	}
	if call, ok := expr.(*ast.CallExpr); ok && !w.Info.Types[call.Fun].IsType() && !w.Info.Types[call.Fun].IsBuiltin() {
		if signature, ok := w.TypeOf(call.Fun).Underlying().(*types.Signature); ok {
			c := &callSite{walk: w, expr: call, signature: signature, callee: typeutil.Callee(w.Info, call)}
			handled := c.chartCall(function, stack)
			c.chartHold(function, stack[len(stack)-1])
			if w.Wanted && c.crosses() && !w.IgnoresAt(w.SpanOf(call).Start) {
				c.plant(function, handled)
			}
		}
	}
	return true
}

func (w *walk) enclosing(stack []ast.Node) *Function {
	for _, node := range slices.Backward(stack) {
		if function := w.charted[node]; function != nil {
			return function
		}
	}
	return nil
}

func (w *walk) lines(node ast.Node) load.Lines {
	span := w.SpanOf(node)
	return load.Lines{First: w.Line(span.Start), Last: w.Line(span.End)}
}

// callSite is a call that the walk has come to.
type callSite struct {
	*walk
	expr      *ast.CallExpr
	signature *types.Signature
	// callee is a function, a method, a variable or a field, or nil.
	callee types.Object
	// slots are the types that its templates mention.
	slots []types.Type
}

// receiver returns the operand of a method's call, or nil.
func (c *callSite) receiver() ast.Expr {
	selector, ok := ast.Unparen(c.expr.Fun).(*ast.SelectorExpr)
	if method, isFunc := c.callee.(*types.Func); !ok || !isFunc || method.Signature().Recv() == nil || c.Info.Types[selector.X].IsType() {
		return nil
	}
	return selector.X
}

// abstract reports whether the callee is known only when the call is made.
func (c *callSite) abstract() bool {
	method, ok := c.callee.(*types.Func)
	return !ok || method.Signature().Recv() != nil && types.IsInterface(method.Signature().Recv().Type())
}

// crosses reports whether the call leaves the package, or may. A log line is no dependency worth breaking.
func (c *callSite) crosses() bool {
	if logs, _ := c.Logs(c.expr); logs || c.callee == nil {
		return false
	}
	variable, ok := c.callee.(*types.Var)
	if !ok {
		return c.abstract() || c.callee.Pkg() != c.Package.Types
	}
	declared, _ := c.declaration.(*ast.FuncDecl)
	supplied := variable.Kind() == types.ParamVar && declared != nil && declared.Name.IsExported() && variable.Pos() < declared.Type.End()
	return supplied || variable.Kind() == types.PackageVar || variable.IsField() && variable.Exported()
}

func (c *callSite) plant(function *Function, handled *Call) {
	site := &Site{Call: handled, In: function, Lines: c.lines(c.expr), Text: source.Quote(c.TextOf(c.expr)), Nature: c.nature()}
	if pkg := c.callee.Pkg(); pkg != nil {
		site.Callee = pkg.Path()
	}
	for _, class := range c.Classes {
		for _, way := range class.ways(c, site.Nature) {
			c.found = append(c.found, &Fault{Fault: c.wrap(way, site.Nature), Site: site, Class: class, Does: way.does})
		}
	}
}
