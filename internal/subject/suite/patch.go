package suite

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/build"
	"github.com/onager-go/onager/internal/subject/instrument"
)

// plainProgram is the test binary as go test builds it.
type plainProgram struct {
	mutex sync.Mutex
	name  string
}

// runPlain runs the original with no instrumentation. If it does not build, the suite is given up.
func (s *Suite) runPlain(ctx context.Context, box *sandbox.Box, failFast bool) (trial, error) {
	s.plain.mutex.Lock()
	defer s.plain.mutex.Unlock()
	if s.plain.name == "" {
		name, err := s.build(ctx, nil, false)
		if output, ok := build.Refusal(err); ok {
			s.giveUp("", "the tests do not build", []byte(output))
			return trial{Result: sandbox.Result{Exit: 1}}, nil
		} else if err != nil {
			return trial{}, err
		}
		s.plain.name = name
	}
	command := s.plainCommand(s.plain.name, failFast)
	command.Limit = s.lab.project.Flags.Timeout
	return s.execute(ctx, box, command)
}

// plainCommand leaves out the tests that fail for reasons of their own.
func (s *Suite) plainCommand(program string, failFast bool) sandbox.Command {
	command := s.command(program, failFast)
	var skip []string
	for _, t := range s.where(func(t *test) bool { return t.out && !t.disturbed }) {
		skip = append(skip, "^"+regexp.QuoteMeta(t.name)+"$")
	}
	if len(skip) > 0 {
		if own := s.lab.project.Flags.Set["skip"]; own != "" {
			skip = append(skip, own)
		}
		command.Args = slices.DeleteFunc(command.Args, func(arg string) bool { return strings.HasPrefix(arg, "-test.skip=") })
		command.Args = append([]string{"-test.skip=" + strings.Join(skip, "|")}, command.Args...)
	}
	return command
}

// checkPlain is the baseline of the tests that run only on builds of a patch.
func (s *Suite) checkPlain(ctx context.Context, box *sandbox.Box) error {
	var spent time.Duration
	for clean := 0; clean == 0 || clean < mostRepeats && spent < trustTime; {
		done, err := s.runPlain(ctx, box, false)
		if err != nil || s.broken != "" {
			return err
		}
		s.longest, spent = max(s.longest, done.Elapsed), spent+done.Elapsed
		if s.script != nil {
			if why := s.unfit(done); why != "" {
				s.giveUp("", why, done.Output)
				return nil
			}
		}
		if done.passed() {
			clean++
			continue
		}
		if done.Stop == sandbox.Denied {
			s.giveUp("", "the tests fail in the sandbox: "+done.Denial, done.Output)
			return nil
		}
		names := done.failedNames()
		flaky := s.where(func(t *test) bool { return slices.Contains(names, t.name) && (!t.out || t.disturbed) })
		if len(flaky) == 0 {
			s.giveUp(strings.Join(names, ", "), "fails with no fault planted", done.Output)
			return nil
		}
		for _, t := range flaky {
			s.markFlaky(t, done.Output)
		}
	}
	return nil
}

// fallBack builds every fault from its patch, provided that the plain tests pass.
func (s *Suite) fallBack(ctx context.Context, box *sandbox.Box, why string, output []byte) error {
	s.patchOnly = true
	if err := s.checkPlain(ctx, box); err != nil || s.broken != "" {
		return err
	}
	s.notice(experiment.Notice{Message: why + ", so each fault is built on its own, which is slow"}, output)
	// With no trace, any file might be an input.
	command := s.plainCommand(s.plain.name, false)
	command.Limit, command.Observe = s.lab.project.Flags.Timeout, true
	done, err := s.execute(ctx, box, command)
	s.noteInputs(done.Result)
	return err
}

// TryPatch judges a fault by building its patch and running the whole suite on it.
func (s *Suite) TryPatch(ctx context.Context, box *sandbox.Box, f *instrument.Fault) (Judgement, error) {
	judgement, err := s.judge(ctx, box, f, s.patched)
	if judgement.Outcome == experiment.Correct && !s.patchOnly && s.numbering.Faults[f].Switched && s.marks(f)&fault.Reached == 0 &&
		!s.some(func(t *test) bool { return s.mightMeet(t, f) }) {
		judgement.Outcome, judgement.Reason = experiment.Unreached, unreached.Reason
	}
	return judgement, err
}

func (s *Suite) patched(ctx context.Context, box *sandbox.Box, f *instrument.Fault) (Judgement, error) {
	files := build.Overlay{f.File.Path: f.Patched()}
	program, err := s.build(ctx, files, true)
	defer s.lab.builder.Discard(program)
	if output, ok := build.Refusal(err); ok && errorPlace.MatchString(output) {
		return Judgement{Invalid: true, Output: output}, nil
	} else if err != nil {
		return Judgement{}, err
	}
	attempt := func() (trial, error) {
		command := s.plainCommand(program, !s.shared())
		command.Limit = allowance(s.longest)
		if s.read[f.File.Path] {
			command.Files = files
		}
		done, err := s.execute(ctx, box, command)
		if err != nil {
			return trial{}, err
		}
		return done, s.afterFault(ctx, box, f, done)
	}
	last, err := attempt()
	if err == nil && !last.passed() && (!last.conclusive() || s.shared()) {
		var repeats bool
		if last, repeats, err = repeat(last, attempt); err == nil && !repeats && !last.passed() {
			return unsteady, nil
		}
	}
	if err != nil {
		return Judgement{}, err
	}
	judgement := Judgement{Outcome: experiment.Correct, Reason: "the suite passes on a build of the patch"}
	if !last.passed() {
		judgement = last.kill(append(last.failedNames(), "")[0])
	}
	judgement.Output = last.printed + string(last.Output)
	return judgement, nil
}
