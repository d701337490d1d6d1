package probe

import (
	"math"
	"regexp"
	"slices"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/driver"
	"github.com/onager-go/onager/internal/subject/value"
)

// fold gives a finding the cause of another in its function, if one check of an argument would stop both.
func (s *Sweep) fold(e *experiment.Experiment, f *failure, others []*failure) {
	for range others {
		i := slices.IndexFunc(others, func(other *failure) bool { return s.covers(other, f) })
		if i < 0 {
			return
		}
		f = others[i]
		first := s.describe(f)
		e.Cause, e.Severity = first.Cause, min(e.Severity, first.Severity-0.001)
	}
}

// covers reports whether one confirmed failure has the exceptional arguments of
// another, or smaller numbers of their sign, and comes first if the two are alike.
func (s *Sweep) covers(f, other *failure) bool {
	if f == other || !f.confirmed || f.habit != "" {
		return false
	}
	earlier := slices.Index(s.Attempts, f.all[0]) < slices.Index(s.Attempts, other.all[0])
	sameBlame := len(f.blamed) > 0 && f.Status == other.Status && slices.Equal(f.blamed, other.blamed) &&
		!slices.ContainsFunc(f.blamed, func(i int) bool { return f.Call.Args[i].Key != other.Call.Args[i].Key })
	if sameBlame || s.overrunSame(f.Result, other.Result) {
		return earlier
	}
	smaller := false
	for i, arg := range f.Call.Args {
		theirs := other.Call.Args[i]
		x, isNumber := arg.Number()
		switch y, _ := theirs.Number(); {
		case arg.Key == theirs.Key || !arg.Is(value.Exceptional) || !slices.Contains(f.blamed, i):
		case isNumber && x*y > 0 && math.Abs(x) < math.Abs(y):
			smaller = true
		default:
			return false
		}
	}
	return blamedHas(f, value.Exceptional) && (smaller || earlier && f.Call.Traits&^other.Call.Traits == 0 && other.Call.Is(value.Huge) == f.Call.Is(value.Huge))
}

var indexed = regexp.MustCompile(`\w+\[`)

// overrunSame reports whether two failures index past the end of one variable, in one function.
func (t *Target) overrunSame(a, b driver.Result) bool {
	if !outOfRange.MatchString(a.Note.Text) || !outOfRange.MatchString(b.Note.Text) {
		return false
	}
	siteA, _ := t.site(a)
	siteB, _ := t.site(b)
	return siteA.Function == siteB.Function && slices.ContainsFunc(indexed.FindAllString(sourceLine(siteA), -1), func(name string) bool {
		return slices.Contains(indexed.FindAllString(sourceLine(siteB), -1), name)
	})
}
