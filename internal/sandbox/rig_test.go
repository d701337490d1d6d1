//go:build linux || darwin

package sandbox

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// TestMain lets the test binary be a helper, or a command that does one of the deeds.
func TestMain(m *testing.M) {
	Main()
	if len(os.Args) < 2 || deeds[os.Args[1]] == nil {
		m.Run()
	} else if err := deeds[os.Args[1]](os.Args[2:]); err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A setting is a back end, and the version of Landlock that it is held to.
type setting struct {
	backend Backend
	abi     int
}

func (s setting) String() string { return strings.TrimSuffix(fmt.Sprint(s.backend, "-", s.abi), "-0") }

func settings() (all []setting) {
	for _, backend := range backends {
		if all = append(all, setting{backend, 0}); backend == Landlock {
			// The oldest that will do, and that of Ubuntu 24.04.
			all = append(all, setting{backend, 3}, setting{backend, 4})
		}
	}
	return all
}

var proofs sync.Map

// need skips a test if the host forbids its back end, except in CI.
func (s setting) need(t testing.TB) {
	proof, _ := proofs.LoadOrStore(s, sync.OnceValue(func() error {
		return (&Config{Backend: s.backend, LandlockABI: s.abi, Memory: 512 << 20}).Choose(t.Context(), t.TempDir())
	}))
	if err := proof.(func() error)(); err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	} else {
		must(t, err)
	}
}

// rig is a box with one source folder that holds a file. Its configuration may be changed until its first command.
type rig struct {
	testing.TB
	*Config
	box    *Box
	source string
}

func newRig(t testing.TB, s setting) rig {
	s.need(t)
	self, err := os.Executable()
	must(t, err)
	source := resolve(t.TempDir())
	config := &Config{
		Backend: s.backend, LandlockABI: s.abi, Scratch: t.TempDir(), Programs: filepath.Dir(self), Sources: []string{source}, Memory: 512 << 20,
	}
	r := rig{t, config, NewBox(config, 1), source}
	r.write(source+"/file", "original")
	t.Cleanup(r.box.Close)
	return r
}

// on runs a test in each of the settings.
func on(t *testing.T, all []setting, test func(r rig)) {
	t.Parallel()
	for _, s := range all {
		t.Run(s.String(), func(t *testing.T) {
			t.Parallel()
			test(newRig(t, s))
		})
	}
}

func (r rig) write(path, content string) string {
	r.Helper()
	must(r, errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644)))
	return path
}

func (r rig) run(command Command) Result {
	r.Helper()
	if command.Dir = r.source; command.Limit == 0 {
		command.Limit = time.Minute
	}
	result, err := r.box.Run(r.Context(), command)
	must(r, err)
	return result
}

func shellCommand(script string, args ...string) Command {
	return Command{Program: "/bin/sh", Args: append([]string{"-c", script, "sh"}, args...)}
}

func deedCommand(args ...string) Command {
	return Command{Program: filepath.Base(os.Args[0]), Args: args}
}

func (r rig) sh(script string, args ...string) Result {
	r.Helper()
	return r.run(shellCommand(script, args...))
}

func (r rig) do(args ...string) Result {
	r.Helper()
	return r.run(deedCommand(args...))
}

// can checks that a deed works, with nothing denied.
func (r rig) can(args ...string) Result {
	r.Helper()
	result := r.do(args...)
	if result.Exit != 0 || result.Denial != "" {
		r.Errorf("%s: exit status %d, denial %q: %s", args, result.Exit, result.Denial, result.Output)
	}
	return result
}

func (r rig) cannot(args ...string) Result {
	r.Helper()
	result := r.do(args...)
	if result.Exit != 1 {
		r.Errorf("%s: exit status %d: %s", args, result.Exit, result.Output)
	}
	return result
}

func (r rig) prints(want, script string, args ...string) {
	r.Helper()
	if got := strings.TrimSpace(string(r.sh(script, args...).Output)); got != want {
		r.Errorf("%s printed %q, want %q", script, got, want)
	}
}

func (r rig) eventually(what string, holds func() bool) {
	r.Helper()
	for deadline := time.Now().Add(20 * time.Second); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			r.Fatalf("it never came about that %s", what)
		}
	}
}

// TestAsOrdinaryUser repeats the other tests without root's powers.
func TestAsOrdinaryUser(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("the other tests have run as one")
	}
	t.Parallel()
	dir := t.TempDir()
	must(t, errors.Join(os.Chmod(filepath.Dir(dir), 0o755), os.Chmod(dir, 0o755), copyFile(Executable(), dir+"/sandbox.test", 0o755)))
	command := exec.CommandContext(t.Context(), "/bin/sh", "-c", dir+"/sandbox.test")
	command.Dir, command.SysProcAttr = dir, &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
	if output, err := command.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}
