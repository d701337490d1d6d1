//go:build linux || darwin

package sandbox

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sys/unix"
)

const (
	maxProcesses = 512
	// outputKept is how much is kept of each end of the output.
	outputKept = 16 << 10
)

var (
	readBuffer = make([]byte, 64<<10)
	errClosed  = errors.New("the box was closed")
)

// supervise runs a program and leaves no process behind.
func supervise(program launch, meter *meter) (result Result, err error) {
	pipe, err := newPipe()
	if err != nil {
		return result, err
	}
	defer unix.Close(pipe[0])
	began := time.Now()
	pid, err := meter.family.start(program, pipe[1])
	_ = unix.Close(pipe[1])
	if err != nil {
		return result, fmt.Errorf("start %s in %s: %w", program.Args[0], program.Dir, err)
	}
	exited, err := watchExit(pid)
	defer unix.Close(exited)

	var output ends
	meter.looked, meter.interval = began, firstLook
	// No request comes during a command, so news on standard input means that the box is closing.
	watched := []unix.PollFd{{Fd: int32(exited), Events: unix.POLLIN}, {Fd: int32(pipe[0]), Events: unix.POLLIN}, {Fd: 0, Events: unix.POLLIN}}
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
	var endErr error
	if result.Exit, endErr = meter.family.end(pid); endErr != nil {
		return result, endErr
	}
	// All that was written is in the pipe. A process that slipped away must not hold the keeper up.
	_ = unix.SetNonblock(pipe[0], true)
	for more := watched[1].Fd >= 0; more; {
		more = output.read(pipe[0])
	}
	result.Output = output.bytes()
	return result, err
}

// newPipe need not be atomic, since the keeper starts nothing meanwhile.
func newPipe() (pipe [2]int, err error) {
	if err = unix.Pipe(pipe[:]); err == nil {
		unix.CloseOnExec(pipe[0])
		unix.CloseOnExec(pipe[1])
	}
	return pipe, err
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
