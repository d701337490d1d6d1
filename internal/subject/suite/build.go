package suite

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/subject/build"
	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/load"
	"github.com/onager-go/onager/internal/subject/outline"
)

// build makes the suite's test binary or programs, and returns the name of the first
// among the sandbox's programs. A throwaway build leaves nothing in the build cache.
func (s *Suite) build(ctx context.Context, files build.Overlay, throwaway bool) (string, error) {
	l, packages := s.lab, []*load.Package{s.Package}
	locate, err := l.mirror()
	if err != nil {
		return "", err
	}
	order := build.Order{Project: l.project, Package: s.Package.ImportPath, Tests: s.script == nil, Files: files, Throwaway: throwaway, Locate: locate}
	if s.script != nil {
		packages, order.Others = s.script.mains, []string{}
		for _, main := range packages[1:] {
			order.Others = append(order.Others, main.ImportPath)
		}
	}
	program, err := l.builder.Build(ctx, order)
	for _, pkg := range packages {
		if path := l.project.SuiteChanged(pkg); path != "" {
			err = editError(path)
		}
	}
	return program, err
}

// editError names a file that the user changed while the command ran.
type editError string

func (e editError) Error() string { return string(e) + " changed during the run" }

var errorPlace = regexp.MustCompile(`([^\s/]+\.go):(\d+)`)

// buildSwitched builds the instrumented binary. If the compiler refuses some
// lines, their faults lose their switches and are built from their patches.
func (s *Suite) buildSwitched(ctx context.Context) (refused string, err error) {
	files, err := s.harness()
	if err != nil {
		return "", err
	}
	bad := map[string]bool{}
	leave := func(f *instrument.Fault) bool {
		tokens := f.File.Tokens
		for line := tokens.Line(tokens.Pos(f.Switch.Start)); len(bad) > 0 && line <= tokens.Line(tokens.Pos(f.Switch.End)); line++ {
			if bad[fmt.Sprintf("%s:%d", filepath.Base(f.File.Path), line)] {
				return true
			}
		}
		return false
	}
	for {
		s.numbering = instrument.NewNumbering()
		for _, file := range s.files {
			if !file.Untouched() {
				files[file.Path] = s.numbering.Render(file, s.lab.agent.Path, leave)
			}
		}
		s.shape.Faults, s.shape.Funcs = s.numbering.Switched, s.numbering.Functions()
		s.program, err = s.build(ctx, files, false)
		output, ok := build.Refusal(err)
		if !ok {
			return "", err
		}
		known := len(bad)
		for _, place := range errorPlace.FindAllString(output, -1) {
			bad[place] = true
		}
		if len(bad) == known {
			return output, nil
		}
	}
}

// harness outlines the suite, and returns the agent with the files that tie it in.
func (s *Suite) harness() (build.Overlay, error) {
	l, tested := s.lab, s.Package
	files := build.Overlay{}
	if s.script != nil {
		return l.agent.With(files)
	}
	tie := func(pkg *load.Package, file, name string, o *outline.Outline, steer bool) {
		text := ""
		if steer {
			text = fmt.Sprintf("import _ %q\n", l.agent.Path+"/harness")
		}
		if len(o.Variables) > 0 {
			text += fmt.Sprintf("import %s %q\nfunc init() { %[1]s.Watch(&%[3]s) }\n", instrument.Agent, l.agent.Path+"/fault", strings.Join(o.Variables, ", &"))
		}
		if text != "" {
			files[filepath.Join(pkg.Dir, instrument.Prefix+file)] = []byte("package " + name + "\n" + text)
		}
	}
	internal, internalErr := outline.Read(tested.Paths(tested.TestGoFiles))
	external, externalErr := outline.Read(tested.Paths(tested.XTestGoFiles))
	if err := errors.Join(internalErr, externalErr); err != nil {
		return nil, &load.GoError{Verb: "test", Output: err.Error()}
	}
	s.outlines, s.testCode = []*outline.Outline{internal, external}, []*outline.Outline{internal, external}
	s.shape = fault.Shape{Tests: int32(internal.Tests + external.Tests), NameBytes: int32(internal.NameBytes + external.NameBytes)}
	// The harness imports package testing, which a package that testing uses can do only from outside.
	outside := len(tested.XTestGoFiles) > 0 || tested.Standard
	tie(tested, "tied_test.go", tested.Name, internal, !outside)
	tie(tested, "tied_outside_test.go", tested.Name+"_test", external, outside)

	local := map[string]bool{}
	for _, pkg := range l.project.Closure(tested) {
		if pkg == tested || pkg.Local && pkg.Module != nil && pkg.Module.Main {
			o, err := l.outline(pkg)
			if err != nil {
				return nil, &load.GoError{Verb: "test", Output: err.Error()}
			}
			tie(pkg, "tied.go", pkg.Name, o, false)
			s.outlines, local[pkg.ImportPath] = append(s.outlines, o), len(pkg.SFiles) == 0
			if slices.Contains(pkg.Imports, "testing") {
				s.testCode = append(s.testCode, o)
			}
		}
	}
	s.transparent = !slices.ContainsFunc(s.outlines, func(o *outline.Outline) bool {
		return !isStateless(o, local)
	})
	return l.agent.With(files)
}
