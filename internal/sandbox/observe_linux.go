package sandbox

import (
	"bytes"
	"encoding/binary"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"
)

// observer notes which source files a command opens.
type observer struct {
	world   world
	sources []string
	fd      int
	dirs    map[int32]string
	blind   bool
}

func observe(w world, config *Config) (*observer, error) {
	o := &observer{world: w, sources: config.Sources, dirs: map[int32]string{}}
	var dirs []string
	err := walkWorld(w, o.sources, func(path string, entry fs.DirEntry) {
		if entry.IsDir() {
			dirs = append(dirs, path)
		}
	})
	if err != nil {
		return nil, err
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

func (o *observer) opened() []string {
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
		_ = walkWorld(o.world, o.sources, func(path string, _ fs.DirEntry) { opened[o.world.origin(path)] = true })
	}
	return slices.Sorted(maps.Keys(opened))
}

// close does not wait, because the kernel takes some milliseconds to drop the watches.
func (o *observer) close() { go unix.Close(o.fd) }
