package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// TestEditDuringARun edits from the worker's commands, which run at known moments.
func TestEditDuringARun(t *testing.T) {
	t.Parallel()
	const archive = `
-- go.mod --
module example.com/edits
-- a/a.go --
package a
func Next(n int) int { return n + 1 }
-- a/a_test.go --
package a
import "testing"
func TestNext(t *testing.T) { if Next(1) < 0 { t.Fail() } }
-- b/b.go --
package b
func Next(n int) int { return n + 1 }
-- b/want.txt --
2
-- b/b_test.go --
package b
import ("fmt"; "os"; "testing")
func TestNext(t *testing.T) {
	if want, _ := os.ReadFile("want.txt"); fmt.Sprintln(Next(1)) != string(want) { t.Fail() }
}
-- c/c.go --
package c
func Next(n int) int { return n + 1 }
-- c/c_test.go --
package c
import "testing"
func TestNext(t *testing.T) { if Next(1) < 0 { t.Fail() } }
`
	for name, script := range map[string]string{
		"test before its build": `sed -i 's/< 0/!= 2/' a/a_test.go c/c_test.go`,
		"new test":              `for p in a c; do printf 'package %s\nfunc init() { _ = 1 / (1 - (Next(1) - 2) * (Next(1) - 2)) }\n' $p > $p/new_test.go; done`,
		"data after its use":    `touch b/want.txt`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir, packages := module(t, archive), []string{"./a", "./c"}
			if strings.HasPrefix(name, "data") {
				packages = []string{"./b"}
			}
			args := append([]string{"-j", "1", "--worker-reset", "[ -e calm ] || { " + script + "; }"}, packages...)
			disturbed := execute(t, mutateCommand(t, dir, args...)).run(t)
			checkPins(t, directives{"notice": {"changed during the run"}}, disturbed)

			must(t, os.WriteFile(filepath.Join(dir, "calm"), nil, 0o644))
			for _, pkg := range []string{"a", "c"} {
				must(t, os.RemoveAll(filepath.Join(dir, pkg)))
				must(t, os.CopyFS(filepath.Join(dir, pkg), os.DirFS(filepath.Join(module(t, archive), pkg))))
			}
			if diff := cmp.Diff(verdicts(mutate(t, dir, args...)), verdicts(mutate(t, dir, append(args, "--fresh")...))); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestReuseFollowsFilesThatOnlyAMutantReads(t *testing.T) {
	t.Parallel()
	dir := module(t, `
-- go.mod --
module example.com/detour
-- dev.txt --
a
-- prod.txt --
a
-- load.go --
package detour
import "os"
func Load(dev bool) ([]byte, error) {
	name := "prod.txt"
	if dev { name = "dev.txt" }
	return os.ReadFile(name)
}
-- load_test.go --
package detour
import "testing"
func TestLoad(t *testing.T) { if text, _ := Load(true); string(text) != "a\n" { t.Fail() } }
`)
	checkPins(t, directives{"want": {"load.go:5 survived"}}, mutate(t, dir, "--operators", "MIFS"))
	if run := mutate(t, dir, "--operators", "MIFS"); run.Reused != 1 {
		t.Errorf("%d reused", run.Reused)
	}
	edit(t, dir, "prod.txt", "a", "b")
	checkPins(t, directives{"want": {"load.go:5 killed"}}, mutate(t, dir, "--operators", "MIFS"))
}
