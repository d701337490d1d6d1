// Package suite uses a package's tests as the workload for faults.
//
// A [Suite] is one test binary, built once with every fault behind a switch.
// Its baseline is what it does with no fault on: which tests pass, what each
// reaches, how long each takes and what state each leaves. [Suite.Try] then
// answers what go test would say of a fault's patch, in as few runs as keep
// that answer true. A command of the user's can take the place of the tests. A [Lab] holds what the suites of one command share.
package suite

import (
	"sync"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/build"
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
	builder *build.Builder
	memory  Memory
	agent   build.Agent
	// mirror says where a source path lies for builds.
	mirror func() (func(string) string, error)

	mutex    sync.Mutex
	outlines map[*load.Package]*outline.Outline
}

// NewLab returns a lab whose suites run in boxes of the builder's configuration.
func NewLab(project *load.Project, config *sandbox.Config, builder *build.Builder, memory Memory) *Lab {
	return &Lab{
		project: project, config: config, builder: builder, memory: memory, agent: build.AgentFor(project, project.Targets...),
		mirror: sync.OnceValues(config.Mirror), outlines: map[*load.Package]*outline.Outline{},
	}
}

// Suite returns the suite of a package, for faults in the given files. It is built on first use.
func (l *Lab) Suite(pkg *load.Package, files []*instrument.File) (*Suite, error) {
	s := &Suite{Package: pkg, Key: experiment.Digest(l.builder.Identity, pkg.ImportPath, l.project.SuiteKey(pkg)), lab: l, files: files}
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
