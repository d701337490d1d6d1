package probe

import (
	"fmt"
	"go/types"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/engine/rule"
	"github.com/onager-go/onager/internal/subject/api"
	"github.com/onager-go/onager/internal/subject/value"
)

// A fact is a Go expression over a function's parameters.
type fact struct {
	source string
	params []int
	// test says if it holds for a call, where that can be told from the recipe.
	test func(args []*value.Value) (holds, known bool)
}

// A condition is facts that have held together only for calls that failed.
type condition struct {
	facts []fact
	// failed counts those calls.
	failed int
}

func (c *condition) holds(call *value.Value) bool {
	return !slices.ContainsFunc(c.facts, func(f fact) bool {
		holds, known := f.test(call.Args)
		return !holds || !known
	})
}

func (c *condition) String() string {
	var sources []string
	for _, f := range c.facts {
		sources = append(sources, f.source)
	}
	return strings.Join(sources, " && ")
}

var particular = regexp.MustCompile(`strings\.|== -?[1-9]`)

// convinces reports whether a condition is likely to be the true one: it is short, rests on more
// calls than it has parts, and holds for most failures. For a fatal failure it must hold
// for all, because there are few to learn from and a guard will refuse calls by it.
func (c *condition) convinces(failed int, fatal bool) bool {
	const mostFacts = 4
	// Two particulars only spell out one call.
	return len(c.facts) <= mostFacts && len(particular.FindAllString(c.String(), 2)) < 2 && (len(c.facts) == 1 || c.failed > 2*len(c.facts)) && (c.failed == failed || !fatal && 2*c.failed >= failed)
}

// learn returns a condition that holds for one failed call and many others, or nil.
func (s *Sweep) learn(call *value.Value, failed []*Attempt) *condition {
	passed := s.where(func(a *Attempt) bool { return a.Passed() })
	facts := slices.DeleteFunc(s.facts(call), func(f fact) bool {
		holds, known := f.test(call.Args)
		return !holds || !known
	})
	sets, failedSet, passedSet := make([]*rule.Set, len(facts)), &rule.Set{}, &rule.Set{}
	for i := range sets {
		sets[i] = &rule.Set{}
	}
	for number, a := range slices.Backward(slices.Concat(failed, passed)) {
		if a.Passed() {
			passedSet.Add(number)
		} else {
			failedSet.Add(number)
		}
		for i, f := range facts {
			// Doubt counts against the rule either way.
			if holds, known := f.test(a.Call.Args); known && holds || !known && a.Passed() {
				sets[i].Add(number)
			}
		}
	}
	learned, found := rule.Learn(sets, failedSet, passedSet)
	if !found || len(learned.Facts) == 0 {
		return nil
	}
	c := &condition{failed: learned.Failed.Len()}
	for _, i := range learned.Facts {
		c.facts = append(c.facts, facts[i])
	}
	// What is exceptional comes first, and what only lets the call get that far comes after.
	exceptional := func(f fact) int {
		return -min(1, len(slices.DeleteFunc(slices.Clone(f.params), func(i int) bool { return !call.Args[i].Is(value.Exceptional) })))
	}
	slices.SortStableFunc(c.facts, func(a, b fact) int { return exceptional(a) - exceptional(b) })
	return c
}

// A quantity is a numeric parameter, or the length of one.
type quantity struct {
	source string
	param  int
	t      types.Type
	of     func(args []*value.Value) (float64, bool)
}

var comparisons = []struct {
	operator string
	test     func(a, b float64) bool
}{
	{"==", func(a, b float64) bool { return a == b }}, {"<", func(a, b float64) bool { return a < b }}, {">", func(a, b float64) bool { return a > b }},
	{"<=", func(a, b float64) bool { return a <= b }}, {">=", func(a, b float64) bool { return a >= b }}, {"!=", func(a, b float64) bool { return a != b }},
}

func (q quantity) compared(other quantity, operators ...string) (facts []fact) {
	for _, c := range comparisons {
		if len(operators) == 0 || slices.Contains(operators, c.operator) {
			facts = append(facts, fact{q.source + " " + c.operator + " " + other.source, []int{q.param, other.param}, func(args []*value.Value) (bool, bool) {
				a, knownA := q.of(args)
				b, knownB := other.of(args)
				return c.test(a, b), knownA && knownB
			}})
		}
	}
	return facts
}

func (q quantity) against(x float64, operators ...string) []fact {
	return q.compared(quantity{strconv.FormatFloat(x, 'f', -1, 64), q.param, q.t, func([]*value.Value) (float64, bool) { return x, true }}, operators...)
}

// facts lists what might be said of a call, the most natural first.
func (s *Sweep) facts(call *value.Value) []fact {
	var simple, related, specific []fact
	var quantities []quantity
	for i, param := range s.Function.Params {
		own := func(source string, test func(*value.Value) (bool, bool)) fact {
			return fact{strings.ReplaceAll(source, "$", param.Name), []int{i}, func(args []*value.Value) (bool, bool) { return test(args[i]) }}
		}
		arg := call.Args[i]
		basic, _ := param.Type.Underlying().(*types.Basic)
		_, isNumber := arg.Number()
		_, hasLength := arg.Len()
		switch {
		case types.IsInterface(param.Type) || basic == nil && !hasLength:
			if s.Driver.Catalogue.Zero(param.Type) == "nil" {
				simple = append(simple, own("$ == nil", func(v *value.Value) (bool, bool) { return v.Form == caller.Zero, true }),
					own("$ != nil", func(v *value.Value) (bool, bool) { return v.Form != caller.Zero, true }))
			}
		case hasLength:
			quantities = append(quantities, quantity{"len(" + param.Name + ")", i, types.Typ[types.Int], func(args []*value.Value) (float64, bool) {
				n, known := args[i].Len()
				return float64(n), known
			}})
			simple = append(simple, quantities[len(quantities)-1].against(0, "==", ">")...)
			specific = append(specific, textFacts(arg, param.Type, own)...)
		case isNumber && basic.Info()&types.IsOrdered != 0:
			q := quantity{param.Name, i, param.Type, func(args []*value.Value) (float64, bool) { return args[i].Number() }}
			quantities, simple = append(quantities, q), append(simple, q.against(0)...)
			if float := converted("$", param.Type, types.Float64); basic.Info()&types.IsFloat != 0 {
				simple = append(simple, own("math.IsNaN("+float+")", func(v *value.Value) (bool, bool) { x, ok := v.Number(); return math.IsNaN(x), ok }),
					own("math.IsInf("+float+", 0)", func(v *value.Value) (bool, bool) { x, ok := v.Number(); return math.IsInf(x, 0), ok }))
			}
		case basic.Info()&types.IsBoolean != 0:
			simple = append(simple, own("!$", func(v *value.Value) (bool, bool) { return v.Bits == 0, v.Form == caller.Literal }),
				own("$", func(v *value.Value) (bool, bool) { return v.Bits != 0, v.Form == caller.Literal }))
		}
	}
	for i, q := range quantities {
		for _, other := range quantities[i+1:] {
			if types.Identical(q.t, other.t) && strings.HasPrefix(q.source, "len(") {
				related = append(related, other.compared(q)...)
			} else if types.Identical(q.t, other.t) {
				related = append(related, q.compared(other)...)
			}
		}
		// Beyond this a float64 does not hold every integer.
		if x, _ := q.of(call.Args); x != 0 && math.Abs(x) < 1<<53 {
			specific = append(specific, q.against(x, "==", "<=", ">=")...)
		}
	}
	// A parameter may hide what a fact needs.
	return slices.DeleteFunc(slices.Concat(simple, related, specific), func(f fact) bool {
		return slices.ContainsFunc(s.Function.Params, func(p api.Param) bool {
			return strings.Contains(f.source, p.Name+"(") && types.Universe.Lookup(p.Name) != nil || slices.Contains([]string{"math", "strings", "utf8"}, p.Name) && strings.Contains(f.source, p.Name+".")
		})
	})
}

func converted(source string, t types.Type, to types.BasicKind) string {
	if types.Identical(t, types.Typ[to]) {
		return source
	}
	return types.Typ[to].Name() + "(" + source + ")"
}

func textFacts(arg *value.Value, t types.Type, own func(string, func(*value.Value) (bool, bool)) fact) []fact {
	const longest = 20
	if n, _ := arg.Len(); !arg.IsText() || n > longest || n == 0 {
		return nil
	}
	least, name := caller.Join(arg.Text), converted("$", t, types.String)
	on := func(format string, test func(string) bool) fact {
		f := own(strings.Replace(format, "%s", name, 1), func(v *value.Value) (bool, bool) {
			if v.Is(value.Large) {
				return false, true
			}
			return test(caller.Join(v.Text)), v.IsText() || v.Form == caller.Zero
		})
		f.source = strings.Replace(f.source, "%q", fmt.Sprintf("%q", least), 1)
		return f
	}
	return []fact{
		on("%s == %q", func(text string) bool { return text == least }),
		on("!utf8.ValidString(%s)", func(text string) bool { return !utf8.ValidString(text) }),
		on("strings.HasPrefix(%s, %q)", func(text string) bool { return strings.HasPrefix(text, least) }),
		on("strings.HasSuffix(%s, %q)", func(text string) bool { return strings.HasSuffix(text, least) }),
		on("strings.Contains(%s, %q)", func(text string) bool { return strings.Contains(text, least) }),
	}
}
