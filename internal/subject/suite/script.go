package suite

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/load"
)

// A script is a command of the user's, in place of tests. It makes a suite with
// no test, which passes if it does what its first run did: the golden one.
type script struct {
	experiment.Workload
	mains []*load.Package
	// golden is set by the first run, which is part of Prepare.
	golden *conduct
}

// conduct is what is compared between runs of a script.
type conduct struct {
	status         int
	output, stored string
	verified       bool
}

// Script returns the suite of a command that runs some main packages, for faults in the given files.
func (l *Lab) Script(workload experiment.Workload, mains []*load.Package, files []*instrument.File) (*Suite, error) {
	keys := []string{l.builder.Identity, workload.Command, workload.Verify, strings.TrimPrefix(l.project.Dir, l.project.Root)}
	for _, main := range mains {
		keys = append(keys, main.ImportPath, l.project.SuiteKey(main))
	}
	s := &Suite{Package: mains[0], Key: experiment.Digest(keys...), lab: l, files: files, script: &script{Workload: workload, mains: mains}}
	return s, s.recall()
}

// Golden is what a script did with no fault planted: its exit status, and a digest of what it printed and stored.
type Golden struct {
	Status int
	Digest string
}

// Golden returns the zero value if the suite is no script, or has never run.
func (s *Suite) Golden() Golden {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.record.Golden
}

// wrapper keeps standard output in the log, and after it what the check of
// stored data prints. That check gets the original programs and no board.
const wrapper = `exec >"$1"
PATH=$2:$PATH /bin/sh -ec "$3"; status=$?
printf '\n%s\n' "$6"
PATH=$4:$PATH ` + fault.BoardVariable + `=/dev/null /bin/sh -ec "$5" && printf %s "$6"
exit $status`

const divider = "onager: this line divides the log"

func (s *Suite) scriptCommand(program string) sandbox.Command {
	folder := func(program string) string { return sandbox.ProgramsFolder + "/" + filepath.Dir(program) }
	original := s.program
	if s.patchOnly {
		original = s.plain.name
	}
	return sandbox.Command{Program: "/bin/sh", Dir: s.lab.project.Dir, Strict: true, TextLog: true, Args: []string{
		"-c", wrapper, "workload", sandbox.LogFile, folder(program), s.script.Command, folder(original), s.script.Verify, divider,
	}}
}

// compare makes a script's run look like one of tests: its exit status becomes 0 if it is as the golden run, and else 1, or 2 after a crash.
func (c *script) compare(done *trial) {
	now := conduct{status: done.Exit}
	now.output, now.stored, _ = strings.Cut(string(done.Log), "\n"+divider+"\n")
	now.stored, now.verified = strings.CutSuffix(now.stored, divider)
	if done.Log = nil; done.Stop != sandbox.NotStopped {
		return
	}
	if c.golden == nil {
		c.golden = &now
	}
	done.Exit, done.signalled = 1, now.status != c.golden.status && now.status != 0
	switch golden := *c.golden; {
	case now == golden:
		done.Exit = 0
	case crashLine.Match(done.Output) || done.signalled && now.status > 128:
		done.Exit = max(2, now.status)
	case now.status != golden.status:
		done.differs = fmt.Sprintf("ends with exit status %d, not %d", now.status, golden.status)
	case now.output != golden.output:
		done.differs = "prints " + firstDifference(now.output, golden.output)
	case !now.verified:
		done.differs = "leaves data that fails --verify"
	default:
		done.differs = "leaves data for which --verify prints " + firstDifference(now.stored, golden.stored)
	}
	done.printed = now.output
}

func firstDifference(now, golden string) string {
	const shown = 60
	same := 0
	for same < min(len(now), len(golden)) && now[same] == golden[same] {
		same++
	}
	start := max(strings.LastIndexByte(now[:same], '\n')+1, same-shown/2)
	excerpt := func(text string) string {
		if line, _, _ := strings.Cut(text[start:], "\n"); start < len(text) {
			return fmt.Sprintf("%.*q", shown, line)
		}
		return "nothing"
	}
	return fmt.Sprintf("%s in place of %s, on line %d", excerpt(now), excerpt(golden), strings.Count(now[:same], "\n")+1)
}

// unfit says why a run of the original cannot be held against others, or gives "".
func (s *Suite) unfit(done trial) string {
	golden, name := s.script.golden, s.Package.ProgramName()
	switch obstacle := s.obstacle(done); {
	case done.Stop == sandbox.Denied || obstacle != "" && (golden == nil || golden.status != 0 || !golden.verified):
		return "the workload fails in the sandbox: " + obstacle
	case golden == nil:
		return "with no fault planted, " + done.kill("").Reason
	case done.board.Header != nil && !done.board.Attached:
		return fmt.Sprintf("the workload never starts the instrumented program (call it as %s, with no folder and not through go run)", name)
	case len(golden.output)+len(golden.stored) >= sandbox.MaxLog-2*len(divider)-2:
		return "the workload prints more than " + humanize.IBytes(sandbox.MaxLog) + " (pipe it through sha256sum)"
	case !golden.verified:
		return "--verify fails with no fault planted"
	case crashLine.Match(done.Output) && golden.status != 0:
		return "the workload crashes with no fault planted"
	case !done.passed():
		return "two runs with no fault planted differ: " + done.kill("").Reason + " (filter out what varies)"
	}
	return ""
}

// calibrateScript makes the golden run, and holds further ones against it.
func (s *Suite) calibrateScript(ctx context.Context, box *sandbox.Box) error {
	s.script.golden = nil
	for clean, spent := 0, time.Duration(0); tracesMore(clean, spent); clean++ {
		done, err := s.run(ctx, box, order{trace: true, observe: clean == 0})
		if err != nil {
			return err
		}
		if why := s.unfit(done); why != "" {
			s.giveUp("", why, done.Output)
			return nil
		}
		s.learn(done)
		if spent += done.Elapsed; s.script.golden.status != 0 {
			s.notice(experiment.Notice{Message: fmt.Sprintf("the workload ends with exit status %d with no fault planted, and stops at that command", s.script.golden.status)}, done.Output)
		}
	}
	s.mutex.Lock()
	s.record.Golden = Golden{s.script.golden.status, experiment.Digest(s.script.golden.output, s.script.golden.stored)}
	s.mutex.Unlock()
	s.controls[selectionOf(nil, false)] = control{passed: true}
	s.distrustTiming()
	return nil
}

// inScriptWords turns what is said of tests into what holds for a script.
var inScriptWords = strings.NewReplacer(
	"no test runs", "the workload never runs", "no test gives", "the workload never gives", "the suite passes", "the workload does the same",
	"this package's tests", "it",
)
