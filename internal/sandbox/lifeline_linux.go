package sandbox

import (
	"errors"
	"maps"
	"sync"

	"golang.org/x/sys/unix"
)

// lifelines tie a command's process groups to the keeper. Each is a pipe whose
// ends are both set to send SIGKILL to the group when the other closes. So the
// kernel ends the group at one stroke, which no fork outruns, when the keeper
// cuts the line and also when the keeper is killed.
type lifelines struct {
	mutex   sync.Mutex
	byGroup map[int][2]int
}

// tie makes a lifeline for a process group, or for the one that this process is about to lead.
func (l *lifelines) tie(group int) error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if len(l.byGroup) > maxProcesses {
		maps.DeleteFunc(l.byGroup, func(other int, pipe [2]int) bool {
			gone := errors.Is(unix.Kill(other, 0), unix.ESRCH) && errors.Is(unix.Kill(-other, 0), unix.ESRCH)
			if gone {
				closePipe(pipe)
			}
			return gone
		})
	}
	pipe, tied := l.byGroup[group]
	var err error
	if !tied {
		if pipe, err = newPipe(); err != nil {
			return err
		}
		l.byGroup[group] = pipe
	}
	// A line that exists is aimed again, since its number may have passed to a new process.
	for _, end := range pipe {
		for _, setting := range [][2]int{{unix.F_SETOWN, -group}, {unix.F_SETSIG, int(unix.SIGKILL)}, {unix.F_SETFL, unix.O_ASYNC}} {
			if _, err := unix.FcntlInt(uintptr(end), setting[0], setting[1]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l *lifelines) cut() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for _, pipe := range l.byGroup {
		closePipe(pipe)
	}
	clear(l.byGroup)
}

func closePipe(pipe [2]int) { _, _ = unix.Close(pipe[0]), unix.Close(pipe[1]) }
