package instrument

import (
	"fmt"
	"slices"

	"github.com/aymanbagabas/go-udiff"
)

// Fault is one change to one file.
type Fault struct {
	File *File
	// Function is Name or Type.Method, or the name of a package-level variable or constant.
	Function string
	// Edits keep the number of lines, so that a test that looks at line
	// numbers sees the same under the patch as under the switch.
	Edits []Edit
	// Switch is nil for a fault that only a build of the patch can plant.
	Switch *Alternative
	// InLoopHeader says that the fault stands between a for and its body.
	InLoopHeader bool
	// ReadsClock says that its function does, and so may go other ways when tracing slows it down.
	ReadsClock bool
}

// Edit replaces a span by new text.
type Edit struct {
	Span
	New string
}

// Apply returns text with the edits, which must be in order and apart, made.
func Apply(text []byte, edits ...Edit) []byte {
	edited := slices.Clone(text)
	for _, edit := range slices.Backward(edits) {
		edited = slices.Replace(edited, edit.Start, edit.End, []byte(edit.New)...)
	}
	return edited
}

// Patched returns the file's text with the fault in it.
func (f *Fault) Patched() []byte { return Apply(f.File.Text, f.Edits...) }

// Patch returns the fault as a unified diff of the file of that name. It has
// no git header, with which git apply would look for the file from the top of
// the repository and not from the module's root.
func (f *Fault) Patch(name string) (string, error) {
	patch := udiff.UnifiedDiff{From: "a/" + name, To: "b/" + name}
	// Only the lines around the edits are compared, or a long file would be read once for each of its faults.
	for rest := f.Edits; len(rest) > 0; {
		excerpt := f.File.surroundings(rest[0].Span)
		var edits []udiff.Edit
		for ; len(rest) > 0 && f.File.surroundings(rest[0].Span).Start <= excerpt.End; rest = rest[1:] {
			excerpt.End = f.File.surroundings(rest[0].Span).End
			edits = append(edits, udiff.Edit{Start: rest[0].Start - excerpt.Start, End: rest[0].End - excerpt.Start, New: rest[0].New})
		}
		part, err := udiff.ToUnifiedDiff("", "", string(f.File.Text[excerpt.Start:excerpt.End]), edits, udiff.DefaultContextLines)
		if err != nil {
			return "", fmt.Errorf("write a patch for %s: %w", name, err)
		}
		above := f.File.Line(excerpt.Start) - 1
		for _, hunk := range part.Hunks {
			hunk.FromLine, hunk.ToLine = hunk.FromLine+above, hunk.ToLine+above
			patch.Hunks = append(patch.Hunks, hunk)
		}
	}
	return patch.String(), nil
}

// Line returns the line of an offset, whatever line directives say.
func (f *File) Line(offset int) int { return f.Tokens.PositionFor(f.Tokens.Pos(offset), false).Line }

// surroundings widens a span to whole lines, with enough more for a patch's context.
func (f *File) surroundings(span Span) Span {
	const margin = udiff.DefaultContextLines + 1
	wide := Span{f.Tokens.Offset(f.Tokens.LineStart(max(1, f.Line(span.Start)-margin))), len(f.Text)}
	if next := f.Line(span.End) + margin + 1; next <= f.Tokens.LineCount() {
		wide.End = f.Tokens.Offset(f.Tokens.LineStart(next))
	}
	return wide
}
