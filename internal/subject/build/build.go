// Package build compiles the programs that run in the sandbox.
//
// A [Builder] gives the go command an [Overlay], so that a program can hold
// code that is not on disk: instrumented source, a harness, and the agent.
package build

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/onager-go/onager/internal/agent"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/load"
)

// Overlay holds the files that a build sees in place of, or beside, the user's.
type Overlay map[string][]byte

// Builder makes programs for the boxes of one configuration.
type Builder struct {
	// Identity covers what, besides the subject, can change a result: Onager itself and the sandbox.
	Identity string

	config *sandbox.Config
	dir    string
	serial atomic.Int64
}

// New returns a builder for a project whose packages are resolved. It adds to
// config what programs need to see, and keeps its files in the folder dir.
func New(project *load.Project, config *sandbox.Config, dir string) (*Builder, error) {
	return &Builder{Identity: identity(config), config: config, dir: dir}, Equip(config, project, dir)
}

// Order describes one program.
type Order struct {
	Project *load.Project
	// Package is the import path of a main package or, with Tests, of the package whose tests make the program.
	Package string
	// Others, if not nil, are main packages to build beside it. All are then named as by go build.
	Others []string
	Tests  bool
	Files  Overlay
	// Flags go to the go command after the user's.
	Flags []string
	// Throwaway leaves nothing in the build cache.
	Throwaway bool
	// Locate, if set, says where the sources lie for this build.
	Locate func(path string) string
}

// Build makes a program and returns its name among the sandbox's programs.
func (b *Builder) Build(ctx context.Context, order Order) (string, error) {
	project, locate := order.Project, order.Locate
	if locate == nil {
		locate = func(path string) string { return path }
	}
	dir := filepath.Join(b.dir, "build"+strconv.FormatInt(b.serial.Add(1), 10))
	defer os.RemoveAll(dir)
	if err := writeOverlay(dir, order.Files, locate); err != nil {
		return "", err
	}
	program, args := filepath.Join(filepath.Base(dir), filepath.Base(order.Package)), []string{"build", "-buildvcs=false"}
	if order.Tests {
		// Tests may look at their binary's name.
		program, args = program+".test", []string{"test", "-c", "-vet=off"}
	}
	output := filepath.Join(b.config.Programs, program)
	if order.Others != nil {
		output = filepath.Dir(output) + "/"
	}
	args = append(args, "-cover=false", "-overlay="+filepath.Join(dir, "overlay.json"), "-o="+output)
	// go test leaves debug information out too, except with -c.
	for name, value := range map[string]string{"ldflags": "-s -w", "gcflags": "-dwarf=false"} {
		if _, set := project.Flags.Set[name]; !set {
			args = append(args, "-"+name+"="+value)
		}
	}
	args = slices.Concat(args, project.Flags.Build, order.Flags, []string{order.Package}, order.Others)
	goCommand := filepath.Join(project.Env.GOROOT, "bin", "go")
	command := exec.CommandContext(ctx, goCommand, args...)
	if order.Throwaway {
		command = b.config.Discarding(ctx, project.Env.GOCACHE, goCommand, args...)
	}
	work := "off"
	if project.InWorkspace() {
		work = locate(project.Env.GOWORK)
	}
	command.Dir, command.Env = locate(project.Dir), append(os.Environ(), "GOTMPDIR="+dir, "GOWORK="+work)
	_, err := load.RunGo(ctx, command, args[0])
	return program, err
}

// Discard removes a program.
func (b *Builder) Discard(program string) {
	_ = os.RemoveAll(filepath.Join(b.config.Programs, filepath.Dir(program)))
}

// writeOverlay keeps each file's own name, so that the compiler's errors show it.
func writeOverlay(dir string, files Overlay, locate func(string) string) error {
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

// Refusal returns the compiler's words if err is its refusal of some code, and not a failure of the machine.
func Refusal(err error) (string, bool) {
	var goError *load.GoError
	if !errors.As(err, &goError) || goError.DiskFull() || strings.Contains(goError.Output, "signal: ") {
		return "", false
	}
	return goError.Output, true
}

// Agent is where the agent's packages join a subject. They exist only in an overlay.
type Agent struct{ Path, Dir string }

// AgentName is the last element of an agent's path.
const AgentName = "onageragent"

// AgentFor returns a place from which all of the packages can import the agent.
func AgentFor(project *load.Project, packages ...*load.Package) Agent {
	const name = AgentName
	if slices.ContainsFunc(packages, func(pkg *load.Package) bool { return pkg.Standard }) {
		return Agent{name, filepath.Join(project.Env.GOROOT, "src", name)}
	}
	module := packages[0].Module
	return Agent{module.Path + "/" + name, filepath.Join(module.Dir, name)}
}

// With returns the agent's files for a test binary, together with some others.
func (a Agent) With(others Overlay) (Overlay, error) { return a.files(others, true) }

// WithMain is [Agent.With] for a main package.
func (a Agent) WithMain(others Overlay) (Overlay, error) { return a.files(others, false) }

func (a Agent) files(others Overlay, forTests bool) (Overlay, error) {
	sources, err := agent.Files(a.Path, forTests)
	files := Overlay{}
	for name, text := range sources {
		files[filepath.Join(a.Dir, name)] = []byte(text)
	}
	maps.Copy(files, others)
	return files, err
}
