package caller

import (
	"math"
	"reflect"
	"strings"
)

// maker builds the values of a request.
type maker struct {
	ops   []reflect.Value
	nodes []Node
	texts map[int32]string
	// made lists what operations have returned for the call in hand.
	made []reflect.Value
}

// arguments builds the arguments of a node's operation.
func (m *maker) arguments(n *Node) []reflect.Value {
	signature := m.ops[n.Op].Type()
	if signature.NumIn() != len(n.Args) {
		panic("the function takes other arguments")
	}
	args := make([]reflect.Value, len(n.Args))
	for i, arg := range n.Args {
		if m.nodes[arg].Form == Same {
			args[i] = fit(args[0], signature.In(i))
		} else {
			args[i] = m.value(arg, signature.In(i))
		}
	}
	return args
}

func (m *maker) apply(n *Node, args []reflect.Value) (results []reflect.Value) {
	if op := m.ops[n.Op]; op.Type().IsVariadic() {
		results = op.CallSlice(args)
	} else {
		results = op.Call(args)
	}
	if !n.Shared {
		m.made = append(m.made, results...)
	}
	return results
}

func (m *maker) value(number int32, want reflect.Type) reflect.Value {
	n := &m.nodes[number]
	switch n.Form {
	case Literal:
		return m.literal(number, want)
	case Call:
		results := m.apply(n, m.arguments(n))
		if n.Constructs && (isNil(results[n.Bits]) || errorIn(results[n.Bits+1:]) != nil) {
			panic("the constructor has failed")
		}
		return fit(results[n.Bits], want)
	case After:
		args := m.arguments(n)
		m.apply(n, args)
		return fit(args[0], want)
	case List:
		return m.list(n, want)
	case Closed:
		channel := m.value(n.Args[0], reflect.ChanOf(reflect.BothDir, want.Elem()))
		channel.Close()
		return fit(channel, want)
	case Field, Loop:
		return m.withField(n, want)
	case Address:
		pointer := reflect.New(want.Elem())
		pointer.Elem().Set(m.value(n.Args[0], want.Elem()))
		return fit(pointer, want)
	case Target:
		return m.value(n.Args[0], reflect.PointerTo(want)).Elem()
	case First:
		return m.value(n.Args[0], reflect.SliceOf(want)).Index(0)
	case Stub:
		results := make([]reflect.Value, len(n.Args))
		for i, arg := range n.Args {
			results[i] = m.value(arg, want.Out(i))
		}
		return reflect.MakeFunc(want, func([]reflect.Value) []reflect.Value { return results })
	}
	return reflect.Zero(want)
}

func fit(v reflect.Value, want reflect.Type) reflect.Value {
	if v.Kind() == reflect.Interface && v.Type() != want {
		v = v.Elem()
	}
	switch {
	case !v.IsValid():
		return reflect.Zero(want)
	case v.Type() == want:
		return v
	}
	return v.Convert(want)
}

func (m *maker) literal(number int32, want reflect.Type) reflect.Value {
	n, v := &m.nodes[number], reflect.New(want).Elem()
	switch {
	case v.CanInt():
		v.SetInt(int64(n.Bits))
	case v.CanUint():
		v.SetUint(n.Bits)
	case v.CanFloat():
		v.SetFloat(math.Float64frombits(n.Bits))
	case v.CanComplex():
		v.SetComplex(complex(math.Float64frombits(n.Bits), 0))
	case v.Kind() == reflect.Bool:
		v.SetBool(n.Bits != 0)
	case v.Kind() == reflect.String:
		v.SetString(m.text(number))
	default:
		// Spare capacity would hide a slice that reaches past the end.
		text := m.text(number)
		v.SetBytes([]byte(text)[:len(text):len(text)])
	}
	return v
}

func (m *maker) text(number int32) string {
	text, built := m.texts[number]
	if !built {
		text = Join(m.nodes[number].Text)
		m.texts[number] = text
	}
	return text
}

// Join returns the string that some pieces make.
func Join(pieces []Piece) (text string) {
	if len(pieces) == 1 && pieces[0].Times == 1 {
		return pieces[0].Text
	}
	for _, piece := range pieces {
		text += strings.Repeat(piece.Text, piece.Times)
	}
	return text
}

func (m *maker) list(n *Node, want reflect.Type) (list reflect.Value) {
	switch size := len(n.Args) + int(n.Bits); want.Kind() {
	case reflect.Map:
		list = reflect.MakeMap(want)
		for i := 0; i < len(n.Args); i += 2 {
			list.SetMapIndex(m.value(n.Args[i], want.Key()), m.value(n.Args[i+1], want.Elem()))
		}
		return list
	case reflect.Chan:
		list = reflect.MakeChan(reflect.ChanOf(reflect.BothDir, want.Elem()), size)
		for _, arg := range n.Args {
			list.Send(m.value(arg, want.Elem()))
		}
		return fit(list, want)
	case reflect.Array:
		list = reflect.New(want).Elem()
	default:
		list = reflect.MakeSlice(want, size, size)
	}
	for i, arg := range n.Args {
		list.Index(i).Set(m.value(arg, want.Elem()))
	}
	return list
}

func (m *maker) withField(n *Node, want reflect.Type) reflect.Value {
	v := reflect.New(want).Elem()
	v.Set(m.value(n.Args[0], want))
	switch field := reflect.Indirect(v).FieldByName(n.Name); {
	case n.Form == Field:
		field.Set(m.value(n.Args[1], field.Type()))
	case field.Kind() == reflect.Slice:
		field.Set(reflect.Append(reflect.Zero(field.Type()), v))
	default:
		field.Set(v)
	}
	return v
}

// Yields is how many values are taken from an iterator, which does its work only then.
const Yields = 100

func drain(results []reflect.Value) {
	if len(results) != 1 || results[0].Kind() != reflect.Func || results[0].IsNil() {
		return
	}
	t := results[0].Type()
	if t.NumIn() != 1 || t.NumOut() != 0 || t.In(0).Kind() != reflect.Func || t.In(0).NumOut() != 1 || t.In(0).Out(0) != reflect.TypeOf(true) {
		return
	}
	taken := 0
	results[0].Call([]reflect.Value{reflect.MakeFunc(t.In(0), func([]reflect.Value) []reflect.Value {
		taken++
		return []reflect.Value{reflect.ValueOf(taken < Yields)}
	})})
}

var errorType = reflect.TypeOf((*error)(nil)).Elem()

// errorIn returns the last result if it is an error.
func errorIn(results []reflect.Value) error {
	if last := len(results) - 1; last >= 0 && results[last].Type() == errorType && !results[last].IsNil() {
		return results[last].Interface().(error)
	}
	return nil
}

func isNil(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Pointer, reflect.Func, reflect.Map, reflect.Chan, reflect.Slice:
		return v.IsNil()
	case reflect.Interface:
		return v.IsNil() || isNil(v.Elem())
	}
	return false
}

// release closes or stops what has been made, the latest first.
func (m *maker) release() {
	for i := len(m.made) - 1; i >= 0; i-- {
		if v := m.made[i]; (v.NumMethod() > 0 || v.Kind() == reflect.Interface || v.Kind() == reflect.Func) && !isNil(v) {
			releaseOne(v)
		}
	}
	m.made = nil
}

func releaseOne(v reflect.Value) {
	// Closing twice is a call of its own, and is judged there.
	defer func() { _ = recover() }()
	switch owner := v.Interface().(type) {
	case interface{ Close() error }:
		_ = owner.Close()
	case interface{ Close() }:
		owner.Close()
	case interface{ Stop() }:
		owner.Stop()
	default:
		if t := v.Type(); t.Kind() == reflect.Func && t.NumIn() == 0 && t.NumOut() == 0 {
			v.Call(nil)
		}
	}
}
