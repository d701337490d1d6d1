package probe

import (
	"go/types"
	"regexp"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/subject/api"
	"github.com/onager-go/onager/internal/subject/value"
)

// The habits: failures that Go programmers expect, and would not fix.
const (
	habitDocumented   = "documented"
	habitDeliberate   = "deliberate"
	habitMust         = "a Must function"
	habitNil          = "a nil receiver, pointer, function, map or interface"
	habitUnmade       = "a zero value of a type that has a constructor"
	habitContract     = "a generated argument that may break a contract"
	habitShared       = "the settings or state of a package's variable"
	habitRoom         = "a destination that is too short"
	habitOrder        = "a receiver that is not ready yet, or is finished"
	habitOperator     = "a division by zero, as with the operator"
	habitIndex        = "a bad index for an index accessor"
	habitDynamicType  = "a value of the wrong type for an interface"
	habitBlocks       = "it was given something that blocks"
	habitWaits        = "it was asked to wait"
	habitProportional = "work in proportion to a huge argument"
	habitSweeping     = "it was given a path that takes in everything"
	habitLibrary      = "cyclic data that another package follows"
	habitInternal     = "cyclic data for an internal package, whose callers are known"
	habitKeeps        = "it is meant to start or keep something"
)

var (
	operatorName = regexp.MustCompile(`^(Div|Mod|Quo|Rem)($|[A-Z])`)

	// These messages say what kind of failure it is. Whose fault it is, the arguments say.
	followedNil = regexp.MustCompile(`nil pointer|nil map|nil \*?\w+ pointer|nil channel|on zero Value|nil Type`)
	outOfRange  = regexp.MustCompile(`index out of range|slice bounds out of range`)
	tooLarge    = regexp.MustCompile(`(?i)makeslice|makechan|growslice|too large|too big|overflow|out of memory|allocation size|Grow: negative`)
	wrongType   = regexp.MustCompile(`^interface conversion|^reflect[.:]|unhashable|uncomparable`)
)

func (a *Attempt) panics() bool { return a.Status == caller.Panicked || a.Status == caller.Crashed }

// state is what the runtime said that the calling goroutine was doing.
func (a *Attempt) state() string {
	state, _, _ := strings.Cut(strings.Join(a.Note.Stacks, ""), "\n")
	return state
}

// waits reports whether a call that hangs is asleep itself, whatever other goroutines do.
func (a *Attempt) waits() bool {
	return a.Status == caller.Blocked || a.Status == caller.Spinning && a.state() != "" && !strings.Contains(a.state(), "[runn") && !strings.Contains(a.state(), "[GC")
}

// tookAnything reports whether a value comes from a function that takes the empty interface, and cannot refuse it.
func tookAnything(v *value.Value) bool {
	return v.Op != nil && v.Op.Function != nil && !v.Op.Function.ReturnsError() && slices.ContainsFunc(v.Op.Params, func(t types.Type) bool {
		return api.Mentions(t, func(part types.Type) bool {
			face, ok := part.Underlying().(*types.Interface)
			return ok && face.Empty()
		})
	})
}

func blamedHas(f *failure, traits value.Trait) bool {
	return slices.ContainsFunc(f.blamed, func(i int) bool { return f.Call.Args[i].Is(traits) })
}

// intended names a habit that holds whatever the arguments are.
func (s *Sweep) intended(f *failure) string {
	switch {
	case f.panics() && s.intent.promises:
	case (f.panics() || f.Status == caller.Exited) && s.intent.must:
		return habitMust
	case f.panics() && s.intent.panics:
		return habitDocumented
	case f.panics() && s.deliberate(f):
		return habitDeliberate
	case (f.Status == caller.Exited || f.Status == caller.Abandoned) && (s.intent.exits || asksFor(f.Call, exitName)):
		return habitDocumented
	case f.Status == caller.Blocked && s.intent.waits:
		return habitWaits
	case f.Status == caller.Leaked && (s.intent.keeps || slices.ContainsFunc(s.Function.Results, isHandle)):
		return habitKeeps
	}
	return ""
}

// deliberate reports whether the subject chose to panic, or was told to. It did not if it only broke another package's rules.
func (s *Sweep) deliberate(f *failure) bool {
	stack := frames(f.Result)
	if f.Note.Runtime || len(stack) == 0 {
		return strings.HasPrefix(f.Note.Text, "sync: ") && strings.Contains(s.Function.Name, "nlock")
	}
	own := slices.IndexFunc(stack, s.own)
	if own == 0 || f.times > 1 && own > 0 || asksFor(f.Call, panicName) || s.Standard && strings.Contains(stack[0].File, "/internal/") {
		return true
	}
	// A method that hands its call to another type's of the same name shares that one's contract.
	return own > 0 && (panicName.MatchString(stack[own-1].Function) || s.Function.Method && strings.HasSuffix(stack[own-1].Function, ")."+s.Function.Object.Name()))
}

// asksFor reports whether a call is given a constant or an option with a name like ExitOnError.
func asksFor(call *value.Value, words *regexp.Regexp) bool {
	return call.Contains(func(v *value.Value) bool {
		return v.Op != nil && words.MatchString(v.Op.Entry[strings.LastIndex(v.Op.Entry, ".")+1:])
	})
}

func holdsChannel(t types.Type) bool {
	return api.Mentions(t, func(part types.Type) bool {
		_, is := part.Underlying().(*types.Chan)
		return is
	})
}

// habit names the habit that a failure is, or is empty if it is a fault.
func (s *Sweep) habit(f *failure) string {
	if habit := s.intended(f); habit != "" {
		return habit
	}
	call := f.Call
	noReceiver := s.Function.Method && call.Args[0].Is(value.Nil|value.Unmade)
	if f.panics() && (s.intent.promises && !noReceiver && !call.Is(value.Fake) || s.nilWasWelcome(f)) {
		return ""
	}
	// With no call that returns, or with a nil that was followed, any doubtful argument may be the cause.
	suspect := func(traits value.Trait) bool {
		return blamedHas(f, traits) || call.Is(traits) && (f.base == nil || followedNil.MatchString(f.Note.Text) || f.Fatal && !f.panics())
	}
	switch {
	case f.Status == caller.Leaked:
		return s.habitOfLeak(f)
	case suspect(value.Nil):
		return habitNil
	case call.Contains(isNeglected), suspect(value.Unmade) && !readyAtZero(f):
		return habitUnmade
	case call.Is(value.Hollow) && followedNil.MatchString(f.Note.Text), blamedHas(f, value.Hollow) && f.panics() && !f.Note.Runtime:
		return habitNil
	case f.panics() && blamedHas(f, value.Hollow) && !blamedHas(f, value.Exceptional), f.panics() && f.base == nil && call.Contains(isHandMade):
		return habitContract
	case f.waits() && (call.Is(value.Blocks) || slices.ContainsFunc(s.op.Params, holdsChannel) || strings.Contains(f.state(), "IO wait")):
		return habitBlocks
	case suspect(value.Fake), call.Is(value.Tampered):
		return habitContract
	case call.Is(value.Shared) && (f.Status == caller.Exited || f.Status == caller.Panicked && (!f.Note.Runtime || followedNil.MatchString(f.Note.Text))):
		return habitShared
	case call.Is(value.Sweeping) && f.Fatal:
		return habitSweeping
	case s.outOfOrder(f):
		return habitOrder
	case s.misplaced(f):
		return habitIndex
	}
	switch f.Status {
	case caller.Panicked, caller.Crashed:
		if habit := s.habitOfPanic(f); habit != "" {
			return habit
		}
	case caller.Blocked:
		if s.awaitsOthers(f) {
			return habitWaits
		}
	case caller.Spinning, caller.Greedy, caller.Overflowed:
		if all := frames(f.Result); call.Is(value.Cyclic) && len(all) > 0 && !slices.ContainsFunc(all[:min(len(all), recurring)], s.own) {
			return habitLibrary
		}
		if call.Is(value.Cyclic) && s.internal() {
			return habitInternal
		}
		if call.Is(value.Huge) || call.Is(value.Large) && f.Status != caller.Overflowed || f.shrunk && (s.growsWithNumber(f) || computesLongNumbers(f)) {
			return habitProportional
		}
	}
	if s.forbidden(f) {
		return habitDocumented
	}
	return ""
}

// isHandMade reports whether a value is a struct that no constructor has made, and whose fields may not agree.
func isHandMade(v *value.Value) bool {
	_, isStruct := v.Type.Underlying().(*types.Struct)
	return isStruct && v.Form == caller.Zero
}

// isNeglected reports whether a value is the zero value of a type that has a constructor.
func isNeglected(v *value.Value) bool {
	return v.Form == caller.Zero && v.Is(value.Unmade) && v.Is(value.Exceptional)
}

// readyAtZero reports whether a receiver's zero value has shown itself to be usable:
// some call returns, and this one fails only after other methods.
func readyAtZero(f *failure) bool {
	return f.base != nil && f.Call.Args[0].Used() && !followedNil.MatchString(f.Note.Text)
}

// nilWasWelcome reports whether the only exceptional argument is a nil that the doc allows.
func (s *Sweep) nilWasWelcome(f *failure) bool {
	var params []string
	for _, param := range s.Function.Params {
		params = append(params, param.Name)
	}
	i := slices.IndexFunc(f.Call.Args, func(arg *value.Value) bool { return arg.Is(value.Nil) && arg.Form == caller.Zero })
	return i >= 0 && f.base != nil && count(f.Call, value.Exceptional|value.Fake|value.Hollow) == 1 && s.intent.acceptsNil(params, i)
}

func (s *Sweep) habitOfPanic(f *failure) string {
	function, text := s.Function, f.Note.Text
	boxed := slices.ContainsFunc(s.op.Params, func(t types.Type) bool { return api.Mentions(t, types.IsInterface) })
	switch {
	case f.Call.Is(value.Huge) && (tooLarge.MatchString(text) || !f.Note.Runtime && f.Status == caller.Panicked):
		return habitProportional
	case wrongType.MatchString(text) && slices.ContainsFunc(f.Call.Args, func(arg *value.Value) bool { return arg.Contains(tookAnything) }):
		return habitDynamicType
	case s.misledByFake(f):
		return habitContract
	case outOfRange.MatchString(text) && s.lacksRoom(f):
		return habitRoom
	case function.ReturnsError():
		// It has a way to say that it was given something wrong.
	case outOfRange.MatchString(text) && s.takesIndex(f):
		return habitIndex
	case function.Method && operatorName.MatchString(function.Object.Name()) && strings.Contains(text, "divide by zero"):
		return habitOperator
	case wrongType.MatchString(text) && (boxed || function.Method):
		return habitDynamicType
	}
	return ""
}

// misledByFake reports whether a call returns once a generated function answers with
// another number or value. It might be an index or a size, of which only the docs give the range.
func (s *Sweep) misledByFake(f *failure) bool {
	for i, arg := range f.Call.Args {
		if arg.Form == caller.Stub && slices.ContainsFunc(arg.Args, func(result *value.Value) bool { _, ok := result.Number(); return ok }) {
			if slices.ContainsFunc(value.Without(value.Exceptional, s.pools[i]), func(other *value.Value) bool { return s.passes(f.Call.With(i, other)) }) {
				return true
			}
		}
	}
	return false
}

// contract returns a function's doc, and that of any of the package's function types that it fits.
func (t *Target) contract(f *api.Function) string {
	doc := f.Doc
	for _, declared := range t.API.Types {
		if named, _ := api.Named(declared); named != nil && !f.Method && types.Identical(declared.Underlying(), f.Object.Type()) {
			doc += ". " + t.API.Doc(named.Obj())
		}
	}
	return doc
}

// forbidden reports whether the docs rule out what a call did: with a blamed parameter, or with its receiver's state.
func (s *Sweep) forbidden(f *failure) bool {
	if s.intent.private || slices.ContainsFunc(f.blamed, func(i int) bool {
		return s.intent.restricts(s.Function.Params[i].Name, f.Call.Args[i].Is(value.Exceptional))
	}) {
		return true
	}
	// The state of a receiver is the doing of its constructor and of earlier methods, whose docs count too.
	return slices.ContainsFunc(f.Call.Args, func(arg *value.Value) bool {
		return arg.Contains(func(v *value.Value) bool {
			if v.Op == nil || v.Op.Function == nil {
				return false
			}
			earlier := readIntent("", v.Op.Function.Doc)
			return s.intent.orders || v.Is(value.Exceptional) && (earlier.orders || v.Fresh() && len(earlier.demands) > 0)
		})
	})
}
