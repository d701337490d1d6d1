package e2e

import (
	"os/exec"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/onager-go/onager/internal/experiment"
)

const tallyScript = "tally add 2; tally add 3; tally mark; tally sum"

func fixture(t *testing.T, name string) string {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/" + name + ".txtar")
	must(t, err)
	return extract(t, archive)
}

func at(t *testing.T, run experiment.Run, function, message string) experiment.Experiment {
	t.Helper()
	for _, e := range run.Experiments {
		if e.Function == function && strings.Contains(e.Message, message) {
			return e
		}
	}
	t.Fatalf("%s has no experiment that says %q", function, message)
	return experiment.Experiment{}
}

func TestMutateUnderCommand(t *testing.T) {
	t.Parallel()
	dir := fixture(t, "workload/tally")
	before := snapshot(t, dir)
	unchecked := mutate(t, dir, "--workload", tallyScript)
	checked := mutate(t, dir, "--workload", tallyScript, "--verify", "cat mark.txt; tally sum")
	for _, want := range []struct {
		run                                experiment.Run
		function, message, verdict, reason string
	}{
		{unchecked, "Sum", "-=", "killed", `prints "-5" in place of "5", on line 1`},
		{unchecked, "Mark", "len(path)-1", "survived", "the workload does the same"},
		{unchecked, "Unused", "", "uncovered", "the workload never runs"},
		{checked, "Mark", "len(path)-1", "killed", `--verify prints "75" in place of "95"`},
	} {
		if e := at(t, want.run, want.function, want.message); e.Verdict != want.verdict || !strings.Contains(e.Reason, want.reason) {
			t.Errorf("%s: %s is %s: %s", e.Function, e.Message, e.Verdict, e.Reason)
		}
	}
	if checked.Counts["unknown"] > 0 || len(before) != len(snapshot(t, dir)) {
		t.Errorf("verdicts %v, or the workload left files in the module", checked.Counts)
	}

	missed := at(t, unchecked, "Mark", "len(path)-1").ID
	refused := execute(t, command(t, dir, "replay", missed))
	contains(t, refused.stderr, "give them again", "--workload 'tally add 2;")
	if done := execute(t, command(t, dir, "replay", missed, "--workload", tallyScript)); done.exit != 1 {
		t.Errorf("replay: %+v", done)
	}
	if done := execute(t, command(t, dir, "replay", missed, "--workload", tallyScript, "--verify", "cat mark.txt")); done.exit != 0 {
		t.Errorf("replay with a check: %+v", done)
	}
}

func TestUnfitWorkloads(t *testing.T) {
	t.Parallel()
	dir := fixture(t, "workload/tally")
	for message, args := range map[string][]string{
		"two runs with no fault planted differ":   {"--workload", "tally mark; od -N8 /dev/urandom"},
		"call it as tally":                        {"--workload", "./tally mark"},
		"--verify fails with no fault planted":    {"--workload", "tally mark", "--verify", "cat nothing"},
		"names no main package":                   {"--workload", "tally mark", "--main", "./book"},
		"give that with --workload":               {"--verify", "true"},
		"the workload crashes with no fault plan": {"--workload", "tally add"},
	} {
		done := execute(t, exec.CommandContext(t.Context(), binary, append([]string{"mutate", "-C", dir}, args...)...))
		if contains(t, done.stderr, message); done.exit != 2 {
			t.Errorf("%v: exit status %d", args, done.exit)
		}
	}
}
