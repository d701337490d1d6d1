package value

import (
	"cmp"
	"fmt"
	"go/types"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/onager-go/onager/internal/agent/caller"
)

// Printer writes recipes as the statements and expressions of one function.
type Printer struct {
	*Names
	// Lines are the statements that must come before the expressions returned so far.
	Lines     []string
	variables map[string]bool
}

// Printer returns a printer that leaves some names for its user's own variables.
func (n *Names) Printer(reserved ...string) *Printer {
	p := &Printer{Names: n, variables: map[string]bool{}}
	for _, name := range reserved {
		p.variables[name] = true
	}
	return p
}

// place is where a value stands in source.
type place struct {
	want types.Type
	// loose says that nothing around the value gives its type.
	loose bool
	// name is for a variable, if one is needed.
	name string
}

func at(t types.Type, name string) place { return place{t, types.IsInterface(t), name} }

func (p *Printer) declare(name string) string {
	free := FreeName(name, func(name string) bool { return p.variables[name] || p.Taken(name) })
	p.variables[free] = true
	return free
}

func (p *Printer) variable(name, source string) string {
	if p.variables[source] {
		return source
	}
	name = p.declare(name)
	p.Lines = append(p.Lines, name+" := "+source)
	return name
}

// held returns a variable with a value in it, of exactly the type that its place wants.
func (p *Printer) held(v *Value, where place) string {
	if !p.Nameable(where.want) && (v.Form == caller.Literal || v.Form == caller.Zero) {
		// Only an untyped constant or nil can take such a type.
		return p.expression(v, place{where.want, false, where.name})
	}
	source := p.expression(v, place{where.want, true, where.name})
	if !types.IsInterface(where.want) || !p.Nameable(where.want) || p.variables[source] && types.Identical(v.Type, where.want) || v.Op != nil && v.Op.Function != nil && types.Identical(v.Type, where.want) {
		return p.variable(where.name, source)
	}
	name := p.declare(where.name)
	p.Lines = append(p.Lines, fmt.Sprintf("var %s %s = %s", name, p.Type(where.want), source))
	return name
}

// Call returns the expression for a function's call, and the variables that hold its arguments if hold is set.
func (p *Printer) Call(v *Value, hold bool) (call string, held []string) {
	f := v.Op.Function
	var args []string
	for i, arg := range v.Args {
		where := at(f.Params[i].Type, f.Params[i].Name)
		spread := f.Variadic && i == len(v.Args)-1
		keep := hold || i == 0 && slices.ContainsFunc(v.Args, func(other *Value) bool { return other.Form == caller.Same })
		where.loose = where.loose || keep || f.Method && i == 0
		switch {
		case arg.Form == caller.Same:
			args = append(args, args[0])
		case spread && !hold && (arg.Form == caller.Zero || arg.Form == caller.List && len(arg.Args) > 0):
			args = append(args, p.each(arg.Args, at(where.want.Underlying().(*types.Slice).Elem(), where.name))...)
			continue
		case keep || f.Method && i == 0 && arg.Form != caller.Call:
			args = append(args, p.held(arg, where))
		default:
			args = append(args, p.expression(arg, where))
		}
		if held = append(held, args[len(args)-1]); spread {
			args[len(args)-1] += "..."
		}
	}
	if !f.Method {
		return p.Callee(f) + "(" + strings.Join(args, ", ") + ")", held
	}
	if strings.ContainsAny(args[0][:1], "&-*") || strings.HasSuffix(args[0], "}") || strings.Contains(args[0], " * ") {
		args[0] = p.variable(f.Params[0].Name, args[0])
	}
	return args[0] + "." + f.Object.Name() + "(" + strings.Join(args[1:], ", ") + ")", held
}

// Describe says what a value is in a few words, or in source if that is short. It starts with a verb.
func (n *Names) Describe(v *Value) string {
	const longest = 70
	p := n.Printer("it")
	source := "it"
	if v.Form != caller.Same {
		source = p.expression(v, at(v.Type, "v"))
	}
	var methods []string
	for step := v; step.Used(); step = step.Args[0] {
		methods = slices.Insert(methods, 0, step.Op.Function.Object.Name())
	}
	switch long := len(source) > longest || len(p.Lines) > 0; {
	case v.Name != "" && (long || v.Form == caller.Same || v.Form == caller.Call && len(v.Args) == 0 || v.Form == caller.Zero && source == "nil"):
		return "is " + v.Name
	case v.Used():
		return "has been through " + strings.Join(methods, ", ")
	case long:
		return "is as below"
	}
	return "is " + source
}

func (p *Printer) each(values []*Value, where place) (sources []string) {
	for _, v := range values {
		sources = append(sources, p.expression(v, where))
	}
	return sources
}

func (p *Printer) convert(t types.Type, source string) string {
	name := p.Type(t)
	if strings.HasPrefix(name, "*") || strings.HasPrefix(name, "func") || strings.HasPrefix(name, "<-") {
		name = "(" + name + ")"
	}
	return name + "(" + source + ")"
}

// fit converts an expression of some type if its place needs that.
func (p *Printer) fit(source string, t types.Type, where place) string {
	if types.Identical(t, where.want) || types.AssignableTo(t, where.want) && (!where.loose || types.IsInterface(where.want)) {
		return source
	}
	return p.convert(where.want, source)
}

func (p *Printer) expression(v *Value, where place) string {
	switch v.Form {
	case caller.Literal:
		return p.literal(v, where)
	case caller.Call:
		return p.fit(p.result(v, where), v.Type, where)
	case caller.After:
		receiver := p.held(v.Args[0], at(v.Type, where.name))
		call, _ := p.Call(v.With(0, made(Value{Form: caller.Call, Type: v.Type, Op: &Op{Source: receiver}})), false)
		p.Lines = append(p.Lines, call)
		return receiver
	case caller.List:
		return p.list(v, where)
	case caller.Closed:
		channel := p.held(v.Args[0], at(v.Args[0].Type, where.name))
		p.Lines = append(p.Lines, "close("+channel+")")
		return p.fit(channel, v.Args[0].Type, where)
	case caller.Field, caller.Loop:
		return p.fields(v, where)
	case caller.Address:
		inner := place{v.Type.Underlying().(*types.Pointer).Elem(), true, where.name}
		if !isComposite(v.Args[0]) {
			return p.fit("&"+p.held(v.Args[0], inner), types.NewPointer(inner.want), where)
		}
		return p.fit("&"+p.expression(v.Args[0], inner), types.NewPointer(inner.want), where)
	case caller.Target:
		return "*" + p.expression(v.Args[0], place{v.Args[0].Type, true, where.name})
	case caller.First:
		return p.expression(v.Args[0], place{v.Args[0].Type, true, where.name + "s"}) + "[0]"
	case caller.Stub:
		signature := v.Type.Underlying().(*types.Signature)
		var results []string
		for i, arg := range v.Args {
			results = append(results, p.expression(arg, at(signature.Results().At(i).Type(), "result")))
		}
		return p.fit("func"+p.Signature(signature)+" "+returning(results), signature, where)
	}
	source := p.Zero(v.Type)
	if where.loose && !strings.HasSuffix(source, "}") && !types.IsInterface(v.Type) {
		return p.convert(v.Type, source)
	}
	return source
}

// isComposite reports whether a value is written as a struct literal, whose address can be taken.
func isComposite(v *Value) bool {
	_, isStruct := v.Type.Underlying().(*types.Struct)
	return isStruct && (v.Form == caller.Zero || v.Form == caller.Field && isComposite(v.Args[0]))
}

func (p *Printer) result(v *Value, where place) string {
	if v.Op.Function == nil {
		if len(v.Args) == 0 {
			return v.Op.Source
		}
		return strings.Replace(v.Op.Source, "$0", p.expression(v.Args[0], place{v.Op.Params[0], v.Op.Source == "$0", where.name}), 1)
	}
	call, _ := p.Call(v, false)
	results := slices.Repeat([]string{"_"}, len(v.Op.Function.Results))
	if len(results) == 1 {
		return call
	}
	results[v.Bits] = p.declare(cmp.Or(where.name, "v"))
	p.Lines = append(p.Lines, strings.Join(results, ", ")+" := "+call)
	return results[v.Bits]
}

func (p *Printer) list(v *Value, where place) string {
	t := v.Type
	if !where.loose && len(p.Type(t.Underlying())) < len(p.Type(t)) && p.Nameable(t.Underlying()) {
		t = t.Underlying()
	}
	var elements []string
	switch u := t.Underlying().(type) {
	case *types.Chan:
		channel := fmt.Sprintf("make(%s, %d)", p.Type(t), len(v.Args)+int(v.Bits))
		for _, element := range p.each(v.Args, at(u.Elem(), "element")) {
			channel = p.variable(where.name, channel)
			p.Lines = append(p.Lines, channel+" <- "+element)
		}
		return p.fit(channel, t, where)
	case *types.Map:
		for pair := range slices.Chunk(v.Args, 2) {
			elements = append(elements, p.expression(pair[0], at(u.Key(), "key"))+": "+p.expression(pair[1], at(u.Elem(), "element")))
		}
	case interface{ Elem() types.Type }:
		if v.Bits > 0 {
			return fmt.Sprintf("make(%s, %d)", p.Type(t), v.Bits)
		}
		elements = p.each(v.Args, at(u.Elem(), "element"))
	}
	return p.Type(t) + "{" + strings.Join(elements, ", ") + "}"
}

// fields writes a struct literal if the fields are set on a zero value, and else assignments.
func (p *Printer) fields(v *Value, where place) string {
	if isComposite(v) {
		var chain []*Value
		for link := v; link.Form == caller.Field; link = link.Args[0] {
			chain = append(chain, link)
		}
		var fields []string
		for _, link := range slices.Backward(chain) {
			fields = append(fields, link.Field+": "+p.expression(link.Args[1], at(link.fieldType(), strings.ToLower(link.Field))))
		}
		return p.Type(v.Type) + "{" + strings.Join(fields, ", ") + "}"
	}
	owner := p.held(v.Args[0], at(v.Type, where.name))
	source := owner
	if v.Form == caller.Field {
		source = p.expression(v.Args[1], at(v.fieldType(), strings.ToLower(v.Field)))
	} else if !isPointer(v.fieldType()) {
		source = p.Type(v.fieldType()) + "{" + owner + "}"
	}
	p.Lines = append(p.Lines, owner+"."+v.Field+" = "+source)
	return owner
}

var namedNumbers = map[string]string{
	"9223372036854775807": "MaxInt64", "-9223372036854775808": "MinInt64", "18446744073709551615": "MaxUint64",
	"2147483647": "MaxInt32", "-2147483648": "MinInt32", "4294967295": "MaxUint32",
	"1.7976931348623157e+308": "MaxFloat64", "5e-324": "SmallestNonzeroFloat64", "3.4028234663852886e+38": "MaxFloat32",
}

// bare writes a number, a truth value or a text with no conversion, and gives the type that it then has.
func (v *Value) bare() (source string, natural types.BasicKind, constant bool) {
	natural, constant = types.Int, true
	switch x := math.Float64frombits(v.Bits); {
	case v.IsText():
		var parts []string
		for _, piece := range v.Text {
			if piece.Times > 1 && piece.Text != "" {
				parts, constant = append(parts, fmt.Sprintf("strings.Repeat(%q, %d)", piece.Text, piece.Times)), false
			} else if piece.Times > 0 && piece.Text != "" {
				parts = append(parts, strconv.Quote(piece.Text))
			}
		}
		source, natural = cmp.Or(strings.Join(parts, " + "), `""`), types.String
	case has(v.Type, types.IsBoolean):
		source, natural = strconv.FormatBool(v.Bits != 0), types.Bool
	case (isRune(v.Type) || isByte(v.Type) && v.Bits < unicode.MaxASCII) && v.Bits <= unicode.MaxRune && unicode.IsPrint(rune(v.Bits)):
		source, natural = strconv.QuoteRune(rune(v.Bits)), types.Rune
	case has(v.Type, types.IsUnsigned):
		source = strconv.FormatUint(v.Bits, 10)
	case has(v.Type, types.IsInteger):
		source = strconv.FormatInt(int64(v.Bits), 10)
	case math.IsNaN(x) || math.IsInf(x, 0) || x == 0 && math.Signbit(x):
		source = map[string]string{"NaN": "math.NaN()", "+Inf": "math.Inf(1)", "-Inf": "math.Inf(-1)", "-0": "math.Copysign(0, -1)"}[fmt.Sprint(x)]
		if natural, constant = types.Float64, false; has(v.Type, types.IsComplex) {
			source, natural = "complex("+source+", 0)", types.Complex128
		}
	default:
		if source = strconv.FormatFloat(x, 'g', -1, 64); strings.ContainsAny(source, ".e") {
			natural = types.Float64
		}
	}
	return source, natural, constant
}

// Awkward returns at most n exceptional values of a numeric or text type, as
// source that is yet to be converted. It may use packages math and strings.
func Awkward(t types.Type, n int) (sources []string) {
	var values []*Value
	if isText(t) {
		values = texts(t)
	} else if has(t, types.IsInteger|types.IsFloat) {
		values = numbers(t)
	}
	for _, v := range Spread(n, Where(Distinct(values), func(v *Value) bool { return v.Is(Exceptional) && v.Form == caller.Literal })) {
		source, _, _ := v.bare()
		sources = append(sources, source)
	}
	return sources
}

func (p *Printer) literal(v *Value, where place) string {
	source, natural, constant := v.bare()
	if v.IsText() && isBytes(v.Type) {
		return p.fit("[]byte("+source+")", v.Type.Underlying(), where)
	}
	if name := namedNumbers[source]; name != "" {
		source = "math." + name
	}
	if constant && (!where.loose || !p.Nameable(v.Type)) || types.Identical(v.Type, types.Typ[natural]) {
		return source
	}
	return p.convert(v.Type, source)
}
