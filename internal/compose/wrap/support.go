package wrap

import (
	"fmt"
	"strings"
	"time"
)

const support = `
// FAILURE tells of a call that was refused, or did not return.
type FAILURE struct {
Func string
// Check, if set, is the condition on the arguments that is to blame.
Check string
// Refused says that the call was not made, and TimedOut that it goes on in the background.
Refused, TimedOut bool
// Panic is the value that the call panicked with, and Stack says where.
Panic interface{}
Stack []byte
}

func (e *FAILURE) Error() string {
switch {
case e.Refused:
return e.Func + ": refused, because " + e.Check
case e.TimedOut:
return e.Func + ": no result within the time limit"
case e.Check != "":
return fmt.Sprintf("%s: panic, because %s: %v", e.Func, e.Check, e.Panic)
}
return fmt.Sprintf("%s: panic: %v", e.Func, e.Panic)
}

// Unwrap returns the value of the panic, if that is an error.
func (e *FAILURE) Unwrap() error {
err, _ := e.Panic.(error)
return err
}

func RESCUE(name string, call func()) (failure *FAILURE) {
returned := false
defer func() {
if !returned {
failure = &FAILURE{Func: name, Panic: recover(), Stack: debug.Stack()}
}
}()
call()
returned = true
return nil
}
`

const timed = `
// LIMIT bounds each guarded call. Go cannot stop one that overruns: it keeps its
// goroutine, and may go on using its arguments. Zero means no limit.
var LIMIT = DURATION

func RUN(name string, call func()) *FAILURE {
if LIMIT <= 0 {
return RESCUE(name, call)
}
done, timer := make(chan *FAILURE, 1), time.NewTimer(LIMIT)
defer timer.Stop()
go func() { done <- RESCUE(name, call) }()
select {
case failure := <-done:
return failure
case <-timer.C:
return &FAILURE{Func: name, TimedOut: true}
}
}
`

const domains = `
// HOLDS reports whether a condition is true. One that panics is not.
func HOLDS(condition func() bool) (holds bool) {
defer func() { _ = recover() }()
return condition()
}
`

func (w *writer) support(limit time.Duration) {
	if len(w.Domains) > 0 {
		w.holds = w.fresh("within")
		defer w.WriteString(strings.ReplaceAll(domains, "HOLDS", w.holds))
	}
	if limit == 0 {
		w.WriteString(strings.NewReplacer("FAILURE", w.failure, "RESCUE", w.run).Replace(support))
		return
	}
	duration := fmt.Sprintf("time.Duration(%d)", limit)
	if limit%time.Millisecond == 0 {
		duration = fmt.Sprint(limit.Milliseconds(), " * time.Millisecond")
	}
	names := strings.NewReplacer("FAILURE", w.failure, "RESCUE", w.fresh("rescued"), "RUN", w.run, "LIMIT", w.fresh("TimeLimit"), "DURATION", duration)
	w.WriteString(names.Replace(support + timed))
}
