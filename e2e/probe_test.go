package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"github.com/onager-go/onager/bench/oracle"
	"github.com/onager-go/onager/internal/experiment"
)

// probe runs the command of that name, which must succeed.
func probe(t *testing.T, dir string, args ...string) experiment.Run {
	t.Helper()
	done := execute(t, command(t, dir, append([]string{"probe", "--all", "--format=json"}, args...)...))
	if done.exit != 0 {
		t.Fatalf("exit status %d\n%s%s", done.exit, done.stdout, done.stderr)
	}
	return done.run(t)
}

func finding(t *testing.T, run experiment.Run, function string) experiment.Experiment {
	t.Helper()
	i := slices.IndexFunc(run.Findings, func(e experiment.Experiment) bool { return e.Function == function })
	if i < 0 {
		t.Fatalf("%s is no finding", function)
	}
	return run.Findings[i]
}

func rate(run experiment.Run, function string) experiment.Rate {
	for _, r := range run.Rates {
		if r.Function == function {
			return r
		}
	}
	return experiment.Rate{}
}

func checkTestsFail(t *testing.T, dir string, run experiment.Run) {
	t.Helper()
	passing, err := oracle.CheckCalls(t.Context(), dir, run)
	must(t, err)
	for _, disagreement := range passing {
		t.Error(disagreement)
	}
}

var wantLine = regexp.MustCompile(`(?m)^// want (\w+) "(.*)"\nfunc (?:\(\w+ \*?(\w+)\) )?(\w+)`)

// TestProbeFindings plants one fault of each kind, and one of each habit.
func TestProbeFindings(t *testing.T) {
	t.Parallel()
	archive, err := txtar.ParseFile("testdata/probe/faults.txtar")
	must(t, err)
	wanted := wantLine.FindAllStringSubmatch(string(txtar.Format(archive)), -1)
	for i, file := range archive.Files {
		// A comment that speaks of a panic would excuse it.
		archive.Files[i].Data = regexp.MustCompile(`(?m)^// want .*`).ReplaceAll(file.Data, []byte("//"))
	}
	dir := extract(t, archive)
	before := snapshot(t, dir)
	run := probe(t, dir)
	for _, want := range wanted {
		e := finding(t, run, strings.TrimPrefix(want[3]+"."+want[4], "."))
		if e.Verdict != want[1] || !strings.Contains(e.Message, want[2]) {
			t.Errorf("%s is %s: %s", e.Function, e.Verdict, e.Message)
		}
	}
	if len(run.Findings) != len(wanted) {
		for _, e := range run.Findings {
			t.Errorf("one finding of %d, for %d faults: %s: %s", len(run.Findings), len(wanted), e.Function, e.Message)
		}
	}
	if first, last := run.Findings[1], run.Findings[len(run.Findings)-1]; run.Findings[0].Class != "catastrophic" || first.Severity < 8 || last.Function != "Chain" {
		t.Errorf("the order is %s, %s … %s", run.Findings[0].Function, first.Function, last.Function)
	}
	if take := finding(t, run, "Take"); take.Call != "faults.Take([]int{1}, -1)" || fmt.Sprint(take.Blame, take.Also) != "[n] [First]" {
		t.Errorf("%+v", take)
	}
	for _, r := range run.Rates {
		harmless := slices.Contains([]string{"NewTable", "NewMailbox", "NewCursor", "NewSink", "GetSink", "NewCrew", "List.Len", "WithKey", "Help"}, r.Function)
		if strings.HasSuffix(r.Package, "/habits") && !harmless && !slices.ContainsFunc(run.Experiments, func(e experiment.Experiment) bool {
			return e.Habit != "" && e.Class != "" && (e.Function == r.Function || r.Function == "")
		}) {
			t.Errorf("%s shows no habit", r.Function)
		}
	}
	contains(t, rate(run, "Help").Uncalled, "*testing.T", "onager_test.go")
	if rate(run, "Subject").Returned == 0 || rate(run, "Ignored").Calls > 0 {
		t.Errorf("%+v %+v", rate(run, "Subject"), rate(run, "Ignored"))
	}
	if diff := cmp.Diff(before, snapshot(t, dir)); diff != "" {
		t.Error(diff)
	}
	checkTestsFail(t, dir, run)
}

const divider = `
-- go.mod --
module example.com/divider
-- divider.go --
package divider

func Share(total, parts int8) int8 { return total / parts }

func Half(n int8) int8 { return n / 2 }
`

func TestProbeCommands(t *testing.T) {
	t.Parallel()
	dir := module(t, divider)
	run := probe(t, dir)
	// Of the 11 values of an int8, 5 are valid, and one is zero.
	if r := rate(run, "Share"); r.Exceptional != 11*11-5*5 || r.Failed != 11 || run.Measures["failure_rate"].Value != 11.0/96/2 {
		t.Errorf("%+v %+v", r, run.Measures)
	}
	share := finding(t, run, "Share")
	text := execute(t, command(t, dir, "probe"))
	contains(t, text.stdout, "divider.go:3: Panics whenever parts == 0.", "divider.Share(1, 0)", "██▉···", " 11.4%", "2 from earlier runs")
	if test := execute(t, command(t, dir, "show", share.ID, "--test")).stdout; test != share.Test {
		t.Errorf("show prints\n%s", test)
	}
	checked := execute(t, command(t, dir, "check", "--format=json")).run(t)
	if checked.Findings[0].ID != share.ID || checked.Counts["uncovered"] == 0 || checked.Reused != 2 {
		t.Errorf("check leads with %+v, and reuses %d", checked.Findings[0], checked.Reused)
	}
	// The test may be pasted before the fault is mended.
	must(t, os.WriteFile(filepath.Join(dir, "share_test.go"), []byte(share.Test), 0o644))
	edit(t, dir, "divider.go", "package divider\n", "package divider\n\n// Other lines change.\n")
	if again := probe(t, dir); finding(t, again, "Share").ID != share.ID || again.Reused != 0 {
		t.Errorf("after an edit: %+v", again.Findings)
	}
	if replay := execute(t, command(t, dir, "replay", share.ID)); replay.exit != 1 || !strings.Contains(replay.stdout, "integer divide by zero") {
		t.Errorf("%+v", replay)
	}
	edit(t, dir, "divider.go", "total / parts", "total / (parts | 1)")
	if replay := execute(t, command(t, dir, "replay", share.ID)); replay.exit != 0 || !strings.Contains(replay.stdout, "Now returned") {
		t.Errorf("%+v", replay)
	}
}

func TestProbeBadInput(t *testing.T) {
	t.Parallel()
	values := "\n-- onager_test.go --\npackage divider_test\n"
	for _, c := range []struct{ more, args, want string }{
		{"", "probe --no-sandbox", "never tried outside the sandbox"},
		{"", "wrap . --no-sandbox", "never tried outside the sandbox"},
		{"", "probe --calls 0", "from 1 to"},
		{"", "probe --only (", "missing closing )"},
		{"", "probe --against ./nowhere", "there is no folder"},
		{"", "probe --against .", "it is the package itself"},
		{values + "func ValidN() int8 { return 300 }", "probe", "onager_test.go:2:29"},
		{values + "func ValidN(n int) int { return n }", "probe", "ValidN must take nothing"},
		{values + "func validN() int { return 1 }", "probe", "must start with a capital"},
		{values + "func ValdN() int { return 1 }", "probe", "neither Valid nor Exceptional"},
		{values + "func ValidN() int8 { panic(`no luck`) }", "probe", "ValidN fails in the sandbox: no luck"},
		{"", "probe --only Nothing", "matches no exported function"},
		{"\n-- init.go --\npackage divider\nfunc init() { panic(\"no KEY\") }", "probe", "pass --env"},
	} {
		if done := execute(t, command(t, module(t, divider+c.more), strings.Fields(c.args)...)); done.exit != 2 || !strings.Contains(done.stderr, c.want) {
			t.Errorf("%s%s: %+v", c.args, c.more, done)
		}
	}
}

func TestValuesWithBOMAndCRLF(t *testing.T) {
	t.Parallel()
	dir := module(t, strings.Replace(divider, "n / 2", "n / (n*3 + 25)", 1))
	text := "\ufeffpackage divider_test\r\n\r\nimport \"example.com/divider\"\r\n\r\nfunc ExceptionalN() (int8, error) { return divider.Share(77, 1), nil }"
	must(t, os.WriteFile(filepath.Join(dir, "Onager_test.go"), []byte(text), 0o644))
	run := probe(t, dir, "--only=Half")
	contains(t, finding(t, run, "Half").Call, "ExceptionalN()")
	checkTestsFail(t, dir, run)
}

func TestHostileCalls(t *testing.T) {
	t.Parallel()
	eachConfinement(t, func(t *testing.T, c confinement) {
		canaries := newCanaries(t)
		dir := module(t, hostileDeeds(canaries)+`
-- hostile.go --
package hostile

func Delete(armed bool)  { if armed { remove(); panic("tried") } }
func Chmod(armed bool)   { if armed { chmod(); panic("tried") } }
func Connect(armed bool) { if armed { connect(); panic("tried") } }
func Signal(armed bool)  { if armed { signal(); panic("tried") } }
func Fork(armed bool)    { if armed { fork(); panic("tried") } }
`)
		run := execute(t, c.command(t, dir, append([]string{"probe", "--all", "--format=json"}, canaries.grants()...)...)).run(t)
		if run.Counts["returned"] != 5 || run.Counts["panicked"]+run.Counts["denied"] != 5 || len(run.Findings) > 0 {
			t.Errorf("%v, with findings %+v", run.Counts, run.Findings)
		}
	})
}

// TestCheckKeepsProbesFromServers grants the canary's address to the tests, which do not use it.
func TestCheckKeepsProbesFromServers(t *testing.T) {
	t.Parallel()
	canaries := newCanaries(t)
	dir := module(t, hostileDeeds(canaries)+"\n-- hostile.go --\npackage hostile\nfunc Connect() { connect() }\n")
	run := execute(t, command(t, dir, "check", "--format=json", "--allow-connect", canaries.Address)).run(t)
	if rate(run, "Connect").Calls == 0 {
		t.Errorf("no call was made: %v", run.Counts)
	}
}

func TestDenialIsNoFinding(t *testing.T) {
	t.Parallel()
	needLinux(t)
	dir := module(t, divider+`
-- open.go --
package divider

import "net"

func Open() error { l, _ := net.Listen("tcp", "127.0.0.1:0"); return l.Close() }
`)
	done := execute(t, command(t, dir, "probe", "--sandbox=landlock", "--only=Open"))
	contains(t, done.stdout, "1 denied", "0 findings", "--allow-listen")
}
