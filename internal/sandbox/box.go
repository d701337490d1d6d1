package sandbox

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Box is one worker's sandbox. It is not safe for concurrent use.
type Box struct {
	config *Config
	number int
	// env is what the user's set-up command added; it is nil until that has run.
	env    []string
	keeper *link
	// closers undo, last first, what was set up for the keeper.
	closers []func()
}

// NewBox returns the box of the worker with this number. It starts on first use.
func NewBox(config *Config, number int) *Box { return &Box{config: config, number: number} }

// Run runs one command to its end. An error means that the box failed, not the command.
func (b *Box) Run(ctx context.Context, command Command) (Result, error) {
	if err := b.prepare(ctx); err != nil {
		return Result{}, err
	}
	answer, err := ask(ctx, b.keeper, &command)
	if err != nil || answer.Spent {
		b.Close()
	}
	return answer.Result, err
}

// Close ends the keeper and all that runs in the box. Run may start it again.
func (b *Box) Close() {
	for _, undo := range slices.Backward(b.closers) {
		undo()
	}
	b.keeper, b.closers = nil, nil
}

var assignment = regexp.MustCompile(`(?m)^[A-Za-z_][A-Za-z0-9_]*=[^\r\n]*`)

func (b *Box) prepare(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if b.env == nil && (b.config.Setup != "" || b.config.Reset != "") {
		env := []string{"ONAGER_WORKER=" + strconv.Itoa(b.number)}
		printed, err := shell(ctx, "--worker-setup", b.config.Setup, env)
		if err != nil {
			return err
		}
		b.env = slices.Concat(env, assignment.FindAllString(printed, -1))
	}
	if _, err := shell(ctx, "--worker-reset", b.config.Reset, b.env); err != nil {
		return err
	}
	if b.keeper != nil {
		return nil
	}
	if err := b.start(ctx); err != nil {
		b.Close()
		return fmt.Errorf("start the sandbox: %w", err)
	}
	return nil
}

func shell(ctx context.Context, flag, script string, env []string) (string, error) {
	if script == "" {
		return "", nil
	}
	var stderr strings.Builder
	command := exec.CommandContext(ctx, "sh", "-c", script)
	command.Env, command.Stderr = append(os.Environ(), env...), &stderr
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("the %s command failed: %w\n%s", flag, err, stderr.String())
	}
	return string(printed), nil
}
