// Package caller makes calls to a subject's functions, inside the sandbox.
//
// A program that holds it has a table of operations: the subject's functions,
// and expressions that make values. A [Request] describes values as [Node]
// trees over that table, and names the calls to make. The caller builds fresh
// arguments for each call and writes a [Record] of it to the board, a mapped
// file that outlasts a crash. What takes more words goes to a log, as a [Note].
package caller

import (
	"time"
	"unsafe"
)

// Form says how a node's value is made. Most forms take their type from where the value is used.
type Form uint8

// The forms.
const (
	// Zero is the zero value.
	Zero Form = iota
	// Literal is Bits as a number or a truth value, or Text as a string or bytes.
	Literal
	// Call is result number Bits of the operation Op on Args.
	Call
	// After is Args[0] after the operation Op on Args.
	After
	// List is a slice, array or map of Args, or a channel with room for Bits
	// more. A slice with no Args has Bits zero elements.
	List
	// Closed is the channel Args[0], closed.
	Closed
	// Field is the struct Args[0], or a pointer to one, with the field Name set to Args[1].
	Field
	// Loop is the pointer Args[0], with the field Name leading back to it.
	Loop
	// Address points to Args[0], and Target is what Args[0] points to.
	Address
	Target
	// First is the first element of the slice Args[0].
	First
	// Stub is a function that returns Args.
	Stub
	// Same is the first argument of the call, once more.
	Same
)

// Node describes one value. Args are the numbers of earlier nodes.
type Node struct {
	Form Form
	Op   int32
	Bits uint64
	Name string
	Text []Piece
	Args []int32
	// Shared says that the value belongs to the subject, and must not be closed.
	Shared bool
	// Constructs says that there is no value if the operation gives nil or an error.
	Constructs bool
}

// Piece is a string, so many times over.
type Piece struct {
	Text  string
	Times int
}

// Watch says what is to be learned from a call, besides how it ends.
type Watch uint8

// What can be watched.
const (
	Ending Watch = iota
	// State digests all that the node's value holds.
	State
	// Results digests what [Show] makes of the results and the arguments, and Words notes it too.
	Results
	Words
	// Leaks repeats the call, and notes what piles up.
	Leaks
)

// Request is the work of one process.
type Request struct {
	Nodes []Node
	// Calls are nodes of the form Call or After.
	Calls []int32
	Terms
}

// Terms are the conditions under which calls are made.
type Terms struct {
	Watch Watch
	// Times repeats each call until it fails.
	Times int
	// Computing and Waiting are how long one call may do either before it is taken to hang.
	Computing, Waiting time.Duration
	// Allowance, if set, is the processor time after which no more calls are begun.
	Allowance time.Duration
	// Linger is how long to wait for the goroutines that a call has started.
	Linger time.Duration
	// Stack, if set, lowers the limit of a goroutine's stack, so that endless recursion ends
	// soon. It also keeps the program to one processor, since other workers need the rest.
	Stack int
	// Boundless lets a call take all the memory that the sandbox allows.
	Boundless bool
	// KeepOpen leaves out the closing of arguments and results.
	KeepOpen bool
}

// Status says how a call ended.
type Status uint8

// The statuses. The process ends with any of those from Greedy on.
const (
	NotMade Status = iota
	Returned
	// Reported is a return with an error.
	Reported
	// Unprepared says that an argument could not be built.
	Unprepared
	Panicked
	Leaked
	// Greedy says that the process has grown by more than [Greed].
	Greedy
	Spinning
	Blocked
	// Abandoned says that the call ended its goroutine.
	Abandoned
	// Damaged says that the call destroyed a file that it was not given.
	Damaged

	// The rest are told from how the process ended.
	Crashed
	Overflowed
	Exited
	// Denied says that the sandbox did not allow what the call does.
	Denied
)

// Greed is far more memory than any argument accounts for, in bytes.
const Greed = 256 << 20

// Record tells of one call.
type Record struct {
	Digest uint64
	// Note counts from 1.
	Note uint32
	// Len is that of a value whose state is watched, if it has one.
	Len    uint32
	Status Status
	// Spawned says that the call left goroutines running, and Empty that
	// its value is nil or not ok, that it left its receiver as it was, or that its error is of no known kind.
	Spawned, Empty bool
	// Slow says that the call took a millisecond or more.
	Slow bool
}

// Note gives the details of a record.
type Note struct {
	// Text is a panic's value, what leaked, or the results in words.
	Text string
	// Runtime says that the panic's value is a runtime.Error.
	Runtime bool
	// Stacks are in the runtime's words. A hang has several, taken moments apart.
	Stacks []string
	// Error is the call's error in words, and Kind the sentinels that it wraps.
	Error, Kind string
}

// What can leak.
const (
	Goroutines  = "goroutines"
	Descriptors = "file descriptors"
	Memory      = "memory"
)

// Phase says what the caller is doing.
type Phase uint32

// The phases.
const (
	Starting Phase = iota
	Preparing
	Calling
	Tidying
	Finished
)

// Header starts the board. A record for each call follows, and then the request, as a gob.
type Header struct {
	// Limit and Step are what the sandbox's keeper reads.
	Limit time.Duration
	Step  uint64
	Calls uint32
	// Current is the number of the call in hand.
	Current uint32
	Phase   Phase
	_       uint32
}

// Size returns how much of the board precedes the request.
func Size(calls int) int {
	return int(unsafe.Sizeof(Header{}) + uintptr(calls)*unsafe.Sizeof(Record{}))
}

// HeaderOf returns the header in a board's memory.
func HeaderOf(board []byte) *Header { return (*Header)(unsafe.Pointer(&board[0])) }

// RecordsOf returns the records in a board's memory.
func RecordsOf(board []byte, calls int) []Record {
	return unsafe.Slice((*Record)(unsafe.Pointer(&board[Size(0)])), calls)
}
