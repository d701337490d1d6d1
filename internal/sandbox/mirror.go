//go:build linux || darwin

package sandbox

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

const mirrorName = "root"

// mirror is a world that is a real copy of the sources, beside a home and a
// temporary folder. Each keeps its whole path below top, so relative paths
// between them hold. The mirror's methods take paths without top.
type mirror struct {
	config *Config
	top    string
	// caches is [Config.Caches] with no links in the paths.
	caches []string
	// clean holds all that belongs in the mirror.
	clean map[string]stamp
	// linked lists folders in the sources that are too large to copy, so that links to the real ones stand for them.
	linked []string
	// told says that every change is reported to touch, so that none need be searched for.
	told bool

	mutex sync.Mutex
	// touched holds the paths in clean that may have changed. For a folder,
	// false limits that to its mode and to new entries.
	touched map[string]bool
}

type stamp struct {
	mode fs.FileMode
	// A folder has no size or time, which change with its entries.
	size, modified int64
}

func stampOf(info fs.FileInfo) stamp {
	if info.IsDir() {
		return stamp{mode: info.Mode()}
	}
	return stamp{info.Mode(), info.Size(), info.ModTime().UnixNano()}
}

func newMirror(config *Config) *mirror {
	return &mirror{
		config: config, top: filepath.Join(resolve(config.Scratch), mirrorName), caches: resolveAll(config.Caches),
		clean: map[string]stamp{}, touched: map[string]bool{},
	}
}

// Mirror makes the copy in which unconfined commands run, and returns where a
// path lies in it. Programs must be built from there, because tests find their
// files by the source paths that are compiled in. For confined boxes, paths stay.
func (c *Config) Mirror() (locate func(string) string, err error) {
	if c.Backend != Unconfined {
		return func(path string) string { return path }, nil
	}
	m := newMirror(c)
	return m.locate, m.restore("/")
}

func (m *mirror) locate(path string) string {
	if !Within(path, m.config.Sources...) {
		return path
	}
	return m.top + path
}

func (m *mirror) origin(text string) string { return strings.ReplaceAll(text, m.top+"/", "/") }

// inner returns the path without top of something in the mirror.
func (m *mirror) inner(path string) (string, bool) {
	return filepath.Join("/", strings.TrimPrefix(path, m.top)), Within(path, m.top)
}

func (m *mirror) place(path string, content []byte) error {
	// The keeper is not confined, so it must write through no link that leads out.
	dir, inside := m.inner(resolve(m.top + filepath.Dir(path)))
	if !inside {
		return fmt.Errorf("%s lies behind a link that leaves the module", path)
	}
	path = filepath.Join(dir, filepath.Base(path))
	m.touch(path, true)
	_ = os.Remove(m.top + path)
	return os.WriteFile(m.top+path, content, 0o666)
}

// restore makes a path, and all below it, as it is at the start of a command.
func (m *mirror) restore(path string) error {
	if m.clean[path].mode.IsDir() {
		maps.DeleteFunc(m.clean, func(other string, _ stamp) bool { return Within(other, path) })
	}
	delete(m.clean, path)
	if err := m.remove(path); err != nil {
		return err
	}
	for _, dir := range append([]string{home, temp}, m.config.Sources...) {
		if Within(dir, path) {
			if err := m.makeFolder(dir); err != nil {
				return err
			}
		}
	}
	for _, source := range m.config.Sources {
		var err error
		if Within(source, path) {
			err = eachEntry(source, m.copy)
		} else if Within(path, source) {
			err = m.copy(path)
		}
		if err != nil {
			return fmt.Errorf("make a private copy of %s: %w", source, err)
		}
	}
	if m.config.Backend == Unconfined {
		return nil
	}
	// What commands add to a cache lands here, so no link to a grant may take the place.
	for _, cache := range m.caches {
		if Within(cache, path) {
			if err := m.makeFolder(cache); err != nil {
				return err
			}
		}
	}
	// In this order a folder comes before what is in it.
	for _, granted := range slices.Sorted(slices.Values(slices.Concat(system, m.config.ReadOnly))) {
		if granted != "" && Within(path, granted) {
			return m.show(path)
		} else if Within(granted, path) {
			if err := m.show(granted); err != nil {
				return err
			}
		}
	}
	return nil
}

// show puts a link where a relative path from the sources would look for something that may be read.
func (m *mirror) show(path string) error {
	if _, err := os.Lstat(path); err != nil || Within(path, m.config.Sources...) || Within(path, m.caches...) {
		return nil //nolint:nilerr // There is nothing to show.
	}
	for above := path; above != "/"; above = filepath.Dir(above) {
		if m.clean[above].mode&fs.ModeSymlink != 0 {
			return nil
		}
	}
	if !m.clean[path].mode.IsDir() {
		return errors.Join(m.makeFolder(filepath.Dir(path)), os.Symlink(path, m.top+path), m.enter(path))
	}
	return eachEntry(path, m.show)
}

// remove spares top itself, to which Landlock's rule is tied.
func (m *mirror) remove(path string) (err error) {
	if path != "/" {
		return RemoveTree(m.top + path)
	}
	_ = os.Chmod(m.top, 0o700)
	for _, entry := range m.strangers(path) {
		err = errors.Join(err, RemoveTree(m.top+entry))
	}
	return err
}

func (m *mirror) makeFolder(path string) error {
	if err := os.MkdirAll(m.top+path, 0o755); err != nil {
		return err
	}
	for ; m.clean[path] == (stamp{}); path = filepath.Dir(path) {
		if err := m.enter(path); err != nil {
			return err
		}
	}
	return nil
}

func (m *mirror) enter(path string) error {
	info, err := os.Lstat(m.top + path)
	if err == nil {
		m.clean[path] = stampOf(info)
	}
	return err
}

func eachEntry(dir string, visit func(path string) error) error {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if err := visit(filepath.Join(dir, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}

// copy passes over what the user cannot read, or has removed meanwhile.
func (m *mirror) copy(path string) error {
	info, err := os.Lstat(path)
	target, name, parent := m.top+path, filepath.Base(path), filepath.Base(filepath.Dir(path))
	confined := m.config.Backend != Unconfined
	switch {
	case err != nil:
	case name == StateName && m.config.Hidden != "", parent == StateName && name != ModulesName, name == ".git" && !confined:
		return nil
	case info.IsDir() && confined && slices.Contains(m.caches, path):
		err = os.Mkdir(target, 0o755)
	case info.IsDir() && confined && parent == ".git":
		if err = os.Symlink(path, target); !slices.Contains(m.linked, path) {
			m.linked = append(m.linked, path)
		}
	case info.IsDir():
		if err = os.Mkdir(target, 0o700); err == nil {
			err = errors.Join(os.Chmod(target, info.Mode().Perm()|0o700), eachEntry(path, m.copy))
		}
	case info.Mode().IsRegular():
		if err = copyFile(path, target, info.Mode().Perm()); err == nil {
			// The umask has had its say in the mode.
			err = errors.Join(os.Chmod(target, info.Mode().Perm()), os.Chtimes(target, time.Time{}, info.ModTime()))
		}
	case info.Mode()&fs.ModeSymlink != 0:
		var link string
		if link, err = os.Readlink(path); err == nil {
			err = os.Symlink(m.locate(link), target)
		}
	default:
		return nil
	}
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return m.enter(path)
}
