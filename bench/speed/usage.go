//go:build linux

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// A usage is what a command consumed.
type usage struct {
	cpu     time.Duration // user and system, with all descendants
	machine time.Duration // CPU time of the whole machine meanwhile
	wall    time.Duration
	peakRSS int64 // bytes, of the command's own process at the last poll
}

// pollEvery bounds how long an orphan can spin at the command's expense.
const pollEvery = 20 * time.Millisecond

// measure runs cmd, which must be this process's only child.
//
// On a time-out gremlins kills go test, but not the test binary. As a subreaper
// this process inherits such orphans, ends them at once and counts their time.
func measure(cmd *exec.Cmd) (usage, error) {
	if err := unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0); err != nil {
		return usage{}, fmt.Errorf("become a subreaper: %w", err)
	}
	cpuBefore, machineBefore, err := cpuClocks()
	if err != nil {
		return usage{}, err
	}
	start := time.Now()
	if err := cmd.Start(); err != nil {
		return usage{}, err
	}
	done := make(chan error)
	go func() { done <- cmd.Wait() }()
	var u usage
	var runErr, reapErr error
	for running := true; running; {
		select {
		case runErr = <-done:
			u.wall, running = time.Since(start), false
		case <-time.After(pollEvery):
			u.peakRSS = max(u.peakRSS, peakRSS(cmd.Process.Pid))
		}
		if reapErr == nil {
			reapErr = reapOrphans(cmd.Process.Pid)
		}
	}
	cpu, machine, err := cpuClocks()
	u.cpu, u.machine = cpu-cpuBefore, machine-machineBefore
	return u, errors.Join(runErr, reapErr, err)
}

// reapOrphans kills and waits for every child but one. A child's id cannot pass
// to another process before it is waited for, so no stranger is hit.
func reapOrphans(spare int) error {
	lists, err := filepath.Glob("/proc/self/task/*/children")
	if err != nil || len(lists) == 0 {
		return errors.New("cannot list child processes: the kernel lacks CONFIG_PROC_CHILDREN")
	}
	for _, list := range lists {
		children, err := os.ReadFile(list)
		if err != nil {
			return err
		}
		for child := range strings.FieldsSeq(string(children)) {
			pid, err := strconv.Atoi(child)
			if err != nil {
				return err
			}
			if pid == spare {
				continue
			}
			if err := unix.Kill(pid, unix.SIGKILL); err != nil {
				return fmt.Errorf("kill orphan %d: %w", pid, err)
			}
			if _, err := unix.Wait4(pid, nil, 0, nil); err != nil {
				return fmt.Errorf("wait for orphan %d: %w", pid, err)
			}
			return reapOrphans(spare) // its children are now ours
		}
	}
	return nil
}

// cpuClocks returns the CPU time so far of all descendants that were waited
// for, and of the machine.
func cpuClocks() (descendants, machine time.Duration, err error) {
	var r unix.Rusage
	if err := unix.Getrusage(unix.RUSAGE_CHILDREN, &r); err != nil {
		return 0, 0, err
	}
	stat, err := os.ReadFile("/proc/stat")
	if err != nil {
		return 0, 0, err
	}
	const tick = 10 * time.Millisecond // USER_HZ is 100
	var user, nice, system int64
	_, err = fmt.Sscanf(string(stat), "cpu %d %d %d", &user, &nice, &system)
	return time.Duration(r.Utime.Nano() + r.Stime.Nano()), time.Duration(user+nice+system) * tick, err
}

// peakRSS returns a process's VmHWM in bytes, or 0 once it has exited.
func peakRSS(pid int) int64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		return 0
	}
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kib int64
	if _, err := fmt.Sscan(rest, &kib); err != nil {
		return 0
	}
	return kib << 10
}
