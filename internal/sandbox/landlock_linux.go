package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// The versions of Landlock that matter. The later two only back the guard up.
const (
	truncateABI = 3 // Linux 6.2
	networkABI  = 4 // Linux 6.7
	scopeABI    = 6 // Linux 6.12
)

func (k *keeper) enterLandlock() (err error) {
	if k.config.LandlockABI, err = landlockABI(k.config.LandlockABI); err != nil {
		return err
	}
	m, err := k.enterMirror()
	if err != nil {
		return err
	}
	m.told = true
	// The starter and the guard must agree on what can be read.
	own := k.config
	own.ReadOnly = resolveAll(system, own.ReadOnly, own.Caches, m.linked, []string{own.Programs})
	g, err := newGuard(&own, m)
	if err != nil {
		return err
	}
	k.post = post{board: g.aliases[exchange+"/board"], log: g.aliases[exchange+"/log"], logName: exchange + "/log"}
	k.sealed, k.sentry = len(own.Connect) == 0 && !own.Listen, g.watch
	k.written = func(processes []int) uint64 { return m.written() + unlinked(processes) }

	s := &starter{lifelines: &g.lifelines}
	if s.link, err = startHelper(starterRole, &syscall.SysProcAttr{Pdeathsig: unix.SIGKILL}); err != nil {
		return err
	}
	k.family, k.leave, g.starter = s, s.close, s.process.Process.Pid
	if _, err := ask(context.Background(), s.link, &own); err != nil {
		return err
	}
	if g.listener, err = receiveDescriptor(int(s.parcels.Fd())); err != nil {
		return err
	}
	return g.start()
}

// landlockABI returns the version to use, which is at most latest unless that is zero.
func landlockABI(latest int) (int, error) {
	abi, err := ll.LandlockGetABIVersion()
	if err != nil {
		return 0, fmt.Errorf("the kernel offers no Landlock: %w", err)
	}
	if latest != 0 {
		abi = min(abi, latest)
	}
	if abi < truncateABI {
		return 0, fmt.Errorf("the kernel's Landlock is version %d, and only version %d keeps files from being emptied", abi, truncateABI)
	}
	return abi, nil
}

// restrictThread holds this thread, and all that it starts, to the mirror and to what may be read.
func restrictThread(config *Config) error {
	rights := landlock.V3
	if config.LandlockABI >= networkABI {
		// With no rule for any port: the guard binds and connects on a command's behalf.
		rights.HandledAccessNet = landlock.V4.HandledAccessNet
	}
	if config.LandlockABI >= scopeABI {
		rights.Scoped = landlock.V6.Scoped
	}
	rules := []landlock.Rule{
		landlock.RWDirs(filepath.Join(config.Scratch, mirrorName)).WithRefer(),
		landlock.RWFiles(devices...).IgnoreIfMissing(),
	}
	for _, path := range append(slices.Clone(config.ReadOnly), "/proc") {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			rules = append(rules, landlock.RODirs(path))
		} else if err == nil {
			rules = append(rules, landlock.ROFiles(path))
		}
	}
	ruleset, flags, err := rights.NewRulesetFD(rules...)
	if err != nil {
		return err
	}
	return errors.Join(ll.LandlockRestrictSelf(ruleset, flags), unix.Close(ruleset))
}

// unlinked returns the size of the files that have no name, and last only because the processes hold them open.
func unlinked(processes []int) (bytes uint64) {
	seen := map[uint64]bool{}
	for _, status := range openFiles(processes) {
		if status.Mode&unix.S_IFMT == unix.S_IFREG && status.Nlink == 0 && !seen[status.Ino] {
			seen[status.Ino], bytes = true, bytes+uint64(status.Blocks)*512
		}
	}
	return bytes
}

func openFiles(processes []int) (files []unix.Stat_t) {
	for _, pid := range processes {
		paths, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", pid))
		for _, path := range paths {
			var status unix.Stat_t
			if unix.Stat(path, &status) == nil {
				files = append(files, status)
			}
		}
	}
	return files
}
