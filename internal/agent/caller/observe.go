package caller

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"reflect"
	"strconv"
)

const (
	// Round is the fewest calls in a round of repetition.
	Round = 4
	// LeakedBytes is the least that each call must keep for memory to count as leaking.
	LeakedBytes = 512
)

// digestState covers what a value holds, private parts included, as far as a bound on the work.
func digestState(v reflect.Value) uint64 {
	left := 2000
	var digest func(v reflect.Value, depth int) uint64
	digest = func(v reflect.Value, depth int) (sum uint64) {
		if left--; left < 0 || depth > 8 || !v.IsValid() {
			return 0
		}
		add := func(part uint64) { sum = (sum ^ part + 1) * 1099511628211 }
		switch kind := v.Kind(); {
		case v.CanInt():
			add(uint64(v.Int()))
		case v.CanUint():
			add(v.Uint())
		case v.CanFloat():
			add(math.Float64bits(v.Float()))
		case kind == reflect.Bool && v.Bool():
			add(1)
		case kind == reflect.Func:
			add(uint64(v.Pointer()))
		case kind == reflect.Pointer || kind == reflect.Interface:
			add(digest(v.Elem(), depth+1))
		case kind == reflect.Struct:
			for i := 0; i < v.NumField(); i++ {
				add(digest(v.Field(i), depth))
			}
		case kind == reflect.Map || kind == reflect.Chan:
			// A map's entries come in no fixed order, and another goroutine may be writing them.
			add(uint64(v.Len()))
		case kind == reflect.String || kind == reflect.Slice || kind == reflect.Array:
			add(uint64(v.Len()))
			for i := 0; i < min(v.Len(), 32); i++ {
				add(digest(v.Index(i), depth+1))
			}
		}
		return sum
	}
	return digest(v, 0)
}

// sentinels are the errors that callers of any implementation may test for, by their names in source.
var sentinels = []struct {
	Name string
	Err  error
}{
	{"io.EOF", io.EOF}, {"io.ErrUnexpectedEOF", io.ErrUnexpectedEOF}, {"io.ErrShortWrite", io.ErrShortWrite},
	{"io.ErrClosedPipe", io.ErrClosedPipe}, {"io.ErrNoProgress", io.ErrNoProgress},
	{"fs.ErrNotExist", fs.ErrNotExist}, {"fs.ErrExist", fs.ErrExist}, {"fs.ErrPermission", fs.ErrPermission}, {"fs.ErrClosed", fs.ErrClosed},
	{"context.Canceled", context.Canceled}, {"context.DeadlineExceeded", context.DeadlineExceeded},
	{"strconv.ErrRange", strconv.ErrRange}, {"strconv.ErrSyntax", strconv.ErrSyntax},
}

// describe tells what a call gave: its error, or else its results and what became of its arguments.
func describe(args, results []reflect.Value) (note Note) {
	if err := errorIn(results); err != nil {
		for _, sentinel := range sentinels {
			if note.Kind == "" && errors.Is(err, sentinel.Err) {
				note.Kind = sentinel.Name
			}
		}
		note.Error = fmt.Sprintf("%.200v", err)
		return note
	}
	var shown []any
	for _, v := range results {
		if v.Type() != errorType {
			shown = append(shown, v.Interface())
		}
	}
	// How far a function with a result has read or moved its other arguments is its own business.
	silent := len(shown) == 0
	for _, arg := range args {
		if silent || arg.Kind() == reflect.Slice || arg.Kind() == reflect.Map {
			shown = append(shown, arg.Interface())
		}
	}
	return Note{Text: Show(shown...)}
}
