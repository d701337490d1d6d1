package component

import (
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/subject/load"
)

// calledByLibrary names the methods that the standard library, which is not read, calls through its interfaces.
const calledByLibrary = `Error Unwrap Is As String GoString Format Read ReadAt ReadFrom Write WriteTo Seek Close Len Less Swap Push Pop
	MarshalJSON UnmarshalJSON MarshalText UnmarshalText MarshalBinary UnmarshalBinary MarshalXML UnmarshalXML
	ServeHTTP RoundTrip Scan Value Open Connect Prepare Begin Commit Rollback Exec ExecContext Query QueryContext Next Columns Handle`

// reachable keeps the targets' declarations, every init, and all that those lead to. A method that no one
// names is reached if its type is, and some method of its name is called through an interface.
func reachable(all []*Declaration, targets []*load.Package) []*Declaration {
	reached, called, waiting := map[*Declaration]bool{}, map[string]bool{}, map[string][]*Declaration{}
	var queue []*Declaration
	reach := func(declarations ...*Declaration) {
		for _, d := range declarations {
			if !reached[d] {
				reached[d], queue = true, append(queue, d)
			}
		}
	}
	for name := range strings.FieldsSeq(calledByLibrary) {
		called[name] = true
	}
	isTarget := map[*load.Package]bool{}
	for _, pkg := range targets {
		isTarget[pkg] = true
	}
	for _, d := range all {
		if isTarget[d.Package] && !d.Hidden || d.Name == "init" {
			reach(d)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		d := queue[0]
		if d.Kind != Dispatch {
			reach(d.Uses...)
		}
		for _, name := range d.dynamic {
			called[name] = true
			reach(waiting[name]...)
			delete(waiting, name)
		}
		for _, method := range d.methods {
			if _, name, _ := strings.Cut(method.Name, "."); called[name] {
				reach(method)
			} else {
				waiting[name] = append(waiting[name], method)
			}
		}
	}
	unreached := func(d *Declaration) bool { return !reached[d] }
	for d := range reached {
		d.Uses = slices.DeleteFunc(d.Uses, unreached)
	}
	return slices.DeleteFunc(all, unreached)
}
