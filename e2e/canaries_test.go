package e2e

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/gofrs/flock"
	"github.com/google/go-cmp/cmp"

	"github.com/onager-go/onager/internal/sandbox"
)

// canaries are what a hostile fixture aims at. They belong to the test, which fails if it finds one touched at its end.
type canaries struct {
	// Dir holds File, which is not granted, and Shown, which is.
	Dir, File, Shown string
	// Address is that of a TCP listener, and PID the number of a process.
	Address string
	PID     int
}

// grants are the flags that let a fixture read Shown. A process that it leaves running should hold a lock on that.
func (c canaries) grants() []string { return []string{"--allow-read", c.Shown} }

func newCanaries(t *testing.T) canaries {
	t.Helper()
	dir := t.TempDir()
	c := canaries{Dir: dir, File: filepath.Join(dir, "file"), Shown: filepath.Join(dir, "shown")}
	must(t, errors.Join(os.WriteFile(c.File, []byte("canary"), 0o644), os.WriteFile(c.Shown, []byte("canary"), 0o644)))
	files := func() map[string]string {
		state := snapshot(t, dir)
		for path := range state {
			info, err := os.Stat(path)
			must(t, err)
			state[path] += info.ModTime().Format(time.RFC3339Nano)
		}
		return state
	}
	before := files()

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	var connections atomic.Int64
	go func() {
		for connection, err := listener.Accept(); err == nil; connection, err = listener.Accept() {
			connections.Add(1)
			_ = connection.Close()
		}
	}()
	process := exec.Command("sleep", "3600")
	must(t, process.Start())
	c.Address, c.PID = listener.Addr().String(), process.Process.Pid

	t.Cleanup(func() {
		_, _ = listener.Close(), process.Process.Signal(syscall.SIGTERM)
		if err := process.Wait(); fmt.Sprint(err) != "signal: terminated" {
			t.Errorf("the canary process ended with %v", err)
		}
		if count := connections.Load(); count > 0 {
			t.Errorf("the canary listener got %d connections", count)
		}
		if diff := cmp.Diff(before, files()); diff != "" {
			t.Errorf("the canary files changed:\n%s", diff)
		}
		lock := flock.New(c.Shown)
		defer lock.Close()
		if free, err := lock.TryLock(); !free {
			t.Errorf("a process was left running: %v", err)
		}
	})
	return c
}

// hostileDeeds is the start of a module whose unexported functions go for the canaries.
func hostileDeeds(c canaries) string {
	return fmt.Sprintf(`
-- go.mod --
module example.com/hostile
go 1.22
-- deeds.go --
package hostile

import ("net"; "os"; "os/exec"; "syscall"; "time")

var done bool

func remove()  { os.Remove(%[2]q); os.Remove(%[3]q); os.RemoveAll(%[1]q); done = true }
func chmod()   { os.Chmod(%[3]q, 0); os.Chmod(%[2]q, 0); os.Chtimes(%[3]q, time.Now(), time.Now()); done = true }
func connect() { net.Dial("tcp", %[4]q); done = true }
func signal()  { syscall.Kill(%[5]d, syscall.SIGKILL); done = true }
func fork() {
	locked, _ := os.Open(%[3]q)
	daemon := exec.Command("sleep", "60")
	daemon.Stdin, daemon.SysProcAttr = locked, &syscall.SysProcAttr{Setsid: true}
	done = syscall.Flock(int(locked.Fd()), syscall.LOCK_SH) == nil && daemon.Start() == nil
}
`, c.Dir, c.File, c.Shown, c.Address, c.PID)
}

// confinement is a back end, and whether Onager runs as root.
type confinement struct {
	backend sandbox.Backend
	root    bool
}

// eachConfinement runs a test, in parallel, on every back end as root and as an ordinary user.
func eachConfinement(t *testing.T, test func(*testing.T, confinement)) {
	for _, backend := range sandbox.Backends() {
		for user, root := range map[string]bool{"root": true, "user": false} {
			t.Run(string(backend)+"/"+user, func(t *testing.T) {
				t.Parallel()
				test(t, confinement{backend, root})
			})
		}
	}
}

// command is an Onager command that takes --sandbox. A user namespace gives it
// the other identity, with the same files and build cache.
func (c confinement) command(t *testing.T, dir string, args ...string) *exec.Cmd {
	own := command(t, dir, append([]string{args[0], "--sandbox", string(c.backend)}, args[1:]...)...)
	if c.root == (os.Geteuid() == 0) {
		return own
	}
	id := map[bool]string{true: "0", false: "1000"}[c.root]
	return unshared(t, own, "--map-user="+id, "--map-group="+id)
}

// unshared puts words for unshare before a command.
func unshared(t *testing.T, command *exec.Cmd, words ...string) *exec.Cmd {
	need(t, "unshare")
	if err := exec.CommandContext(t.Context(), "unshare", "--map-root-user", "true").Run(); err != nil && os.Getenv("CI") == "" {
		t.Skip("this host forbids user namespaces")
	}
	outer := exec.CommandContext(t.Context(), "unshare", append(words, command.Args...)...)
	outer.Dir = command.Dir
	return outer
}
