package wrap

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/types"
	"maps"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/subject/api"
	"github.com/onager-go/onager/internal/subject/value"
)

// guarded writes a function, or a method of a view. For a method, original is the view's field.
func (w *writer) guarded(f *api.Function, signature *types.Signature, receiver, original string) {
	name := f.Object.Name()
	declared, passed, ok := w.typeParams(named(signature.TypeParams()))
	if !ok || !w.Nameable(signature) {
		if w.unguarded[f.Name] = "its signature has a type that cannot be named from outside"; !f.Method && signature.TypeParams().Len() == 0 {
			w.printf("\n// %s is [%s], unguarded.\nvar %[1]s = %[2]s\n", name, original)
		}
		return
	}
	// A parameter must not hide a package or a builtin that the body needs.
	renamed, used := map[string]string{}, map[string]bool{w.run: true, w.failure: true, w.holds: true}
	for _, name := range identifiers(passed + " " + receiver) {
		used[name] = true
	}
	clashes := maps.Clone(used)
	for _, param := range f.Params {
		used[param.Name] = true
	}
	local := func(name string) string {
		name = value.FreeName(name, func(name string) bool { return used[name] || w.Taken(name) })
		used[name] = true
		return name
	}
	var params, args []string
	for _, param := range f.Params {
		if renamed[param.Name] = param.Name; w.Taken(param.Name) && param.Name != "t" || clashes[param.Name] {
			renamed[param.Name] = local(param.Name)
		}
		args = append(args, renamed[param.Name])
	}
	head, callee := "func ", original+passed
	if f.Method {
		head, callee = "func ("+args[0]+" "+receiver+") ", args[0]+"."+original+"."+name
		renamed[f.Params[0].Name], args = args[0]+"."+original, args[1:]
	}
	for i := range args {
		t := w.Type(signature.Params().At(i).Type())
		if params = append(params, args[i]+" "+t); f.Variadic && i == len(args)-1 {
			params[i], args[i] = args[i]+" ..."+strings.TrimPrefix(t, "[]"), args[i]+"..."
		}
	}
	list, call := declared+"("+strings.Join(params, ", ")+")", callee+"("+strings.Join(args, ", ")+")"
	var kinds []string
	for result := range signature.Results().Variables() {
		kinds = append(kinds, w.Type(result.Type()))
	}
	twin, doc := name, fmt.Sprintf("is [%s.%s], guarded.", w.Import(w.pkg.ImportPath, ""), f.Name)
	if !f.ReturnsError() {
		doc = fmt.Sprintf("is like %s, and returns an error if that would not return.", name)
		if twin = value.FreeName("Try"+name, func(twin string) bool { return f.Method && w.function(strings.TrimSuffix(f.Name, name)+twin) != nil }); !f.Method {
			twin = w.fresh(twin)
			w.printf("\n// %s is [%s], unguarded.\nfunc %[1]s%[3]s (%[4]s) {\n%[5]s%[6]s\n}\n", name, original, list, strings.Join(kinds, ", "), strings.Repeat("return ", min(len(kinds), 1)), call)
		}
	}
	w.twins[f.Name] = twin
	w.printf("\n// %s %s\n%s%[1]s%[4]s", twin, doc, head, list)
	w.body(f, kinds, call, local, renamed)
}

// body writes the results and the body of a guarded function. A call that overruns
// may yet assign its results, so it gets variables that the function does not return.
func (w *writer) body(f *api.Function, kinds []string, call string, local func(string) string, renamed map[string]string) {
	if f.ReturnsError() {
		kinds = kinds[:len(kinds)-1]
	}
	var results, zeros, values []string
	for i, kind := range kinds {
		zeros, values = append(zeros, local(fmt.Sprint("zero", i+1))), append(values, local(fmt.Sprint("result", i+1)))
		results = append(results, zeros[i]+" "+kind)
	}
	returning := func(values []string, err string) string {
		return "return " + strings.Join(append(slices.Clone(values), err), ", ")
	}
	w.printf("(%s) {\n", strings.Join(append(results, "_ error"), ", "))
	name, failure := w.pkg.Name+"."+f.Name, local("failure")
	var explanations string
	for _, check := range w.checks {
		if check.Function != f.Name {
			continue
		}
		source, words := rename(check.Condition, renamed), check.Condition
		if check.Finding == "" {
			source, words = "!"+w.holds+"(func() bool { return "+source+" })", "!("+words+")"
		}
		if check.Refuses {
			w.printf("if %s {\n%s\n}\n", source, returning(zeros, fmt.Sprintf("&%s{Func: %q, Check: %q, Refused: true}", w.failure, name, words)))
		} else {
			explanations += fmt.Sprintf("if %s.Stack != nil && %s {\n%[1]s.Check = %[3]q\n}\n", failure, source, words)
		}
	}
	assigned, err := values, "nil"
	if len(values) > 0 {
		w.printf("%s := %s\n", strings.Join(values, ", "), strings.Join(zeros, ", "))
	}
	if f.ReturnsError() {
		err = local("err")
		assigned = append(slices.Clone(values), err)
		w.printf("var %s error\n", err)
	}
	if len(assigned) > 0 {
		call = strings.Join(assigned, ", ") + " = " + call
	}
	w.printf("if %s := %s(%q, func() { %s }); %[1]s != nil {\n%[5]s%[6]s\n}\n%[7]s\n}\n", failure, w.run, name, call, explanations, returning(zeros, failure), returning(values, err))
}

// rename returns a condition with other source in the place of its parameters.
func rename(condition string, names map[string]string) string {
	expression, err := parser.ParseExpr(condition)
	if err != nil {
		return condition
	}
	var visit func(node ast.Node) bool
	visit = func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.SelectorExpr:
			ast.Inspect(node.X, visit)
			return false
		case *ast.CallExpr:
			// A builtin keeps its name, even if a parameter has the same.
			if name, ok := node.Fun.(*ast.Ident); ok && types.Universe.Lookup(name.Name) != nil {
				for _, arg := range node.Args {
					ast.Inspect(arg, visit)
				}
				return false
			}
		case *ast.Ident:
			if name := names[node.Name]; name != "" {
				node.Name = name
			}
		}
		return true
	}
	ast.Inspect(expression, visit)
	return printed(expression)
}

func identifiers(source string) []string {
	return strings.FieldsFunc(source, func(r rune) bool { return strings.ContainsRune("[], ", r) })
}
