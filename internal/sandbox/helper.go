//go:build linux || darwin

package sandbox

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"

	"golang.org/x/sys/unix"
)

// A copy of this program takes a role from the name that it is started under.
const (
	keeperRole = "onager-keeper"
	proberRole = "onager-prober"
)

// parcelFD is a helper's end of [link.parcels].
const parcelFD = 3

// Main turns the process into one of this package's helpers if it was started
// as one, and otherwise returns.
func Main() {
	play := systemRole(os.Args[0])
	switch filepath.Base(os.Args[0]) {
	case keeperRole:
		play = keep
	case proberRole:
		play = probe
	}
	if play == nil {
		return
	}
	if err := play(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
	os.Exit(0)
}

func helper(ctx context.Context, role string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, Executable(), args...)
	command.Args[0] = role
	return command
}

// startHelper starts one that runs until its link is closed.
func startHelper(role string, attributes *syscall.SysProcAttr) (_ *link, err error) {
	syscall.ForkLock.RLock()
	pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_DGRAM, 0)
	if err == nil {
		unix.CloseOnExec(pair[0])
		unix.CloseOnExec(pair[1])
	}
	syscall.ForkLock.RUnlock()
	if err != nil {
		return nil, err
	}
	theirs := os.NewFile(uintptr(pair[1]), "parcels")
	defer theirs.Close()
	// No context may kill it: it must get to end what it started.
	l := &link{process: helper(context.Background(), role), parcels: os.NewFile(uintptr(pair[0]), "parcels")}
	l.process.Env, l.process.SysProcAttr = []string{"GOMAXPROCS=2"}, attributes
	l.process.Stderr, l.process.ExtraFiles = &l.stderr, []*os.File{theirs}
	requests, requestsErr := l.process.StdinPipe()
	replies, repliesErr := l.process.StdoutPipe()
	if err = errors.Join(requestsErr, repliesErr); err == nil {
		err = l.process.Start()
	}
	if err != nil {
		return nil, errors.Join(err, l.parcels.Close())
	}
	l.requests, l.encoder, l.decoder = requests, gob.NewEncoder(requests), gob.NewDecoder(replies)
	return l, nil
}

func (l *link) close() {
	_, _, _ = l.requests.Close(), l.process.Wait(), l.parcels.Close()
}

// serve is the far end of a link.
func serve[Request Command | launch](enter func(Config) error, handle func(*Request) (reply, error)) error {
	// Capabilities and filters belong to threads, so the one that enters must start the commands.
	runtime.LockOSThread()
	syscall.CloseOnExec(parcelFD)
	decoder, encoder := gob.NewDecoder(os.Stdin), gob.NewEncoder(os.Stdout)
	var config Config
	if err := decoder.Decode(&config); err != nil {
		return err
	}
	if err := enter(config); err != nil {
		return encoder.Encode(reply{Error: err.Error()})
	}
	for answer := (reply{}); ; {
		var request Request
		if encoder.Encode(answer) != nil || decoder.Decode(&request) != nil {
			return nil //nolint:nilerr // The link has closed.
		}
		var err error
		if answer, err = handle(&request); err != nil {
			answer = reply{Error: err.Error()}
		}
	}
}

// start gives the box a keeper.
func (b *Box) start(ctx context.Context) (err error) {
	config := *b.config
	config.Env = append(b.config.Environment(), b.env...)
	if config.Backend == Auto {
		config.Backend = backends[0]
	}
	if config.Backend.hasFolder() {
		var remove func()
		if config.Scratch, remove, err = config.newFolder(); err != nil {
			return err
		}
		b.closers = append(b.closers, remove)
	}
	attributes := keeperAttributes(config.Backend)
	// A session of its own keeps the terminal, and its Ctrl-C, out of reach.
	attributes.Setsid = true
	if b.keeper, err = startHelper(keeperRole, attributes); err != nil {
		return err
	}
	b.closers = append(b.closers, b.keeper.close)
	if _, err := ask(ctx, b.keeper, &config); err != nil {
		return err
	}
	return b.attend(&config)
}
