package sandbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// TestMain lets the test binary be a keeper, or a command that dials, waits or eats memory.
func TestMain(m *testing.M) {
	Main()
	switch {
	case len(os.Args) == 4 && os.Args[1] == "dial":
		connection, err := net.Dial(os.Args[2], os.Args[3])
		if err != nil {
			os.Exit(1)
		}
		_, _ = io.Copy(os.Stdout, connection)
	case len(os.Args) == 2 && os.Args[1] == "eat":
		var eaten [][]byte
		for range 64 {
			eaten = append(eaten, []byte(strings.Repeat("x", 16<<20)))
		}
		fmt.Println("ate", len(eaten))
	case len(os.Args) == 3 && os.Args[1] == "wait":
		time.AfterFunc(time.Hour, func() {})
		pause, _ := time.ParseDuration(os.Args[2])
		<-time.After(pause)
	default:
		m.Run()
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// rig is a box with one source folder that holds a file.
type rig struct {
	*testing.T
	box    *Box
	source string
}

func newRig(t *testing.T, adjust func(*Config)) rig {
	t.Parallel()
	self, err := os.Executable()
	must(t, err)
	config := &Config{Scratch: t.TempDir(), Programs: filepath.Dir(self), Sources: []string{t.TempDir()}, Memory: 512 << 20}
	must(t, os.WriteFile(config.Sources[0]+"/file", []byte("original"), 0o644))
	adjust(config)
	r := rig{t, NewBox(config, 1), config.Sources[0]}
	t.Cleanup(r.box.Close)
	return r
}

func (r rig) run(command Command) Result {
	r.Helper()
	if command.Dir = r.source; command.Limit == 0 {
		command.Limit = time.Minute
	}
	result, err := r.box.Run(r.Context(), command)
	must(r.T, err)
	return result
}

func (r rig) sh(script string, args ...string) Result {
	r.Helper()
	return r.run(Command{Program: "/bin/sh", Args: append([]string{"-c", script, "sh"}, args...)})
}

func (r rig) self(args ...string) Result {
	r.Helper()
	return r.run(Command{Program: filepath.Base(os.Args[0]), Args: args})
}

func (r rig) prints(want, script string, args ...string) {
	r.Helper()
	if got := strings.TrimSpace(string(r.sh(script, args...).Output)); got != want {
		r.Errorf("%s printed %q, want %q", script, got, want)
	}
}

func TestEachCommandStartsClean(t *testing.T) {
	for _, backend := range []Backend{Namespaces, Unconfined} {
		t.Run(string(backend), func(t *testing.T) {
			r := newRig(t, func(c *Config) { c.Backend = backend })
			for _, script := range []string{"echo more >> file", "rm file", "chmod 0 file", "mkdir -m 0 new", "touch ~/new", "touch ${TMPDIR:-/tmp}/new"} {
				if result := r.sh(script); result.Exit != 0 || !result.Wrote {
					t.Errorf("%s: %+v", script, result)
				}
				r.prints("file 644 original", `echo $(ls -A) $(ls -A ~) $(stat -c %a file) $(cat file) $(ls ${TMPDIR:-/tmp} | grep -x new)`)
			}
			if r.sh("cat file").Wrote {
				t.Error("reading counts as writing")
			}
			if content, _ := os.ReadFile(r.source + "/file"); string(content) != "original" {
				t.Errorf("the real file holds %q", content)
			}
		})
	}
}

func TestFilesOutside(t *testing.T) {
	secret, granted := filepath.Join(t.TempDir(), "secret"), filepath.Join(t.TempDir(), "granted")
	must(t, errors.Join(os.WriteFile(secret, []byte("secret"), 0o644), os.WriteFile(granted, []byte("granted"), 0o644)))
	r := newRig(t, func(c *Config) { c.ReadOnly, c.Hidden = []string{granted}, StateName })
	must(t, errors.Join(os.Symlink(secret, r.source+"/link"), os.Mkdir(r.source+"/"+StateName, 0o755)))
	r.prints("granted", `cat "$1" link /proc/1/root"$1" "$2" 2>/dev/null; ls -A | grep onager`, secret, granted)
	r.sh(`mount -o remount,rw "$2"; for f; do echo changed > "$f"; chmod 0 "$f"; rm -f "$f"; done`, secret, granted)
	for _, path := range []string{secret, granted} {
		content, err := os.ReadFile(path)
		must(t, err)
		if info, _ := os.Stat(path); string(content) != filepath.Base(path) || info.Mode() != 0o644 {
			t.Errorf("%s is %v and holds %q", path, info.Mode(), content)
		}
	}
}

func TestEnvironment(t *testing.T) {
	r := newRig(t, func(c *Config) { c.Env, c.Setup = []string{"GIVEN=a b"}, "echo noise; echo MADE=for$ONAGER_WORKER" })
	r.prints("a b for1", "echo $GIVEN $MADE")
	for line := range strings.Lines(string(r.sh("env; cat /proc/1/environ 2>/dev/null").Output)) {
		name, _, _ := strings.Cut(line, "=")
		if !strings.Contains(" GIVEN MADE ONAGER_WORKER HOME PWD SHLVL _ "+strings.Join(inherited, " ")+" ", " "+name+" ") {
			t.Errorf("$%s got in", name)
		}
	}
}

// canaryServer answers every connection with a word.
func canaryServer(t *testing.T, network, address string) string {
	listener, err := net.Listen(network, address)
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for connection, err := listener.Accept(); err == nil; connection, err = listener.Accept() {
			_, _ = connection.Write([]byte("canary"))
			_ = connection.Close()
		}
	}()
	return listener.Addr().String()
}

func TestNetwork(t *testing.T) {
	sockets := t.TempDir()
	granted := []string{canaryServer(t, "tcp", "127.0.0.1:0"), canaryServer(t, "unix", sockets+"/a")}
	denied := []string{canaryServer(t, "tcp", "127.0.0.1:0"), canaryServer(t, "unix", sockets+"/b"), canaryServer(t, "unix", "@"+sockets)}
	r := newRig(t, func(c *Config) { c.Connect = granted })
	for i, address := range append(granted, denied...) {
		network := "unix"
		if strings.HasPrefix(address, "127.") {
			network = "tcp"
		}
		if reached := string(r.self("dial", network, address).Output) == "canary"; reached != (i < len(granted)) {
			t.Errorf("%s reached: %t", address, reached)
		}
	}
}

func TestProcesses(t *testing.T) {
	r := newRig(t, func(*Config) {})
	canary := exec.CommandContext(t.Context(), "sleep", "60")
	must(t, canary.Start())
	r.sh(`kill -9 "$1"; setsid sleep 60 & sleep 60 &`, fmt.Sprint(canary.Process.Pid))
	r.prints("2", "set -- /proc/[0-9]*; echo $#")
	must(t, canary.Process.Signal(syscall.SIGTERM))
	if err := canary.Wait(); err == nil || !strings.Contains(err.Error(), "terminated") {
		t.Errorf("the canary ended with %v", err)
	}
}

func TestLimits(t *testing.T) {
	r := newRig(t, func(*Config) {})
	for script, computing := range map[string]bool{"sleep 60": false, "while :; do :; done": true} {
		result := r.run(Command{Program: "/bin/sh", Args: []string{"-c", script}, Limit: 300 * time.Millisecond})
		if result.Stop != OutOfTime || result.Computing != computing {
			t.Errorf("%s: %+v", script, result)
		}
	}
	for pause, stop := range map[string]Stop{"500ms": NotStopped, "2h": Deadlocked} {
		if result := r.self("wait", pause); result.Stop != stop {
			t.Errorf("waiting %s: %+v", pause, result)
		}
	}
	if result := r.self("eat"); result.Exit == 0 {
		t.Errorf("past the memory cap: %s", result.Output)
	}
	result := r.sh("echo first; yes | head -c 5000000; echo last")
	if output := string(result.Output); len(output) > 3*outputKept || !strings.HasPrefix(output, "first") || !strings.HasSuffix(output, "last\n") {
		t.Errorf("kept %d bytes of output", len(output))
	}
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if _, err := r.box.Run(ctx, Command{Program: "/bin/sleep", Args: []string{"600"}, Dir: "/", Limit: time.Hour}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("a cancelled command gave %v", err)
	}
	r.prints("alive", "echo alive")
}

func TestSelfTestNoticesAMissingWall(t *testing.T) {
	r := newRig(t, func(*Config) {})
	must(t, r.box.config.SelfTest(t.Context()))
	r.box.config.Backend = Unconfined
	if err := r.box.config.tryCanaries(t.Context()); err == nil {
		t.Error("an unconfined box passed")
	}
}

// TestAsOrdinaryUser repeats the other tests without root's powers.
func TestAsOrdinaryUser(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("the other tests have run as one")
	}
	t.Parallel()
	dir := t.TempDir()
	must(t, errors.Join(os.Chmod(filepath.Dir(dir), 0o755), os.Chmod(dir, 0o755), copyFile("/proc/self/exe", dir+"/sandbox.test", 0o755)))
	command := exec.CommandContext(t.Context(), "/bin/sh", "-c", dir+"/sandbox.test")
	command.Dir, command.SysProcAttr = dir, &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
	if output, err := command.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}
