package sandbox

import (
	"bytes"
	"errors"
	"os"
	"regexp"
	"syscall"

	"golang.org/x/sys/unix"
)

var backends = []Backend{Seatbelt}

// system lists what every program needs. It names parts of /etc and of
// Homebrew only, because the rest holds keys, passwords and databases.
var system = []string{
	"/usr/bin", "/usr/lib", "/usr/libexec", "/usr/sbin", "/usr/share", "/bin", "/sbin", "/nix/store",
	"/System/Library", "/System/Cryptexes", "/System/Volumes/Preboot/Cryptexes", "/Library/Apple", "/Library/Developer", "/Applications/Xcode.app",
	"/usr/local/bin", "/usr/local/Cellar", "/usr/local/lib", "/usr/local/opt",
	"/opt/homebrew/bin", "/opt/homebrew/Cellar", "/opt/homebrew/lib", "/opt/homebrew/opt",
	"/etc/group", "/etc/hosts", "/etc/localtime", "/etc/passwd", "/etc/protocols", "/etc/services", "/etc/ssl/cert.pem",
	"/var/db/dyld", "/var/db/timezone", "/var/select",
}

func systemRole(string) func() error { return nil }

func keeperAttributes(Backend) *syscall.SysProcAttr { return &syscall.SysProcAttr{} }

// attend sees that nothing is left running if the keeper is killed.
func (b *Box) attend(config *Config) error {
	keeper := b.keeper
	b.closers = append(b.closers, func() {
		keeper.close()
		brood{keeper.process.Process.Pid, postIn(config.Scratch).variable()}.kill()
	})
	return nil
}

func (k *keeper) enter() error {
	m, err := k.enterMirror()
	if err != nil {
		return err
	}
	own := children{}
	switch k.config.Backend {
	case Seatbelt:
		own.wrapper, err = seatbelt(&k.config, m, k.post)
		k.sentry = func(*Command) func(*Result) { return readDenial }
	case Unconfined:
	default:
		err = errors.New("there is no such back end on macOS")
	}
	k.family = offspring{own, brood{os.Getpid(), k.post.variable()}}
	k.written = func([]int) uint64 { return m.written() }
	// macOS does not enforce RLIMIT_DATA on a Go program, so the meter alone caps memory.
	return errors.Join(err, unix.Setrlimit(unix.RLIMIT_CORE, &unix.Rlimit{}))
}

var notPermitted = regexp.MustCompile(`(?i).{0,120}operation not permitted`)

// readDenial goes by what a failed command printed, since macOS tells only its own log of denials.
func readDenial(result *Result) {
	line := bytes.TrimSpace(notPermitted.Find(result.Output))
	switch {
	case result.Exit == 0 || line == nil:
	case bytes.Contains(line, []byte("listen ")):
		result.Denial = "it listens on a port; pass --allow-listen"
	default:
		result.Denial = `it meets "` + string(line) + `"; pass --allow-read or --allow-connect for that, or else --no-sandbox`
	}
}

func remedy(Backend) string {
	return "It needs /usr/bin/sandbox-exec, and cannot work inside another sandbox. A Linux container or virtual machine will do."
}
