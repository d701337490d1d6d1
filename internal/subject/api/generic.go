package api

import (
	"cmp"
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
	// A constraint such as ~[]E says what its parameter is, once E is chosen.
	order := slices.Collect(params.TypeParams())
	slices.SortStableFunc(order, func(a, b *types.TypeParam) int { return dependence(a, params.Len()) - dependence(b, params.Len()) })
	args, left := make([]types.Type, params.Len()), 2000
	var try func(rest []*types.TypeParam) types.Type
	try = func(rest []*types.TypeParam) types.Type {
		if len(rest) == 0 {
			left--
			filled, _ := types.Instantiate(nil, generic, args, true)
			return filled
		}
		for _, args[rest[0].Index()] = range p.candidates(rest[0], args) {
			if filled := try(rest[1:]); filled != nil || left < 0 {
				return filled
			}
		}
		return nil
	}
	return try(order), args
}

// dependence is the length, up to a bound, of the longest chain of constraints that leads from one parameter to others.
func dependence(param *types.TypeParam, bound int) (length int) {
	Mentions(param.Constraint(), func(part types.Type) bool {
		if other, ok := part.(*types.TypeParam); ok && other != param && bound > 0 {
			length = max(length, 1+dependence(other, min(bound, 4)-1))
		}
		return false
	})
	return length
}

// candidates lists the types that might satisfy a parameter's constraint, given those chosen so far.
func (p *Package) candidates(param *types.TypeParam, args []types.Type) []types.Type {
	constraint, dependent := param.Constraint().Underlying().(*types.Interface), HasTypeParam(param.Constraint())
	var all []types.Type
	if !dependent || constraint.IsMethodSet() {
		all = []types.Type{types.Typ[types.Int], types.Typ[types.String], types.Typ[types.Float64]}
	}
	for _, term := range terms(constraint) {
		all = append(all, substitute(term, args))
	}
	if constraint.NumMethods() > 0 {
		all = append(all, param.Constraint())
	}
	for _, t := range p.Types {
		all = append(all, t, types.NewPointer(t))
	}
	return slices.DeleteFunc(all, func(t types.Type) bool {
		face, isInterface := t.Underlying().(*types.Interface)
		return HasTypeParam(t) || isInterface && !face.IsMethodSet() || !dependent && !types.Satisfies(t, constraint)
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

// substitute puts the types chosen so far in place of their parameters, in the usual shapes of a constraint.
func substitute(t types.Type, args []types.Type) types.Type {
	each := func(tuple *types.Tuple) *types.Tuple {
		var variables []*types.Var
		for v := range tuple.Variables() {
			variables = append(variables, types.NewParam(v.Pos(), v.Pkg(), v.Name(), substitute(v.Type(), args)))
		}
		return types.NewTuple(variables...)
	}
	switch t := t.(type) {
	case *types.TypeParam:
		return cmp.Or[types.Type](args[t.Index()], t)
	case *types.Slice:
		return types.NewSlice(substitute(t.Elem(), args))
	case *types.Pointer:
		return types.NewPointer(substitute(t.Elem(), args))
	case *types.Chan:
		return types.NewChan(t.Dir(), substitute(t.Elem(), args))
	case *types.Map:
		return types.NewMap(substitute(t.Key(), args), substitute(t.Elem(), args))
	case *types.Signature:
		return types.NewSignatureType(nil, nil, nil, each(t.Params()), each(t.Results()), t.Variadic())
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
