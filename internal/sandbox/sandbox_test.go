//go:build linux || darwin

package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/sys/unix"
)

func TestEnvironment(t *testing.T) {
	on(t, settings(), func(r rig) {
		r.Env, r.Setup = []string{"GIVEN=a b"}, "echo noise; echo MADE=for$ONAGER_WORKER"
		r.prints("a b for1", "echo $GIVEN $MADE")
		known := slices.Concat(inherited, strings.Fields("GIVEN MADE ONAGER_WORKER ONAGER_BOARD HOME TMPDIR PWD SHLVL _"))
		for line := range strings.Lines(string(r.sh(`env; cat /proc/1/environ /proc/"$1"/environ 2>/dev/null`, fmt.Sprint(os.Getpid())).Output)) {
			if name, _, _ := strings.Cut(line, "="); !slices.Contains(known, name) {
				r.Errorf("$%s got in", name)
			}
		}
	})
}

func (r rig) canaryServer(address string) string {
	listener, err := serveCanary(address)
	must(r, err)
	r.Cleanup(func() { _ = listener.Close() })
	return listener.Addr().String()
}

// shortDir is for Unix sockets, whose paths must be short.
func (r rig) shortDir() string {
	dir, err := os.MkdirTemp("/tmp", "canary")
	must(r, err)
	r.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

func TestNetwork(t *testing.T) {
	on(t, settings(), func(r rig) {
		dir := r.shortDir()
		named := strings.Replace(r.canaryServer("127.0.0.1:0"), "127.0.0.1", "localhost", 1)
		r.Connect = []string{r.canaryServer("127.0.0.1:0"), named, r.canaryServer(dir + "/a")}
		denied := []string{r.canaryServer("127.0.0.1:0"), r.canaryServer(dir + "/b")}
		if r.Backend != Seatbelt {
			// Another host on a granted port, and an abstract socket.
			denied = append(denied, r.canaryServer(strings.Replace(r.Connect[0], "127.0.0.1", "127.0.0.2", 1)), r.canaryServer("@"+dir))
			r.Listen = true
		}
		for _, address := range r.Connect {
			r.can("dial", address)
		}
		for _, address := range denied {
			r.cannot("dial", address)
		}
	})
}

func TestListening(t *testing.T) {
	on(t, settings(), func(r rig) {
		r.can("serve", "./socket")
		if r.Backend != Namespaces {
			if denial := r.cannot("serve", "127.0.0.1:0").Denial; !strings.Contains(denial, "--allow-listen") {
				r.Errorf("the denial is %q", denial)
			}
		}
		r.box.Close()
		r.Listen = true
		for _, address := range []string{"127.0.0.1:0", "localhost:0", ":0"} {
			r.can("serve", address)
		}
	})
}

// canaryProcess returns the number of one that must be as it was at the end of the test.
func (r rig) canaryProcess() string {
	canary := exec.Command("sleep", "600")
	canary.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	must(r, canary.Start())
	priority := func() string { return fmt.Sprint(unix.Getpriority(unix.PRIO_PROCESS, canary.Process.Pid)) }
	before := priority()
	r.Cleanup(func() {
		after := priority()
		must(r, canary.Process.Signal(syscall.SIGTERM))
		if err := canary.Wait(); err == nil || !strings.Contains(err.Error(), "terminated") || after != before {
			r.Errorf("the canary ended with %v, and its priority went from %s to %s", err, before, after)
		}
	})
	return fmt.Sprint(canary.Process.Pid)
}

func TestProcessesOutside(t *testing.T) {
	on(t, settings(), func(r rig) {
		canary := r.canaryProcess()
		r.cannot("kill", canary, "9")
		r.cannot("kill", "-"+canary, "9")
		r.cannot("renice", canary)
		// Signal 0 only asks whether a signal would arrive.
		r.cannot("kill", "-1", "0")
		r.can("renice", "0")
		r.prints("143", "exec 2>/dev/null; sleep 60 & kill $!; wait $!; echo $?")
		if result := r.do("kill", "0", "9"); result.Exit != 128+9 {
			r.Errorf("a signal to its own group: %+v", result)
		}
		r.sh("kill -9 $PPID")
		r.prints("alive", "echo alive")
	})
}

func TestNoProcessOutlivesItsCommand(t *testing.T) {
	on(t, settings(), func(r rig) {
		r.ReadOnly = []string{r.write(r.TempDir()+"/lock", "")}
		free := func() bool {
			lock := flock.New(r.ReadOnly[0])
			defer lock.Close()
			got, err := lock.TryLock()
			must(r, err)
			return got
		}
		if r.can("detach", r.ReadOnly[0], "0"); !free() {
			r.Error("a daemon is left")
		}
		for _, end := range []func(*link) error{
			func(keeper *link) error { return keeper.process.Process.Kill() },
			// This is all that the keeper sees when Onager is killed.
			func(keeper *link) error { return keeper.requests.Close() },
		} {
			r.sh("true")
			keeper, ended := r.box.keeper, make(chan error)
			go func() {
				command := deedCommand("detach", r.ReadOnly[0], "60")
				command.Dir, command.Limit = r.source, time.Minute
				_, err := r.box.Run(r.Context(), command)
				ended <- err
			}()
			r.eventually("the daemon ran", func() bool { return !free() })
			if must(r, end(keeper)); <-ended == nil {
				r.Error("the box saw nothing wrong")
			}
			r.eventually("the daemon ended", free)
		}
	})
}

func TestLimits(t *testing.T) {
	on(t, settings(), func(r rig) {
		for script, computing := range map[string]bool{"sleep 60": false, "while :; do :; done": true} {
			command := shellCommand(script)
			command.Limit = 300 * time.Millisecond
			if r.LandlockABI != 0 && computing {
				continue
			}
			if result := r.run(command); result.Stop != OutOfTime || result.Computing != computing {
				r.Errorf("%s: %+v", script, result)
			}
		}
		for pause, stop := range map[string]Stop{"500ms": NotStopped, "2h": Deadlocked} {
			if r.Backend == Seatbelt && stop == Deadlocked {
				continue
			}
			if result := r.do("wait", pause); result.Stop != stop {
				r.Errorf("waiting %s: %+v", pause, result)
			}
		}
		result := r.sh("echo first; yes | head -c 5000000; echo last")
		if output := string(result.Output); len(output) > 3*outputKept || !strings.HasPrefix(output, "first") || !strings.HasSuffix(output, "last\n") {
			r.Errorf("kept %d bytes of output", len(output))
		}
		ctx, cancel := context.WithTimeout(r.Context(), 100*time.Millisecond)
		defer cancel()
		if _, err := r.box.Run(ctx, Command{Program: "/bin/sleep", Args: []string{"600"}, Dir: "/", Limit: time.Hour}); !errors.Is(err, context.DeadlineExceeded) {
			r.Errorf("a cancelled command gave %v", err)
		}
		r.prints("alive", "echo alive")
	})
}

func TestCaps(t *testing.T) {
	on(t, slices.DeleteFunc(settings(), func(s setting) bool { return s.abi != 0 }), func(r rig) {
		r.Memory = 256 << 20
		if result := r.do("eat"); result.Exit == 0 {
			r.Errorf("past the memory cap: %s", result.Output)
		}
		const fill = "head -c 100000000 /dev/zero"
		scripts := []string{
			"for i in $(seq 600); do sleep 60 & done; sleep 5",
			"set -e; for name in a b c; do " + fill + " > $name; done; sleep 5",
		}
		if r.Backend != Seatbelt {
			scripts = append(scripts, "set -e; exec 3>a 4>b 5>c; rm a b c; for fd in 3 4 5; do "+fill+" >&$fd; done; sleep 5")
		}
		for _, script := range scripts {
			if result := r.sh(script); result.Stop != OutOfRoom && !strings.Contains(string(result.Output), "No space") {
				r.Errorf("%s: %+v", script, result)
			}
		}
		r.prints("file", "ls")
	})
}

func TestSelfTestNoticesAMissingWall(t *testing.T) {
	t.Parallel()
	err := (&Config{Backend: Unconfined, Memory: 512 << 20}).selfTest(t.Context(), t.TempDir())
	for _, breach := range []string{"outside the module can be read", "own files can be read", "can be signalled", "network is within reach", `"shown" was changed`} {
		if err == nil || !strings.Contains(err.Error(), breach) {
			t.Errorf("%q is missing from: %v", breach, err)
		}
	}
}

func TestProfileHoldsNoUserText(t *testing.T) {
	const odd = `/odd "path") (allow default) (%`
	config := &Config{Scratch: odd + "1", Programs: odd + "2", Sources: []string{odd + "3"}, ReadOnly: []string{odd + "4"}, Connect: []string{odd + "5", "localhost:81"}}
	words, err := seatbelt(config, newMirror(config), postIn(config.Scratch))
	must(t, err)
	profile := words[len(words)-2]
	if strings.Contains(profile, "odd") || strings.Count(profile, "(") != strings.Count(profile, ")") {
		t.Error(profile)
	}
	for _, value := range []string{odd + "1/root", odd + "2", odd + "3", odd + "4", odd + "5", "localhost:81"} {
		at := slices.IndexFunc(words, func(word string) bool { return strings.HasSuffix(word, "="+value) })
		if at < 1 || words[at-1] != "-D" || !strings.Contains(profile, `(param "`+strings.TrimSuffix(words[at], "="+value)+`")`) {
			t.Errorf("%s is no parameter of %q", value, words)
		}
	}
	config.Connect = []string{"db.example:5432"}
	if _, err := seatbelt(config, newMirror(config), post{}); err == nil {
		t.Error("a grant was taken that the profile cannot express")
	}
}
