package value

import (
	"fmt"
	"go/constant"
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

// Maker is a function of which one result is needed as a value.
type Maker struct {
	Op     *Op
	Result int
	// First says that the result is a slice, and its first element is the value.
	First bool
}

// Type returns the type of the values that it makes.
func (m Maker) Type() types.Type {
	t := m.Op.Function.Results[m.Result]
	if m.First {
		return t.Underlying().(*types.Slice).Elem()
	}
	return t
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
			c.Adopt(v)
		}
	}
}

// Supplied reports whether a value comes from the user's file.
func (c *Catalogue) Supplied(v *Value) bool {
	s := c.Package.Supply
	return s != nil && v.Op != nil && v.Op.Function != nil && slices.Contains(slices.Concat(s.Valid, s.Exceptional), v.Op.Function.Object)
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

// outsiders makes all values exceptional for a type that lists its own as constants.
func outsiders(own, values []*Value) []*Value {
	if len(Where(own, func(v *Value) bool { return v.Op != nil && v.Op.Shared })) < 2 {
		return values
	}
	for i, v := range values {
		values[i] = v.marked(v.Name, Exceptional)
	}
	return values
}

// fromPackage lists a named type's constants, their neighbours and its variables, and notes its makers.
func (c *Catalogue) fromPackage(t types.Type, depth int) (values []*Value) {
	const mostConstants, mostVariables = 24, 4
	named, _ := api.Named(t)
	if named == nil || named.Obj().Pkg() == nil {
		return nil
	}
	c.findMakers(named, depth)
	var neighbours []*Value
	variables := 0
	for _, object := range c.members(named) {
		switch object := object.(type) {
		case *types.Const:
			if types.Identical(object.Type(), t) && len(values) < mostConstants {
				v := c.member(object)
				if x, _ := constant.Float64Val(constant.ToFloat(object.Val())); has(t, types.IsNumeric) {
					if v.number = &x; number(t, x) != nil && number(t, x).Is(Huge) {
						v = v.marked("", Huge)
					}
					neighbours = append(neighbours, fromConstant(t, object.Val(), -1), fromConstant(t, object.Val(), 1))
				}
				values = append(values, v)
			}
		case *types.Var:
			if types.Identical(object.Type(), t) && variables < mostVariables {
				v := c.member(object)
				if isPointer(t) {
					v = v.marked("", Shared)
				}
				values, variables = append(values, v), variables+1
			}
		}
	}
	constants := slices.Clone(values)
	for _, v := range neighbours {
		if v != nil && !slices.ContainsFunc(constants, func(known *Value) bool { n, _ := v.Number(); return known.number != nil && *known.number == n }) {
			values = append(values, v.marked("next to a constant", Exceptional))
		}
	}
	return values
}

// members lists what the subject and a type's own package export.
func (c *Catalogue) members(named *types.Named) (objects []types.Object) {
	packages := []*types.Package{c.Package.Typed.Types}
	if home := named.Obj().Pkg(); home != packages[0] && c.importable(home) {
		if whole, err := c.Package.Typed.Import(home.Path()); err == nil {
			packages = append(packages, whole)
		}
	}
	for _, pkg := range packages {
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); c.Package.Offers(object) {
				objects = append(objects, object)
			}
		}
	}
	return objects
}

func (c *Catalogue) findMakers(named *types.Named, depth int) {
	const mostForeign = 4
	foreign := named.Obj().Pkg() != c.Package.Typed.Types
	if c.constructed.At(named) != nil || foreign && depth > 1 {
		return
	}
	functions := c.Package.Functions
	for _, object := range c.members(named) {
		if function, ok := object.(*types.Func); ok && function.Pkg() != c.Package.Typed.Types && len(c.Makers) < 400 && !reachesOut.MatchString(object.Name()) {
			functions = append(slices.Clip(functions), c.Package.Describe(function))
		}
	}
	constructed, others := false, 0
	face, _ := named.Underlying().(*types.Interface)
	for _, f := range functions {
		for i, result := range f.Results {
			own := f.Object.Pkg() == c.Package.Typed.Types
			slice, first := result.Underlying().(*types.Slice)
			if first = first && !types.Identical(result, named); first {
				result = slice.Elem()
			}
			made, _ := api.Named(result)
			exact := made != nil && types.Identical(made, named)
			if f.Unfilled || !exact && (face == nil || face.Empty() || !own || f.Method || !types.Implements(result, face)) || !own && others == mostForeign {
				continue
			}
			if !own {
				others++
			}
			constructed = constructed || exact && !slices.ContainsFunc(f.Params, func(p api.Param) bool {
				return f.Method || api.Mentions(p.Type, func(part types.Type) bool { return types.Identical(part, named) })
			})
			if maker := (Maker{c.Function(f), i, first}); !c.closed && !slices.Contains(c.Makers, maker) {
				c.Makers = append(c.Makers, maker)
			}
		}
	}
	c.constructed.Set(named, constructed)
}

// reachesOut matches the constructors of other packages that are not worth a try in a sandbox.
var reachesOut = regexp.MustCompile(`^(Must|Dial|Listen|Lookup|Get$|Head$|Post|Start|Find|Command|NewFile$)`)

var pathName = regexp.MustCompile(`(?i)path|file|dir|folder|^root$`)

// Arguments returns the values for each parameter of a function. The literals near it join in.
func (c *Catalogue) Arguments(f *api.Function) [][]*Value {
	const mostNear = 6
	pools := make([][]*Value, len(f.Params))
	for i, param := range f.Params {
		pool := slices.Clone(c.For(param.Type))
		if has(param.Type, types.IsString) && pathName.MatchString(param.Name) {
			pool = c.paths(param.Type, pool)
		}
		near := c.Near(f, i)
		pool = append(pool, first(mostNear, near)...)
		for _, v := range first(mostNear/2, near) {
			if n, ok := v.Number(); ok && has(v.Type, types.IsInteger) && !v.Is(Huge) {
				pool = append(pool, slices.DeleteFunc([]*Value{number(v.Type, n-1), number(v.Type, n+1)}, func(v *Value) bool { return v == nil })...)
			}
		}
		if _, pointer := param.Type.Underlying().(*types.Pointer); i > 0 && pointer && types.Identical(param.Type, f.Params[0].Type) {
			pool = append(pool, Same(param.Type))
		}
		if f.Method && i == 0 && types.IsInterface(param.Type) {
			// Anything else would test the fake, or another type's method a second time.
			pool = c.Adopted(param.Type)
		}
		if f.Variadic && i == len(f.Params)-1 {
			pool = slices.Insert(pool, 0, zero(param.Type, "left out", 0))
		}
		pools[i] = validFirst(Distinct(pool))
	}
	return pools
}

// Near returns the literals near a function that fit one of its parameters.
func (c *Catalogue) Near(f *api.Function, param int) (values []*Value) {
	for _, l := range f.Near {
		if v := c.Fit(f.Params[param].Type, l); v != nil {
			values = append(values, v)
		}
	}
	return values
}

// Carrier returns a value of the type that has an [Value.Input], or nil.
func (c *Catalogue) Carrier(t types.Type) *Value {
	for _, v := range c.For(t) {
		if v.Input() != nil && !v.Is(Exceptional) {
			return v
		}
	}
	return nil
}

// Fit returns a literal as a value of a type, or wrapped in one, or nil.
func (c *Catalogue) Fit(t types.Type, l api.Literal) *Value {
	if v := fromConstant(t, l, 0); v != nil || l == nil || l.Kind() != constant.String {
		return v
	}
	if carrier := c.Carrier(t); carrier != nil {
		return carrier.WithInput(Text(carrier.Input().Type, constant.StringVal(l)))
	}
	return nil
}

// Examples returns the arguments of the tests' calls of a function. Base fills in those that are not literals.
func (c *Catalogue) Examples(f *api.Function, base []*Value) (examples [][]*Value) {
	for _, literals := range f.Examples {
		args := slices.Clone(base)
		for i := range min(len(args), len(literals)) {
			if v := c.Fit(f.Params[i].Type, literals[i]); v != nil {
				args[i] = v
			}
		}
		examples = append(examples, args)
	}
	return examples
}

// Seeds returns many texts for one parameter, to be tried one at a time: all
// those near the function, common formats, and those of the package's tests.
func (c *Catalogue) Seeds(f *api.Function, param int) []*Value {
	const mostOthers = 100
	t := f.Params[param].Type
	carrier := c.Carrier(t)
	if carrier == nil {
		return nil
	}
	seeds := c.Near(f, param)
	for _, text := range Formats(carrier.Input().Type) {
		seeds = append(seeds, carrier.WithInput(text))
	}
	others := 0
	for _, l := range c.Package.Literals {
		if l.Kind() == constant.String && others < mostOthers {
			seeds, others = append(seeds, c.Fit(t, l)), others+1
		}
	}
	return Distinct(seeds)
}
