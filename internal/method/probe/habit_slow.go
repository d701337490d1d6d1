package probe

import (
	"go/types"
	"math"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/subject/stack"
	"github.com/onager-go/onager/internal/subject/value"
)

// computesLongNumbers reports whether a call is deep in arithmetic, which is slow by nature, on
// a value that is merely large. With zero or a negative number it is more likely not to converge,
// and plain data has no right to ask for so much.
func computesLongNumbers(f *failure) bool {
	inside := slices.ContainsFunc(f.Note.Stacks, func(stack string) bool { return strings.Contains(stack, "\nmath/big.") })
	oneOperation := slices.ContainsFunc(frames(f.Result), func(frame stack.Frame) bool { return strings.HasPrefix(frame.Function, "math/big.nat.") })
	return inside && len(f.blamed) > 0 && !slices.ContainsFunc(f.blamed, func(i int) bool {
		return f.Call.Args[i].Plain() || f.Call.Args[i].Is(value.Exceptional) && !oneOperation
	})
}

// growsWithNumber reports whether a call needs a sizeable number to fail, and is already
// slow with the next smaller one that passes. An endless loop starts all at once.
func (s *Sweep) growsWithNumber(f *failure) bool {
	const sizeable = 16
	return slices.ContainsFunc(f.blamed, func(i int) bool {
		arg := f.Call.Args[i]
		fails, ok := arg.Number()
		if !ok || math.IsInf(fails, 0) || !(math.Abs(fails) >= sizeable) {
			return false
		}
		slow := f.Status != caller.Spinning
		for passes := 0.0; !slow && math.Abs(fails-passes) > 1; {
			middle := math.Trunc((fails + passes) / 2)
			if call := f.Call.With(i, value.Number(arg.Type, middle)); middle == passes || !s.passes(call) {
				fails = middle
			} else {
				passes, slow = middle, s.Of(call).Slow
			}
		}
		return slow
	})
}

// awaitsOthers reports whether a call that blocks is waiting for a time to come, or for another goroutine to use the same value.
func (s *Sweep) awaitsOthers(f *failure) bool {
	state := f.state()
	takes := func(names ...string) bool {
		return slices.ContainsFunc(s.op.Params, func(t types.Type) bool { return slices.Contains(names, t.String()) })
	}
	switch {
	case f.Call.Is(value.Huge), f.Call.Contains(func(v *value.Value) bool { return v.Used() && waitName.MatchString(v.Op.Function.Object.Name()) }):
		return true
	case strings.Contains(state, "Mutex"):
		return false
	case strings.Contains(state, "[sleep"):
		return takes("time.Time", "time.Duration") || slices.ContainsFunc(f.blamed, func(i int) bool { n, _ := f.Call.Args[i].Number(); return n > 0 })
	}
	return takes("context.Context", "time.Time") || s.Function.Method && !slices.ContainsFunc(f.blamed, func(i int) bool { return i > 0 && f.Call.Args[i].Is(value.Exceptional) })
}
