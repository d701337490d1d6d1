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

const discardRole = "onager-discard"

func (k *keeper) enterNamespaces() error {
	hosts, err := openNetwork(k.config.Connect)
	if err != nil {
		return fmt.Errorf("set up the network: %w", err)
	}
	if k.world, err = buildRoot(&k.config, hosts); err != nil {
		return err
	}
	k.programs, k.post, k.env = programs, postIn(exchange), []string{"HOME=" + home}
	k.sealed, k.sentry = len(k.config.Connect) == 0, countRefusals
	if err := dropPrivileges(); err != nil {
		return err
	}
	return limit(k.config.Memory)
}

func countRefusals(command *Command) func(*Result) {
	if !command.Observe {
		return func(*Result) {}
	}
	before := refusals()
	return func(result *Result) { result.Observed.Refused = refusals() != before }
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

// Discarding returns a command for a trusted program whose writes below dir vanish
// when it ends, if there are namespaces. It keeps one-off builds out of the build cache.
func (c *Config) Discarding(ctx context.Context, dir, program string, args ...string) *exec.Cmd {
	if c.Backend != Namespaces {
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
