package load

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
)

// digests remembers the digest of each path, so that one command sees one state of it.
type digests struct {
	mutex  sync.Mutex
	byPath map[string]sighting
}

type sighting struct {
	digest string
	stamp  stamp
}

// stamp changes with every write to a file, even one that is undone. A folder
// has none, since editors make and remove files there all the time.
type stamp struct {
	inode   uint64
	changed int64
}

// Digest covers the names and content of files, and the list of a folder's
// entries. A path that does not exist adds nothing.
func (p *Project) Digest(paths ...string) string {
	p.digests.mutex.Lock()
	defer p.digests.mutex.Unlock()
	if p.digests.byPath == nil {
		p.digests.byPath = map[string]sighting{}
	}
	var parts []string
	for _, path := range paths {
		seen, known := p.digests.byPath[path]
		if !known {
			seen.stamp = stampOf(path)
			seen.digest = DigestPath(path)
			p.digests.byPath[path] = seen
		}
		if seen.digest != "" {
			parts = append(parts, strings.TrimPrefix(path, p.Root), seen.digest)
		}
	}
	return experiment.Digest(parts...)
}

// Changed returns one of the paths that has changed since it was digested, or "".
func (p *Project) Changed(paths ...string) string {
	for _, path := range paths {
		p.digests.mutex.Lock()
		seen, known := p.digests.byPath[path]
		p.digests.mutex.Unlock()
		if known && (stampOf(path) != seen.stamp || seen.stamp == stamp{} && DigestPath(path) != seen.digest) {
			return path
		}
	}
	return ""
}

// SuiteChanged is [Project.Changed] for what [Project.SuiteKey] covers, and for new Go files beside that.
func (p *Project) SuiteChanged(tested *Package) string {
	for _, pkg := range p.Closure(tested) {
		if !pkg.Local {
			continue
		}
		known := slices.Concat(pkg.GoFiles, pkg.CgoFiles, pkg.TestGoFiles, pkg.XTestGoFiles, pkg.IgnoredGoFiles, pkg.InvalidGoFiles)
		names, _ := fs.Glob(os.DirFS(pkg.Dir), "[^._]*.go")
		for _, name := range names {
			if path := filepath.Join(pkg.Dir, name); !slices.Contains(known, name) && stampOf(path) != (stamp{}) {
				return path
			}
		}
	}
	_, paths := p.suiteInputs(tested)
	return p.Changed(paths...)
}

// DigestPath digests one file or folder as it is now, or gives "" if there is none.
func DigestPath(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	hash := sha256.New()
	fmt.Fprint(hash, info.Mode()&(fs.ModeType|0o100))
	if info.IsDir() {
		entries, _ := os.ReadDir(path)
		for _, entry := range entries {
			fmt.Fprintln(hash, entry.Name())
		}
	} else if info.Mode().IsRegular() {
		if file, err := os.Open(path); err == nil {
			_, _ = io.Copy(hash, file)
			_ = file.Close()
		}
	}
	return string(hash.Sum(nil))
}

// SuiteKey covers all that goes into a package's test binary, and its testdata.
func (p *Project) SuiteKey(tested *Package) string {
	parts, paths := p.suiteInputs(tested)
	return experiment.Digest(append(parts, p.Digest(paths...))...)
}

func (p *Project) suiteInputs(tested *Package) (parts, paths []string) {
	parts = []string{fmt.Sprint(p.Env.Build, p.Flags.Build, p.Flags.Test, p.Flags.Timeout)}
	paths = append(tested.Paths(tested.TestGoFiles, tested.XTestGoFiles), p.Env.GOWORK)
	for _, pkg := range p.Closure(tested) {
		switch {
		case pkg.Local || pkg == tested:
			paths = append(paths, pkg.Paths(pkg.GoFiles, pkg.CgoFiles, pkg.CFiles, pkg.CXXFiles, pkg.HFiles, pkg.SFiles, pkg.SysoFiles, pkg.EmbedFiles)...)
			if pkg.Module != nil {
				paths = append(paths, pkg.Module.GoMod)
			}
		case !pkg.Standard:
			// A folder in the module cache is named for its version.
			parts = append(parts, strings.TrimPrefix(pkg.Dir, p.Env.GOMODCACHE))
		}
	}
	// go list does not expand the tests' embed patterns.
	for _, pattern := range slices.Concat([]string{"testdata"}, tested.TestEmbedPatterns, tested.XTestEmbedPatterns) {
		matches, _ := fs.Glob(os.DirFS(tested.Dir), strings.TrimPrefix(pattern, "all:"))
		for _, match := range matches {
			_ = sandbox.WalkSources(filepath.Join(tested.Dir, match), func(path string, _ fs.DirEntry) error {
				paths = append(paths, path)
				return nil
			})
		}
	}
	return parts, paths
}
