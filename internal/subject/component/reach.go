package component

import (
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/subject/load"
)

// calledByLibrary names the methods that the standard library, which is not read, calls through its interfaces.
const calledByLibrary = `Error Unwrap Is As String GoString Format Read ReadAt ReadFrom Write WriteTo Seek Flush Close Len Less Swap Push Pop
	MarshalJSON UnmarshalJSON MarshalText UnmarshalText MarshalBinary UnmarshalBinary MarshalXML UnmarshalXML
	ServeHTTP RoundTrip Scan Value Open Connect Prepare Begin Commit Rollback Exec ExecContext Query QueryContext Next Columns Handle Accept Sum Stat Set Done Err`

// call stands for the methods of a name in a package, or with no package in all.
type call struct{ pkg, method string }

// reachable keeps the targets' declarations, every init, and all that those lead to. A method that no one
// names is reached if its type is, and there is a call that might be of it.
func reachable(all []*Declaration, targets []*load.Package) []*Declaration {
	reached, called, waiting := map[*Declaration]bool{}, map[call]bool{}, map[call][]*Declaration{}
	var queue []*Declaration
	reach := func(declarations ...*Declaration) {
		for _, d := range declarations {
			if !reached[d] {
				reached[d], queue = true, append(queue, d)
			}
		}
	}
	see := func(c call) {
		called[c] = true
		reach(waiting[c]...)
		delete(waiting, c)
	}
	for name := range strings.FieldsSeq(calledByLibrary) {
		see(call{method: name})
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
			see(call{method: name})
		}
		// Most of these are the standard library's own methods. The rest are on values that passed through its generic code.
		for _, name := range d.unresolved {
			see(call{d.Package.ImportPath, name})
			for _, path := range d.Package.Imports {
				see(call{path, name})
			}
		}
		for _, method := range d.methods {
			_, name, _ := strings.Cut(method.Name, ".")
			for _, c := range []call{{method: name}, {d.Package.ImportPath, name}} {
				if called[c] {
					reach(method)
				} else {
					waiting[c] = append(waiting[c], method)
				}
			}
		}
	}
	unreached := func(d *Declaration) bool { return !reached[d] }
	for d := range reached {
		d.Uses = slices.DeleteFunc(d.Uses, unreached)
	}
	return slices.DeleteFunc(all, unreached)
}
