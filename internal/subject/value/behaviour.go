package value

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/subject/api"
)

func (c *Catalogue) functions(t types.Type, signature *types.Signature, depth int) []*Value {
	values := []*Value{zero(t, "nil", Exceptional|Nil)}
	if !c.Nameable(signature) {
		return values
	}
	params, results := signature.Params(), signature.Results()
	if params.Len() == 2 && results.Len() == 1 && has(params.At(0).Type(), types.IsOrdered) && types.Identical(params.At(0).Type(), params.At(1).Type()) {
		head := fmt.Sprintf("func(a, b %s) %s", c.Type(params.At(0).Type()), c.Type(results.At(0).Type()))
		if has(results.At(0).Type(), types.IsBoolean) {
			values = append(values, c.written(signature, "", Fake, head+" { return a < b }"))
		} else if has(results.At(0).Type(), types.IsInteger) {
			values = append(values, c.written(signature, "", Fake, head+" { if a < b { return -1 } else if a > b { return 1 }; return 0 }"))
		}
	}
	var usual, least, failing []*Value
	for result := range results.Variables() {
		t := result.Type()
		valid, _ := c.parts(t, depth)
		nothing := zero(t, "", hollowness(t))
		something, worst := nothing, nothing
		switch {
		case api.IsError(t):
			nothing = zero(t, "", 0)
			something, worst = nothing, c.written(t, "", Exceptional, `errors.New("failed")`)
		case has(t, types.IsBoolean):
			something = truth(t, 1)
		case len(valid) > 0:
			something = valid[0]
		}
		usual, least, failing = append(usual, something), append(least, nothing), append(failing, worst)
	}
	for _, results := range [][]*Value{usual, least, failing} {
		values = append(values, wrap(caller.Stub, t, results...).marked("", Fake))
	}
	return values
}

// implementations lists the package's own, those of the standard library, and failing those a fake.
func (c *Catalogue) implementations(t types.Type, face *types.Interface, depth int) []*Value {
	values := []*Value{zero(t, "nil", Exceptional|Nil)}
	if face.Empty() {
		return append(values, c.anything(t, depth)...)
	}
	var byType [][]*Value
	for _, own := range c.Package.Types {
		if !types.Implements(own, face) {
			own = types.NewPointer(own)
		}
		if !types.IsInterface(own) && types.Implements(own, face) {
			valid, awkward := c.parts(own, depth)
			byType = append(byType, c.boxed(own, slices.Concat(first(3, valid), first(2, Without(Nil|Costly, awkward)))))
		}
	}
	for _, maker := range c.Makers {
		if made := maker.Type(); !types.Identical(made, t) && types.Implements(made, face) {
			byType = append(byType, c.boxed(made, first(2, c.Adopted(made))))
		}
	}
	stock := c.streams(t, face, depth)
	values = slices.Concat(values, stock, first(24>>depth, Distinct(Interleave(byType))))
	if len(stock) == 0 {
		values = append(values, c.fakesOf(t, face)...)
	}
	return values
}

// anything lists values of many types, for the empty interface.
func (c *Catalogue) anything(t types.Type, depth int) []*Value {
	var values []*Value
	for _, kind := range []types.BasicKind{types.Int, types.String, types.Float64} {
		valid, awkward := c.parts(types.Typ[kind], depth)
		values = append(values, c.boxed(types.Typ[kind], slices.Concat(first(2, valid), Spread(4, awkward)))...)
	}
	values = append(values, c.stocked(t, mixed, depth)...)
	if depth == 0 {
		bytes := types.NewSlice(types.Universe.Lookup("byte").Type())
		values = append(values, c.boxed(bytes, first(1, texts(bytes)))...)
		for _, own := range c.Package.Types[:min(len(c.Package.Types), 6)] {
			if _, isStruct := own.Underlying().(*types.Struct); isStruct {
				own = types.NewPointer(own)
			}
			if !types.IsInterface(own) {
				valid, _ := c.parts(own, deepest-1)
				values = append(values, c.boxed(own, first(1, valid))...)
			}
		}
	}
	return values
}

// fakesOf declares a type whose methods do nothing, and return an error if they are told to.
func (c *Catalogue) fakesOf(t types.Type, face *types.Interface) []*Value {
	if !c.Nameable(t) || slices.ContainsFunc(slices.Collect(face.Methods()), func(m *types.Func) bool { return !m.Exported() || !c.Nameable(m.Type()) }) {
		return nil
	}
	name, declared := c.fakes.At(t).(string)
	if !declared {
		name = "fake"
		if named, _ := api.Named(t); named != nil {
			name += named.Obj().Name()
		}
		name = FreeName(name, c.Taken)
		c.fakes.Set(t, name)
		c.helpers.set(name, c.declareFake(name, t, face))
	}
	values := []*Value{c.written(t, "", Fake, name+"{}")}
	if strings.Contains(c.helpers.get(name), "f.err") {
		values = append(values, c.written(t, "", Fake|Exceptional, name+`{errors.New("failed")}`))
	}
	return values
}

func (c *Catalogue) declareFake(name string, t types.Type, face *types.Interface) string {
	var source strings.Builder
	fmt.Fprintf(&source, "type %s struct{ err error }\n", name)
	for method := range face.Methods() {
		var results []string
		for result := range method.Signature().Results().Variables() {
			switch {
			case api.IsError(result.Type()):
				results = append(results, "f.err")
			case types.Identical(result.Type(), t):
				results = append(results, "f")
			default:
				results = append(results, c.Zero(result.Type()))
			}
		}
		fmt.Fprintf(&source, "\nfunc (f %s) %s%s %s\n", name, method.Name(), c.Signature(method.Signature()), returning(results))
	}
	return source.String()
}

func returning(results []string) string {
	if len(results) == 0 {
		return "{}"
	}
	return "{ return " + strings.Join(results, ", ") + " }"
}
