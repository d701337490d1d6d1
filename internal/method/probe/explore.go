package probe

import (
	"cmp"
	"fmt"
	"go/types"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/engine/combine"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/driver"
	"github.com/onager-go/onager/internal/subject/value"
)

// probe makes all the calls for a function, and judges them.
func (s *Sweep) probe() ([]experiment.Experiment, error) {
	if reason := s.Obstacle(); reason != "" {
		return []experiment.Experiment{s.uncalled(s.Function, reason)}, nil
	}
	ordinary := s.callsOf(s.Driver.Ordinary(s.op, s.pools, 30, s.random))
	s.runRated(ordinary, s.combinations())
	base := ordinary[0]
	if a := s.nearestPassed(base); a != nil {
		base = a.Call
	}
	decoding := s.receptive(base)
	s.run(extra.of(s.seeded(base)), extra.of(s.sequences()), extra.of(s.tagged(decoding)), deep.of(s.nested(decoding)))
	s.run(extra.of(s.damaged()))
	experiments := slices.Concat(s.compare(), s.judge(), s.leaks())
	if experiments = append(experiments, s.tallies()...); len(experiments) == 0 {
		experiments = append(experiments, s.uncalled(s.Function, "its arguments could not be built"))
	}
	return experiments, s.Err
}

// Obstacle says why the function cannot be called, or is empty.
func (s *Sweep) Obstacle() string {
	if s.Function.Unfilled {
		return "no type was found that satisfies its constraints"
	}
	for i, param := range s.Function.Params {
		if len(value.Without(value.Nil, s.pools[i])) == 0 {
			if strings.Contains(param.Type.String(), "invalid type") {
				return param.Name + " has a type from C"
			}
			return fmt.Sprintf("there is no value of type %s for %s; add one in onager_test.go", s.Driver.Catalogue.Type(param.Type), param.Name)
		}
	}
	if s.op.Missing {
		return "the compiler refuses to take it as a value"
	}
	return ""
}

func (s *Sweep) callsOf(lists [][]*value.Value) []*value.Value {
	calls := make([]*value.Value, len(lists))
	for i, args := range lists {
		calls[i] = value.Call(s.op, args...)
	}
	return calls
}

// combinations returns calls with all combinations of the catalogue's values,
// or above the cap with all pairs and a sample.
func (s *Sweep) combinations() []*value.Value {
	calls, total := s.callsOf(combine.Of(s.pools, s.calls, s.random)), 1
	for _, pool := range s.pools {
		total = min(total*len(pool), s.calls+1)
	}
	if total <= s.calls {
		return calls
	}
	// A call with large data takes as long as a hundred others, so it must hold a new pair.
	held := map[[4]uint64]bool{}
	return value.Where(calls, func(call *value.Value) bool {
		needed := !call.Is(value.Large)
		for i := 0; i < len(call.Args) && call.Is(value.Large); i++ {
			for j, other := range call.Args {
				pair := [4]uint64{uint64(i), call.Args[i].Key, uint64(j), other.Key}
				needed, held[pair] = needed || !held[pair] && call.Args[i].Is(value.Large), true
			}
		}
		return needed
	})
}

// runRated makes some calls first, and then those that give the failure rate. Costly arguments
// come last and at first one at a time, so that it is plain which is to blame, and its like can be spared.
func (s *Sweep) runRated(first, calls []*value.Value) {
	plain := mild.of(first, value.Without(value.Costly, calls))
	calls = value.Where(calls, func(call *value.Value) bool { return call.Is(value.Costly) })
	slices.SortStableFunc(calls, func(a, b *value.Value) int { return min(count(a, value.Costly), 2) - min(count(b, value.Costly), 2) })
	s.run(plain, costly.of(calls))
}

// count returns how many of a call's arguments have any of some traits.
func count(call *value.Value, traits value.Trait) (n int) {
	for _, arg := range call.Args {
		if arg.Is(traits) {
			n++
		}
	}
	return n
}

// seeded changes one argument at a time in a call that works, to every value and to many more
// texts. Most combinations have several awkward arguments, and get no further than the first check.
func (s *Sweep) seeded(base *value.Value) []*value.Value {
	var byParam [][]*value.Value
	for i := range base.Args {
		seeds := s.Driver.Catalogue.Seeds(s.Function, i)
		byParam = append(byParam, base.WithEach(i, slices.Concat(s.pools[i], seeds[:len(seeds)/s.dilution()])))
	}
	// A call with fuller arguments takes other branches.
	valid := s.where(func(a *Attempt) bool {
		return a.Status == caller.Returned && !a.Slow && !a.Call.Is(value.Exceptional|excuses)
	})
	for n := 0; n < 3 && len(valid) > 1 && len(base.Args) > 1; n++ {
		other := valid[s.random.IntN(len(valid))].Call
		for i, pool := range s.pools {
			byParam = append(byParam, other.WithEach(i, pool))
		}
	}
	return value.Without(value.Costly, value.Interleave(byParam))
}

// damaged spoils the inputs that the function has accepted, since those get furthest into it.
func (s *Sweep) damaged() []*value.Value {
	const mostInputs = 40
	accepted := s.where(func(a *Attempt) bool { return a.Status == caller.Returned && !a.Call.Is(value.Exceptional) })
	var byInput [][]*value.Value
	for i := range s.pools {
		seen := map[uint64]bool{}
		var calls []*value.Value
		for _, a := range accepted {
			if input := a.Call.Args[i].Input(); input != nil && len(caller.Join(input.Text)) > 2 && !seen[input.Key] {
				seen[input.Key], calls = true, append(calls, a.Call)
			}
		}
		for _, call := range value.Spread(mostInputs/len(s.pools)+1, calls) {
			byInput = append(byInput, call.WithEach(i, call.Args[i].Damaged(s.random)))
		}
	}
	calls := value.Interleave(byInput)
	return calls[:min(len(calls), 2*s.calls/s.dilution())]
}

// dilution divides the effort spent on texts. A function that takes several, and can refuse none, is unlikely to parse them.
func (s *Sweep) dilution() int {
	texts := 0
	for _, param := range s.Function.Params {
		if s.Driver.Catalogue.Carrier(param.Type) != nil && !s.Function.ReturnsError() {
			texts++
		}
	}
	return max(1, texts*texts)
}

// receptive gives what may be a decoder a destination that takes anything.
func (s *Sweep) receptive(base *value.Value) *value.Value {
	for i, pool := range s.pools {
		if j := slices.IndexFunc(pool, func(v *value.Value) bool { return v.Name == value.Receptacle }); j >= 0 && s.Function.ReturnsError() && base.Args[i].Input() == nil {
			base = base.With(i, pool[j])
		}
	}
	return base
}

// tagged gives what may be a binary decoder every type of item, with a huge length.
func (s *Sweep) tagged(base *value.Value) (calls []*value.Value) {
	for i, param := range s.Function.Params {
		basic, _ := param.Type.Underlying().(*types.Basic)
		if carrier := s.Driver.Catalogue.Carrier(param.Type); carrier != nil && basic == nil && s.Function.ReturnsError() {
			for _, text := range value.Tagged(carrier.Input().Type) {
				calls = append(calls, base.With(i, carrier.WithInput(text)))
			}
		}
	}
	return calls
}

func (s *Sweep) nested(base *value.Value) (calls []*value.Value) {
	for i, param := range s.Function.Params {
		if carrier := s.Driver.Catalogue.Carrier(param.Type); carrier != nil {
			texts := value.Deep(carrier.Input().Type)
			for _, text := range texts[:2*len(texts)/(1+s.dilution())] {
				calls = append(calls, base.With(i, carrier.WithInput(text)))
			}
		}
	}
	return calls
}

// sequences calls a method on receivers that have been through up to four others: every
// order of methods for as long as those are few, and then a sample that favours the ones that change it.
func (s *Sweep) sequences() (calls []*value.Value) {
	const longest = 4
	if !s.Function.Method {
		return nil
	}
	moves, likely := s.Moves.Of(s.Function.Params[0].Type), driver.Likely(s.pools)
	add := func(receiver *value.Value, steps []*value.Value) {
		args := make([]*value.Value, len(likely))
		for i, pool := range likely {
			args[i] = pool[s.random.IntN(len(pool))]
		}
		args[0] = cmp.Or(receiver, args[0])
		for _, step := range steps {
			args[0] = step.With(0, args[0])
		}
		calls = append(calls, value.Call(s.op, args...))
	}
	methods := slices.CompactFunc(slices.Clone(moves), func(a, b *value.Value) bool { return a.Op == b.Op })
	for length, orders := 1, len(methods); length <= longest && orders > 0 && orders <= s.calls/7; length, orders = length+1, orders*len(methods) {
		for _, steps := range combine.Of(slices.Repeat([][]*value.Value{methods}, length), orders, s.random) {
			add(likely[0][0], steps)
		}
	}
	for n := 0; n < s.calls/10 && len(moves) > 0; n++ {
		steps := make([]*value.Value, 1+n%longest)
		for i := range steps {
			steps[i] = moves[s.random.IntN(len(moves))]
		}
		add(nil, steps)
	}
	return calls
}

// TryUnseen makes calls like those of a probe, with numbers, texts and sequences
// that it does not use. Each round has others. It makes none if it cannot vary any argument.
func (s *Sweep) TryUnseen(round int) {
	const fewest = 300
	seen := map[uint64]bool{}
	for _, call := range s.combinations() {
		seen[call.Key] = true
	}
	s.random = rand.New(rand.NewPCG(s.random.Uint64(), uint64(round)))
	models := slices.Concat(s.combinations(), s.sequences())
	var calls []*value.Value
	for i := range max(len(models), fewest) {
		if call := s.shifted(models[i%len(models)], value.Far); !seen[call.Key] {
			calls = append(calls, call)
		}
	}
	s.runRated(nil, calls)
}

// Insist makes some of the calls that were spared after all, for as long as a fraction of a second allows.
func (s *Sweep) Insist(calls []*value.Value) { s.probeBorder(nearHang, calls) }

func (s *Sweep) shifted(call *value.Value, distance value.Distance) *value.Value {
	args := make([]*value.Value, len(call.Args))
	for i, arg := range call.Args {
		args[i] = arg.Shifted(s.random, distance)
	}
	return value.Call(s.op, args...)
}

// nearestPassed returns the call that returned with the fewest exceptional arguments
// and, of those, the most in common with another. One without an error is better.
func (s *Sweep) nearestPassed(call *value.Value) (nearest *Attempt) {
	least := 0
	for _, a := range s.Attempts {
		if !a.Passed() {
			continue
		}
		distance := 1000*count(a.Call, value.Exceptional) + 100*count(a.Call, value.Fake|value.Unmade)
		if a.Status == caller.Reported {
			distance += 15
		}
		for i, arg := range a.Call.Args {
			if arg.Key != call.Args[i].Key {
				distance += 10
			}
		}
		if nearest == nil || distance < least {
			nearest, least = a, distance
		}
	}
	return nearest
}
