//go:build !linux

package sandbox

import (
	"context"
	"os"
	"os/exec"
)

// Executable returns the path of this program.
func Executable() string {
	path, _ := os.Executable()
	return path
}

// Discarding returns a plain command, since only Linux can make its writes below a folder vanish.
func (c *Config) Discarding(ctx context.Context, _, program string, args ...string) *exec.Cmd {
	return exec.CommandContext(ctx, program, args...)
}

// inNamespaces says how to allow what only they would confine.
func inNamespaces() string { return unconfined() }
