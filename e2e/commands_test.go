package e2e

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/onager-go/onager/internal/experiment"
)

// TestFromFindingToFix follows a user from check to a test that kills the mutant.
func TestFromFindingToFix(t *testing.T) {
	t.Parallel()
	dir := shop(t)
	expect := func(exit int, args ...string) string {
		t.Helper()
		done := execute(t, command(t, dir, args...))
		if done.exit != exit {
			t.Fatalf("onager %v: exit status %d, want %d\n%s%s", args, done.exit, exit, done.stdout, done.stderr)
		}
		return done.stdout
	}
	contains(t, expect(0, "runs"), "No runs yet")
	report := expect(0, "check")
	contains(t, report, "Warehouse.Release in stock/stock.go: 1 fault missed", "stock/stock.go:71: The call `delete(w.reserved, id)` is left out.",
		"- delete(w.reserved, id)\n    Not noticed by TestRelease.", "Score ", "weighted")
	runID := regexp.MustCompile(`onager show (\w+)`).FindStringSubmatch(report)[1]
	id := regexp.MustCompile(`stock.go:71.*\[survived (\w+)\]`).FindStringSubmatch(report)[1]

	contains(t, expect(0, "runs"), runID, "check", "survived")
	contains(t, expect(0, "show", runID), id)
	contains(t, expect(0, "show", strings.ToUpper(id[:6])), "kind      MFC", "--- a/stock/stock.go", "onager replay "+id)
	contains(t, expect(1, "replay", id), "PASS", "Still survived.")
	expect(1, "mutate", "--min-score", "99%")
	expect(0, "mutate", "--min-score", "0.5")

	// The id outlasts an edit elsewhere in the file.
	edit(t, dir, "stock/stock.go", "type reservation", "var _ = 0\n\ntype reservation")
	must(t, os.WriteFile(filepath.Join(dir, "stock", "twice_test.go"), []byte(`package stock
import "testing"
func TestReleaseTwice(t *testing.T) {
	w := &Warehouse{reserved: map[int]reservation{1: {}}, available: map[string]int{}}
	if w.Release(1) != nil || w.Release(1) == nil { t.Error("released twice") }
}`), 0o644))
	contains(t, expect(0, "replay", id), "stock/stock.go:73", "released twice", "Now killed; it was survived.")
	edit(t, dir, "stock/stock.go", "delete(w.reserved, id)", "clear(w.reserved)")
	expect(2, "replay", id)
}

func TestStoredRunEqualsPrintedRun(t *testing.T) {
	t.Parallel()
	dir := shop(t)
	printed := mutate(t, dir, "./pricing", "--operators", "boundary,MIFS")
	stored := execute(t, command(t, dir, "show", "--all", "--format=json")).run(t)
	if diff := cmp.Diff(printed, stored); diff != "" {
		t.Error(diff)
	}
	for _, e := range printed.Experiments {
		if e.Kind != "boundary" && e.Kind != "MIFS" || e.File != "pricing/pricing.go" {
			t.Errorf("%s at %s was not asked for", e.Kind, e.Place())
		}
	}
	var forecast experiment.Forecast
	must(t, json.Unmarshal([]byte(execute(t, command(t, dir, "doctor", "./pricing", "--operators", "boundary,MIFS", "--format=json")).stdout), &forecast))
	if len(forecast.Packages) != 1 || forecast.Packages[0].Jobs != printed.Planned || forecast.Packages[0].Seconds == 0 {
		t.Errorf("doctor foresaw %+v for %d mutants", forecast, printed.Planned)
	}
}

func TestBadInput(t *testing.T) {
	t.Parallel()
	dir := shop(t)
	for args, message := range map[string]string{
		"mutat":                               "Did you mean",
		"check --budget soon":                 "onager check --help",
		"check --format xml":                  "choose text or json",
		"check -j 0":                          "at least 1",
		"check --memory 5":                    "such as 4GiB",
		"check --min-score 140":               "like 0.8 or 80%",
		"check --operators bounds":            "boundary",
		"check --exclude [":                   "not a glob",
		"check --env A=b":                     "takes a name",
		"check --env ONAGER_UNSET":            "export it first",
		"check --allow-connect db":            "HOST:PORT",
		"check --allow-read missing":          "no such file",
		"check -C missing":                    "-C needs a folder",
		"check -C ..":                         "go mod init",
		"check ./missing":                     "missing",
		"check stock/stock.go":                "name packages, not files",
		"check -- -exec true":                 "leave it out",
		"check -- ./stock":                    "name packages before --",
		"check ./stock --since no-such":       "in a repository",
		"mutate ./stock --worker-setup=false": "--worker-setup command failed",
		"replay":                              "the id of one finding",
	} {
		if done := execute(t, command(t, dir, strings.Fields(args)...)); done.exit != 2 || done.stdout != "" || !strings.Contains(done.stderr, message) {
			t.Errorf("onager %s: want status 2 and %q, got %+v", args, message, done)
		}
	}
}

func TestSubjectTextStaysText(t *testing.T) {
	t.Parallel()
	dir := module(t, "-- go.mod --\nmodule example.com/text\n-- a/a.go --\npackage a\nfunc Title(n int) (s string) { s = `\x1b]0;title\a`; return s }\n"+
		"-- b/b.go --\npackage b\nfunc Next(n int) int { return -n }\n"+
		"-- b/b_test.go --\npackage b\nimport \"testing\"\nfunc TestNext(t *testing.T) { t.Error(\"\\x1b[2J\") }\n")
	done := execute(t, command(t, dir, "mutate"))
	if strings.ContainsAny(done.stdout+done.stderr, "\x1b\a") {
		t.Errorf("a control character got through: %q", done.stdout)
	}
	contains(t, done.stdout, `\x1b]0;title\a`, `\x1b[2J`)
}

func TestSince(t *testing.T) {
	t.Parallel()
	need(t, "git")
	top := t.TempDir()
	dir := filepath.Join(top, "services", "shop")
	must(t, os.CopyFS(dir, os.DirFS(shop(t))))
	git := func(dir, script string) outcome {
		command := exec.CommandContext(t.Context(), "sh", "-c", script)
		command.Dir, command.Env = dir, append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull,
			"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com")
		done := execute(t, command)
		if done.exit != 0 {
			t.Fatalf("%s: %s", script, done.stderr)
		}
		return done
	}
	git(top, "git init -q && git add . && git commit -qm start && git tag base")
	if run := mutate(t, dir, "--since", "base", "--min-score", "1"); run.Planned != 0 {
		t.Errorf("%d mutants with nothing changed", run.Planned)
	}
	if status := git(top, "git status --porcelain").stdout; status != "" {
		t.Errorf("git sees:\n%s", status)
	}
	contains(t, execute(t, command(t, dir, "check", "--since", "no-such")).stderr, "--since no-such", "Name a commit")
	edit(t, dir, "pricing/pricing.go", "goods >= freeShippingFrom", "freeShippingFrom <= goods")
	git(top, "git commit -qam change")
	must(t, os.WriteFile(filepath.Join(dir, "pricing", "new.go"), []byte("package pricing\n\nfunc Owed(n int) int { return -n }\n"), 0o644))

	run := mutate(t, filepath.Join(dir, "pricing"), "--since", "base")
	var places []string
	for _, e := range run.Experiments {
		places = append(places, e.Place())
	}
	if diff := cmp.Diff([]string{"pricing/new.go:3", "pricing/pricing.go:78"}, slices.Compact(places)); diff != "" {
		t.Error(diff)
	}
	git(dir, binary+" show --patch "+run.Experiments[0].ID+" | git apply && ! grep -q 'return -n' pricing/new.go")
	if run := mutate(t, dir, "--since", "base", "--exclude", "new.go", "--exclude", "pricing/pricing.*"); run.Planned != 0 {
		t.Errorf("%d mutants in excluded files", run.Planned)
	}
}

func TestStandardLibraryAndDependency(t *testing.T) {
	t.Parallel()
	const dependency = "github.com/acarl005/stripansi"
	dir := module(t, "-- go.mod --\nmodule example.com/user\n\ngo 1.22\n")
	version := execute(t, exec.CommandContext(t.Context(), "go", "list", "-m", "-f", "{{.Version}}", dependency)).stdout
	get := exec.CommandContext(t.Context(), "go", "get", "-C", dir, dependency+"@"+strings.TrimSpace(version))
	if done := execute(t, get); done.exit != 0 {
		t.Fatal(done.stderr)
	}
	before := snapshot(t, dir)
	checkPins(t, directives{"want": {"stripansi.go:* uncovered"}}, mutate(t, dir, dependency))
	checkPins(t, directives{"want": {"container/ring/ring.go:* killed"}}, mutate(t, dir, "container/ring", "--operators", "MVAE"))
	if diff := cmp.Diff(before, snapshot(t, dir)); diff != "" {
		t.Error(diff)
	}
}
