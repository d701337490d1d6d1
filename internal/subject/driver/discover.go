package driver

import (
	"cmp"
	"context"
	"fmt"
	"go/types"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/engine/combine"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/api"
	"github.com/onager-go/onager/internal/subject/value"
)

// Each value of a type multiplies the calls of all its methods, so only this many are kept.
const mostValid, mostAwkward, mostUsed = 10, 4, 10

// Moves are the calls with valid arguments that can be steps in a sequence, by
// the receiver's type. A method's are together, led by those that were seen to change it.
type Moves struct{ byType typeutil.Map }

// Of returns the moves for a type, each of the form After.
func (m *Moves) Of(t types.Type) []*value.Value {
	moves, _ := m.byType.At(t).([]*value.Value)
	return moves
}

type discovery struct {
	*Driver
	box    *sandbox.Box
	random *rand.Rand
	moves  *Moves
	// results holds those of all calls so far, by their keys.
	results map[uint64]Result
	// exhausted and used hold the makers and methods that have had arguments as good as any.
	exhausted map[value.Maker]bool
	used      map[*value.Op]bool
}

// Discover adds to the catalogue what the package's constructors make, and
// what its methods make of that. One value may be needed for another, so it takes some rounds.
func (d *Driver) Discover(ctx context.Context, box *sandbox.Box) (*Moves, error) {
	const rounds = 4
	s := &discovery{d, box, rand.New(rand.NewPCG(1, 1)), &Moves{}, map[uint64]Result{}, map[value.Maker]bool{}, map[*value.Op]bool{}}
	// A run with no calls shows whether the program starts.
	_, _, err := d.run(ctx, box, nil, caller.Terms{Computing: time.Second, Waiting: time.Second})
	if err == nil {
		err = s.checkSupply(ctx)
	}
	if err == nil {
		// What the package's functions can make, its methods need not.
		err = s.construct(ctx, false)
	}
	for round, calls := 0, -1; round < rounds && err == nil && calls < len(s.results); round++ {
		calls = len(s.results)
		if err = s.use(ctx); err == nil {
			err = s.construct(ctx, true)
		}
	}
	return s.moves, err
}

// checkSupply makes each of the user's values once.
func (s *discovery) checkSupply(ctx context.Context) error {
	values := s.Catalogue.Supplied
	results, err := s.RunAll(ctx, s.box, values, caller.Terms{Computing: 10 * time.Second, Waiting: 3 * time.Second})
	for i, result := range results {
		if f := values[i].Op.Function; result.Status != caller.Returned && result.Status != caller.Unprepared {
			why := cmp.Or(result.Note.Text, "it does not return")
			if result.Status == caller.Reported {
				why = "it returns an error"
			}
			return &api.SupplyError{Cause: fmt.Errorf("%s: %s fails in the sandbox: %s", s.Catalogue.Package.Typed.Fset.Position(f.Object.Pos()), f.Name, why)}
		}
	}
	return err
}

// Likely returns the values of each pool that a call is likeliest to accept.
func Likely(pools [][]*value.Value) [][]*value.Value {
	likely := make([][]*value.Value, len(pools))
	for i, pool := range pools {
		for _, unwanted := range []value.Trait{value.Exceptional | value.Blocks, value.Exceptional, value.Nil | value.Costly, 0} {
			if likely[i] = value.Without(unwanted, pool); len(likely[i]) > 0 {
				break
			}
		}
	}
	return likely
}

// Ordinary returns at most about so many lists of arguments with which a function may well succeed, the simplest first.
func (d *Driver) Ordinary(op *value.Op, pools [][]*value.Value, most int, random *rand.Rand) (lists [][]*value.Value) {
	if slices.ContainsFunc(pools, func(pool []*value.Value) bool { return len(pool) == 0 }) || op.Missing {
		return nil
	}
	likely := Likely(pools)
	for step := range 3 {
		args := make([]*value.Value, len(pools))
		for i, pool := range likely {
			args[i] = pool[step%len(pool)]
		}
		lists = append(lists, args)
	}
	rows := combine.Of(likely, most, random)
	return slices.Concat(lists, d.Catalogue.Examples(op.Function, lists[0]), rows[:min(len(rows), 4*most)])
}

// SmallStack is a limit at which endless recursion ends in some milliseconds, and not in seconds.
const SmallStack = 32 << 20

// try makes the calls that are new. It gives up on a function once that has ended a process, or taken all of one's time.
func (s *discovery) try(ctx context.Context, calls []*value.Value) error {
	terms := caller.Terms{Watch: caller.State, Computing: 100 * time.Millisecond, Waiting: 20 * time.Millisecond, Stack: SmallStack, Allowance: 100 * time.Millisecond}
	calls = value.Where(value.Distinct(calls), func(call *value.Value) bool { return s.results[call.Key].Note == nil })
	for _, call := range calls {
		s.results[call.Key] = Result{Note: noNote}
	}
	for len(calls) > 0 {
		made, err := s.Run(ctx, s.box, calls, terms)
		if err != nil {
			return err
		}
		for i, result := range made {
			s.results[calls[i].Key] = result
		}
		last := calls[len(made)-1].Op
		giveUp := made[len(made)-1].Fatal || calls[0].Op == last
		calls = value.Where(calls[len(made):], func(call *value.Value) bool { return !giveUp || call.Op != last })
	}
	return nil
}

// shelves keeps lists of values by their type, in the order in which the types came.
type shelves struct {
	lists typeutil.Map
	types []types.Type
}

func (s *shelves) of(t types.Type) [][]*value.Value {
	lists, _ := s.lists.At(t).([][]*value.Value)
	return lists
}

func (s *shelves) add(list ...*value.Value) {
	if t := list[0].Type; s.lists.Set(t, append(s.of(t), list)) == nil {
		s.types = append(s.types, t)
	}
}

func (s *discovery) construct(ctx context.Context, methods bool) error {
	c := s.Catalogue
	groups := make([][]*value.Value, len(c.Makers))
	for i, maker := range c.Makers {
		f, enough := maker.Op.Function, mostValid
		if f.Method {
			enough /= 2
		}
		known := value.Where(value.Without(value.Exceptional, c.Adopted(maker.Type())), (*value.Value).Fresh)
		if !s.exhausted[maker] && (methods || !f.Method) && len(known) < enough {
			groups[i] = s.attempts(maker)
		}
	}
	if err := s.try(ctx, slices.Concat(groups...)); err != nil {
		return err
	}
	var made shelves
	for i, group := range groups {
		if group = s.valuesOf(c.Makers[i], group); len(group) == 0 {
			continue
		}
		s.exhausted[c.Makers[i]] = !group[0].Is(value.Exceptional | value.Fake)
		// Every call builds its arguments anew, so one slow value is enough.
		made.add(append(group[:1:1], value.Where(group[1:], func(v *value.Value) bool { return !s.results[v.Key].Slow })...)...)
	}
	for _, t := range made.types {
		var valid, awkward [][]*value.Value
		for _, group := range made.of(t) {
			group = s.novel(group)
			valid = append(valid, value.Spread(mostValid, value.Without(value.Exceptional, group)))
			awkward = append(awkward, value.Where(group, func(v *value.Value) bool { return v.Is(value.Exceptional) }))
		}
		all := s.novel(slices.Concat(c.Adopted(t), value.Interleave(valid), value.Interleave(awkward)))
		chosen := value.Where(value.Without(value.Exceptional, all), (*value.Value).Fresh)
		others := value.Where(all, func(v *value.Value) bool { return v.Is(value.Exceptional) && v.Fresh() })
		c.Adopt(slices.Concat(chosen[:min(len(chosen), mostValid)], others[:min(len(others), mostAwkward)])...)
	}
	return nil
}

// valuesOf returns what those of a maker's calls give that succeeded.
func (s *discovery) valuesOf(maker value.Maker, calls []*value.Value) (values []*value.Value) {
	for _, call := range calls {
		switch result := s.results[call.Key]; {
		case result.Status != caller.Returned || result.Empty:
		case !maker.First:
			values = append(values, call.Measured(int(result.Len)))
		case result.Len > 0:
			values = append(values, value.First(call))
			s.results[value.First(call).Key] = result
		}
	}
	return values
}

// novel keeps the first of the values that turned out alike.
func (s *discovery) novel(values []*value.Value) []*value.Value {
	seen := map[uint64]bool{}
	return value.Where(values, func(v *value.Value) bool {
		result, tried := s.results[v.Key]
		repeated := tried && seen[result.Digest]
		seen[result.Digest] = seen[result.Digest] || tried
		return !repeated
	})
}

// attempts lists calls of a maker: ordinary ones, and then with one argument at a time changed.
func (s *discovery) attempts(maker value.Maker) (calls []*value.Value) {
	const mostOrdinary, mostAwkward = 40, 3
	f := maker.Op.Function
	pools := s.Catalogue.Arguments(f)
	for i, param := range f.Params {
		// A value that ticks every millisecond would drown the calls that are made with it.
		if param.Type.String() == "time.Duration" {
			pools[i] = value.Where(pools[i], func(v *value.Value) bool { return v.Is(value.Blocks) != v.Is(value.Exceptional) })
		}
	}
	lists := s.Ordinary(maker.Op, pools, mostOrdinary, s.random)
	if len(lists) == 0 {
		return nil
	}
	for _, args := range lists {
		calls = append(calls, value.Result(maker.Op, maker.Result, args...))
	}
	for i, pool := range pools {
		awkward := value.Where(value.Without(value.Costly|value.Unmade, pool), func(v *value.Value) bool {
			return v.Is(value.Exceptional) && v.Form != caller.Same && (!f.Method || i > 0)
		})
		others := slices.Concat(s.Catalogue.Seeds(f, i), awkward[:min(len(awkward), mostAwkward)])
		calls = append(calls, calls[0].WithEach(i, others)...)
	}
	return value.Without(value.Huge|value.Large, calls)
}
