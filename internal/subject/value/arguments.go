package value

import (
	"go/constant"
	"go/types"
	"regexp"
	"slices"

	"github.com/onager-go/onager/internal/subject/api"
)

var pathName = regexp.MustCompile(`(?i)path|file|dir|folder|^root$`)

// Arguments returns the values for each parameter of a function. The literals near it join in.
func (c *Catalogue) Arguments(f *api.Function) [][]*Value {
	const mostNear = 6
	pools := make([][]*Value, len(f.Params))
	for i, param := range f.Params {
		pool := slices.Clone(c.For(param.Type))
		if has(param.Type, types.IsString) && pathName.MatchString(param.Name) {
			pool = c.paths(param.Type, pool)
		}
		near := c.Near(f, i)
		pool = append(pool, first(mostNear, near)...)
		for _, v := range first(mostNear/2, near) {
			if n, ok := v.Number(); ok && has(v.Type, types.IsInteger) && !v.Is(Huge) {
				pool = append(pool, slices.DeleteFunc([]*Value{Number(v.Type, n-1), Number(v.Type, n+1)}, func(v *Value) bool { return v == nil })...)
			}
		}
		if _, pointer := param.Type.Underlying().(*types.Pointer); i > 0 && pointer && types.Identical(param.Type, f.Params[0].Type) {
			pool = append(pool, Same(param.Type))
		}
		if f.Method && i == 0 && types.IsInterface(param.Type) {
			// Anything else would test the fake, or another type's method a second time.
			pool = c.Adopted(param.Type)
		}
		if f.Variadic && i == len(f.Params)-1 {
			pool = slices.Insert(pool, 0, zero(param.Type, "left out", 0))
		}
		pools[i] = validFirst(Distinct(pool))
	}
	return pools
}

// Near returns the literals near a function that fit one of its parameters.
func (c *Catalogue) Near(f *api.Function, param int) (values []*Value) {
	for _, l := range f.Near {
		if v := c.Fit(f.Params[param].Type, l); v != nil {
			values = append(values, v)
		}
	}
	return values
}

// Carrier returns a value of the type that has an [Value.Input], or nil.
func (c *Catalogue) Carrier(t types.Type) *Value {
	for _, v := range c.For(t) {
		if v.Input() != nil && !v.Is(Exceptional) {
			return v
		}
	}
	return nil
}

// Fit returns a literal as a value of a type, or wrapped in one, or nil.
func (c *Catalogue) Fit(t types.Type, l api.Literal) *Value {
	if v := fromConstant(t, l, 0); v != nil || l == nil || l.Kind() != constant.String {
		return v
	}
	if carrier := c.Carrier(t); carrier != nil {
		return carrier.WithInput(Text(carrier.Input().Type, constant.StringVal(l)))
	}
	return nil
}

// Examples returns the arguments of the tests' calls of a function. Base fills in those that are not literals.
func (c *Catalogue) Examples(f *api.Function, base []*Value) (examples [][]*Value) {
	for _, literals := range f.Examples {
		args := slices.Clone(base)
		for i := range min(len(args), len(literals)) {
			if v := c.Fit(f.Params[i].Type, literals[i]); v != nil {
				args[i] = v
			}
		}
		examples = append(examples, args)
	}
	return examples
}

// Seeds returns many texts for one parameter, to be tried one at a time: all
// those near the function, common formats, and those of the package's tests.
func (c *Catalogue) Seeds(f *api.Function, param int) []*Value {
	const mostOthers = 100
	t := f.Params[param].Type
	carrier := c.Carrier(t)
	if carrier == nil {
		return nil
	}
	seeds := c.Near(f, param)
	for _, text := range Formats(carrier.Input().Type) {
		seeds = append(seeds, carrier.WithInput(text))
	}
	others := 0
	for _, l := range c.Package.Literals {
		if l.Kind() == constant.String && others < mostOthers {
			seeds, others = append(seeds, c.Fit(t, l)), others+1
		}
	}
	return Distinct(seeds)
}
