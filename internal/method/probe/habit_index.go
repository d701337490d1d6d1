package probe

import (
	"go/types"
	"regexp"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/subject/value"
)

var (
	accessorName = regexp.MustCompile(`^(Get|Set|At|Index|Nth|Elem|Element|Item|Swap|Less|Slice|Sub|Insert|Remove|Delete|Row|Col|Column|Field|Arg|Bit)(Unchecked|Value|Item|Index|Row|Col|Bit)?$|At$`)
	indexName    = regexp.MustCompile(`(?i)^([ijk]|idx|.*index|pos|position|off|offset|row|col|lo|hi|low|high|from|to|start|stop|end|begin|loc|line)\d?$`)
	destination  = regexp.MustCompile(`(?i)^(dst|dest|out|output|into)`)
	bufferName   = regexp.MustCompile(`^(b|p|buf|buffer|to)$`)
	writerName   = regexp.MustCompile(`^(Encode|Put|Fill|Copy)|To$|Into$`)
	placingName  = regexp.MustCompile(`Position|Offset|Index|Slice|^Seek|^Advance`)
)

// takesIndex reports whether a function is an accessor, by its names or by using
// an argument as it stands to index its receiver or another argument.
func (s *Sweep) takesIndex(f *failure) bool {
	function := s.Function
	accessor := accessorName.MatchString(function.Object.Name())
	container := function.Method || slices.ContainsFunc(f.Call.Args, func(arg *value.Value) bool { _, has := arg.Len(); return has })
	for i, param := range function.Params {
		basic, _ := param.Type.Underlying().(*types.Basic)
		if basic == nil || basic.Info()&types.IsInteger == 0 || i == 0 && function.Method {
			continue
		}
		named := indexName.MatchString(param.Name)
		site, _ := s.site(f.Result)
		direct := container && strings.HasPrefix(f.Note.Text, "runtime error: index") && strings.Contains(sourceLine(site), "["+param.Name+"]")
		if direct || accessor && (named || function.Method) || named && function.Method && slices.Contains(f.blamed, i) {
			return true
		}
	}
	return false
}

// lacksRoom reports whether a call returns once its destination is large enough.
func (s *Sweep) lacksRoom(f *failure) bool {
	writes := writerName.MatchString(s.Function.Object.Name())
	for i, param := range s.Function.Params {
		if destination.MatchString(param.Name) || writes && bufferName.MatchString(param.Name) {
			for _, roomy := range value.Where(s.pools[i], func(v *value.Value) bool { return v.Is(value.Large) && s.Driver.Catalogue.Zero(v.Type) == "nil" }) {
				if s.passes(f.Call.With(i, roomy)) {
					return true
				}
			}
		}
	}
	return false
}

// misplaced reports whether a call returns once the positions in it are zero: the numbers that
// are named as such, in a struct, an earlier call or, if it cannot return an error, the call itself.
func (s *Sweep) misplaced(f *failure) bool {
	if f.panics() && !outOfRange.MatchString(f.Note.Text) && !tooLarge.MatchString(f.Note.Text) || !f.panics() && f.Status != caller.Spinning {
		return false
	}
	// Whether an earlier method was told a place that exists, only its caller can know.
	if s.Function.Method && f.Call.Args[0].Contains(func(v *value.Value) bool {
		return v.Used() && len(v.Args) > 1 && placingName.MatchString(v.Op.Function.Object.Name())
	}) {
		return true
	}
	var zeroed func(v *value.Value, position bool) *value.Value
	zeroed = func(v *value.Value, position bool) *value.Value {
		if _, isNumber := v.Number(); isNumber && position && v.Form == caller.Literal {
			return value.Number(v.Type, 0)
		}
		whole := v
		for i, part := range whole.Args {
			named := position && whole.Form == caller.List || i == 1 && indexName.MatchString(whole.Field)
			if whole.Op != nil && whole.Op.Function != nil && (whole != f.Call || f.panics() && !s.Function.ReturnsError()) {
				named = indexName.MatchString(whole.Op.Function.Params[i].Name) || placingName.MatchString(whole.Op.Function.Object.Name())
			}
			v = v.With(i, zeroed(part, named))
		}
		return v
	}
	mended := zeroed(f.Call, false)
	return mended.Key != f.Call.Key && s.passes(mended)
}
