package value

import (
	"go/types"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/agent/caller"
)

const (
	// large is a length that overflows 16 bits.
	large     = 1<<16 + 1
	largeFrom = 8 << 10
	// Nesting this deep overflows a lowered stack. Fifty times as much overflows Go's own, of 1 GB.
	deep, deeper = 200_000, 50
)

func isBytes(t types.Type) bool {
	slice, ok := t.Underlying().(*types.Slice)
	return ok && types.Identical(slice.Elem(), types.Typ[types.Byte])
}

func isText(t types.Type) bool { return has(t, types.IsString) || isBytes(t) }

// Text returns a string as a value of a string or byte-slice type.
func Text(t types.Type, text string) *Value { return pieces(t, caller.Piece{Text: text, Times: 1}) }

func pieces(t types.Type, text ...caller.Piece) *Value {
	v := Value{Form: caller.Literal, Type: t, Text: text}
	if n, _ := v.Len(); n >= largeFrom {
		v.own = Large | Exceptional
	} else if n == 0 {
		v.own = Exceptional
	}
	return made(v)
}

func nested(t types.Type, open, middle, shut string, depth int) *Value {
	text := []caller.Piece{{Text: open, Times: depth}, {Text: middle, Times: 1}, {Text: shut, Times: depth}}
	return pieces(t, text...).marked("deeply nested", Exceptional)
}

type named struct{ name, text string }

var awkwardStrings = []named{
	{"empty", ""}, {"only spaces", "    "}, {"a line break", "\n"}, {"a NUL", "\x00"},
	{"invalid UTF-8", "\xff"}, {"a rune cut short", "a\xe4\xb8"}, {"several bytes to a rune", "é世🙂"},
	{"of another length in the other case", "İȺſ"}, {"with a byte order mark", "\ufeffa"}, {"format verbs", "%s%d%[9]n%"},
	{"a sign alone", "-"}, {"a negative number", "-1"}, {"zero", "0"}, {"a number beyond 64 bits", "99999999999999999999"},
	{"a huge exponent", "1e999999999"}, {"a dot", "."}, {"the parent folder", ".."}, {"the root", "/"}, {"a missing path", "no/such/file"},
	{"an unfinished escape", `\`}, {"an open quote", `"`}, {"an open bracket", "["}, {"a wildcard", "*"}, {"empty fields", "a,,b=:"},
}

var awkwardBytes = []named{
	{"zeros", "\x00\x00\x00\x00\x00\x00\x00\x00"}, {"all bits set", "\xff\xff\xff\xff\xff\xff\xff\xff"},
	{"a huge length, big-endian", "\x7f\xff\xff\xff\x00\x00\x00\x01"}, {"a huge length, little-endian", "\xff\xff\xff\x7f\x00\x00\x00\x00"},
	{"a huge varint", "\xff\xff\xff\xff\xff\xff\xff\x7f"}, {"an endless varint", strings.Repeat("\x80", 11)},
}

// texts lists the values of a string or byte-slice type, the simplest first.
func texts(t types.Type) (values []*Value) {
	valid, awkward := []string{"a", "b", "hello world", "1"}, awkwardStrings
	if isBytes(t) {
		// Keys, blocks and identifiers come in these sizes.
		valid, awkward = append(valid, "0123456789abcdef", "0123456789abcdef0123456789abcdef"), slices.Concat(awkwardBytes, awkward)
		values = []*Value{zero(t, "nil", Exceptional)}
	}
	var ordered []*Value
	for _, text := range valid {
		ordered = append(ordered, Text(t, text))
	}
	for _, n := range awkward {
		values = append(values, Text(t, n.text).marked(n.name, Exceptional))
	}
	return append(append(ordered, values...), nested(t, "(", "a", ")", 64), pieces(t, caller.Piece{Text: "a", Times: large}).marked("huge", 0))
}

// formats get past the first check of many a parser, where the tests give no example.
var formats = []string{
	"1.2.3", "2006-01-02T15:04:05Z", "2006-01-02", "1h30m", "10 MB", "https://example.com/a/b?c=d#e", "a@example.com", "192.0.2.1", "192.0.2.0/24",
	"192.0.2.1:80", `{"a":[1,"b",null]}`, `<a b="c">d</a>`, "a = 1\n", "a: 1\n", "a,b\n1,2\n", "text/plain; charset=utf-8", `"a"`, "YWJjZA==", "00ff",
	"6ba7b810-9dad-11d1-80b4-00c04fd430c8", "true", "UTC", "/a/{b}", "--a=b", "package a\n",
}

// Formats lists text in common formats.
func Formats(t types.Type) (values []*Value) {
	for _, text := range formats {
		values = append(values, Text(t, text))
	}
	return values
}

// Tagged lists a huge length after each possible first byte, as most binary formats have it.
func Tagged(t types.Type) (values []*Value) {
	for tag := range 256 {
		values = append(values, Text(t, string([]byte{byte(tag), 0x7f, 0xff, 0xff, 0x7f, 0, 0, 0, 0})).marked("", Exceptional))
	}
	return values
}

// Deep lists text that is nested deeply enough to exhaust a recursive parser.
func Deep(t types.Type) []*Value {
	return []*Value{nested(t, "[", "", "", deep), nested(t, "(", "", "", deep), nested(t, `{"a":`, "", "", deep), nested(t, "<a>", "", "", deep)}
}

// Deeper returns a value in which what [Deep] made is enough to exhaust a stack of the usual size.
func (v *Value) Deeper() *Value {
	return v.mapped(func(part *Value) *Value {
		if !part.IsText() || len(part.Text) == 0 || part.Text[0].Times != deep {
			return part
		}
		return nested(part.Type, part.Text[0].Text, "", "", deep*deeper)
	})
}

// mapped rebuilds a value from its leaves up.
func (v *Value) mapped(change func(*Value) *Value) *Value {
	args := make([]*Value, len(v.Args))
	for i, arg := range v.Args {
		args[i] = arg.mapped(change)
	}
	return change(v.withArgs(args))
}

// Input returns the text in a value that is only that text, or wraps it like a reader or a list of one.
func (v *Value) Input() *Value {
	switch {
	case v.IsText():
		return v
	case len(v.Args) == 1 && (v.Form == caller.List || v.Form == caller.Call && v.Op.Function == nil):
		return v.Args[0].Input()
	case len(v.Args) == 1 && v.Form == caller.Call && v.Args[0].Form == caller.Call && !v.Op.Function.Method:
		// A decoder is as good as its reader.
		return v.Args[0].Input()
	}
	return nil
}

// WithInput returns the value with another text in the place of its [Value.Input].
func (v *Value) WithInput(text *Value) *Value {
	if v.IsText() {
		return text
	}
	return v.With(0, v.Args[0].WithInput(text))
}
