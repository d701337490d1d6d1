package stack

import (
	"runtime"
	"slices"
	"strings"
	"testing"
)

func TestReadsWhatTheRuntimePrints(t *testing.T) {
	never := make(chan int)
	defer close(never)
	_, file, line, _ := runtime.Caller(0)
	go func() { <-never }()
	for buffer := make([]byte, 1<<20); ; runtime.Gosched() {
		all := Read(string(buffer[:runtime.Stack(buffer, true)]))
		i := slices.IndexFunc(all, func(g Goroutine) bool { return g.Started && g.Frames[len(g.Frames)-1].Line == line+1 })
		if i < 1 || all[0].State != "running" || all[0].ID == all[i].ID {
			t.Fatalf("%+v", all)
		}
		if all[i].State != "chan receive" {
			continue
		}
		const name = "github.com/onager-go/onager/internal/subject/stack.TestReadsWhatTheRuntimePrints"
		if want := []Frame{{name + ".func1", file, line + 1}, {name, file, line + 1}}; !slices.Equal(all[i].Frames, want) {
			t.Errorf("%+v", all[i].Frames)
		}
		return
	}
}

// FuzzRead reads what a dying subject may print, which can be anything.
func FuzzRead(f *testing.F) {
	f.Add("goroutine 7 gp=0x1 [chan send, 2 minutes]:\np.(*T).F(0x1, {0x2})\n\tC:/a b/p.go:3 +0x1\ncreated by p.G in goroutine 1\n\t/p.go:9 +0x2\n")
	f.Add("goroutine 1 [\n(\n\t:\n)\n\ta:1")
	f.Fuzz(func(t *testing.T, text string) {
		for _, g := range Read(text) {
			for _, frame := range g.Frames {
				if !strings.Contains(text, "\t"+frame.File+":") || !strings.Contains(text, frame.Function) {
					t.Errorf("%+v is made up", frame)
				}
			}
		}
	})
}
