// Package history reads from git which functions were fixed, and when.
//
// A fix is a commit whose subject says that it mends something, and which
// changes the code of a few functions that existed before it. Only the latest
// commits are read, so that an old repository takes no longer than a young one.
package history

import (
	"archive/tar"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/onager-go/onager/internal/subject/load"
)

const (
	// mostCommits subjects take git some 50 ms, and the patches of mostFixes some 300 ms.
	mostCommits, mostFixes = 5000, 300
	// A change is recent for a quarter of a year before the latest commit, but in no more than a tenth of the commits.
	recentTime, recentPart = 90 * 24 * time.Hour, 10
)

// Log is the latest history of a folder.
type Log struct {
	// Commits is how many were read.
	Commits int
	Shallow bool
	// Fixes has the latest first, and none before one that descends from it.
	Fixes []Fix
	// Settled is the latest commit that is not recent.
	Settled string

	dir string
}

// Fix is a commit and the functions that it mended.
type Fix struct {
	Commit    string
	Functions []Function
}

// Function is named as Name or Type.Method, in a file with an absolute path.
type Function struct{ Path, Name string }

// Read reads the history of the Go files below dir. Its errors are written to stand in a report.
func Read(ctx context.Context, dir string) (*Log, error) {
	shallow, err := load.LocalGit(ctx, dir, "rev-parse", "--is-shallow-repository")
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return nil, errors.New("git is not installed")
	case err != nil && strings.Contains(err.Error(), "safe.directory"):
		return nil, errors.New("git does not trust the repository's owner; git status gives the remedy")
	case err != nil:
		return nil, errors.New("the code is not in a git repository")
	}
	l := &Log{dir: dir, Shallow: string(shallow) == "true"}
	// Naming the folder here would make git search all history for a folder that seldom changes.
	printed, err := l.log(ctx, "--max-count="+strconv.Itoa(mostCommits), "--date-order", "--no-merges", "--format=%H %ct %s", "--ignore-missing", "HEAD", "--")
	if err != nil || len(printed) == 0 {
		return l, err
	}
	lines := strings.Split(string(printed), "\n")
	var claimed []string
	var latest time.Time
	age := map[string]int{}
	for i, line := range lines {
		commit, rest, _ := strings.Cut(line, " ")
		stamp, subject, _ := strings.Cut(rest, " ")
		seconds, _ := strconv.ParseInt(stamp, 10, 64)
		if i == 0 {
			latest = time.Unix(seconds, 0)
		}
		if l.Settled == "" && (latest.Sub(time.Unix(seconds, 0)) > recentTime || i >= len(lines)/recentPart) {
			l.Settled = commit
		}
		if age[commit] = i + 1; claimsFix(subject) {
			claimed = append(claimed, commit)
		}
	}
	l.Commits = len(lines)
	oldest, err := l.readFixes(ctx, claimed)
	if oldest != "" {
		l.Commits = age[oldest]
	}
	return l, err
}

func (l *Log) log(ctx context.Context, args ...string) ([]byte, error) {
	// Left to itself, git would head a hunk with a label as readily as with a declaration.
	const headings = "xfuncname=^((func|var|type|const)[ (].*)$"
	printed, err := load.LocalGit(ctx, l.dir, append([]string{
		"-c", "diff.default." + headings, "-c", "diff.golang." + headings, "-c", "core.bigFileThreshold=1m",
		"log", "--no-show-signature", "--no-notes", "--no-color",
	}, args...)...)
	return printed, explain(err)
}

// explain keeps the first line of git's complaint.
func explain(err error) error {
	if err == nil {
		return nil
	}
	_, cause, _ := strings.Cut(err.Error(), ": ")
	cause, _, _ = strings.Cut(cause, "\n")
	return fmt.Errorf("git cannot read the history, as happens in a partial clone (%s)", cause)
}

// sources selects the Go files that are neither tests nor vendored.
var sources = []string{"--", ":(glob)**/*.go", ":(exclude,glob)**/*_test.go", ":(exclude,glob)**/vendor/**", ":(exclude,glob)**/testdata/**"}

// Files calls use with the absolute path and the text of each Go file as it was at a commit.
func (l *Log) Files(ctx context.Context, commit string, use func(path string, text []byte)) error {
	printed, err := load.LocalGit(ctx, l.dir, append([]string{"archive", "--format=tar", commit}, sources...)...)
	if err != nil {
		return explain(err)
	}
	for archive := tar.NewReader(bytes.NewReader(printed)); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return explain(err)
		}
		if text, err := io.ReadAll(archive); err == nil && header.Typeflag == tar.TypeReg {
			use(filepath.Join(l.dir, header.Name), text)
		}
	}
}
