package strike

import (
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/onager-go/onager/internal/agent/fault"
)

// Kind says what an event tells.
type Kind string

// The kinds of event.
const (
	// Struck is a strike. Text is the error's, and Names the types in which the call's streams end.
	Struck Kind = "struck"
	// Returned is an error that leaves a function.
	Returned Kind = "returned"
	// Succeeded is a nil that leaves a function within which a strike fell.
	Succeeded Kind = "succeeded"
	// Stuck holds the stacks of a test that is overdue.
	Stuck Kind = "stuck"
	// Lingering holds the stacks after a test that left more goroutines than it found.
	Lingering Kind = "lingering"
	// Dropped is descriptors, by their Names, that were open and out of reach when an error came to the test.
	Dropped Kind = "dropped"
	// Visited is from a trace. Each of its Names is a fault's number, a space, and a digest of the path to its call.
	Visited Kind = "visited"
)

// Outside is the Test of an event that belongs to none.
const Outside = -1

// Event is one entry of the log.
type Event struct {
	Kind Kind
	// Test is a slot of the board.
	Test int
	// Delay is the time since the test's first strike.
	Delay time.Duration
	// Carries says that a returned error is the injected one, or wraps or quotes it.
	Carries bool
	// Within says that a strike fell within the call that returns.
	Within bool
	Text   string
	Names  []string
	// Stack is as the runtime prints it.
	Stack string
}

// These control characters divide the log's events, fields and names.
const eventEnd, fieldEnd, nameEnd = "\x1e", "\x1f", "\x1d"

var plain = strings.NewReplacer(eventEnd, "?", fieldEnd, "?", nameEnd, "?")

func (e Event) encode() string {
	names := ""
	for _, name := range e.Names {
		names += plain.Replace(name) + nameEnd
	}
	return strings.Join([]string{
		string(e.Kind), strconv.Itoa(e.Test), strconv.FormatInt(int64(e.Delay), 10), strconv.FormatBool(e.Carries), strconv.FormatBool(e.Within),
		plain.Replace(e.Text), names, plain.Replace(e.Stack),
	}, fieldEnd) + eventEnd
}

// Read returns the whole events of a log.
func Read(log string) (events []Event) {
	records := strings.Split(log, eventEnd)
	for _, record := range records[:len(records)-1] {
		fields := strings.Split(record, fieldEnd)
		if len(fields) != 8 {
			continue
		}
		test, _ := strconv.Atoi(fields[1])
		delay, _ := strconv.ParseInt(fields[2], 10, 64)
		names := strings.Split(fields[6], nameEnd)
		events = append(events, Event{Kind(fields[0]), test, time.Duration(delay), fields[3] == "true", fields[4] == "true", fields[5], names[:len(names)-1], fields[7]})
	}
	return events
}

func log(event Event) { fault.Append([]byte(event.encode())) }

func stack(all bool) string {
	size := 32 << 10
	if all {
		size = 512 << 10
	}
	buffer := make([]byte, size)
	return string(buffer[:runtime.Stack(buffer, all)])
}

// watch logs all stacks once a test is overdue, and again at doubling intervals while they change.
func watch(test int, usual time.Duration) *time.Timer {
	const mostLooks = 5
	var timer *time.Timer
	last, looks, wait := "", 0, 2*usual+20*time.Millisecond
	timer = time.AfterFunc(wait, func() {
		mutex.Lock()
		defer mutex.Unlock()
		// The first stack is this goroutine's own.
		_, now, _ := strings.Cut(stack(true), "\n\n")
		if now == last || scene.watch != timer {
			return
		}
		log(Event{Kind: Stuck, Test: test, Stack: now})
		if last, looks, wait = now, looks+1, 2*wait; looks < mostLooks {
			timer.Reset(wait)
		}
	})
	return timer
}
