package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/compose/risk"
	"github.com/onager-go/onager/internal/engine/stats"
)

// addMeasuring adds the flags of a command that measures risk. What it returns is to be called once they are parsed.
func addMeasuring(command *cobra.Command, o *campaign.Options) func() (risk.Precision, error) {
	flags, confidence, margin := command.Flags(), share(stats.Usual), share(0.05)
	workload := addWorkload(command, o)
	flags.Lookup("workload").Usage = "shell `COMMAND` that puts the system to work, calling the module's programs by name"
	flags.Var(&confidence, "confidence", "how often an interval is to hold the truth")
	flags.Var(&margin, "margin", "try enough faults to know a share of them all to within this")
	flags.BoolVar(&o.Fresh, "fresh", false, "reuse no earlier result")
	addGrants(command, o)
	return func() (risk.Precision, error) {
		precision := risk.Precision{Confidence: stats.Confidence(confidence), Margin: float64(margin)}
		switch {
		case confidence < 0.5 || confidence == 1:
			return precision, fmt.Errorf("--confidence %g%%: give at least 50%% and less than 100%%, such as 99%%", 100*confidence)
		case margin > 0.5:
			return precision, fmt.Errorf("--margin %g%%: give at most 50%%, such as 5%%, or 0 to try every fault", 100*margin)
		}
		return precision, workload()
	}
}
