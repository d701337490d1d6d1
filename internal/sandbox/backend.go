package sandbox

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Backend is a way to confine commands.
type Backend string

// The back ends.
const (
	// Auto is the best that passes its self-test.
	Auto Backend = ""
	// Namespaces are Linux's user, mount, PID, IPC and network namespaces.
	Namespaces Backend = "namespaces"
	// Landlock, with seccomp, is for Linux hosts that forbid those.
	Landlock Backend = "landlock"
	// Seatbelt is the sandbox of macOS.
	Seatbelt Backend = "sandbox-exec"
	// Unconfined commands run in the one copy of the sources that
	// [Config.Mirror] makes, so there can be only one box.
	Unconfined Backend = "none"
)

// Backends lists those of this system that confine, the best first.
func Backends() []Backend { return slices.Clone(backends) }

// Supported reports whether this system can run commands at all.
func Supported() error {
	if len(backends) == 0 {
		return errors.New("experiments run only on Linux and macOS; on Windows, run Onager inside WSL 2 (wsl --install)")
	}
	return nil
}

// hasFolder reports whether each box has a mirror of its own.
func (b Backend) hasFolder() bool { return b == Landlock || b == Seatbelt }

// MovesBoard reports whether a program needs a variable to find the board, which a child process may not get.
func (b Backend) MovesBoard() bool { return b == Seatbelt || b == Unconfined }

// Displacement says how to avoid that commands run at another path than the
// sources from which they were built, or gives "" if they do not.
func (b Backend) Displacement() string {
	if !b.hasFolder() {
		return ""
	}
	return inNamespaces()
}

// Describe tells a user about a back end that is in use.
func (b Backend) Describe() string {
	return map[Backend]string{
		Namespaces: "Linux namespaces; the self-test passed",
		Landlock:   "Landlock with seccomp, in a private copy; the self-test passed",
		Seatbelt:   "macOS sandbox-exec, in a private copy; the self-test passed",
		Unconfined: "none: tests run unconfined, in a private copy",
	}[b]
}

// Choose settles [Config.Backend] on one that is proved to hold, on canaries
// that it makes in the folder dir. Its error names the remedy.
func (c *Config) Choose(ctx context.Context, dir string) error {
	if err := Supported(); err != nil || c.Backend == Unconfined {
		return err
	}
	candidates := backends
	if c.Backend != Auto {
		candidates = []Backend{c.Backend}
	}
	var failures strings.Builder
	for _, backend := range candidates {
		trial := *c
		trial.Backend = backend
		switch err := trial.selfTest(ctx, dir); {
		case ctx.Err() != nil:
			return ctx.Err()
		case err == nil:
			c.Backend = backend
			return nil
		default:
			fmt.Fprintf(&failures, "  %s: %s\n    %s\n", backend, strings.TrimSpace(err.Error()), remedy(backend))
		}
	}
	return fmt.Errorf("the sandbox failed its self-test:\n%s  Or pass --no-sandbox to run your own tests unconfined, in a private copy", &failures)
}

func unconfined() string { return "only --no-sandbox allows that" }
