package sandbox

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// StateName is the name of Onager's own folder in a project.
const StateName = ".onager"

// ModulesName is the folder in that one which holds copies of dependencies.
const ModulesName = "modules"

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
