package api

import (
	"cmp"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Literal is a string or a number in the source, or nil.
type Literal = constant.Value

// Literals are distinct, and the likeliest to matter come first.
type Literals []Literal

// Bounds on what is kept, so that a test with a huge table costs no more than a long one.
const (
	mostLiterals   = 400
	mostExamples   = 60
	longestLiteral = 4 << 10
)

// distinct keeps the first of each literal.
func distinct(lists ...Literals) (kept Literals) {
	seen := map[string]bool{}
	for _, list := range lists {
		for _, l := range list {
			if len(kept) == mostLiterals {
				return kept
			}
			if text := l.ExactString(); !seen[text] {
				seen[text], kept = true, append(kept, l)
			}
		}
	}
	return kept
}

// declaration is what one top-level declaration holds.
type declaration struct {
	literals Literals
	mentions []string
}

// mine gives each function the literals near it: those in the tests that
// mention it, with the tables that they use, and those in its own code.
func (p *Package) mine() {
	examples := map[string][][]Literal{}
	tables, users := map[string]*declaration{}, map[string][]*declaration{}
	counts, byText := map[string]int{}, map[string]Literal{}
	for _, path := range p.Paths(p.TestGoFiles, p.XTestGoFiles) {
		// A test that does not parse only gives fewer literals.
		file, _ := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		for _, node := range declarations(file) {
			d := scan(node, examples)
			for _, l := range d.literals {
				counts[l.ExactString()]++
				byText[l.ExactString()] = l
			}
			for _, name := range d.mentions {
				users[name] = append(users[name], d)
			}
			if spec, ok := node.(*ast.ValueSpec); ok {
				tables[spec.Names[0].Name] = d
			}
		}
	}
	for _, text := range slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) }) {
		p.Literals = append(p.Literals, byText[text])
	}
	p.Literals = distinct(p.Literals)

	code, own := map[string][]*declaration{}, map[token.Pos]*declaration{}
	for _, file := range p.Typed.Files {
		for _, node := range declarations(file.Syntax) {
			switch d := scan(node, examples); node := node.(type) {
			case *ast.FuncDecl:
				own[node.Name.Pos()], code[node.Name.Name] = d, append(code[node.Name.Name], d)
			case *ast.ValueSpec:
				code[node.Names[0].Name] = []*declaration{d}
			}
		}
	}
	for _, f := range p.Functions {
		var direct, tested, inside []Literals
		for _, args := range examples[f.Object.Name()] {
			if f.Method {
				args = append([]Literal{nil}, args...)
			}
			if len(args) == len(f.Params) || f.Variadic && len(args) >= len(f.Params)-1 {
				f.Examples = append(f.Examples, args)
				direct = append(direct, slices.DeleteFunc(slices.Clone(args), func(l Literal) bool { return l == nil }))
			}
		}
		// The test that is about this function is the likeliest to mention little else.
		tests := slices.SortedStableFunc(slices.Values(users[f.Object.Name()]), func(a, b *declaration) int { return len(a.mentions) - len(b.mentions) })
		for _, d := range tests[:min(len(tests), mostExamples)] {
			tested = append(tested, d.literals)
			for _, name := range d.mentions {
				if table := tables[name]; table != nil {
					tested = append(tested, table.literals)
				}
			}
		}
		if d := own[f.Object.Pos()]; d != nil {
			inside, f.Mentions = []Literals{d.literals}, d.mentions
			for _, name := range d.mentions {
				for _, used := range code[name][:min(len(code[name]), 2)] {
					inside = append(inside, used.literals)
				}
			}
		}
		f.Near = distinct(interleave(distinct(direct...), distinct(inside...), distinct(tested...)))
	}
}

func interleave(lists ...Literals) (mixed Literals) {
	for i := range mostLiterals {
		for _, list := range lists {
			if i < len(list) {
				mixed = append(mixed, list[i])
			}
		}
	}
	return mixed
}

func declarations(file *ast.File) (nodes []ast.Node) {
	if file == nil {
		return nil
	}
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			nodes = append(nodes, decl)
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				if spec, ok := spec.(*ast.ValueSpec); ok {
					nodes = append(nodes, spec)
				}
			}
		}
	}
	return nodes
}

// messengers take text that is about a run, and is no input.
var messengers = strings.Fields("Error Errorf Fatal Fatalf Log Logf Skip Skipf Print Printf Println panic")

// scan reads a declaration, and adds to examples the calls with a literal argument.
func scan(root ast.Node, examples map[string][][]Literal) *declaration {
	d, mentioned := &declaration{}, map[string]bool{}
	ast.Inspect(root, func(node ast.Node) bool {
		if l := literal(node); l != nil {
			d.literals = append(d.literals, l)
			return false
		}
		switch node := node.(type) {
		case *ast.Field:
			return false
		case *ast.Ident:
			if !mentioned[node.Name] {
				mentioned[node.Name], d.mentions = true, append(d.mentions, node.Name)
			}
		case *ast.CallExpr:
			name, args := callee(node), make([]Literal, len(node.Args))
			for i, arg := range node.Args {
				args[i] = literal(arg)
			}
			if len(examples[name]) < mostExamples && slices.ContainsFunc(args, func(l Literal) bool { return l != nil }) {
				examples[name] = append(examples[name], args)
			}
			return !slices.Contains(messengers, name) || len(args) == 0 || args[0] == nil
		}
		return true
	})
	d.literals = distinct(d.literals)
	return d
}

func callee(call *ast.CallExpr) string {
	switch function := call.Fun.(type) {
	case *ast.Ident:
		return function.Name
	case *ast.SelectorExpr:
		return function.Sel.Name
	}
	return ""
}

// literal sees through a sign, and through []byte("…") and []byte{…}.
func literal(node ast.Node) Literal {
	switch node := node.(type) {
	case *ast.BasicLit:
		if l := constant.MakeFromLiteral(node.Value, node.Kind, 0); l.Kind() != constant.Unknown && node.Kind != token.IMAG && len(node.Value) <= longestLiteral {
			return l
		}
	case *ast.UnaryExpr:
		if l := literal(node.X); l != nil && node.Op == token.SUB && l.Kind() != constant.String {
			return constant.UnaryOp(token.SUB, l, 0)
		}
	case *ast.CallExpr:
		if isBytes(node.Fun) && len(node.Args) == 1 {
			return literal(node.Args[0])
		}
	case *ast.CompositeLit:
		if !isBytes(node.Type) || len(node.Elts) > longestLiteral {
			return nil
		}
		var text []byte
		for _, element := range node.Elts {
			l := literal(element)
			if l == nil {
				return nil
			}
			b, _ := strconv.ParseUint(l.ExactString(), 10, 8)
			text = append(text, byte(b))
		}
		return constant.MakeString(string(text))
	}
	return nil
}

func isBytes(expr ast.Expr) bool {
	slice, ok := expr.(*ast.ArrayType)
	if !ok || slice.Len != nil {
		return false
	}
	element, ok := slice.Elt.(*ast.Ident)
	return ok && (element.Name == "byte" || element.Name == "uint8")
}
