package boundary

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
)

// memoryType returns the name that a stream which stays in memory has at run time, or "" for any other type.
func memoryType(t types.Type) string {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if named, ok := types.Unalias(t).(*types.Named); ok && named.Obj().Pkg() != nil {
		if name := "*" + named.Obj().Pkg().Path() + "." + named.Obj().Name(); slices.Contains(memoryTypes, name) {
			return name
		}
	}
	return ""
}

var memoryTypes = []string{"*bytes.Buffer", "*bytes.Reader", "*strings.Builder", "*strings.Reader", "*io.PipeReader", "*io.PipeWriter"}

// hashType matches the run-time names of the standard library's hashes and scratch buffers, and of what discards.
var hashType = regexp.MustCompile(`^\*?(sha\d+|md5|crc\d+|fnv|adler32|hmac|maphash|xxhash|gob)\.|^io\.discard$`)

// Infallible reports whether a stream that ends in this type, by its run-time name, is one that no caller would swap for a file.
func Infallible(name string) bool { return hashType.MatchString(name) }

// IsConnection reports whether a stream that ends in this type, by its run-time name, is on the network.
func IsConnection(name string) bool { return strings.HasPrefix(name, "*net.") }

func hasMethod(t types.Type, name string) bool {
	method, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
	_, ok := method.(*types.Func)
	return ok
}

// isStream reports whether a type reads or writes bytes.
func isStream(t types.Type) bool {
	for _, name := range []string{"Read", "Write", "WriteString", "ReadByte", "ReadRune", "WriteByte"} {
		method, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
		if method, ok := method.(*types.Func); ok && (len(name) > len("Write") || method.Signature().Params().Len() == 1 && isBytes(method.Signature().Params().At(0).Type())) {
			return true
		}
	}
	return false
}

// hasStream reports whether a type is a stream, or a struct that holds one, as an encoder does.
func hasStream(t types.Type) bool {
	if isStream(t) {
		return true
	}
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	fields, ok := t.Underlying().(*types.Struct)
	return ok && slices.ContainsFunc(slices.Collect(fields.Fields()), func(field *types.Var) bool {
		return memoryType(field.Type()) == "" && isStream(field.Type())
	})
}

// streams counts those that the call reads or writes, and of them the ones that may fail, going by their types.
func (c *callSite) streams() (all, live int) {
	var operands []ast.Expr
	if receiver := c.receiver(); receiver != nil {
		operands = append(operands, receiver)
	}
	for i, t := range c.parameters() {
		if isStream(t) && len(c.expr.Args) >= len(c.parameters()) {
			operands = append(operands, c.expr.Args[i])
		}
	}
	for _, operand := range operands {
		if t := c.TypeOf(operand); hasStream(t) {
			if all++; memoryType(t) == "" && !hasMethod(t, "BlockSize") && !c.isConsole(operand) {
				live++
			}
		}
	}
	return all, live
}

// isConsole recognises the standard streams for messages. Nobody could be told that they fail.
func (c *callSite) isConsole(expr ast.Expr) bool {
	selector, ok := ast.Unparen(expr).(*ast.SelectorExpr)
	if !ok {
		return false
	}
	object := c.Info.Uses[selector.Sel]
	return object != nil && object.Pkg() != nil && slices.Contains([]string{"os.Stderr", "io.Discard", "io/ioutil.Discard"}, object.Pkg().Path()+"."+object.Name())
}

// streamArguments returns the wrapper's parameters that are streams.
func (c *callSite) streamArguments() (names []string) {
	for i, t := range c.parameters() {
		if isStream(t) {
			names = append(names, argument(i))
		}
	}
	return names
}

// operands returns the receiver if a fault needs it, or else the streams from which it is made on the spot, as in json.NewEncoder(w).
func (c *callSite) operands() (operands []string) {
	receiver := c.receiver()
	if receiver == nil {
		return nil
	}
	candidates := []ast.Expr{receiver}
	if maker, ok := ast.Unparen(receiver).(*ast.CallExpr); ok {
		candidates = maker.Args
	}
	for _, expr := range candidates {
		t, text := c.TypeOf(expr), types.ExprString(expr)
		if !isPath(expr) || !hasStream(t) && (expr != receiver || c.ender() == "") {
			continue
		}
		if _, isStruct := t.Underlying().(*types.Struct); isStruct && c.Info.Types[expr].Addressable() {
			text = "&" + text
		}
		operands = append(operands, text)
	}
	return operands
}

// isPath reports whether an expression is a name, a chain of fields or the address of one.
func isPath(expr ast.Expr) bool {
	switch expr := ast.Unparen(expr).(type) {
	case *ast.SelectorExpr:
		return isPath(expr.X)
	case *ast.UnaryExpr:
		return expr.Op == token.AND && isPath(expr.X)
	case *ast.Ident:
		return true
	}
	return false
}
