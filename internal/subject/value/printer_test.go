package value

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/onager-go/onager/internal/subject/api"
	"github.com/onager-go/onager/internal/subject/load"
)

// TestEveryValueIsGo writes each value for each parameter in a zoo of types, and
// what each can be shrunk and shifted to, and has the type checker read them.
func TestEveryValueIsGo(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	project, err := load.Open(t.Context(), "testdata/zoo")
	must(err)
	must(project.Select(t.Context(), nil))
	must(api.Resolve(t.Context(), project, project.Targets))
	pkg, err := api.Read(project, project.Targets[0])
	must(err)
	c, random := New(pkg), rand.New(rand.NewPCG(1, 2))

	var source strings.Builder
	for _, f := range pkg.Functions {
		pools := c.Arguments(f)
		var base []*Value
		for _, pool := range pools {
			if len(pool) == 0 {
				t.Fatalf("%s cannot be called", f.Name)
			}
			base = append(base, pool[0])
		}
		for i, pool := range pools {
			for _, v := range pool {
				simpler := c.Simpler(v, f.Params[i].Type)
				if slices.ContainsFunc(simpler, func(other *Value) bool { return other.Size() >= v.Size() }) {
					t.Errorf("%s does not shrink", c.Describe(v))
				}
				for _, v := range append(Spread(3, simpler), v, v.Shifted(random, Near)) {
					for _, hold := range []bool{false, true} {
						p := c.Printer()
						call, _ := p.Call(Call(c.Function(f), base...).With(i, v), hold)
						fmt.Fprintf(&source, "func _() { %s }\n", strings.Join(append(p.Lines, call), "; "))
					}
				}
			}
		}
	}
	_, imports := c.Needs(source.String())
	for _, path := range imports {
		if path != pkg.ImportPath {
			must(project.ResolvePaths(t.Context(), []string{path}))
		}
	}
	path, text := filepath.Join(t.TempDir(), "zoo_test.go"), c.File("zoo_test", source.String())
	must(os.WriteFile(path, []byte(text), 0o600))
	if _, err := project.TypeCheckOutside(pkg.Typed, path); err != nil {
		var line int
		_, _ = fmt.Sscanf(strings.TrimPrefix(err.Error(), path), ":%d", &line)
		t.Fatalf("%v\n%s", err, strings.Split(text, "\n")[max(line-1, 0)])
	}
}
