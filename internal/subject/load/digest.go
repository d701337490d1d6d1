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
	byPath map[string]string
}

// Digest covers the names and content of files, and the list of a folder's
// entries. A path that does not exist adds nothing.
func (p *Project) Digest(paths ...string) string {
	p.digests.mutex.Lock()
	defer p.digests.mutex.Unlock()
	if p.digests.byPath == nil {
		p.digests.byPath = map[string]string{}
	}
	var parts []string
	for _, path := range paths {
		digest, known := p.digests.byPath[path]
		if !known {
			digest = DigestPath(path)
			p.digests.byPath[path] = digest
		}
		if digest != "" {
			parts = append(parts, strings.TrimPrefix(path, p.Root), digest)
		}
	}
	return experiment.Digest(parts...)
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
	parts := []string{fmt.Sprint(p.Env.Build, p.Flags.Build, p.Flags.Test, p.Flags.Timeout)}
	paths := append(tested.Paths(tested.TestGoFiles, tested.XTestGoFiles), p.Env.GOWORK)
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
	return experiment.Digest(append(parts, p.Digest(paths...))...)
}
