package driver

import (
	"fmt"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/sandbox"
)

type generic[T any] struct{}

//go:noinline
func (*generic[T]) fail(s []T) T { return s[0] }

func repanic(stack *string) {
	defer func() { _, *stack = recover(), string(debug.Stack()) }()
	defer func() { panic(recover()) }()
	new(generic[int]).fail(nil)
}

func TestFramesStartWhereThePanicDid(t *testing.T) {
	var stack string
	repanic(&stack)
	frames := Frames(stack)
	if !strings.HasSuffix(frames[0].Function, "driver.(*generic[...]).fail") || !strings.HasSuffix(frames[0].File, "/stack_test.go") || frames[0].Line != 16 {
		t.Errorf("%+v\n%s", frames, stack)
	}
}

func TestCommon(t *testing.T) {
	stack := func(functions ...string) (text string) {
		for i, function := range functions {
			text += fmt.Sprintf("%s(0x1, {0x2})\n\t/a b/c.go:%d +0x1d\n", function, i+1)
		}
		return text
	}
	if got := fmt.Sprint(Common([]string{stack("p.a", "p.loop", "p.F"), stack("p.loop", "p.F"), stack("p.c", "p.b", "p.loop", "p.F")})); got != "[{p.loop /a b/c.go 2} {p.F /a b/c.go 3}]" {
		t.Error(got)
	}
}

// FuzzEnding reads what a dying subject may print, which can be anything.
func FuzzEnding(f *testing.F) {
	f.Add("panic: a\n\ngoroutine 7 [running]:\np.F()\n\t/p.go:3 +0x1\ncreated by p.G in goroutine 1\n\t/p.go:9 +0x2\n", 2)
	f.Add("runtime: goroutine stack exceeds\nfatal error: stack overflow\n\ngoroutine 1 gp=0x1 m=0 [running]:\n", 2)
	f.Fuzz(func(t *testing.T, output string, exit int) {
		result := ending(sandbox.Result{Output: []byte(output), Exit: exit})
		if !result.Failed() || result.Status == caller.Panicked {
			t.Errorf("a process that ended has status %d", result.Status)
		}
		for _, frame := range Common(result.Note.Stacks) {
			if !strings.Contains(output, frame.File) {
				t.Errorf("%+v is made up", frame)
			}
		}
	})
}
