package driver

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/value"
)

// Result is how one call ended.
type Result struct {
	caller.Record
	// Note is never nil. Panics in one place share theirs.
	Note *caller.Note
	// Fatal says that the process ended with this call.
	Fatal bool
}

// Passed reports whether the call returned, with or without an error.
func (r Result) Passed() bool { return r.Status == caller.Returned || r.Status == caller.Reported }

// Failed reports whether the call was made, and did not pass.
func (r Result) Failed() bool { return r.Status > caller.Unprepared && r.Status != caller.Denied }

// A StartError is what the program printed when it ended before its first call.
type StartError string

func (e StartError) Error() string { return string(e) }

var noNote = &caller.Note{}

// Run makes calls in one new process, until the allowance is spent or one of
// them ends the process. It returns the results of those that were made, at least one.
func (d *Driver) Run(ctx context.Context, box *sandbox.Box, calls []*value.Value, terms caller.Terms) ([]Result, error) {
	results, astray, err := d.run(ctx, box, calls, terms)
	if err != nil || !astray || len(results) == 1 {
		return results, err
	}
	// Another goroutine ended the process, and any of the last calls may have started it.
	const mostSuspects = 8
	terms.Linger, terms.Waiting = max(terms.Linger, 50*time.Millisecond), max(terms.Waiting, 100*time.Millisecond)
	last := len(results) - 1
	for i, tried := last, 0; i >= 0 && tried < mostSuspects; i-- {
		if i < last && !results[i].Spawned {
			continue
		}
		tried++
		alone, _, err := d.run(ctx, box, calls[i:i+1], terms)
		if err != nil || alone[0].Status == results[last].Status {
			return append(results[:i], alone...), err
		}
	}
	return results, nil
}

// RunAll is [Driver.Run] in as many processes as it takes.
func (d *Driver) RunAll(ctx context.Context, box *sandbox.Box, calls []*value.Value, terms caller.Terms) (all []Result, _ error) {
	for len(all) < len(calls) {
		results, err := d.Run(ctx, box, calls[len(all):], terms)
		if err != nil {
			return nil, err
		}
		all = append(all, results...)
	}
	return all, nil
}

// startLimit is for the initialisation of packages.
const startLimit = 10 * time.Second

func (d *Driver) run(ctx context.Context, box *sandbox.Box, calls []*value.Value, terms caller.Terms) (_ []Result, astray bool, _ error) {
	board := bytes.NewBuffer(make([]byte, caller.Size(len(calls))))
	if err := gob.NewEncoder(board).Encode(encode(calls, terms)); err != nil {
		return nil, false, err
	}
	*caller.HeaderOf(board.Bytes()) = caller.Header{Limit: startLimit, Calls: uint32(len(calls))}
	ran, err := box.Run(ctx, sandbox.Command{Program: d.program, Args: []string{sandbox.LogFile}, Dir: d.dir, Board: board.Bytes(), Strict: !d.lenient.Load()})
	if err != nil {
		return nil, false, err
	}
	// The subject can write anything to the board.
	if len(ran.Board) < caller.Size(len(calls)) || int(caller.HeaderOf(ran.Board).Current) >= max(len(calls), 1) {
		return []Result{{Record: caller.Record{Status: caller.Unprepared}, Note: noNote, Fatal: true}}, false, nil
	}
	header := caller.HeaderOf(ran.Board)
	if header.Phase == caller.Starting && ran.Stop == sandbox.Denied {
		d.lenient.Store(true)
		return d.run(ctx, box, calls, terms)
	}
	if header.Phase == caller.Starting {
		return nil, false, StartError(cmp.Or(strings.TrimSpace(string(ran.Output)+ran.Denial), ending(ran).Note.Text))
	}
	if len(calls) == 0 {
		return nil, false, nil
	}
	notes := []*caller.Note{noNote}
	for decoder := gob.NewDecoder(bytes.NewReader(ran.Log)); ; {
		note := &caller.Note{}
		if decoder.Decode(note) != nil {
			break
		}
		notes = append(notes, note)
	}
	results := make([]Result, header.Current+1)
	for i, record := range caller.RecordsOf(ran.Board, len(results)) {
		if results[i] = (Result{Record: record, Note: noNote}); int(record.Note) < len(notes) {
			results[i].Note = notes[record.Note]
		}
	}
	if header.Phase == caller.Finished {
		return results, false, nil
	}
	last, death := &results[header.Current], ending(ran)
	astray = death.Status == caller.Crashed && len(death.Note.Stacks) > 0 && !strings.Contains(death.Note.Stacks[0], "caller.(*server).serve(")
	switch {
	case terms.Stack > 0 && last.Status != caller.Blocked && last.Status >= caller.Greedy && veryDeep.MatchString(strings.Join(last.Note.Stacks, "")):
		// Time or memory ran out just before the stack did.
		last.Status, last.Note = caller.Overflowed, &caller.Note{Text: overflow, Stacks: last.Note.Stacks[:1]}
	case last.Status >= caller.Greedy:
	case header.Phase == caller.Calling || astray && (header.Phase == caller.Tidying || len(results) > 1):
		*last = death
	case last.Status == caller.NotMade:
		last.Status = caller.Unprepared
	}
	last.Fatal = true
	return results, astray, nil
}

var (
	lastWords = regexp.MustCompile(`(?m)^(panic: |fatal error: |SIG[A-Z]+: ).*`)
	goroutine = regexp.MustCompile(`(?ms)^goroutine [1-9].*?(\n\n|\z)`)
	veryDeep  = regexp.MustCompile(`\.\.\.\d{5,} frames elided`)
	noMemory  = regexp.MustCompile(`out of memory|cannot allocate memory|failed to create new OS thread|pthread_create failed`)
)

const overflow = "stack overflow"

// ending tells what ended a process.
func ending(ran sandbox.Result) Result {
	note := &caller.Note{}
	if at := lastWords.FindIndex(ran.Output); at != nil {
		note.Text = strings.TrimPrefix(strings.TrimPrefix(string(ran.Output[at[0]:at[1]]), "panic: "), "fatal error: ")
		note.Runtime = !bytes.HasPrefix(ran.Output[at[0]:], []byte("panic: ")) || strings.HasPrefix(note.Text, "runtime error")
		if stack := goroutine.Find(ran.Output[at[0]:]); stack != nil {
			note.Stacks = []string{string(stack)}
		}
	}
	status := caller.Crashed
	switch {
	case ran.Stop == sandbox.Denied:
		status, note = caller.Denied, &caller.Note{Text: ran.Denial}
	case ran.Stop == sandbox.OutOfRoom || note.Runtime && noMemory.Match(ran.Output):
		status = caller.Greedy
	case ran.Stop != sandbox.NotStopped && ran.Computing:
		status, note.Text = caller.Spinning, "it computes without end"
	case ran.Stop != sandbox.NotStopped:
		status, note.Text = caller.Blocked, "it waits without end"
	case note.Text == overflow:
		status = caller.Overflowed
	case note.Text != "":
	case ran.Exit > 128:
		status, note.Text = caller.Exited, fmt.Sprintf("exit status %d, or signal %d", ran.Exit, ran.Exit-128)
	default:
		status, note.Text = caller.Exited, fmt.Sprint("exit status ", ran.Exit)
	}
	return Result{Record: caller.Record{Status: status}, Note: note}
}

func encode(calls []*value.Value, terms caller.Terms) *caller.Request {
	request := &caller.Request{Terms: terms, Nodes: make([]caller.Node, 0, len(calls)+256), Calls: make([]int32, len(calls))}
	numbers := map[*value.Value]int32{}
	var add func(v *value.Value) int32
	add = func(v *value.Value) int32 {
		node := caller.Node{Form: v.Form, Bits: v.Bits, Name: v.Field, Text: v.Text}
		if v.Op != nil {
			node.Op, node.Shared, node.Constructs = int32(v.Op.Number), v.Op.Shared, v.Op.Function != nil
		}
		node.Args = make([]int32, len(v.Args))
		for i, arg := range v.Args {
			number, known := numbers[arg]
			if !known {
				number = add(arg)
				numbers[arg] = number
			}
			node.Args[i] = number
		}
		request.Nodes = append(request.Nodes, node)
		return int32(len(request.Nodes) - 1)
	}
	for i, call := range calls {
		request.Calls[i] = add(call)
	}
	return request
}
