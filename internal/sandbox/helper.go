package sandbox

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// A copy of this program takes a role from the name that it is started under.
const (
	keeperRole  = "onager-keeper"
	discardRole = "onager-discard"
)

// Main turns the process into one of this package's helpers if it was started
// as one, and otherwise returns.
func Main() {
	var err error
	switch os.Args[0] {
	case keeperRole:
		err = keep()
	case discardRole:
		err = discard(os.Args[1], os.Args[2], os.Args[3:])
	default:
		return
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
	os.Exit(0)
}

func helper(ctx context.Context, role string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, "/proc/self/exe", args...)
	command.Args[0] = role
	return command
}

// namespaces asks for new user and mount namespaces, and more. Ids keep their
// numbers, because tests behave differently for root.
func namespaces(more uintptr) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS | more,
		UidMappings: sameIDs("/proc/self/uid_map", os.Geteuid()),
		GidMappings: sameIDs("/proc/self/gid_map", os.Getegid()),
		// Without these, exec would take every capability from a user who is not root.
		AmbientCaps: []uintptr{unix.CAP_SYS_ADMIN, unix.CAP_NET_ADMIN, unix.CAP_NET_BIND_SERVICE, unix.CAP_SETPCAP, unix.CAP_DAC_OVERRIDE},
	}
}

// sameIDs maps the user's own id, or for root every id, so that root can still
// use a module that another user owns.
func sameIDs(mapFile string, own int) []syscall.SysProcIDMap {
	text, err := os.ReadFile(mapFile)
	if os.Geteuid() != 0 || err != nil {
		return []syscall.SysProcIDMap{{ContainerID: own, HostID: own, Size: 1}}
	}
	var ranges []syscall.SysProcIDMap
	for line := range strings.Lines(string(text)) {
		var first, outer, size int
		if _, err := fmt.Sscan(line, &first, &outer, &size); err == nil {
			ranges = append(ranges, syscall.SysProcIDMap{ContainerID: first, HostID: first, Size: size})
		}
	}
	return ranges
}

// Discarding returns a command for a trusted program whose writes below dir
// vanish when it ends. It keeps one-off builds out of the build cache.
func (c *Config) Discarding(ctx context.Context, dir, program string, args ...string) *exec.Cmd {
	if c.Backend == Unconfined {
		return exec.CommandContext(ctx, program, args...)
	}
	command := helper(ctx, discardRole, append([]string{c.Scratch, dir, program}, args...)...)
	command.SysProcAttr = namespaces(0)
	return command
}

func discard(scratch, dir string, args []string) error {
	if err := mountTemporary(scratch, 0); err != nil {
		return err
	}
	if err := mountCopy(dir, dir, filepath.Join(scratch, "layer")); err != nil {
		return err
	}
	return syscall.Exec(args[0], args, os.Environ())
}
