//go:build unix

package caller

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"hash/fnv"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/onager-go/onager/internal/agent/fault"
)

// server makes the calls of one request.
type server struct {
	maker
	Terms
	header  *Header
	records []Record
	// spent is set when the allowance is used up.
	spent atomic.Bool

	// logging is held by whichever of the caller and the watchdog writes a note.
	logging sync.Mutex
	log     *gob.Encoder
	notes   uint32
	// panics holds the note for each place that has panicked.
	panics map[[12]uintptr]uint32

	// size is that of the process when the call in hand began, or a little earlier.
	size atomic.Uint64
	// bystanders are files that no call is given.
	bystanders []string
}

// Main serves the request on the board, with the log that the program's
// argument names, and exits. Each operation is a function, or nil if it does not compile.
func Main(ops ...any) {
	board, log := fault.Map(), logFile(os.Args[1])
	os.Args = os.Args[:1]
	s := &server{header: HeaderOf(board), log: gob.NewEncoder(log), panics: map[[12]uintptr]uint32{}}
	var request Request
	must(gob.NewDecoder(bytes.NewReader(board[Size(int(s.header.Calls)):])).Decode(&request))
	s.Terms, s.nodes, s.texts, s.records = request.Terms, request.Nodes, map[int32]string{}, RecordsOf(board, len(request.Calls))
	for _, op := range ops {
		s.ops = append(s.ops, reflect.ValueOf(op))
	}
	// The sandbox's own folders cannot be removed, as a user's could.
	for name, dir := range map[string]string{"HOME": os.Getenv("HOME"), "TMPDIR": os.TempDir()} {
		dir = filepath.Join(dir, "user")
		s.bystanders = append(s.bystanders, filepath.Join(dir, ".bystander"))
		must(errors.Join(os.Setenv(name, dir), os.Mkdir(dir, 0o700), os.WriteFile(filepath.Join(dir, ".bystander"), nil, 0o600)))
	}
	silence()
	if s.Stack > 0 {
		debug.SetMaxStack(s.Stack)
		runtime.GOMAXPROCS(1)
	}
	// The keeper steps in where the watchdog cannot.
	s.header.Limit = time.Second + 2*max(s.Computing, s.Waiting)
	s.grown(true)
	go s.serve(request.Calls)
	s.watch()
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

// logFile is opened for each write, since the subject may close any descriptor.
type logFile string

func (l logFile) Write(text []byte) (int, error) {
	file, err := os.OpenFile(string(l), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	return file.Write(text)
}

// streams keeps the real standard output and error from being collected, and so closed.
var streams [2]os.File

// silence discards what the subject prints, also through a pointer that it took
// earlier. The real standard error is left to the runtime's last words.
func silence() {
	for i, stream := range []*os.File{os.Stdout, os.Stderr} {
		null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
		must(err)
		streams[i], *stream = *stream, *null
	}
}

func (s *server) enter(phase Phase) {
	atomic.StoreUint32((*uint32)(&s.header.Phase), uint32(phase))
	atomic.AddUint64(&s.header.Step, 1)
}

func (s *server) note(note Note) uint32 {
	s.logging.Lock()
	defer s.logging.Unlock()
	_ = s.log.Encode(note)
	s.notes++
	return s.notes
}

// end leaves the process in a way that no test coverage or race report can delay.
func (s *server) end() {
	for _, path := range s.bystanders {
		_, _ = syscall.Unlink(path), syscall.Rmdir(filepath.Dir(path))
	}
	syscall.Exit(0)
}

func (s *server) serve(calls []int32) {
	defer func() {
		if s.header.Phase == Calling {
			s.records[s.header.Current].Status = Abandoned
		}
		s.end()
	}()
	for i := 0; i < len(calls) && !s.spent.Load(); i++ {
		atomic.StoreUint32(&s.header.Current, uint32(i))
		n, record := &s.nodes[calls[i]], &s.records[i]
		for times := 0; times == 0 || times < s.Times && record.Status <= Reported; times++ {
			s.try(n, record)
			if s.enter(Tidying); !s.KeepOpen {
				s.release()
			}
			s.made = nil
		}
		if record.Status >= Greedy {
			return
		}
	}
	s.enter(Finished)
}

// A call that is quicker than this has made no large allocation, or removed no file, and need not be checked for it.
const allocating, removing = 20 * time.Microsecond, 3 * time.Microsecond

func (s *server) try(n *Node, record *Record) {
	*record = Record{}
	defer s.rescue(record)
	s.enter(Preparing)
	if s.Watch == Leaks {
		s.repeat(n, record)
		return
	}
	prepared := time.Now()
	args := s.arguments(n)
	if time.Since(prepared) > allocating {
		s.grown(true)
	}
	if s.Watch == State && n.Form == After {
		record.Digest = digestState(args[0])
	}
	goroutines, began := runtime.NumGoroutine(), time.Now()
	s.enter(Calling)
	results := s.apply(n, args)
	drain(results)
	took := time.Since(began)
	record.Slow = took >= time.Millisecond
	if record.Spawned = runtime.NumGoroutine() > goroutines; record.Spawned {
		awaitGoroutines(goroutines, s.Linger)
	}
	switch record.Status = Returned; {
	case took > allocating && s.grown(true):
		record.Status = Greedy
	case took > removing && s.harmed():
		record.Status = Damaged
	case errorIn(results) != nil:
		record.Status = Reported
	}
	s.enter(Tidying)
	if record.Status <= Reported {
		s.observe(n, args, results, record)
	}
}

// grown reports whether the process has grown by more than [Greed]. It never shrinks, so a collection hides nothing.
func (s *server) grown(reset bool) bool {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
	metrics.Read(samples)
	size, before := samples[0].Value.Uint64(), s.size.Load()
	if reset {
		s.size.Store(size)
	}
	return size > before+Greed && !s.Boundless
}

func (s *server) harmed() bool {
	for _, path := range s.bystanders {
		if syscall.Access(path, 0) == syscall.ENOENT {
			return true
		}
	}
	return false
}

// awaitGoroutines yields at least once, and waits a while for no more than so many goroutines to be left.
func awaitGoroutines(most int, patience time.Duration) {
	runtime.Gosched()
	for began := time.Now(); runtime.NumGoroutine() > most && time.Since(began) < patience; {
		time.Sleep(patience / 100)
	}
}

func (s *server) observe(n *Node, args, results []reflect.Value, record *Record) {
	switch s.Watch {
	case State:
		if n.Form == After {
			digest := digestState(args[0])
			record.Digest, record.Empty = digest, digest == record.Digest
			return
		}
		v, last := results[n.Bits], results[len(results)-1]
		record.Digest, record.Empty = digestState(v), isNil(v) || last.Kind() == reflect.Bool && !last.Bool()
		if kind := v.Kind(); kind == reflect.Slice || kind == reflect.Map || kind == reflect.String {
			record.Len = uint32(v.Len())
		}
	case Results, Words:
		note := describe(args, results)
		hash := fnv.New64a()
		record.Empty = note.Kind == ""
		_, _ = hash.Write([]byte(note.Text + note.Kind))
		if record.Digest = hash.Sum64(); s.Watch == Words {
			record.Note = s.note(note)
		}
	}
}

// rescue records a panic. A place is described only the first time, which takes a hundred times as long.
func (s *server) rescue(record *Record) {
	value := recover()
	if value == nil {
		return
	}
	if s.header.Phase != Calling {
		record.Status = Unprepared
		return
	}
	record.Status = Panicked
	var place [12]uintptr
	runtime.Callers(3, place[:])
	if s.panics[place] == 0 {
		note := Note{Text: fmt.Sprintf("a value of type %T", value), Stacks: []string{string(debug.Stack())}}
		switch value.(type) {
		case error, string, fmt.Stringer:
			note.Text = fmt.Sprintf("%.1000v", value)
		}
		_, note.Runtime = value.(runtime.Error)
		s.panics[place] = s.note(note)
	}
	record.Note = s.panics[place]
}
