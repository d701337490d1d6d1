package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"golang.org/x/sys/unix"
)

// system lists what every program needs. It names parts of /etc only, because
// the rest holds keys and passwords.
var system = []string{
	"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store",
	"/etc/alternatives", "/etc/ca-certificates", "/etc/fonts", "/etc/group", "/etc/ld.so.cache",
	"/etc/localtime", "/etc/mime.types", "/etc/nsswitch.conf", "/etc/os-release", "/etc/passwd",
	"/etc/pki/ca-trust", "/etc/pki/tls/certs", "/etc/protocols", "/etc/services", "/etc/ssl/certs",
	"/etc/timezone", "/sys/devices/system/cpu", "/sys/kernel/mm/transparent_hugepage",
}

var devices = []string{"/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"}

const (
	exchange = "/.onager"
	programs = "/.onager-programs"
)

// writable lists the folders that start empty.
var writable = []string{temp, "/var/tmp", "/dev/shm", home, exchange}

// root is the world of a box in namespaces. All that can be written lies on one
// tmpfs, so its count of free inodes shows whether a command left anything.
type root struct {
	free uint64
	// fixtures are the paths in the writable folders that belong there.
	fixtures map[string]bool
	// modes holds the top folders, whose own changes take no inode.
	modes map[string]uint32
}

// builder assembles a root. After its first error it does nothing.
type builder struct {
	root, scratch string
	layers        int
	err           error
}

func buildRoot(config *Config, hosts string) (*root, error) {
	b := &builder{root: filepath.Join(config.Scratch, "root"), scratch: config.Scratch}
	b.do("keep mounts private", "/", func() error { return unix.Mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, "") })
	b.do("mount", b.scratch, func() error { return mountTemporary(b.scratch, config.Memory) })
	b.do("mount", "/", func() error { return errors.Join(os.Mkdir(b.root, 0o755), mountTemporary(b.root, 0)) })
	b.devices()
	for _, dir := range writable {
		layer := b.layer()
		b.do("make", dir, func() error { return errors.Join(os.Mkdir(layer, 0o700), unix.Chmod(layer, 0o1777)) })
		b.bind(layer, dir, false)
	}
	b.bind(config.Programs, programs, true)
	copies := slices.Concat(config.Sources, config.Caches)
	b.folders(slices.Concat(system, config.ReadOnly, sockets(config.Connect)), copies, config.Hidden)
	b.do("write", "/etc/hosts", func() error {
		if Within("/etc/hosts", config.ReadOnly...) {
			return nil
		}
		return os.WriteFile(b.root+"/etc/hosts", []byte(hosts), 0o644)
	})
	b.proc()
	b.do("enter", "/", func() error {
		return errors.Join(unix.MountSetattr(unix.AT_FDCWD, b.root, 0, &unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY}),
			unix.Chdir(b.root), unix.PivotRoot(".", "."), unix.Unmount(".", unix.MNT_DETACH), unix.Chdir("/"))
	})
	b.do("make", "the board", func() error { return postIn(exchange).create() })
	if b.err != nil {
		return nil, b.err
	}
	r := &root{free: freeInodes(), fixtures: map[string]bool{}, modes: map[string]uint32{}}
	for _, path := range contents() {
		r.fixtures[path] = true
	}
	for _, dir := range slices.Concat(writable, config.Sources) {
		r.modes[dir] = mode(dir)
	}
	return r, nil
}

func (b *builder) do(action, path string, step func() error) {
	if b.err != nil {
		return
	}
	if err := step(); err != nil {
		b.err = fmt.Errorf("%s %s: %w", action, path, err)
	}
}

func (b *builder) layer() string {
	b.layers++
	return filepath.Join(b.scratch, strconv.Itoa(b.layers))
}

// folders shows each path at its own place, outer ones first.
func (b *builder) folders(readOnly, copies []string, hidden string) {
	paths := slices.Concat(copies, readOnly)
	slices.SortStableFunc(paths, func(a, b string) int { return cmp.Compare(len(a), len(b)) })
	var shown, copied []string
	for _, path := range paths {
		link, linkErr := os.Readlink(path)
		_, err := os.Stat(path)
		switch {
		case err != nil || Within(path, copied...):
		case slices.Contains(copies, path):
			layer := b.layer()
			b.do("make a private copy of", path, func() error {
				return errors.Join(os.MkdirAll(b.root+path, 0o755), hide(layer, hidden), mountCopy(path, b.root+path, layer))
			})
			copied = append(copied, path)
		case Within(path, shown...):
		case linkErr == nil && filepath.Dir(path) == "/" && slices.Contains(system, path):
			b.do("link", path, func() error { return os.Symlink(link, b.root+path) })
			shown = append(shown, path)
		default:
			b.bind(path, path, true)
			shown = append(shown, path)
		}
	}
}

func (b *builder) bind(source, path string, readOnly bool) {
	b.do("mount", path, func() error {
		target := b.root + path
		if err := makeMountPoint(source, target); err != nil {
			return err
		}
		if err := unix.Mount(source, target, "", unix.MS_BIND|unix.MS_REC, ""); err != nil || !readOnly {
			return err
		}
		return unix.MountSetattr(unix.AT_FDCWD, target, unix.AT_RECURSIVE, &unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY | unix.MOUNT_ATTR_NOSUID})
	})
}

func makeMountPoint(source, target string) error {
	info, err := os.Stat(source)
	if _, missing := os.Lstat(target); err != nil || missing == nil {
		return err
	}
	if info.IsDir() {
		return os.MkdirAll(target, 0o755)
	}
	return errors.Join(os.MkdirAll(filepath.Dir(target), 0o755), os.WriteFile(target, nil, 0o644))
}

func (b *builder) devices() {
	// A read-only mount still lets a device be written, but not its mode be changed.
	for _, device := range devices {
		b.bind(device, device, true)
	}
	b.do("mount", "/dev/pts", func() error {
		dir := b.root + "/dev/pts"
		return errors.Join(os.Mkdir(dir, 0o755), unix.Mount("devpts", dir, "devpts", unix.MS_NOSUID|unix.MS_NOEXEC, "newinstance,ptmxmode=0666"))
	})
	for name, target := range map[string]string{
		"ptmx": "pts/ptmx", "fd": "/proc/self/fd", "stdin": "fd/0", "stdout": "fd/1", "stderr": "fd/2",
	} {
		b.do("link", name, func() error { return os.Symlink(target, b.root+"/dev/"+name) })
	}
}

// proc is read-only because the host's root may change kernel settings there without any capability.
func (b *builder) proc() {
	b.do("mount", "/proc", func() error {
		dir := b.root + "/proc"
		return errors.Join(os.Mkdir(dir, 0o755), unix.Mount("proc", dir, "proc", unix.MS_RDONLY|unix.MS_NOSUID|unix.MS_NODEV|unix.MS_NOEXEC, ""))
	})
}

// mountTemporary mounts a tmpfs. Size zero leaves the kernel's default.
func mountTemporary(dir string, size uint64) error {
	options := "mode=755"
	if size > 0 {
		options += ",size=" + strconv.FormatUint(size, 10)
	}
	return unix.Mount("tmpfs", dir, "tmpfs", unix.MS_NOSUID|unix.MS_NODEV, options)
}

// hide leaves a name out of the copy that will be mounted with this layer, by what overlayfs calls a whiteout.
func hide(layer, name string) error {
	if name == "" {
		return nil
	}
	return errors.Join(os.MkdirAll(layer+"/upper", 0o755), unix.Mknod(layer+"/upper/"+name, unix.S_IFCHR, 0))
}

// mountCopy shows source at target, with writes going to the new folder layer.
func mountCopy(source, target, layer string) error {
	upper, work := layer+"/upper", layer+"/work"
	if err := errors.Join(os.MkdirAll(upper, 0o755), os.MkdirAll(work, 0o755)); err != nil {
		return err
	}
	// Descriptors stand in for the paths, which may hold commas and colons.
	options := "userxattr"
	for option, dir := range map[string]string{"lowerdir": source, "upperdir": upper, "workdir": work} {
		fd, err := unix.Open(dir, unix.O_PATH|unix.O_CLOEXEC, 0)
		if err != nil {
			return err
		}
		defer unix.Close(fd)
		options += fmt.Sprintf(",%s=/proc/self/fd/%d", option, fd)
	}
	return unix.Mount("overlay", target, "overlay", unix.MS_NOSUID|unix.MS_NODEV, options)
}

func (r *root) locate(path string) string { return path }
func (r *root) origin(text string) string { return text }

func (r *root) place(path string, content []byte) error { return os.WriteFile(path, content, 0o666) }

func (r *root) tidy() (wrote, remain bool, err error) {
	for dir, before := range r.modes {
		if mode(dir) != before {
			return true, true, nil
		}
	}
	if freeInodes() == r.free {
		return false, false, nil
	}
	for _, path := range contents() {
		if !r.fixtures[path] {
			_ = os.RemoveAll(path)
		}
	}
	return true, freeInodes() != r.free, nil
}

// contents lists what stands directly in the writable folders.
func contents() (paths []string) {
	for _, dir := range writable {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}

func freeInodes() uint64 {
	var status unix.Statfs_t
	_ = unix.Statfs(exchange, &status)
	return status.Ffree
}

func mode(path string) uint32 {
	var status unix.Stat_t
	_ = unix.Stat(path, &status)
	return status.Mode
}
