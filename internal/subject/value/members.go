package value

import (
	"go/constant"
	"go/types"
	"regexp"
	"slices"

	"github.com/onager-go/onager/internal/subject/api"
)

// Maker is a function of which one result is needed as a value.
type Maker struct {
	Op     *Op
	Result int
	// First says that the result is a slice, and its first element is the value.
	First bool
}

// Type returns the type of the values that it makes.
func (m Maker) Type() types.Type {
	t := m.Op.Function.Results[m.Result]
	if m.First {
		return t.Underlying().(*types.Slice).Elem()
	}
	return t
}

// outsiders makes all values exceptional for a type that lists its own as constants.
func outsiders(own, values []*Value) []*Value {
	if len(Where(own, func(v *Value) bool { return v.Op != nil && v.Op.Shared })) < 2 {
		return values
	}
	for i, v := range values {
		values[i] = v.marked(v.Name, Exceptional)
	}
	return values
}

// fromPackage lists a named type's constants, their neighbours and its variables, and notes its makers.
func (c *Catalogue) fromPackage(t types.Type, depth int) (values []*Value) {
	const mostConstants, mostVariables = 24, 4
	named, _ := api.Named(t)
	if named == nil || named.Obj().Pkg() == nil {
		return nil
	}
	c.findMakers(named, depth)
	var neighbours []*Value
	variables := 0
	for _, object := range c.members(named) {
		switch object := object.(type) {
		case *types.Const:
			if types.Identical(object.Type(), t) && len(values) < mostConstants {
				v := c.member(object)
				if x, _ := constant.Float64Val(constant.ToFloat(object.Val())); has(t, types.IsNumeric) {
					if v.number = &x; Number(t, x) != nil && Number(t, x).Is(Huge) {
						v = v.marked("", Huge)
					}
					neighbours = append(neighbours, fromConstant(t, object.Val(), -1), fromConstant(t, object.Val(), 1))
				}
				values = append(values, v)
			}
		case *types.Var:
			if types.Identical(object.Type(), t) && variables < mostVariables {
				v := c.member(object)
				if isPointer(t) {
					v = v.marked("", Shared)
				} else if _, isStruct := t.Underlying().(*types.Struct); isStruct {
					// It may be waiting to be set up.
					v = v.marked("", hollowness(t))
				}
				values, variables = append(values, v), variables+1
			}
		}
	}
	constants := slices.Clone(values)
	for _, v := range neighbours {
		if v != nil && !slices.ContainsFunc(constants, func(known *Value) bool { n, _ := v.Number(); return known.number != nil && *known.number == n }) {
			values = append(values, v.marked("next to a constant", Exceptional))
		}
	}
	return values
}

// members lists what the subject and a type's own package export.
func (c *Catalogue) members(named *types.Named) (objects []types.Object) {
	packages := []*types.Package{c.Package.Typed.Types}
	if home := named.Obj().Pkg(); home != packages[0] && c.importable(home) {
		if whole, err := c.Package.Typed.Import(home.Path()); err == nil {
			packages = append(packages, whole)
		}
	}
	for _, pkg := range packages {
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); c.Package.Offers(object) {
				objects = append(objects, object)
			}
		}
	}
	return objects
}

func (c *Catalogue) findMakers(named *types.Named, depth int) {
	const mostForeign = 4
	foreign := named.Obj().Pkg() != c.Package.Typed.Types
	if c.constructed.At(named) != nil || foreign && depth > 1 {
		return
	}
	functions := c.Package.Functions
	for _, object := range c.members(named) {
		if function, ok := object.(*types.Func); ok && function.Pkg() != c.Package.Typed.Types && len(c.Makers) < 400 && !reachesOut.MatchString(object.Name()) {
			functions = append(slices.Clip(functions), c.Package.Describe(function))
		}
	}
	constructed, others := false, 0
	face, _ := named.Underlying().(*types.Interface)
	for _, f := range functions {
		for i, result := range f.Results {
			own := f.Object.Pkg() == c.Package.Typed.Types
			slice, first := result.Underlying().(*types.Slice)
			if first = first && !types.Identical(result, named); first {
				result = slice.Elem()
			}
			made, _ := api.Named(result)
			exact := made != nil && types.Identical(made, named)
			if f.Unfilled || !exact && (face == nil || face.Empty() || !own || f.Method || !types.Implements(result, face)) || !own && others == mostForeign {
				continue
			}
			if !own {
				others++
			}
			constructed = constructed || exact && !slices.ContainsFunc(f.Params, func(p api.Param) bool {
				return f.Method || api.Mentions(p.Type, func(part types.Type) bool { return types.Identical(part, named) })
			})
			if maker := (Maker{c.Function(f), i, first}); !c.closed && !slices.Contains(c.Makers, maker) {
				c.Makers = append(c.Makers, maker)
			}
		}
	}
	c.constructed.Set(named, constructed)
}

// reachesOut matches the constructors of other packages that are not worth a try in a sandbox.
var reachesOut = regexp.MustCompile(`^(Must|Dial|Listen|Lookup|Get$|Head$|Post|Start|Find|Command|NewFile$)`)
