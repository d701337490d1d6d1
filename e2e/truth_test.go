package e2e

import (
	"cmp"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"github.com/onager-go/onager/bench/oracle"
	"github.com/onager-go/onager/internal/experiment"
)

// TestTruth runs one module for each known cause of wrong verdicts, and holds
// every verdict against plain go test and against the Landlock back end. An
// archive's comment may say:
//
//	args: …                    arguments for onager mutate
//	dir: …                     the folder to run in
//	needs: PROGRAM
//	timeout: …                 go test's -timeout
//	exit: STATUS
//	oracle: none               one run of go test proves nothing here
//	notice: TEXT               some notice says this; with none given, there must be no notice and no unknown
//	want: FILE:LINE WORD       some mutant there has this verdict, outcome or reason
//	never: FILE:LINE WORD      none has; LINE may be *
//	none: FILE                 the file has no mutants
func TestTruth(t *testing.T) {
	t.Parallel()
	need(t, "git")
	paths, err := filepath.Glob("testdata/truth/*.txtar")
	must(t, err)
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			t.Parallel()
			archive, err := txtar.ParseFile(path)
			must(t, err)
			checkTruth(t, archive)
		})
	}
}

func TestTruthWithBOMAndCRLF(t *testing.T) {
	t.Parallel()
	need(t, "git")
	archive, err := txtar.ParseFile("testdata/truth/skipped.txtar")
	must(t, err)
	for i, file := range archive.Files {
		if strings.HasSuffix(file.Name, ".go") {
			archive.Files[i].Data = []byte("\ufeff" + strings.ReplaceAll(strings.TrimSpace(string(file.Data)), "\n", "\r\n"))
		}
	}
	checkTruth(t, archive)
}

// directives holds the values of an archive's "key: value" lines.
type directives map[string][]string

func (d directives) one(key string) string { return strings.Join(d[key], " ") }

func checkTruth(t *testing.T, archive *txtar.Archive) {
	says := directives{}
	for line := range strings.Lines(string(archive.Comment)) {
		key, value, _ := strings.Cut(line, ": ")
		says[key] = append(says[key], strings.TrimSpace(value))
	}
	for _, program := range says["needs"] {
		need(t, program)
	}
	root := extract(t, archive)
	dir, before := filepath.Join(root, says.one("dir")), snapshot(t, root)
	done := execute(t, mutateCommand(t, dir, strings.Fields(says.one("args"))...))
	run := done.run(t)
	if fmt.Sprint(done.exit) != cmp.Or(says.one("exit"), "0") || !run.Complete || len(run.Experiments) == 0 {
		t.Errorf("exit status %d, %d of %d done\n%s", done.exit, run.Done, run.Planned, done.stderr)
	}
	if diff := gocmp.Diff(before, snapshot(t, root)); diff != "" {
		t.Errorf("the module changed:\n%s", diff)
	}
	checkPins(t, says, run)
	if says.one("oracle") != "none" && runtime.GOOS == "linux" {
		other := execute(t, mutateCommand(t, dir, append([]string{"--sandbox=landlock"}, strings.Fields(says.one("args"))...)...)).run(t)
		checkPins(t, says, other)
		checkAgreement(t, run, other)
	}
	if says.one("oracle") != "none" {
		timeout, err := time.ParseDuration(cmp.Or(says.one("timeout"), "1m"))
		must(t, err)
		disagreements, err := oracle.Check(t.Context(), dir, run.Settings, run.Experiments, timeout)
		must(t, err)
		for _, disagreement := range disagreements {
			t.Error(disagreement)
		}
	}
	if t.Failed() {
		for _, e := range run.Experiments {
			t.Logf("%s %s %s: %s (%s)", e.Place(), e.Verdict, e.Outcome, e.Message, e.Reason)
		}
	}
}

func checkPins(t *testing.T, says directives, run experiment.Run) {
	holds := func(pin string) bool {
		place, word, _ := strings.Cut(pin, " ")
		return slices.ContainsFunc(run.Experiments, func(e experiment.Experiment) bool {
			return slices.Contains([]string{e.File, e.File + ":*", fmt.Sprint(e.File, ":", e.Line)}, place) &&
				slices.Contains([]string{"", e.Verdict, string(e.Outcome), e.Reason}, word)
		})
	}
	for _, pin := range says["want"] {
		if !holds(pin) {
			t.Errorf("no mutant is %s", pin)
		}
	}
	for _, pin := range slices.Concat(says["never"], says["none"]) {
		if holds(pin) {
			t.Errorf("some mutant is %s", pin)
		}
	}
	for _, text := range says["notice"] {
		if !slices.ContainsFunc(run.Notices, func(n experiment.Notice) bool { return strings.Contains(n.String()+n.Output, text) }) {
			t.Errorf("no notice says %q: %v", text, run.Notices)
		}
	}
	if len(says["notice"]) == 0 && len(run.Notices)+run.Counts["unknown"] > 0 {
		t.Errorf("%d unknown, with notices %v", run.Counts["unknown"], run.Notices)
	}
}
