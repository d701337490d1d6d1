package strike

import (
	"io"
	"reflect"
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

// follow returns the types in which a stream ends, under all that wraps them.
// With stick it leaves the error in those on the way that would remember it.
func follow(stream any, err error, stick bool) []string {
	if !stick {
		err = nil
	}
	return descend(reflect.ValueOf(stream), err, 0)
}

func descend(v reflect.Value, err error, depth int) (ends []string) {
	const deepest = 8
	for v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	if !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil() {
		return nil
	}
	name, fields := v.Type().String(), reflect.Indirect(v)
	if fields.Kind() == reflect.Struct && depth < deepest {
		remember(fields, memories[name], err)
		for i := 0; i < fields.NumField(); i++ {
			if field := fields.Field(i); isStream(field.Type()) && (field.Kind() == reflect.Interface || field.Kind() == reflect.Pointer) {
				ends = append(ends, descend(field, err, depth+1)...)
			}
		}
	}
	if len(ends) == 0 {
		return []string{name}
	}
	return ends
}

func isStream(t reflect.Type) bool { return t.Implements(readerType) || t.Implements(writerType) }

func remember(v reflect.Value, path []string, err error) {
	for _, name := range path {
		if v.Kind() == reflect.Struct {
			v = v.FieldByName(name)
		}
	}
	if err != nil && v.IsValid() && v.Type() == errorType && v.CanAddr() && v.IsNil() {
		*(*error)(unsafe.Pointer(v.UnsafeAddr())) = err
	}
}
