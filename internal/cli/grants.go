package cli

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/sandbox"
)

// addGrants adds the flags that say what tests may use.
func addGrants(command *cobra.Command, o *campaign.Options) {
	flags := command.Flags()
	flags.StringSliceVar(&o.Env, "env", nil, "let tests read the environment variable `NAME` (repeatable)")
	flags.StringArrayVar(&o.AllowRead, "allow-read", nil, "let tests read `PATH` (repeatable)")
	flags.StringArrayVar(&o.AllowConnect, "allow-connect", nil, "let tests connect to `ADDRESS`: HOST:PORT or a Unix socket (repeatable)")
	flags.BoolVar(&o.AllowListen, "allow-listen", false, "let tests serve on this host's loopback, where the sandbox has none of its own")
	flags.StringVar(&o.WorkerSetup, "worker-setup", "", "shell `COMMAND` run once per worker; NAME=value lines that it prints reach the tests")
	flags.StringVar(&o.WorkerReset, "worker-reset", "", "shell `COMMAND` run before each run of the tests")
	flags.Var((*backend)(&o.Sandbox), "sandbox", "confine tests with "+backendNames())
	flags.BoolVar(&o.NoSandbox, "no-sandbox", false, "run tests unconfined, in a private copy")
	o.Memory = 2 << 30
	flags.Var((*size)(&o.Memory), "memory", "memory cap for each run of the tests")
}

type backend sandbox.Backend

const anyBackend = "auto"

func (b *backend) String() string { return cmp.Or(string(*b), anyBackend) }
func (b *backend) Type() string   { return "BACKEND" }

func (b *backend) Set(name string) error {
	chosen := sandbox.Backend(strings.ToLower(name))
	if chosen == anyBackend {
		chosen = sandbox.Auto
	} else if !slices.Contains(sandbox.Backends(), chosen) {
		return errors.New("choose " + backendNames())
	}
	*b = backend(chosen)
	return nil
}

func backendNames() string {
	names := []string{anyBackend}
	for _, b := range sandbox.Backends() {
		names = append(names, string(b))
	}
	return strings.Join(names, " or ")
}
