// Package lock reads and writes lock files, which have a line for each package: its name, version and range.
package lock

import (
	"fmt"
	"os"
	"strings"
)

// Pin is the version of a package that is in use, and the range within which it may move.
type Pin struct {
	Name, Version, Range string
}

// Read returns the pins in a file.
func Read(path string) ([]Pin, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var pins []Pin
	for i, line := range strings.Split(string(text), "\n") {
		line = strings.TrimSpace(line)
		if line == "" {
			continue
		}
		fields := strings.SplitN(line, " ", 3)
		if len(fields) != 3 {
			return nil, fmt.Errorf("%s:%d: want a name, a version and a range", path, i+1)
		}
		pins = append(pins, Pin{fields[0], fields[1], fields[2]})
	}
	return pins, nil
}

// Write replaces a file, whole or not at all.
func Write(path string, pins []Pin) error {
	var text []byte
	for _, pin := range pins {
		text = fmt.Appendln(text, pin.Name, pin.Version, pin.Range)
	}
	if err := os.WriteFile(path+".new", text, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
