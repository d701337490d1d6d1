//go:build linux || darwin

package sandbox

import (
	"errors"
	"os"
	"slices"
	"syscall"

	"golang.org/x/sys/unix"
)

// A family is the processes of the running command.
type family interface {
	// start makes the first, which leads a process group.
	start(program launch, output int) (pid int, err error)
	members() []int
	// end kills them all, and returns the exit status of the first.
	end(first int) (exit int, err error)
}

// children is the family that a process starts by itself.
type children struct {
	// wrapper holds the words that go before each command.
	wrapper []string
}

func (c children) start(program launch, output int) (int, error) {
	null, err := unix.Open(os.DevNull, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return 0, err
	}
	defer unix.Close(null)
	args := slices.Concat(c.wrapper, program.Args)
	return syscall.ForkExec(args[0], args, &syscall.ProcAttr{
		Dir: program.Dir, Env: program.Env,
		Files: []uintptr{uintptr(null), uintptr(output), uintptr(output)},
		Sys:   &syscall.SysProcAttr{Setpgid: true},
	})
}

// finish kills a child and its group, and reaps the child.
func finish(pid int) (exit int) {
	_, _ = unix.Kill(-pid, unix.SIGKILL), unix.Kill(pid, unix.SIGKILL)
	return wait(pid)
}

// wait reaps a child, and returns its [Result.Exit].
func wait(pid int) int {
	var status unix.WaitStatus
	for {
		if _, err := unix.Wait4(pid, &status, 0, nil); !errors.Is(err, unix.EINTR) {
			break
		}
	}
	if status.Signaled() {
		return 128 + int(status.Signal())
	}
	return status.ExitStatus()
}
