package wrap

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/api"
	"github.com/onager-go/onager/internal/subject/build"
	"github.com/onager-go/onager/internal/subject/load"
)

// guard is the package to be written.
type guard struct {
	Options
	pkg                                  *api.Package
	name, importPath, file, relativeFile string
	// tags are the build tags under which the API was read.
	tags   []string
	checks []Check

	// Writing the source sets these. Twins holds, by function, the name of the guarded form, and views that of each type's constructor.
	twins     map[string]string
	views     map[string]view
	unguarded map[string]string
}

const fileName = "guard.go"

func newGuard(ctx context.Context, c *campaign.Campaign, options Options) (*guard, error) {
	target := c.Project.Targets[0]
	if err := api.Resolve(ctx, c.Project, c.Project.Targets); err != nil {
		return nil, err
	}
	pkg, err := api.Read(c.Project, target)
	if err != nil {
		return nil, err
	}
	g := &guard{Options: options, pkg: pkg, tags: strings.FieldsFunc(c.Project.Flags.Set["tags"], func(r rune) bool { return r == ',' || r == ' ' })}
	if err := g.locate(c.Project); err != nil {
		return nil, err
	}
	for _, domain := range options.Domains {
		if err := g.declare(domain); err != nil {
			return nil, fmt.Errorf("--domain %q: %w", domain, err)
		}
	}
	if err := g.mayWrite(); err != nil {
		return nil, err
	}
	return g, g.compiles(ctx, c)
}

func (g *guard) locate(project *load.Project) error {
	dir := g.Dir
	if dir == "" {
		// At the root of a workspace, the working folder is in no module.
		home, err := project.Home(cmp.Or(within(project.Dir, project.Modules), g.pkg.Dir))
		if err != nil {
			return err
		}
		dir = filepath.Join(cmp.Or(within(project.Dir, project.Modules), home.Dir), g.pkg.Name+"guard")
	} else if !filepath.IsAbs(dir) {
		dir = filepath.Join(project.Dir, dir)
	}
	dir = resolved(filepath.Clean(dir))
	home, err := project.Home(dir)
	if err != nil {
		return err
	}
	below, inside := strings.CutPrefix(dir, home.Dir+"/")
	if !inside || unseen.MatchString(below) {
		return fmt.Errorf("-o %s: name a folder inside the module at %s, where the go command looks for packages", g.Dir, home.Dir)
	}
	g.name = strings.NewReplacer("-", "", ".", "").Replace(filepath.Base(dir))
	if !token.IsIdentifier(g.name) || g.name == "main" {
		return fmt.Errorf("-o %s: a package cannot be named %q; choose another folder", g.Dir, g.name)
	}
	g.importPath, g.file = home.ImportPath+"/"+below, filepath.Join(dir, fileName)
	g.relativeFile, err = filepath.Rel(project.Root, g.file)
	return err
}

var unseen = regexp.MustCompile(`(^|/)([._]|(vendor|testdata)(/|$))`)

// within returns a path if it is in one of the folders, and else "".
func within(path string, folders []string) string {
	if sandbox.Within(path, folders...) {
		return path
	}
	return ""
}

// resolved follows the links in as much of a path as exists.
func resolved(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return filepath.Join(resolved(filepath.Dir(path)), filepath.Base(path))
}

func (g *guard) function(name string) *api.Function {
	if i := slices.IndexFunc(g.pkg.Functions, func(f *api.Function) bool { return f.Name == name }); i >= 0 {
		return g.pkg.Functions[i]
	}
	return nil
}

func (g *guard) declare(domain string) error {
	name, condition, found := strings.Cut(domain, ":")
	if name = strings.TrimSpace(name); !found {
		return errors.New("write it like 'Sample: takenum >= 0' or 'Type.Method: len(key) > 0'")
	}
	if g.function(name) == nil {
		i := slices.IndexFunc(g.pkg.Functions, func(f *api.Function) bool {
			return strings.EqualFold(f.Name, name) || strings.EqualFold(f.Object.Name(), name)
		})
		if i >= 0 {
			return fmt.Errorf("write the function as %s", g.pkg.Functions[i].Name)
		}
		return fmt.Errorf("%s exports no function %s; go doc lists those that it does", g.pkg.ImportPath, name)
	}
	expression, err := parser.ParseExpr(condition)
	if err != nil {
		return fmt.Errorf("the condition is not a Go expression: %w", err)
	}
	g.checks = append(g.checks, Check{Function: name, Condition: printed(expression), Refuses: true})
	return nil
}

// printed returns an expression's source, with no comments.
func printed(expression ast.Expr) string {
	var source strings.Builder
	_ = format.Node(&source, token.NewFileSet(), expression)
	return source.String()
}

// expresses reports whether a condition means the same for every instance of a generic function.
func (g *guard) expresses(check Check) bool {
	f := g.function(check.Function)
	rest := regexp.MustCompile(`(len|cap)\(\w+\)|"(\\.|[^"])*"`).ReplaceAllString(check.Condition, "")
	for i, t := range genericParams(f) {
		if api.HasTypeParam(t) && regexp.MustCompile(`\b`+f.Params[i].Name+`\b`).MatchString(rest) {
			return false
		}
	}
	return true
}

func genericParams(f *api.Function) (params []types.Type) {
	signature := f.Object.Origin().Signature()
	if f.Method {
		params = append(params, signature.Recv().Type())
	}
	for param := range signature.Params().Variables() {
		params = append(params, param.Type())
	}
	return params
}

// compiles has the compiler look at the guard, and blames a domain where it can.
func (g *guard) compiles(ctx context.Context, c *campaign.Campaign) error {
	builder, err := c.Builder()
	if err != nil {
		return err
	}
	source := g.source(g.TimeLimit)
	for _, check := range g.checks {
		if reason := g.unguarded[check.Function]; reason != "" {
			return fmt.Errorf("--domain: %s cannot be guarded, because %s", check.Function, reason)
		}
	}
	_, err = builder.Build(ctx, build.Order{Project: c.Project, Package: g.importPath, Files: build.Overlay{g.file: source}})
	output, refused := build.Refusal(err)
	if !refused {
		return err
	}
	lines := bytes.Split(source, []byte("\n"))
	for _, match := range regexp.MustCompile(fileName+`:(\d+):\d+: (.*)`).FindAllStringSubmatch(output, -1) {
		var line int
		_, _ = fmt.Sscan(match[1], &line)
		for _, check := range g.checks {
			if line < len(lines) && bytes.Contains(lines[line], fmt.Appendf(nil, "%q, Check: %q", g.pkg.Name+"."+check.Function, "!("+check.Condition+")")) {
				var names []string
				for _, param := range g.function(check.Function).Params {
					names = append(names, param.Name)
				}
				return fmt.Errorf("--domain '%s: %s': %s; it can use %s, the package, and those like strings, slices and math", check.Function, check.Condition, match[2], strings.Join(names, ", "))
			}
		}
	}
	return fmt.Errorf("the guard does not compile in %s, which must be a folder of its own from which %s can be imported\n%s", filepath.Dir(g.relativeFile), g.pkg.ImportPath, output)
}

var seal = regexp.MustCompile(`(?m)^// Digest: (\w+)\n`)

// sealed returns source with a digest of itself, by which an edit can be told.
func sealed(source []byte) []byte {
	return seal.ReplaceAll(source, []byte("// Digest: "+experiment.Digest(string(seal.ReplaceAll(source, nil)))+"\n"))
}

func (g *guard) mayWrite() error {
	text, err := os.ReadFile(g.file)
	// Git may have changed the line ends.
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err == nil && (!seal.Match(text) || !bytes.Equal(sealed(text), text)):
		return fmt.Errorf("%s was written or edited by hand; move it away, or choose another folder with -o", g.relativeFile)
	}
	return err
}

func (g *guard) write() error {
	// The probe took a while, in which the file may have been edited.
	if err := errors.Join(g.mayWrite(), os.MkdirAll(filepath.Dir(g.file), 0o755)); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(g.file), "."+fileName)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(sealed(g.source(g.TimeLimit)))
	if err := errors.Join(err, draft.Chmod(0o644), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), g.file)
}
