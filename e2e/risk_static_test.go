package e2e

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/onager-go/onager/internal/experiment"
)

func rankStatic(t *testing.T, dir string, args ...string) experiment.Run {
	t.Helper()
	run := execute(t, command(t, dir, append([]string{"risk", "--static", "--format=json"}, args...)...)).run(t)
	if !slices.IsSortedFunc(run.Components, func(a, b experiment.Component) int { return cmp.Compare(b.Static, a.Static) }) {
		t.Errorf("the components are out of order: %+v", run.Components)
	}
	return run
}

func ranks(t *testing.T, run experiment.Run, want string) {
	t.Helper()
	if got := slices.Sorted(slices.Values(run.Ranking.Matrix.Names)); !slices.Equal(got, strings.Fields(want)) {
		t.Errorf("ranked %v, want %s", got, want)
	}
}

func ranked(t *testing.T, run experiment.Run, name string) experiment.Component {
	t.Helper()
	i := slices.IndexFunc(run.Components, func(c experiment.Component) bool { return c.Name == name })
	if i < 0 {
		t.Fatalf("%s is not among %v", name, run.Ranking.Matrix.Names)
	}
	return run.Components[i]
}

const layered = `
-- go.mod --
module app
go 1.24
require example.com/lib v1.0.0
replace example.com/lib => ./lib
-- main.go --
package main

import (
	"encoding/json"

	"app/core"
	_ "example.com/lib/driver"
)

func main() {
	core.Run()
	json.NewEncoder(nil).Encode(0)
}
-- core/core.go --
package core

import (
	"cmp"
	"fmt"

	"example.com/lib"
)

func Run() {
	fmt.Println(lib.New())
	cmp.Or(lib.New()).Hidden()
	interface{ Dispatched() }(lib.New()).Dispatched()
}
-- core/extra.go --
//go:build extra

package core

func Extra() {}
-- core/core_test.go --
package core

func helper() {}
-- lib/go.mod --
module example.com/lib
go 1.24
-- lib/lib.go --
package lib

type T struct{}
type Other struct{}

func New() T                  { return T{} }
func (T) String() string      { return name() }
func name() string            { return "t" }
func (T) Encode(int)          {}
func (T) Hidden()             {}
func (T) Dispatched()         {}
func (Other) String() string  { return "" }
-- lib/driver/driver.go --
package driver

func init()   {}
func Unused() {}
`

const usedOfLib = " example.com/lib.New example.com/lib.T.Dispatched example.com/lib.T.Hidden example.com/lib.T.String example.com/lib.name example.com/lib/driver.init"

func TestRiskStaticCountsWhatIsUsed(t *testing.T) {
	t.Parallel()
	dir := module(t, layered)
	functions := rankStatic(t, dir)
	ranks(t, functions, "app.main app/core.Run"+usedOfLib)
	ranks(t, rankStatic(t, dir, "--level=function", "--no-deps", "--", "-tags", "extra"), "app.main app/core.Extra app/core.Run")
	ranks(t, rankStatic(t, dir, "--level=file", "--exclude=core.go", "--exclude=driver"), "example.com/lib/lib.go main.go")
	ranks(t, rankStatic(t, dir, "--level=module"), "app example.com/lib")

	packages := rankStatic(t, dir, "--level=package")
	lib, core := ranked(t, packages, "example.com/lib"), ranked(t, packages, "app/core")
	if !lib.ThirdParty || core.ThirdParty || lib.Affects != 2 || core.AffectedBy != 1 || ranked(t, packages, "example.com/lib/driver").Affects != 1 {
		t.Errorf("got %+v", packages.Components)
	}
	sound := 1.0
	for _, c := range functions.Components {
		if c.Package == lib.Name {
			sound *= 1 - c.Prob
		}
	}
	if math.Abs(lib.Prob-(1-sound)) > 1e-12 || !slices.Equal(lib.Criteria, []experiment.Criterion{experiment.ThirdParty, experiment.PoorlyDocumented}) {
		t.Errorf("got %+v, want a prob of %v", lib, 1-sound)
	}

	vendor := exec.Command("go", "mod", "vendor")
	vendor.Dir = dir
	must(t, vendor.Run())
	ranks(t, rankStatic(t, dir), "app.main app/core.Run"+usedOfLib)

	must(t, os.WriteFile(filepath.Join(dir, "go.work"), []byte("go 1.24\nuse (\n.\n./lib\n)\n"), 0o644))
	if ranked(t, rankStatic(t, dir, "--level=package"), "example.com/lib").ThirdParty {
		t.Error("a module of the workspace is called third-party")
	}
}

func TestRiskStaticBuildsNothingAndIsStored(t *testing.T) {
	t.Parallel()
	dir, cache := module(t, layered+"-- core/broken.go --\npackage core\nfunc Broken( {\n-- core/untyped.go --\npackage core\nfunc Untyped() int { return missing }\n"), t.TempDir()
	risk := command(t, dir, "risk", "--static", "--level=function")
	risk.Env = append(os.Environ(), "GOCACHE="+cache)
	text := execute(t, risk)
	contains(t, text.stdout, "Untyped  core/untyped.go:2", "does not parse", "broken.go:2", "size prior", "not in a git repository", "a regression needs 30 functions")
	entries, err := filepath.Glob(filepath.Join(cache, "*", "*-d"))
	must(t, err)
	for _, entry := range entries {
		if content, _ := os.ReadFile(entry); strings.HasPrefix(string(content), "!<arch>") {
			t.Fatalf("%s was compiled", entry)
		}
	}
	if shown := execute(t, command(t, dir, "show")); text.exit != 0 || shown.stdout != text.stdout {
		t.Errorf("exit status %d, and show printed:\n%s", text.exit, shown.stdout)
	}
	contains(t, execute(t, command(t, dir, "show", "--format=json")).stdout, `"command": "risk"`, `"escape": null`, `"cost": null`, `"risk": null`)
	if runs := execute(t, command(t, dir, "runs", "--format=json")).stdout; strings.Contains(runs, "Untyped") || !strings.Contains(runs, `"risk"`) {
		t.Errorf("runs printed:\n%s", runs)
	}
	contains(t, execute(t, command(t, dir, "risk", "--level=class")).stderr, "choose module, package, file, type or function")
}

func TestRiskStaticOrdersLargePackages(t *testing.T) {
	t.Parallel()
	run := rankStatic(t, t.TempDir(), "--level=package", "runtime", "net/http", "go/types", "unicode/utf8")
	runtime, http := ranked(t, run, "runtime"), ranked(t, run, "net/http")
	if run.Ranking.Model.Basis != experiment.SizePrior || http.Prob < 0.999 || runtime.Hazard < 2*http.Hazard || run.Components[3].Name != "unicode/utf8" {
		t.Errorf("got %+v by %+v", run.Components, run.Ranking.Model)
	}
	if slices.ContainsFunc(run.Ranking.Model.Terms, func(term experiment.Term) bool { return term.P != nil }) {
		t.Error("a size prior offers p-values")
	}
}

// chronicle is a repository of 120 functions, whose lengths and numbers of parameters vary apart.
type chronicle struct {
	t        *testing.T
	dir      string
	versions [120]int
}

func parametersOf(function int) int { return function % 6 }
func statementsOf(function int) int { return 1 + function/6*2 }

func (c *chronicle) git(args ...string) {
	c.t.Helper()
	if done := execute(c.t, exec.Command("git", append([]string{"-C", c.dir, "-c", "user.name=t", "-c", "user.email=t@example.com", "-c", "commit.gpgsign=false"}, args...)...)); done.exit != 0 {
		c.t.Fatal(done.stderr)
	}
}

func (c *chronicle) commit(subject string) {
	text := "package p\n"
	for i, version := range c.versions {
		text += fmt.Sprintf("\nfunc F%d(%s) {\n\tprint(%d)\n%s}\n", i, strings.Repeat("int, ", parametersOf(i)), version, strings.Repeat("\tprint()\n", statementsOf(i)))
	}
	must(c.t, os.WriteFile(filepath.Join(c.dir, "p.go"), []byte(text), 0o644))
	c.git("add", ".")
	c.git("commit", "-m", subject)
}

// newChronicle fixes the chosen functions one at a time, in a scattered order.
func newChronicle(t *testing.T, faulty func(function int) bool) *chronicle {
	need(t, "git")
	c := &chronicle{t: t, dir: module(t, "-- go.mod --\nmodule m\ngo 1.24\n")}
	c.git("init")
	c.commit("Start")
	for step := range c.versions {
		if i := step * 49 % len(c.versions); faulty(i) {
			c.versions[i]++
			c.commit("Fix a crash")
		}
	}
	return c
}

func TestRiskFitsHistory(t *testing.T) {
	t.Parallel()
	c := newChronicle(t, func(i int) bool { return parametersOf(i) >= 4 && i%7 != 0 || i%41 == 2 })
	run := rankStatic(t, c.dir)
	model := run.Ranking.Model
	term := slices.IndexFunc(model.Terms, func(term experiment.Term) bool { return term.Name == "parameters" })
	if model.Basis != experiment.History || term < 0 || model.Terms[term].Coefficient <= 0 || *model.Terms[term].P > 0.001 || model.Dropped["returns"] != "constant" {
		t.Fatalf("got %+v", model)
	}
	if b := model.Backtest; b.Metrics.AUC < 0.7 || b.Size.AUC > 0.65 || b.Earlier+b.Later != model.Fixes || model.Fixed != model.Fixes {
		t.Errorf("got %+v in %+v", b, model)
	}
	if short, long := ranked(t, run, "m.F5"), ranked(t, run, "m.F114"); short.Prob < long.Prob || short.Fixes != 1 || long.Fixes != 0 {
		t.Errorf("got %+v and %+v", short, long)
	}
	contains(t, execute(t, command(t, c.dir, "show")).stdout, "logistic fit of the metrics", "parameters", "Backtest", "size alone")

	edit(t, c.dir, "p.go", "func F0() {\n", "func Fresh() {\n\tpanic(1)\n}\n\nfunc F0() {\n\tprintln()\n")
	run = rankStatic(t, c.dir)
	for name, want := range map[string]experiment.Criterion{"m.Fresh": experiment.New, "m.F0": experiment.Changed, "m.F6": experiment.PoorlyDocumented} {
		if got := ranked(t, run, name).Criteria; got[0] != want {
			t.Errorf("%s is %v, want %s", name, got, want)
		}
	}
	recent := rankStatic(t, c.dir, "--since=HEAD")
	if ranks(t, recent, "m.F0 m.Fresh"); ranked(t, recent, "m.F0").Prob != ranked(t, run, "m.F0").Prob {
		t.Errorf("--since changes the model to %+v", recent.Ranking.Model)
	}

	clone := filepath.Join(t.TempDir(), "clone")
	c.git("clone", "--depth=3", "file://"+c.dir, clone)
	if model = rankStatic(t, clone).Ranking.Model; model.Basis != experiment.SizePrior || model.Fixes != 2 {
		t.Errorf("a shallow clone gave %+v", model)
	}
	contains(t, strings.Join(model.Fallbacks, "\n"), "git fetch --unshallow")
}

func TestRiskNamesItsFallback(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		faulty   func(int) bool
		basis    experiment.Basis
		fallback string
	}{
		{func(i int) bool { return parametersOf(i) == 5 }, experiment.History, "separate the fixed functions"},
		// Among the earlier fixes parameters matter, and among the later ones only length.
		{func(i int) bool {
			step := i * 49 % 120
			return step < 60 && parametersOf(i) >= 4 || step >= 60 && i >= 80
		}, experiment.HistorySize, "no better than size alone"},
		{func(i int) bool { return i < 3 }, experiment.SizePrior, "git has 3"},
	} {
		model := rankStatic(t, newChronicle(t, c.faulty).dir).Ranking.Model
		if model.Basis != c.basis {
			t.Errorf("got %+v, want %s", model, c.basis)
		}
		contains(t, strings.Join(model.Fallbacks, "\n"), c.fallback)
	}
}
