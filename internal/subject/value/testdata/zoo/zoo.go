// Package zoo takes every kind of type.
package zoo

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"time"
)

type (
	Name    string
	Blob    []byte
	Small   float32
	Flag    bool
	Mode    uint8
	Handler func(Name, ...int) (Point, error)
	Lookup  map[Name][]Point
	Pipe    <-chan Name
	Self    *Self
	Forest  []Forest
	Alias   = []Name
	hidden  int

	Point struct{ X, Y Small }
	Tree  struct {
		Point
		Kids   []*Tree
		Parent *Tree
		Any    any
		Visit  func(*Tree) bool
		Tags   map[string]int
		secret int
	}
	Box[T comparable] struct{ Value T }

	Store interface {
		Get(ctx context.Context, keys ...Name) (Point, error)
		Child() Store
	}
)

const (
	Read Mode = 1 << iota
	Write
	Hidden hidden = 3
)

var Origin = &Tree{}

func (p Point) String() string         { return "" }
func (m Mode) Has(other Mode) bool     { return false }
func (t *Tree) Graft(other *Tree)      {}
func (b Box[T]) Holds(v T) bool        { return false }
func (l Lookup) Find(key Name) []Point { return nil }
func (h Handler) Call()                {}

func Numbers(int8, uint16, int32, uint64, uintptr, rune, byte, float64, Small, complex64, Flag, hidden) {
}
func Texts(path string, dir Name, b []byte, blob Blob, runes []rune)                              {}
func Containers([2]Name, [0]int, Lookup, map[any]bool, map[float64]Point, Forest, Alias, [][]int) {}
func Pointers(*int, **Name, *any, *[]int, Self, *Point, *error, *time.Time)                       {}
func Channels(chan int, Pipe, chan<- Point)                                                       {}
func Functions(Handler, func(a, b string) int, func())                                            {}
func Structs(Tree, Box[string], struct{ A int })                                                  {}
func Interfaces(Store, fmt.Stringer, error, any, ...any)                                          {}
func Streams(io.Reader, io.ReadCloser, io.WriteCloser, io.ReadWriteSeeker, *os.File, net.Conn, fs.FS) {
}
func Standard(time.Time, time.Duration, time.Month, context.Context, *http.Request, http.Header) {}
func Generic[S ~[]E, E fmt.Stringer, F ~func(E) bool](s S, f F)                                  {}
func Shadows(t, len, time, zoo *Tree)                                                            {}
