package suite

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/outline"
)

// A failure is repeated this often, or for this long, before it is taken to be constant.
const (
	mostRepeats = 8
	repeatTime  = 3 * time.Second
)

// diagnose finds out why a trace of the original failed. Each test to blame
// is set aside as flaky, disturbed or confined, or else the suite is given up.
func (s *Suite) diagnose(ctx context.Context, box *sandbox.Box, failed trial) error {
	suspects := failed.failures()
	if failed.Stop == sandbox.Denied {
		return s.setAsideDenied(ctx, box, failed)
	}
	if len(suspects) == 0 {
		if flag := unknownFlag.FindSubmatch(failed.Output); flag != nil {
			s.giveUp("", fmt.Sprintf("neither go test nor the tests know the flag %s (leave it out)", flag[1]), nil)
			return nil
		}
		if why := s.confinement(failed, "TestMain"); why != "" {
			s.giveUp("", "the tests fail in the sandbox: "+why, failed.Output)
			return nil
		}
		return s.fallBack(ctx, box, "the instrumented tests do not run", failed.Output)
	}
	constant := func(t *test) bool { return t.passes == 0 }
	for tries, spent := 0, failed.Elapsed; tries < mostRepeats && spent < repeatTime && slices.ContainsFunc(suspects, constant); tries++ {
		again, err := s.run(ctx, box, order{tests: failed.order.tests, trace: true})
		if err != nil {
			return err
		}
		s.learn(again)
		spent += again.Elapsed
	}
	plain, ranPlain := failed, false
	for _, t := range suspects {
		// A test that passed at first and fails since others were set aside may only depend on them.
		if !constant(t) && !s.some(func(other *test) bool { return other.disturbed }) {
			s.markFlaky(t, failed.Output)
			continue
		}
		if !ranPlain && failed.Stop != sandbox.OutOfTime {
			var err error
			if plain, err = s.runPlain(ctx, box, false); err != nil || s.broken != "" {
				return err
			}
			ranPlain = true
		}
		names := plain.failedNames()
		if plain.passed() || ranPlain && len(names) > 0 && !slices.Contains(names, t.name) && plain.Exit == 1 {
			t.out, t.disturbed, t.might = true, true, s.reach(t.name)
			continue
		}
		if err := s.explainFailure(ctx, box, t, plain); err != nil {
			return err
		}
	}
	return nil
}

func (s *Suite) explainFailure(ctx context.Context, box *sandbox.Box, t *test, plain trial) error {
	alone := plain
	if plain.Stop != sandbox.OutOfTime {
		var err error
		if alone, err = s.run(ctx, box, order{tests: []*test{t}, trace: true, observe: true}); err != nil {
			return err
		}
	}
	if alone.passed() {
		alone = plain
	}
	if why := cmp.Or(s.confinement(alone, t.name), s.displacement(t)); why != "" {
		t.out = true
		s.markConfined(t, "fails", why, alone.Output)
	} else {
		s.giveUp(t.name, "fails with no fault planted (mend it, or pass -- -skip="+t.name+")", alone.Output)
	}
	return nil
}

func (s *Suite) doubtConfined(t *test, does, why string) {
	t.doubt, t.might = fmt.Sprintf("%s %s in the sandbox: %s", t.name, does, why), s.reach(t.name)
}

func (s *Suite) markConfined(t *test, does, why string, output []byte) {
	s.doubtConfined(t, does, why)
	s.notice(experiment.Notice{Test: t.name, Message: does + " in the sandbox, so what it might have killed is unknown: " + why}, output)
}

func (s *Suite) markFlaky(t *test, output []byte) {
	s.notice(experiment.Notice{Test: t.name, Message: "is flaky, so it kills nothing and what it might have killed is unknown"}, output)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	t.out, t.disturbed, t.doubt = true, false, t.name+" is flaky"
	s.record.Flaky = distinct(append(s.record.Flaky, t.name))
}

// examineSkips finds the tests that skip, in whole or in part, for want of something that the sandbox withholds.
func (s *Suite) examineSkips(ctx context.Context, box *sandbox.Box, whole trial) error {
	hindered := s.obstacle(whole) != ""
	ran := slices.ContainsFunc(whole.board.Slots, func(slot fault.Slot) bool { return slot.Status != fault.NotRun })
	if why := s.confinement(whole, "TestMain"); !ran && len(s.tests) > 0 && why != "" {
		s.giveUp("TestMain", "runs no test in the sandbox: "+why, whole.Output)
		return nil
	}
	skips := func(mentions func(string) bool) bool {
		return slices.ContainsFunc([]string{"Skip", "Skipf", "SkipNow"}, mentions)
	}
	skipsSomewhere := slices.ContainsFunc(s.outlines, func(o *outline.Outline) bool { return skips(o.Mentions) })
	for _, t := range s.usable() {
		if !t.skipped {
			if !skipsSomewhere {
				continue
			}
			reach := outline.Reach(s.outlines, t.name)
			if !skips(func(name string) bool { return reach[name] }) || !hindered && s.withheld(s.readEarly(t.name)) == "" {
				continue
			}
		}
		alone, err := s.run(ctx, box, order{tests: []*test{t}, trace: true, observe: true, verbose: true})
		if err != nil {
			return err
		}
		if why := s.confinement(alone, t.name); why != "" && (t.skipped || alone.says("--- SKIP")) {
			s.markConfined(t, "skips", why, alone.Output)
		}
	}
	return nil
}

var (
	unknownFlag = regexp.MustCompile(`(?m)^flag provided but not defined: (\S+)`)
	socketError = regexp.MustCompile(`dial unix(?:gram)? (/[^\s:]+)`)
	dialError   = regexp.MustCompile(`dial (?:tcp|udp)[46]? (\S+:\d+): connect`)
	longSocket  = regexp.MustCompile(`listen unix .*: bind: invalid argument`)
	deniedError = regexp.MustCompile(`read-only file system|operation not permitted`)
	pathError   = regexp.MustCompile(`(?:open|stat|lstat|exec|chdir) (\S+): no such file or directory`)
)

// confinement says what the sandbox kept from a test and how to grant it, or gives "".
func (s *Suite) confinement(done trial, test string) string {
	if why := s.obstacle(done); why != "" {
		return why
	}
	return s.withheld(s.readEarly(test))
}

// obstacle reads confinement from what a run did.
func (s *Suite) obstacle(done trial) string {
	if done.Denial != "" {
		return done.Denial
	}
	config := s.lab.config
	files, variables := inputs(done.Log, s.Package.Dir)
	if why := s.withheld(variables); why != "" {
		return why
	}
	if match := socketError.FindSubmatch(done.Output); match != nil && config.Backend != sandbox.Unconfined {
		return fmt.Sprintf("it connects to %s; pass --allow-connect %[1]s", match[1])
	}
	if done.Observed.Refused {
		address := "HOST:PORT"
		if match := dialError.FindSubmatch(done.Output); match != nil {
			address = string(match[1])
		}
		return "it uses the network; pass --allow-connect " + address
	}
	// The log starts only with the tests, so TestMain's files show in the output alone.
	for _, match := range pathError.FindAllSubmatch(done.Output, -1) {
		files = append(files, absolute(s.Package.Dir, string(match[1])))
	}
	for _, path := range files {
		if outside, hidden := config.Hides(path); hidden {
			return fmt.Sprintf("it looks for %s; pass --allow-read %[1]s", outside)
		}
	}
	if done.outOfMemory() {
		return "it needs more memory than the cap; raise --memory"
	}
	if remedy := config.Backend.Displacement(); remedy != "" && longSocket.Match(done.Output) {
		return "the private copy makes its path too long for a Unix socket; " + remedy
	}
	if config.Backend == sandbox.Landlock && done.says("file too large") {
		return "it makes a file larger than the cap; raise --memory"
	}
	if denial := deniedError.Find(done.Output); denial != nil && config.Backend != sandbox.Unconfined {
		return fmt.Sprintf("it meets %q; only --no-sandbox allows that", denial)
	}
	return ""
}

var variableName = regexp.MustCompile(`^"[A-Z][A-Z0-9_]+"$`)

// readEarly looks for variables' names in the test code that runs before the log starts.
func (s *Suite) readEarly(test string) []string {
	roots, reached := []string{"TestMain", "init", "_"}, outline.Reach(s.testCode, test)
	for _, o := range s.testCode {
		roots = append(roots, slices.DeleteFunc(slices.Clone(o.Variables), func(name string) bool { return !reached[name] })...)
	}
	names := variablesIn(outline.Reach(s.testCode, roots...))
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.record.Variables, s.witness = distinct(append(s.record.Variables, names...)), ""
	return names
}

// variablesIn returns what looks like the name of a variable, in code that reads some.
func variablesIn(code outline.Set) (names []string) {
	for mention := range code {
		if (code["os.Getenv"] || code["os.LookupEnv"]) && variableName.MatchString(mention) {
			names = append(names, strings.Trim(mention, `"`))
		}
	}
	return distinct(names)
}

// withheld says how to grant those of the variables that the sandbox withholds, or gives "".
func (s *Suite) withheld(names []string) string {
	if names = s.withheldOf(names); len(names) == 0 {
		return ""
	}
	return fmt.Sprintf("it reads $%s; pass --env %s", strings.Join(names, ", $"), strings.Join(names, ","))
}

// noteWithheld names the tests that pass, but ask for a variable that they would get outside the sandbox.
func (s *Suite) noteWithheld() {
	read := s.Withheld()
	for _, t := range s.where(func(t *test) bool { return len(read) > 0 && t.doubt == "" }) {
		code := outline.Reach(s.testCode, t.name)
		own := slices.DeleteFunc(variablesIn(code), func(name string) bool { return !slices.Contains(read, name) })
		if why := s.withheld(own); why != "" && !code["Setenv"] && !code["Unsetenv"] {
			s.notice(experiment.Notice{Test: t.name, Message: "may do less in the sandbox: " + why}, nil)
			read = slices.DeleteFunc(read, func(name string) bool { return slices.Contains(own, name) })
		}
	}
}
