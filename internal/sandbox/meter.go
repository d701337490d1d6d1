//go:build linux || darwin

package sandbox

import (
	"encoding/binary"
	"time"
)

// A running command's time and size are checked soon, and then less and less often.
const firstLook, lookInterval = 15 * time.Millisecond, 100 * time.Millisecond

// meter keeps account of a command's time and size.
type meter struct {
	limit  time.Duration
	memory uint64
	board  sharedFile
	family family
	// written gives the bytes in the processes' files, where nothing else caps them.
	written func(processes []int) uint64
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

	processes := m.family.members()
	threads := map[string]schedule{}
	var resident uint64
	for _, pid := range processes {
		resident += measure(pid, threads)
	}
	var total schedule
	for thread, now := range threads {
		total.ran += max(0, now.ran-m.threads[thread].ran)
		total.waited += max(0, now.waited-m.threads[thread].waited)
	}
	m.threads = threads
	if len(processes) > maxProcesses || resident > m.memory || m.written != nil && m.written(processes) > m.memory {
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
