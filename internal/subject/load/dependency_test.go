package load

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestCopiesAreNamedByOneModFile(t *testing.T) {
	root, cached := t.TempDir(), t.TempDir()
	for _, dir := range []string{root, cached} {
		if err := os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module m\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	var first []string
	for range 10 {
		p := &Project{Dir: root, Root: root, Env: GoEnv{GOMOD: filepath.Join(root, "go.mod")}}
		for i := range 8 {
			p.Targets = append(p.Targets, &Package{Module: &Module{Path: fmt.Sprint("example.com/m", i), Dir: cached, GoMod: filepath.Join(cached, "go.mod")}})
		}
		if _, err := p.copyDependencies(); err != nil {
			t.Fatal(err)
		}
		if first == nil {
			first = p.Flags.Build
		} else if !slices.Equal(first, p.Flags.Build) {
			t.Fatalf("the flags were %v, and are %v", first, p.Flags.Build)
		}
	}
}
