package sandbox

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

func (children) members() []int { return descendants(os.Getpid()) }

func (children) end(first int) (exit int, err error) {
	exit = finish(first)
	reapAll()
	return exit, nil
}

// reapAll kills and reaps every descendant.
func reapAll() {
	for {
		switch pid, err := unix.Wait4(-1, nil, unix.WNOHANG, nil); {
		case errors.Is(err, unix.ECHILD):
			return
		case pid == 0:
			killDescendants()
			time.Sleep(200 * time.Microsecond)
		}
	}
}

// adoptOrphans keeps every process that this one starts among its descendants.
func adoptOrphans() error { return unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) }

// watchExit returns a descriptor that can be read once a process has ended.
func watchExit(pid int) (int, error) { return unix.PidfdOpen(pid, 0) }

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

// measure enters the schedule of each of a process's threads, and returns the memory that is its alone.
func measure(pid int, threads map[string]schedule) (resident uint64) {
	for thread, text := range threadFiles(pid, "schedstat") {
		var now schedule
		_, _ = fmt.Sscan(text, &now.ran, &now.waited)
		threads[thread] = now
	}
	var size, pages, shared uint64
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	_, _ = fmt.Sscan(string(text), &size, &pages, &shared)
	return (pages - min(shared, pages)) * uint64(os.Getpagesize())
}

// sleepsPast reports whether nothing will wake a Go process within a time. The
// runtime itself sees no deadlock in a program that uses cgo, as most that
// import net do, or that has any timer set. An idle runtime waits for its next
// timer in epoll_pwait, and its other threads wait on futexes, where only the
// monitor has a time limit.
func sleepsPast(pid int, limit time.Duration) bool {
	calls := threadFiles(pid, "syscall")
	timed := 0
	for _, text := range calls {
		var call int
		var args [4]uint64
		if _, err := fmt.Sscan(text, &call, &args[0], &args[1], &args[2], &args[3]); err != nil {
			return false
		}
		switch milliseconds := int32(args[3]); {
		case call == unix.SYS_FUTEX && args[3] != 0:
			timed++
		case call == unix.SYS_FUTEX:
		case call != unix.SYS_EPOLL_PWAIT || milliseconds >= 0 && time.Duration(milliseconds)*time.Millisecond <= limit:
			return false
		}
	}
	return len(calls) > 1 && timed <= 1
}

// limit caps the memory of this process and of each that it starts. It uses
// RLIMIT_DATA, because RLIMIT_AS would keep a Go program from starting.
func limit(memory uint64) error {
	return errors.Join(unix.Setrlimit(unix.RLIMIT_DATA, &unix.Rlimit{Cur: memory, Max: memory}), unix.Setrlimit(unix.RLIMIT_CORE, &unix.Rlimit{}))
}

// dropPrivileges leaves this thread, and the commands that it starts, no power
// over mounts, the network or the keeper. Root keeps its power over files, all
// of which are copies or read-only.
func dropPrivileges() error {
	const overFiles = 1<<unix.CAP_DAC_OVERRIDE | 1<<unix.CAP_FOWNER | 1<<unix.CAP_CHOWN
	header, sets := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, [2]unix.CapUserData{}
	if err := unix.Capget(&header, &sets[0]); err != nil {
		return err
	}
	for capability := range uintptr(64) {
		if overFiles&(uint64(1)<<capability) != 0 || sets[0].Effective&(1<<unix.CAP_SETPCAP) == 0 {
			continue
		}
		if err := unix.Prctl(unix.PR_CAPBSET_DROP, capability, 0, 0, 0); err != nil && !errors.Is(err, unix.EINVAL) {
			return fmt.Errorf("drop capability %d: %w", capability, err)
		}
	}
	// Emptying the inheritable set empties the ambient one too.
	kept := sets[0].Permitted & overFiles
	sets = [2]unix.CapUserData{{Effective: kept, Permitted: kept}}
	return errors.Join(unix.Capset(&header, &sets[0]),
		unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0),
		unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0))
}
