package fault

import (
	"runtime"
	"syscall"
	"unsafe"
)

const (
	// BoardPath is where a sandbox keeps the board.
	BoardPath = "/.onager/board"
	// BoardVariable names another place, if it is set.
	BoardVariable = "ONAGER_BOARD"

	// MaxSites bounds the sites of one test binary.
	MaxSites = 1 << 20
	// LapStride is how many loop iterations pass between calls of Lap.
	LapStride = 64
	// ManyHits is where a trace stops counting a fault's runs.
	ManyHits = 1 << 16
	// Traced is the state of every site in a trace. Zero is off.
	Traced = 1
	// Switched is the state of the site whose fault is on.
	Switched = 2

	// A call stack this deep, with the fault run far more often than usual, is
	// taken for endless recursion.
	recursionDepth = 10000
)

var (
	// Sites holds each site's state. It is all that code away from the fault reads.
	Sites [MaxSites]uint8
	// Tracing is true if the process runs the original and keeps marks.
	Tracing bool
	// Shared is the board. Its Header is nil outside a sandbox.
	Shared Board
	// Variables point to the package-level variables of the subject.
	Variables []any
	// OnRunaway is called, if set, before the process ends itself for passing the limits.
	OnRunaway func()
	// path is the board's, which a test may take out of the environment.
	path string

	lapClock, hitClock clock
)

// Map returns the bytes of the board, or nil outside a sandbox.
func Map() []byte {
	var ok bool
	if path, ok = syscall.Getenv(BoardVariable); !ok {
		path = BoardPath
	}
	return mapFile(path)
}

// Attach maps the board and sets the switch as it orders.
func Attach() {
	memory := Map()
	if memory == nil {
		return
	}
	Shared = View(memory, (*Header)(unsafe.Pointer(&memory[0])).Shape)
	Shared.Attached = true
	if Tracing = Shared.Tracing; Tracing {
		// There are never more sites than faults.
		for site := range Shared.Marks {
			Sites[site] = Traced
		}
	} else if Shared.Fault != 0 {
		Sites[Shared.Site] = Switched
	}
}

// Watch adds to Variables.
func Watch(pointers ...any) { Variables = append(Variables, pointers...) }

// On reports whether the fault is the one to run. In a trace, reaching it infects.
//
//go:norace
//go:noinline
func On(fault int32) bool {
	if Tracing {
		if mark := reach(fault); !mark.Infected {
			mark.Infected = true
		}
		return false
	}
	if fault+1 != Shared.Fault {
		return false
	}
	if Shared.Hits++; Shared.Hits > Shared.MaxHits {
		overhit()
	}
	return true
}

// Maybe is On for a fault that infects only if the [Same] call after it says so.
//
//go:norace
//go:noinline
func Maybe(fault int32) bool {
	if !Tracing {
		return On(fault)
	}
	if mark := reach(fault); !mark.Infected {
		if mark.Pending {
			mark.Infected = true
		}
		mark.Pending = true
	}
	return false
}

// Same records whether the fault would have changed nothing, and returns false.
//
//go:norace
//go:noinline
func Same(fault int32, same bool) bool {
	if mark := &Shared.Marks[fault]; !mark.Infected {
		if !same {
			mark.Infected = true
		}
		mark.Pending = false
	}
	return false
}

// Erred records in a trace that the call at which a fault stands returned an error.
//
//go:norace
//go:noinline
func Erred(fault int32) { Shared.Marks[fault].Failed = true }

// Marks are written only when they change, or processors would fight over them.
//
//go:norace
func reach(fault int32) *Mark {
	mark := &Shared.Marks[fault]
	if !mark.Reached {
		mark.Reached = true
	}
	if mark.Hits < ManyHits {
		mark.Hits++
	}
	return mark
}

// Count is uint64 under a name that the subject cannot have taken for something else.
type Count = uint64

// Lap takes the number of loop iterations so far in one call of a function.
// A counted loop is one that shows by itself that it ends: it counts, or looks at a clock.
//
//go:norace
//go:noinline
func Lap(function int32, laps uint64, counted bool) {
	if Tracing {
		if laps > Shared.Laps[function] {
			Shared.Laps[function] = laps
		}
		return
	}
	if Shared.Header == nil || Shared.Hits == 0 {
		return
	}
	limit := Shared.MaxOtherLaps
	if function == Shared.Func {
		limit = Shared.MaxLaps
	}
	if laps <= limit {
		return
	}
	if laps <= limit+LapStride {
		lapClock = clock{}
	}
	spent := lapClock.read(laps)
	driven := Shared.Hits > lapClock.hits && (!counted || Shared.InLoopHeader && function == Shared.Func)
	if spent > Shared.LongGrace || spent > Shared.Grace && driven {
		runAway()
	}
}

//go:norace
func overhit() {
	spent := hitClock.read(Shared.Hits)
	if spent > Shared.LongGrace || spent > Shared.Grace && runtime.Callers(recursionDepth, make([]uintptr, 1)) > 0 {
		runAway()
	}
}

//go:norace
func runAway() {
	if OnRunaway != nil {
		OnRunaway()
	}
	Shared.Runaway = true
	syscall.Exit(2)
}

// A clock measures processor time since a count passed its limit.
type clock struct {
	start int64
	// hits is the board's Hits at the start, and next the count at which to look again.
	hits, next uint64
}

// read returns the time spent beyond the usual, or zero between the counts at which it asks the kernel.
//
//go:norace
func (c *clock) read(count uint64) int64 {
	if count < c.next {
		return 0
	}
	now := ProcessorTime()
	if c.next == 0 {
		c.start, c.hits = now, Shared.Hits
	}
	c.next = count + count/8 + 1
	return now - c.start - 2*Shared.Usual
}
