package load

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// GoError is a failure that the go command explained.
type GoError struct {
	Verb, Output string
}

func (e *GoError) Error() string {
	if e.DiskFull() {
		return "go " + e.Verb + ": " + e.Output + "\nFree some disk space; the same command then carries on"
	}
	return "go " + e.Verb + ": " + e.Output
}

// DiskFull reports whether the go command ran out of room.
func (e *GoError) DiskFull() bool { return strings.Contains(e.Output, "no space left") }

func (p *Project) run(ctx context.Context, args ...string) ([]byte, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir, command.Env = p.Dir, append(os.Environ(), p.settings...)
	return RunGo(ctx, command, args[0])
}

func runGit(ctx context.Context, dir string, env []string, args ...string) ([]byte, error) {
	var stderr strings.Builder
	command := exec.CommandContext(ctx, "git", args...)
	command.Dir, command.Env, command.Stderr = dir, append(os.Environ(), env...), &stderr
	printed, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("git %s: %w: %s", args[0], err, strings.TrimSpace(stderr.String()))
	}
	return bytes.TrimSuffix(printed, []byte("\n")), nil
}

// RunGo runs a prepared call of the go command and returns what it printed.
func RunGo(ctx context.Context, command *exec.Cmd, verb string) ([]byte, error) {
	var stderr bytes.Buffer
	command.Stderr = &stderr
	// The toolchain spends a third of its time collecting garbage that a short
	// process need not. The limit keeps a large build's memory near the usual.
	command.Env = append(append([]string{"GOGC=400", "GOMEMLIMIT=1GiB"}, command.Environ()...), "PWD="+command.Dir)
	command.Cancel = func() error { return command.Process.Signal(os.Interrupt) }
	printed, err := command.Output()
	var exit *exec.ExitError
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(err, exec.ErrNotFound):
		return nil, errors.New("the go command is not on PATH; install Go from https://go.dev/dl")
	case errors.As(err, &exit):
		return nil, &GoError{verb, strings.TrimSpace(stderr.String() + string(printed))}
	case err != nil:
		return nil, fmt.Errorf("go %s: %w", verb, err)
	}
	return printed, nil
}
