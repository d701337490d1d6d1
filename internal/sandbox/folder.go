//go:build linux || darwin

package sandbox

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"golang.org/x/sys/unix"
)

// A box with a mirror of its own keeps it in the system's temporary folder.
// Below the project, the go command and git would find the user's files by
// looking upwards, and paths would be too long for Unix sockets.
const folderPrefix = "onager-box"

// newFolder makes a box's folder, which stays locked until it is removed.
func (c *Config) newFolder() (dir string, remove func(), err error) {
	parent, err := filepath.Abs(os.TempDir())
	if err != nil {
		return "", nil, err
	}
	if parent = resolve(parent); Within(parent, resolveAll(c.Sources, c.ReadOnly)...) {
		// There boxes would copy or read each other.
		parent = resolve(c.Scratch)
	}
	if dir, err = os.MkdirTemp(parent, folderPrefix); err != nil {
		return "", nil, err
	}
	lock := folderLock(dir)
	if err := lock.Lock(); err != nil {
		return "", nil, errors.Join(err, os.RemoveAll(dir))
	}
	return dir, func() { _, _ = RemoveTree(dir), lock.Close() }, nil
}

func folderLock(dir string) *flock.Flock { return flock.New(filepath.Join(dir, "lock")) }

// sweepFolders removes those that were left when Onager was killed together with its keepers.
func sweepFolders() {
	dirs, _ := filepath.Glob(filepath.Join(os.TempDir(), folderPrefix+"*"))
	for _, dir := range dirs {
		var status unix.Stat_t
		own := unix.Lstat(dir, &status) == nil && status.Mode&unix.S_IFMT == unix.S_IFDIR && int(status.Uid) == os.Geteuid()
		// A folder with no mirror yet may be just about to be locked.
		if !own || unix.Lstat(filepath.Join(dir, mirrorName), &status) != nil {
			continue
		}
		lock := folderLock(dir)
		if free, _ := lock.TryLock(); free {
			_, _ = RemoveTree(dir), lock.Close()
		}
	}
}

// resolve follows the links in a path, if it exists.
func resolve(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

func resolveAll(lists ...[]string) (targets []string) {
	for _, paths := range lists {
		for _, path := range paths {
			if path != "" {
				targets = append(targets, resolve(path))
			}
		}
	}
	return targets
}
