package e2e

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// TestConfinedTests gives each of three tests a need that the sandbox denies.
func TestConfinedTests(t *testing.T) {
	t.Parallel()
	outside := filepath.Join(t.TempDir(), "rates")
	must(t, os.WriteFile(outside, nil, 0o600))
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	dir := module(t, fmt.Sprintf(`
-- go.mod --
module example.com/confined
-- confined.go --
package confined

func File(n int) int     { return -n }
func Network(n int) int  { return -n }
func Variable(n int) int { return -n }
func Free(n int) int     { return -n }
-- confined_test.go --
package confined

import ("net"; "os"; "testing")

func check(t *testing.T, got int) { if got != -1 { t.Error(got) } }

func TestFile(t *testing.T) {
	if _, err := os.ReadFile(%q); err != nil { t.Fatal(err) }
	check(t, File(1))
}

func TestNetwork(t *testing.T) {
	if _, err := net.Dial("tcp", %q); err != nil { t.Skip(err) }
	check(t, Network(1))
}

func TestVariable(t *testing.T) {
	if os.Getenv("CANARY_TOKEN") == "" { t.Skip() }
	check(t, Variable(1))
}

func TestFree(t *testing.T) { check(t, Free(1)) }
`, outside, listener.Addr()))
	const secret = "canary-7f3a9c"
	with := func(args ...string) outcome {
		command := command(t, dir, args...)
		command.Env = append(os.Environ(), "CANARY_TOKEN="+secret)
		return execute(t, command)
	}
	grants := []string{"--allow-read", outside, "--allow-connect", listener.Addr().String(), "--env", "CANARY_TOKEN"}
	flags := []string{"pass --allow-read " + outside, "pass --allow-connect " + listener.Addr().String(), "pass --env CANARY_TOKEN"}

	checkPins(t, directives{
		"notice": flags,
		"want":   {"confined.go:3 unknown", "confined.go:4 unknown", "confined.go:5 unknown", "confined.go:6 killed"},
		"never":  {"confined.go:* survived", "confined.go:* uncovered", "confined.go:6 unknown"},
	}, with("mutate", "--all", "--format=json").run(t))
	contains(t, with("doctor").stdout, flags...)

	granted := with(append([]string{"mutate", "--all", "--format=json"}, grants...)...).run(t)
	if granted.Counts["killed"] != granted.Planned {
		t.Errorf("with the grants: %v %v", granted.Counts, granted.Notices)
	}
	id := granted.Experiments[0].ID
	if again := with("replay", id); again.exit != 2 || !strings.Contains(again.stderr, "--env CANARY_TOKEN --allow-read") {
		t.Errorf("replay took grants from the store: %+v", again)
	}
	contains(t, with(append([]string{"replay", id}, grants...)...).stdout, "Still killed.")
	stored, err := os.ReadFile(filepath.Join(dir, ".onager", "store.db"))
	if must(t, err); strings.Contains(string(stored), secret) {
		t.Error("the store holds a variable's value")
	}
}

func TestLandlockBlamesTheRightTests(t *testing.T) {
	t.Parallel()
	needLinux(t)
	dir := module(t, `
-- go.mod --
module example.com/blame
-- blame.go --
package blame

func Free(n int) int { return -n }
-- blame_test.go --
package blame

import ("net"; "os"; "strings"; "testing")

var primed bool

func TestSparse(t *testing.T) {
	file, _ := os.Create(t.TempDir() + "/sparse")
	if err := file.Truncate(5 << 30); err != nil { t.Error(err) }
}

func TestSocket(t *testing.T) {
	// This just fits below /tmp.
	if _, err := net.Listen("unix", os.TempDir()+"/"+strings.Repeat("s", 100)); err != nil { t.Error(err) }
}

func TestPrime(t *testing.T) { primed = true }

func TestPrimed(t *testing.T) { if primed { net.Listen("tcp", "127.0.0.1:0") } }

func TestFree(t *testing.T) { if Free(1) != -1 { t.Fail() } }
`)
	checkPins(t, directives{
		"notice": {"TestPrimed is stopped in the sandbox", "raise --memory", "too long for a Unix socket"},
		"want":   {"blame.go:3 killed"},
	}, mutate(t, dir, "--sandbox=landlock"))
}

func TestNoSandboxGivesTheSameVerdicts(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"writes", "testdata"} {
		text, err := os.ReadFile("testdata/truth/" + name + ".txtar")
		must(t, err)
		dir := module(t, string(text))
		before := snapshot(t, dir)
		if diff := cmp.Diff(verdicts(mutate(t, dir)), verdicts(mutate(t, dir, "--no-sandbox"))); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
		if diff := cmp.Diff(before, snapshot(t, dir)); diff != "" {
			t.Errorf("%s changed:\n%s", name, diff)
		}
	}
}
