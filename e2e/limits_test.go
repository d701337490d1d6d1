package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const doubler = `
func Double(n int) int { return n * 2 }
`

func TestTroubledPackages(t *testing.T) {
	t.Parallel()
	dir := module(t, `
-- go.mod --
module example.com/troubled
-- good/a.go --
package good`+doubler+`-- good/a_test.go --
package good
import "testing"
func TestDouble(t *testing.T) { if Double(3) != 6 { t.Fail() } }
-- broken/a.go --
package broken
func Half(n int) int { return "half" }
-- red/a.go --
package red`+doubler+`-- red/a_test.go --
package red
import "testing"
func TestDouble(t *testing.T) { t.Fail() }
-- tagged/a.go --
package tagged`+doubler+`-- tagged/a_test.go --
//go:build integration

package tagged
`)
	for _, c := range []struct {
		args    string
		exit    int
		message string
	}{
		{"mutate ./good ./broken", 0, "broken: the package does not compile"},
		{"mutate ./good ./broken --min-score 50", 2, "cannot be held to --min-score"},
		{"mutate ./broken", 2, "no package compiles"},
		{"mutate ./good ./red", 0, "pass -- -skip=TestDouble"},
		{"mutate ./tagged ./red", 2, "no tests could be used"},
		{"mutate ./tagged", 0, "pass -- -tags=NAME"},
		{"doctor ./tagged", 0, "no tested package imports it"},
		{"mutate ./good -- -bogus", 2, "know the flag -bogus"},
	} {
		if done := execute(t, command(t, dir, strings.Fields(c.args)...)); done.exit != c.exit || !strings.Contains(done.stdout+done.stderr, c.message) {
			t.Errorf("onager %s: want status %d and %q, got %+v", c.args, c.exit, c.message, done)
		}
	}
}

func TestWithheldVariables(t *testing.T) {
	t.Parallel()
	dir := module(t, `
-- go.mod --
module example.com/withheld
-- a.go --
package withheld
import "os"`+doubler+`func Editor() string { return os.Getenv("CANARY_EDITOR") }
-- a_test.go --
package withheld
import ("os"; "testing")
func TestDouble(t *testing.T) { if Double(3) != 6 && os.Getenv("CANARY_THOROUGH") != "" { t.Fail() }; t.Log(os.Getenv("CANARY_THOROUGH")) }
func TestEditor(t *testing.T) { t.Skip("for reasons of its own"); Editor(); Double(1) }
`)
	command := mutateCommand(t, dir)
	command.Env = append(os.Environ(), "CANARY_EDITOR=ed", "CANARY_THOROUGH=1")
	checkPins(t, directives{"notice": {"pass --env CANARY_THOROUGH"}, "never": {"a.go:* unknown"}}, execute(t, command).run(t))
}

func TestModuleBehindALink(t *testing.T) {
	t.Parallel()
	top := module(t, `
-- work/go.work --
go 1.22
use ./linked
-- real/go.mod --
module example.com/real
go 1.22
-- real/a.go --
package real`+doubler+`-- real/a_test.go --
package real
import "testing"
func TestDouble(t *testing.T) { if Double(3) != 6 { t.Fail() } }
`)
	link := filepath.Join(top, "work", "linked")
	must(t, os.Symlink("../real", link))
	checkPins(t, directives{"want": {"a.go:2 killed"}}, mutate(t, filepath.Dir(link)))
	checkPins(t, directives{"want": {"a.go:2 killed"}}, mutate(t, top, "-C", link, link+"/..."))
}
