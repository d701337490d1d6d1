// Package mutate finds the realistic bugs that the tests would miss.
//
// Each mutant is one job, judged by its package's own tests and, if the user
// asks or there are none, by those of the packages that import it. Its verdict
// is what go test would say with the mutant's patch applied. A command of the
// user's may stand in for the tests.
package mutate

import (
	"context"
	"slices"
	"sync"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/campaign/plant"
	"github.com/onager-go/onager/internal/subject/mutant"
	"github.com/onager-go/onager/internal/subject/source"
)

// Name is the method's name in experiments.
const Name = "mutate"

// The verdicts.
const (
	Killed    = "killed"
	Survived  = "survived"
	Uncovered = "uncovered"
	Unknown   = "unknown"
)

// Method is mutation testing with some kinds of fault. It serves one campaign.
type Method struct {
	field *plant.Field
	kinds []*mutant.Kind

	jobs    []*campaign.Job
	mutex   sync.Mutex
	mutants map[*plant.Target][]*mutant.Mutant
}

// New returns the method that plants some kinds of fault in a field.
func New(field *plant.Field, kinds []*mutant.Kind) *Method {
	m := &Method{field: field, kinds: kinds, mutants: map[*plant.Target][]*mutant.Mutant{}}
	field.Register(m.find)
	return m
}

func (m *Method) find(c *campaign.Campaign, t *plant.Target, units []*source.Unit) {
	found := slices.DeleteFunc(mutant.Find(units, m.kinds), func(m *mutant.Mutant) bool { return !c.WantsLines(m.File.Path, m.Lines) })
	for _, m := range found {
		m.File.Faults = append(m.File.Faults, m.Fault)
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.mutants[t] = found
}

// Plan implements [campaign.Method].
func (m *Method) Plan(ctx context.Context, c *campaign.Campaign) (jobs []*campaign.Job, _ error) {
	if err := m.field.Survey(ctx, c); err != nil {
		return nil, err
	}
	for _, t := range m.field.Targets {
		for _, mutant := range m.mutants[t] {
			work := &trial{plant.Trial{Target: t, Fault: mutant.Fault}, mutant}
			jobs = append(jobs, work.Plan(Name, mutant.ID, mutant.Kind.Name, "", work))
		}
	}
	m.jobs = jobs
	return jobs, nil
}
