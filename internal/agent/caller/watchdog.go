//go:build unix

package caller

import (
	"runtime"
	"strings"
	"sync/atomic"
	"time"

	"github.com/onager-go/onager/internal/agent/fault"
)

// watch ends the process when one step has computed or waited for too long.
// Time spent queueing for a processor on a busy machine is neither.
func (s *server) watch() {
	const interval = 4 * time.Millisecond
	started, usedAtStart := time.Now(), time.Duration(fault.ProcessorTime())
	var step uint64
	var since time.Time
	var usedBefore time.Duration
	for {
		time.Sleep(interval)
		used := time.Duration(fault.ProcessorTime())
		if s.Allowance > 0 && (used-usedAtStart > s.Allowance || time.Since(started) > 4*s.Allowance) {
			s.spent.Store(true)
		}
		if now := atomic.LoadUint64(&s.header.Step); now != step || since.IsZero() {
			step, since, usedBefore = now, time.Now(), used
		}
		passed, computed := time.Since(since), used-usedBefore
		if passed > interval && runtime.GOMAXPROCS(0) == 1 {
			// On one processor, each look would wait until the call is preempted.
			runtime.GOMAXPROCS(2)
		}
		switch {
		case passed > interval && s.grown(false):
			s.giveUp(Greedy, step)
		case passed > s.Computing && computed > s.Computing:
			s.giveUp(Spinning, step)
		case passed > s.Waiting && computed < passed/4 && asleep(passed > s.Computing+100*time.Millisecond):
			s.giveUp(Blocked, step)
		}
	}
}

// stacks returns those of all goroutines but this one.
func stacks() []string {
	buffer := make([]byte, 256<<10)
	return strings.Split(string(buffer[:runtime.Stack(buffer, true)]), "\n\n")[1:]
}

// asleep reports whether no goroutine has work to do. One in a system call may
// be at work in the kernel or in the sandbox's guard, unless it is overdue.
func asleep(overdue bool) bool {
	for _, stack := range stacks() {
		_, state, _ := strings.Cut(stack, "[")
		for _, awake := range []string{"runn", "GC ", "preempted", "copystack"} {
			if strings.HasPrefix(state, awake) || strings.HasPrefix(state, "syscall") && !overdue {
				return false
			}
		}
	}
	return true
}

func (s *server) giveUp(status Status, step uint64) {
	// What several samples have in common is the loop, and not what it calls.
	var note Note
	for i := 0; i < map[Status]int{Blocked: 1, Greedy: 2, Spinning: 6}[status]; i++ {
		for _, stack := range stacks() {
			if strings.Contains(stack, "caller.(*server).serve(") {
				note.Stacks = append(note.Stacks, stack)
			}
		}
		time.Sleep(min(s.Computing/500, time.Millisecond))
	}
	if atomic.LoadUint64(&s.header.Step) != step {
		return
	}
	if Phase(atomic.LoadUint32((*uint32)(&s.header.Phase))) == Calling {
		s.records[atomic.LoadUint32(&s.header.Current)] = Record{Status: status, Note: s.note(note)}
	}
	s.end()
}
