package sandbox

import (
	"io/fs"
	"os"
	"slices"
	"time"

	"golang.org/x/sys/unix"
)

// observer notes which source files a command reads, by their times of last access.
type observer struct {
	world world
	paths []string
	// blind says that the file system keeps no such times, so that any file may have been read.
	blind bool
}

// longAgo is before any file's last change, which is when APFS records an access.
var longAgo = time.Unix(1, 0)

func observe(w world, config *Config) (*observer, error) {
	o := &observer{world: w}
	err := walkWorld(w, config.Sources, func(path string, entry fs.DirEntry) {
		if entry.Type()&fs.ModeSymlink == 0 {
			o.paths = append(o.paths, path)
		}
	})
	canary := config.Scratch + "/accessed"
	_, _ = os.WriteFile(canary, []byte{0}, 0o600), os.Chtimes(canary, longAgo, time.Time{})
	_, _ = os.ReadFile(canary)
	o.blind = !accessed(canary)
	for _, path := range o.paths {
		_ = os.Chtimes(path, longAgo, time.Time{})
	}
	return o, err
}

func accessed(path string) bool {
	var status unix.Stat_t
	return unix.Lstat(path, &status) != nil || status.Atim.Sec != longAgo.Unix() || status.Mtim.Sec <= longAgo.Unix()
}

func (o *observer) opened() (paths []string) {
	for _, path := range o.paths {
		if o.blind || accessed(path) {
			paths = append(paths, o.world.origin(path))
		}
	}
	slices.Sort(paths)
	return paths
}

func (o *observer) close() {}
