package history

import (
	"context"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/bluekeyes/go-gitdiff/gitdiff"
)

var (
	mends = regexp.MustCompile(`(?i)\b((bug|hot)?fix(e[sd]|ing)?|bugs?|crash(es)?|panics?|regression|races?|deadlocks?|leaks?|overflows?|incorrect(ly)?|wrong(ly)?|` +
		`correct(s|ed|ly)?|repair(s|ed)?|segfault|nil (pointer|deref\w*)|out.of.(range|bounds)|off.by.one|infinite (loop|recursion)|resolve[sd]? (issue|#\d+))\b`)
	cosmetic = regexp.MustCompile(`(?i)\b(typos?|spelling|grammar|(golangci-|go)?lint(ers?|ing)?|gofmt|vet|staticcheck|godoc|docs?|documentation|readme)\b|^(feat|chore|style|refactor|test|ci)(\(.*\))?!?:`)
	// heading matches the start of a function, or of a variable that may hold one.
	heading = regexp.MustCompile(`^(?:func\s*(?:\(\s*(?:[\pL\pN_]+\s+)?\*?\s*([\pL\pN_]+)[^)]*\)\s*)?|var\s+)([\pL\pN_]+)`)
)

// A commit that changes more functions than this is a sweep, and does not say which was at fault.
const mostFunctions = 10

func claimsFix(subject string) bool {
	return mends.MatchString(subject) && !cosmetic.MatchString(subject)
}

// readFixes reads the patches of some commits. If there are too many, it returns the last that it read.
func (l *Log) readFixes(ctx context.Context, commits []string) (oldest string, _ error) {
	if len(commits) == 0 {
		return "", nil
	}
	// After --no-walk, --max-count would turn walking on again.
	printed, err := l.log(ctx, slices.Concat([]string{
		"--max-count=" + strconv.Itoa(mostFixes), "--no-walk=unsorted", "--format=%x00%H", "--patch", "--unified=0", "--inter-hunk-context=0", "--relative",
		"--no-renames", "--diff-filter=M", "--no-ext-diff", "--no-textconv", "--src-prefix=a/", "--dst-prefix=b/",
	}, commits, sources)...)
	if err != nil {
		return "", err
	}
	patches := strings.Split(string(printed)+"\n", "\x00")[1:]
	for _, patch := range patches {
		fix := Fix{}
		fix.Commit, patch, _ = strings.Cut(patch, "\n")
		// A patch that cannot be read gives no files, and so is no fix.
		files, _, _ := gitdiff.Parse(strings.NewReader(patch))
		for _, file := range files {
			for _, name := range mended(file.TextFragments) {
				fix.Functions = append(fix.Functions, Function{filepath.Join(l.dir, file.NewName), name})
			}
		}
		if 0 < len(fix.Functions) && len(fix.Functions) <= mostFunctions {
			l.Fixes = append(l.Fixes, fix)
		}
		if len(patches) == mostFixes {
			oldest = fix.Commit
		}
	}
	return oldest, nil
}

// mended names the functions that were there before, in which hunks change code. Each hunk is headed by
// the start of the declaration above it, and in formatted Go a body is indented.
func mended(hunks []*gitdiff.TextFragment) (names []string) {
	for _, hunk := range hunks {
		above := declares(hunk.Comment)
		within := map[gitdiff.LineOp]string{gitdiff.OpDelete: above, gitdiff.OpAdd: above}
		for _, line := range hunk.Lines {
			code := strings.TrimSpace(line.Line)
			if code == "" || strings.HasPrefix(code, "//") {
				continue
			}
			if !strings.HasPrefix(line.Line, "\t") && !strings.HasPrefix(line.Line, " ") && !strings.HasSuffix(code, ":") && code[0] != ')' {
				// An added heading starts a new function, unless it replaces one, whose deletion is counted.
				if within[line.Op] = ""; line.Op == gitdiff.OpDelete {
					within[line.Op] = declares(line.Line)
				}
			}
			if name := within[line.Op]; name != "" && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

func declares(line string) string {
	match := heading.FindStringSubmatch(line)
	if match == nil {
		return ""
	}
	return strings.TrimPrefix(match[1]+"."+match[2], ".")
}
