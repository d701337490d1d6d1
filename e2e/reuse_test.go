package e2e

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/onager-go/onager/internal/experiment"
)

func TestReuseFollowsContent(t *testing.T) {
	t.Parallel()
	dir := module(t, `
-- go.mod --
module example.com/reuse
-- README --
-- testdata/shared.txt --
1
-- limit/limit.go --
package limit

const Most = 10
-- a/b/testdata/own.txt --
1
-- a/b/b.go --
package b

import "example.com/reuse/limit"

func Fits(n int) bool { return n < limit.Most }
-- a/b/b_test.go --
package b

import ("fmt"; "os"; "testing")

func TestFits(t *testing.T) {
	for _, name := range []string{"testdata/own.txt", "../../testdata/shared.txt"} {
		text, err := os.ReadFile(name)
		n := 0
		fmt.Sscan(string(text), &n)
		if err != nil || Fits(n) != (n < 10) { t.Error(n, err) }
	}
}
`)
	expect := func(step, verdict string, reused int, args ...string) {
		t.Helper()
		run := mutate(t, dir, append([]string{"./a/b", "--operators", "boundary"}, args...)...)
		if len(run.Experiments) != 1 || run.Experiments[0].Verdict != verdict || run.Reused != reused {
			t.Errorf("%s: %v with %d reused, want %s with %d", step, run.Counts, run.Reused, verdict, reused)
		}
	}
	expect("first", "survived", 0)
	edit(t, dir, "README", "", "words")
	expect("unrelated edit", "survived", 1)
	expect("--fresh", "survived", 0, "--fresh")
	expect("other test flags", "uncovered", 0, "--", "-run", "None")
	for _, name := range []string{"a/b/testdata/own.txt", "testdata/shared.txt"} {
		edit(t, dir, name, "1", "10")
		expect(name, "killed", 0)
		edit(t, dir, name, "10", "1")
		expect(name+" restored", "survived", 1)
	}
	edit(t, dir, "limit/limit.go", "10", "9")
	expect("import edited", "survived", 0)
}

func TestAFlakyTestIsRemembered(t *testing.T) {
	t.Parallel()
	dir := module(t, `
-- go.mod --
module example.com/moody
-- mood --
FLAKY=1
-- a.go --
package moody
func Next(n int) int { return n + 1 }
-- a_test.go --
package moody
import ("math/rand"; "os"; "testing")
func TestNext(t *testing.T) { if Next(1) != 2 || os.Getenv("FLAKY") == "1" && rand.Intn(2) == 0 { t.Fail() } }
`)
	flaky := directives{"notice": {"TestNext is flaky"}, "never": {"a.go:* killed"}}
	checkPins(t, flaky, mutate(t, dir, "--worker-setup", "cat mood", "--operators", "arithmetic"))
	edit(t, dir, "mood", "1", "0")
	checkPins(t, flaky, mutate(t, dir, "--worker-setup", "cat mood", "--budget", "1m"))
	checkPins(t, directives{"want": {"a.go:2 killed"}}, mutate(t, dir, "--worker-setup", "cat mood", "--fresh"))
}

// paced is a module whose run takes a few seconds however fast the machine is.
func paced(t *testing.T) string {
	dir := shop(t)
	must(t, os.WriteFile(filepath.Join(dir, "stock", "main_test.go"), []byte(`package stock
import ("testing"; "time")
func TestMain(m *testing.M) { time.Sleep(100 * time.Millisecond); m.Run() }
`), 0o644))
	return dir
}

// latest returns the stored summary of the latest run.
func latest(t *testing.T, dir string) experiment.Run {
	done := execute(t, command(t, dir, "show", "--format=json"))
	if done.exit != 0 {
		return experiment.Run{}
	}
	return done.run(t)
}

// startAndAwait starts a command and waits until it has stored a new result.
func startAndAwait(t *testing.T, command *exec.Cmd) {
	before := latest(t, command.Dir).ID
	must(t, command.Start())
	for began := time.Now(); time.Since(began) < 2*time.Minute; time.Sleep(50 * time.Millisecond) {
		if run := latest(t, command.Dir); run.ID != before && (run.Done > run.Reused || run.Complete) {
			return
		}
	}
	t.Fatal("no result was stored")
}

func TestCarriesOnAfterAnyStop(t *testing.T) {
	t.Parallel()
	dir := paced(t)
	before, want := snapshot(t, dir), mutate(t, paced(t), "./stock")

	var stdout strings.Builder
	interrupted := mutateCommand(t, dir, "./stock", "-j", "1")
	interrupted.Stdout = &stdout
	startAndAwait(t, interrupted)
	must(t, interrupted.Process.Signal(os.Interrupt))
	_ = interrupted.Wait()
	partial := outcome{stdout: stdout.String()}.run(t)
	if score := partial.Measures["score"]; interrupted.ProcessState.ExitCode() != 130 || partial.Complete || partial.Done == 0 || score.Low == score.High {
		t.Errorf("interrupted: %v, %d of %d done, score %v", interrupted.ProcessState, partial.Done, partial.Planned, score)
	}

	random := rand.New(rand.NewPCG(1, 1))
	for i := range 6 {
		killed := mutateCommand(t, dir, "./stock", "-j", "1")
		if i%3 == 0 {
			startAndAwait(t, killed)
		} else {
			must(t, killed.Start())
		}
		time.Sleep(time.Duration(random.IntN(400)) * time.Millisecond)
		must(t, killed.Process.Kill())
		_ = killed.Wait()
	}
	got := mutate(t, dir, "./stock")
	if diff := cmp.Diff(verdicts(want), verdicts(got)); diff != "" || got.Reused <= partial.Done {
		t.Errorf("%d reused, %d before the kills\n%s", got.Reused, partial.Done, diff)
	}
	if diff := cmp.Diff(before, snapshot(t, dir)); diff != "" {
		t.Error(diff)
	}
	if left, _ := filepath.Glob(filepath.Join(dir, ".onager", "tmp", "*")); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestBudget(t *testing.T) {
	t.Parallel()
	dir := paced(t)
	if run := mutate(t, dir, "--budget", "1ms"); run.Complete || run.Done != 0 || len(run.Measures) != 0 {
		t.Errorf("%d done in a millisecond, with measures %v", run.Done, run.Measures)
	}
	if done := execute(t, command(t, dir, "check", "--budget", "1ms", "--min-score", "0.1")); done.exit != 2 {
		t.Errorf("a gate passed with no score: %+v", done)
	}
}

func TestTwoCommandsAtOnce(t *testing.T) {
	t.Parallel()
	dir := shop(t)
	var both sync.WaitGroup
	var printed [2][]byte
	var errs [2]error
	for i := range printed {
		both.Go(func() { printed[i], errs[i] = mutateCommand(t, dir).Output() })
	}
	both.Wait()
	must(t, errs[0])
	must(t, errs[1])
	first, second := outcome{stdout: string(printed[0])}.run(t), outcome{stdout: string(printed[1])}.run(t)
	if diff := cmp.Diff(verdicts(first), verdicts(second)); diff != "" || !first.Complete {
		t.Errorf("complete: %t\n%s", first.Complete, diff)
	}
	contains(t, execute(t, command(t, dir, "runs")).stdout, first.ID, second.ID)
}
