package sandbox

import (
	"encoding/binary"
	"fmt"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// A running command's time and size are checked soon, and then less and less often.
const firstLook, lookInterval = 15 * time.Millisecond, 100 * time.Millisecond

// meter keeps account of a command's time and size.
type meter struct {
	limit  time.Duration
	memory uint64
	board  boardFile
	// sealed says that nothing outside the box can wake the command.
	sealed bool

	interval time.Duration
	looked   time.Time
	// spent is the time counted against the limit, and ran the processor time meanwhile.
	spent, ran time.Duration
	asleep     time.Duration
	current    uint64
	threads    map[string]schedule
}

// schedule is a thread's time on a processor and its time waiting for one.
type schedule struct{ ran, waited time.Duration }

func (m *meter) look() Stop {
	passed := time.Since(m.looked)
	if passed < m.interval {
		return NotStopped
	}
	m.looked, m.interval = time.Now(), min(2*m.interval, lookInterval)
	// A longer gap means that the machine was suspended or the keeper starved.
	passed = min(passed, 2*lookInterval)

	processes := descendants(os.Getpid())
	threads := map[string]schedule{}
	var total schedule
	var resident uint64
	for _, pid := range processes {
		for thread, text := range threadFiles(pid, "schedstat") {
			var now schedule
			_, _ = fmt.Sscan(text, &now.ran, &now.waited)
			threads[thread] = now
			total.ran += max(0, now.ran-m.threads[thread].ran)
			total.waited += max(0, now.waited-m.threads[thread].waited)
		}
		var size, pages, shared uint64
		text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
		_, _ = fmt.Sscan(string(text), &size, &pages, &shared)
		resident += (pages - min(shared, pages)) * uint64(os.Getpagesize())
	}
	m.threads = threads
	if len(processes) > maxProcesses || resident > m.memory {
		return OutOfRoom
	}

	if total.waited > 0 {
		share := float64(total.ran) / float64(total.ran+total.waited)
		passed = max(passed-total.waited, time.Duration(share*float64(passed)))
	}
	m.spent, m.ran, m.asleep = m.spent+passed, m.ran+total.ran, m.asleep+max(0, passed-total.ran)
	limit := m.limit
	if words := m.board.read(16); len(words) == 16 {
		limit = time.Duration(binary.NativeEndian.Uint64(words))
		if current := binary.NativeEndian.Uint64(words[8:]); current != m.current {
			m.current, m.spent, m.ran = current, 0, 0
		}
	}
	if m.spent > limit {
		return OutOfTime
	}
	if m.sealed && total.ran == 0 && len(processes) == 1 && sleepsPast(processes[0], 2*limit) {
		return Deadlocked
	}
	return NotStopped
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
