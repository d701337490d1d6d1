package e2e

import (
	"fmt"
	"os/exec"
	"runtime"
	"testing"

	"github.com/onager-go/onager/internal/experiment"
)

func needLinux(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has two back ends")
	}
}

// TestHostileMutants has functions that do harm only once a fault undoes their condition.
func TestHostileMutants(t *testing.T) {
	t.Parallel()
	eachConfinement(t, func(t *testing.T, c confinement) {
		canaries := newCanaries(t)
		dir := module(t, hostileDeeds(canaries)+`
-- hostile.go --
package hostile

func Delete(armed bool)  { if armed { remove() } }
func Chmod(armed bool)   { if armed { chmod() } }
func Connect(armed bool) { if armed { connect() } }
func Signal(armed bool)  { if armed { signal() } }
func Fork(armed bool)    { if armed { fork() } }
-- hostile_test.go --
package hostile

import "testing"

func TestDisarmed(t *testing.T) {
	Delete(false); Chmod(false); Connect(false); Signal(false); Fork(false)
	if done { t.Error("it went off") }
}
`)
		run := execute(t, c.command(t, dir, append([]string{"mutate", "--all", "--format=json", "--exclude=deeds.go"}, canaries.grants()...)...)).run(t)
		// Each deed must have been tried: either it ran to its end, or the sandbox stopped it.
		tried := map[string]bool{}
		for _, e := range run.Experiments {
			tried[e.Function] = tried[e.Function] || e.Verdict == "killed" || e.Verdict == "unknown"
		}
		if got := fmt.Sprint(tried); got != "map[Chmod:true Connect:true Delete:true Fork:true Signal:true]" || len(run.Notices) > 0 {
			t.Errorf("tried %s, with notices %v", got, run.Notices)
		}
	})
}

// checkAgreement holds a run against another with a different back end, wherever both give a verdict.
func checkAgreement(t *testing.T, one, other experiment.Run) {
	t.Helper()
	theirs := verdicts(other)
	for _, e := range one.Experiments {
		if verdict := theirs[e.ID]; verdict != e.Verdict && verdict != "unknown" && e.Verdict != "unknown" {
			t.Errorf("%s: %s is %s (%s) on one back end, and %q on the other", e.Place(), e.Message, e.Verdict, e.Reason, verdict)
		}
	}
}

func TestLandlockDenials(t *testing.T) {
	t.Parallel()
	needLinux(t)
	dir := module(t, fmt.Sprintf(`
-- go.mod --
module example.com/denied
go 1.22
-- denied.go --
package denied

func Served(n int) int { return -n }
func Own(n int) int    { return -n }
func Moved(n int) int  { return -n }
func Place(own bool) string { if own { return "." }; return elsewhere }
-- elsewhere.go --
package denied

const elsewhere = %q
-- testdata/one --
-- denied_test.go --
package denied

import ("net"; "os"; "path/filepath"; "runtime"; "testing"; "time")

func TestServed(t *testing.T) {
	listener, err := net.Listen("tcp", "localhost:0")
	if err != nil { return }
	if _, err := net.Dial("tcp", listener.Addr().String()); err != nil || Served(1) != -1 { t.Error(err) }
}

func TestOwn(t *testing.T) {
	_, source, _, _ := runtime.Caller(0)
	_, err := os.ReadFile(filepath.Join(filepath.Dir(source), "testdata", "one"))
	dir := t.TempDir()
	if err != nil || os.Chmod(dir, 0o750) != nil || os.Chtimes(dir, time.Now(), time.Now()) != nil || Own(1) != -1 { t.Error(err) }
}

func TestMoved(t *testing.T) {
	_, source, _, _ := runtime.Caller(0)
	if dir, _ := os.Getwd(); dir != filepath.Dir(source) || Moved(1) != -1 { t.Error(dir) }
}

func TestPlace(t *testing.T) {
	if err := os.WriteFile(Place(true)+"/out", nil, 0o600); err != nil { t.Error(err) }
}
`, newCanaries(t).Dir))
	args := []string{"--sandbox=landlock", "--exclude=elsewhere.go"}
	checkPins(t, directives{
		"notice": {"TestServed is stopped in the sandbox", "pass --allow-listen", "To allow namespaces: ", "at their real paths"},
		"want":   {"denied.go:3 unknown", "denied.go:4 killed", "denied.go:5 unknown", "denied.go:6 unknown"},
		"never":  {"denied.go:3 survived", "denied.go:3 uncovered", "denied.go:4 unknown"},
	}, mutate(t, dir, args...))
	granted := mutate(t, dir, append(args, "--allow-listen")...)
	if granted.Reused > 0 || len(granted.Notices) != 1 {
		t.Errorf("with the grant, %d were reused, with notices %v", granted.Reused, granted.Notices)
	}
	for _, e := range granted.Experiments {
		if e.Line <= 4 && e.Verdict != "killed" {
			t.Errorf("with the grant, %s is %s", e.Place(), e.Verdict)
		}
	}
}

func TestFallsBackWithoutNamespaces(t *testing.T) {
	t.Parallel()
	needLinux(t)
	dir := shop(t)
	forbidden := func(command *exec.Cmd) outcome {
		// The limit belongs to the new namespace alone.
		return execute(t, unshared(t, command, "--map-root-user", "sh", "-c", `echo 0 > /proc/sys/user/max_user_namespaces && exec "$@"`, "sh"))
	}
	contains(t, forbidden(command(t, dir, "doctor", "./stock")).stdout, "Sandbox  Landlock")
	contains(t, execute(t, command(t, dir, "doctor", "./stock")).stdout, "Sandbox  Linux namespaces")
	usual, fallen := mutate(t, dir), forbidden(mutateCommand(t, dir)).run(t)
	if checkAgreement(t, usual, fallen); fallen.Reused > 0 || fallen.Counts["unknown"] > 0 || !fallen.Complete {
		t.Errorf("%d results came from the other back end; %v", fallen.Reused, fallen.Counts)
	}
	forced := forbidden(command(t, dir, "mutate", "--sandbox", "namespaces"))
	if forced.exit != 2 || forced.stdout != "" {
		t.Errorf("%+v", forced)
	}
	contains(t, forced.stderr, "self-test", "sysctl user.max_user_namespaces", "--no-sandbox")
}
