package driver

import (
	"context"
	"go/types"
	"slices"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/subject/api"
	"github.com/onager-go/onager/internal/subject/value"
)

// use calls each method on a new receiver, once and several times, and keeps the receivers that have changed.
func (s *discovery) use(ctx context.Context) error {
	var groups [][]*value.Value
	for _, f := range s.Catalogue.Package.Functions {
		if f.Method && !f.Unfilled && !s.used[s.Catalogue.Function(f)] {
			groups = append(groups, s.uses(f))
		}
	}
	if err := s.try(ctx, slices.Concat(groups...)); err != nil {
		return err
	}
	var changed shelves
	var filled []*value.Value
	for _, group := range groups {
		if len(group) == 0 || slices.ContainsFunc(group, func(v *value.Value) bool { return s.results[v.Key].Fatal }) {
			continue
		}
		first := group[0]
		s.used[first.Op] = !slices.ContainsFunc(first.Args, func(arg *value.Value) bool { return arg.Is(value.Exceptional) })
		changing := value.Where(value.Distinct(group), func(v *value.Value) bool {
			result := s.results[v.Key]
			return result.Status == caller.Returned && !result.Slow && (!v.Is(value.Exceptional) || v.Traits == first.Traits) && (!result.Empty || value.Ends(v.Op.Function.Object.Name()))
		})
		changing = changing[:min(len(changing), 3)]
		spoiling := value.Spread(2, value.Where(group, func(v *value.Value) bool {
			return s.results[v.Key].Status == caller.Reported && !s.results[v.Key].Empty
		}))
		if len(spoiling) > 0 {
			changed.add(spoiling...)
		}
		s.moves.byType.Set(first.Type, slices.Concat(s.moves.Of(first.Type), changing, changing[:min(len(changing), 1)], spoiling, group[:1]))
		if len(changing) > 0 {
			several := changing[0]
			for _, next := range changing[1:] {
				several = next.With(0, several)
			}
			filled = append(filled, several)
			changed.add(several, changing[0])
		}
	}
	err := s.try(ctx, filled)
	for _, t := range changed.types {
		all := value.Where(value.Distinct(value.Interleave(changed.of(t))), func(v *value.Value) bool { return s.results[v.Key].Passed() })
		ended := func(v *value.Value) bool { return value.Ends(v.Op.Function.Object.Name()) }
		room := max(2, mostUsed-len(value.Where(s.Catalogue.Adopted(t), (*value.Value).Used)))
		s.Catalogue.Adopt(append(value.Spread(room, value.Where(all, func(v *value.Value) bool { return !ended(v) })), value.Where(all, ended)...)...)
	}
	return err
}

// uses lists ordinary calls of a method on one new receiver, if that is of a kind that a method can change.
func (s *discovery) uses(f *api.Function) (calls []*value.Value) {
	switch f.Params[0].Type.Underlying().(type) {
	case *types.Pointer, *types.Map, *types.Interface:
	default:
		return nil
	}
	op, pools := s.Catalogue.Function(f), s.Catalogue.Arguments(f)
	if pools[0] = value.Where(pools[0], (*value.Value).Fresh); len(pools[0]) > 0 {
		pools[0] = Likely(pools)[0][:1]
	}
	for _, args := range s.Ordinary(op, pools, 6, s.random) {
		calls = append(calls, value.After(op, args...))
	}
	// A method that refuses an argument may leave its work half done.
	for i := 1; i < len(pools) && len(calls) > 0 && f.ReturnsError(); i++ {
		awkward := value.Where(value.Without(value.Costly|value.Fake|value.Unmade, pools[i]), func(v *value.Value) bool { return v.Is(value.Exceptional) && v.Form != caller.Same })
		calls = append(calls, calls[0].WithEach(i, value.Spread(4, awkward))...)
	}
	return value.Without(value.Huge|value.Large|value.Nil, calls)
}
