package boundary

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/subject/source"
)

// Class is a kind of thing that goes wrong at a call.
type Class struct {
	Name, Description string

	ways func(*callSite, Nature) []way
}

// way is the body of a fault, as a template: see [callSite.wrap].
type way struct {
	does string
	// failure is the error that a strike gives, if any, and body what it does. Unless that returns, the real call follows.
	failure, body string
}

// The classes.
var (
	Error    = &Class{"error", "the call returns an error that it really can", (*callSite).failures}
	Short    = &Class{"short", "it reads, writes or returns less than it might", (*callSite).shortfalls}
	Result   = &Class{"result", "a result is corrupted", (*callSite).wrongResults}
	Argument = &Class{"argument", "an argument is corrupted", (*callSite).wrongArguments}
	Field    = &Class{"field", "a field of an argument or a result is corrupted", (*callSite).wrongFields}
	Stall    = &Class{"stall", "it takes long, unless its context ends first", (*callSite).stalls}
	Panic    = &Class{"panic", "it panics", (*callSite).panics}

	// Classes lists them all.
	Classes = []*Class{Error, Short, Result, Argument, Field, Stall, Panic}
)

// SelectClasses returns the classes with these names, in any letter case. No names means [Error].
func SelectClasses(names []string) ([]*Class, error) {
	if len(names) == 0 {
		return []*Class{Error}, nil
	}
	var known []string
	for _, class := range Classes {
		known = append(known, class.Name)
	}
	chosen := map[string]bool{}
	for _, name := range names {
		word := strings.ToLower(strings.TrimSpace(name))
		if chosen[word] = true; word != "all" && !slices.Contains(known, word) {
			return nil, fmt.Errorf("--faults: there is no class %q; choose all, or from %s", name, strings.Join(known, ", "))
		}
	}
	return slices.DeleteFunc(slices.Clone(Classes), func(class *Class) bool { return !chosen["all"] && !chosen[class.Name] }), nil
}

func (c *callSite) stalls(nature Nature) []way {
	if nature.Cause != World {
		return nil
	}
	stall := fmt.Sprint(int64(c.Stall))
	body := "«time.Sleep»(" + stall + ")"
	for i, typ := range c.parameters() {
		if typ.String() == "context.Context" {
			body = fmt.Sprintf("select { case <-«time.After»(%s): case <-%s.Done(): }", stall, argument(i))
			if c.failsLast() {
				body += fmt.Sprintf("; if %[1]s = %[2]s.Err(); %[1]s != nil { return }", c.errorResult(), argument(i))
			}
		}
	}
	return []way{{does: "stalls for " + c.Stall.String(), body: body}}
}

// panics keeps to code that is not Go's own, which panics only when it is misused.
func (c *callSite) panics(Nature) []way {
	if !c.abstract() && c.callees.standard(c.callee.Pkg()) {
		return nil
	}
	return []way{{does: "panics", failure: `«errors.New»("injected panic")`, body: "panic(failure)"}}
}

func (c *callSite) shortfalls(nature Nature) (ways []way) {
	results, name := c.signature.Results(), c.callee.Name()
	if results.Len() == 2 && c.failsLast() && source.Is(results.At(0).Type(), types.IsInteger) {
		for i, typ := range c.parameters() {
			switch buffer := argument(i); {
			case !isBytes(typ) && !source.Is(typ, types.IsString):
			case name == "Read":
				return []way{{does: "reads one byte only", body: fmt.Sprintf("if len(%[1]s) > 1 { %[1]s = %[1]s[:1] }", buffer)}}
			case (name == "Write" || name == "WriteString") && nature.Cause != Never:
				return []way{{does: "writes half, and returns io.ErrShortWrite", failure: "«io.ErrShortWrite»",
					body: fmt.Sprintf("%[1]s = %[1]s[:len(%[1]s)/2]; CALL; out1 = failure; return", buffer)}}
			}
		}
	}
	for i := range results.Len() {
		if _, isSlice := results.At(i).Type().Underlying().(*types.Slice); isSlice || source.Is(results.At(i).Type(), types.IsString) {
			ways = append(ways, way{does: "returns only half of " + c.nameOfResult(i), body: fmt.Sprintf("CALL; %[1]s = %[1]s[:len(%[1]s)/2]; return", result(i))})
		}
	}
	return ways
}
