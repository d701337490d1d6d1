package plant

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/suite"
)

// Suites under quickSuite count as equally quick, so that a package's own comes first.
const quickSuite = 100 * time.Millisecond

// Trial is all of the [campaign.Work] on a fault but its Run.
type Trial struct {
	Target *Target
	Fault  *instrument.Fault
}

// Plan returns the job for a trial. Settings covers the method's choices that bear on the result.
func (t Trial) Plan(method, id, kind, settings string, work campaign.Work) *campaign.Job {
	target := t.Target
	return &campaign.Job{
		ID: id, Stratum: target.ImportPath, Key: experiment.Digest(method, target.key, settings, id), Work: work,
		Package: target.ImportPath, File: t.Fault.File.Path, Function: t.Fault.Function, Kind: kind,
	}
}

// Experiment returns one that stands at a line of the fault's file.
func (t Trial) Experiment(method, id, kind string, line int) experiment.Experiment {
	return experiment.Experiment{
		ID: id, Method: method, Kind: kind, Package: t.Target.ImportPath, Function: t.Fault.Function,
		Module: t.Target.Root, File: t.Target.Relative(t.Fault.File.Path), Line: line,
	}
}

// QuickestFirst returns the target's suites, which must be prepared.
func (t Trial) QuickestFirst() []*suite.Suite {
	return slices.SortedStableFunc(slices.Values(t.Target.Suites), func(a, b *suite.Suite) int {
		return cmp.Compare(max(a.Cost(), quickSuite), max(b.Cost(), quickSuite))
	})
}

// TestName gives the name of a suite's test as seen from the target.
func (t Trial) TestName(s *suite.Suite, name string) string {
	if s.Package != t.Target.Package && name != "" {
		return s.Package.Name + "." + name
	}
	return name
}

// Prepare implements [campaign.Work].
func (t Trial) Prepare(ctx context.Context, box *sandbox.Box) error {
	for _, s := range t.Target.Suites {
		if err := s.Prepare(ctx, box); err != nil {
			return err
		}
	}
	return nil
}

// Waits implements [campaign.Work].
func (t Trial) Waits() bool { return slices.ContainsFunc(t.Target.Suites, (*suite.Suite).Waits) }

// Witness is a digest, followed by the files that were read only because of this fault.
func (t Trial) Witness() string {
	var detours []string
	for _, s := range t.Target.Suites {
		detours = append(detours, s.Detours(t.Fault)...)
	}
	return t.witness(detours)
}

// Vouches implements [campaign.Work].
func (t Trial) Vouches(witness string) bool {
	return witness == t.witness(strings.Split(witness, "\n")[1:])
}

func (t Trial) witness(detours []string) string {
	var parts []string
	for _, s := range t.Target.Suites {
		parts = append(parts, s.Witness(), s.WitnessOf(detours))
	}
	return strings.Join(append([]string{experiment.Digest(parts...)}, detours...), "\n")
}

// Upholds implements [campaign.Work].
func (t Trial) Upholds(experiments []experiment.Experiment) bool {
	return !slices.ContainsFunc(experiments, func(e experiment.Experiment) bool {
		return slices.ContainsFunc(t.Target.Suites, func(s *suite.Suite) bool { return s.Package.ImportPath == e.Suite && s.Distrusts(e.Killer) })
	})
}
