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
	var edits []udiff.Edit
	for _, edit := range f.Edits {
		edits = append(edits, udiff.Edit{Start: edit.Start, End: edit.End, New: edit.New})
	}
	patch, err := udiff.ToUnified("a/"+name, "b/"+name, string(f.File.Text), edits, udiff.DefaultContextLines)
	if err != nil {
		return "", fmt.Errorf("write a patch for %s: %w", name, err)
	}
	return patch, nil
}
