//go:build linux || darwin

package sandbox

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"syscall"
)

// touch notes that a path may change. Whole says that this goes for all below it too.
func (m *mirror) touch(path string, whole bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for m.clean[path] == (stamp{}) && path != "/" {
		path, whole = filepath.Dir(path), false
	}
	m.touched[path] = m.touched[path] || whole || !m.clean[path].mode.IsDir()
}

// changes returns [mirror.touched].
func (m *mirror) changes() map[string]bool {
	if !m.told {
		for path, was := range m.clean {
			info, err := os.Lstat(m.top + path)
			if err != nil || stampOf(info) != was || info.IsDir() && len(m.strangers(path)) > 0 {
				m.touch(path, false)
			}
		}
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return maps.Clone(m.touched)
}

// strangers lists the entries of a folder that do not belong there.
func (m *mirror) strangers(dir string) (paths []string) {
	entries, _ := os.ReadDir(m.top + dir)
	for _, entry := range entries {
		if path := filepath.Join(dir, entry.Name()); m.clean[path] == (stamp{}) {
			paths = append(paths, path)
		}
	}
	return paths
}

func (m *mirror) tidy() (wrote, remain bool, err error) {
	changes := m.changes()
	clear(m.touched)
	var restored []string
	// In this order each folder is mended before what is in it.
	for _, path := range slices.Sorted(maps.Keys(changes)) {
		if Within(path, restored...) {
			continue
		}
		if parent := filepath.Clean(m.top + filepath.Dir(path)); resolve(parent) != parent {
			// A race has hidden a change, and the keeper must not follow a command's link.
			return true, m.restore("/") != nil, nil
		}
		info, statErr := os.Lstat(m.top + path)
		if changes[path] || statErr != nil || !info.IsDir() {
			if m.clean[path].mode.IsDir() {
				restored = append(restored, path)
			}
			wrote, remain = true, m.restore(path) != nil || remain
			continue
		}
		if mode := m.clean[path].mode; info.Mode() != mode {
			wrote, remain = true, os.Chmod(m.top+path, mode) != nil || remain
		}
		for _, stranger := range m.strangers(path) {
			wrote, remain = true, RemoveTree(m.top+stranger) != nil || remain
		}
	}
	return wrote, remain, nil
}

// written returns the bytes that a running command has put in the mirror.
func (m *mirror) written() (bytes uint64) {
	seen := map[string]bool{}
	for path, whole := range m.changes() {
		roots := []string{path}
		if !whole {
			roots = m.strangers(path)
		}
		for _, root := range roots {
			_ = filepath.Walk(m.top+root, func(path string, info fs.FileInfo, err error) error {
				if err == nil && !seen[path] && m.clean[path[len(m.top):]] != stampOf(info) {
					seen[path], bytes = true, bytes+allocated(info)
				}
				return nil
			})
		}
	}
	return bytes
}

// allocated gives a file's size on disk. An empty one counts as a block, since inodes run out too.
func allocated(info fs.FileInfo) uint64 {
	return max(uint64(info.Sys().(*syscall.Stat_t).Blocks)*512, 4096)
}
