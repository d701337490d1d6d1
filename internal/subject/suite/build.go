package suite

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/onager-go/onager/internal/agent"
	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/load"
	"github.com/onager-go/onager/internal/subject/outline"
)

// overlay holds the files that a build sees in place of, or beside, the user's.
type overlay map[string][]byte

// build makes a package's test binary and returns its name among the sandbox's
// programs. A throwaway build leaves nothing in the build cache.
func (l *Lab) build(ctx context.Context, pkg *load.Package, files overlay, throwaway bool) (string, error) {
	locate, err := l.mirror()
	if err != nil {
		return "", err
	}
	number := strconv.FormatInt(l.serial.Add(1), 10)
	dir := filepath.Join(l.dir, "build"+number)
	defer os.RemoveAll(dir)
	if err := writeOverlay(dir, files, locate); err != nil {
		return "", err
	}
	// Tests may look at their binary's name.
	program := filepath.Join(number, filepath.Base(pkg.ImportPath)+".test")
	args := []string{"test", "-c", "-vet=off", "-cover=false", "-overlay=" + filepath.Join(dir, "overlay.json"), "-o=" + filepath.Join(l.config.Programs, program)}
	// go test leaves debug information out too, except with -c.
	for name, value := range map[string]string{"ldflags": "-s -w", "gcflags": "-dwarf=false"} {
		if _, set := l.project.Flags.Set[name]; !set {
			args = append(args, "-"+name+"="+value)
		}
	}
	args = slices.Concat(args, l.project.Flags.Build, []string{pkg.ImportPath})
	goCommand := filepath.Join(l.project.Env.GOROOT, "bin", "go")
	command := exec.CommandContext(ctx, goCommand, args...)
	if throwaway {
		command = l.config.Discarding(ctx, l.project.Env.GOCACHE, goCommand, args...)
	}
	command.Dir, command.Env = locate(l.project.Dir), append(os.Environ(), "GOTMPDIR="+dir)
	if l.project.InWorkspace() {
		command.Env = append(command.Env, "GOWORK="+locate(l.project.Env.GOWORK))
	}
	_, err = load.RunGo(ctx, command, "test")
	if path := l.project.SuiteChanged(pkg); path != "" {
		err = editError(path)
	}
	return program, err
}

// editError names a file that the user changed while the command ran.
type editError string

func (e editError) Error() string { return string(e) + " changed during the run" }

// writeOverlay keeps each file's own name, so that the compiler's errors show it.
func writeOverlay(dir string, files overlay, locate func(string) string) error {
	replace := map[string]string{}
	for path, text := range files {
		stand := filepath.Join(dir, "overlay", path)
		if err := errors.Join(os.MkdirAll(filepath.Dir(stand), 0o700), os.WriteFile(stand, text, 0o600)); err != nil {
			return err
		}
		replace[locate(path)] = stand
	}
	text, err := json.Marshal(struct{ Replace map[string]string }{replace})
	return errors.Join(err, os.MkdirAll(dir, 0o700), os.WriteFile(filepath.Join(dir, "overlay.json"), text, 0o600))
}

func (l *Lab) discard(program string) {
	_ = os.RemoveAll(filepath.Join(l.config.Programs, filepath.Dir(program)))
}

var errorPlace = regexp.MustCompile(`([^\s/]+\.go):(\d+)`)

// refusal returns the compiler's words if err is its refusal of some code, and not a failure of the machine.
func refusal(err error) (string, bool) {
	var goError *load.GoError
	if !errors.As(err, &goError) || goError.DiskFull() || strings.Contains(goError.Output, "signal: ") {
		return "", false
	}
	return goError.Output, true
}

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
			files[file.Path] = s.numbering.Render(file, s.lab.agentPath+"/fault", leave)
		}
		s.shape.Faults, s.shape.Funcs = s.numbering.Switched, s.numbering.Functions()
		s.program, err = s.lab.build(ctx, s.Package, files, false)
		output, ok := refusal(err)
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
func (s *Suite) harness() (overlay, error) {
	l, tested := s.lab, s.Package
	sources, err := agent.Files(l.agentPath)
	if err != nil {
		return nil, err
	}
	files := overlay{}
	for name, text := range sources {
		files[filepath.Join(l.agentDir, name)] = []byte(text)
	}
	tie := func(pkg *load.Package, file, name string, o *outline.Outline, steer bool) {
		text := ""
		if steer {
			text = fmt.Sprintf("import _ %q\n", l.agentPath+"/harness")
		}
		if len(o.Variables) > 0 {
			text += fmt.Sprintf("import %s %q\nfunc init() { %[1]s.Watch(&%[3]s) }\n", instrument.Agent, l.agentPath+"/fault", strings.Join(o.Variables, ", &"))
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
	return files, nil
}
