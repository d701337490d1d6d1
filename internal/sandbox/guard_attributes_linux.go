package sandbox

import (
	"encoding/binary"
	"os"
	"strings"

	"golang.org/x/sys/unix"
)

// Landlock does not cover modes, owners, times or extended attributes. So the
// guard never lets such a call proceed: it holds the file, sees that it is the
// box's own, and makes the change itself.

// A change applies a call, whose values start at an argument, to a path.
type change func(c *call, argument int, path string) error

func attributeHandlers() map[string]handler {
	handlers := map[string]handler{}
	add := func(name string, o operand, apply change) {
		handlers[name] = func(g *guard, c *call) answer { return g.changeAttribute(c, o, apply) }
	}
	for name, apply := range map[string]change{"chmod": setMode, "chown": setOwner, "setxattr": setExtended, "removexattr": removeExtended} {
		add(name, operand{path: 1}, apply)
		add("l"+name, operand{path: 1, link: true}, apply)
		add("f"+name, operand{dir: 1}, apply)
	}
	add("fchmodat", operand{dir: 1, path: 2}, setMode)
	add("fchmodat2", operand{dir: 1, path: 2, flags: 4}, setMode)
	add("fchownat", operand{dir: 1, path: 2, flags: 5}, setOwner)
	add("utime", operand{path: 1}, setTimes(0))
	add("utimes", operand{path: 1}, setTimes(1000))
	add("futimesat", operand{dir: 1, path: 2}, setTimes(1000))
	add("utimensat", operand{dir: 1, path: 2, flags: 4}, setTimes(1))
	return handlers
}

func (g *guard) changeAttribute(c *call, o operand, apply change) answer {
	t, err := g.find(c, o)
	if err != nil {
		return g.fail(c, err)
	}
	defer t.close()
	var status unix.Stat_t
	switch {
	case !t.exists() || unix.Fstat(t.fd, &status) != nil:
		return answer{errno: unix.ENOENT}
	case g.zone(t.path) == ownZone:
		g.touch(t.path, strings.Contains(c.name, "chown") || strings.Contains(c.name, "xattr"))
		return outcome(apply(c, max(o.dir, o.path), ownDescriptor(t.fd)))
	case os.Geteuid() != 0 && int(status.Uid) != os.Geteuid():
		return answer{errno: unix.EPERM}
	}
	return g.denyChange(t.path)
}

func setMode(c *call, argument int, path string) error {
	return unix.Chmod(path, uint32(c.args[argument]))
}

func setOwner(c *call, argument int, path string) error {
	return unix.Chown(path, c.int(argument), c.int(argument+1))
}

// setTimes reads two times. Each is a word of seconds and then, unless unit is zero, a word of so many nanoseconds.
func setTimes(unit int64) change {
	return func(c *call, argument int, path string) error {
		if c.args[argument] == 0 {
			return unix.UtimesNanoAt(unix.AT_FDCWD, path, nil, 0)
		}
		size := 16
		if unit == 0 {
			size = 8
		}
		content, err := c.bytes(argument, 2*size)
		if err != nil {
			return err
		}
		times := make([]unix.Timespec, 2)
		for i := range times {
			words := content[i*size : (i+1)*size]
			setWord(&times[i].Sec, int64(binary.NativeEndian.Uint64(words)))
			setWord(&times[i].Nsec, int64(binary.NativeEndian.Uint64(words[size-8:]))*unit)
		}
		return unix.UtimesNanoAt(unix.AT_FDCWD, path, times, 0)
	}
}

// setWord lets this file compile on 32-bit machines, where only namespaces are used.
func setWord[Word int32 | int64](word *Word, value int64) { *word = Word(value) }

func setExtended(c *call, argument int, path string) error {
	const largest = 64 << 10 // XATTR_SIZE_MAX
	name, err := c.text(argument)
	if err != nil {
		return err
	}
	var value []byte
	if size := c.args[argument+2]; size > largest {
		return unix.E2BIG
	} else if size > 0 {
		if value, err = c.bytes(argument+1, int(size)); err != nil {
			return err
		}
	}
	return unix.Setxattr(path, name, value, c.int(argument+3))
}

func removeExtended(c *call, argument int, path string) error {
	name, err := c.text(argument)
	if err != nil {
		return err
	}
	return unix.Removexattr(path, name)
}
