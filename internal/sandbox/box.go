package sandbox

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// Box is one worker's sandbox. It is not safe for concurrent use.
type Box struct {
	config *Config
	number int
	// env is what the user's set-up command added; it is nil until that has run.
	env    []string
	keeper *keeperLink
}

// keeperLink is the box's end of a running keeper.
type keeperLink struct {
	process   *exec.Cmd
	requests  io.WriteCloser
	encoder   *gob.Encoder
	decoder   *gob.Decoder
	stderr    bytes.Buffer
	listeners []net.Listener
}

// reply is the keeper's answer to its configuration or to a command.
type reply struct {
	Result Result
	Error  string
	// Spent says that the keeper cannot undo what was written, and must be replaced.
	Spent bool
}

// NewBox returns the box of the worker with this number. It starts on first use.
func NewBox(config *Config, number int) *Box { return &Box{config: config, number: number} }

// Run runs one command to its end. An error means that the box failed, not the command.
func (b *Box) Run(ctx context.Context, command Command) (Result, error) {
	if err := b.prepare(ctx); err != nil {
		return Result{}, err
	}
	answer, err := exchangeWith(ctx, b.keeper, &command)
	if err != nil || answer.Spent {
		b.Close()
	}
	return answer.Result, err
}

// Close ends the keeper and all that runs in the box. Run may start it again.
func (b *Box) Close() {
	if b.keeper == nil {
		return
	}
	_ = b.keeper.requests.Close()
	_ = b.keeper.process.Wait()
	for _, listener := range b.keeper.listeners {
		_ = listener.Close()
	}
	b.keeper = nil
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

func (b *Box) start(ctx context.Context) error {
	pair, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_DGRAM|syscall.SOCK_CLOEXEC, 0)
	if err != nil {
		return err
	}
	ours, theirs := os.NewFile(uintptr(pair[0]), "grants"), os.NewFile(uintptr(pair[1]), "grants")
	defer ours.Close()
	defer theirs.Close()

	link := &keeperLink{process: helper(ctx, keeperRole)}
	link.process.Cancel = nil // The keeper must get to end what it started.
	link.process.Env = []string{"GOMAXPROCS=2"}
	link.process.Stderr, link.process.ExtraFiles = &link.stderr, []*os.File{theirs}
	link.process.SysProcAttr = &syscall.SysProcAttr{}
	if b.config.Backend != Unconfined {
		link.process.SysProcAttr = namespaces(syscall.CLONE_NEWPID | syscall.CLONE_NEWNET | syscall.CLONE_NEWIPC)
	}
	// A session of its own keeps the terminal, and its Ctrl-C, out of reach.
	link.process.SysProcAttr.Setsid = true
	if link.requests, err = link.process.StdinPipe(); err != nil {
		return err
	}
	replies, err := link.process.StdoutPipe()
	if err != nil {
		return err
	}
	if err := link.process.Start(); err != nil {
		return err
	}
	link.encoder, link.decoder = gob.NewEncoder(link.requests), gob.NewDecoder(replies)
	b.keeper = link

	config := *b.config
	config.Env = append(b.config.Environment(), b.env...)
	if _, err := exchangeWith(ctx, link, &config); err != nil {
		return err
	}
	link.listeners, err = relayGrants(&config, pair[0])
	return err
}

func exchangeWith[Request *Config | *Command](ctx context.Context, link *keeperLink, request Request) (reply, error) {
	defer context.AfterFunc(ctx, func() { _ = link.requests.Close() })()
	var answer reply
	err := link.encoder.Encode(request)
	if err == nil {
		err = link.decoder.Decode(&answer)
	}
	switch {
	case ctx.Err() != nil:
		return reply{}, ctx.Err()
	case err != nil:
		_ = link.requests.Close()
		return reply{}, fmt.Errorf("the sandbox ended: %w\n%s", errors.Join(err, link.process.Wait()), link.stderr.String())
	case answer.Error != "":
		return reply{}, errors.New(answer.Error)
	}
	return answer, nil
}
