package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/compose/risk"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/report"
)

// riskFlags are the flags of the risk command.
type riskFlags struct {
	campaign.Options
	ranking     risk.Options
	precision   func() (risk.Precision, error)
	static, all bool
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

With --static it goes by metrics, the fixes in git and the dependency chains alone,
and builds nothing.`,
		Example: "  onager risk --budget 2m\n  onager risk --workload 'app import testdata/orders.csv' --verify 'cat orders.db'\n" +
			"  onager risk --static\n  onager risk --static --level function --no-deps ./parser",
		Args: cobra.ArbitraryArgs,
		RunE: func(command *cobra.Command, args []string) error {
			if err := complete(&f.Options, flags, command, args); err != nil {
				return err
			}
			precision, err := f.precision()
			if err != nil {
				return err
			} else if f.static && f.Workload != nil {
				return errors.New("--static runs nothing, and so no --workload; pass one")
			}
			var run *experiment.Run
			err = within(command.Context(), f.Options, func(c *campaign.Campaign) (err error) {
				if f.static {
					run, err = risk.Static(command.Context(), c, f.ranking)
				} else {
					run, err = risk.Measure(command.Context(), c, f.ranking, precision)
				}
				return err
			})
			if run == nil {
				return err
			}
			return errors.Join(err, writeRun(flags.format, *run, report.Findings, f.all))
		},
	}
	set := command.Flags()
	set.BoolVar(&f.static, "static", false, "rank without building or running anything")
	set.Var((*level)(&f.ranking.Level), "level", "rank each `LEVEL`: "+levelNames+" (default: the coarsest that gives a useful list)")
	set.BoolVar(&f.ranking.NoDependencies, "no-deps", false, "leave out the packages that were not named")
	set.BoolVar(&f.all, "all", false, "list every component, not just the riskiest")
	addSelection(command, &f.Options, 0)
	f.precision = addMeasuring(command, &f.Options)
	command.AddCommand(newCompare(flags))
	return command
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
