package harness

import (
	"math"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"
	"sort"
	"syscall"
	"time"

	"github.com/onager-go/onager/internal/agent/fault"
)

// maxValues bounds the work of one digest to some tens of milliseconds.
const maxValues = 2_000_000

// leaked says that a goroutine outlived its test, so that waiting for it is of no use.
var leaked bool

// state is a digest, which is opaque if some of the state could not be seen, and zero if none could.
type state struct {
	digest uint64
	opaque bool
}

// weigh digests what one test can leave to the next: everything reachable from
// the subject's package-level variables, the environment and the folder.
func weigh(waiting int) (weight *state) {
	scale := newScale()
	// Besides those in t.Parallel, only main and this test may be alive. The
	// goroutine of the test before may need a moment to finish.
	for began := time.Now(); runtime.NumGoroutine() > 2+waiting; time.Sleep(20 * time.Microsecond) {
		if leaked = leaked || time.Since(began) > 5*time.Millisecond; leaked {
			// Reading variables beside a live goroutine could crash the process.
			return &state{opaque: true}
		}
	}
	leaked = false
	// A slice may claim more of a mapped file than there is.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			weight = &state{opaque: true}
		}
	}()
	for _, pointer := range fault.Variables {
		scale.value(reflect.ValueOf(pointer))
	}
	dir, _ := syscall.Getwd()
	scale.text(dir)
	for _, variable := range syscall.Environ() {
		scale.text(variable)
	}
	for _, file := range []*os.File{os.Stdin, os.Stdout, os.Stderr} {
		if _, closed := file.Stat(); closed == nil {
			scale.text(file.Name())
		}
	}
	return &state{scale.sum, scale.opaque}
}

type scale struct {
	sum    uint64
	opaque bool
	values int
	// seen numbers references in the order met, which captures aliasing and cycles.
	seen map[reference]uint64
}

type reference struct {
	address uintptr
	length  int
	typ     reflect.Type
}

func newScale() *scale { return &scale{seen: map[reference]uint64{}} }

func (s *scale) word(word uint64) {
	s.sum = (s.sum ^ word) * 0x9e3779b97f4a7c15
	s.sum ^= s.sum>>29 + 1
}

func (s *scale) text(text string) {
	s.word(uint64(len(text)))
	for i := 0; i < len(text); i++ {
		s.word(uint64(text[i]))
	}
}

// first reports whether v is a reference that is not nil and was not met before.
func (s *scale) first(v reflect.Value, length int) bool {
	if v.IsNil() {
		s.word(0)
		return false
	}
	key := reference{v.Pointer(), length, v.Type()}
	number, met := s.seen[key]
	if !met {
		number = uint64(len(s.seen) + 1)
		s.seen[key] = number
	}
	s.word(number)
	return !met
}

var locationType = reflect.TypeOf((*time.Location)(nil))

func (s *scale) value(v reflect.Value) {
	if s.values++; s.values > maxValues {
		s.opaque = true
		return
	}
	switch v.Kind() {
	case reflect.Bool:
		if s.word(0); v.Bool() {
			s.word(1)
		}
	case reflect.String:
		s.text(v.String())
	case reflect.Float32, reflect.Float64:
		s.word(math.Float64bits(v.Float()))
	case reflect.Complex64, reflect.Complex128:
		s.word(math.Float64bits(real(v.Complex())))
		s.word(math.Float64bits(imag(v.Complex())))
	case reflect.Struct:
		for i := 0; i < v.NumField(); i++ {
			s.value(v.Field(i))
		}
	case reflect.Array:
		s.elements(v)
	case reflect.Slice:
		// Elements past the length come back when the slice is cut again.
		if s.word(uint64(v.Len())); s.first(v, v.Cap()) {
			s.elements(v.Slice(0, v.Cap()))
		}
	case reflect.Interface:
		if s.word(0); !v.IsNil() {
			s.text(v.Elem().Type().String())
			s.value(v.Elem())
		}
	case reflect.Pointer:
		// A Location never changes, but fills itself in on first use.
		if v.Type() == locationType {
			s.word(uint64(v.Pointer()))
		} else if s.first(v, 0) {
			s.value(v.Elem())
		}
	case reflect.Map:
		if s.first(v, 0) {
			s.entries(v)
		}
	case reflect.Func:
		s.function(v)
	case reflect.Chan, reflect.UnsafePointer:
		s.opaque = s.opaque || !v.IsNil()
	default:
		if v.CanInt() {
			s.word(uint64(v.Int()))
		} else {
			s.word(v.Uint())
		}
	}
}

func (s *scale) elements(v reflect.Value) {
	s.word(uint64(v.Len()))
	for i := 0; i < v.Len() && s.values <= maxValues; i++ {
		s.value(v.Index(i))
	}
}

// entries visits a map in the order of its keys' own digests.
func (s *scale) entries(v reflect.Value) {
	type entry struct {
		order      uint64
		key, value reflect.Value
	}
	var entries []entry
	for iter := v.MapRange(); iter.Next() && s.values <= maxValues; {
		own := newScale()
		own.values = s.values
		if key := iter.Key(); key.Kind() != reflect.Pointer {
			own.value(key)
		}
		s.values = own.values
		entries = append(entries, entry{own.sum, iter.Key(), iter.Value()})
	}
	sort.Slice(entries, func(i, j int) bool { return entries[i].order < entries[j].order })
	s.word(uint64(len(entries)))
	for _, entry := range entries {
		s.value(entry.key)
		s.value(entry.value)
	}
}

// function digests a function by name. What a closure or a method value holds cannot be seen.
func (s *scale) function(v reflect.Value) {
	name := runtime.FuncForPC(v.Pointer()).Name()
	s.text(name)
	if v.CanAddr() {
		// A function value that holds nothing lies in the binary, between the code and the variables.
		if at := *(*uintptr)(v.Addr().UnsafePointer()); v.Pointer() < at && at < reflect.ValueOf(&fault.Sites).Pointer() {
			return
		}
	}
	if last := len(name) - 1; last > 3 {
		closure := name[last] >= '0' && name[last] <= '9'
		s.opaque = s.opaque || closure || name[last-2:] == "-fm" || name == "reflect.makeFuncStub" || name == "reflect.methodValueCall"
	}
}
