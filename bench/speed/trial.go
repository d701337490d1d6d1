//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/onager-go/onager/bench/subjects"
)

// A trial is the folders in which commands run.
type trial struct{ module, cache, temp string }

// newTrial replaces the previous trial, whose cache may have grown large.
func (b bench) newTrial(ctx context.Context, s subjects.Subject) (trial, error) {
	dir := filepath.Join(b.dir, "trial")
	if err := os.RemoveAll(dir); err != nil {
		return trial{}, err
	}
	t := trial{filepath.Join(dir, s.Name), filepath.Join(dir, "cache"), filepath.Join(dir, "temp")}
	return t, errors.Join(s.Copy(ctx, t.module), os.CopyFS(t.cache, os.DirFS(b.stdCache)), os.Mkdir(t.temp, 0o700))
}

// run measures a command in the trial's module and returns its standard output.
func (t trial) run(ctx context.Context, args ...string) (string, usage, error) {
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = t.module, &stdout, &stderr
	cmd.Env = append(cmd.Environ(), "GOCACHE="+t.cache, "TMPDIR="+t.temp, "GOWORK=off",
		"GIT_CONFIG_GLOBAL="+os.DevNull) // the user's settings could reshape a sample's diff
	u, err := measure(cmd)
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s%s", cmd, err, &stdout, &stderr)
	}
	return stdout.String(), u, err
}

func (t trial) cacheSize() (size int64, err error) {
	err = filepath.Walk(t.cache, func(_ string, info fs.FileInfo, err error) error {
		if err == nil {
			size += info.Size()
		}
		return err
	})
	return size, err
}

// warmCache returns a build cache that holds the standard library, which is all
// that the subjects depend on. Testing a stub that imports all of it also stores
// the facts that go test's vet step needs. No subject ever enters this cache, so
// it is kept for the next time.
func warmCache(ctx context.Context, scratch string) (string, error) {
	home, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	t := trial{filepath.Join(scratch, "stub"), filepath.Join(home, "onager-bench", "go-build"), scratch}
	if err := os.Mkdir(t.module, 0o700); err != nil {
		return "", err
	}
	std, _, err := t.run(ctx, "go", "list", "-f", "{{if .GoFiles}}{{.ImportPath}}{{end}}", "std")
	if err != nil {
		return "", err
	}
	var imports strings.Builder
	for pkg := range strings.FieldsSeq(std) {
		if !strings.Contains(pkg, "internal") && !strings.HasPrefix(pkg, "vendor/") {
			fmt.Fprintf(&imports, "import _ %q\n", pkg)
		}
	}
	for name, text := range map[string]string{
		"go.mod":       "module stub\n",
		"stub.go":      "package stub\n" + imports.String() + "func F() { F() }\n",
		"stub_test.go": "package stub\n",
	} {
		if err := os.WriteFile(filepath.Join(t.module, name), []byte(text), 0o600); err != nil {
			return "", err
		}
	}
	_, _, err = t.run(ctx, "go", "test", "-cover")
	return t.cache, err
}
