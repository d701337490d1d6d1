package probe

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/driver"
	"github.com/onager-go/onager/internal/subject/value"
)

// own reports whether a frame is in the subject's module or, for the standard library, in its package.
func (t *Target) own(frame driver.Frame) bool {
	if t.Standard {
		return filepath.Dir(frame.File) == t.Dir
	}
	inner := strings.TrimPrefix(frame.File, t.ModuleRoot())
	return sandbox.Within(frame.File, t.ModuleRoot()) && !strings.HasPrefix(inner, "/vendor/") && !strings.Contains(inner, "/onager")
}

// frames returns the calls that a failure is in. For endless recursion, those are the ones that recur.
func frames(result driver.Result) []driver.Frame {
	const recurring = 40
	all := driver.Common(result.Note.Stacks)
	if result.Status == caller.Overflowed && len(all) > recurring {
		// The innermost few may be whatever was called last.
		all = all[recurring/2 : recurring]
		slices.SortFunc(all, func(a, b driver.Frame) int { return strings.Compare(a.Function, b.Function) })
	}
	return all
}

// site returns the innermost frame of the subject's own, and how many of those lead to it.
func (t *Target) site(result driver.Result) (site driver.Frame, depth int) {
	for _, frame := range slices.Backward(frames(result)) {
		if t.own(frame) {
			site, depth = frame, depth+1
		}
	}
	return site, depth
}

var particulars = regexp.MustCompile(`(?s) with (length|capacity).*|:? *(0x[0-9a-f]+|-?\d+|".*|\[.*)`)

// cause names what failed, in words that stay the same when other lines of the file change.
func (s *Sweep) cause(result driver.Result) string {
	if known, ok := s.causes[result.Note]; ok && result.Note.Stacks != nil {
		return known
	}
	site, depth := s.site(result)
	where := site.Function
	switch {
	case depth == 0:
		where = s.ImportPath + "." + s.Function.Name
	case result.Status == caller.Panicked || result.Status == caller.Crashed || result.Status == caller.Greedy:
		text, _ := os.ReadFile(site.File)
		if lines := strings.Split(string(text), "\n"); site.Line <= len(lines) && site.Line > 0 {
			where += " " + strings.TrimSpace(lines[site.Line-1])
		}
	}
	what := ""
	if result.Status == caller.Leaked || result.Status == caller.Panicked && result.Note.Runtime {
		what = particulars.ReplaceAllString(result.Note.Text, "")
	}
	status := result.Status
	if status == caller.Greedy || strings.Contains(what, "makeslice") {
		// A length that is too large to allocate and one that is too large to ask for have one cure.
		status, what = caller.Greedy, ""
	}
	s.causes[result.Note] = fmt.Sprint(status, where, what)
	return s.causes[result.Note]
}

// group is the same for the failures of one function that are judged together. Where
// a call was stopped is a matter of chance, so hangs are told apart only by what invited them.
func (s *Sweep) group(a *Attempt) string {
	if a.Status == caller.Panicked || a.Status == caller.Crashed {
		return s.cause(a.Result)
	}
	return fmt.Sprint(a.Status, a.Call.Traits&(invites[a.Status]|value.Nil|value.Fake|value.Unmade))
}

func (s *Sweep) sameCause(a, b *Attempt) bool {
	if a.Status == caller.Panicked || a.Status == caller.Crashed {
		return s.group(a) == s.group(b)
	}
	return a.Status == b.Status
}

// place gives a frame's file and line, as seen from the subject's module.
func (t *Target) place(frame driver.Frame) string {
	return fmt.Sprintf("%s:%d", strings.TrimPrefix(frame.File, t.ModuleRoot()+"/"), frame.Line)
}
