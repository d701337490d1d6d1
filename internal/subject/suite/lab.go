// Package suite uses a package's tests as the workload for faults.
//
// A [Suite] is one test binary, built once with every fault behind a switch.
// Its baseline is what it does with no fault on: which tests pass, what each
// reaches, how long each takes and what state each leaves. [Suite.Try] then
// answers what go test would say of a fault's patch, in as few runs as keep
// that answer true. A [Lab] holds what the suites of one command share.
package suite

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/load"
	"github.com/onager-go/onager/internal/subject/outline"
)

// Memory keeps small facts between commands.
type Memory interface {
	Recall(key string) ([]byte, error)
	Remember(key string, value []byte) error
}

// Lab builds and runs suites.
type Lab struct {
	project *load.Project
	config  *sandbox.Config
	memory  Memory
	dir     string
	// identity covers what, besides a suite's own content, can change a verdict.
	identity string
	// The agent joins the subject as two packages that exist only in the overlay.
	agentPath, agentDir string
	// mirror says where a source path lies for builds.
	mirror func() (func(string) string, error)
	serial atomic.Int64

	mutex    sync.Mutex
	outlines map[*load.Package]*outline.Outline
}

// NewLab returns a lab for a project whose packages are resolved. It adds to
// config what tests need to see, and keeps its files in the folder dir.
func NewLab(project *load.Project, config *sandbox.Config, memory Memory, dir string) (*Lab, error) {
	l := &Lab{project: project, config: config, memory: memory, dir: dir, outlines: map[*load.Package]*outline.Outline{}}
	keyed := slices.DeleteFunc(config.Environment(), func(pair string) bool { return strings.HasPrefix(pair, "PATH=") })
	l.identity = experiment.Digest(load.DigestPath("/proc/self/exe"),
		fmt.Sprint(keyed, config.ReadOnly, config.Connect, config.Memory, config.Unconfined, os.ExpandEnv(config.Setup), os.ExpandEnv(config.Reset), os.Geteuid() == 0))

	if err := Equip(config, project, dir); err != nil {
		return nil, err
	}
	l.mirror = sync.OnceValues(config.Mirror)

	const name = "onageragent"
	l.agentPath, l.agentDir = name, filepath.Join(project.Env.GOROOT, "src", name)
	if !slices.ContainsFunc(project.Targets, func(pkg *load.Package) bool { return pkg.Standard }) {
		module := project.Targets[0].Module
		l.agentPath, l.agentDir = module.Path+"/"+name, filepath.Join(module.Dir, name)
	}
	return l, nil
}

// Equip shows the project and its Go toolchain to a sandbox, since tests may
// run the go command. The sandbox's own files go in the folder dir.
func Equip(config *sandbox.Config, project *load.Project, dir string) error {
	env := project.Env
	config.Scratch, config.Programs = filepath.Join(dir, "box"), filepath.Join(dir, "bin")
	config.Sources, config.Caches = project.Sources(), []string{env.GOCACHE}
	// Tests that walk the module are not to find Onager's files, unless they are a dependency's and lie among them.
	if !slices.ContainsFunc(project.Targets, func(pkg *load.Package) bool { return sandbox.Within(pkg.Dir, project.StateDir()) }) {
		config.Hidden = sandbox.StateName
	}
	config.ReadOnly = append(config.ReadOnly, env.GOROOT, env.GOMODCACHE)
	config.Env = append([]string{
		"PATH=" + filepath.Join(env.GOROOT, "bin") + ":" + os.Getenv("PATH"),
		"GOCACHE=" + env.GOCACHE, "GOMODCACHE=" + env.GOMODCACHE, "GOFLAGS=" + env.Build.GOFLAGS,
		"CGO_ENABLED=" + env.Build.Cgo, "GOPROXY=off", "GOTOOLCHAIN=local",
	}, config.Env...)
	if env.GOWORK == "off" {
		config.Env = append(config.Env, "GOWORK=off")
	}
	for _, dir := range []string{config.Scratch, config.Programs} {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return err
		}
	}
	return nil
}

// Suite returns the suite of a package, for faults in the given files. It is built on first use.
func (l *Lab) Suite(pkg *load.Package, files []*instrument.File) (*Suite, error) {
	s := &Suite{Package: pkg, Key: experiment.Digest(l.identity, pkg.ImportPath, l.project.SuiteKey(pkg)), lab: l, files: files}
	return s, s.recall()
}

func (l *Lab) outline(pkg *load.Package) (o *outline.Outline, err error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.outlines[pkg] == nil {
		l.outlines[pkg], err = outline.Read(pkg.Paths(pkg.GoFiles, pkg.CgoFiles))
	}
	return l.outlines[pkg], err
}
