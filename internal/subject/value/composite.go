package value

import (
	"go/types"
	"slices"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/subject/api"
)

// parts returns some valid and some exceptional values for a part of another value.
func (c *Catalogue) parts(t types.Type, depth int) (valid, awkward []*Value) {
	values := c.at(t, depth+1)
	valid = Without(Exceptional, values)
	if len(valid) == 0 {
		// It is better to have a container of doubtful parts than none.
		valid = first(1, Without(Nil, values))
	}
	awkward = Where(values, func(v *Value) bool { return v.Is(Exceptional) && !v.Is(Large) })
	return valid, Spread(12>>depth, awkward)
}

// Spread picks at most n values: the first few, and others evenly from the rest.
func Spread(n int, values []*Value) []*Value {
	if len(values) <= n {
		return values
	}
	picked := slices.Clone(values[:n/2])
	for i, rest := 1, values[n/2:]; i <= n-n/2; i++ {
		picked = append(picked, rest[i*len(rest)/(n-n/2)-1])
	}
	return picked
}

// cycle returns n values, in the order of some indices.
func cycle(values []*Value, indices ...int) (picked []*Value) {
	for _, i := range indices {
		picked = append(picked, values[i%len(values)])
	}
	return picked
}

func (c *Catalogue) composites(t types.Type, depth int) []*Value {
	var values []*Value
	switch u := t.Underlying().(type) {
	case *types.Slice:
		if isBytes(t) {
			return texts(t)
		}
		values = c.slices(t, u.Elem(), depth)
	case *types.Array:
		values = c.arrays(t, u, depth)
	case *types.Map:
		values = c.maps(t, u, depth)
	case *types.Chan:
		values = c.channels(t, u, depth)
	case *types.Pointer:
		values = c.pointers(t, u.Elem(), depth)
	case *types.Struct:
		values = c.structs(t, depth)
	}
	if c.Nameable(t) {
		return values
	}
	// A type with no name to write can still be nil, or the list for a variadic parameter.
	return slices.DeleteFunc(values, func(v *Value) bool {
		_, isSlice := t.(*types.Slice)
		_, isStruct := t.Underlying().(*types.Struct)
		return (v.Form != caller.Zero || isStruct) && (depth > 0 || !isSlice || len(v.Args) == 0)
	})
}

// longSlice is more elements than most fixed buffers have.
const longSlice = 2049

func (c *Catalogue) slices(t, element types.Type, depth int) []*Value {
	values := []*Value{zero(t, "nil", Exceptional), wrap(caller.List, t).marked("empty", Exceptional)}
	valid, awkward := c.parts(element, depth)
	if len(valid) == 0 {
		return values
	}
	for _, indices := range [][]int{{0}, {0, 1}, {0, 1, 2}, {2, 0, 3, 1, 1, 4, 0, 5, 2, 3}} {
		values = append(values, wrap(caller.List, t, cycle(valid, indices...)...))
	}
	values = append(values, wrap(caller.List, t, cycle(valid, 0, 0, 0)...).marked("all the same", Exceptional))
	for i, v := range awkward {
		if values = append(values, wrap(caller.List, t, v)); i < 6 {
			values = append(values, wrap(caller.List, t, valid[1%len(valid)], v, valid[0]))
		}
	}
	if has(element, types.IsNumeric|types.IsString) && depth == 0 {
		values = append(values, made(Value{Form: caller.List, Type: t, Bits: longSlice, Name: "huge", own: Large | Exceptional}))
	}
	return values
}

func (c *Catalogue) arrays(t types.Type, array *types.Array, depth int) []*Value {
	const mostFilled = 64
	valid, awkward := c.parts(array.Elem(), depth)
	size := int(min(array.Len(), mostFilled))
	blank := zero(t, "zero", Exceptional|hollowness(t))
	if size == 0 || len(valid) == 0 {
		return []*Value{blank}
	}
	indices := make([]int, size)
	for i := range indices {
		indices[i] = i
	}
	values := []*Value{wrap(caller.List, t, cycle(valid, indices...)...), blank}
	for _, v := range Spread(4, awkward) {
		values = append(values, wrap(caller.List, t, slices.Repeat([]*Value{v}, size)...))
	}
	return values
}

func (c *Catalogue) maps(t types.Type, m *types.Map, depth int) []*Value {
	values := []*Value{wrap(caller.List, t).marked("empty", Exceptional), zero(t, "nil", Exceptional|Nil)}
	keys, awkwardKeys := c.parts(m.Key(), depth)
	elements, awkward := c.parts(m.Elem(), depth)
	if len(keys) == 0 || len(elements) == 0 {
		return values
	}
	values = append(values, wrap(caller.List, t, keys[0], elements[0]))
	if len(keys) > 1 {
		values = append(values, wrap(caller.List, t, keys[0], elements[0], keys[1], elements[1%len(elements)]))
	}
	for _, v := range Spread(8, awkward) {
		values = append(values, wrap(caller.List, t, keys[0], v))
	}
	if has(m.Key(), types.IsOrdered) {
		for _, key := range first(3, awkwardKeys) {
			values = append(values, wrap(caller.List, t, key, elements[0]))
		}
	}
	return values
}

func (c *Catalogue) channels(t types.Type, channel *types.Chan, depth int) []*Value {
	const room = 256
	valid, _ := c.parts(channel.Elem(), depth)
	open := func(room uint64, args ...*Value) *Value {
		return made(Value{Form: caller.List, Type: types.NewChan(types.SendRecv, channel.Elem()), Bits: room, Args: args})
	}
	values := []*Value{
		open(room, first(2, valid)...).marked("open", Blocks), open(0).marked("with nobody at the other end", Exceptional|Blocks),
		wrap(caller.Closed, t, open(0)).marked("closed", Exceptional|Fake), zero(t, "nil", Exceptional|Nil|Blocks),
	}
	if channel.Dir() == types.RecvOnly {
		values = append(values, wrap(caller.Closed, t, open(0, first(2, valid)...)))
	}
	return values
}

func (c *Catalogue) pointers(t, target types.Type, depth int) []*Value {
	values := []*Value{zero(t, "nil", Exceptional|Nil)}
	fields, isStruct := target.Underlying().(*types.Struct)
	if !isStruct {
		valid, awkward := c.parts(target, depth)
		for _, v := range slices.Concat(first(3, valid), Spread(4, awkward)) {
			values = append(values, wrap(caller.Address, t, v))
		}
		return values
	}
	if own := Without(Exceptional, Where(c.Adopted(t), (*Value).Fresh)); len(own) > 0 {
		values = slices.Concat(values, []*Value{wrap(caller.Address, t, c.blank(target))}, c.variants(own[0], fields, depth, Tampered))
	} else {
		for _, v := range c.at(target, depth) {
			if v.Form != caller.Target {
				values = append(values, wrap(caller.Address, t, v).marked(v.Name, 0))
			}
		}
	}
	bases := Without(Nil, slices.Concat(c.Adopted(t), values))
	for field := range fields.Fields() {
		if len(bases) > 0 && field.Exported() && (types.Identical(field.Type(), t) || types.Identical(field.Type(), types.NewSlice(t))) {
			traits := Exceptional | Cyclic
			if op := bases[0].Op; op != nil && op.Function != nil && op.Function.Method {
				// It is a part of something else, which keeps it in order.
				traits |= Tampered
			}
			values = append(values, made(Value{Form: caller.Loop, Type: t, Field: field.Name(), Args: bases[:1], Name: "cyclic", own: traits}))
		}
	}
	return values
}

func isPointer(t types.Type) bool {
	_, is := t.Underlying().(*types.Pointer)
	return is
}

// hollowness is Hollow if a type's zero value holds a nil that could be followed.
func hollowness(t types.Type) Trait {
	switch u := t.Underlying().(type) {
	case *types.Basic, *types.Slice:
		return 0
	case *types.Array:
		return hollowness(u.Elem())
	case *types.Struct:
		var traits Trait
		for field := range u.Fields() {
			traits |= hollowness(field.Type())
		}
		return traits
	}
	return Hollow
}

// blank is the zero value of a struct.
func (c *Catalogue) blank(t types.Type) *Value {
	traits := hollowness(t)
	if named, _ := api.Named(t); named != nil && c.constructed.At(named) == true {
		traits |= Unmade | Exceptional
	} else if !slices.ContainsFunc(slices.Collect(t.Underlying().(*types.Struct).Fields()), (*types.Var).Exported) && sizes.Sizeof(t) > 0 {
		// It may be ready to use, or made only inside the package.
		traits |= Unmade
	}
	return zero(t, "the zero value", traits)
}

func (c *Catalogue) structs(t types.Type, depth int) []*Value {
	const mostFilled = 12
	fields, blank := t.Underlying().(*types.Struct), c.blank(t)
	values := []*Value{blank}
	for _, v := range first(6, c.Adopted(types.NewPointer(t))) {
		values = append(values, wrap(caller.Target, t, v))
	}
	filled, count := blank, 0
	for field := range fields.Fields() {
		if !field.Exported() {
			continue
		}
		if valid, _ := c.parts(field.Type(), depth); len(valid) > 0 && !valid[0].Is(Exceptional) && count < mostFilled {
			filled, count = withField(filled, field, valid[0], 0), count+1
		}
	}
	if count > 0 {
		values = append(values, filled)
	}
	if own := Without(Exceptional, c.Adopted(t)); len(own) > 0 {
		return append(values, c.variants(own[0], fields, depth, Tampered)...)
	}
	return append(values, c.variants(filled, fields, depth, 0)...)
}

func withField(base *Value, field *types.Var, v *Value, traits Trait) *Value {
	if base.Form == caller.Field && base.Field == field.Name() {
		base = base.Args[0]
	} else if base.Form == caller.Field && base.Args[0].Contains(func(part *Value) bool { return part.Field == field.Name() && part.Type == base.Type }) {
		return base.With(0, withField(base.Args[0], field, v, traits))
	}
	return made(Value{Form: caller.Field, Type: base.Type, Field: field.Name(), Args: []*Value{base, v}, own: traits})
}

// variants gives each exported field of a struct some other values in turn.
func (c *Catalogue) variants(base *Value, fields *types.Struct, depth int, traits Trait) []*Value {
	var byField [][]*Value
	for field := range fields.Fields() {
		if field.Exported() {
			valid, awkward := c.parts(field.Type(), depth)
			var values []*Value
			for _, v := range slices.Concat(first(1, awkward), first(2, valid), Without(Costly, awkward)) {
				values = append(values, withField(base, field, v, traits))
			}
			byField = append(byField, Distinct(values))
		}
	}
	return first(48>>(2*depth), Interleave(byField))
}

// Interleave takes the first of each list, then the second of each, and so on.
func Interleave(lists [][]*Value) (mixed []*Value) {
	for i, more := 0, true; more; i++ {
		more = false
		for _, list := range lists {
			if i < len(list) {
				mixed, more = append(mixed, list[i]), true
			}
		}
	}
	return mixed
}
