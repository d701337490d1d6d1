package cli

import (
	"github.com/spf13/cobra"

	"github.com/onager-go/onager/internal/campaign"
)

// addGrants adds the flags that say what tests may use.
func addGrants(command *cobra.Command, o *campaign.Options) {
	flags := command.Flags()
	flags.StringSliceVar(&o.Env, "env", nil, "let tests read the environment variable `NAME` (repeatable)")
	flags.StringArrayVar(&o.AllowRead, "allow-read", nil, "let tests read `PATH` (repeatable)")
	flags.StringArrayVar(&o.AllowConnect, "allow-connect", nil, "let tests connect to `ADDRESS`: HOST:PORT or a Unix socket (repeatable)")
	flags.StringVar(&o.WorkerSetup, "worker-setup", "", "shell `COMMAND` run once per worker; NAME=value lines that it prints reach the tests")
	flags.StringVar(&o.WorkerReset, "worker-reset", "", "shell `COMMAND` run before each run of the tests")
	flags.BoolVar(&o.NoSandbox, "no-sandbox", false, "run tests unconfined, in a private copy")
	o.Memory = 2 << 30
	flags.Var((*size)(&o.Memory), "memory", "memory cap for each run of the tests")
}
