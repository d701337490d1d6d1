package probe

import (
	"fmt"
	"go/format"
	"go/types"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/value"
)

func (s *Sweep) printer() *value.Printer {
	return s.Driver.Catalogue.Printer(value.Locals...)
}

// statements returns the source that builds a call's arguments and makes it.
func (s *Sweep) statements(call *value.Value) []string {
	p := s.printer()
	source, _ := p.Call(call, false)
	if yield := s.Function.Yield(); yield != nil {
		return append(p.Lines, "taken := 0", fmt.Sprintf("%s(func%s { taken++; return taken < %d })", source, p.Signature(yield), caller.Yields))
	}
	return append(p.Lines, source)
}

func (s *Sweep) callSource(call *value.Value) string { return strings.Join(s.statements(call), "\n") }

// The bodies of tests. In each, CALL stands for the statements.
const (
	hangTest = `done := make(chan struct{})
go func() {
defer close(done)
CALL
}()
select {
case <-done:
case <-time.After(%d * time.Second):
t.Fatal("the call has not returned")
}`
	greedTest = `var before, after runtime.MemStats
runtime.ReadMemStats(&before)
done := make(chan bool, 1)
go func() {
CALL
done <- true
}()
for ended := false; !ended; {
select {
case ended = <-done:
case <-time.After(time.Millisecond):
}
if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > %d<<20 {
t.Fatalf("the call has taken %%d MiB", (after.TotalAlloc-before.TotalAlloc)>>20)
}
}`
	damageTest = `home := t.TempDir()
t.Setenv("HOME", home)
t.Setenv("TMPDIR", home)
os.WriteFile(filepath.Join(home, "bystander"), nil, 0600)
CALL
if _, err := os.Stat(filepath.Join(home, "bystander")); err != nil {
t.Fatal(err)
}`
	leakTest = `%s
try := func() {
CALL
}
try()
before := count()
for i := 0; i < 50; i++ {
try()
}
if after := count(); after-before >= 25*%d {
t.Fatalf("50 calls have left %%d more %s", after-before)
}`
)

var counters = map[string]string{
	caller.Goroutines:  "count := func() int {\ntime.Sleep(time.Second)\nreturn runtime.NumGoroutine()\n}",
	caller.Descriptors: "defer debug.SetGCPercent(debug.SetGCPercent(-1))\ncount := func() int {\nopen, _ := os.ReadDir(\"/dev/fd\")\nreturn len(open)\n}",
	caller.Memory:      "count := func() int {\nvar m runtime.MemStats\nruntime.GC()\nruntime.GC()\nruntime.ReadMemStats(&m)\nreturn int(m.HeapAlloc)\n}",
}

// test returns a test file that fails for as long as the failure is there.
func (s *Sweep) test(f *failure, e experiment.Experiment) string {
	call, body := s.callSource(f.Call), "CALL"
	switch f.Status {
	case caller.Spinning, caller.Blocked:
		body = fmt.Sprintf(hangTest, int(HangAfter.Seconds()))
	case caller.Greedy:
		body = fmt.Sprintf(greedTest, caller.Greed>>21)
	case caller.Damaged:
		body = damageTest
	case caller.Crashed:
		body = "CALL\ntime.Sleep(time.Second) // Another goroutine may be the one to fail."
	case caller.Leaked:
		unit, what := 1, f.Note.Text
		if what == caller.Memory {
			unit, what = caller.LeakedBytes, "bytes"
		}
		call, body = s.closing(f.Call), fmt.Sprintf(leakTest, counters[f.Note.Text], unit, what)
	}
	if f.times > 1 {
		call = fmt.Sprintf("for try := 0; try < %d; try++ {\n%s\n}", 10*f.times, call)
	}
	return s.testFile(e, strings.Replace(body, "CALL", call, 1))
}

// closing returns the source of a call, followed by the closing of its receiver and results.
func (s *Sweep) closing(call *value.Value) string {
	p := s.printer()
	source, held := p.Call(call, s.Function.Method)
	closer := func(t types.Type) string {
		for _, name := range []string{"Close", "Stop"} {
			if method, _, _ := types.LookupFieldOrMethod(t, true, nil, name); method != nil {
				if signature, ok := method.Type().(*types.Signature); ok && signature.Params().Len() == 0 {
					return name
				}
			}
		}
		return ""
	}
	if s.Function.Method && closer(s.Function.Params[0].Type) != "" {
		p.Lines = append(p.Lines, "defer "+held[0]+"."+closer(s.Function.Params[0].Type)+"()")
	}
	i := slices.IndexFunc(s.Function.Results, func(t types.Type) bool { return closer(t) != "" })
	if i < 0 || s.Of(call).Status == caller.Reported {
		return strings.Join(append(p.Lines, source), "\n")
	}
	results := slices.Repeat([]string{"_"}, len(s.Function.Results))
	results[i] = "result"
	return strings.Join(append(p.Lines, strings.Join(results, ", ")+" := "+source, "result."+closer(s.Function.Results[i])+"()"), "\n")
}

// TestName returns the name of an experiment's test.
func TestName(e experiment.Experiment) string {
	return "Test" + strings.ReplaceAll(e.Function, ".", "") + "_" + e.ID[:6]
}

func (s *Sweep) testFile(e experiment.Experiment, body string, more ...string) string {
	comment := strings.Join(strings.Fields(e.Function+" "+strings.ToLower(e.Message[:1])+e.Message[1:]), " ")
	source := fmt.Sprintf("// %s\nfunc %s(t *testing.T) {\n%s\n}", comment, TestName(e), body)
	source = s.Driver.Catalogue.File(s.Name+"_test", strings.Join(append([]string{source}, more...), "\n\n"))
	if formatted, err := format.Source([]byte(source)); err == nil {
		return string(formatted)
	}
	return source
}
