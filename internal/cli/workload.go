package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/experiment"
)

// addWorkload adds the flags of a command that stands in for the tests. What it
// returns is to be called once they are parsed, and sets the options' Workload.
func addWorkload(command *cobra.Command, o *campaign.Options) func() error {
	flags, w := command.Flags(), &experiment.Workload{}
	flags.StringVar(&w.Command, "workload", "", "shell `COMMAND` that runs the module's programs by name, in place of the tests")
	flags.StringArrayVar(&w.Main, "main", nil, "the main `PACKAGE` that the workload runs (default: those that it names; repeatable)")
	flags.StringVar(&w.Verify, "verify", "", "shell `COMMAND` that checks or prints what the workload has stored")
	return func() error {
		switch given := flags.Changed("workload"); {
		case !given && (w.Main != nil || w.Verify != ""):
			return errors.New("--main and --verify belong to a command; give that with --workload")
		case given && strings.TrimSpace(w.Command) == "":
			return errors.New("--workload is empty; give a shell command, such as 'app import testdata/orders.csv'")
		case given && o.CrossPackage:
			return errors.New("--cross-package chooses tests, and --workload runs none; pass one")
		case given:
			o.Workload = w
		}
		return nil
	}
}
