package sandbox

import (
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// grantsFD is the keeper's socket for handing listeners to its box.
const grantsFD = 3

// A world is the set of files that commands see.
type world interface {
	// locate turns a path outside into the path inside, and origin turns it back.
	locate(path string) string
	origin(path string) string
	// tidy undoes a command's writes, and says if there were any and if some remain.
	tidy() (wrote, remain bool, err error)
}

// keeper is the inside of a box.
type keeper struct {
	config             Config
	world              world
	programs, exchange string
	env                []string
}

func keep() error {
	// Capabilities belong to threads, so the one that drops them must start the commands.
	runtime.LockOSThread()
	syscall.CloseOnExec(grantsFD)
	// A command may signal PID 1. Ignoring signals would pass on to commands; catching does not.
	signal.Notify(make(chan os.Signal, 1), unix.SIGTERM, unix.SIGINT, unix.SIGHUP, unix.SIGQUIT, unix.SIGABRT)

	decoder, encoder := gob.NewDecoder(os.Stdin), gob.NewEncoder(os.Stdout)
	k := &keeper{}
	if err := decoder.Decode(&k.config); err != nil {
		return err
	}
	if err := k.enter(); err != nil {
		return encoder.Encode(reply{Error: err.Error()})
	}
	for answer := (reply{}); ; {
		var command Command
		if encoder.Encode(answer) != nil || decoder.Decode(&command) != nil {
			return nil //nolint:nilerr // The box has closed.
		}
		var err error
		if answer, err = k.run(&command); err != nil {
			answer = reply{Error: err.Error()}
		}
	}
}

func (k *keeper) enter() (err error) {
	if k.config.Backend == Unconfined {
		k.programs, k.exchange = k.config.Programs, k.config.Scratch
		mirror := &mirror{config: &k.config}
		k.world = mirror
		k.env = []string{"HOME=" + mirror.home(), "TMPDIR=" + mirror.temp(), "ONAGER_BOARD=" + k.file("board")}
		err = errors.Join(mirror.open(), unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0))
	} else {
		k.programs, k.exchange, k.env = programs, exchange, []string{"HOME=" + home}
		err = k.confine()
	}
	// Go takes the first of two values, so the user's grants come first.
	slices.Reverse(k.config.Env)
	k.env = append(k.config.Env, k.env...)
	// RLIMIT_DATA, because RLIMIT_AS would keep a Go program from starting.
	return errors.Join(err,
		unix.Setrlimit(unix.RLIMIT_DATA, &unix.Rlimit{Cur: k.config.Memory, Max: k.config.Memory}),
		unix.Setrlimit(unix.RLIMIT_CORE, &unix.Rlimit{}))
}

func (k *keeper) confine() error {
	hosts, err := openNetwork(k.config.Connect)
	if err != nil {
		return fmt.Errorf("set up the network: %w", err)
	}
	if k.world, err = buildRoot(&k.config, hosts); err != nil {
		return err
	}
	return dropPrivileges()
}

// dropPrivileges leaves commands no power over mounts, the network or the
// keeper. Root keeps its power over files, all of which are copies or read-only.
func dropPrivileges() error {
	for capability := range uintptr(64) {
		if capability == unix.CAP_DAC_OVERRIDE || capability == unix.CAP_FOWNER || capability == unix.CAP_CHOWN {
			continue
		}
		if err := unix.Prctl(unix.PR_CAPBSET_DROP, capability, 0, 0, 0); err != nil && !errors.Is(err, unix.EINVAL) {
			return fmt.Errorf("drop capability %d: %w", capability, err)
		}
	}
	header, sets := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, [2]unix.CapUserData{}
	if err := unix.Capget(&header, &sets[0]); err != nil {
		return err
	}
	// Emptying the inheritable set empties the ambient one too.
	sets[0].Inheritable, sets[1].Inheritable = 0, 0
	return errors.Join(unix.Capset(&header, &sets[0]),
		unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0),
		unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0))
}

func (k *keeper) file(name string) string { return filepath.Join(k.exchange, name) }

func (k *keeper) run(command *Command) (reply, error) {
	for path, content := range command.Files {
		if err := os.WriteFile(k.world.locate(path), content, 0o666); err != nil {
			return reply{}, err
		}
	}
	board, err := openBoard(k.file("board"), command.Board)
	if err != nil {
		return reply{}, err
	}
	defer board.close()
	var watch *observer
	if command.Observe {
		if watch, err = observe(k.world, &k.config); err != nil {
			return reply{}, err
		}
		defer watch.close()
	}

	args := []string{command.Program}
	if !filepath.IsAbs(command.Program) {
		args[0] = filepath.Join(k.programs, command.Program)
	}
	for _, arg := range command.Args {
		args = append(args, strings.Replace(arg, LogFile, k.file("log"), 1))
	}
	dir := k.world.locate(command.Dir)
	result, err := supervise(launch{args, append([]string{"PWD=" + dir}, k.env...), dir},
		&meter{limit: command.Limit, memory: k.config.Memory, board: board, sealed: k.config.Backend != Unconfined && len(k.config.Connect) == 0})
	if err != nil {
		return reply{}, err
	}
	result.Board = board.read(len(command.Board))
	if watch != nil {
		result.Observed = watch.result()
	}
	result.Log, _ = os.ReadFile(k.file("log"))
	_ = os.Remove(k.file("log"))
	answer := reply{Result: result}
	answer.Result.Wrote, answer.Spent, err = k.world.tidy()
	return answer, err
}

// boardFile is the descriptor of the board. The keeper does not map it,
// because a command could shorten it.
type boardFile int

func openBoard(path string, content []byte) (boardFile, error) {
	fd, err := unix.Open(path, unix.O_RDWR|unix.O_CREAT|unix.O_CLOEXEC, 0o600)
	if err != nil {
		return -1, fmt.Errorf("open the board: %w", err)
	}
	if _, err = unix.Pwrite(fd, content, 0); err == nil {
		err = unix.Ftruncate(fd, int64(len(content)))
	}
	return boardFile(fd), err
}

func (b boardFile) read(size int) []byte {
	content := make([]byte, size)
	n, _ := unix.Pread(int(b), content, 0)
	return content[:max(n, 0)]
}

func (b boardFile) close() { _ = unix.Close(int(b)) }
