// Package fault is the switch that instrumented code consults.
//
// A site is a place in the source where one or more faults can stand in for
// the original. A process runs with one fault on, or it traces: it runs the
// original everywhere and marks which faults it reached, and which of those
// would have infected it, that is, changed a value or an effect.
//
// Orders and results travel on the [Board], a file that every process of a
// test run maps. So a test that starts its own binary passes the fault on
// whatever environment it sets, and results outlast a crash.
//
// The package imports only runtime, syscall and unsafe, so that all but the
// lowest packages of the standard library can import it.
package fault

import "unsafe"

// Header starts the board.
type Header struct {
	// The sandbox reads the first two words: it ends a process that spends
	// more than Allowance nanoseconds with no change of Case.
	Allowance, Case int64
	// Rest applies outside the tests.
	Rest Ration

	Shape
	Tracing bool
	// Charting makes a trace log the paths by which tests come to calls.
	Charting bool
	// Serial makes parallel tests finish one by one, to tell their marks apart.
	Serial bool
	// FailFast leaves out the examples after a failure, which -test.failfast does not.
	FailFast bool
	// Attached is set by any process that maps the board.
	Attached bool
	// Claimed is set by the first process; those that it starts steer no tests.
	Claimed bool
	// Ballast is a number of bytes to hold, untouched, so that garbage is collected less often.
	Ballast int32
	// Weighing is the least time, in nanoseconds, that a digest of the program's state took.
	Weighing int64

	// Fault is the fault that is on, counted from 1. It stands at Site in function Func.
	Fault, Site, Func int32
	// Hits counts how often the fault ran.
	Hits uint64
	Limits
	// Runaway is set by a process that ended itself for passing the limits.
	Runaway bool
	Encore  Encore
	Plan    Plan
}

// Timing says which calls a fault strikes: the call numbered From, counting
// from 1, and unless Every is zero each Every-th after it.
type Timing struct{ From, Every uint64 }

// Strikes reports whether the call of this number is struck.
func (t Timing) Strikes(call uint64) bool {
	return call == t.From || t.Every > 0 && call > t.From && (call-t.From)%t.Every == 0
}

// Plan holds the orders for package strike. It is zero unless the fault is at a call.
type Plan struct {
	Timing
	// Outside makes one count of the whole run, from before the tests.
	Outside bool
	// A Dry run logs as if it struck, and changes nothing. A Patient one takes the time to be sure of leaks.
	Dry, Patient bool
	// Armed says that calls are being counted in Calls.
	Armed bool
	Calls uint64
}

// Encore says how far the process got in proving a test's failure by itself,
// which saves starting another: the test must fail once more, and then pass
// with the fault off.
type Encore uint8

// The states of an encore.
const (
	NoEncore Encore = iota
	EncoreBegun
	EncoreProved
)

// Shape gives the lengths of the board's tables. Only a trace needs more than Tests.
type Shape struct {
	Tests, Faults, Funcs, NameBytes int32
}

// Limits say when a process has run away. It must pass a count, and then go
// on for a grace of processor time, so that a mutant that is merely slower
// gets to finish.
type Limits struct {
	// MaxLaps bounds the loop iterations of one call of Func, and MaxOtherLaps
	// those of any other function.
	MaxLaps, MaxOtherLaps uint64
	// MaxHits bounds Hits.
	MaxHits uint64
	// Grace, in nanoseconds, applies where the fault itself drives a loop with
	// no evident end, or a recursion. LongGrace applies elsewhere.
	Grace, LongGrace int64
	// Usual is the running test's usual time. Twice that is added to either
	// grace, since a loop that spins where it slept is no slower for it.
	Usual int64
	// InLoopHeader says that the fault may undo a counted loop's evident end.
	InLoopHeader bool
}

// Status is how far a test got.
type Status uint8

// The states of a test.
const (
	NotRun Status = iota
	Running
	Passed
	Failed
	Skipped
	Spared
)

// Ration is what one stretch of a run may take.
type Ration struct {
	Allowance, Usual int64
	Hits             uint64
}

// Allow sets the limits for what comes next.
func (h *Header) Allow(ration Ration) {
	h.Allowance, h.Usual, h.MaxHits = ration.Allowance, ration.Usual, h.Hits+ration.Hits
	h.Case++
}

// Slot holds the orders for one test, fuzz target or example, and its result.
type Slot struct {
	Ration Ration
	// Rank orders the tests to run, from 1. A test of rank 0 is left out.
	Rank int32
	// Spare lets the test be passed over if the Guarded tests before it left the program's state as it was.
	Spare, Guarded bool
	// Weigh asks for digests of the program's state in Before and After.
	Weigh bool
	// Encore, if not zero, asks for one after a failure, and is its allowance.
	Encore int64
	// Armed lets a [Plan] strike in this test, and Calls is how many it counted there.
	Armed bool
	Calls uint64

	Status Status
	// Parallel says that another test began before this one ended.
	Parallel bool
	// Opaque says that the digests left some of the state out.
	Opaque        bool
	Before, After uint64
	Nanos         int64
	// Hits is the most that a trace saw of any one fault in this test, up to ManyHits.
	Hits uint32
}

// Mark is what a trace has seen of one fault since the marks were last filed.
type Mark struct {
	// Hits counts its runs, and Filed those before, both up to ManyHits.
	Hits, Filed       uint32
	Reached, Infected bool
	// Failed says that the call at which the fault stands has returned an error by itself. It is never cleared.
	Failed bool
	// Pending is set while the fault's sameness is being evaluated. Left set,
	// it means that the evaluation panicked.
	Pending bool
}

// The bits of a fault in a row.
const (
	Reached  = 1
	Infected = 2
)

// Board is a typed view of the shared bytes. The file goes on after them with what [Append] adds.
type Board struct {
	*Header
	Slots []Slot
	// Laps holds, by function, the most loop iterations seen in one call.
	Laps  []uint64
	Marks []Mark
	// Names lists the tests, each followed by a newline.
	Names []byte
	rows  []byte
}

// Size returns the number of bytes in a board of this shape.
func (s Shape) Size() int {
	return int(unsafe.Sizeof(Header{})) + int(s.Tests)*int(unsafe.Sizeof(Slot{})) + int(s.Funcs)*8 +
		int(s.Faults)*int(unsafe.Sizeof(Mark{})) + int(s.NameBytes) + s.rowsSize() + 1
}

func (s Shape) rowSize() int  { return (int(s.Faults) + 3) / 4 }
func (s Shape) rowsSize() int { return (int(s.Tests) + 1) * s.rowSize() }

// NewBoard returns an empty board and the bytes behind it.
func NewBoard(shape Shape) (Board, []byte) {
	memory := make([]byte, shape.Size())
	(*Header)(unsafe.Pointer(&memory[0])).Shape = shape
	return View(memory, shape), memory
}

// View lays a board over memory, which must hold shape.Size() bytes.
func View(memory []byte, shape Shape) Board {
	take := func(size int) unsafe.Pointer {
		start := unsafe.Pointer(&memory[0])
		memory = memory[size:]
		return start
	}
	tests, funcs, faults := int(shape.Tests), int(shape.Funcs), int(shape.Faults)
	return Board{
		Header: (*Header)(take(int(unsafe.Sizeof(Header{})))),
		Slots:  unsafe.Slice((*Slot)(take(tests*int(unsafe.Sizeof(Slot{})))), tests),
		Laps:   unsafe.Slice((*uint64)(take(funcs*8)), funcs),
		Marks:  unsafe.Slice((*Mark)(take(faults*int(unsafe.Sizeof(Mark{})))), faults),
		Names:  unsafe.Slice((*byte)(take(int(shape.NameBytes))), shape.NameBytes),
		rows:   unsafe.Slice((*byte)(take(shape.rowsSize())), shape.rowsSize()),
	}
}

// Row holds two bits for each fault.
type Row []byte

// Row returns the marks filed under a test. The row after the last test's
// holds what ran outside all tests: initialisation and TestMain.
func (b *Board) Row(test int) Row {
	size := b.rowSize()
	return b.rows[test*size : (test+1)*size]
}

// Bits returns a fault's Reached and Infected bits.
func (r Row) Bits(fault int) byte { return r[fault/4] >> (fault % 4 * 2) & 3 }

// Set adds to a fault's bits.
//
//go:norace
func (r Row) Set(fault int, bits byte) { r[fault/4] |= bits << (fault % 4 * 2) }

// File moves the marks into the rows of the given tests.
//
//go:norace
func (b *Board) File(tests ...int) {
	for id := range b.Marks {
		mark := &b.Marks[id]
		if !mark.Reached && !mark.Infected {
			continue
		}
		bits := byte(Reached)
		if mark.Infected || mark.Pending {
			bits |= Infected
		}
		// Infected stays if a goroutine sets it just now: it is filed next time.
		mark.Reached, mark.Pending = false, false
		if bits&Infected != 0 {
			mark.Infected = false
		}
		for _, test := range tests {
			b.Row(test).Set(id, bits)
			if test < len(b.Slots) {
				b.Slots[test].Hits = max(b.Slots[test].Hits, mark.Hits)
			}
		}
		mark.Hits, mark.Filed = 0, min(mark.Filed+mark.Hits, ManyHits)
	}
}
