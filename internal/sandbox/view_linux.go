package sandbox

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// view is how the guard sorts files.
type view struct {
	mirror *mirror
	// top is a descriptor of the mirror.
	top int
	// These lists hold paths with no links in them. Those in nested lie within sources.
	sources, caches, readOnly, nested []string
	// ends lists all that is not hidden, with and without links.
	ends []string
	// aliases holds files that are at these paths for a command, as they are in namespaces.
	aliases map[string]string
}

// A zone is the files that the guard treats alike.
type zone int

const (
	hiddenZone   zone = iota
	ownZone           // the mirror
	sourceZone        // the originals, for which the mirror stands in
	cacheZone         // read from the original, written to the mirror
	readOnlyZone      // the system and what was granted
	freeZone          // harmless devices, pipes and the like
)

func (v *view) open(config *Config, m *mirror, hosts string) (err error) {
	v.mirror, v.sources, v.caches, v.readOnly = m, resolveAll(config.Sources), m.caches, config.ReadOnly
	v.nested = resolveAll(m.linked, []string{config.Programs})
	given := m.config
	v.ends = slices.Concat(system, devices, writable, given.Sources, given.Caches, given.ReadOnly, sockets(given.Connect), []string{m.top, given.Programs, "/etc/hosts"})
	v.ends = append(v.ends, resolveAll(v.ends)...)
	v.aliases = map[string]string{}
	for path, content := range map[string]string{exchange + "/board": "", exchange + "/log": "", "/etc/hosts": hosts} {
		fd, err := unix.MemfdCreate("onager", unix.MFD_CLOEXEC)
		if err != nil {
			return err
		}
		v.aliases[path] = ownDescriptor(fd)
		if _, err := unix.Write(fd, []byte(content)); err != nil {
			return err
		}
	}
	if Within("/etc/hosts", v.readOnly...) {
		delete(v.aliases, "/etc/hosts")
	}
	v.top, err = unix.Open(m.top, unix.O_PATH|unix.O_CLOEXEC, 0)
	return err
}

func (g *guard) zone(path string) zone {
	switch {
	case Within(path, g.mirror.top):
		return ownZone
	case !filepath.IsAbs(path) || strings.HasPrefix(path, "/memfd:") || slices.Contains(devices, path):
		return freeZone
	case Within(path, g.caches...):
		return cacheZone
	case Within(path, g.nested...):
		return readOnlyZone
	case Within(path, g.sources...):
		return sourceZone
	case Within(path, g.readOnly...):
		return readOnlyZone
	case Within(path, "/proc"):
		name, _, _ := strings.Cut(strings.TrimPrefix(path, "/proc/"), "/")
		// A link to /proc/self leads the guard to the keeper's folder.
		if pid, err := strconv.Atoi(name); err != nil || pid == os.Getpid() || pid == g.starter || g.inside(pid) {
			return readOnlyZone
		}
	}
	return hiddenZone
}

// leadsIn reports whether a hidden path is on the way to one that is not, and so exists in namespaces.
func (v *view) leadsIn(path string) bool {
	return slices.ContainsFunc(v.ends, func(end string) bool { return Within(end, path) })
}

// An operand says which arguments of a call name a file. They count from 1, and 0 means none.
type operand struct {
	// dir is a descriptor: of the folder for a relative path, or with no path of the file itself.
	dir, path int
	// flags may hold AT_SYMLINK_NOFOLLOW and AT_EMPTY_PATH.
	flags int
	// link says that a link at the end of the path is itself meant.
	link bool
}

// target is what an operand leads to.
type target struct {
	// path has no links in it.
	path string
	// fd holds the file, so that it stays the same one. It is -1 if there is none.
	fd int
	// stranded says that even its folder does not exist.
	stranded bool
}

func (t target) exists() bool { return t.fd >= 0 }

func (t target) close() {
	if t.exists() {
		_ = unix.Close(t.fd)
	}
}

func (t target) is(kind uint32) bool {
	var status unix.Stat_t
	return unix.Fstat(t.fd, &status) == nil && status.Mode&unix.S_IFMT == kind
}

var noTarget = target{fd: -1}

// find follows an operand as the kernel would for the caller.
func (c *call) find(o operand) (target, error) {
	name, dir := "", unix.AT_FDCWD
	if o.dir != 0 {
		dir = c.int(o.dir - 1)
	}
	// Some calls take a null path to mean the descriptor.
	if o.path != 0 && (c.args[o.path-1] != 0 || dir == unix.AT_FDCWD) {
		var err error
		if name, err = c.text(o.path - 1); err != nil {
			return noTarget, err
		} else if name == "" && !c.flagged(o, unix.AT_EMPTY_PATH) {
			return noTarget, unix.ENOENT
		}
	}
	return c.findName(dir, name, c.follows(o))
}

func (c *call) flagged(o operand, flag int) bool { return o.flags != 0 && c.int(o.flags-1)&flag != 0 }

func (c *call) follows(o operand) bool { return !o.link && !c.flagged(o, unix.AT_SYMLINK_NOFOLLOW) }

// find is the call's, but in the sources it holds the stand-in, so that what exists there is what the mirror has.
func (g *guard) find(c *call, o operand) (target, error) {
	t, err := c.find(o)
	if err == nil && g.zone(t.path) == sourceZone {
		t.close()
		if t.fd, err = g.openInMirror(t.path, unix.O_PATH|unix.O_NOFOLLOW, 0); err != nil {
			t.fd = noTarget.fd
		}
		return t, nil
	}
	return t, err
}

// selfPaths mean something else to each process. Each is given with its place in the caller's folder in /proc.
var selfPaths = [][2]string{
	{"/proc/self", ""}, {"/proc/thread-self", ""}, {"/dev/fd", "fd"}, {"/dev/stdin", "fd/0"}, {"/dev/stdout", "fd/1"}, {"/dev/stderr", "fd/2"},
}

func (c *call) findName(dir int, name string, follow bool) (target, error) {
	base := c.proc("cwd")
	if dir != unix.AT_FDCWD {
		base = c.descriptor(dir)
	}
	switch {
	case name == "":
		t, err := findPath(base, true)
		if err == nil && !t.exists() {
			return noTarget, unix.EBADF
		}
		return t, err
	case !filepath.IsAbs(name):
		return findPath(base+"/"+name, follow)
	}
	for _, pair := range selfPaths {
		if Within(name, pair[0]) {
			return findPath(c.proc(pair[1])+name[len(pair[0]):], follow)
		}
	}
	return findPath(name, follow)
}

func findPath(path string, follow bool) (target, error) {
	flags := unix.O_PATH | unix.O_CLOEXEC
	if !follow {
		flags |= unix.O_NOFOLLOW
	}
	fd, err := unix.Open(path, flags, 0)
	if err == nil {
		t := target{fd: fd}
		if t.path, err = os.Readlink(ownDescriptor(fd)); err != nil {
			t.close()
			return noTarget, errUnreadable
		}
		return t, nil
	} else if !errors.Is(err, unix.ENOENT) {
		return noTarget, err
	}
	dir, name := filepath.Split(strings.TrimRight(path, "/"))
	// A link to nothing says where a file would be made. Those in /proc lead to no path.
	if link, err := os.Readlink(path); err == nil && follow && !Within(resolve(dir), "/proc") {
		if filepath.IsAbs(link) {
			dir = ""
		}
		return findPath(dir+link, true)
	}
	parent, err := findPath(dir, true)
	defer parent.close()
	return target{path: filepath.Join(parent.path, name), fd: -1, stranded: !parent.exists()}, err
}
