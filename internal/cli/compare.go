package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/compose/risk"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/report"
)

func newCompare(flags *common) *cobra.Command {
	var o campaign.Options
	command := &cobra.Command{
		Use:   "compare ALTERNATIVE ALTERNATIVE... --workload COMMAND [flags] [-- go test flags]",
		Short: "Say which way to build the system is safer, or that the data cannot tell",
		Long: `Compare builds the workload's programs in each way that you name. It plants bugs in
the code that sets them apart, and corrupts the arguments of the calls into it.

An alternative is one of:
  .  ../fork        the module as it is, or in another folder
  main  v1.2  HEAD  the module at a git commit
  tags=LIST         the module with more build tags
  MODULE@VERSION    the module with another version of a dependency
  MODULE=FOLDER     the module with a dependency taken from a folder
  guard=FOLDER      the module, calling through a guard that onager wrap wrote`,
		Example: "  onager risk compare . tags=sqlite --workload 'app import testdata/orders.csv'\n" +
			"  onager risk compare . github.com/shopspring/decimal@latest --workload 'app report'\n" +
			"  onager risk compare . guard=./statsguard --workload 'app report'",
	}
	addWork(command, &o)
	command.Flags().StringArrayVar(&o.Exclude, "exclude", nil, "leave out files that match `GLOB` (repeatable)")
	command.Flags().DurationVar(&o.Budget, "budget", 0, "stop after this `TIME`, which the alternatives share; 0 for no limit")
	measuring := addMeasuring(command, &o)
	command.RunE = func(command *cobra.Command, args []string) error {
		precision, err := measuring()
		if err := errors.Join(err, complete(&o, flags, command, args)); err != nil {
			return err
		}
		names := o.Patterns
		switch o.Command, o.Patterns = experiment.RiskCompare, nil; {
		case len(names) < 2:
			return errors.New("name two or more alternatives, such as . and tags=sqlite; see onager risk compare --help")
		case len(slices.Compact(slices.Sorted(slices.Values(names)))) < len(names):
			return fmt.Errorf("%s names an alternative twice; name each once", shellLine(names))
		case o.Workload == nil:
			return errors.New("alternatives are compared under one command that runs the system; give it with --workload")
		}
		var comparison *risk.Comparison
		err = within(command.Context(), o, func(c *campaign.Campaign) (err error) {
			comparison, err = risk.Compare(command.Context(), c, names, precision)
			return err
		})
		if comparison == nil {
			return err
		}
		return errors.Join(err, emit(flags.format, *comparison, func() error { return report.Comparison(os.Stdout, *comparison) }))
	}
	return command
}
