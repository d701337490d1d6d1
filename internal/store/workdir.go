package store

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/onager-go/onager/internal/sandbox"
)

// WorkDir is one command's folder for files that need not outlast it.
type WorkDir struct {
	Path string
	lock *flock.Flock
}

// NewWorkDir makes a work folder, and removes those that killed commands left.
func (s *Store) NewWorkDir() (*WorkDir, error) {
	parent, w := filepath.Join(s.dir, "tmp"), &WorkDir{}
	err := s.exclusively(func() (err error) {
		others, _ := os.ReadDir(parent)
		for _, other := range others {
			stale := workDir(filepath.Join(parent, other.Name()))
			if free, _ := stale.lock.TryLock(); free {
				_ = stale.Remove()
			}
		}
		if err := os.MkdirAll(parent, 0o755); err != nil {
			return err
		}
		path, err := os.MkdirTemp(parent, "")
		if err != nil {
			return err
		}
		w = workDir(path)
		return w.lock.Lock()
	})
	return w, s.explain(err)
}

func workDir(path string) *WorkDir { return &WorkDir{path, flock.New(filepath.Join(path, "lock"))} }

// Remove deletes the folder.
func (w *WorkDir) Remove() error { return errors.Join(sandbox.RemoveTree(w.Path), w.lock.Close()) }
