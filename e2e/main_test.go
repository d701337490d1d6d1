// Package e2e tests the real binary on small real modules.
package e2e

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/onager-go/onager/bench/subjects"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
)

// binary is the path of the onager under test.
var binary string

func TestMain(m *testing.M) {
	sandbox.Main()
	dir, err := os.MkdirTemp("", "onager-e2e")
	if err == nil {
		binary, err = subjects.BuildOnager(context.Background(), dir)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(dir)
	m.Run()
}

// need skips a test for want of an outside program, except in CI.
func need(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		if os.Getenv("CI") != "" {
			t.Fatal(err)
		}
		t.Skipf("%s is not installed", program)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

// extract writes an archive's files to a new folder.
func extract(t *testing.T, archive *txtar.Archive) string {
	t.Helper()
	files, err := txtar.FS(archive)
	must(t, err)
	dir := t.TempDir()
	must(t, os.CopyFS(dir, files))
	return dir
}

// module extracts the text of an archive.
func module(t *testing.T, text string) string { return extract(t, txtar.Parse([]byte(text))) }

// shop returns a copy of the README's example.
func shop(t *testing.T) string {
	dir := t.TempDir()
	must(t, sandbox.CopyTree("../examples/shop", dir))
	return dir
}

// outcome is what one command did.
type outcome struct {
	stdout, stderr string
	exit           int
}

func execute(t *testing.T, command *exec.Cmd) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	command.Stdout, command.Stderr = &stdout, &stderr
	if err := command.Run(); !errors.As(err, new(*exec.ExitError)) {
		must(t, err)
	}
	return outcome{stdout.String(), stderr.String(), command.ProcessState.ExitCode()}
}

func command(t *testing.T, dir string, args ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), binary, args...)
	command.Dir = dir
	return command
}

func (o outcome) run(t *testing.T) (run experiment.Run) {
	t.Helper()
	if err := json.Unmarshal([]byte(o.stdout), &run); err != nil {
		t.Fatalf("exit status %d: %v\n%s%s", o.exit, err, o.stdout, o.stderr)
	}
	return run
}

func mutateCommand(t *testing.T, dir string, args ...string) *exec.Cmd {
	return command(t, dir, append([]string{"mutate", "--all", "--format=json"}, args...)...)
}

// mutate runs the command of that name, which must succeed.
func mutate(t *testing.T, dir string, args ...string) experiment.Run {
	t.Helper()
	done := execute(t, mutateCommand(t, dir, args...))
	if done.exit != 0 {
		t.Fatalf("exit status %d\n%s%s", done.exit, done.stdout, done.stderr)
	}
	return done.run(t)
}

// verdicts maps each experiment's id to its verdict.
func verdicts(run experiment.Run) map[string]string {
	byID := map[string]string{}
	for _, e := range run.Experiments {
		byID[e.ID] = e.Verdict
	}
	return byID
}

// snapshot returns the mode and content of all in a folder but Onager's own.
func snapshot(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, sandbox.WalkSources(dir, func(path string, entry fs.DirEntry) error {
		info, err := entry.Info()
		if err != nil {
			return err
		}
		content, _ := os.ReadFile(path)
		files[path] = info.Mode().String() + string(content)
		return nil
	}))
	return files
}

// edit replaces some text in a file.
func edit(t *testing.T, dir, name, old, replacement string) {
	t.Helper()
	path := filepath.Join(dir, name)
	content, err := os.ReadFile(path)
	must(t, err)
	if !bytes.Contains(content, []byte(old)) {
		t.Fatalf("%s lacks %q", name, old)
	}
	must(t, os.WriteFile(path, bytes.Replace(content, []byte(old), []byte(replacement), 1), 0o644))
}
