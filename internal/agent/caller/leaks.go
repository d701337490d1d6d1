//go:build unix

package caller

import (
	"os"
	"reflect"
	"runtime"
	"runtime/debug"
)

// usage is what a process holds.
type usage struct{ goroutines, descriptors, bytes int }

// repeat makes a call in rounds, and notes what has grown with every call of every round.
// The first call does not count, because it may fill a cache or start a worker for good.
func (s *server) repeat(n *Node, record *Record) {
	// The collector would close forgotten files, though too late for a busy program.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	s.round(n, 1, allocatedBytes)
	leaking := map[string]bool{Goroutines: true, Descriptors: true, Memory: true}
	// What is not even allocated needs no collection to rule out.
	for round, bytes := 0, allocatedBytes; round < 3 && len(leaking) > 0; round, bytes = round+1, liveBytes {
		grown := s.round(n, Round<<round, bytes)
		for what, each := range map[string]int{Goroutines: grown.goroutines, Descriptors: grown.descriptors, Memory: grown.bytes / LeakedBytes} {
			if each < Round<<round {
				delete(leaking, what)
			}
		}
	}
	record.Status = Returned
	for _, what := range []string{Memory, Descriptors, Goroutines} {
		if leaking[what] {
			all := stacks()
			record.Status, record.Note = Leaked, s.note(Note{Text: what, Stacks: all[len(all)-1:]})
		}
	}
}

// round returns what so many calls leave when all has been closed. What merely
// building the arguments takes is not held against the calls.
func (s *server) round(n *Node, calls int, liveBytes func() int) usage {
	s.enter(Preparing)
	args := make([][]reflect.Value, calls)
	for i := range args {
		args[i] = s.arguments(n)
	}
	bytes := liveBytes()
	before := usage{runtime.NumGoroutine(), descriptors(), bytes}
	for i := range args {
		s.enter(Calling)
		drain(s.apply(n, args[i]))
		args[i] = nil
	}
	s.enter(Tidying)
	s.release()
	open, live := descriptors(), liveBytes()
	if runtime.NumGoroutine() >= before.goroutines+calls {
		awaitGoroutines(before.goroutines+calls-1, s.Linger)
		open, live = descriptors(), liveBytes()
	}
	if live-before.bytes >= calls*LeakedBytes {
		// What pools and finalizers hold outlasts one collection.
		live = liveBytes()
	}
	return usage{runtime.NumGoroutine() - before.goroutines, open - before.descriptors, live - before.bytes}
}

func descriptors() int {
	entries, _ := os.ReadDir("/dev/fd")
	return len(entries)
}

func allocatedBytes() int {
	var statistics runtime.MemStats
	runtime.ReadMemStats(&statistics)
	return int(statistics.TotalAlloc)
}

func liveBytes() int {
	var statistics runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&statistics)
	return int(statistics.HeapAlloc)
}
