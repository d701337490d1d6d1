package value

import (
	"fmt"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/subject/api"
)

// deepest is how far down the parts of a value are themselves filled in.
const deepest = 3

// Catalogue holds the values for the functions of one package. Once nothing more is adopted, it is safe for concurrent use.
type Catalogue struct {
	*Names
	Package *api.Package
	// Ops is the table of operations that a program needs to follow any recipe.
	Ops []*Op
	// Makers are the ways to get values from the subject.
	Makers []Maker
	// Supplied are the values from the user's file.
	Supplied []*Value

	byEntry sync.Map
	closed  bool

	mutex sync.Mutex
	// adopted and known hold values by type; known has those worked out for each depth.
	adopted typeutil.Map
	known   [deepest + 1]typeutil.Map
	// constructed holds, for each named type that has been met, whether it has a constructor.
	constructed typeutil.Map
	fakes       typeutil.Map
}

// New returns a package's catalogue, with all the operations that it will ever need.
func New(pkg *api.Package) *Catalogue {
	c := &Catalogue{Package: pkg, Names: NewNames(pkg, pkg.ImportPath)}
	c.adoptSupply()
	for _, f := range pkg.Functions {
		if !f.Unfilled {
			c.Function(f)
			c.Arguments(f)
		}
	}
	// Looking at one maker's parameters may bring up more.
	for i := 0; i < len(c.Makers); i++ {
		c.Arguments(c.Makers[i].Op.Function)
	}
	c.closed = true
	return c
}

// Adopt adds values that the subject has been seen to make, and takes note of operations that have gone missing.
func (c *Catalogue) Adopt(values ...*Value) {
	for _, v := range values {
		c.adopted.Set(v.Type, Distinct(append(c.Adopted(v.Type), v)))
	}
	c.known = [deepest + 1]typeutil.Map{}
}

// Adopted returns the values of exactly this type that were adopted.
func (c *Catalogue) Adopted(t types.Type) []*Value {
	values, _ := c.adopted.At(t).([]*Value)
	return slices.Clip(values)
}

func (c *Catalogue) adoptSupply() {
	if s := c.Package.Supply; s != nil {
		for _, object := range slices.Concat(s.Valid, s.Exceptional) {
			v := Call(c.Function(c.Package.Describe(object)))
			if slices.Contains(s.Exceptional, object) {
				v = v.marked("", Exceptional)
			}
			c.Supplied = append(c.Supplied, v)
			c.Adopt(v)
		}
	}
}

func (c *Catalogue) intern(op Op) *Op {
	op.key, op.Number, op.Missing = hash(op.Entry), len(c.Ops), c.closed
	interned, known := c.byEntry.LoadOrStore(op.Entry, &op)
	if !known && !c.closed {
		c.Ops = append(c.Ops, &op)
	}
	return interned.(*Op)
}

// Function returns the operation that calls a function.
func (c *Catalogue) Function(f *api.Function) *Op {
	op := Op{Function: f, Entry: c.Callee(f)}
	for _, param := range f.Params {
		op.Params = append(op.Params, param.Type)
	}
	return c.intern(op)
}

// expression returns the operation for some source, in which $0 stands for a parameter of the given type.
func (c *Catalogue) expression(source string, params ...types.Type) *Op {
	param := ""
	if len(params) > 0 {
		param = "arg " + c.Type(params[0])
	}
	return c.intern(Op{
		Source: source, Params: params, Shared: memberName.MatchString(source) || source == "$0",
		Entry: fmt.Sprintf("func(%s) interface{} { return %s }", param, strings.ReplaceAll(source, "$0", "arg")),
	})
}

var memberName = regexp.MustCompile(`^[\pL\w]+\.[\pL\w]+$`)

func (c *Catalogue) written(t types.Type, name string, traits Trait, source string) *Value {
	return made(Value{Form: caller.Call, Type: t, Op: c.expression(source), Name: name, own: traits})
}

// member is a package's constant or variable.
func (c *Catalogue) member(object types.Object) *Value {
	return c.written(object.Type(), "", 0, c.Qualified(object))
}

// boxed keeps a value's own type where an interface is wanted.
func (c *Catalogue) boxed(t types.Type, values []*Value) (boxes []*Value) {
	var op *Op
	if c.Nameable(t) {
		op = c.expression("$0", t)
	}
	for _, v := range values {
		if v.Form == caller.Call || v.Form == caller.After {
			boxes = append(boxes, v)
		} else if op != nil {
			boxes = append(boxes, made(Value{Form: caller.Call, Type: t, Op: op, Args: []*Value{v}, Name: v.Name}))
		}
	}
	return boxes
}

// For returns the values of a type: the valid ones first, and the simplest first.
func (c *Catalogue) For(t types.Type) []*Value {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.at(t, 0)
}

func (c *Catalogue) at(t types.Type, depth int) []*Value {
	if depth > deepest {
		return nil
	}
	if values, ok := c.known[depth].At(t).([]*Value); ok && !isRune(t) && !isByte(t) {
		return values
	}
	values := validFirst(Distinct(c.list(t, depth)))
	if !isRune(t) && !isByte(t) {
		// These are identical to int32 and uint8, and are told apart only by name.
		c.known[depth].Set(t, values)
	}
	return values
}

func validFirst(values []*Value) []*Value {
	rank := func(v *Value) int {
		switch {
		case v.Is(Exceptional):
			return 2
		case v.Is(Fake | Hollow | Blocks | Shared):
			return 1
		}
		return 0
	}
	slices.SortStableFunc(values, func(a, b *Value) int { return rank(a) - rank(b) })
	return slices.Clip(values)
}

func (c *Catalogue) list(t types.Type, depth int) []*Value {
	stock, complete := c.standard(t, depth)
	values := slices.Concat(c.Adopted(t), stock)
	if complete {
		return values
	}
	values = append(values, c.fromPackage(t, depth)...)
	switch u := t.Underlying().(type) {
	case *types.Basic:
		switch {
		case u.Info()&types.IsBoolean != 0:
			return append(values, truth(t, 0), truth(t, 1))
		case u.Info()&types.IsString != 0:
			return append(values, outsiders(values, texts(t))...)
		case u.Info()&types.IsNumeric != 0:
			return append(values, outsiders(values, numbers(t))...)
		}
	case *types.Interface:
		return append(values, c.implementations(t, u, depth)...)
	case *types.Signature:
		return append(values, c.functions(t, u, depth)...)
	default:
		return append(values, c.composites(t, depth)...)
	}
	return values
}
