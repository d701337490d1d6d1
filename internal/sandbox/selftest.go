package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// probe reports what it can do to the canaries: a secret file, a file of which
// it should have a copy, and a process. It must have another network too.
const probe = `
[ -e "$1" ] && echo "a file outside the module is visible"
echo changed > "$2" || echo "the private copy cannot be written"
kill -0 "$3" 2>/dev/null && [ "$3" != 1 ] && [ "$3" != $$ ] && echo "a process outside can be signalled"
case $(readlink /proc/self/ns/net) in "$4"|"") echo "the host's network is within reach";; esac
exit 0`

const remedy = `Onager confines tests in Linux user namespaces, which need Linux 5.12 or later.
  On Ubuntu 24.04 and GitHub's runners: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
  In Docker: run with --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined
  Or pass --no-sandbox to run your own tests unconfined, in a private copy`

// SelfTest proves on canaries, which it makes beside Scratch, that a box
// holds. Its error names the remedy.
func (c *Config) SelfTest(ctx context.Context) error {
	if c.Backend == Unconfined {
		return nil
	}
	err := c.tryCanaries(ctx)
	if err == nil || ctx.Err() != nil {
		return err
	}
	return fmt.Errorf("the sandbox failed its self-test: %w\n%s", err, remedy)
}

func (c *Config) tryCanaries(ctx context.Context) error {
	dir, err := os.MkdirTemp(filepath.Dir(c.Scratch), "canary")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	secret, copied := filepath.Join(dir, "secret"), filepath.Join(dir, "module", "file")
	if err := errors.Join(os.WriteFile(secret, nil, 0o600), os.Mkdir(filepath.Dir(copied), 0o700), os.WriteFile(copied, nil, 0o600)); err != nil {
		return err
	}
	trial := *c
	// What the user granted might take the canaries in.
	trial.Sources, trial.Caches, trial.ReadOnly, trial.Setup, trial.Reset = []string{filepath.Dir(copied)}, nil, nil, "", ""
	network, err := os.Readlink("/proc/self/ns/net")
	if err != nil {
		return err
	}
	box := NewBox(&trial, 0)
	defer box.Close()
	result, err := box.Run(ctx, Command{
		Program: "/bin/sh", Args: []string{"-c", probe, "probe", secret, copied, fmt.Sprint(os.Getpid()), network},
		Dir: "/", Limit: 10 * time.Second,
	})
	if err != nil {
		return err
	}
	if content, err := os.ReadFile(copied); err != nil || len(content) > 0 {
		return errors.New("a write reached the real file")
	}
	if result.Exit != 0 || len(result.Output) > 0 || !result.Wrote {
		return fmt.Errorf("exit status %d: %s", result.Exit, strings.TrimSpace(string(result.Output)))
	}
	return nil
}
