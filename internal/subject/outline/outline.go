// Package outline says what a piece of code might use, from syntax alone.
//
// Top-level names are nodes, and a node leads to every name that its
// declaration mentions. A type leads to all that its methods mention, since
// any of them may be called through an interface. Names are not told apart by
// package or scope, so the answer may be too large but is not too small.
package outline

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"regexp"
	"strconv"
	"strings"
)

// Set holds mentions: identifiers, members of imported packages written as
// "path/to/pkg.Member", and short string literals in double quotes.
type Set map[string]bool

// Outline is the graph of some files.
type Outline struct {
	// Variables lists the package-level variables.
	Variables []string
	// Tests counts the functions that go test might run, and NameBytes their names' lengths.
	Tests, NameBytes int
	// Members holds the members of imported packages that any declaration
	// mentions, and path.* for an import whose members cannot be told.
	Members Set

	mentions map[string]Set
}

var (
	testName      = regexp.MustCompile(`^(Test|Fuzz|Example)`)
	versionSuffix = regexp.MustCompile(`[./]v\d+$`)
)

// New returns the outline of no file.
func New() *Outline { return &Outline{Members: Set{}, mentions: map[string]Set{}} }

// Read outlines the files.
func Read(paths []string) (*Outline, error) {
	o := New()
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		o.Add(file)
	}
	return o, nil
}

// Add outlines one more file.
func (o *Outline) Add(file *ast.File) {
	imports := map[string]string{}
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		name := path.Base(versionSuffix.ReplaceAllString(imported, ""))
		if spec.Name != nil {
			name = spec.Name.Name
		}
		if imports[name] = imported; name == "." || strings.Contains(imported, ".") {
			o.Members[imported+".*"] = true
		}
	}
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			name, _, _ := strings.Cut(FunctionName(decl), ".")
			o.mention(name, decl, imports)
			if decl.Recv == nil && testName.MatchString(name) {
				o.Tests++
				o.NameBytes += len(name) + 1
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					o.mention(spec.Name.Name, spec, imports)
				case *ast.ValueSpec:
					for _, name := range spec.Names {
						o.mention(name.Name, spec, imports)
						if decl.Tok == token.VAR && name.Name != "_" {
							o.Variables = append(o.Variables, name.Name)
						}
					}
				}
			}
		}
	}
}

// FunctionName returns Name, or Type.Method.
func FunctionName(decl *ast.FuncDecl) string {
	if decl.Recv != nil {
		for node := range ast.Preorder(decl.Recv) {
			if field, ok := node.(*ast.Field); ok {
				for node := range ast.Preorder(field.Type) {
					if ident, ok := node.(*ast.Ident); ok {
						return ident.Name + "." + decl.Name.Name
					}
				}
			}
		}
	}
	return decl.Name.Name
}

func (o *Outline) mention(name string, decl ast.Node, imports map[string]string) {
	const longestLiteral = 80
	if o.mentions[name] == nil {
		o.mentions[name] = Set{}
	}
	set := o.mentions[name]
	for node := range ast.Preorder(decl) {
		switch node := node.(type) {
		case *ast.Ident:
			if node.Name != "_" {
				set[node.Name] = true
			}
		case *ast.BasicLit:
			if node.Kind == token.STRING && len(node.Value) <= longestLiteral {
				set[node.Value] = true
			}
		case *ast.SelectorExpr:
			if pkg, ok := node.X.(*ast.Ident); ok && imports[pkg.Name] != "" {
				member := imports[pkg.Name] + "." + node.Sel.Name
				set[member], o.Members[member] = true, true
			}
		}
	}
}

// Mentions reports whether any declaration mentions the name.
func (o *Outline) Mentions(name string) bool {
	for _, set := range o.mentions {
		if set[name] {
			return true
		}
	}
	return false
}

// Declares reports whether there is a top-level declaration of this name.
func (o *Outline) Declares(name string) bool { return o.mentions[name] != nil }

// AlwaysWith reports whether every declaration that mentions the name mentions the other too.
func (o *Outline) AlwaysWith(name, other string) bool {
	for _, set := range o.mentions {
		if set[name] && !set[other] {
			return false
		}
	}
	return true
}

// Reach returns the roots and all that they lead to in the outlines.
func Reach(outlines []*Outline, roots ...string) Set {
	reached := Set{}
	for _, root := range roots {
		reached[root] = true
	}
	for queue := roots; len(queue) > 0; queue = queue[1:] {
		for _, o := range outlines {
			for name := range o.mentions[queue[0]] {
				if !reached[name] {
					reached[name] = true
					queue = append(queue, name)
				}
			}
		}
	}
	return reached
}

// Covers reports whether a function, named as by [FunctionName], is in a reach.
func (s Set) Covers(function string) bool {
	name, _, _ := strings.Cut(function, ".")
	return s[name]
}
