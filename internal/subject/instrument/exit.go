package instrument

import "fmt"

// Exit is a function whose last result is an error, which package strike is told of.
type Exit struct {
	// At is just inside the opening brace.
	At int
	// Result is the error's name, once the Names are inserted.
	Result string
	Names  []Edit
}

func (e Exit) insertions() []insertion {
	all := []insertion{{e.At, 0, fmt.Sprintf(
		"if %[1]s.Following { defer func(%[3]sentered %[1]s.Count) { if %[2]s != nil { %[1]s.Return(%[3]sentered, %[2]s) } else if %[3]sentered != %[1]s.Epoch() { %[1]s.Return(%[3]sentered, nil) } }(%[1]s.Epoch()) };", Striker, e.Result, Prefix)}}
	for _, name := range e.Names {
		all = append(all, insertion{name.Start, 0, name.New})
	}
	return all
}
