//go:build !unix

package fault

// No sandbox runs here, so there is no board, and Onager imports the package only for its types.

func mapFile(string) []byte { return nil }

// ProcessorTime is not known here.
func ProcessorTime() int64 { return 0 }

// Append has no board to add to.
func Append([]byte) {}
