package value

import (
	"fmt"
	"go/scanner"
	"go/token"
	"go/types"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/onager-go/onager/internal/subject/api"
)

// Names says how generated source refers to packages, types and helpers.
type Names struct {
	pkg  *api.Package
	from string
	// imports holds paths by name, and names the reverse.
	imports, names, helpers table
}

// table maps strings to strings, for many goroutines.
type table struct{ entries sync.Map }

func (t *table) set(key, value string) { t.entries.Store(key, value) }

func (t *table) get(key string) string {
	value, _ := t.entries.Load(key)
	text, _ := value.(string)
	return text
}

// NewNames returns the names for source about a package, in the package with the import path from.
func NewNames(pkg *api.Package, from string) *Names {
	n := &Names{pkg: pkg, from: from}
	for name, source := range standardHelpers {
		n.helpers.set(name, source)
	}
	for _, imported := range standardImports {
		n.Import(imported, path.Base(imported))
	}
	n.qualify(pkg.Typed.Types)
	return n
}

// Locals are the names that generated tests and programs keep for their own variables.
var Locals = strings.Fields("after arg before count done ended err got home i m open result taken try want")

// Import returns the name for a package, which is its own if that is free.
func (n *Names) Import(importPath, name string) string {
	for n.names.get(importPath) == "" {
		free := FreeName(name, n.Taken)
		if slices.Contains(Locals, free) {
			free = FreeName(name+"pkg", n.Taken)
		}
		if _, taken := n.imports.entries.LoadOrStore(free, importPath); !taken {
			n.names.set(importPath, free)
		}
	}
	return n.names.get(importPath)
}

// Taken reports whether a name means something in generated source.
func (n *Names) Taken(name string) bool {
	return n.imports.get(name) != "" || n.helpers.get(name) != "" || types.Universe.Lookup(name) != nil || token.IsKeyword(name) || name == "t" || name == "main"
}

// FreeName returns a name, with a number after it if it is taken.
func FreeName(name string, taken func(string) bool) string {
	free := name
	for i := 2; taken(free); i++ {
		free = name + strconv.Itoa(i)
	}
	return free
}

func (n *Names) qualify(pkg *types.Package) string {
	if pkg.Path() == n.pkg.ImportPath+"_test" {
		// The user's values stand beside the generated code.
		return ""
	}
	return n.Import(pkg.Path(), pkg.Name())
}

// Qualified returns the source for a package's member.
func (n *Names) Qualified(object types.Object) string {
	return strings.TrimPrefix(n.qualify(object.Pkg())+"."+object.Name(), ".")
}

// Type returns the source for a type. It writes interface{}, which even the oldest module compiles.
func (n *Names) Type(t types.Type) string {
	var source strings.Builder
	last, text := 0, types.TypeString(t, n.qualify)
	for offset, word := range words(text) {
		if word == "any" {
			source.WriteString(text[last:offset] + "interface{}")
			last = offset + len(word)
		}
	}
	return source.String() + text[last:]
}

// Signature returns the source for parameters and results, without their names.
func (n *Names) Signature(signature *types.Signature) string {
	blank := func(tuple *types.Tuple) *types.Tuple {
		var variables []*types.Var
		for v := range tuple.Variables() {
			variables = append(variables, types.NewParam(token.NoPos, nil, "", v.Type()))
		}
		return types.NewTuple(variables...)
	}
	return strings.TrimPrefix(n.Type(types.NewSignatureType(nil, nil, nil, blank(signature.Params()), blank(signature.Results()), signature.Variadic())), "func")
}

// Zero returns the source for a type's zero value, where the type is known from the context.
func (n *Names) Zero(t types.Type) string {
	switch t.Underlying().(type) {
	case *types.Struct, *types.Array:
		return n.Type(t) + "{}"
	}
	switch {
	case has(t, types.IsString):
		return `""`
	case has(t, types.IsBoolean):
		return "false"
	case has(t, types.IsNumeric):
		return "0"
	}
	return "nil"
}

// Callee returns a function, or a method with its receiver first, as a value.
func (n *Names) Callee(f *api.Function) string {
	if f.Method {
		return fmt.Sprintf("(%s).%s", n.Type(f.Params[0].Type), f.Object.Name())
	}
	return n.Qualified(f.Object) + n.TypeArgs(f)
}

// TypeArgs returns the source that instantiates a function, if it is generic.
func (n *Names) TypeArgs(f *api.Function) string {
	if len(f.TypeArgs) == 0 {
		return ""
	}
	var args []string
	for _, arg := range f.TypeArgs {
		args = append(args, n.Type(arg))
	}
	return "[" + strings.Join(args, ", ") + "]"
}

// Nameable reports whether generated source can write a type.
func (n *Names) Nameable(t types.Type) bool {
	return !api.Mentions(t, func(part types.Type) bool {
		switch part := part.(type) {
		case *types.TypeParam:
		case interface{ Obj() *types.TypeName }:
			return part.Obj().Pkg() != nil && (!part.Obj().Exported() || !n.importable(part.Obj().Pkg()))
		case *types.Struct:
			return slices.ContainsFunc(slices.Collect(part.Fields()), func(field *types.Var) bool { return !field.Exported() })
		case *types.Basic:
			return part.Kind() == types.Invalid
		}
		return false
	})
}

// importable applies the go command's rule on internal packages.
func (n *Names) importable(pkg *types.Package) bool {
	at := strings.LastIndex("/"+pkg.Path()+"/", "/internal/")
	if at < 0 {
		return !strings.HasPrefix(pkg.Path(), "vendor/")
	}
	return !n.pkg.Standard && at > 0 && strings.HasPrefix(n.from+"/", pkg.Path()[:at])
}

// words yields the identifiers in some source that do not follow a dot, by offset. One that precedes a dot ends with it.
func words(source string) func(yield func(int, string) bool) {
	return func(yield func(int, string) bool) {
		var s scanner.Scanner
		file := token.NewFileSet().AddFile("", -1, len(source))
		s.Init(file, []byte(source), nil, 0)
		for before := token.ILLEGAL; before != token.EOF; {
			pos, kind, word := s.Scan()
			if offset := file.Offset(pos); kind == token.IDENT && before != token.PERIOD {
				if rest := source[offset+len(word):]; strings.HasPrefix(rest, ".") && !strings.HasPrefix(rest, "...") {
					word += "."
				}
				if !yield(offset, word) {
					return
				}
			}
			before = kind
		}
	}
}

// Needs returns the helpers that some source uses, and the packages that it and they use, as paths by name.
func (n *Names) Needs(source string) (helpers []string, imports map[string]string) {
	imports = map[string]string{}
	seen := map[string]bool{}
	for queue := []string{source}; len(queue) > 0; queue = queue[1:] {
		for _, word := range words(queue[0]) {
			if name, qualifies := strings.CutSuffix(word, "."); qualifies && n.imports.get(name) != "" {
				imports[name] = n.imports.get(name)
			} else if helper := n.helpers.get(word); helper != "" && !seen[word] {
				seen[word], helpers, queue = true, append(helpers, helper), append(queue, helper)
			}
		}
	}
	return helpers, imports
}

// File returns a whole file around some declarations.
func (n *Names) File(packageName, declarations string) string {
	helpers, imports := n.Needs(declarations)
	return "package " + packageName + "\n\n" + Imports(imports) + "\n" + strings.Join(append([]string{declarations}, helpers...), "\n\n") + "\n"
}

// Imports returns the declaration that imports some paths by name, the standard library first.
func Imports(imports map[string]string) string {
	var groups [2]string
	for _, name := range slices.SortedFunc(maps.Keys(imports), func(a, b string) int { return strings.Compare(imports[a], imports[b]) }) {
		spec, group := strconv.Quote(imports[name]), 0
		if name != path.Base(imports[name]) {
			spec = name + " " + spec
		}
		if root, _, _ := strings.Cut(imports[name], "/"); strings.Contains(root, ".") {
			group = 1
		}
		groups[group] += "\t" + spec + "\n"
	}
	return "import (\n" + strings.Trim(groups[0]+"\n"+groups[1], "\n") + "\n)\n"
}
