package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/method/inject"
	"github.com/onager-go/onager/internal/report"
	"github.com/onager-go/onager/internal/subject/boundary"
)

func newInject(flags *common) *cobra.Command {
	classes := helpTable(boundary.Classes, func(class *boundary.Class) []string { return []string{class.Name, class.Description} })
	return newCampaign(flags, &selection{injects: true}, 0, report.Findings, &cobra.Command{
		Use:   "inject" + campaignUse,
		Short: "Find what happens when a call that the code depends on goes wrong",
		Long: `Inject makes one call at a time go wrong, in a sandbox, while the tests or a
command of yours run: a call to another package, a dependency or the standard
library, or through an interface. It lists where an error is lost, and what
crashes, hangs or leaks. "//onager:ignore reason" keeps faults away from a call.

Classes of fault, of which the first is the default:` + classes,
		Example: "  onager inject ./store\n  onager inject --faults short,stall --from 2 --repeat always\n" +
			"  onager inject --workload 'shop import testdata/orders.csv' --verify 'cat orders.db'",
	})
}

// injection holds the flags that choose faults at calls.
type injection struct {
	classes []string
	from    uint64
	repeat  repetition
}

func (i *injection) addFlags(command *cobra.Command, o *campaign.Options) {
	flags := command.Flags()
	flags.StringSliceVar(&i.classes, "faults", nil, "inject these classes of fault: a `LIST` of names, or all (default error)")
	flags.Uint64Var(&i.from, "from", 1, "strike first at call `N` of each test")
	flags.Var(&i.repeat, "repeat", "strike once, always, or at every Nth call (default: once, and always where the code tries again)")
	flags.DurationVar(&o.Stall, "stall", inject.DefaultStall, "the `TIME` for which a call stalls, such as 100ms or 1h")
}

func (i *injection) options(command *cobra.Command, o campaign.Options) (options inject.Options, err error) {
	flags := command.Flags()
	if options.Classes, err = boundary.SelectClasses(i.classes); err != nil {
		return options, err
	}
	switch options.Stall = o.Stall; {
	case flags.Changed("from") && i.from == 0:
		return options, errors.New("--from 0: calls are counted from 1")
	case flags.Changed("stall") && o.Stall <= 0:
		return options, fmt.Errorf("--stall %s: give a positive time", o.Stall)
	case flags.Changed("stall") && !slices.Contains(options.Classes, boundary.Stall):
		return options, errors.New("--stall has no effect without --faults stall")
	case flags.Changed("from") || flags.Changed("repeat"):
		options.Timing = fault.Timing{From: i.from, Every: uint64(i.repeat)}
	}
	return options, nil
}

// repetition is the number of calls from one strike to the next, or 0 for no next.
type repetition uint64

func (r *repetition) String() string { return "" }
func (r *repetition) Type() string   { return "once|always|N" }

func (r *repetition) Set(text string) error {
	period, err := strconv.ParseUint(text, 10, 32)
	switch word := strings.ToLower(text); {
	case word == "once":
		*r = 0
	case word == "always":
		*r = 1
	case err != nil || period == 0:
		return errors.New("write once, always, or a number such as 3 for every third call")
	default:
		*r = repetition(period)
	}
	return nil
}
