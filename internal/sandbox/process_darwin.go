package sandbox

import (
	"bytes"
	"errors"
	"strconv"
	"sync"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// offspring is the keeper's family on macOS.
type offspring struct {
	children
	brood
}

func (o offspring) end(first int) (exit int, err error) {
	exit = finish(first)
	o.kill()
	return exit, nil
}

// brood finds what a keeper has started. macOS hands orphans to launchd, so it
// knows them by the keeper's session, or by a variable that they inherit.
type brood struct {
	keeper   int
	variable string
}

func (b brood) members() (pids []int) {
	const zombie = 5 // SZOMB
	processes, _ := unix.SysctlKinfoProcSlice("kern.proc.uid", unix.Geteuid())
	young := map[int][]int{}
	for _, process := range processes {
		pid, parent := int(process.Proc.P_pid), int(process.Eproc.Ppid)
		if pid == b.keeper || process.Proc.P_stat == zombie {
			continue
		}
		session, _ := unix.Getsid(pid)
		if session == b.keeper || parent == b.keeper || parent == 1 && process.Proc.P_starttime.Nano() > began.UnixNano() && b.marks(pid) {
			pids = append(pids, pid)
		} else {
			young[parent] = append(young[parent], pid)
		}
	}
	for i := 0; i < len(pids); i++ {
		pids = append(pids, young[pids[i]]...)
	}
	return pids
}

// began spares a look at the variables of all that ran before this process.
var began = time.Now()

func (b brood) marks(pid int) bool {
	arguments, _ := unix.SysctlRaw("kern.procargs2", pid)
	return bytes.Contains(arguments, []byte("\x00"+b.variable+"\x00"))
}

func (b brood) kill() {
	// A process that is stuck in the kernel would never go.
	for deadline := time.Now().Add(5 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		pids := b.members()
		if len(pids) == 0 {
			return
		}
		for _, pid := range pids {
			_ = unix.Kill(pid, unix.SIGKILL)
		}
	}
}

// watchExit returns a descriptor that can be read once a process has ended.
func watchExit(pid int) (int, error) {
	queue, err := unix.Kqueue()
	if err != nil {
		return -1, err
	}
	pipe, err := newPipe()
	if err != nil {
		return -1, errors.Join(err, unix.Close(queue))
	}
	go func() {
		// For a process that has ended already, this returns an error event at once.
		changes := []unix.Kevent_t{{Ident: uint64(pid), Filter: unix.EVFILT_PROC, Flags: unix.EV_ADD, Fflags: unix.NOTE_EXIT}}
		for {
			if _, err := unix.Kevent(queue, changes, make([]unix.Kevent_t, 1), nil); !errors.Is(err, unix.EINTR) {
				break
			}
		}
		_, _ = unix.Close(queue), unix.Close(pipe[1])
	}()
	return pipe[0], nil
}

// tick is the length, in nanoseconds, of the unit in which the kernel counts processor time.
var tick = sync.OnceValue(func() float64 {
	if frequency, err := unix.SysctlUint64("hw.tbfrequency"); err == nil && frequency > 0 {
		return 1e9 / float64(frequency)
	}
	return 1
})

// measure enters a process's time as that of one thread, and returns its resident memory. The time spent waiting for a processor is not known.
func measure(pid int, threads map[string]schedule) (resident uint64) {
	// This is proc_pidinfo with PROC_PIDTASKINFO, which x/sys does not wrap.
	const pidInfo, taskInfo = 2, 4
	var task struct {
		_, resident, user, system uint64
		_                         [8]uint64
	}
	_, _, _ = syscall.Syscall6(syscall.SYS_PROC_INFO, pidInfo, uintptr(pid), taskInfo, 0, uintptr(unsafe.Pointer(&task)), unsafe.Sizeof(task))
	threads[strconv.Itoa(pid)] = schedule{ran: time.Duration(float64(task.user+task.system) * tick())}
	return task.resident
}

// sleepsPast cannot tell here, so a deadlock that the runtime misses runs into the time limit.
func sleepsPast(int, time.Duration) bool { return false }
