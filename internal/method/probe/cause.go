package probe

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/build"
	"github.com/onager-go/onager/internal/subject/driver"
	"github.com/onager-go/onager/internal/subject/stack"
	"github.com/onager-go/onager/internal/subject/value"
)

// own reports whether a frame is in the subject's module or, for the standard library, in its package.
func (t *Target) own(frame stack.Frame) bool {
	// A file's name would mislead where a generator has set it with //line.
	path := frame.Package()
	if t.Standard {
		return path == t.ImportPath
	}
	return sandbox.Within(path, t.Module.Path) && !strings.HasPrefix(path, t.Module.Path+"/"+build.AgentName)
}

// internal reports whether only the subject's own module can call the package.
func (t *Target) internal() bool { return strings.Contains("/"+t.ImportPath+"/", "/internal/") }

// recurring is more frames than one turn of a recursion is likely to take.
const recurring = 40

// frames returns the calls that a failure is in. For endless recursion, those are the ones that recur.
func frames(result driver.Result) []stack.Frame {
	all := driver.Common(result.Note.Stacks)
	if result.Status == caller.Overflowed && len(all) > recurring {
		// The innermost few may be whatever was called last.
		all = all[recurring/2 : recurring]
		slices.SortFunc(all, func(a, b stack.Frame) int { return strings.Compare(a.Function, b.Function) })
	}
	return all
}

// site returns the innermost frame of the subject's own, and how many of those lead to it.
func (t *Target) site(result driver.Result) (site stack.Frame, depth int) {
	var loop stack.Frame
	for _, frame := range slices.Backward(frames(result)) {
		if !t.own(frame) {
			continue
		}
		if site, depth = frame, depth+1; len(result.Note.Stacks) > 1 {
			// A loop may spend so long in one callee that every sample is taken there.
			if frame.Line = loopAround(frame); frame.Line > 0 {
				loop = frame
			}
		}
	}
	return cmp.Or(loop, site), depth
}

// loopAround returns the line of the outermost loop that a frame is in, or 0.
func loopAround(frame stack.Frame) int {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, frame.File, nil, parser.SkipObjectResolution)
	if err != nil {
		return 0
	}
	for node := range ast.Preorder(file) {
		// A range ends when its operand does.
		if loop, ok := node.(*ast.ForStmt); ok && files.Position(loop.Pos()).Line <= frame.Line && frame.Line <= files.Position(loop.End()).Line {
			return files.Position(loop.Pos()).Line
		}
	}
	return 0
}

var particulars = regexp.MustCompile(`(?s) with (length|capacity).*|conversion: .*|:? *(0x[0-9a-f]+|-?\d+|".*|\[.*)`)

// A value that is nil or closed on one line of a function is so on the next.
var everywhere = regexp.MustCompile(`nil pointer dereference|closed channel`)

var closureNumber = regexp.MustCompile(`\.(func|gowrap|deferwrap)?\d+`)

// cause names what failed, in words that stay the same when other lines of the file change.
func (s *Sweep) cause(result driver.Result) string {
	if known, ok := s.causes[result.Note]; ok && result.Note.Stacks != nil {
		return known
	}
	site, depth := s.site(result)
	// An endless loop is the same whether time or memory runs out first.
	where, status := closureNumber.ReplaceAllString(site.Function, ""), result.Status
	if len(result.Note.Stacks) > 1 {
		status = caller.Spinning
	}
	switch {
	case status == caller.Exited && !slices.ContainsFunc(s.Function.Mentions, exitName.MatchString):
		// An exit leaves no stack. Those that a function only leads to are likely to be one.
		where = s.ImportPath + result.Note.Text
	case depth == 0:
		where = s.ImportPath + "." + s.Function.Name
	case everywhere.MatchString(result.Note.Text):
	case status == caller.Panicked || status == caller.Crashed || status == caller.Greedy:
		where += " " + sourceLine(site)
	}
	what := ""
	if result.Status == caller.Leaked || result.Status == caller.Panicked && result.Note.Runtime {
		what = particulars.ReplaceAllString(result.Note.Text, "")
	}
	if status == caller.Greedy || strings.Contains(what, "makeslice") {
		// A length that is too large to allocate and one that is too large to ask for have one cure.
		status, what = caller.Greedy, ""
	}
	s.causes[result.Note] = fmt.Sprint(status, where, what)
	return s.causes[result.Note]
}

// causeOf is [Sweep.cause], but for a lock that an earlier method has left held, which would stop any other.
func (s *Sweep) causeOf(a *Attempt) string {
	if a.Status == caller.Blocked && s.Function.Method && a.Call.Args[0].Used() && strings.Contains(strings.Join(a.Note.Stacks, ""), "Mutex.") {
		return fmt.Sprint(a.Status, s.ImportPath, a.Call.Args[0].Op.Function.Name)
	}
	return s.cause(a.Result)
}

func sourceLine(frame stack.Frame) string {
	text, _ := os.ReadFile(frame.File)
	if lines := strings.Split(string(text), "\n"); frame.Line <= len(lines) && frame.Line > 0 {
		return strings.TrimSpace(lines[frame.Line-1])
	}
	return ""
}

// group is the same for the failures of one function that are judged together. Where
// a call was stopped is a matter of chance, so hangs are told apart only by what invited them.
func (s *Sweep) group(a *Attempt) string {
	if a.panics() {
		return s.cause(a.Result)
	}
	return fmt.Sprint(a.Status, a.Call.Traits&(invites[a.Status]|value.Nil|value.Fake|value.Unmade))
}

// recurses reports whether a call may be in a recursion without end, which takes all of the stack or of the heap first.
func (a *Attempt) recurses() bool {
	return a.Status == caller.Overflowed || a.Status == caller.Greedy && strings.Contains(strings.Join(a.Note.Stacks, ""), " frames elided...")
}

func (s *Sweep) sameCause(a, b *Attempt) bool {
	if a.panics() {
		return s.group(a) == s.group(b)
	}
	runsAway := func(a *Attempt) bool { return a.Status == caller.Spinning || a.Status == caller.Greedy }
	return a.Status == b.Status || runsAway(a) && runsAway(b)
}

// place gives a frame's file and line, as seen from the subject's module.
func (t *Target) place(frame stack.Frame) string {
	return fmt.Sprintf("%s:%d", strings.TrimPrefix(frame.File, t.ModuleRoot()+"/"), frame.Line)
}
