package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"sync"

	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/sys/unix"
)

// guard answers the system calls that the filter holds up. It has three jobs.
// It keeps commands from what Landlock lets through, by making such calls
// itself where they stay within the box. It learns what a command writes, so
// that only that is undone. And it learns of denials, on which Landlock is silent.
type guard struct {
	listener, starter int
	calls             *arch.Info
	handlers          map[string]handler
	lifelines         lifelines
	view
	network

	// mutex is held while a call is answered.
	mutex  sync.Mutex
	strict bool
	denial string
}

type handler func(*guard, *call) answer

func newGuard(config *Config, m *mirror) (g *guard, err error) {
	g = &guard{lifelines: lifelines{byGroup: map[int][2]int{}}, handlers: map[string]handler{}}
	for _, some := range []map[string]handler{fileHandlers(), lookHandlers(), attributeHandlers(), processHandlers(), socketHandlers} {
		maps.Copy(g.handlers, some)
	}
	if g.calls, err = machine(); err != nil {
		return nil, err
	}
	hosts, err := g.network.open(config)
	if err != nil {
		return nil, err
	}
	return g, g.view.open(config, m, hosts)
}

// start serves on a thread that has no more privileges than the commands.
func (g *guard) start() error {
	// Where the kernel has this, it hands over without a visit to the scheduler.
	_ = unix.IoctlSetInt(g.listener, unix.SECCOMP_IOCTL_NOTIF_SET_FLAGS, unix.SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP)
	started := make(chan error)
	go func() {
		runtime.LockOSThread()
		err := dropPrivileges()
		for started <- err; err == nil; {
			err = g.serve()
		}
		// Calls now fail, rather than wait for ever.
		_ = unix.Close(g.listener)
	}()
	return <-started
}

func (g *guard) serve() error {
	c := &call{listener: g.listener}
	if _, err := request(g.listener, unix.SECCOMP_IOCTL_NOTIF_RECV, &c.notification); errors.Is(err, unix.ENOENT) {
		// The caller was interrupted or has died, or else nobody is left to call.
		state := []unix.PollFd{{Fd: int32(g.listener)}}
		if _, _ = unix.Poll(state, 0); state[0].Revents&unix.POLLHUP != 0 {
			return err
		}
		return nil
	} else if err != nil {
		return err
	}
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if !c.waiting() {
		return nil
	}
	if c.architecture == uint32(g.calls.ID) {
		c.name = g.calls.SyscallNumbers[int(c.number)]
	}
	handle, known := g.handlers[c.name]
	if !known {
		handle = (*guard).denyCall
	}
	if a := handle(g, c); !a.later {
		c.respond(a)
	}
	return nil
}

// watch is the keeper's sentry.
func (g *guard) watch(command *Command) func(*Result) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.strict, g.denial, g.refused = command.Strict, "", false
	return func(result *Result) {
		g.mutex.Lock()
		defer g.mutex.Unlock()
		result.Denial, result.Observed.Refused = g.denial, g.refused
		g.forgetSockets()
	}
}

// A way says how the user can allow what was denied.
type way func() string

func inNamespaces() string { return "that needs --sandbox namespaces. " + allowNamespaces() }
func listening() string {
	return "pass --allow-listen, or use --sandbox namespaces. " + allowNamespaces()
}

// deny fails a call that would have worked outside the box.
func (g *guard) deny(action string, allow way) answer {
	if g.denial == "" {
		g.denial = "it " + action + "; " + allow()
	}
	if g.strict {
		g.lifelines.cut()
	}
	return answer{errno: unix.EPERM}
}

func (g *guard) denyCall(c *call) answer {
	name := cmp.Or(c.name, fmt.Sprint(c.number))
	if name == "ioctl" || name == "fcntl" {
		name += fmt.Sprintf(" %#x", uint32(c.args[1]))
	}
	return g.deny("makes the system call "+name, inNamespaces)
}

// fail answers a call that the guard has to make itself, and could not.
func (g *guard) fail(c *call, err error) answer {
	if errors.Is(err, errUnreadable) {
		return g.denyCall(c)
	}
	return outcome(err)
}
