//go:build linux || darwin

package sandbox

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sys/unix"
)

// A world is the set of files that commands see.
type world interface {
	// locate turns a path outside into the path inside, and origin turns back all that are in a text.
	locate(path string) string
	origin(text string) string
	// place writes a file, given its path outside, for the next command.
	place(path string, content []byte) error
	// tidy undoes a command's writes, and says if there were any and if some remain.
	tidy() (wrote, remain bool, err error)
}

// keeper is the inside of a box. Each back end fills it in.
type keeper struct {
	config   Config
	world    world
	family   family
	post     post
	programs string
	env      []string
	// sentry, if set, is called before a command. What it returns tells afterwards what the command was kept from.
	sentry func(*Command) func(*Result)
	// leave, if set, is called last.
	leave func()
	// These two are the [meter]'s.
	sealed  bool
	written func(processes []int) uint64
}

func keep() error {
	// A command may signal PID 1, and Onager may be gone. Ignoring signals would pass on to commands; catching does not.
	signal.Notify(make(chan os.Signal, 1), unix.SIGTERM, unix.SIGINT, unix.SIGHUP, unix.SIGQUIT, unix.SIGABRT, unix.SIGPIPE)
	k := &keeper{}
	err := serve(func(config Config) error {
		k.config = config
		err := k.enter()
		// Go takes the first of two values, so the user's grants come first.
		slices.Reverse(k.config.Env)
		k.env = append(k.config.Env, k.env...)
		return err
	}, k.run)
	if k.leave != nil {
		k.leave()
	}
	if k.config.Backend.hasFolder() {
		return errors.Join(err, RemoveTree(k.config.Scratch))
	}
	return err
}

// enterMirror sets up what all back ends without namespaces have in common.
func (k *keeper) enterMirror() (*mirror, error) {
	m := newMirror(&k.config)
	k.world, k.programs, k.post = m, k.config.Programs, postIn(k.config.Scratch)
	k.env = []string{"HOME=" + m.top + home, "TMPDIR=" + m.top + temp}
	if k.config.Backend.MovesBoard() {
		k.env = append(k.env, k.post.variable())
	}
	if k.config.Backend != Unconfined {
		k.narrowPath()
	}
	// A keeper before this one may have been stopped in the middle of a command.
	return m, errors.Join(m.restore("/"), k.post.create())
}

// narrowPath takes out of PATH the folders whose programs could be found and not run.
func (k *keeper) narrowPath() {
	readable := resolveAll(system, k.config.ReadOnly, k.config.Sources)
	for i, pair := range k.config.Env {
		list, isPath := strings.CutPrefix(pair, "PATH=")
		if !isPath {
			continue
		}
		var dirs []string
		for _, dir := range filepath.SplitList(list) {
			if !filepath.IsAbs(dir) || Within(resolve(dir), readable...) {
				dirs = append(dirs, k.world.locate(dir))
			}
		}
		k.config.Env[i] = "PATH=" + strings.Join(dirs, ":")
	}
}

func (k *keeper) run(command *Command) (reply, error) {
	for path, content := range command.Files {
		if !filepath.IsAbs(path) {
			path = filepath.Join(temp, path)
		}
		if err := k.world.place(path, content); err != nil {
			return reply{}, err
		}
	}
	board, boardErr := openShared(k.post.board, command.Board)
	defer board.close()
	log, logErr := openShared(k.post.log, nil)
	defer log.close()
	if err := errors.Join(boardErr, logErr); err != nil {
		return reply{}, err
	}
	var watch *observer
	if command.Observe {
		var err error
		if watch, err = observe(k.world, &k.config); err != nil {
			return reply{}, err
		}
		defer watch.close()
	}
	report := func(*Result) {}
	if k.sentry != nil {
		report = k.sentry(command)
	}
	result, err := supervise(k.launch(command),
		&meter{limit: command.Limit, memory: k.config.Memory, board: board, family: k.family, written: k.written, sealed: k.sealed})
	if err != nil {
		return reply{}, err
	}
	if report(&result); command.Strict && result.Denial != "" {
		result.Stop = Denied
	}
	if watch != nil {
		result.Observed.Opened = watch.opened()
	}
	result.Board, result.Denial = board.read(min(board.size(), len(command.Board)+MaxLog)), k.world.origin(result.Denial)
	result.Output, result.Log = []byte(k.world.origin(string(result.Output))), log.read(min(log.size(), MaxLog))
	if command.TextLog {
		result.Log = []byte(k.world.origin(string(result.Log)))
	}
	answer := reply{Result: result}
	answer.Result.Wrote, answer.Spent, err = k.world.tidy()
	return answer, err
}

func (k *keeper) launch(command *Command) launch {
	args := []string{command.Program}
	if !filepath.IsAbs(command.Program) {
		args[0] = filepath.Join(k.programs, command.Program)
	}
	for _, arg := range command.Args {
		args = append(args, strings.Replace(strings.Replace(arg, LogFile, k.post.logName, 1), ProgramsFolder, k.programs, 1))
	}
	dir := k.world.locate(command.Dir)
	return launch{args, append([]string{"PWD=" + dir}, k.env...), dir}
}

// walkWorld visits the sources as commands see them.
func walkWorld(w world, sources []string, visit func(string, fs.DirEntry)) error {
	for _, source := range sources {
		err := WalkSources(w.locate(source), func(path string, entry fs.DirEntry) error {
			visit(path, entry)
			return nil
		})
		if err != nil {
			return fmt.Errorf("watch the sources: %w", err)
		}
	}
	return nil
}
