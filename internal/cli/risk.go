package cli

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/compose/risk"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/report"
	"github.com/onager-go/onager/internal/subject/load"
)

// riskFlags are the flags of the risk command.
type riskFlags struct {
	campaign.Options
	ranking           risk.Options
	precision         func() (risk.Precision, error)
	crossPackage, all bool
}

func newRisk(flags *common) *cobra.Command {
	f := &riskFlags{}
	command := &cobra.Command{
		Use:   "risk" + campaignUse,
		Short: "Rank components by how much they endanger the system",
		Long: `Risk ranks your modules, packages, files, types or functions, and the parts of
dependencies that they use. It says why each stands where it does, and what to do
about it. It plants a sample of faults in each, and measures the share that its own
tests miss (escape) and the share that make --workload fail (cost). Risk is the
chance of a fault (prob) times cost; with no workload the order is by prob × escape.
It stops when its budget is spent. Run again, it carries on.

With --static it goes by metrics, the fixes in git and the dependency chains alone,
and builds nothing.`,
		Example: "  onager risk\n  onager risk --budget 30s --no-deps\n  onager risk --workload 'app import testdata/orders.csv' --verify 'cat orders.db'\n" +
			"  onager risk --static\n  onager risk --static --level function --no-deps ./parser",
		Args: cobra.ArbitraryArgs,
		RunE: func(command *cobra.Command, args []string) error {
			if err := complete(&f.Options, flags, command, args); err != nil {
				return err
			}
			precision, err := f.precision()
			if err != nil {
				return err
			} else if f.Static && f.Workload != nil {
				return errors.New("--static runs nothing, and so no --workload; pass one")
			}
			// Elsewhere it excludes a workload. Here the tests run beside one.
			f.CrossPackage = f.crossPackage
			run, err := f.rank(command.Context(), precision)
			if f.Static && errors.Is(err, load.ErrNoModule) && len(f.Patterns) > 0 && !slices.ContainsFunc(f.Patterns, needsModule) {
				run, err = f.rankOutsideModule(command.Context(), precision)
			}
			if run == nil {
				return err
			}
			return errors.Join(err, writeRun(flags.format, *run, report.Findings, f.all))
		},
	}
	set := command.Flags()
	set.BoolVar(&f.Static, "static", false, "rank without building or running anything")
	set.Var((*level)(&f.ranking.Level), "level", "rank each `LEVEL`: "+levelNames+" (default: the coarsest that gives a useful list)")
	set.BoolVar(&f.ranking.NoDependencies, "no-deps", false, "leave out the packages that were not named")
	set.BoolVar(&f.all, "all", false, "list every component, not just the riskiest")
	addSelection(command, &f.Options, 2*time.Minute)
	set.BoolVar(&f.crossPackage, "cross-package", false, "count the tests of importing packages as a component's own")
	f.precision = addMeasuring(command, &f.Options)
	command.AddCommand(newCompare(flags))
	return command
}

func (f *riskFlags) rank(ctx context.Context, precision risk.Precision) (run *experiment.Run, _ error) {
	err := within(ctx, f.Options, func(c *campaign.Campaign) (err error) {
		if f.Static {
			run, err = risk.Static(ctx, c, f.ranking)
		} else {
			run, err = risk.Measure(ctx, c, f.ranking, precision)
		}
		return err
	})
	return run, err
}

// needsModule reports whether a pattern names anything outside the standard library.
func needsModule(pattern string) bool {
	first, _, _ := strings.Cut(pattern, "/")
	return first == "" || first == "all" || strings.Contains(first, ".")
}

// rankOutsideModule ranks from an empty module that it then removes, so the run has no id.
func (f *riskFlags) rankOutsideModule(ctx context.Context, precision risk.Precision) (run *experiment.Run, err error) {
	if f.Dir, err = os.MkdirTemp("", "onager"); err != nil {
		return nil, err
	}
	defer os.RemoveAll(f.Dir)
	if err := os.WriteFile(filepath.Join(f.Dir, "go.mod"), []byte("module empty\n"), 0o644); err != nil {
		return nil, err
	}
	if run, err = f.rank(ctx, precision); run != nil {
		run.ID = ""
	}
	return run, err
}

type level experiment.Level

const levelNames = "module, package, file, type or function"

func (l *level) String() string { return string(*l) }
func (l *level) Type() string   { return "LEVEL" }

func (l *level) Set(name string) error {
	if *l = level(strings.TrimSuffix(strings.ToLower(name), "s")); !slices.Contains(experiment.Levels, experiment.Level(*l)) {
		return errors.New("choose " + levelNames)
	}
	return nil
}
