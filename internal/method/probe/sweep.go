package probe

import (
	"context"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/api"
	"github.com/onager-go/onager/internal/subject/driver"
	"github.com/onager-go/onager/internal/subject/value"
)

// Sweep is the calls made to one function. After its first error it makes no more.
type Sweep struct {
	*Target
	Function *api.Function
	// Attempts are in the order in which they were made or spared.
	Attempts []*Attempt
	Err      error

	intent intent
	ctx    context.Context // A sweep lasts for one call of a job's Run.
	box    *sandbox.Box
	op     *value.Op
	pools  [][]*value.Value
	random *rand.Rand
	byKey  map[uint64]*Attempt
	// doomed tells the calls that would only end the process again.
	doomed []func(*value.Value) bool
	// keepOpen is set once closing a value has ended the process.
	keepOpen bool
	causes   map[*caller.Note]string
}

// Attempt is a call and what came of it.
type Attempt struct {
	Call *value.Value
	driver.Result
	// Rated says that the call counts towards the failure rate.
	Rated  bool
	Spared bool

	// differs is the verdict of a vote, if it went against the call.
	differs string
}

// NewSweep starts on a function of a target that has a driver.
func (t *Target) NewSweep(ctx context.Context, box *sandbox.Box, f *api.Function) *Sweep {
	name := fnv.New64a()
	_, _ = name.Write([]byte(f.Name))
	s := &Sweep{
		Target: t, Function: f, ctx: ctx, box: box, random: rand.New(rand.NewPCG(t.campaign.Seed, name.Sum64())),
		byKey: map[uint64]*Attempt{}, causes: map[*caller.Note]string{}, intent: readIntent(f.Object.Name(), t.contract(f)),
	}
	if !f.Unfilled {
		s.op, s.pools = t.Driver.Catalogue.Function(f), t.Driver.Catalogue.Arguments(f)
	}
	return s
}

// Of returns the attempt at a call, or nil.
func (s *Sweep) Of(call *value.Value) *Attempt { return s.byKey[call.Key] }

func (s *Sweep) record(a *Attempt) {
	s.byKey[a.Call.Key], s.Attempts = a, append(s.Attempts, a)
}

// A stage is some calls that are made under the same terms.
type stage struct {
	// computing is when a call is suspected of hanging.
	computing time.Duration
	// rated says that the calls with an exceptional argument count towards the failure rate.
	rated bool
	// patience is how much may be spent on calls that end the process, in milliseconds.
	patience int
	calls    []*value.Value
}

var (
	// A mild call takes microseconds, so one that takes a thousand times as long is a suspect.
	mild  = stage{computing: 80 * time.Millisecond, rated: true, patience: 600}
	extra = stage{computing: 80 * time.Millisecond, patience: 300}
	// A call with a costly argument is no finding for being slow, so less time is spent on telling.
	costly = stage{computing: 25 * time.Millisecond, rated: true, patience: 300}
	deep   = stage{computing: 100 * time.Millisecond, patience: 200}
	// Near a known hang, the next is expected.
	nearHang = stage{computing: 20 * time.Millisecond, patience: 400}
)

const (
	waiting = 20 * time.Millisecond
	// A stage has this much processor time for each call of the cap.
	perCall = 60 * time.Microsecond
)

// price is what it is taken to cost, in milliseconds, that a call ended the process.
// It is not measured, so that the same calls are made on a busy machine.
func (st stage) price(status caller.Status) int {
	switch status {
	case caller.Spinning, caller.Unprepared:
		return int(st.computing.Milliseconds()) + 10
	case caller.Overflowed:
		return 60
	case caller.Blocked, caller.Greedy:
		return 30
	}
	return 10
}

func (s *Sweep) terms(st stage) caller.Terms {
	return caller.Terms{Computing: st.computing, Waiting: waiting, Stack: driver.SmallStack, Allowance: perCall * time.Duration(max(s.calls, DefaultCalls)), KeepOpen: s.keepOpen}
}

// of returns the stage with some calls to make.
func (st stage) of(calls ...[]*value.Value) *stage {
	st.calls = slices.Concat(calls...)
	return &st
}

// run makes the calls of some stages that are new, each stage until its time is
// spent. Those that are doomed are spared. While all goes well, one process does for all.
func (s *Sweep) run(stages ...*stage) {
	queued := map[uint64]bool{}
	for _, st := range stages {
		st.calls = value.Where(st.calls, func(call *value.Value) bool {
			repeated := queued[call.Key] || s.Of(call) != nil
			queued[call.Key] = true
			return !repeated && call.Possible()
		})
	}
	for known := 0; s.Err == nil; {
		var calls []*value.Value
		for _, st := range stages {
			s.spare(st, s.doomed[known:])
			calls = append(calls, st.calls...)
		}
		known, stages = len(s.doomed), slices.DeleteFunc(stages, func(st *stage) bool { return len(st.calls) == 0 })
		if len(stages) == 0 {
			return
		}
		first, st := stages[0], stages[0]
		results := s.batch(calls, s.terms(*first))
		for _, result := range results {
			if len(st.calls) == 0 {
				stages = stages[1:]
				st = stages[0]
			}
			s.record(&Attempt{Call: st.calls[0], Result: result, Rated: st.rates(st.calls[0])})
			st.calls = st.calls[1:]
		}
		if len(results) > 0 && results[len(results)-1].Fatal {
			st.patience -= st.price(results[len(results)-1].Status)
			s.foresee(s.Attempts[len(s.Attempts)-1])
		} else if st == first {
			st.calls = nil
		}
	}
}

func (st stage) rates(call *value.Value) bool { return st.rated && call.Is(value.Exceptional) }

// spare takes out of a stage the calls that are doomed, or all if its patience is spent.
func (s *Sweep) spare(st *stage, doomed []func(*value.Value) bool) {
	st.calls = slices.DeleteFunc(st.calls, func(call *value.Value) bool {
		spare := st.patience <= 0 || slices.ContainsFunc(doomed, func(doomed func(*value.Value) bool) bool { return doomed(call) })
		if spare && st.rated {
			s.record(&Attempt{Call: call, Spared: true, Rated: st.rates(call)})
		}
		return spare
	})
}

// batch makes calls in one process. It returns nothing if the sweep has failed.
func (s *Sweep) batch(calls []*value.Value, terms caller.Terms) (results []driver.Result) {
	if s.Err == nil {
		results, s.Err = s.Driver.Run(s.ctx, s.box, calls, terms)
	}
	return results
}

// alone makes one call in a process of its own.
func (s *Sweep) alone(call *value.Value, terms caller.Terms) driver.Result {
	if results := s.batch([]*value.Value{call}, terms); len(results) > 0 {
		return results[0]
	}
	return driver.Result{Note: &caller.Note{}}
}

// invites lists, for each way to end a process, the traits that ask for it.
var invites = map[caller.Status]value.Trait{
	caller.Spinning:   value.Huge | value.Large | value.Cyclic | value.Sweeping,
	caller.Greedy:     value.Huge | value.Large | value.Cyclic,
	caller.Overflowed: value.Huge | value.Large | value.Cyclic,
	caller.Blocked:    value.Blocks | value.Huge | value.Sweeping,
	caller.Damaged:    value.Sweeping,
	caller.Unprepared: value.Costly,
}

// foresee learns from a call that ended the process which others would.
func (s *Sweep) foresee(fatal *Attempt) {
	if fatal.Passed() || fatal.Status == caller.Panicked {
		s.keepOpen = true
		return
	}
	traits := invites[fatal.Status]
	var suspects []int
	for i, arg := range fatal.Call.Args {
		if arg.Is(traits) {
			suspects = append(suspects, i)
		}
	}
	alike := func(a, b *value.Value) bool {
		x, _ := a.Number()
		y, _ := b.Number()
		return a.Is(b.Traits&traits) && (x < 0) == (y < 0)
	}
	passed := s.where(func(a *Attempt) bool { return a.Passed() })
	if len(suspects) == 0 && len(passed) > 0 {
		alike = func(a, b *value.Value) bool { return a.Key == b.Key }
		for i, arg := range fatal.Call.Args {
			if !slices.ContainsFunc(passed, func(a *Attempt) bool { return a.Call.Args[i].Key == arg.Key }) {
				suspects = append(suspects, i)
			}
		}
		// Two failures say little about where the border runs.
		if failed := s.where(func(a *Attempt) bool { return a.Status == fatal.Status }); len(failed) >= 3 {
			if condition := s.learn(fatal.Call, failed); condition != nil {
				s.doomed = append(s.doomed, condition.holds)
			}
		}
	}
	if len(suspects) > 0 {
		s.doomed = append(s.doomed, func(call *value.Value) bool {
			return !slices.ContainsFunc(suspects, func(i int) bool { return !alike(call.Args[i], fatal.Call.Args[i]) })
		})
	}
}

func (s *Sweep) where(test func(*Attempt) bool) (attempts []*Attempt) {
	for _, a := range s.Attempts {
		if test(a) {
			attempts = append(attempts, a)
		}
	}
	return attempts
}
