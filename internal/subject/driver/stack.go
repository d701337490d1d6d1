package driver

import (
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/subject/stack"
)

// Frames reads a stack as the runtime prints it, the innermost call first. It
// leaves out the handling of a panic, and all from the caller's own frames on.
func Frames(text string) (frames []stack.Frame) {
	var all []stack.Frame
	for _, g := range stack.Read(text) {
		all = append(all, g.Frames...)
	}
	for _, frame := range all {
		switch own := strings.Contains(frame.Function, "/caller.(*"); {
		case frame.Panics():
			// A panic that is recovered and raised again is known by where it began.
			frames = nil
		case own && strings.HasSuffix(frame.Function, ".apply") || strings.HasSuffix(frame.Function, "/caller.drain"):
			for len(frames) > 0 && strings.HasPrefix(frames[len(frames)-1].Function, "reflect.Value.") {
				frames = frames[:len(frames)-1]
			}
			return frames
		default:
			frames = append(frames, frame)
		}
	}
	return frames
}

// Common returns the frames of the first stack whose functions are at the root of all.
func Common(stacks []string) (common []stack.Frame) {
	for i, text := range stacks {
		frames := Frames(text)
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
