package value

import (
	"go/constant"
	"go/types"
	"math"
	"math/big"
	"runtime"
	"unicode"

	"github.com/onager-go/onager/internal/agent/caller"
)

// hugeFrom is where work in proportion to a number starts to show.
const hugeFrom = 4097

// Onager runs only subjects of its own architecture.
var sizes = types.SizesFor("gc", runtime.GOARCH)

func has(t types.Type, info types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&info != 0
}

// limits returns the least and the greatest of an integer type.
func limits(t types.Type) (least, greatest *big.Int) {
	bits := uint(8 * sizes.Sizeof(t))
	if least = new(big.Int); !has(t, types.IsUnsigned) {
		bits--
		least.Lsh(big.NewInt(-1), bits)
	}
	greatest = new(big.Int).Lsh(big.NewInt(1), bits)
	return least, greatest.Sub(greatest, big.NewInt(1))
}

// integer returns nil if the number does not fit the type.
func integer(t types.Type, n *big.Int) *Value {
	least, greatest := limits(t)
	if n.Cmp(least) < 0 || n.Cmp(greatest) > 0 {
		return nil
	}
	v := Value{Form: caller.Literal, Type: t, Bits: n.Uint64()}
	if n.Sign() < 0 {
		v.Bits = uint64(n.Int64())
	}
	if character := isRune(t) && n.Sign() > 0 && n.Int64() <= unicode.MaxRune+1; !character && n.CmpAbs(big.NewInt(hugeFrom)) >= 0 {
		v.own = Huge | Exceptional
	} else if n.Sign() <= 0 || n.Cmp(greatest) == 0 {
		v.own = Exceptional
	}
	return made(v)
}

func float(t types.Type, x float64) *Value {
	if t.Underlying().(*types.Basic).Kind() == types.Float32 || t.Underlying().(*types.Basic).Kind() == types.Complex64 {
		x = float64(float32(x))
	}
	v := Value{Form: caller.Literal, Type: t, Bits: math.Float64bits(x)}
	switch size := math.Abs(x); {
	case !math.IsInf(x, 0) && (size >= hugeFrom || size > 0 && size <= 1.0/hugeFrom):
		v.own = Huge | Exceptional
	case !(x > 0) || math.IsInf(x, 0):
		v.own = Exceptional
	}
	return made(v)
}

// Number returns a number as a value of a numeric type, or nil if it is not one.
func Number(t types.Type, x float64) *Value {
	if !has(t, types.IsInteger) {
		return float(t, x)
	}
	if x != math.Trunc(x) || math.IsInf(x, 0) {
		return nil
	}
	n, _ := big.NewFloat(x).Int(nil)
	return integer(t, n)
}

// fromConstant returns a constant, plus an offset if it is a number, as a value of a type, or nil.
func fromConstant(t types.Type, c constant.Value, offset int64) *Value {
	switch {
	case c == nil || c.Kind() == constant.Bool || isText(t) != (c.Kind() == constant.String):
	case isText(t):
		return Text(t, constant.StringVal(c))
	case has(t, types.IsInteger):
		if n, ok := new(big.Int).SetString(constant.ToInt(c).ExactString(), 10); ok {
			return integer(t, n.Add(n, big.NewInt(offset)))
		}
	case has(t, types.IsNumeric):
		x, _ := constant.Float64Val(constant.ToFloat(c))
		return float(t, x+float64(offset))
	}
	return nil
}

func isRune(t types.Type) bool { return t.Underlying().String() == "rune" }
func isByte(t types.Type) bool { return t.Underlying().String() == "byte" }

func truth(t types.Type, bits uint64) *Value {
	return made(Value{Form: caller.Literal, Type: t, Bits: bits})
}

// numbers lists a numeric type's values, the simplest first.
func numbers(t types.Type) (values []*Value) {
	add := func(name string, traits Trait, xs ...float64) {
		for _, x := range xs {
			if v := Number(t, x); v != nil {
				values = append(values, v.marked(name, traits))
			}
		}
	}
	switch {
	case isRune(t):
		add("", 0, 'a', 'Z', '1', ' ', 'é', '世')
		add("", Exceptional, 0, -1, '\n', 0xfffd, 0x10ffff)
		add("a surrogate", Exceptional, 0xd800)
		add("past the last rune", Exceptional, 0x110000)
	case isByte(t):
		add("", 0, 'a', 1, 2, '1', ' ')
		add("", Exceptional, 0, '\n', 0x7f, 0x80)
	case has(t, types.IsInteger):
		add("", 0, 1, 2, 3, 10, 64, 0, -1, -2, -100)
		add("", Exceptional, 256, math.MaxInt32, 1<<32)
	default:
		add("", 0, 1, 2, 0.5, 3, 10, 100, 0, -1, -0.5, math.Copysign(0, -1), math.NaN(), math.Inf(1), math.Inf(-1), 1e19)
		if sizes.Sizeof(t) == 4 || t.Underlying().(*types.Basic).Kind() == types.Complex64 {
			add("", 0, math.MaxFloat32, -math.MaxFloat32, math.SmallestNonzeroFloat32)
		} else {
			add("", 0, math.MaxFloat64, -math.MaxFloat64, math.SmallestNonzeroFloat64)
		}
		return values
	}
	least, greatest := limits(t)
	return append(values, integer(t, greatest), integer(t, least))
}
