// Package sandbox runs a subject's programs where they can do no harm.
//
// A [Box] is one worker's sandbox. It is a long-lived keeper process, a copy
// of this program. The keeper starts each [Command], times it, ends all that it
// leaves running and undoes what it wrote. A command sees the system's programs,
// the folders that [Config] names and an empty home.
//
// A [Backend] supplies the walls, and [Config.Choose] finds one that holds.
// With namespaces the keeper is the first process of a world of its own. The
// others give commands a mirror: a real copy of the sources, at another path.
// Landlock does not cover all that a command can harm, so there a starter, which
// is confined, starts the commands, and the keeper's guard answers each system
// call that a seccomp filter holds up.
//
// A program that makes boxes must call [Main] before anything else.
package sandbox

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Config describes the boxes of one campaign.
type Config struct {
	// Scratch is an existing folder for the boxes' own use.
	Scratch string
	// Programs is the folder that holds what commands run.
	Programs string
	// Sources and Caches appear as private copies, clean for each command.
	// Only Sources are watched for [Command.Observe].
	Sources, Caches []string
	ReadOnly        []string
	// Hidden names an entry at the top of any copy that is left out of it.
	Hidden string
	// Env holds NAME=value pairs beyond the basic ones.
	Env []string
	// Connect lists the HOST:PORT addresses and Unix sockets that may be reached.
	Connect []string
	// Listen lets commands serve on the host's loopback, where they have none of their own.
	Listen bool
	// Memory caps, in bytes, each process's data, the memory of all of a
	// command's processes together, and the files that they write.
	Memory uint64
	// Backend is settled by [Config.Choose]. Until then boxes use the system's best.
	Backend Backend
	// LandlockABI, if not zero, is the latest version of Landlock to use, as on an older kernel.
	LandlockABI int
	// Setup and Reset are the user's own shell commands, run outside the box:
	// once before its first command, and before every command. Each
	// NAME=value line that Setup prints joins the box's environment.
	Setup, Reset string
}

// Command is one program run.
type Command struct {
	// Program is an absolute path, or a name in [Config.Programs].
	Program string
	Args    []string
	Dir     string
	// Files are written before the start, by path in [Config.Sources] or by name in the temporary folder.
	Files map[string][]byte
	// Board is shared with the program as a file. If it is not empty, its first
	// 64-bit word replaces Limit, and the clock restarts when its second changes.
	Board []byte
	// Limit bounds the program's own time: time spent waiting for a processor
	// on a busy machine is not counted.
	Limit time.Duration
	// Observe asks for [Result.Observed].
	Observe bool
	// TextLog says that [Result.Log] is plain text, so that paths in it may be changed.
	TextLog bool
	// Strict ends the command at its first denial. Otherwise only the denied call fails.
	Strict bool
}

// LogFile stands in [Command.Args] for a file whose content comes back in [Result.Log].
const LogFile = "\x00log"

// ProgramsFolder stands in [Command.Args] for [Config.Programs].
const ProgramsFolder = "\x00programs"

// MaxLog is how much of the log comes back, and of what a command appends to its board.
const MaxLog = 16 << 20

// Stop says why the keeper ended a command.
type Stop uint8

// The reasons to end a command.
const (
	NotStopped Stop = iota
	OutOfTime
	OutOfRoom // too much memory, or too many processes
	Deadlocked
	Denied // see [Command.Strict]
)

// Result is what a command did.
type Result struct {
	// Exit is the exit status, or 128 plus the fatal signal.
	Exit int
	Stop Stop
	// Computing says that the command spent its limit on a processor, not waiting.
	Computing bool
	// Idle says that it spent most of its time asleep.
	Idle bool
	// Output holds the start and the end of standard output and error. There
	// and in a [Command.TextLog], paths in a mirror are given as the user's own.
	Output     []byte
	Board, Log []byte
	Elapsed    time.Duration
	// Wrote says that the command left files changed.
	Wrote bool
	// Denial tells the first thing that the command could have done outside the
	// box and was kept from, and how to allow it. Files and addresses that are
	// merely out of sight do not count, and namespaces report nothing.
	Denial   string
	Observed Observed
}

// Observed is what a command tried to use.
type Observed struct {
	// Opened lists the files below Sources that any of its processes opened.
	Opened []string
	// Refused says that a connection or datagram had nowhere to go.
	Refused bool
}

// inherited lists the variables that pass into every box.
var inherited = []string{"PATH", "LANG", "LC_ALL", "TZ", "USER", "LOGNAME", "CI", "GODEBUG", "GORACE"}

const (
	home = "/home/onager"
	temp = "/tmp"
)

// Environment returns the variables that commands get from outside the box.
func (c *Config) Environment() []string {
	var env []string
	for _, name := range inherited {
		if value, ok := os.LookupEnv(name); ok {
			env = append(env, name+"="+value)
		}
	}
	return append(env, c.Env...)
}

// Withholds reports whether a variable is set outside the box and not inside.
func (c *Config) Withholds(name string) bool {
	if os.Getenv(name) == "" || name == "HOME" || name == "PWD" || name == "TMPDIR" || strings.Contains(c.Setup, name+"=") {
		return false
	}
	return !slices.ContainsFunc(c.Environment(), func(pair string) bool { return strings.HasPrefix(pair, name+"=") })
}

// Hides reports whether a path exists outside the box and not inside. A path
// in the box's home stands for the same path in the user's.
func (c *Config) Hides(path string) (outside string, hidden bool) {
	if rest, ok := strings.CutPrefix(path, home+"/"); ok {
		path = filepath.Join(os.Getenv("HOME"), rest)
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil || c.Backend == Unconfined || Within(path, "/proc", "/dev", "/etc/hosts", "/etc/resolv.conf") {
		return "", false
	}
	shown := slices.Concat(system, c.Sources, c.Caches, c.ReadOnly, c.Connect)
	for _, root := range shown {
		resolved, _ := filepath.EvalSymlinks(root)
		if Within(root, path) || resolved != "" && Within(path, root) && Within(target, resolved) {
			return "", false
		}
	}
	if !Within(path, shown...) {
		return path, path != temp
	}
	return target, !Within(target, shown...)
}

// Within reports whether path is one of the roots or lies below one.
func Within(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool {
		return path == root || strings.HasPrefix(path, strings.TrimSuffix(root, "/")+"/")
	})
}
