//go:build !unix

package fault

// No sandbox runs here, so there is no board, and Onager imports the package only for its types.

func mapFile(string) []byte { return nil }
func processorTime() int64  { return 0 }
