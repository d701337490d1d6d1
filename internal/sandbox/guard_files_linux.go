package sandbox

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"
)

// An edit is one name that a call changes.
type edit struct {
	operand
	// The call fails unless the name is fresh, or unless it is there already.
	fresh, existing bool
	// moves says that all below the name changes with it.
	moves bool
}

func fileHandlers() map[string]handler {
	at := func(dir, path int) operand { return operand{dir: dir, path: path, link: true} }
	makes := func(o operand) edit { return edit{operand: o, fresh: true} }
	alters := func(o operand) edit { return edit{operand: o, existing: true} }
	edits := func(all ...edit) handler { return func(g *guard, c *call) answer { return g.edit(c, all) } }
	renames := func(from, to operand) handler {
		return edits(edit{operand: from, existing: true, moves: true}, edit{operand: to, moves: true})
	}
	return map[string]handler{
		"open":   func(g *guard, c *call) answer { return g.openFile(c, operand{path: 1}, c.int(1), c.int(2)) },
		"openat": func(g *guard, c *call) answer { return g.openFile(c, operand{dir: 1, path: 2}, c.int(2), c.int(3)) },
		"creat": func(g *guard, c *call) answer {
			return g.openFile(c, operand{path: 1}, unix.O_WRONLY|unix.O_CREAT|unix.O_TRUNC, c.int(1))
		},
		// Programs that try this one fall back on openat, as on older kernels.
		"openat2": func(*guard, *call) answer { return answer{errno: unix.ENOSYS} },

		"mkdir": edits(makes(at(0, 1))), "mkdirat": edits(makes(at(1, 2))),
		"mknod": edits(makes(at(0, 1))), "mknodat": edits(makes(at(1, 2))),
		"symlink": edits(makes(at(0, 2))), "symlinkat": edits(makes(at(2, 3))),
		"unlink": edits(alters(at(0, 1))), "unlinkat": edits(alters(at(1, 2))), "rmdir": edits(alters(at(0, 1))),
		"truncate": edits(alters(operand{path: 1})),
		"link":     edits(alters(at(0, 1)), makes(at(0, 2))),
		"linkat": func(g *guard, c *call) answer {
			from := operand{dir: 1, path: 2, flags: 5, link: c.int(4)&unix.AT_SYMLINK_FOLLOW == 0}
			return g.edit(c, []edit{alters(from), makes(at(3, 4))})
		},
		"rename": renames(at(0, 1), at(0, 2)), "renameat": renames(at(1, 2), at(3, 4)), "renameat2": renames(at(1, 2), at(3, 4)),
	}
}

func (g *guard) openFile(c *call, o operand, flags, mode int) answer {
	writes := flags&(unix.O_ACCMODE|unix.O_CREAT|unix.O_TRUNC) != 0
	if o.link = flags&unix.O_NOFOLLOW != 0; flags&unix.O_PATH != 0 {
		return g.look(c, o, leave)
	}
	t, err := g.find(c, o)
	if err != nil {
		return g.unseen(err, writes)
	}
	defer t.close()
	if alias, exists := g.aliases[t.path]; exists && (!writes || Within(t.path, exchange)) {
		fd, err := unix.Open(alias, flags&^unix.O_NOFOLLOW|unix.O_CLOEXEC, 0)
		return c.giveOpened(fd, err, flags)
	}
	switch zone := g.zone(t.path); {
	case zone == freeZone, zone == ownZone && !writes, zone == readOnlyZone && !writes:
		return proceed
	case zone == ownZone:
		g.touch(t.path, false)
		return proceed
	case zone == cacheZone:
		return g.openCached(c, t, flags, mode, writes)
	case t.path == "/dev/tty":
		return answer{errno: unix.ENXIO}
	case writes && t.exists() && flags&unix.O_EXCL != 0:
		return answer{errno: unix.EEXIST}
	case writes && (t.exists() || flags&unix.O_CREAT != 0):
		return g.refuseChange(t, t.exists())
	case zone == sourceZone && !writes:
		// Tests find their files by the source paths that are compiled in.
		fd, err := g.openInMirror(t.path, flags, 0)
		return c.giveOpened(fd, err, flags)
	case t.is(unix.S_IFDIR) && g.leadsIn(t.path):
		return g.deny("lists "+t.path, inNamespaces)
	}
	return answer{errno: unix.ENOENT}
}

// unseen answers a call whose file the guard could not find. The kernel will fail it too, or else Landlock confines it.
func (g *guard) unseen(err error, writes bool) answer {
	if writes && (errors.Is(err, errUnreadable) || errors.Is(err, unix.ENAMETOOLONG)) {
		g.mirror.touch("/", true)
	}
	return proceed
}

// touch takes a path with the mirror's top.
func (g *guard) touch(path string, whole bool) {
	inner, _ := g.mirror.inner(path)
	g.mirror.touch(inner, whole)
}

// openInMirror opens the stand-in for a path. It follows no link out of the mirror, and does not wait on a FIFO.
func (g *guard) openInMirror(path string, flags, mode int) (int, error) {
	const passed = unix.O_ACCMODE | unix.O_CREAT | unix.O_EXCL | unix.O_TRUNC | unix.O_APPEND | unix.O_DIRECTORY | unix.O_NOFOLLOW
	how := unix.OpenHow{Flags: uint64(flags&passed | unix.O_CLOEXEC | unix.O_NONBLOCK), Resolve: unix.RESOLVE_BENEATH}
	if flags&unix.O_PATH != 0 {
		how.Flags = uint64(flags | unix.O_CLOEXEC)
	}
	if flags&unix.O_CREAT != 0 {
		how.Mode = uint64(mode & 0o777)
	}
	fd, err := unix.Openat2(g.top, "."+path, &how)
	if err == nil {
		_ = unix.SetNonblock(fd, flags&unix.O_NONBLOCK != 0)
	}
	return fd, err
}

func (c *call) giveOpened(fd int, err error, flags int) answer {
	if err != nil {
		return outcome(err)
	}
	defer unix.Close(fd)
	return c.give(fd, flags&unix.O_CLOEXEC != 0)
}

// openCached lets the go command add to a build cache that is far too large to copy.
// What it writes starts empty, which is right for files that are named for their content.
func (g *guard) openCached(c *call, t target, flags, mode int, writes bool) answer {
	if writes && !t.stranded {
		g.mirror.touch(t.path, false)
		root, err := os.OpenRoot(g.mirror.top)
		if err == nil {
			err = errors.Join(root.MkdirAll("."+filepath.Dir(t.path), 0o755), root.Close())
		}
		if err != nil {
			return outcome(err)
		}
	}
	if t.is(unix.S_IFDIR) {
		return proceed
	}
	fd, err := g.openInMirror(t.path, flags, mode)
	if err != nil && !writes {
		return proceed
	}
	return c.giveOpened(fd, err, flags)
}

func (g *guard) edit(c *call, edits []edit) answer {
	for _, e := range edits {
		t, err := g.find(c, e.operand)
		if err != nil {
			return g.unseen(err, true)
		}
		defer t.close()
		switch {
		case g.zone(t.path) == ownZone:
			// Another thread may yet make the call succeed.
			if !e.fresh || !t.exists() {
				g.touch(t.path, e.moves)
			}
		case e.fresh && t.exists():
			return answer{errno: unix.EEXIST}
		case e.existing && !t.exists():
			return answer{errno: unix.ENOENT}
		default:
			return g.refuseChange(t, !e.link)
		}
	}
	return proceed
}

// refuseChange answers a call that would change a file outside the mirror, or
// its folder. That is a denial only if the user's own rights would allow it.
func (g *guard) refuseChange(t target, itself bool) answer {
	changed := t.path
	if !itself {
		changed = filepath.Dir(t.path)
	}
	if g.zone(changed) == sourceZone {
		changed = g.mirror.top + changed
	}
	if err := unix.Access(changed, unix.W_OK); err != nil {
		return outcome(err)
	}
	return g.denyChange(t.path)
}

func (g *guard) denyChange(path string) answer {
	switch zone := g.zone(path); {
	case zone == cacheZone:
		// The go command does without.
		return answer{errno: unix.EROFS}
	case zone == sourceZone, path == "/dev/ptmx", slices.Contains(writable, filepath.Dir(path)):
		return g.deny("writes to "+path, inNamespaces)
	}
	return g.deny("writes to "+path, unconfined)
}
