// Package inject finds out what happens when a call that the subject depends on goes wrong.
//
// Each fault at a boundary is one job. It strikes in each test that makes the
// call, or in the user's command. A scene is what one test then did, and a
// reading of it gives a verdict and the error's trail. The worst reading is
// the fault's, and one that would be a finding is first seen again in a fresh process.
package inject

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/campaign/plant"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/boundary"
	"github.com/onager-go/onager/internal/subject/source"
)

// Name is the method's name in experiments.
const Name = experiment.Inject

// The verdicts.
const (
	Reported  = "reported"
	Tolerated = "tolerated"
	Silent    = "silent"
	Crash     = "crash"
	Hang      = "hang"
	Leak      = "leak"
	Unreached = "unreached"
	Unknown   = "unknown"
)

// Verdicts lists them all, each outweighing those before it.
var Verdicts = []string{Unreached, Tolerated, Reported, Unknown, Leak, Silent, Hang, Crash}

// DefaultStall is long enough for a short time-out to fire, and too short to count as a hang.
const DefaultStall = time.Second

// Options are the user's choices. The zero value injects errors.
type Options struct {
	Classes []*boundary.Class
	// Timing says which calls are struck. If it is zero the first is, and where that is tolerated by trying again, all are.
	Timing fault.Timing
	Stall  time.Duration
}

// Method is the injection of faults at calls. It serves one campaign.
type Method struct {
	Options
	field *plant.Field
	jobs  []*campaign.Job

	// lingering holds a bool for each worker that has been looked at, and losses each loss that has been confirmed.
	lingering, losses sync.Map

	prepare sync.Once
	finder  *boundary.Finder

	mutex  sync.Mutex
	faults map[*plant.Target][]*boundary.Fault
	atlas  atlas
	// beneath holds the targets that the agent itself is made of.
	beneath []*plant.Target
}

// New returns the method that injects faults in a field.
func New(field *plant.Field, options Options) *Method {
	if options.Classes == nil {
		options.Classes = []*boundary.Class{boundary.Error}
	}
	options.Stall = cmp.Or(options.Stall, DefaultStall)
	m := &Method{Options: options, field: field, faults: map[*plant.Target][]*boundary.Fault{}, atlas: atlas{}}
	field.Register(m.find)
	field.Follow()
	return m
}

func (m *Method) find(c *campaign.Campaign, t *plant.Target, units []*source.Unit) {
	testing := c.Project.Packages["testing"]
	if t.Standard && (testing == nil || slices.Contains(c.Project.Linked(testing), t.Package)) {
		m.mutex.Lock()
		defer m.mutex.Unlock()
		m.beneath = append(m.beneath, t)
		return
	}
	m.prepare.Do(func() { m.finder = boundary.NewFinder(c.Project, m.Classes, m.Stall) })
	found, chart := m.finder.Find(units)
	found = slices.DeleteFunc(found, func(f *boundary.Fault) bool { return !c.WantsLines(f.File.Path, f.Lines) })
	for _, f := range found {
		f.File.Faults = append(f.File.Faults, f.Fault)
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.faults[t] = found
	m.atlas.add(t, chart)
}

// Plan implements [campaign.Method].
func (m *Method) Plan(ctx context.Context, c *campaign.Campaign) ([]*campaign.Job, error) {
	if err := m.field.Survey(ctx, c); err != nil {
		return nil, err
	}
	for _, t := range m.field.Targets {
		for _, f := range m.faults[t] {
			work := &trial{plant.Trial{Target: t, Fault: f.Fault}, m, f}
			job := work.Plan(Name, f.ID, f.Class.Name, fmt.Sprint(m.Timing), work)
			job.Method, job.Callee, m.jobs = Name, f.Callee, append(m.jobs, job)
		}
	}
	return m.jobs, nil
}

// Omissions implements [campaign.Method].
func (m *Method) Omissions() []experiment.Notice { return append(m.field.Omissions(), m.leftOut()...) }

func (m *Method) leftOut() (notices []experiment.Notice) {
	for _, t := range m.field.Targets {
		if slices.Contains(m.beneath, t) {
			notices = append(notices, experiment.Notice{Package: t.ImportPath, Message: "package testing is built on it, so no fault is injected at its calls"})
		}
	}
	return notices
}
