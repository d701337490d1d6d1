package boundary

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bluekeyes/go-gitdiff/gitdiff"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/load"
	"github.com/onager-go/onager/internal/subject/mutant"
	"github.com/onager-go/onager/internal/subject/source"
)

const agentPath, awkward = "github.com/onager-go/onager/internal/agent", "./testdata/awkward"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// surveyed is a package with all its faults.
type surveyed struct {
	typed  *load.Typed
	units  []*source.Unit
	faults []*Fault
}

func open(t *testing.T, patterns ...string) *load.Project {
	project, err := load.Open(t.Context(), ".")
	must(t, err)
	must(t, project.Select(t.Context(), patterns))
	must(t, project.ResolveImports(t.Context(), project.Targets))
	must(t, project.ResolvePaths(t.Context(), []string{agentPath + "/strike", "net/http", "database/sql", "regexp"}))
	return project
}

func survey(t *testing.T, project *load.Project, pkg *load.Package, classes ...*Class) (s surveyed) {
	var err error
	s.typed, err = project.TypeCheck(pkg)
	must(t, err)
	s.units, err = source.Read(s.typed, func(string) bool { return true })
	must(t, err)
	s.faults, _ = NewFinder(project, classes, time.Second).Find(s.units)
	return s
}

// check type-checks the package with some files replaced.
func (s surveyed) check(texts map[string][]byte) error {
	fset, files := token.NewFileSet(), []*ast.File{}
	for _, file := range s.typed.Files {
		if texts[file.Path] != nil {
			file.Text = texts[file.Path]
		}
		syntax, err := parser.ParseFile(fset, file.Path, file.Text, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		files = append(files, syntax)
	}
	_, err := (&types.Config{Importer: s.typed}).Check(s.typed.Types.Path(), fset, files, nil)
	return err
}

// TestFaultsCompile takes all switches, beside those of mutants, and a seeded sample of the patches. ONAGER_PATCHES names other packages.
func TestFaultsCompile(t *testing.T) {
	patterns := []string{awkward, "archive/tar", "encoding/csv", "net/smtp", "../../store"}
	if wanted := os.Getenv("ONAGER_PATCHES"); wanted != "" {
		patterns = strings.Fields(wanted)
	}
	project := open(t, patterns...)
	for _, pkg := range project.Targets {
		t.Run(pkg.ImportPath, func(t *testing.T) {
			if t.Parallel(); len(pkg.CgoFiles) > 0 || pkg.Standard && slices.Contains(project.Linked(project.Packages[agentPath+"/strike"]), pkg) {
				t.Skip("it has C, or the agent imports it")
			}
			s := survey(t, project, pkg, Classes...)
			for _, m := range mutant.Find(s.units, mutant.Kinds) {
				m.File.Faults = append(m.File.Faults, m.Fault)
			}
			ids, switched := map[string]bool{}, []*Fault{}
			for _, f := range s.faults {
				if ids[f.ID] {
					t.Errorf("%s %s has the id of another", f.Text, f.Does)
				}
				if ids[f.ID], f.File.Faults = true, append(f.File.Faults, f.Fault); f.Switch != nil {
					switched = append(switched, f)
				} else if f.Class == Error {
					t.Logf("no switch for %s at %s:%d", f.Text, f.File.Path, f.Lines.First)
				}
			}
			numbering, texts := instrument.NewNumbering(), map[string][]byte{}
			for _, unit := range s.units {
				texts[unit.Path] = numbering.Render(unit.File, agentPath, func(*instrument.Fault) bool { return false })
			}
			must(t, s.check(texts))

			rand.New(rand.NewPCG(1, 1)).Shuffle(len(switched), func(i, j int) { switched[i], switched[j] = switched[j], switched[i] })
			for i, f := range switched {
				if i < 12 || pkg.Name == "awkward" && (f.Class == Error || i < 200) {
					s.checkPatch(t, f, fault.Timing{From: 2, Every: uint64(i % 3)})
				}
			}
		})
	}
}

func (s surveyed) checkPatch(t *testing.T, f *Fault, timing fault.Timing) {
	patch, err := f.Patch("file", timing)
	must(t, err)
	files, _, err := gitdiff.Parse(strings.NewReader(patch))
	must(t, err)
	var patched bytes.Buffer
	must(t, gitdiff.Apply(&patched, bytes.NewReader(f.File.Text), files[0]))
	if err := s.check(map[string][]byte{f.File.Path: patched.Bytes()}); err != nil {
		t.Errorf("%s %s does not compile: %v\n%s", f.Text, f.Does, err, patch)
	}
}

func TestEveryFallibleCallGetsItsOwnError(t *testing.T) {
	project := open(t, awkward)
	s := survey(t, project, project.Targets[0], Error)
	says := map[string]bool{}
	for _, f := range s.faults {
		if says[strings.TrimPrefix(f.Does, "fails with ")] = true; f.Switch == nil {
			t.Errorf("%s has no switch", f.Text)
		}
	}
	for _, shape := range shapes {
		if !says[shape.says] {
			t.Errorf("no call fails with %s", shape.says)
		}
	}
	text := string(s.units[0].Text)
	first := s.units[0].Line(strings.Index(text, "func shapes")) + 1
	for line := first; line < strings.Count(text, "\n"); line++ {
		if !slices.ContainsFunc(s.faults, func(f *Fault) bool { return f.Lines.First == line }) {
			t.Errorf("line %d has no fault", line)
		}
	}
}
