package driver

import (
	"regexp"
	"slices"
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

var frame = regexp.MustCompile(`(?m)^(?:created by )?(\S.*?)(?:\([^()]*\)| in goroutine \d+)?\n\t(.+):(\d+)`)

// Frames reads a stack as the runtime prints it, the innermost call first. It
// leaves out the handling of a panic, and all from the caller's own frames on.
func Frames(stack string) (frames []Frame) {
	for _, match := range frame.FindAllStringSubmatch(stack, -1) {
		line, _ := strconv.Atoi(match[3])
		switch own := strings.Contains(match[1], "/caller.(*"); {
		case match[1] == "panic" || match[1] == "runtime.gopanic":
			// A panic that is recovered and raised again is known by where it began.
			frames = nil
		case own && strings.HasSuffix(match[1], ".apply") || strings.HasSuffix(match[1], "/caller.drain"):
			for len(frames) > 0 && strings.HasPrefix(frames[len(frames)-1].Function, "reflect.Value.") {
				frames = frames[:len(frames)-1]
			}
			return frames
		default:
			frames = append(frames, Frame{match[1], match[2], line})
		}
	}
	return frames
}

// Common returns the frames of the first stack whose functions are at the root of all.
func Common(stacks []string) (common []Frame) {
	for i, stack := range stacks {
		frames := Frames(stack)
		if i == 0 {
			common = frames
		}
		shared := 0
		for _, f := range slices.Backward(frames) {
			if shared == len(common) || common[len(common)-1-shared].Function != f.Function {
				break
			}
			shared++
		}
		common = common[len(common)-shared:]
	}
	return common
}
