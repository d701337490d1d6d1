package sandbox

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// mirror is the world of an unconfined box: a real copy of the sources. Each
// keeps its whole path below the copy's root, so relative paths between them hold.
type mirror struct {
	config *Config
	stamps map[string]stamp
}

type stamp struct {
	mode    fs.FileMode
	size    int64
	changed time.Time
}

// Mirror makes the copy in which unconfined commands run, and returns where a
// path lies in it. Programs must be built from there, because tests find their
// files by the source paths that are compiled in. For confined boxes, paths stay.
func (c *Config) Mirror() (locate func(string) string, err error) {
	if c.Backend != Unconfined {
		return func(path string) string { return path }, nil
	}
	m := &mirror{config: c}
	return m.locate, m.fill()
}

// Origin turns a path that a command used into the user's own.
func (c *Config) Origin(path string) string { return (&mirror{config: c}).origin(path) }

func (m *mirror) top() string  { return filepath.Join(m.config.Scratch, "mirror") }
func (m *mirror) home() string { return m.top() + "/.home" }
func (m *mirror) temp() string { return m.top() + "/.tmp" }

func (m *mirror) locate(path string) string {
	if !Within(path, m.config.Sources...) {
		return path
	}
	return m.top() + path
}

func (m *mirror) origin(path string) string { return strings.TrimPrefix(path, m.top()) }

func (m *mirror) open() error {
	// A keeper before this one may have been stopped in the middle of a command.
	err := m.fill()
	m.stamps = m.survey()
	return err
}

func (m *mirror) fill() error {
	err := errors.Join(RemoveTree(m.top()), os.MkdirAll(m.home(), 0o700), os.MkdirAll(m.temp(), 0o700))
	for _, source := range m.config.Sources {
		err = errors.Join(err, CopyTree(source, m.locate(source)))
	}
	return err
}

func (m *mirror) survey() map[string]stamp {
	stamps := map[string]stamp{}
	_ = filepath.Walk(m.top(), func(path string, info fs.FileInfo, err error) error {
		switch {
		case err != nil:
			stamps[path] = stamp{}
		case info.IsDir():
			stamps[path] = stamp{mode: info.Mode()}
		default:
			stamps[path] = stamp{info.Mode(), info.Size(), info.ModTime()}
		}
		return nil
	})
	return stamps
}

func (m *mirror) tidy() (wrote, remain bool, err error) {
	if maps.Equal(m.stamps, m.survey()) {
		return false, false, nil
	}
	return true, false, m.open()
}

// StateName is the name of Onager's own folder in a project.
const StateName = ".onager"

// WalkSources visits a tree without the folders of git and of Onager.
func WalkSources(root string, visit func(path string, entry fs.DirEntry) error) error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case errors.Is(err, fs.ErrPermission) || errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == ".git" || entry.Name() == StateName):
			return filepath.SkipDir
		}
		return visit(path, entry)
	})
}

// CopyTree makes a writable copy of what [WalkSources] visits.
func CopyTree(source, target string) error {
	return WalkSources(source, func(path string, entry fs.DirEntry) error {
		copyPath := target + strings.TrimPrefix(path, source)
		info, err := entry.Info()
		switch {
		case err != nil:
			return err
		case info.IsDir():
			return os.MkdirAll(copyPath, 0o755)
		case info.Mode().IsRegular():
			return copyFile(path, copyPath, info.Mode().Perm()|0o200)
		case info.Mode()&fs.ModeSymlink != 0:
			link, err := os.Readlink(path)
			_ = os.Remove(copyPath)
			return errors.Join(err, os.Symlink(link, copyPath))
		}
		return nil
	})
}

func copyFile(source, target string, mode fs.FileMode) error {
	from, err := os.Open(source)
	if err != nil {
		return err
	}
	defer from.Close()
	to, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	_, err = io.Copy(to, from)
	return errors.Join(err, to.Close())
}

// RemoveTree removes a tree even if a test has locked folders in it.
func RemoveTree(root string) error {
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	return os.RemoveAll(root)
}
