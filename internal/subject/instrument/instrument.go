// Package instrument compiles many faults into one program, each behind a switch.
//
// A [Fault] has a patch, which defines it, and usually an [Alternative]: code
// that runs in place of a span of the original while the fault is on, with the
// same effect as the patch. Text is only ever inserted, and line directives
// keep every original token at its own line and column.
package instrument

import (
	"cmp"
	"fmt"
	"go/token"
	"maps"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/agent/fault"
)

// Prefix starts every name that instrumentation declares.
const Prefix = "onager_"

// Agent is the name under which instrumented files import package fault.
const Agent = Prefix + "fault"

// Striker is the same for package strike, which only files with [File.Exits] or a [Callee] import.
const Striker = Prefix + "strike"

// Span is a range of bytes in a file.
type Span struct{ Start, End int }

// Contains reports whether inner lies within s.
func (s Span) Contains(inner Span) bool { return s.Start <= inner.Start && inner.End <= s.End }

// Form is the kind of syntax that an alternative stands in for.
type Form uint8

// The forms, in the order in which they nest when they share a span.
const (
	// Statements is a list of statements that declares nothing for later ones.
	Statements Form = iota
	// SimpleStatement is the post statement of a for clause.
	SimpleStatement
	// Value is an expression that need not be constant or addressable.
	Value
	// Condition is an expression of type bool.
	Condition
	// Callee is the function of a call. Code is a function of the same type, which finds the original in [Original].
	Callee
)

// What the code of a [Callee] may use: the function that it stands for, a slice
// of its operands, and what a Watch calls when the original has returned an error.
const (
	Original = "call"
	Operands = Prefix + "operands"
	Failed   = Prefix + "failed"
)

// Alternative is the switched form of a fault.
type Alternative struct {
	Span
	Form Form
	Code string
	// Type names the type of a Value or a Callee.
	Type string
	// Same, if not empty, is a condition without side effects that holds just
	// before the span runs only if Code would do exactly what the original does.
	Same string
	// Watch, if not empty, stands in for a Callee in a trace. Operands are
	// expressions without side effects, the same for all faults of a call.
	Watch    string
	Operands []string
}

// File is a source file with the faults that can be planted in it.
type File struct {
	Path   string
	Text   []byte
	Tokens *token.File
	// ImportAt is the end of the package clause.
	ImportAt int
	// Imports, by path, and Declarations serve the alternatives' types.
	Imports      map[string]string
	Declarations []string
	Bodies       []Body
	Exits        []Exit
	Faults       []*Fault
}

// Untouched reports whether the file is to be compiled as it is.
func (f *File) Untouched() bool { return len(f.Faults)+len(f.Exits) == 0 }

// Body is a function body that has loops, whose iterations are counted.
type Body struct {
	// At is just inside the opening brace, here and in Loop.
	At       int
	Function string
	Loops    []Loop
}

// Loop is a for statement. It is Counted if it shows by itself that it ends.
type Loop struct {
	At      int
	Counted bool
}

// Numbering gives each fault, site and function of one program its index on the board.
type Numbering struct {
	Faults    map[*Fault]Number
	functions map[function]int32
	sites     int32
	// Switched counts the faults that have a switch.
	Switched int32
}

// Number is a fault's place on the board, and First that of the first fault at its site. Only Function means anything unless Switched.
type Number struct {
	Fault, First, Site, Function int32
	Switched                     bool
}

type function struct {
	file *File
	name string
}

// NewNumbering returns an empty numbering.
func NewNumbering() *Numbering {
	return &Numbering{Faults: map[*Fault]Number{}, functions: map[function]int32{}}
}

// Functions counts the functions that have a number.
func (n *Numbering) Functions() int32 { return int32(len(n.functions)) }

func (n *Numbering) function(file *File, name string) int32 {
	number, known := n.functions[function{file, name}]
	if !known {
		number = n.Functions()
		n.functions[function{file, name}] = number
	}
	return number
}

// insertion is text to go in at an offset. At one offset, lower orders go first.
type insertion struct {
	at, order int
	text      string
}

// Render returns the file's instrumented text, numbering its faults as it
// goes. Faults for which leave is true get no switch. The agent's packages lie below agentPath.
func (n *Numbering) Render(file *File, agentPath string, leave func(*Fault) bool) []byte {
	var switched []*Fault
	for _, f := range file.Faults {
		n.Faults[f] = Number{Function: n.function(file, f.Function)}
		if f.Switch != nil && !leave(f) && int(n.Switched)+len(switched) < fault.MaxSites {
			switched = append(switched, f)
		}
	}
	// Outer spans come first.
	order := func(a, b *Fault) int {
		return cmp.Or(a.Switch.Start-b.Switch.Start, b.Switch.End-a.Switch.End, cmp.Compare(a.Switch.Form, b.Switch.Form))
	}
	slices.SortStableFunc(switched, order)

	heading, ending := imports(file, agentPath)
	insertions := []insertion{{file.ImportAt, 0, heading}}
	for _, exit := range file.Exits {
		insertions = append(insertions, exit.insertions()...)
	}
	for _, body := range file.Bodies {
		insertions = append(insertions, n.countLaps(file, body)...)
	}
	for rank := 1; len(switched) > 0; rank++ {
		size := 1
		for size < len(switched) && order(switched[0], switched[size]) == 0 {
			size++
		}
		span := switched[0].Switch.Span
		before, after := n.site(file, switched[:size])
		if span.Start == span.End {
			insertions = append(insertions, insertion{span.Start, rank, before + after})
		} else {
			insertions = append(insertions, insertion{span.Start, rank, before}, insertion{span.End, -rank, after})
		}
		switched = switched[size:]
	}
	slices.SortStableFunc(insertions, func(a, b insertion) int { return cmp.Or(a.at-b.at, a.order-b.order) })

	var text []byte
	copied := 0
	for _, in := range insertions {
		text = append(append(append(text, file.Text[copied:in.at]...), in.text...), file.Directive(in.at)...)
		copied = in.at
	}
	text = append(text, file.Text[copied:]...)
	return fmt.Appendf(text, "\n%s\n%s\n", ending, strings.Join(file.Declarations, "\n"))
}

// Directive gives the next character the position of the one at offset. The
// space keeps it from joining a slash before it.
func (f *File) Directive(offset int) string {
	position := f.Tokens.Position(f.Tokens.Pos(offset))
	return fmt.Sprintf(" /*line :%d:%d*/", position.Line, max(position.Column, 1))
}

// imports returns what follows the package clause, and declarations that use the agent's packages.
func imports(file *File, agentPath string) (heading, ending string) {
	heading, ending = fmt.Sprintf("; import %s %q", Agent, agentPath+"/fault"), "const _ = "+Agent+".Traced"
	if len(file.Exits) > 0 || slices.ContainsFunc(file.Faults, func(f *Fault) bool { return f.Switch != nil && f.Switch.Form == Callee }) {
		heading, ending = heading+fmt.Sprintf("; import %s %q", Striker, agentPath+"/strike"), ending+"; const _ = "+Striker+".Outside"
	}
	for _, path := range slices.Sorted(maps.Keys(file.Imports)) {
		heading += fmt.Sprintf("; import %s %q", file.Imports[path], path)
	}
	return heading, ending
}

// countLaps counts in a local variable, which costs next to nothing and which goroutines do not share.
func (n *Numbering) countLaps(file *File, body Body) []insertion {
	const laps = Prefix + "laps"
	insertions := []insertion{{body.At, 0, "var " + laps + " " + Agent + ".Count;"}}
	for _, loop := range body.Loops {
		insertions = append(insertions, insertion{loop.At, 0, fmt.Sprintf("if %[1]s++; %[1]s%%%[2]d == 0 { %[3]s.Lap(%[4]d, %[1]s, %[5]t) };",
			laps, fault.LapStride, Agent, n.function(file, body.Function), loop.Counted)})
	}
	return insertions
}

// site returns the text that goes around a span with alternatives. For two of them:
//
//	Condition:  (live && (on1 && (code1) || on2 && (code2)) || !switched && (ORIGINAL))
//	Statements: if live && on1 { code1 } else if live && on2 { code2 } else { ORIGINAL }
//	Value:      (func() T { if live && on1 { return code1 }; …; return ORIGINAL }())
//	Callee:     (func(call T) T { if live && on1 { return code1 }; …; return call }(ORIGINAL))
func (n *Numbering) site(file *File, faults []*Fault) (before, after string) {
	state := fmt.Sprintf("%s.Sites[%d]", Agent, n.sites)
	host := faults[0].Switch
	var arms []string
	first, watch := n.Switched, ""
	for _, f := range faults {
		n.Faults[f] = Number{Fault: n.Switched, First: first, Site: n.sites, Function: n.Faults[f].Function, Switched: true}
		on := fmt.Sprintf("%s.On(%d)", Agent, n.Switched)
		if f.Switch.Same != "" {
			on = fmt.Sprintf("(%[1]s.Maybe(%[2]d) || %[1]s.Tracing && %[1]s.Same(%[2]d, %[3]s))", Agent, n.Switched, f.Switch.Same)
		}
		if f.Switch.Watch != "" && watch == "" {
			watch = fmt.Sprintf("if %s == %d { return %s }; ", state, fault.Traced, f.Switch.Watch)
		}
		watch = strings.Replace(watch, Failed+"()", fmt.Sprintf("%s.Erred(%d)", Agent, n.Switched), 1)
		n.Switched++
		code := file.Directive(host.Start) + f.Switch.Code
		switch host.Form {
		case Condition:
			arms = append(arms, fmt.Sprintf("%s && (%s)", on, code))
		case Value, Callee:
			arms = append(arms, fmt.Sprintf("if %s != 0 && %s { return %s }; ", state, on, code))
		default:
			arms = append(arms, fmt.Sprintf("if %s != 0 && %s { %s } else ", state, on, code))
		}
	}
	n.sites++
	switch host.Form {
	case Condition:
		return fmt.Sprintf(" (%[1]s != 0 && (%[2]s) || %[1]s != %[3]d && (", state, strings.Join(arms, " || "), fault.Switched), "))"
	case Value:
		return fmt.Sprintf(" (func() %s { %sreturn ", host.Type, strings.Join(arms, "")), " }())"
	case Callee:
		operands := strings.Join(append([]string{""}, host.Operands...), ", ")
		visit := fmt.Sprintf("if %s == %d { %s.Visit(%d) }; ", state, fault.Traced, Striker, first)
		return fmt.Sprintf(" (func(%[1]s %[2]s, %[3]s ...interface{}) %[2]s { %[4]sreturn %[1]s }(", Original, host.Type, Operands, visit+strings.Join(arms, "")+watch), operands + "))"
	case SimpleStatement:
		return " func() { " + strings.Join(arms, "") + "{ ", " } }()"
	default:
		return " " + strings.Join(arms, "") + "{ ", " }"
	}
}
