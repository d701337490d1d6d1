package sandbox

import "golang.org/x/sys/unix"

// Landlock lets a program see that a file exists which it cannot open, and git,
// for one, gives up at that. So calls that only look get the same view as open.

// An inspection answers a call from the guard's descriptor of a file in the mirror.
type inspection func(c *call, fd int) answer

func lookHandlers() map[string]handler {
	looks := func(o operand, inspect inspection) handler {
		return func(g *guard, c *call) answer { return g.look(c, o, inspect) }
	}
	path, link, at := operand{path: 1}, operand{path: 1, link: true}, operand{dir: 1, path: 2}
	flagged := func(flags int) operand { return operand{dir: 1, path: 2, flags: flags} }
	return map[string]handler{
		"stat": looks(path, status(1)), "lstat": looks(link, status(1)),
		"newfstatat": looks(flagged(4), status(2)), "fstatat": looks(flagged(4), status(2)), "statx": looks(flagged(3), extendedStatus),
		"access": looks(path, access(1)), "faccessat": looks(at, access(2)), "faccessat2": looks(flagged(4), access(2)),
		"chdir":  looks(path, leave),
		"execve": looks(path, nil), "execveat": looks(flagged(5), nil), "inotify_add_watch": looks(operand{path: 2}, nil),
		"getxattr": looks(path, nil), "lgetxattr": looks(link, nil), "listxattr": looks(path, nil), "llistxattr": looks(link, nil),
	}
}

// look takes a nil inspection for a call that the guard cannot make in the caller's place.
func (g *guard) look(c *call, o operand, inspect inspection) answer {
	t, err := c.find(o)
	if err != nil {
		return proceed
	}
	defer t.close()
	zone := g.zone(t.path)
	if zone == hiddenZone && !t.is(unix.S_IFLNK) && !g.leadsIn(t.path) {
		return answer{errno: unix.ENOENT}
	} else if zone != sourceZone && (zone != cacheZone || t.exists()) {
		return proceed
	}
	flags := unix.O_PATH
	if !c.follows(o) {
		flags |= unix.O_NOFOLLOW
	}
	fd, err := g.openInMirror(t.path, flags, 0)
	if err != nil && g.leadsIn(t.path) {
		// The programs lie among Onager's own files.
		return proceed
	} else if err != nil {
		return outcome(err)
	}
	defer unix.Close(fd)
	if inspect == nil {
		return g.deny("uses "+t.path+" by its full path", inNamespaces)
	}
	return inspect(c, fd)
}

// leave is the inspection of a call that the kernel may make on the original.
func leave(*call, int) answer { return proceed }

func status(result int) inspection {
	return func(c *call, fd int) answer {
		var status unix.Stat_t
		if err := unix.Fstat(fd, &status); err != nil {
			return outcome(err)
		}
		return poke(c, result, &status)
	}
}

func extendedStatus(c *call, fd int) answer {
	var status unix.Statx_t
	if err := unix.Statx(fd, "", unix.AT_EMPTY_PATH, c.int(3), &status); err != nil {
		return outcome(err)
	}
	return poke(c, 4, &status)
}

func access(mode int) inspection {
	return func(c *call, fd int) answer { return outcome(unix.Access(ownDescriptor(fd), uint32(c.args[mode]))) }
}
