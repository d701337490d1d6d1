package value

import (
	"go/types"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/onager-go/onager/internal/agent/caller"
)

var digits = regexp.MustCompile(`\d+`)

// Damaged lists what can become of a value's [Value.Input] on its way: it is
// cut short, loses or doubles a part, or has a number or a byte replaced.
func (v *Value) Damaged(random *rand.Rand) (values []*Value) {
	const mostPlaces = 24
	input := v.Input()
	if input == nil || input.Is(Large) {
		return nil
	}
	text := caller.Join(input.Text)
	add := func(parts ...string) {
		values = append(values, v.WithInput(Text(input.Type, strings.Join(parts, "")).marked("", Exceptional)))
	}
	marks := "\x00\xff \n\\\"-.:[{(*%" + strings.Map(func(r rune) rune {
		if r < unicode.MaxASCII && !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return r
		}
		return -1
	}, text)
	places := random.Perm(len(text))
	for _, i := range places[:min(len(places), mostPlaces)] {
		mark := marks[random.IntN(len(marks)):][:1]
		add(text[:i])
		add(text[i:])
		add(text[:i], text[i+1:])
		add(text[:i+1], text[i:])
		add(text[:i], mark, text[i+1:])
		add(text[:i], mark)
		add(text[:i], text[i+random.IntN(len(text)-i):])
		if strings.ContainsFunc(text, func(r rune) bool { return r < '\t' }) {
			add(text[:i], "\x7f\xff\xff\xff"[:min(4, len(text)-i)], text[min(i+4, len(text)):])
		}
	}
	for _, span := range digits.FindAllStringIndex(text, 4) {
		for _, number := range []string{"", "0", "-1", "4294967296", "9223372036854775807", "99999999999999999999"} {
			add(text[:span[0]], number, text[span[1]:])
		}
	}
	add(text, text)
	add(text, " ")
	add(text, "é")
	random.Shuffle(len(values), func(i, j int) { values[i], values[j] = values[j], values[i] })
	return values
}

// Distance says how values are shifted. No change is made at both distances.
type Distance struct {
	least, most int
	letters     []rune
}

// The distances.
var (
	Near = Distance{1, 20, []rune("cxQ4_é世")}
	Far  = Distance{21, 99, []rune("yzR7ñ")}
)

// Shifted returns a value like this one, with its numbers, texts and lengths
// moved away from the catalogue's. What a constructor makes stays as it is.
func (v *Value) Shifted(random *rand.Rand, d Distance) *Value {
	n, isNumber := v.Number()
	switch {
	case v.Op != nil && v.Op.Function != nil || v.Is(Large|Cyclic|Sweeping):
		return v
	case v.IsText() && random.IntN(3) > 0:
		text := caller.Join(v.Text)
		at, letter := random.IntN(len(text)+1), string(d.letters[random.IntN(len(d.letters))])
		changes := []string{text[:at] + letter + text[at:], text[:at] + letter + text[min(at+1, len(text)):], letter, strings.Repeat(text, min(d.least+random.IntN(8), 30))}
		return Text(v.Type, changes[random.IntN(len(changes))]).marked("", v.own)
	case v.Form == caller.Literal && isNumber && random.IntN(3) > 0:
		step := float64(d.least + random.IntN(d.most-d.least+1))
		if !has(v.Type, types.IsInteger) {
			step *= random.Float64()
		}
		if moved := Number(v.Type, n+math.Copysign(step, n)); moved != nil && !v.Is(Huge) {
			return moved
		}
	}
	args := slices.Clone(v.Args)
	if _, isSlice := v.Type.Underlying().(*types.Slice); isSlice && v.Form == caller.List && len(args) > 0 {
		args = append(args, args[:random.IntN(len(args)+1)]...)
	}
	if _, isMap := v.Type.Underlying().(*types.Map); !isMap {
		for i, arg := range args {
			args[i] = arg.Shifted(random, d)
		}
	}
	return v.withArgs(args)
}

// Simpler lists values that are smaller than one, in one respect each, the smallest first.
func (c *Catalogue) Simpler(v *Value, want types.Type) []*Value {
	valid := Without(Exceptional, c.For(want))
	slices.SortStableFunc(valid, bySize)
	values := first(4, valid)
	if x, ok := v.Number(); ok && v.Form == caller.Literal {
		for _, smaller := range []float64{0, 1, -1, 2, -2, 3, 10, math.Trunc(x), math.Trunc(x / 2), math.Trunc(x * 7 / 8), x - math.Copysign(1, x)} {
			values = append(values, Number(v.Type, smaller))
		}
	}
	if v.IsText() {
		values = append(values, shorter(v)...)
	}
	switch v.Form {
	case caller.After, caller.Field:
		values = append(values, v.Args[0])
	case caller.List:
		width := 1
		if _, isMap := v.Type.Underlying().(*types.Map); isMap {
			width = 2
		}
		for i := 0; i < len(v.Args); i += width {
			values = append(values, v.withArgs(v.Args[i:i+width]), v.withArgs(slices.Delete(slices.Clone(v.Args), i, i+width)))
		}
	}
	if _, isMap := v.Type.Underlying().(*types.Map); !isMap || v.Form != caller.List || len(v.Args) == 2 {
		for i, arg := range v.Args {
			for _, simpler := range c.Simpler(arg, v.partType(i)) {
				if v.Form != caller.Field || i > 0 || simpler.Form != caller.Field || !simpler.sets(v.Field) {
					values = append(values, v.With(i, simpler))
				}
			}
		}
	}
	size := v.Size()
	values = Distinct(Where(values, func(other *Value) bool { return other != nil && other.Size() < size }))
	slices.SortStableFunc(values, bySize)
	return values
}

func bySize(a, b *Value) int { return a.Size() - b.Size() }

// partType returns the type that a value's part must have, which may be an interface.
func (v *Value) partType(i int) types.Type {
	switch {
	case v.Form == caller.After && i == 0:
		return v.Type
	case v.Op != nil:
		return v.Op.Params[i]
	case v.Form == caller.Field && i == 1:
		return v.fieldType()
	case v.Form == caller.Stub:
		return v.Type.Underlying().(*types.Signature).Results().At(i).Type()
	case v.Form != caller.List && v.Form != caller.Address:
		return v.Args[i].Type
	}
	if m, isMap := v.Type.Underlying().(*types.Map); isMap && i%2 == 0 {
		return m.Key()
	}
	return v.Type.Underlying().(interface{ Elem() types.Type }).Elem()
}

func (v *Value) fieldType() types.Type {
	field, _, _ := types.LookupFieldOrMethod(v.Type, true, nil, v.Field)
	return field.Type()
}

func (v *Value) sets(field string) bool {
	return v.Form == caller.Field && (v.Field == field || v.Args[0].sets(field))
}

func shorter(v *Value) (values []*Value) {
	if length, _ := v.Len(); len(v.Text) > 1 || v.Text[0].Times > 1 {
		halved := slices.Clone(v.Text)
		for i := range halved {
			halved[i].Times = (halved[i].Times + 1) / 2
		}
		if values = append(values, pieces(v.Type, halved...)); length > 64 {
			return values
		}
	}
	text := caller.Join(v.Text)
	values = append(values, Text(v.Type, strings.Repeat("a", len(text))))
	for i := range min(len(text), 16) {
		values = append(values, Text(v.Type, text[:i]+"a"+text[i+1:]))
	}
	for size := len(text); size > 0 && len(values) < 100; size /= 2 {
		for i := 0; i+size <= len(text); i += size {
			values = append(values, Text(v.Type, text[:i]+text[i+size:]))
		}
	}
	return values
}
