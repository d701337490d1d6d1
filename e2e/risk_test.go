package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/onager-go/onager/internal/compose/risk"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
)

func measureRisk(t *testing.T, dir string, args ...string) experiment.Run {
	t.Helper()
	done := execute(t, command(t, dir, append([]string{"risk", "--format=json", "--level=package"}, args...)...))
	if done.exit != 0 {
		t.Fatalf("exit status %d\n%s", done.exit, done.stderr)
	}
	return done.run(t)
}

func compare(t *testing.T, dir string, args ...string) (c risk.Comparison) {
	t.Helper()
	done := execute(t, command(t, dir, append([]string{"risk", "compare", "--format=json", "--workload=till"}, args...)...))
	if err := json.Unmarshal([]byte(done.stdout), &c); err != nil || done.exit != 0 {
		t.Fatalf("exit status %d: %v\n%s", done.exit, err, done.stderr)
	}
	return c
}

func TestRiskKeepsEscapeAndCostApart(t *testing.T) {
	t.Parallel()
	dir := fixture(t, "risk/till")
	before := snapshot(t, dir)
	run := measureRisk(t, dir, "--workload=till")
	tight, loose := ranked(t, run, "example.com/till/tight"), ranked(t, run, "example.com/till/loose")
	idle, table := ranked(t, run, "example.com/till/idle"), ranked(t, run, "example.org/table")
	if *tight.Escape != 0 || *loose.Escape != 1 || *tight.Cost != 1 || *loose.Cost != 1 {
		t.Errorf("the tests decide the escape, and only that: %+v and %+v", tight.Measured, loose.Measured)
	}
	if *idle.Cost != 0 || idle.Activated.Value != 0 || run.Components[len(run.Components)-1].Name != idle.Name {
		t.Errorf("code that is never run: %+v", idle.Measured)
	}
	if table.Escape != nil || table.Cost == nil || !table.ThirdParty {
		t.Errorf("a dependency whose tests do not build: %+v", table.Measured)
	}
	for _, c := range run.Components {
		if math.Abs(*c.Risk-c.Prob**c.Cost) > 1e-12 {
			t.Errorf("%s has a risk of %v, a prob of %v and a cost of %v", c.Name, *c.Risk, c.Prob, *c.Cost)
		}
	}
	var failing, all float64
	for _, c := range run.Components {
		failing, all = failing+*c.Risk, all+c.Prob
	}
	if cost := run.Measures[experiment.Cost]; math.Abs(cost.Value-failing/all) > 1e-9 {
		t.Errorf("the cost over all is %+v, want %v", cost, failing/all)
	}
	if slices.ContainsFunc(run.Findings, func(e experiment.Experiment) bool { return e.Package == tight.Name || e.Package == idle.Name }) {
		t.Errorf("a finding is a failure of the system that the tests miss: %+v", run.Findings)
	}
	contains(t, execute(t, command(t, dir, "show")).stdout, "× cost 100.0%", "onager show "+loose.Missed[0], "example.org/table: its own tests cannot judge")
	if replayed := execute(t, command(t, dir, "replay", loose.Missed[0])); replayed.exit != 1 {
		t.Errorf("the tests do not miss a finding: %+v", replayed)
	}

	run = measureRisk(t, dir, "--no-deps")
	if run.Ranking.By != experiment.ByExposure || run.Reused != run.Done || run.Components[len(run.Components)-1].Name != tight.Name {
		t.Errorf("with no workload: by %s, %d of %d reused, %+v", run.Ranking.By, run.Reused, run.Done, run.Components)
	}
	if idle = ranked(t, run, idle.Name); idle.Cost != nil || idle.Risk != nil || *idle.Exposure != idle.Prob {
		t.Errorf("with no workload: %+v", idle)
	}
	contains(t, execute(t, command(t, dir, "show")).stdout, "With no --workload there is no cost or risk")

	if run = measureRisk(t, dir, "--workload=till", "--fresh", "--budget=1ns"); run.Complete || run.Components[0].Cost != nil {
		t.Errorf("with no time: %+v", run.Components[0])
	}
	contains(t, execute(t, command(t, dir, "show")).stdout, "The budget ended while the code was being compiled")
	if !maps.Equal(before, snapshot(t, dir)) {
		t.Error("the project has changed")
	}
}

func TestRiskCountsImportersTestsOnRequest(t *testing.T) {
	t.Parallel()
	dir := fixture(t, "risk/till")
	test := "package main\nimport (\"testing\"; \"example.com/till/loose\")\nfunc TestAll(t *testing.T) { if loose.Discount(5) != 1 || loose.Discount(20) != 11 { t.Fail() } }\n"
	must(t, os.WriteFile(filepath.Join(dir, "main_test.go"), []byte(test), 0o644))
	if loose := measureRisk(t, dir, "--cross-package", "--workload=till", "./loose").Components[0]; *loose.Escape != 0 || *loose.Cost != 1 {
		t.Errorf("got %+v", loose.Measured)
	}
}

func TestRiskKeepsToChangedFunctions(t *testing.T) {
	t.Parallel()
	c := newChronicle(t, func(int) bool { return false })
	if run := measureRisk(t, c.dir, "--since=HEAD"); len(run.Components) > 0 || !run.Complete {
		t.Errorf("with no change: %+v", run)
	}
	edit(t, c.dir, "p.go", "func F0() {\n", "func F0() {\n\tprintln()\n")
	ranks(t, measureRisk(t, c.dir, "--since=HEAD", "--level=function"), "m.F0")
}

func TestRiskOfARealDependency(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	must(t, sandbox.CopyTree("../examples/upgrade", dir))
	run := measureRisk(t, dir, "--margin=15%", "--confidence=99%", "--workload=upgrade testdata/releases.json testdata/app.lock", "--verify=cat testdata/app.lock")
	if run.Planned != 2*74 || !run.Complete {
		t.Errorf("%d of %d experiments", run.Done, run.Planned)
	}
	// These are the figures when every fault is tried.
	c := run.Components[0]
	if c.Name != "github.com/Masterminds/semver/v3" || c.CostInterval.Low > 0.22 || c.CostInterval.High < 0.22 || c.EscapeInterval.Low > 0.17 || c.EscapeInterval.High < 0.17 {
		t.Errorf("%s comes first, with a cost of %+v and an escape of %+v", c.Name, c.CostInterval, c.EscapeInterval)
	}
}

// roundabout writes a copy of the dependency that takes many steps to do the same, each of which could be wrong.
func roundabout(t *testing.T, dir string) {
	t.Helper()
	must(t, os.CopyFS(filepath.Join(dir, "long"), os.DirFS(filepath.Join(dir, "table"))))
	steps := ""
	for i := range 20 {
		steps += fmt.Sprintf("\tprice = price + %d\n\tif price > 0 {\n\t\tprice -= %[1]d\n\t}\n", i+1)
	}
	edit(t, dir, "long/table.go", "\treturn", steps+"\treturn")
}

func TestCompareDependencies(t *testing.T) {
	t.Parallel()
	dir := fixture(t, "risk/till")
	roundabout(t, dir)
	before := snapshot(t, dir)
	c := compare(t, dir, "example.org/table=long", ".")
	if c.Safest == nil || *c.Safest != "." || c.Contrasts[0].Risk.Low <= 0 || len(c.Notices) > 0 {
		t.Errorf("%+v, with a difference in risk of %+v", c, c.Contrasts[0].Risk)
	}
	if got := strings.Join(c.Alternatives[0].Packages, " "); got != "example.org/table" {
		t.Errorf("the code compared is %s", got)
	}
	if !maps.Equal(before, snapshot(t, dir)) {
		t.Error("the project has changed")
	}
}

func TestCompareCommitsAndTags(t *testing.T) {
	t.Parallel()
	need(t, "git")
	dir := fixture(t, "risk/till")
	must(t, os.WriteFile(filepath.Join(dir, "shut.go"), []byte("//go:build shut\n\npackage main\n\nimport \"os\"\n\nfunc init() { os.Exit(3) }\n"), 0o644))
	git := exec.CommandContext(t.Context(), "sh", "-c", "git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm first")
	git.Dir = dir
	must(t, git.Run())
	edit(t, dir, "tight/tight.go", "/ 10", "/ 20")
	done := execute(t, command(t, dir, "risk", "compare", "HEAD", ".", "--workload=till"))
	contains(t, done.stdout, "Code compared: example.com/till/tight\n", "The data cannot tell which is safer.", "result is not what it is for HEAD")
	contains(t, execute(t, command(t, dir, "runs")).stdout, "risk compare . ")
	contains(t, execute(t, command(t, dir, "show")).stdout, "The alternative ., in a comparison")
	done = execute(t, command(t, dir, "risk", "compare", ".", "tags=shut", "--workload=till", "--margin=50%"))
	contains(t, done.stderr, "tags=shut: with no fault planted, the workload ends with exit status 3")
}

func TestRiskRefusesWhatCannotBeMeasured(t *testing.T) {
	t.Parallel()
	dir := fixture(t, "risk/till")
	for args, want := range map[string]string{
		"--confidence=100%":                                "less than 100%",
		"--no-deps example.org/table":                      "no tests could be used",
		"--margin=80%":                                     "at most 50%",
		"--static --workload=till":                         "--static runs nothing",
		"--workload=true ./idle":                           "no cost could be measured: the workload never starts",
		"compare . --workload=till":                        "two or more alternatives",
		"compare . . --workload=till":                      "twice",
		"compare . tags=a":                                 "--workload",
		"compare . tags=a --workload=till":                 "nothing to compare",
		"compare . nowhere --workload=till":                "nowhere: there is no such commit",
		"compare . guard=idle --workload=till":             "holds no guard",
		"compare . a.org/b=table --workload=till":          "a module that go.mod requires",
		"compare . example.org/table=idle --workload=till": "no go.mod in idle",
	} {
		done := execute(t, command(t, dir, strings.Fields("risk "+args)...))
		if contains(t, done.stderr, want); done.exit != 2 {
			t.Errorf("%s: exit status %d", args, done.exit)
		}
	}
}

func TestCompareWithAGuard(t *testing.T) {
	t.Parallel()
	dir := fixture(t, "risk/till")
	if done := execute(t, command(t, dir, "wrap", "example.org/table", "--calls=100")); done.exit != 0 {
		t.Fatal(done.stderr)
	}
	before := snapshot(t, dir)
	c := compare(t, dir, ".", "guard=tableguard")
	bare, guarded := c.Alternatives[0], c.Alternatives[1]
	if c.Safest == nil || *c.Safest != guarded.Name || c.Contrasts[0].Favours(c.Contrasts[0].Risk) != "" {
		t.Errorf("a guard lowers fragility, and not risk: %+v and %+v", c.Contrasts[0].Fragility, c.Contrasts[0].Risk)
	}
	crashes := bare.Interface.Outcomes[experiment.Crash]
	if bare.Interface.Sites != guarded.Interface.Sites || crashes == 0 || guarded.Interface.Outcomes[experiment.Reported] != crashes {
		t.Errorf("each crash should have become an error: %+v and %+v", bare.Interface, guarded.Interface)
	}
	if bare.Likeness == nil || *bare.Likeness > 0.05 {
		t.Errorf("interface faults crash it, and software faults do not: %+v and %+v", bare.Interface, bare.Software)
	}
	if !maps.Equal(before, snapshot(t, dir)) {
		t.Error("the project has changed")
	}
}
