// Package mutant finds the slips that a programmer could have made in a package.
//
// A [Mutant] is one slip of one [Kind] at one place. Its patch compiles, which
// rules out much: a variable or import that the slip leaves unused is blanked
// as a programmer would have had to, or the slip is not made.
package mutant

import (
	"bytes"
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/load"
	"github.com/onager-go/onager/internal/subject/outline"
	"github.com/onager-go/onager/internal/subject/source"
)

// Mutant is a fault with what a person needs to know of it.
type Mutant struct {
	*instrument.Fault
	// ID depends on the function and the edit, not on the line.
	ID      string
	Kind    *Kind
	Lines   load.Lines
	Message string

	// edit is the slip itself, without the blanking that it needs.
	edit instrument.Edit
}

// Find returns the mutants of the given kinds in a package's wanted units, in the order of the source.
func Find(units []*source.Unit, kinds []*Kind) (mutants []*Mutant) {
	var used map[types.Object]bool
	ordinals := map[string]int{}
	for _, unit := range units {
		if !unit.Wanted {
			continue
		}
		if used == nil {
			used = usedConstants(unit.Info)
		}
		f := &finder{Unit: unit, usedConstants: used}
		f.indexUses()
		f.indexVariables()
		ast.PreorderStack(unit.Syntax, nil, f.visit)
		mutants = append(mutants, f.choose(kinds, ordinals)...)
	}
	return mutants
}

// finder walks one file.
type finder struct {
	*source.Unit
	usedConstants map[types.Object]bool
	uses          map[token.Pos][]token.Pos
	parents       map[ast.Node]ast.Node
	exposed       map[types.Object]bool

	// stack holds the ancestors of the node being visited, and function their declaration's name.
	stack    []ast.Node
	function string
	timed    bool
	found    []*Mutant
}

func (f *finder) visit(node ast.Node, stack []ast.Node) bool {
	f.stack = stack
	switch node := node.(type) {
	case *ast.FuncDecl:
		f.function, f.timed = outline.FunctionName(node), f.readsClock(node)
		return node.Name.Name != "_"
	case *ast.GenDecl:
		return node.Tok == token.VAR || node.Tok == token.CONST
	case *ast.ValueSpec:
		if len(stack) == 2 {
			f.function, f.timed = node.Names[0].Name, f.readsClock(node)
		}
		if f.parent().(*ast.GenDecl).Tok == token.CONST {
			f.namedConstants(node)
			return false
		}
		f.initialisation(node)
		return f.function != "_"
	case *ast.FieldList:
		return false
	case ast.Stmt:
		return f.statement(node)
	case ast.Expr:
		return f.expression(node)
	}
	return true
}

func (f *finder) parent() ast.Node { return f.stack[len(f.stack)-1] }

// context returns the nearest ancestor that is not a pair of parentheses, and its child on the way to node.
func (f *finder) context(node ast.Node) (parent, child ast.Node) {
	for _, parent = range slices.Backward(f.stack) {
		if _, ok := parent.(*ast.ParenExpr); !ok {
			break
		}
		node = parent
	}
	return parent, node
}

// replace returns the edit of a span to text, with line ends added to keep the count.
func (f *finder) replace(span instrument.Span, text string) instrument.Edit {
	lost := strings.Count(f.TextAt(span), "\n") - strings.Count(text, "\n")
	return instrument.Edit{Span: span, New: text + strings.Repeat(f.LineEnd(), max(0, lost))}
}

// edited returns the text of a span with an edit made in it.
func (f *finder) edited(span instrument.Span, edit instrument.Edit) string {
	return string(f.Text[span.Start:edit.Start]) + f.apart(edit).New + string(f.Text[edit.End:span.End])
}

// apart keeps an edit from running into a keyword, as it would in return-x.
func (f *finder) apart(edit instrument.Edit) instrument.Edit {
	before := f.Text[:edit.Start]
	if word := before[len(bytes.TrimRightFunc(before, unicode.IsLetter)):]; token.IsKeyword(string(word)) {
		edit.New = " " + edit.New
	}
	return edit
}

// add records a mutant. Blanks are the further edits that keep it compiling.
func (f *finder) add(kind *Kind, edit instrument.Edit, blanks []instrument.Edit, alternative *instrument.Alternative, message string) {
	start := edit.End - len(strings.TrimLeft(f.TextAt(edit.Span), " \t"))
	if f.IgnoresAt(start) {
		return
	}
	fault := &instrument.Fault{File: f.File, Function: f.function, Edits: append(slices.Clone(blanks), f.apart(edit)), Switch: alternative, ReadsClock: f.timed}
	for _, node := range f.stack {
		if loop, ok := node.(*ast.ForStmt); ok && f.Between(loop.Pos(), loop.Body.Pos()).Contains(edit.Span) {
			fault.InLoopHeader = true
		}
	}
	f.found = append(f.found, &Mutant{Fault: fault, Kind: kind, Message: message, Lines: load.Lines{First: f.Line(edit.Start), Last: f.Line(edit.End)}, edit: edit})
}

// choose keeps one mutant of the selected kinds for each edit. All kinds count
// towards the ordinals, so that an id does not depend on the selection.
func (f *finder) choose(kinds []*Kind, ordinals map[string]int) (chosen []*Mutant) {
	slices.SortStableFunc(f.found, func(a, b *Mutant) int {
		return cmp.Or(a.edit.Start-b.edit.Start, slices.Index(Kinds, a.Kind)-slices.Index(Kinds, b.Kind))
	})
	taken := map[instrument.Edit]*Mutant{}
	for _, m := range f.found {
		identity := fmt.Sprint(f.Package.Types.Path(), m.Function, m.Kind.Name, m.Message, strings.Fields(f.TextAt(m.edit.Span)), strings.Fields(m.edit.New))
		ordinals[identity]++
		m.ID = experiment.Digest(identity, strconv.Itoa(ordinals[identity]))[:12]
		key := f.trimmed(m.edit)
		if rival := taken[key]; slices.Contains(kinds, m.Kind) && (rival == nil || slices.Index(Kinds, m.Kind) < slices.Index(Kinds, rival.Kind)) {
			taken[key] = m
		}
	}
	for _, m := range f.found {
		if taken[f.trimmed(m.edit)] == m {
			chosen = append(chosen, m)
		}
	}
	return chosen
}

// trimmed returns the least edit with the same effect.
func (f *finder) trimmed(edit instrument.Edit) instrument.Edit {
	for edit.Start < edit.End && edit.New != "" && f.Text[edit.Start] == edit.New[0] {
		edit.Start, edit.New = edit.Start+1, edit.New[1:]
	}
	for edit.Start < edit.End && edit.New != "" && f.Text[edit.End-1] == edit.New[len(edit.New)-1] {
		edit.End, edit.New = edit.End-1, edit.New[:len(edit.New)-1]
	}
	return edit
}
