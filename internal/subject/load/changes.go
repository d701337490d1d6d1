package load

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bluekeyes/go-gitdiff/gitdiff"
)

// Changes holds the changed lines of each file, by absolute path.
type Changes map[string][]Lines

// Lines is a range of line numbers, both ends included.
type Lines struct{ First, Last int }

// Touch reports whether any of the lines was changed.
func (c Changes) Touch(path string, lines Lines) bool {
	return slices.ContainsFunc(c[path], func(changed Lines) bool {
		return changed.First <= lines.Last && lines.First <= changed.Last
	})
}

// ChangesSince returns the lines of Go files that were added or altered since
// the merge base of ref and HEAD, committed or not.
func (p *Project) ChangesSince(ctx context.Context, ref string) (Changes, error) {
	git := func(dir string, args ...string) ([]byte, error) {
		printed, err := runGit(ctx, dir, nil, args...)
		if err != nil {
			return nil, fmt.Errorf("--since %s: %w\nName a commit that shares history with HEAD; a shallow clone may need git fetch --unshallow", ref, err)
		}
		return printed, nil
	}
	printed, err := git(p.Dir, "rev-parse", "--show-toplevel")
	if err != nil {
		return nil, fmt.Errorf("--since needs git, and %s to be in a repository; leave it out to take all the code", p.Dir)
	}
	top := string(printed)
	base, err := git(top, "merge-base", "--end-of-options", ref, "HEAD")
	if err != nil {
		return nil, err
	}
	diff, err := git(top, "diff", "--unified=0", "--inter-hunk-context=0", "--find-renames", "--no-color", "--no-ext-diff", "--no-textconv", "--text",
		"--src-prefix=a/", "--dst-prefix=b/", string(base), "--", ":(glob)**/*.go")
	if err != nil {
		return nil, err
	}
	files, _, err := gitdiff.Parse(bytes.NewReader(append(diff, '\n')))
	if err != nil {
		return nil, fmt.Errorf("--since %s: read git diff: %w", ref, err)
	}
	changes := Changes{}
	for _, file := range files {
		path := filepath.Join(top, file.NewName)
		for _, hunk := range file.TextFragments {
			if hunk.NewLines > 0 {
				changes[path] = append(changes[path], Lines{int(hunk.NewPosition), int(hunk.NewPosition + hunk.NewLines - 1)})
			}
		}
	}
	untracked, err := git(top, "ls-files", "-z", "--others", "--exclude-standard", "--", ":(glob)**/*.go")
	for name := range strings.SplitSeq(string(untracked), "\x00") {
		changes[filepath.Join(top, name)] = []Lines{{1, math.MaxInt}}
	}
	return changes, err
}
