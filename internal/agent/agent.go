// Package agent hands out the source of the code that Onager compiles into a
// subject: package fault, the switch; package strike, which follows faults at calls;
// package harness, which steers tests; and package caller, which makes calls.
package agent

import (
	"embed"
	"io/fs"
	"strings"
)

//go:embed */*.go
var sources embed.FS

const home = "github.com/onager-go/onager/internal/agent"

// Modern returns source that compiles as Go 1.21 or later, whatever the subject's go line says.
func Modern(source string) string {
	if rest, constrained := strings.CutPrefix(source, "//go:build "); constrained {
		return "//go:build go1.21 && (" + strings.Replace(rest, "\n", ")\n", 1)
	}
	return "//go:build go1.21\n\n" + source
}

// These files start the agent. They exist only in a subject, because Onager
// imports the same packages for their types and must not start them itself.
var starters = map[string]string{
	"fault/start.go": "package fault\n\nfunc init() { Attach() }\n",
	"harness/start.go": `package harness

import (
	"testing"
	_ "unsafe"
)

//go:linkname tests main.tests
var tests []testing.InternalTest

//go:linkname fuzzTargets main.fuzzTargets
var fuzzTargets []testing.InternalFuzzTarget

//go:linkname examples main.examples
var examples []testing.InternalExample

func init() { Steer(&tests, &fuzzTargets, &examples) }
`,
}

// Show returns the source of [caller.Show] under another name, for a test that must see values as it did.
func Show(name string) string {
	text, _ := sources.ReadFile("caller/show.go")
	_, function, _ := strings.Cut(string(text), "\nfunc Show")
	return "func " + name + strings.ReplaceAll(function, "Show(", name+"(")
}

// Files returns the agent's source files by relative name, as they must read
// when their parent folder has the given import path. In a test binary the switch and the harness must start themselves.
func Files(importPath string, forTests bool) (map[string]string, error) {
	names, err := fs.Glob(sources, "*/*.go")
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	for name, text := range starters {
		if forTests {
			files[name] = Modern(text)
		}
	}
	for _, name := range names {
		text, err := sources.ReadFile(name)
		if err != nil {
			return nil, err
		}
		if !strings.HasSuffix(name, "_test.go") {
			files[name] = Modern(strings.ReplaceAll(string(text), home, importPath))
		}
	}
	return files, nil
}
