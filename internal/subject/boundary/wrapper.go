package boundary

import (
	"bytes"
	"fmt"
	"go/format"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/source"
)

// In a template «path.Name» is a package's function, variable or constant,
// ‹path.Name› its type, and ⟦n⟧ one of the call's slots. CALL makes the real
// call into out0, out1 and so on, whose arguments are arg0, arg1 and so on.
// OPERAND is the receiver.
var mark = regexp.MustCompile(`«[^»]+»|‹[^›]+›|⟦\d+⟧`)

func argument(i int) string { return "arg" + strconv.Itoa(i) }
func result(i int) string   { return "out" + strconv.Itoa(i) }

func (c *callSite) errorResult() string { return result(c.signature.Results().Len() - 1) }

// slot returns the mark for a type.
func (c *callSite) slot(t types.Type) string {
	i := slices.Index(c.slots, t)
	if i < 0 {
		i, c.slots = len(c.slots), append(c.slots, t)
	}
	return fmt.Sprintf("⟦%d⟧", i)
}

// heading returns the template of the callee's type, with names, and that of a call to the original.
func (c *callSite) heading() (heading, call string) {
	var params, args, results, outs []string
	for i, t := range typesOf(c.signature.Params()) {
		if c.signature.Variadic() && i == len(c.parameters()) {
			params, args = append(params, argument(i)+" ..."+c.slot(t.(*types.Slice).Elem())), append(args, argument(i)+"...")
		} else {
			params, args = append(params, argument(i)+" "+c.slot(t)), append(args, argument(i))
		}
	}
	for i, t := range typesOf(c.signature.Results()) {
		results, outs = append(results, result(i)+" "+c.slot(t)), append(outs, result(i))
	}
	heading, call = "func("+strings.Join(params, ", ")+")", instrument.Original+"("+strings.Join(args, ", ")+")"
	if len(results) > 0 {
		return heading + " (" + strings.Join(results, ", ") + ")", strings.Join(outs, ", ") + " = " + call
	}
	return heading, call
}

// wrap returns a way as a fault. That has no switch if one of the call's types cannot be written here.
func (c *callSite) wrap(w way, nature Nature) *instrument.Fault {
	heading, call := c.heading()
	write := func(due, operand string) string {
		body := strings.NewReplacer("CALL;", call+";", "OPERAND", operand).Replace(w.body)
		if body = fmt.Sprintf("if %s { %s }; %s; return", due, body, call); w.failure != "" {
			body = "var failure error = " + w.failure + "; " + body
		}
		return heading + " { " + body + " }"
	}
	operands := c.operands()
	streams := "nil, false"
	if w.failure != "" {
		streams = fmt.Sprint("failure, ", belated[c.Callee(c.expr)] != "" || nature.Writes && !releasing.MatchString(c.callee.Name()) || buffering.MatchString(c.Callee(c.expr)))
	}
	switch held := c.streamArguments(); {
	case len(operands) > 0 && len(held) > 0:
		streams += fmt.Sprintf(", append([]interface{}{%s}, %s...)...", strings.Join(held, ", "), instrument.Operands)
	case len(operands) > 0:
		streams += ", " + instrument.Operands + "..."
	case len(held) > 0:
		streams += ", " + strings.Join(held, ", ")
	}
	alternative := &instrument.Alternative{Span: c.SpanOf(c.expr.Fun), Form: instrument.Callee, Operands: operands}
	var ok bool
	if alternative.Code, ok = c.forSwitch(write(instrument.Striker+".Due("+streams+")", instrument.Operands+"[0]")); !ok {
		return &instrument.Fault{File: c.File, Function: c.name}
	}
	if alternative.Type, _ = c.forSwitch(heading); w.failure != "" && c.failsLast() {
		alternative.Watch, _ = c.forSwitch(fmt.Sprintf("%s { %s; if %s != nil { %s() }; return }", heading, call, c.errorResult(), instrument.Failed))
	}
	return &instrument.Fault{File: c.File, Function: c.name, Switch: alternative, Edits: c.edits(heading, write(dueMark, "receiver"), w)}
}

// fill replaces a template's marks.
func (c *callSite) fill(template string, member func(path, name string, isType bool) string, typeName func(types.Type) string) string {
	return mark.ReplaceAllStringFunc(template, func(text string) string {
		inner := strings.Trim(text, "«»‹›⟦⟧")
		if i, err := strconv.Atoi(inner); err == nil {
			return typeName(c.slots[i])
		}
		dot := strings.LastIndex(inner, ".")
		return member(inner[:dot], inner[dot+1:], strings.HasPrefix(text, "‹"))
	})
}

func (c *callSite) forSwitch(template string) (text string, ok bool) {
	ok = true
	text = c.fill(template, c.MemberName, func(t types.Type) string {
		name := c.TypeName(t, c.expr.Pos())
		ok = ok && name != ""
		return name
	})
	return text, ok
}

// dueMark stands in a fault's edits for the condition that its timing gives.
const dueMark = "onagerDue"

// edits returns the patch: the callee is passed through a function that is
// added to the end of the file or, if it needs local types, written in place.
func (c *callSite) edits(heading, wrapper string, w way) []instrument.Edit {
	added, local := "", false
	qualify := func(path string) string {
		if path == c.Package.Types.Path() {
			return ""
		}
		name, imported := c.importedAs(path)
		if clause := fmt.Sprintf("; import %s %q", name, path); !imported && !strings.Contains(added, clause) {
			added += clause
		}
		return name
	}
	write := func(template string) string {
		return c.fill(template, func(path, name string, _ bool) string { return strings.TrimPrefix(qualify(path)+"."+name, ".") }, func(t types.Type) string {
			local = local || !strings.HasPrefix(c.TypeName(t, c.expr.Pos()), instrument.Prefix)
			return source.Spelled(t, func(pkg *types.Package) string { return qualify(pkg.Path()) })
		})
	}
	params, closing := instrument.Original+" "+heading, ")"
	if strings.Contains(w.body, "OPERAND") {
		params, closing = params+", receiver interface{}", ", "+c.operands()[0]+")"
	}
	function := write("(" + params + ") " + heading + " { return " + wrapper + " }")
	opening, ending := "onagerFault(", "\nfunc onagerFault"+strings.NewReplacer("{ ", "{\n", "; ", "\n", " }", "\n}").Replace(function)+"\n"
	if local {
		opening, ending = "func"+function+"(", ""
	}
	ending += write("\nvar onagerCalls uint64\n\nfunc onagerStrikes() bool {\nn := «sync/atomic.AddUint64»(&onagerCalls, 1)\nreturn " + dueMark + "\n}\n")
	ending, opening = strings.Replace(ending, "if "+dueMark, "if onagerStrikes()", 1), strings.Replace(opening, "if "+dueMark, "if onagerStrikes()", 1)
	span := c.SpanOf(c.expr.Fun)
	at := func(offset int, text string) instrument.Edit {
		return instrument.Edit{Span: instrument.Span{Start: offset, End: offset}, New: text}
	}
	return slices.DeleteFunc([]instrument.Edit{at(c.ImportAt, added), at(span.Start, opening), at(span.End, closing), at(len(c.Text), ending)},
		func(edit instrument.Edit) bool { return edit.New == "" })
}

// importedAs returns the file's name for a package, or else a free one.
func (c *callSite) importedAs(path string) (name string, imported bool) {
	for _, spec := range c.Syntax.Imports {
		if pkg := c.Info.PkgNameOf(spec); pkg != nil && pkg.Imported().Path() == path && pkg.Name() != "_" && pkg.Name() != "." {
			return pkg.Name(), true
		}
	}
	name = nonWord.ReplaceAllString(path[strings.LastIndex(path, "/")+1:], "")
	scope := c.Package.Types.Scope().Innermost(c.expr.Pos())
	if _, taken := scope.LookupParent(name, c.expr.Pos()); taken != nil || !token.IsIdentifier(name) || strings.Contains(path, ".") {
		name = "onager" + experiment.Digest(path)[:4] + name
	}
	return name, false
}

var nonWord = regexp.MustCompile(`\W`)

// Patch returns the fault, striking at the given times, as a unified diff of the file of that name.
func (f *Fault) Patch(name string, timing fault.Timing) (string, error) {
	due := fmt.Sprintf("n == %d", timing.From)
	if timing.Every == 1 {
		due = fmt.Sprintf("n >= %d", timing.From)
	} else if timing.Every > 1 {
		due = fmt.Sprintf("n >= %[1]d && (n-%[1]d)%%%[2]d == 0", timing.From, timing.Every)
	}
	timed := *f.Fault
	timed.Edits = slices.Clone(timed.Edits)
	ending := &timed.Edits[len(timed.Edits)-1]
	tidy, err := format.Source([]byte(strings.Replace(ending.New, dueMark, due, 1)))
	if err != nil {
		return "", fmt.Errorf("write a patch for %s: %w", name, err)
	}
	if ending.New = string(tidy); bytes.Contains(f.File.Text, []byte("\r\n")) {
		ending.New = strings.ReplaceAll(ending.New, "\n", "\r\n")
	}
	return timed.Patch(name)
}
