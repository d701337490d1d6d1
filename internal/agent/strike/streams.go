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
	return descend(reflect.ValueOf(stream), err, map[uintptr]bool{})
}

func descend(v reflect.Value, err error, seen map[uintptr]bool) (ends []string) {
	const mostSeen = 32
	for v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	if !v.IsValid() || v.Kind() == reflect.Pointer && (v.IsNil() || seen[v.Pointer()]) {
		return nil
	}
	if v.Kind() == reflect.Pointer {
		seen[v.Pointer()] = true
	}
	name, fields, wraps := v.Type().String(), reflect.Indirect(v), false
	if fields.Kind() == reflect.Struct && len(seen) < mostSeen {
		if remember(fields, memories[name], err); name == "*zlib.Writer" && err != nil {
			// Writing the header would clear the error.
			if wrote := fields.FieldByName("wroteHeader"); wrote.Kind() == reflect.Bool {
				*(*bool)(unsafe.Pointer(wrote.UnsafeAddr())) = true
			}
		}
		for i := 0; i < fields.NumField(); i++ {
			field := fields.Field(i)
			if kind := field.Kind(); (kind == reflect.Interface || kind == reflect.Pointer) && !field.IsNil() && (isStream(field.Type()) || holdsStream(field.Type())) {
				ends, wraps = append(ends, descend(field, err, seen)...), true
			}
		}
	}
	if !wraps && (isStream(v.Type()) || len(seen) <= 1) {
		return []string{name}
	}
	return ends
}

func isStream(t reflect.Type) bool { return t.Implements(readerType) || t.Implements(writerType) }

func holdsStream(t reflect.Type) bool {
	for i := 0; t.Kind() == reflect.Pointer && t.Elem().Kind() == reflect.Struct && i < t.Elem().NumField(); i++ {
		if field := t.Elem().Field(i).Type; field.Kind() == reflect.Interface && isStream(field) {
			return true
		}
	}
	return false
}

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
