package sandbox

import (
	"errors"
	"os"
	"strings"
	"syscall"
)

var backends = []Backend{Namespaces, Landlock}

// Executable returns a path of this program that holds even if its file is replaced.
func Executable() string { return "/proc/self/exe" }

func systemRole(name string) func() error {
	switch name {
	case discardRole:
		return func() error { return discard(os.Args[1], os.Args[2], os.Args[3:]) }
	case starterRole:
		return startCommands
	}
	return nil
}

func keeperAttributes(backend Backend) *syscall.SysProcAttr {
	if backend == Namespaces {
		return namespaces(syscall.CLONE_NEWPID | syscall.CLONE_NEWNET | syscall.CLONE_NEWIPC)
	}
	return &syscall.SysProcAttr{}
}

// attend does, outside the box, what a keeper that has started needs.
func (b *Box) attend(config *Config) error {
	listeners, err := relayGrants(config, int(b.keeper.parcels.Fd()))
	for _, listener := range listeners {
		b.closers = append(b.closers, func() { _ = listener.Close() })
	}
	return err
}

func (k *keeper) enter() error {
	k.family = children{}
	switch k.config.Backend {
	case Namespaces:
		return k.enterNamespaces()
	case Landlock:
		return k.enterLandlock()
	case Unconfined:
		_, err := k.enterMirror()
		return errors.Join(err, adoptOrphans(), limit(k.config.Memory))
	}
	return errors.New("there is no such back end on Linux")
}

func remedy(backend Backend) string {
	if backend == Namespaces {
		return "They need Linux 5.12 or later. " + allowNamespaces()
	}
	return "It needs Linux 6.2 or later on amd64 or arm64, with landlock among the lsm= boot options, and kernel.yama.ptrace_scope at most 1."
}

// allowNamespaces gives the one setting that this host most likely lacks.
func allowNamespaces() string {
	is := func(setting, value string) bool {
		text, _ := os.ReadFile("/proc/sys/" + strings.ReplaceAll(setting, ".", "/"))
		return strings.TrimSpace(string(text)) == value
	}
	const ubuntu = "sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0"
	_, notDocker := os.Stat("/.dockerenv")
	setting := ubuntu + " (on Ubuntu 24.04 and GitHub's runners)"
	switch {
	case is("user.max_user_namespaces", "0"):
		setting = "sudo sysctl user.max_user_namespaces=16384"
	case notDocker == nil:
		setting = "docker run --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined"
	case is("kernel.apparmor_restrict_unprivileged_userns", "1"):
		setting = ubuntu
	case is("kernel.unprivileged_userns_clone", "0"):
		setting = "sudo sysctl kernel.unprivileged_userns_clone=1"
	}
	return "To allow namespaces: " + setting
}
