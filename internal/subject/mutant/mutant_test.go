package mutant

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
	"github.com/bluekeyes/go-gitdiff/gitdiff"

	"github.com/onager-go/onager/internal/subject/load"
	"github.com/onager-go/onager/internal/subject/source"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func everyFile(string) bool { return true }

// typeCheck loads packages from a new module that holds one file.
func typeCheck(t testing.TB, source string, patterns ...string) (checked []*load.Typed) {
	t.Helper()
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module sample\ngo 1.24\n"), 0o644))
	must(t, os.WriteFile(filepath.Join(dir, "sample.go"), []byte(source), 0o644))
	project, err := load.Open(t.Context(), dir)
	must(t, err)
	must(t, project.Select(t.Context(), patterns))
	must(t, project.Resolve(t.Context(), project.Targets))
	for _, pkg := range project.Targets {
		typed, err := project.TypeCheck(pkg)
		must(t, err)
		checked = append(checked, typed)
	}
	return checked
}

func find(t *testing.T, typed *load.Typed) []*Mutant {
	t.Helper()
	units, err := source.Read(typed, everyFile)
	must(t, err)
	return Find(units, Kinds)
}

func sample(t *testing.T) string {
	text, err := os.ReadFile("testdata/sample.go")
	must(t, err)
	return string(text)
}

// TestPlaces compares the kinds found on each line with those that its comment names after "want".
func TestPlaces(t *testing.T) {
	source := sample(t)
	found, seen := map[int][]string{}, map[*Kind]bool{}
	for _, m := range find(t, typeCheck(t, source)[0]) {
		found[m.Lines.First], seen[m.Kind] = append(found[m.Lines.First], m.Kind.Name), true
	}
	for i, line := range strings.Split(source, "\n") {
		_, comment, _ := strings.Cut(line, "// want")
		want, got := slices.Sorted(strings.FieldsSeq(comment)), slices.Sorted(slices.Values(found[i+1]))
		if !slices.Equal(got, want) {
			t.Errorf("line %d has %v: %s", i+1, got, line)
		}
	}
	for _, kind := range Kinds {
		if !seen[kind] {
			t.Errorf("the sample has no %s", kind.Name)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	ids := func(source string) (ids []string) {
		for _, m := range find(t, typeCheck(t, source)[0]) {
			ids = append(ids, m.ID+m.Message)
		}
		return ids
	}
	source := sample(t)
	want := ids(source)
	for name, variant := range map[string]string{
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(source, "\n", "\r\n"),
		"spaces":       strings.TrimSpace(strings.ReplaceAll(source, "\t", "  ")),
		"letter case":  strings.ReplaceAll(source, "//onager:ignore", "// Onager:Ignore"),
	} {
		if got := ids(variant); !slices.Equal(got, want) {
			t.Errorf("%s:\n%s", name, udiff.Unified("want", "got", strings.Join(want, "\n"), strings.Join(got, "\n")))
		}
	}
}

func TestBadDirectives(t *testing.T) {
	for comment, message := range map[string]string{"//onager:ignore": "needs a reason", "//onager:ignor why": "no directive onager:ignor"} {
		_, err := source.Read(typeCheck(t, "package sample\n\n"+comment+"\nvar A = 1\n")[0], everyFile)
		if err == nil || !strings.Contains(err.Error(), "sample.go:3:1") || !strings.Contains(err.Error(), message) {
			t.Errorf("%s: %v", comment, err)
		}
	}
}

// importer serves the imports of a package that has been checked.
type importer struct{ *types.Package }

func (i importer) Import(path string) (*types.Package, error) {
	for _, pkg := range i.Imports() {
		if pkg.Path() == path {
			return pkg, nil
		}
	}
	return nil, fmt.Errorf("%s is not imported", path)
}

func apply(t *testing.T, patch string, text []byte) string {
	t.Helper()
	files, _, err := gitdiff.Parse(strings.NewReader(patch))
	must(t, err)
	var applied strings.Builder
	must(t, gitdiff.Apply(&applied, bytes.NewReader(text), files[0]))
	return applied.String()
}

// checkMutants holds a package's mutants to their promises, and type-checks the first so many.
func checkMutants(t *testing.T, typed *load.Typed, mutants []*Mutant, most int) {
	ids, texts := map[string]bool{}, map[string]*Mutant{}
	for i, m := range mutants {
		patched := string(m.Patched())
		if twin := texts[patched]; ids[m.ID] || twin != nil {
			t.Errorf("%s:%d: %s has the id or the text of another", m.File.Path, m.Lines.First, m.Message)
		}
		if ids[m.ID], texts[patched] = true, m; i >= most {
			continue
		}
		if strings.Count(patched, "\n") != strings.Count(string(m.File.Text), "\n") {
			t.Errorf("%s:%d: %s moves lines", m.File.Path, m.Lines.First, m.Message)
		}
		patch, err := m.Patch("file")
		must(t, err)
		if applied := apply(t, patch, m.File.Text); applied != patched {
			t.Errorf("this patch does something else than its edits:\n%s", patch)
		}
		var files []*ast.File
		for _, source := range typed.Files {
			if source.Path == m.File.Path {
				source.Syntax, err = parser.ParseFile(typed.Fset, source.Path, patched, parser.SkipObjectResolution)
			}
			files = append(files, source.Syntax)
		}
		if err == nil {
			_, err = (&types.Config{Importer: importer{typed.Types}}).Check(typed.Types.Path(), typed.Fset, files, nil)
		}
		// A mutant with no switch is built before it is judged, and dropped if that fails.
		if err != nil && m.Switch != nil {
			t.Errorf("%s does not compile: %v\n%s", m.Message, err, patch)
		}
	}
}

// TestPatchesCompile takes a seeded sample from real code. ONAGER_PATCHES=std takes all that is in those packages.
func TestPatchesCompile(t *testing.T) {
	patterns, most := []string{".", "bufio", "container/...", "encoding/csv", "go/scanner", "net/url", "path", "slices", "text/tabwriter"}, 150
	if wanted := os.Getenv("ONAGER_PATCHES"); wanted != "" {
		patterns, most = strings.Fields(wanted), 1e9
	}
	for _, typed := range typeCheck(t, sample(t), patterns...) {
		t.Run(typed.Types.Path(), func(t *testing.T) {
			t.Parallel()
			mutants := find(t, typed)
			rand.New(rand.NewPCG(1, 1)).Shuffle(len(mutants), func(i, j int) { mutants[i], mutants[j] = mutants[j], mutants[i] })
			checkMutants(t, typed, mutants, most)
		})
	}
}

func FuzzFind(f *testing.F) {
	f.Add("func f(a, b int) int { if a < b && b > 0 { a--; b /= 1 }; return a-(-b) }")
	f.Add("func f(s []int) (n int) { for _, v := range s[1:] { switch v { case 1: continue; default: n += v } }; return } //onager:ignore x")
	f.Add(`func f(a int, b bool) (int, string) {if-a>0{return-a,"x"};if!b{return(a),""};for!b{b=!b};return 1,"y"}`)
	f.Add("func f(v int) int { switch v { case 0: v++; default: v-- }; return v }")
	imports := regexp.MustCompile(`import|line `)
	f.Fuzz(func(t *testing.T, declarations string) {
		typed, text := &load.Typed{Fset: token.NewFileSet(), Info: load.NewInfo()}, "package p\n"+declarations
		file, err := parser.ParseFile(typed.Fset, "p.go", text, parser.ParseComments)
		if err != nil || imports.MatchString(text) {
			return
		}
		typed.Files = []load.SourceFile{{Path: "p.go", Text: []byte(text), Syntax: file}}
		if typed.Types, err = new(types.Config).Check("p", typed.Fset, []*ast.File{file}, typed.Info); err != nil {
			return
		}
		units, _ := source.Read(typed, everyFile)
		mutants := Find(units, Kinds)
		checkMutants(t, typed, mutants, len(mutants))
	})
}
