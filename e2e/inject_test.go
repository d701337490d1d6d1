package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/onager-go/onager/bench/oracle"
	"github.com/onager-go/onager/internal/experiment"
)

// inject runs the command of that name, which must succeed.
func inject(t *testing.T, dir string, args ...string) experiment.Run {
	t.Helper()
	done := execute(t, command(t, dir, append([]string{"inject", "--all", "--format=json"}, args...)...))
	if done.exit != 0 {
		t.Fatalf("exit status %d\n%s%s", done.exit, done.stdout, done.stderr)
	}
	return done.run(t)
}

var wantVerdict = regexp.MustCompile(`// want (\w+) ?([^\r]*)`)

// checkMarks holds a run to the comments in its source. Every fault must have one.
func checkMarks(t *testing.T, dir string, run experiment.Run) {
	t.Helper()
	source := func(file string) []string {
		text, err := os.ReadFile(filepath.Join(dir, file))
		must(t, err)
		return strings.Split("\n"+string(text), "\n")
	}
	unmet := map[string]bool{}
	for _, e := range run.Experiments {
		for line, text := range source(e.File) {
			if wantVerdict.MatchString(text) {
				unmet[fmt.Sprint(e.File, ":", line)] = true
			}
		}
	}
	for _, e := range run.Experiments {
		delete(unmet, e.Place())
		want := wantVerdict.FindStringSubmatch(source(e.File)[e.Line])
		switch {
		case want == nil:
			t.Errorf("%s: there should be no fault: %s", e.Place(), e.Message)
		case want[1] == "habit" && (e.Habit == "" || e.IsFinding()), want[1] != "habit" && (want[1] != e.Verdict || e.Habit != ""):
			t.Errorf("%s is %s (%s; %s), not %s", e.Place(), e.Verdict, e.Reason, e.Habit, want[1])
		case want[2] == "":
		case !e.IsFinding() || !strings.Contains(e.Lost.Does, want[2]):
			t.Errorf("%s: %+v does not say %q", e.Place(), e.Lost, want[2])
		case e.Lost.Place() != e.Place() && !strings.Contains(source(e.Lost.File)[e.Lost.Line], "lost"):
			t.Errorf("%s is not lost at %s", e.Place(), e.Lost.Place())
		}
	}
	if len(unmet) > 0 || len(run.Notices) > 0 {
		t.Errorf("no fault at %v; notices %v", unmet, run.Notices)
	}
}

func TestInjectVerdicts(t *testing.T) {
	t.Parallel()
	need(t, "git")
	dir := fixture(t, "inject/faults")
	before := snapshot(t, dir)
	run := inject(t, dir)
	checkMarks(t, dir, run)
	if diff := cmp.Diff(before, snapshot(t, dir)); diff != "" {
		t.Errorf("the module changed:\n%s", diff)
	}

	far := at(t, run, "read", "os.ReadFile")
	var way []string
	for _, step := range far.Trail {
		way = append(way, step.Function)
	}
	if fmt.Sprint(way) != "[read read wrap Far]" {
		t.Errorf("the error went through %v", way)
	}
	if at(t, run, "Load", "").ErrorPath != "taken" || at(t, run, "Swallow", "").ErrorPath != "untaken" || at(t, run, "Name", "").ErrorPath != "" {
		t.Error("wrong error paths")
	}
	counts := run.Counts
	factor, latency := run.Measures["coverage_factor"], run.Measures["detection_latency"]
	if want := float64(counts["reported"]+counts["tolerated"]) / float64(run.Done-counts["unreached"]); factor.Value != want || factor.Low >= want || factor.High <= want {
		t.Errorf("coverage factor %+v, not %v", factor, want)
	}
	if latency.Low <= 0 || latency.Low > latency.Value || latency.Value > latency.High {
		t.Errorf("latency %+v", latency)
	}
	if again := inject(t, dir); again.Reused != again.Planned {
		t.Errorf("%d of %d reused", again.Reused, again.Planned)
	}

	// A leak fails no test, and a hang would cost its time-out.
	failing := slices.DeleteFunc(slices.Clone(run.Findings), func(e experiment.Experiment) bool { return e.Verdict == "leak" || e.Verdict == "hang" })
	disagreements, err := oracle.Check(t.Context(), dir, run.Settings, failing, time.Minute)
	must(t, err)
	for _, disagreement := range disagreements {
		t.Error(disagreement)
	}

	swallow := at(t, run, "Swallow", "")
	if done := execute(t, command(t, dir, "replay", swallow.ID)); done.exit != 1 {
		t.Errorf("replay: %+v", done)
	}
	edit(t, dir, "faults.go", `return "", nil`, "\n\nreturn \"\", err")
	done := execute(t, command(t, dir, "replay", swallow.ID))
	if contains(t, done.stdout, "Now reported; it was silent."); done.exit != 0 {
		t.Errorf("replay after the fix: %+v", done)
	}
}

func TestInjectInOtherBuilds(t *testing.T) {
	t.Parallel()
	variants := map[string][]string{"trimmed paths": {".", "--", "-trimpath"}, "files from Windows": {"."}}
	if runtime.GOOS == "linux" {
		variants["landlock"] = []string{"--sandbox=landlock", "."}
	}
	for name, args := range variants {
		t.Run(name, func(t *testing.T) {
			dir := fixture(t, "inject/faults")
			if len(args) == 1 {
				text, err := os.ReadFile(filepath.Join(dir, "faults.go"))
				must(t, err)
				must(t, os.WriteFile(filepath.Join(dir, "faults.go"), []byte("\ufeff"+strings.ReplaceAll(string(text), "\n", "\r\n")), 0o644))
			}
			checkMarks(t, dir, inject(t, dir, args...))
		})
	}
}

const meter = `
-- go.mod --
module meter
-- meter.go --
package meter

import (
	"context"
	"fmt"
	"io"
	"time"
)

type Reading struct{ Level int }

type Sensor interface {
	Take(ctx context.Context, channel int) (*Reading, error)
}

func Level(s Sensor) (int, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 100*time.Millisecond)
	defer cancel()
	reading, err := s.Take(ctx, 1)
	if err != nil {
		return 0, err
	}
	if reading.Level < 0 {
		return 0, fmt.Errorf("level %d", reading.Level)
	}
	return reading.Level, nil
}

func Header(r io.Reader) (string, error) {
	header := make([]byte, 4)
	_, err := r.Read(header)
	return string(header), err
}

func Send(w io.Writer, parts ...string) (err error) {
	for _, part := range parts {
		_, err = io.WriteString(w, part)
	}
	return err
}
-- meter_test.go --
package meter

import (
	"context"
	"strings"
	"testing"
)

type sensor struct{}

func (sensor) Take(_ context.Context, channel int) (*Reading, error) { return &Reading{10 * channel}, nil }

func TestLevel(t *testing.T) {
	if level, err := Level(sensor{}); level != 10 || err != nil {
		t.Fatal(level, err)
	}
}

func TestHeader(t *testing.T) {
	if header, err := Header(strings.NewReader("abcd")); header != "abcd" || err != nil {
		t.Fatal(header, err)
	}
}

func TestSend(t *testing.T) {
	var sent strings.Builder
	if err := Send(&sent, "a", "b", "c"); sent.String() != "abc" || err != nil {
		t.Fatal(sent.String(), err)
	}
}
`

// TestInjectClassesAndTimings uses a module with no go line.
func TestInjectClassesAndTimings(t *testing.T) {
	t.Parallel()
	dir := module(t, meter)
	all := inject(t, dir, "--faults", "ALL", "--stall", "1h")
	for _, want := range [][3]string{
		{"Header", "reads one byte only", "silent"},
		{"Header", "stalls", "hang"},
		{"Level", "stalls", "reported"},
		{"Level", "1)` panics", "crash"},
		{"Level", "1)` returns its result replaced by nil", "crash"},
		{"Level", "with its Level replaced by `-1`", "reported"},
		{"Level", "with its Level one more", "silent"},
		{"Level", "gets its channel with bit 6 flipped", "silent"},
		{"Send", "writes half", "silent"},
	} {
		if e := at(t, all, want[0], want[1]); e.Verdict != want[2] {
			t.Errorf("%s is %s: %s", e.Message, e.Verdict, e.Reason)
		}
	}
	if all.Counts["unknown"] > 0 {
		t.Errorf("verdicts %v, notices %v", all.Counts, all.Notices)
	}
	// Send returns the error of its third write only.
	for flags, want := range map[string]string{
		"--from=2": "silent", "--from=3": "reported", "--from=4": "unreached", "--repeat=always": "reported", "--repeat=2": "reported", "--repeat=3": "silent",
	} {
		if e := at(t, inject(t, dir, flags), "Send", ""); e.Verdict != want {
			t.Errorf("with %s, %s is %s: %s", flags, e.Message, e.Verdict, e.Reason)
		}
	}
	for flags, message := range map[string]string{"--faults=eror": `no class "eror"`, "--from=0": "counted from 1", "--repeat=0": "once, always", "--stall=1s": "--faults stall"} {
		done := execute(t, command(t, dir, "inject", flags))
		if contains(t, done.stderr, message); done.exit != 2 {
			t.Errorf("%s: exit status %d", flags, done.exit)
		}
	}
}

func TestInjectUnderCommand(t *testing.T) {
	t.Parallel()
	dir := fixture(t, "workload/tally")
	unchecked := inject(t, dir, "--workload", tallyScript, "./book")
	checked := inject(t, dir, "--workload", tallyScript, "--verify", "cat mark.txt", "./book")
	for _, want := range []struct {
		run                        experiment.Run
		function, message, verdict string
	}{
		{unchecked, "Add", "os.OpenFile", "reported"},
		{unchecked, "Add", "file.WriteString", "silent"},
		{unchecked, "Sum", "strconv.Atoi", "reported"},
		{unchecked, "Mark", "os.WriteFile", "tolerated"},
		{checked, "Mark", "os.WriteFile", "silent"},
	} {
		if e := at(t, want.run, want.function, want.message); e.Verdict != want.verdict {
			t.Errorf("%s is %s: %s", e.Message, e.Verdict, e.Reason)
		}
	}
	if trail := at(t, unchecked, "Add", "os.OpenFile").Trail; trail[len(trail)-1].File != "cmd/tally/main.go" {
		t.Errorf("the error went %+v", trail)
	}
}

// TestCheckPutsRiskFirst has one fault twice: in a function with little else, and in a tangled one.
func TestCheckPutsRiskFirst(t *testing.T) {
	t.Parallel()
	text := "-- go.mod --\nmodule twins\ngo 1.22\n-- twins_test.go --\npackage twins\nimport \"testing\"\n" +
		"func TestBoth(t *testing.T) { if a(\"go.mod\") == 0 || z(\"go.mod\", 0) == 0 { t.Fail() } }\n" +
		"-- twins.go --\npackage twins\nimport \"os\"\nfunc a(path string) int {\ntext, _ := os.ReadFile(path)\nreturn len(text)\n}\n" +
		"func z(path string, n int) int {\ntext, _ := os.ReadFile(path)\n" + strings.Repeat("if n > 3 {\nn /= 2\n}\n", 12) + "return len(text)\n}\n"
	done := execute(t, command(t, module(t, text), "check", "--format=json"))
	run := done.run(t)
	lost := slices.DeleteFunc(slices.Clone(run.Findings), func(e experiment.Experiment) bool { return e.Method != "inject" })
	if len(lost) != 2 || lost[0].Function != "z" || lost[0].Severity != lost[1].Severity || run.ByMethod["inject"]["silent"] != 2 || run.ByMethod["mutate"] == nil {
		t.Errorf("%+v\n%v", lost, run.ByMethod)
	}
}
