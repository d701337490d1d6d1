package sandbox

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sys/unix"
)

// observer notes which source files a command opens, and whether the network turns it away.
type observer struct {
	world    world
	sources  []string
	fd       int
	dirs     map[int32]string
	blind    bool
	refusals string
}

func observe(w world, config *Config) (*observer, error) {
	o := &observer{world: w, sources: config.Sources, dirs: map[int32]string{}}
	if config.Backend != Unconfined {
		o.refusals = refusals()
	}
	var dirs []string
	err := o.walk(func(path string, entry fs.DirEntry) {
		if entry.IsDir() {
			dirs = append(dirs, path)
		}
	})
	if err != nil {
		return nil, fmt.Errorf("watch the sources: %w", err)
	}
	o.fd, err = unix.InotifyInit1(unix.IN_CLOEXEC | unix.IN_NONBLOCK)
	for _, dir := range dirs {
		if err == nil {
			var watch int
			watch, err = unix.InotifyAddWatch(o.fd, dir, unix.IN_OPEN)
			o.dirs[int32(watch)] = dir
		}
	}
	o.blind = err != nil
	return o, nil
}

func (o *observer) walk(visit func(string, fs.DirEntry)) error {
	for _, source := range o.sources {
		err := WalkSources(o.world.locate(source), func(path string, entry fs.DirEntry) error {
			visit(path, entry)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (o *observer) result() Observed {
	opened := map[string]bool{}
	for !o.blind {
		n, _ := unix.Read(o.fd, readBuffer)
		if n <= 0 {
			break
		}
		for events := readBuffer[:n]; len(events) > 0; {
			watch, mask := int32(binary.NativeEndian.Uint32(events)), binary.NativeEndian.Uint32(events[4:])
			end := unix.SizeofInotifyEvent + binary.NativeEndian.Uint32(events[12:])
			o.blind = o.blind || mask&unix.IN_Q_OVERFLOW != 0
			if mask&unix.IN_OPEN != 0 {
				name := bytes.TrimRight(events[unix.SizeofInotifyEvent:end], "\x00")
				opened[o.world.origin(filepath.Join(o.dirs[watch], string(name)))] = true
			}
			events = events[end:]
		}
	}
	if o.blind {
		// Past the kernel's limits on watches and events, any file may have been opened.
		_ = o.walk(func(path string, _ fs.DirEntry) { opened[o.world.origin(path)] = true })
	}
	return Observed{Opened: slices.Sorted(maps.Keys(opened)), Refused: o.refusals != "" && o.refusals != refusals()}
}

// close does not wait, because the kernel takes some milliseconds to drop the watches.
func (o *observer) close() { go unix.Close(o.fd) }

// refusals returns the network namespace's counts of traffic that went nowhere.
func refusals() string {
	counts := "counts"
	text, _ := os.ReadFile("/proc/net/snmp")
	// Lines come in pairs: the names of a protocol's counters, then their values.
	for pair := range slices.Chunk(strings.Split(string(text), "\n"), 2) {
		values := strings.Fields(pair[len(pair)-1])
		for i, name := range strings.Fields(pair[0]) {
			if i < len(values) && (name == "OutNoRoutes" || name == "AttemptFails" || name == "NoPorts") {
				counts += " " + values[i]
			}
		}
	}
	return counts
}
