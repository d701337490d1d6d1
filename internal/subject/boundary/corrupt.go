package boundary

import (
	"fmt"
	"go/types"
	"regexp"
	"strings"

	"github.com/onager-go/onager/internal/subject/source"
	"github.com/onager-go/onager/internal/subject/value"
)

// A corruption is a statement that damages the variable $.
type corruption struct{ says, statement string }

// Each value gets so many of the catalogue's, and each struct has so many fields corrupted.
const catalogued, mostFields = 4, 4

var catalogueMember = regexp.MustCompile(`\b(math|strings)\.[A-Z]\w+`)

// corruptions lists the catalogue's values for a type, the neighbours of the real one, and a flipped bit.
func corruptions(t types.Type) (all []corruption) {
	for _, literal := range value.Awkward(t, catalogued) {
		all = append(all, corruption{"replaced by " + source.Quote(literal), "$ = TYPE(" + catalogueMember.ReplaceAllString(strings.ReplaceAll(literal, "$", `\x24`), "«$0»") + ")"})
	}
	switch t.Underlying().(type) {
	case *types.Pointer, *types.Map, *types.Signature, *types.Interface, *types.Slice:
		if _, generic := types.Unalias(t).(*types.TypeParam); !generic && !isBytes(t) {
			return []corruption{{"replaced by nil", "$ = nil"}}
		}
	}
	switch {
	case source.Is(t, types.IsBoolean):
		return []corruption{{"inverted", "$ = !$"}}
	case source.Is(t, types.IsInteger):
		return append(all, corruption{"one more", "$++"}, corruption{"one less", "$--"}, corruption{"with bit 6 flipped", "$ ^= 1 << 6"})
	case source.Is(t, types.IsFloat):
		return append(all, corruption{"5% more", "$ *= 1.05"}, corruption{"5% less", "$ *= 0.95"}, corruption{"with its sign flipped", "$ = -$"})
	case isBytes(t) || source.Is(t, types.IsString):
		return append(all, corruption{"with a bit flipped", "if copied := append([]byte(nil), $...); len(copied) > 0 { copied[len(copied)/2] ^= 1; $ = TYPE(copied) }"})
	}
	return nil
}

// corrupt returns the ways to damage one variable of the wrapper. Around has %s for the statement, and does for what it says.
func (c *callSite) corrupt(variable string, t types.Type, does, around string) (ways []way) {
	for _, damage := range corruptions(t) {
		statement := strings.NewReplacer("$", variable, "TYPE(", c.slot(t)+"(").Replace(damage.statement)
		ways = append(ways, way{does: strings.Replace(does, "%s", damage.says, 1), body: strings.Replace(around, "%s", statement, 1)})
	}
	return ways
}

func (c *callSite) wrongResults(Nature) (ways []way) {
	for i, t := range c.values() {
		ways = append(ways, c.corrupt(result(i), t, "returns "+c.nameOfResult(i)+" %s", "CALL; %s; return")...)
	}
	return ways
}

func (c *callSite) wrongArguments(Nature) (ways []way) {
	for i, t := range c.parameters() {
		ways = append(ways, c.corrupt(argument(i), t, "gets "+c.nameOfParameter(i)+" %s", "%s")...)
	}
	return ways
}

func (c *callSite) wrongFields(Nature) (ways []way) {
	each := func(variable string, t types.Type, does, around string) {
		if pointer, ok := t.Underlying().(*types.Pointer); ok {
			t, around = pointer.Elem(), strings.Replace(around, "%s", "if "+variable+" != nil { %s }", 1)
		}
		fields, ok := t.Underlying().(*types.Struct)
		for i, taken := 0, 0; ok && i < fields.NumFields() && taken < mostFields; i++ {
			if field := fields.Field(i); field.Exported() && len(corruptions(field.Type())) > 0 {
				ways, taken = append(ways, c.corrupt(variable+"."+field.Name(), field.Type(), does+" with its "+field.Name()+" %s", around)...), taken+1
			}
		}
	}
	for i, t := range c.parameters() {
		each(argument(i), t, "gets "+c.nameOfParameter(i), "%s")
	}
	for i, t := range c.values() {
		each(result(i), t, "returns "+c.nameOfResult(i), "CALL; %s; return")
	}
	return ways
}

// parameters returns the types of all but a variadic one.
func (c *callSite) parameters() []types.Type {
	all := typesOf(c.signature.Params())
	if c.signature.Variadic() {
		return all[:len(all)-1]
	}
	return all
}

// values returns the types of the results but an error.
func (c *callSite) values() []types.Type {
	all := typesOf(c.signature.Results())
	if c.failsLast() {
		return all[:len(all)-1]
	}
	return all
}

func typesOf(tuple *types.Tuple) (all []types.Type) {
	for variable := range tuple.Variables() {
		all = append(all, variable.Type())
	}
	return all
}

func (c *callSite) nameOfParameter(i int) string {
	if name := c.signature.Params().At(i).Name(); name != "" && name != "_" {
		return "its " + name
	}
	return fmt.Sprint("argument ", i+1)
}

func (c *callSite) nameOfResult(i int) string {
	if len(c.values()) == 1 {
		return "its result"
	}
	return fmt.Sprint("result ", i+1)
}

func isBytes(t types.Type) bool {
	slice, ok := t.Underlying().(*types.Slice)
	return ok && types.Identical(slice.Elem(), types.Typ[types.Byte])
}
