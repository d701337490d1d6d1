package sandbox

import (
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sys/unix"
)

// These calls name their processes by value, so what the guard has checked is what the kernel acts on.

// schedulingCalls take a process first, where zero is the caller.
var schedulingCalls = []string{"prlimit64", "sched_setaffinity", "sched_setparam", "sched_setscheduler", "sched_setattr"}

func processHandlers() map[string]handler {
	handlers := map[string]handler{
		"kill": func(g *guard, c *call) answer { return g.aim(c, c.int(0)) },
		"fcntl": func(g *guard, c *call) answer {
			if c.int(1) != unix.F_SETOWN {
				return g.denyCall(c)
			}
			return g.aim(c, c.int(2))
		},
		"pidfd_send_signal": func(g *guard, c *call) answer {
			// The descriptor comes from pidfd_open, which is checked too, or from a fork.
			if pid := field(c.proc(fmt.Sprint("fdinfo/", c.int(0))), "Pid"); pid > 0 {
				return g.aim(c, pid)
			}
			return answer{errno: unix.ESRCH}
		},
		"setpriority": func(g *guard, c *call) answer { return g.aimByKind(c, unix.PRIO_PROCESS) },
		"ioprio_set":  func(g *guard, c *call) answer { return g.aimByKind(c, 1) },
		"setsid":      func(g *guard, c *call) answer { return g.regroup(c, 0, 0) },
		"setpgid":     func(g *guard, c *call) answer { return g.regroup(c, c.int(0), c.int(1)) },
	}
	for _, name := range append([]string{"tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo", "pidfd_open"}, schedulingCalls...) {
		handlers[name] = func(g *guard, c *call) answer {
			if c.int(0) <= 0 {
				return answer{errno: unix.EINVAL}
			}
			return g.aim(c, c.int(0))
		}
	}
	return handlers
}

// inside reports whether a process or thread belongs to the command.
func (g *guard) inside(pid int) bool {
	for at := pid; at > 1; {
		switch parent := field(fmt.Sprintf("/proc/%d/status", at), "PPid"); {
		case parent == g.starter:
			return true
		case parent < 0 && at != pid && errors.Is(unix.Kill(at, 0), unix.ESRCH):
			// An ancestor has just ended, so the line is another now.
			at = pid
		default:
			at = parent
		}
	}
	return false
}

// ownGroup reports whether a process group belongs to the command. No group
// holds outsiders too, since the box has its own session and no member may join the keeper's group.
func (g *guard) ownGroup(group int) bool {
	member := func(pid int) bool {
		own, err := unix.Getpgid(pid)
		return err == nil && own == group
	}
	return member(group) && g.inside(group) || slices.ContainsFunc(descendants(g.starter), member)
}

// aim lets a call act on the command's own processes. It takes them as kill does.
func (g *guard) aim(c *call, pid int) answer {
	self := func() bool { return unix.Access(fmt.Sprintf("/proc/%d/task/%d", pid, c.thread), unix.F_OK) == nil }
	switch {
	case pid == 0, pid > 0 && (self() || g.inside(pid)), pid < -1 && g.ownGroup(-pid):
		return proceed
	case pid != -1 && errors.Is(unix.Kill(pid, 0), unix.ESRCH):
		return answer{errno: unix.ESRCH}
	case pid == g.starter:
		return g.deny("aims "+c.name+" at its parent", inNamespaces)
	}
	return g.deny("aims "+c.name+" at a process that it did not start", unconfined)
}

// aimByKind takes a call whose first argument says what the second is: a process, after that a group, or else a user.
func (g *guard) aimByKind(c *call, process int) answer {
	switch kind, id := c.int(0), c.int(1); {
	case kind == process && id >= 0:
		return g.aim(c, id)
	case kind == process+1 && id >= 0:
		return g.aim(c, -id)
	}
	return g.aim(c, -1)
}

// regroup sees that a process moves only to a group with a lifeline.
func (g *guard) regroup(c *call, pid, group int) answer {
	if pid == 0 {
		pid = field(c.proc("status"), "Tgid")
	}
	switch {
	case !g.inside(pid):
		return answer{errno: unix.ESRCH}
	case group != 0 && group != pid && !g.ownGroup(group):
		return answer{errno: unix.EPERM}
	case group == 0 || group == pid:
		if err := g.lifelines.tie(pid); err != nil {
			return outcome(err)
		}
	}
	return proceed
}
