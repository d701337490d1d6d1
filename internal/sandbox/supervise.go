package sandbox

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const (
	maxProcesses = 512
	// outputKept is how much is kept of each end of the output.
	outputKept = 16 << 10
)

type launch struct {
	args, env []string
	dir       string
}

var (
	readBuffer = make([]byte, 64<<10)
	errClosed  = errors.New("the box was closed")
)

// supervise runs a program and leaves no process behind.
func supervise(program launch, meter *meter) (result Result, err error) {
	var pipe [2]int
	if err := unix.Pipe2(pipe[:], unix.O_CLOEXEC); err != nil {
		return result, err
	}
	defer unix.Close(pipe[0])
	null, err := unix.Open(os.DevNull, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return result, err
	}
	began, pidFD := time.Now(), -1
	pid, err := syscall.ForkExec(program.args[0], program.args, &syscall.ProcAttr{
		Dir: program.dir, Env: program.env,
		Files: []uintptr{uintptr(null), uintptr(pipe[1]), uintptr(pipe[1])},
		Sys:   &syscall.SysProcAttr{PidFD: &pidFD, Setpgid: true},
	})
	_, _ = unix.Close(pipe[1]), unix.Close(null)
	if err != nil {
		return result, fmt.Errorf("start %s in %s: %w", program.args[0], program.dir, err)
	}
	defer unix.Close(pidFD)

	var output ends
	meter.looked, meter.interval = began, firstLook
	// Standard input is watched only for a hang-up, which means that the box is closing.
	watched := []unix.PollFd{{Fd: int32(pidFD), Events: unix.POLLIN}, {Fd: int32(pipe[0]), Events: unix.POLLIN}, {Fd: 0}}
	for watched[0].Revents == 0 && result.Stop == NotStopped && err == nil {
		if _, pollErr := unix.Poll(watched, int(meter.interval.Milliseconds())); pollErr != nil {
			continue
		}
		if watched[1].Revents != 0 && !output.read(pipe[0]) {
			watched[1].Fd = -1
		}
		if watched[2].Revents != 0 {
			err = errClosed
		} else if watched[0].Revents == 0 {
			result.Stop = meter.look()
		}
	}
	result.Elapsed, result.Computing = time.Since(began), meter.ran > meter.spent*3/4
	result.Idle = meter.asleep > max(result.Elapsed*2/3, lookInterval)
	result.Exit = endAll(pid)
	for more := watched[1].Fd >= 0; more; {
		more = output.read(pipe[0])
	}
	result.Output = output.bytes()
	return result, err
}

// endAll kills and reaps every descendant, and returns the exit status of the first.
func endAll(first int) (exit int) {
	_ = unix.Kill(first, unix.SIGKILL)
	for options := 0; ; options = unix.WNOHANG {
		var status unix.WaitStatus
		target := -1
		if options == 0 {
			target = first
		}
		pid, err := unix.Wait4(target, &status, options, nil)
		switch {
		case errors.Is(err, unix.ECHILD):
			return exit
		case pid == first && status.Signaled():
			exit = 128 + int(status.Signal())
		case pid == first:
			exit = status.ExitStatus()
		case pid == 0:
			killDescendants()
			time.Sleep(200 * time.Microsecond)
		}
	}
}

func killDescendants() {
	if os.Getpid() == 1 {
		// In its own PID namespace this reaches exactly the box, and no fork outruns it.
		_ = unix.Kill(-1, unix.SIGKILL)
		return
	}
	for _, pid := range descendants(os.Getpid()) {
		_ = unix.Kill(pid, unix.SIGKILL)
	}
}

func descendants(root int) []int {
	found := []int{root}
	for i := 0; i < len(found) && len(found) <= maxProcesses+1; i++ {
		for _, text := range threadFiles(found[i], "children") {
			for field := range strings.FieldsSeq(text) {
				if pid, err := strconv.Atoi(field); err == nil {
					found = append(found, pid)
				}
			}
		}
	}
	return found[1:]
}

// threadFiles reads one /proc file of each thread of a process, by path.
func threadFiles(pid int, name string) map[string]string {
	paths, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/%s", pid, name))
	texts := map[string]string{}
	for _, path := range paths {
		if text, err := os.ReadFile(path); err == nil {
			texts[path] = string(text)
		}
	}
	return texts
}

// ends keeps the start and the end of a stream.
type ends struct {
	head, tail []byte
	cut        bool
}

// read takes one read's worth, and reports whether there may be more.
func (e *ends) read(fd int) bool {
	n, err := unix.Read(fd, readBuffer)
	if n <= 0 {
		return errors.Is(err, unix.EINTR)
	}
	room := min(n, outputKept-len(e.head))
	e.head, e.tail = append(e.head, readBuffer[:room]...), append(e.tail, readBuffer[room:n]...)
	if extra := len(e.tail) - outputKept; extra > 0 {
		e.tail, e.cut = slices.Delete(e.tail, 0, extra), true
	}
	return true
}

func (e *ends) bytes() []byte {
	if e.cut {
		return slices.Concat(e.head, []byte("\n…\n"), e.tail)
	}
	return append(e.head, e.tail...)
}
