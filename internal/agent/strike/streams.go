package strike

import (
	"io"
	"reflect"
	"strings"
	"syscall"
	"unsafe"
)

// memories names the field in which each of these types keeps its first
// error, to give it again from later calls. Code may rely on that, and check only the last.
var memories = map[string][]string{
	"*bufio.Writer": {"err"}, "*bufio.Scanner": {"err"}, "*gzip.Writer": {"err"}, "*zlib.Writer": {"err"}, "*flate.Writer": {"d", "err"},
	"*lzw.Writer": {"err"}, "*tar.Writer": {"err"}, "*json.Encoder": {"err"}, "*base64.encoder": {"err"}, "*base32.encoder": {"err"},
	"*hex.encoder": {"err"}, "*sql.Rows": {"lasterr"},
}

var (
	readerType = reflect.TypeOf((*io.Reader)(nil)).Elem()
	writerType = reflect.TypeOf((*io.Writer)(nil)).Elem()
	errorType  = reflect.TypeOf((*error)(nil)).Elem()
)

// follow returns the types in which a stream ends, under all that wraps them. With stick it
// leaves the error in those on the way that would remember it, and breaks a connection at the end.
func follow(stream any, err error, stick bool) []string {
	d := descent{seen: map[uintptr]bool{}}
	if stick {
		d.err = err
	}
	if root := reflect.ValueOf(stream); !d.into(root) && root.IsValid() {
		return []string{root.Type().String()}
	}
	return d.ends
}

type descent struct {
	err  error
	seen map[uintptr]bool
	ends []string
}

// into reports whether a value is a stream, or leads to one.
func (d *descent) into(v reflect.Value) (found bool) {
	const mostSeen, deepest = 32, 3
	for v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	if !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil() {
		return false
	}
	if v.Kind() == reflect.Pointer {
		if d.seen[v.Pointer()] {
			return true
		}
		d.seen[v.Pointer()] = true
	}
	name, inner := v.Type().String(), reflect.Indirect(v)
	switch {
	case len(d.seen) > mostSeen:
		d.ends = append(d.ends, name)
		return true
	case inner.Kind() == reflect.Slice && isStream(inner.Type().Elem()):
		for i := 0; i < inner.Len(); i++ {
			found = d.into(inner.Index(i)) || found
		}
	case inner.Kind() == reflect.Struct && !isEnd(name):
		d.stick(name, inner)
		for i := 0; i < inner.NumField(); i++ {
			found = leadsToStream(inner.Field(i).Type(), deepest) && d.into(inner.Field(i)) || found
		}
	}
	if found || !isStream(v.Type()) {
		return found
	}
	if d.ends = append(d.ends, name); d.err != nil && v.Kind() == reflect.Pointer && strings.HasPrefix(name, "*net.") {
		hangUp(reflect.NewAt(v.Type().Elem(), v.UnsafePointer()).Interface())
	}
	return true
}

// isEnd reports whether a type's insides are of no interest.
func isEnd(name string) bool {
	for _, start := range []string{"*net.", "*os.File", "*io.Pipe", "*strings.", "*bytes."} {
		if strings.HasPrefix(name, start) {
			return true
		}
	}
	return false
}

// hangUp does to a connection what made the write fail, or the peer would wait for what was never sent.
// A socket stays open, so that a leak of it still shows.
func hangUp(connection any) {
	switch c := connection.(type) {
	case interface {
		CloseRead() error
		CloseWrite() error
	}:
		_, _ = c.CloseRead(), c.CloseWrite()
	case interface {
		SyscallConn() (syscall.RawConn, error)
	}:
	case io.Closer:
		_ = c.Close()
	}
}

func isStream(t reflect.Type) bool { return t.Implements(readerType) || t.Implements(writerType) }

func leadsToStream(t reflect.Type, depth int) bool {
	if isStream(t) && t.Kind() != reflect.Struct {
		return true
	}
	if t.Kind() == reflect.Slice {
		return isStream(t.Elem())
	}
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	for i := 0; depth > 0 && t.Kind() == reflect.Struct && i < t.NumField(); i++ {
		if leadsToStream(t.Field(i).Type, depth-1) {
			return true
		}
	}
	return false
}

func (d *descent) stick(name string, fields reflect.Value) {
	if d.err == nil {
		return
	}
	remember(fields, memories[name], d.err)
	// Writing its header would clear the error.
	if wrote := fields.FieldByName("wroteHeader"); name == "*zlib.Writer" && wrote.Kind() == reflect.Bool {
		*(*bool)(unsafe.Pointer(wrote.UnsafeAddr())) = true
	}
}

func remember(v reflect.Value, path []string, err error) {
	for _, name := range path {
		if v.Kind() == reflect.Struct {
			v = v.FieldByName(name)
		}
	}
	if v.IsValid() && v.Type() == errorType && v.CanAddr() && v.IsNil() {
		*(*error)(unsafe.Pointer(v.UnsafeAddr())) = err
	}
}
