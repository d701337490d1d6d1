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

var moverName = regexp.MustCompile(`^(Next|Prev|Scan|First|Last|Seek|Begin|End|Reset|Rewind|Close|Err|String)`)

// outOfOrder reports whether a call panics because its receiver, or an argument, is at the wrong point of its life.
func (s *Sweep) outOfOrder(f *failure) bool {
	if followedNil.MatchString(f.Note.Text) && slices.ContainsFunc(f.Call.Args, func(arg *value.Value) bool { return s.lacksDependency(arg, slices.Index(f.Call.Args, arg)) }) {
		return true
	}
	if !s.Function.Method || !f.panics() {
		return false
	}
	receiver, name := f.Call.Args[0], s.Function.Object.Name()
	after := func(test func(name string) bool) bool {
		return receiver.Contains(func(v *value.Value) bool { return v.Used() && test(v.Op.Function.Object.Name()) })
	}
	switch {
	case after(func(name string) bool { return name == "Wait" }) && strings.Contains(f.Note.Text, "closed channel"):
		return true
	case after(value.Ends) && !value.Ends(name) && !s.Function.ReturnsError():
		// It has no way to say that it is closed. Closing twice should be harmless.
		return true
	}
	return len(s.Function.Params) == 1 && !s.Function.ReturnsError() && !moverName.MatchString(name) && isCursor(receiver.Type)
}

// isCursor reports whether a type has an element only after Next has said so.
func isCursor(t types.Type) bool {
	next, _, _ := types.LookupFieldOrMethod(t, true, nil, "Next")
	return next != nil && next.Type().String() == "func() bool"
}

// lacksDependency reports whether an argument was made from nothing, where one that works was given a reader, a pointer or the like.
func (s *Sweep) lacksDependency(arg *value.Value, param int) bool {
	for arg.Used() {
		arg = arg.Args[0]
	}
	return arg.Form == caller.Call && arg.Op.Function != nil && len(arg.Args) == 0 && slices.ContainsFunc(s.Attempts, func(a *Attempt) bool {
		other := a.Call.Args[param]
		return a.Passed() && other.Fresh() && other.Op != nil && slices.ContainsFunc(other.Op.Params, func(t types.Type) bool {
			_, pointer := api.Named(t)
			return pointer || types.IsInterface(t)
		})
	})
}
