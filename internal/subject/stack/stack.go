// Package stack reads goroutines' stacks as the Go runtime prints them.
package stack

import (
	"strconv"
	"strings"
)

// Frame is one call on a stack.
type Frame struct {
	// Function is qualified by its package's path.
	Function, File string
	Line           int
}

// Package returns the import path of the function's package.
func (f Frame) Package() string {
	slash := strings.LastIndex(f.Function, "/") + 1
	name, _, _ := strings.Cut(f.Function[slash:], ".")
	// The linker escapes the dots in a path's last element.
	return f.Function[:slash] + strings.ReplaceAll(name, "%2e", ".")
}

// Panics reports whether the frame is the runtime's handling of a panic.
func (f Frame) Panics() bool { return f.Function == "panic" || f.Function == "runtime.gopanic" }

// Goroutine is one stack.
type Goroutine struct {
	ID int
	// State is the runtime's word for what it is doing, such as "chan send".
	State string
	// Frames has the innermost call first. If Started, the last is the go statement.
	Frames  []Frame
	Started bool
}

// Read returns the goroutines in a text, and passes over all else. Frames before any heading get a goroutine with no ID.
func Read(text string) (all []Goroutine) {
	previous := ""
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, "\r\n")
		if g, ok := heading(line); ok {
			all, line = append(all, g), ""
		} else if frame, started, ok := frameOf(previous, line); ok {
			if len(all) == 0 {
				all = append(all, Goroutine{})
			}
			g := &all[len(all)-1]
			g.Frames, g.Started = append(g.Frames, frame), started
		}
		previous = line
	}
	return all
}

func heading(line string) (g Goroutine, ok bool) {
	rest, ok := strings.CutPrefix(line, "goroutine ")
	number, _, _ := strings.Cut(rest, " ")
	_, state, bracketed := strings.Cut(rest, "[")
	id, err := strconv.Atoi(number)
	if !ok || !bracketed || err != nil {
		return g, false
	}
	return Goroutine{ID: id, State: state[:strings.IndexAny(state+"]", ",]")]}, true
}

// frameOf reads the two lines of a frame.
func frameOf(call, place string) (frame Frame, started, ok bool) {
	place, indented := strings.CutPrefix(place, "\t")
	place, _, _ = strings.Cut(place, " +0x")
	place, _, _ = strings.Cut(place, " fp=0x")
	colon := strings.LastIndexByte(place, ':')
	line, err := strconv.Atoi(place[colon+1:])
	if !indented || colon < 1 || err != nil || call == "" || call[0] == '\t' || call[0] == ' ' {
		return frame, false, false
	}
	if call, started = strings.CutPrefix(call, "created by "); started {
		call, _, _ = strings.Cut(call, " in goroutine ")
	} else if open := strings.LastIndexByte(call, '('); open > 0 && strings.HasSuffix(call, ")") {
		call = call[:open]
	}
	return Frame{call, place[:colon], line}, started, true
}
