package probe

import (
	"go/types"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/subject/api"
	"github.com/onager-go/onager/internal/subject/driver"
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
	promise      = regexp.MustCompile(`(?i)\b(never|not|n't|cannot|without|no)( ever| cause a| cause any)? panic|(instead of|rather than) (a )?panic|panic-free`)
	mentionPanic = regexp.MustCompile(`(?i)panic`)
	mustName     = regexp.MustCompile(`^Must|Must$|Must[A-Z]|^Require[A-Z]|OrPanic|OrDie`)
	exitWords    = regexp.MustCompile(`(?i)exit|fatal|terminat|abort|\bdie|\bkill|goexit|failnow`)
	waitName     = regexp.MustCompile(`^(Wait|Await|Sleep|R?Lock|Acquire|Serve|Listen|Accept|Run|Loop|Recv|Receive|Watch|Block|Join|Park)($|[A-Z])|(Wait|Serve|Loop)$`)
	waitDoc      = regexp.MustCompile(`(?i)\b(block(s|ed|ing)\b|will block|wait|sleep|pause|deadlock|until|forever|never returns)`)
	keepName     = regexp.MustCompile(`^(Start|Go|Run|Spawn|Serve|Listen|Watch|Notify|Subscribe|Schedule|After|Register|Add|Append|Handle|Push|Put|Store|Publish|On|Use|Tick)($|[A-Z])|Async|Var$`)
	keepDoc      = regexp.MustCompile(`(?i)goroutine|background|leak|register|caller must|must (be )?(call|clos|stop|releas)|responsib`)
	accessorName = regexp.MustCompile(`^(Get|Set|At|Index|Nth|Elem|Element|Item|Swap|Less|Slice|Sub|Insert|Remove|Delete|Row|Col|Column|Field|Arg|Bit)(Unchecked|Value|Item|Index|Row|Col|Bit)?$|At$`)
	indexName    = regexp.MustCompile(`(?i)^([ijk]|idx|.*index|pos|position|off|offset|row|col|lo|hi|low|high|from|to|start|end|begin)$`)
	destination  = regexp.MustCompile(`(?i)^(dst|dest|out|output|into)`)
	bufferName   = regexp.MustCompile(`^(b|p|buf|buffer|to)$`)
	writerName   = regexp.MustCompile(`^(Encode|Put|Fill|Copy)|To$|Into$`)
	precondition = regexp.MustCompile(`(?i)\b(must|should|ha(s|ve) to|needs? to|assum|requir|undefined|unspecified|only (be|valid)|responsib|expect|not (be )?(valid|allowed|safe)|illegal|never called)`)
	misuse       = regexp.MustCompile(`(?i)\b(must|should) (not |only |never )?be (called|used|invoked)|must (first )?call|only valid|(is|are) undefined|\b(must|should) not be (empty|closed|modified)|no longer (be )?(used|valid|usable)|not be used after`)

	// These messages say what kind of failure it is. Whose fault it is, the arguments say.
	followedNil = regexp.MustCompile(`nil pointer|nil map|nil \*?\w+ pointer|nil channel|on zero Value|nil Type`)
	outOfRange  = regexp.MustCompile(`index out of range|slice bounds out of range`)
	tooLarge    = regexp.MustCompile(`(?i)makeslice|makechan|growslice|too large|too big|overflow|out of memory|allocation size|Grow: negative`)
	wrongType   = regexp.MustCompile(`^interface conversion|^reflect[.:]|unhashable|uncomparable`)
)

func (a *Attempt) panics() bool { return a.Status == caller.Panicked || a.Status == caller.Crashed }

func blamedHas(f *failure, traits value.Trait) bool {
	return slices.ContainsFunc(f.blamed, func(i int) bool { return f.Call.Args[i].Is(traits) })
}

func (s *Sweep) promised() bool {
	return promise.MatchString(strings.Join(strings.Fields(s.Function.Doc), " "))
}

// intended names a habit that holds whatever the arguments are.
func (s *Sweep) intended(f *failure) string {
	name, doc := s.Function.Object.Name(), s.Function.Doc
	switch f.Status {
	case caller.Panicked, caller.Crashed:
		all := frames(f.Result)
		switch {
		case s.promised():
		case mustName.MatchString(name):
			return habitMust
		case mentionPanic.MatchString(doc+name) || !f.Note.Runtime && asksFor(f.Call, mentionPanic):
			return habitDocumented
		case !f.Note.Runtime && len(all) > 0 && (f.times > 1 || s.own(all[0]) || s.Standard && strings.Contains(all[0].File, "/internal/")):
			return habitDeliberate
		case !f.Note.Runtime && s.Function.Method && len(all) > 0 && s.handsOn(all):
			return habitDeliberate
		case strings.HasPrefix(f.Note.Text, "sync: ") && strings.Contains(name, "nlock"):
			return habitDocumented
		}
	case caller.Exited, caller.Abandoned:
		if exitWords.MatchString(name+doc) || asksFor(f.Call, exitWords) {
			return habitDocumented
		}
	case caller.Blocked:
		if waitName.MatchString(name) || waitDoc.MatchString(doc) {
			return habitWaits
		}
	case caller.Leaked:
		if keepName.MatchString(name) || keepDoc.MatchString(doc) || slices.ContainsFunc(s.Function.Results, isHandle) {
			return habitKeeps
		}
	}
	return ""
}

// handsOn reports whether a method only passed its call to another type's of the same name, whose contract it shares.
func (s *Sweep) handsOn(stack []driver.Frame) bool {
	i := slices.IndexFunc(stack, s.own)
	return i > 0 && strings.HasSuffix(stack[i-1].Function, ")."+s.Function.Object.Name())
}

// asksFor reports whether a call is given a constant or an option with a name like ExitOnError.
func asksFor(call *value.Value, words *regexp.Regexp) bool {
	return call.Contains(func(v *value.Value) bool {
		return v.Op != nil && words.MatchString(v.Op.Entry[strings.LastIndex(v.Op.Entry, ".")+1:])
	})
}

// isHandle reports whether a result may be the caller's to drain or release, by means that are not known here.
func isHandle(t types.Type) bool {
	_, isFunction := t.Underlying().(*types.Signature)
	return isFunction || t == types.Typ[types.Uintptr] || holdsChannel(t)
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
	if s.promised() && f.panics() && !noReceiver && !call.Is(value.Fake) {
		return ""
	}
	// With no call that returns, or with a nil that was followed, any doubtful argument may be the cause.
	suspect := func(traits value.Trait) bool {
		return blamedHas(f, traits) || call.Is(traits) && (f.base == nil || followedNil.MatchString(f.Note.Text) || f.Fatal)
	}
	switch {
	case f.Status == caller.Leaked:
		return s.habitOfLeak(f)
	case suspect(value.Nil):
		return habitNil
	case suspect(value.Unmade):
		return habitUnmade
	case call.Is(value.Hollow) && followedNil.MatchString(f.Note.Text), blamedHas(f, value.Hollow) && f.panics() && !f.Note.Runtime:
		return habitNil
	case f.Status == caller.Blocked && (call.Is(value.Blocks) || slices.ContainsFunc(s.op.Params, holdsChannel)):
		return habitBlocks
	case suspect(value.Fake | value.Tampered):
		return habitContract
	case call.Is(value.Shared) && (f.Status == caller.Exited || f.Status == caller.Panicked && !f.Note.Runtime):
		return habitShared
	case call.Is(value.Sweeping) && f.Fatal:
		return habitSweeping
	}
	switch f.Status {
	case caller.Panicked, caller.Crashed:
		if habit := s.habitOfPanic(f); habit != "" {
			return habit
		}
	case caller.Blocked:
		if call.Is(value.Huge) || call.Contains(func(v *value.Value) bool {
			return v.Form == caller.After && waitName.MatchString(v.Op.Function.Object.Name())
		}) {
			return habitWaits
		}
	case caller.Spinning, caller.Greedy, caller.Overflowed:
		if all := frames(f.Result); call.Is(value.Cyclic) && len(all) > 0 && !slices.ContainsFunc(all[:min(len(all), recurring)], s.own) {
			return habitLibrary
		}
		if call.Is(value.Cyclic) && strings.Contains(s.ImportPath+"/", "/internal/") {
			return habitInternal
		}
		if call.Is(value.Huge) || call.Is(value.Large) && f.Status != caller.Overflowed || f.shrunk && (growsWithNumber(f) || computesLongNumbers(f)) {
			return habitProportional
		}
	}
	if s.forbidden(f) {
		return habitDocumented
	}
	return ""
}

// computesLongNumbers reports whether a call is deep in arithmetic, which is slow by nature, on
// a value that is merely large. With zero or a negative number it is more likely not to converge,
// and a short text has no right to ask for so much.
func computesLongNumbers(f *failure) bool {
	inside := slices.ContainsFunc(f.Note.Stacks, func(stack string) bool { return strings.Contains(stack, "\nmath/big.") })
	return inside && !blamedHas(f, value.Exceptional) && !slices.ContainsFunc(f.blamed, func(i int) bool { return f.Call.Args[i].Input() != nil })
}

// growsWithNumber reports whether a call needs a sizeable number to fail, as one does whose work is exponential.
func growsWithNumber(f *failure) bool {
	const sizeable = 16
	return slices.ContainsFunc(f.blamed, func(i int) bool {
		x, ok := f.Call.Args[i].Number()
		return ok && math.Abs(x) >= sizeable && !math.IsInf(x, 0) && !slices.Contains([]string{"rune", "byte"}, f.Call.Args[i].Type.String())
	})
}

func (s *Sweep) habitOfPanic(f *failure) string {
	function, text := s.Function, f.Note.Text
	accessor, takesIndex, boxed := accessorName.MatchString(function.Object.Name()), false, false
	for i, param := range function.Params {
		basic, _ := param.Type.Underlying().(*types.Basic)
		if named := indexName.MatchString(param.Name); basic != nil && basic.Info()&types.IsInteger != 0 && (i > 0 || !function.Method) {
			takesIndex = takesIndex || accessor && (named || function.Method) || named && function.Method && slices.Contains(f.blamed, i)
		}
		boxed = boxed || api.Mentions(param.Type, types.IsInterface)
	}
	switch {
	case f.Call.Is(value.Huge) && tooLarge.MatchString(text):
		return habitProportional
	case s.misledByFake(f):
		return habitContract
	case outOfRange.MatchString(text) && s.lacksRoom(f):
		return habitRoom
	case function.ReturnsError():
		// It has a way to say that it was given something wrong.
	case outOfRange.MatchString(text) && takesIndex:
		return habitIndex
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

// lacksRoom reports whether a call returns once its destination is large enough.
func (s *Sweep) lacksRoom(f *failure) bool {
	writes := writerName.MatchString(s.Function.Object.Name())
	for i, param := range s.Function.Params {
		if destination.MatchString(param.Name) || writes && bufferName.MatchString(param.Name) {
			for _, roomy := range value.Where(s.pools[i], func(v *value.Value) bool { return v.Is(value.Large) && s.driver.Catalogue.Zero(v.Type) == "nil" }) {
				if s.passes(f.Call.With(i, roomy)) {
					return true
				}
			}
		}
	}
	return false
}

// contract returns the function's doc, and that of any of the package's function types that it fits.
func (s *Sweep) contract() string {
	doc := s.Function.Doc
	for _, t := range s.API.Types {
		if named, _ := api.Named(t); named != nil && !s.Function.Method && types.Identical(t.Underlying(), s.Function.Object.Type()) {
			doc += ". " + s.API.Doc(named.Obj())
		}
	}
	return strings.Join(strings.Fields(doc), " ")
}

// forbidden reports whether the docs rule out what a call did: with a blamed parameter, or with its receiver's state.
func (s *Sweep) forbidden(f *failure) bool {
	doc := s.contract()
	for sentence := range strings.SplitSeq(doc, ". ") {
		words := strings.FieldsFunc(strings.ToLower(sentence), func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		named := slices.ContainsFunc(f.blamed, func(i int) bool {
			// The article is no parameter.
			name := strings.ToLower(s.Function.Params[i].Name)
			return slices.Contains(words, name) && (name != "a" || strings.Contains(sentence, "a must") || strings.Contains(sentence, "a and b"))
		})
		if named && precondition.MatchString(sentence) {
			return true
		}
	}
	// The state of a receiver is the doing of its constructor and of earlier methods, whose docs count too.
	return slices.ContainsFunc(f.Call.Args, func(arg *value.Value) bool {
		return arg.Contains(func(v *value.Value) bool {
			if v.Op == nil || v.Op.Function == nil {
				return false
			}
			earlier := strings.Join(strings.Fields(v.Op.Function.Doc), " ")
			return misuse.MatchString(doc) || v.Is(value.Exceptional) && (misuse.MatchString(earlier) || v.Form == caller.Call && precondition.MatchString(earlier))
		})
	})
}

func (s *Sweep) habitOfLeak(f *failure) string {
	// A function that returns nothing, or a pointer into a registry, exists for what it keeps.
	results := s.Function.Results
	if f.Note.Text == caller.Memory && (len(results) == 0 || len(results) == 1 && (s.Function.ReturnsError() || s.driver.Catalogue.Zero(results[0]) == "nil")) && s.Of(f.Call).Status == caller.Returned {
		return habitKeeps
	}
	if f.Call.Is(value.Blocks) {
		return habitBlocks
	}
	return ""
}
