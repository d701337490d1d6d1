package campaign

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/onager-go/onager/internal/subject/load"
)

// WantsFile reports whether faults belong in a file, by --exclude and --since.
func (c *Campaign) WantsFile(path string) bool {
	return (c.Since == "" || len(c.changes[path]) > 0) && c.Includes(path)
}

// Includes is [Campaign.WantsFile] by --exclude alone.
func (c *Campaign) Includes(path string) bool {
	return !slices.ContainsFunc([]string{c.Project.Root, c.Project.Dir}, func(base string) bool {
		name, below := strings.CutPrefix(path, base+"/")
		return (below || base == c.Project.Root) && slices.ContainsFunc(c.Exclude, func(glob string) bool { return excludes(glob, name) })
	})
}

// WantsLines is [Campaign.WantsFile] for some lines of a file that it wants.
func (c *Campaign) WantsLines(path string, lines load.Lines) bool {
	return c.Since == "" || c.changes.Touch(path, lines)
}

// excludes matches as .gitignore does: a glob with no slash inside it matches
// at any depth, and a folder takes all below it. As for packages, a/... is a.
func excludes(glob, name string) bool {
	glob = strings.TrimSuffix(strings.TrimSuffix(filepath.ToSlash(glob), "/..."), "/")
	if !strings.Contains(glob, "/") {
		glob = "**/" + glob
	}
	glob = strings.TrimPrefix(strings.TrimPrefix(glob, "./"), "/")
	return doublestar.MatchUnvalidated(glob, name) || doublestar.MatchUnvalidated(glob+"/**", name)
}

func checkGlobs(globs []string) error {
	for _, glob := range globs {
		if glob == "" || !doublestar.ValidatePattern(glob) {
			return fmt.Errorf("--exclude %q is not a glob; write it like '*_gen.go' or 'internal/legacy/**'", glob)
		}
	}
	return nil
}
