// Package value is the catalogue of valid and exceptional values, by type.
//
// A [Value] is a recipe: a tree of literals, containers and operations. An
// [Op] is one of the subject's functions or a Go expression. Package caller
// follows a recipe inside the sandbox, and a [Printer] writes it as source. A
// call to be tried is a recipe too, and so is a receiver that has been through
// a sequence of methods.
//
// A [Catalogue] knows the values of each type for one package. What the
// package's constructors make is known only by running them, and is added
// with [Catalogue.Adopt].
package value

import (
	"go/types"
	"hash/fnv"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/subject/api"
)

// Trait is something about a value that bears on whose fault a failure is. A
// value has the traits of its parts.
type Trait uint16

// The traits. A value without Exceptional is valid.
const (
	Exceptional Trait = 1 << iota
	// Nil is a nil pointer, function, interface, map or channel.
	Nil
	// Unmade is the zero value of a type that has a constructor, or hidden fields.
	Unmade
	// Hollow is a struct in which some field is left nil.
	Hollow
	// Fake is a generated function or implementation, which may break a contract that only the docs state.
	Fake
	// Tampered is a constructor's result with a field overwritten.
	Tampered
	// Shared is a variable of some package, whose settings and state are not the call's own.
	Shared
	// Blocks makes a caller wait.
	Blocks
	// Huge is a number far from zero, or with a reciprocal that is.
	Huge
	// Large is data of many kilobytes.
	Large
	Cyclic
	// Sweeping is a path that takes in far more than the caller's own files.
	Sweeping
)

// Costly are the traits that often make a call take the process with it.
const Costly = Blocks | Huge | Large | Cyclic | Sweeping

// Op is an entry in a program's table of operations.
type Op struct {
	// Function is set for a function, and Source, with $0 for a parameter, for an expression.
	Function *api.Function
	Source   string
	Params   []types.Type
	// Entry is the operation as a Go function.
	Entry string
	// Shared says that its result belongs to the subject, like a variable's.
	Shared bool
	// Number is its place in the table. Missing says that it has none, or does not compile.
	Number  int
	Missing bool

	key uint64
}

// Value is a recipe. It does not change once it is made.
type Value struct {
	Form caller.Form
	Type types.Type
	// Name says what is special about the value, if its source does not.
	Name string
	Op   *Op
	Args []*Value
	// Bits, Text and Field are as in [caller.Node].
	Bits  uint64
	Text  []caller.Piece
	Field string
	// Traits are its own and those of its parts.
	Traits Trait
	// Key is the same for equal recipes of one type.
	Key uint64

	own     Trait
	missing bool
	// number is what a constant or an expression stands for, where that is known.
	number *float64
	// length is what a constructor's result was seen to have.
	length *int
}

func hash(text string) uint64 {
	h := fnv.New64a()
	_, _ = h.Write([]byte(text))
	return h.Sum64()
}

// made completes a value.
func made(v Value) *Value {
	v.Traits, v.Key, v.missing = v.own, uint64(v.Form)+1, false
	mix := func(part uint64) { v.Key = (v.Key ^ v.Key>>29 ^ part) * 0x9e3779b97f4a7c15 }
	mix(v.Bits)
	if v.Field != "" {
		mix(hash(v.Field))
	}
	if v.Op != nil {
		v.missing = v.Op.Missing
		mix(v.Op.key)
	}
	for _, piece := range v.Text {
		mix(hash(piece.Text))
		mix(uint64(piece.Times))
	}
	for _, arg := range v.Args {
		v.Traits, v.missing = v.Traits|arg.Traits, v.missing || arg.missing
		mix(arg.Key)
	}
	return &v
}

// Possible reports whether all the operations in the recipe have compiled.
func (v *Value) Possible() bool { return !v.missing }

// Is reports whether the value has any of some traits.
func (v *Value) Is(traits Trait) bool { return v.Traits&traits != 0 }

// marked returns the value with a name and more traits.
func (v *Value) marked(name string, traits Trait) *Value {
	changed := *v
	changed.Name, changed.own = name, v.own|traits
	return made(changed)
}

// With returns the value with one part replaced.
func (v *Value) With(i int, arg *Value) *Value {
	args := slices.Clone(v.Args)
	args[i] = arg
	return v.withArgs(args)
}

// WithEach returns the value with one part replaced by each of some others in turn.
func (v *Value) WithEach(i int, args []*Value) []*Value {
	varied := make([]*Value, len(args))
	for j, arg := range args {
		varied[j] = v.With(i, arg)
	}
	return varied
}

func (v *Value) withArgs(args []*Value) *Value {
	changed := *v
	changed.Args, changed.length = args, nil
	return made(changed)
}

// Call is the call of a function, for its first result if it is used as a value.
func Call(op *Op, args ...*Value) *Value { return Result(op, 0, args...) }

// Result is one result of a function.
func Result(op *Op, i int, args ...*Value) *Value {
	v := Value{Form: caller.Call, Op: op, Args: args, Bits: uint64(i), Type: types.Typ[types.Invalid]}
	if i < len(op.Function.Results) {
		v.Type = op.Function.Results[i]
	}
	return made(v)
}

// After is the receiver of a method, once the method has been called.
func After(op *Op, args ...*Value) *Value {
	v := Value{Form: caller.After, Op: op, Args: args, Type: args[0].Type}
	if Ends(op.Function.Object.Name()) {
		v.own = Exceptional
	}
	return made(v)
}

// Ends reports whether a method's name says that it ends its receiver's life.
func Ends(method string) bool { return ender.MatchString(method) }

var ender = regexp.MustCompile(`^(Close|Stop|Shutdown|Release|Free|Destroy|Cancel)($|Timeout|Context|AndWait|With)`)

// Same is the first argument of a call, given again.
func Same(t types.Type) *Value {
	return made(Value{Form: caller.Same, Type: t, Name: "the first argument itself", own: Exceptional})
}

func zero(t types.Type, name string, traits Trait) *Value {
	return made(Value{Form: caller.Zero, Type: t, Name: name, own: traits})
}

func wrap(form caller.Form, t types.Type, args ...*Value) *Value {
	return made(Value{Form: form, Type: t, Args: args})
}

// Number returns the number that a value is, if it is one.
func (v *Value) Number() (float64, bool) {
	basic, _ := v.Type.Underlying().(*types.Basic)
	switch {
	case v.number != nil:
		return *v.number, true
	case v.Form != caller.Literal || basic == nil || basic.Info()&types.IsNumeric == 0:
		return 0, false
	case basic.Info()&types.IsUnsigned != 0:
		return float64(v.Bits), true
	case basic.Info()&types.IsInteger != 0:
		return float64(int64(v.Bits)), true
	}
	return math.Float64frombits(v.Bits), true
}

// IsText reports whether the value is a string or bytes, written out.
func (v *Value) IsText() bool { return v.Form == caller.Literal && isText(v.Type) }

// Len returns the length of a string, slice or map, if that is known.
func (v *Value) Len() (n int, known bool) {
	if v.length != nil {
		return *v.length, true
	}
	if v.IsText() {
		for _, piece := range v.Text {
			n += len(piece.Text) * piece.Times
		}
		return n, true
	}
	switch v.Type.Underlying().(type) {
	case *types.Slice:
		return len(v.Args) + int(v.Bits), v.Form == caller.List || v.Form == caller.Zero
	case *types.Map:
		return len(v.Args) / 2, v.Form == caller.List || v.Form == caller.Zero
	}
	return 0, false
}

// Measured returns a constructor's result, with its length known if its type has one.
func (v *Value) Measured(length int) *Value {
	_, isMap := v.Type.Underlying().(*types.Map)
	if _, isSlice := v.Type.Underlying().(*types.Slice); !isSlice && !isMap && !isText(v.Type) {
		return v
	}
	measured := *v
	measured.length = &length
	return &measured
}

// First is the first element of a slice.
func First(slice *Value) *Value {
	return wrap(caller.First, slice.Type.Underlying().(*types.Slice).Elem(), slice)
}

// Plain reports whether the value is data that could come from outside a
// program: text, numbers, containers of them, or a reader of text.
func (v *Value) Plain() bool {
	if v.Is(Nil|Unmade|Fake|Cyclic) || v.Form == caller.Call && v.Op.Function != nil || v.Form == caller.Call && len(v.Args) == 0 && v.number == nil {
		return false
	}
	return slices.Contains([]caller.Form{caller.Literal, caller.Zero, caller.List, caller.Call}, v.Form) &&
		!slices.ContainsFunc(v.Args, func(arg *Value) bool { return !arg.Plain() })
}

// Size is larger for a recipe that takes longer to read.
func (v *Value) Size() int {
	// A number counts by its digits, in steps so fine that small neighbours differ.
	const unit = 64
	units, fine := 4, 0
	n, isNumber := v.Number()
	length, _ := v.Len()
	switch {
	case isNumber && !math.IsNaN(n):
		if fine = int(2 * unit * min(math.Log2(1+math.Abs(n)), 64)); n != math.Trunc(n) {
			units += 3
		}
	case v.Op != nil && v.Op.Function != nil:
		units += 8
	case v.IsText() && len(v.Text) == 1:
		units += 2*length - strings.Count(v.Text[0].Text, "a")
	case v.Form == caller.Literal && !v.IsText():
		units += int(v.Bits & 1)
	case v.IsText() || len(v.Args) == 0:
		units += length
	}
	for _, arg := range v.Args {
		fine += arg.Size()
	}
	return units*unit + fine
}

// Contains reports whether the value, or any part of it, passes a test.
func (v *Value) Contains(test func(*Value) bool) bool {
	return test(v) || slices.ContainsFunc(v.Args, func(arg *Value) bool { return arg.Contains(test) })
}

// Distinct keeps the first of equal values.
func Distinct(values []*Value) (kept []*Value) {
	seen := make(map[uint64]bool, len(values))
	for _, v := range values {
		if !seen[v.Key] && !v.missing {
			seen[v.Key], kept = true, append(kept, v)
		}
	}
	return kept
}

// Without returns the values that have none of some traits.
func Without(traits Trait, values []*Value) []*Value {
	return Where(values, func(v *Value) bool { return !v.Is(traits) })
}

// Where returns the values that pass a test.
func Where(values []*Value, test func(*Value) bool) (passed []*Value) {
	for _, v := range values {
		if test(v) {
			passed = append(passed, v)
		}
	}
	return passed
}

// Used reports whether the value has been through a method since it was made.
func (v *Value) Used() bool { return v.Form == caller.After }

// Fresh is the opposite of [Value.Used].
func (v *Value) Fresh() bool { return !v.Used() }

func first(n int, values []*Value) []*Value { return values[:min(n, len(values))] }
