package api

import (
	"go/types"
	"slices"
)

func isGeneric(t types.Type) bool {
	generic, ok := t.(interface {
		TypeParams() *types.TypeParamList
		TypeArgs() *types.TypeList
	})
	return ok && generic.TypeParams().Len() > generic.TypeArgs().Len()
}

// fill instantiates a generic type or signature with the first types that fit, or returns nil.
// Since the choice is always made in one order, a constructor and the methods of its type agree.
func (p *Package) fill(generic types.Type, params *types.TypeParamList) (types.Type, []types.Type) {
	plain := []types.Type{types.Typ[types.Int], types.Typ[types.String], types.Typ[types.Float64]}
	args, left := make([]types.Type, params.Len()), 2000
	var try func(i int) types.Type
	try = func(i int) types.Type {
		if i == len(args) {
			left--
			filled, _ := types.Instantiate(nil, generic, args, true)
			return filled
		}
		for _, args[i] = range p.candidates(params.At(i), plain) {
			if filled := try(i + 1); filled != nil || left < 0 {
				return filled
			}
		}
		return nil
	}
	return try(0), args
}

// candidates lists the types that might satisfy a parameter's constraint.
func (p *Package) candidates(param *types.TypeParam, plain []types.Type) []types.Type {
	constraint := param.Constraint().Underlying().(*types.Interface)
	all := slices.Clone(plain)
	for _, term := range terms(constraint) {
		for _, t := range plain {
			all = append(all, substitute(term, t))
		}
	}
	if constraint.NumMethods() > 0 {
		all = append(all, param.Constraint())
		for _, t := range p.Types {
			all = append(all, t, types.NewPointer(t))
		}
	}
	// A constraint that mentions other parameters can be checked only once they are chosen.
	return slices.DeleteFunc(all, func(t types.Type) bool {
		face, isInterface := t.Underlying().(*types.Interface)
		return HasTypeParam(t) || isInterface && !face.IsMethodSet() || !HasTypeParam(param.Constraint()) && !types.Satisfies(t, constraint)
	})
}

func terms(t types.Type) (found []types.Type) {
	switch u := t.Underlying().(type) {
	case *types.Interface:
		for embedded := range u.EmbeddedTypes() {
			found = append(found, terms(embedded)...)
		}
	case *types.Union:
		for term := range u.Terms() {
			found = append(found, terms(term.Type())...)
		}
	default:
		return []types.Type{t}
	}
	return found
}

// substitute puts one type in place of all type parameters in the usual shapes of a constraint.
func substitute(t, with types.Type) types.Type {
	switch t := t.(type) {
	case *types.TypeParam:
		return with
	case *types.Slice:
		return types.NewSlice(substitute(t.Elem(), with))
	case *types.Pointer:
		return types.NewPointer(substitute(t.Elem(), with))
	case *types.Chan:
		return types.NewChan(t.Dir(), substitute(t.Elem(), with))
	case *types.Map:
		return types.NewMap(substitute(t.Key(), with), substitute(t.Elem(), with))
	}
	return t
}

// HasTypeParam reports whether a type parameter occurs in a type as it is written.
func HasTypeParam(t types.Type) bool {
	return Mentions(t, func(part types.Type) bool {
		_, is := part.(*types.TypeParam)
		return is
	})
}

// Mentions reports whether any part of a type, as it is written, passes a test.
func Mentions(t types.Type, test func(types.Type) bool) bool {
	var parts []types.Type
	add := func(variables ...*types.Var) {
		for _, v := range variables {
			parts = append(parts, v.Type())
		}
	}
	switch t := t.(type) {
	case *types.Map:
		parts = []types.Type{t.Key(), t.Elem()}
	case interface{ Elem() types.Type }:
		parts = []types.Type{t.Elem()}
	case interface{ TypeArgs() *types.TypeList }:
		parts = slices.Collect(t.TypeArgs().Types())
	case *types.Signature:
		add(slices.AppendSeq(slices.Collect(t.Params().Variables()), t.Results().Variables())...)
	case *types.Struct:
		add(slices.Collect(t.Fields())...)
	case *types.Interface:
		parts = slices.Collect(t.EmbeddedTypes())
		for method := range t.ExplicitMethods() {
			parts = append(parts, method.Type())
		}
	case *types.Union:
		for term := range t.Terms() {
			parts = append(parts, term.Type())
		}
	}
	return test(t) || slices.ContainsFunc(parts, func(part types.Type) bool { return Mentions(part, test) })
}
