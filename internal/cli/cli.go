// Package cli is the command line: commands, flags, progress and exit status.
// Results go to standard output and everything else to standard error.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/onager-go/onager/internal/report"
	"github.com/onager-go/onager/internal/sandbox"
)

// The exit statuses other than 0.
const (
	exitFailure     = 1
	exitTrouble     = 2
	exitInterrupted = 130
)

// failure is a broken gate or a finding seen again: the command itself worked.
type failure string

func (f failure) Error() string { return string(f) }

// Main runs the program and returns its exit status.
func Main() int {
	sandbox.Main()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// A second Ctrl-C ends the program at once.
	context.AfterFunc(ctx, stop)

	err := newRoot().ExecuteContext(ctx)
	switch {
	case err == nil:
		return 0
	case ctx.Err() != nil:
		fmt.Fprintln(os.Stderr, "onager: interrupted")
		return exitInterrupted
	}
	fmt.Fprintln(os.Stderr, "onager:", report.Plain(err.Error()))
	if errors.As(err, new(failure)) {
		return exitFailure
	}
	return exitTrouble
}

// common holds the flags of every command.
type common struct {
	dir    string
	format format
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "onager",
		Short: "Onager finds out how software breaks, by breaking it.",
		Example: `  onager check                     the weakest spots, within two minutes
  onager mutate --since main       every fault that the tests miss in changed lines
  onager inject ./store            where errors are lost when calls fail
  onager probe ./parser            the functions that crash or hang on awkward arguments
  onager doctor                    what will work here, and how long it will take`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		if strings.HasPrefix(err.Error(), "unknown") && strings.HasSuffix(command.Use, "go test flags]") {
			err = fmt.Errorf("%w; flags for go test come after --", err)
		}
		return fmt.Errorf("%w; see %s --help", err, command.CommandPath())
	})
	flags := &common{format: text}
	root.PersistentFlags().StringVarP(&flags.dir, "dir", "C", ".", "run in `DIR`")
	root.PersistentFlags().Var(&flags.format, "format", "write results as text or json")
	root.AddCommand(newCheck(flags), newMutate(flags), newInject(flags), newProbe(flags), newWrap(flags), newRisk(flags), newDoctor(flags), newRuns(flags), newShow(flags), newReplay(flags), &cobra.Command{
		Use: "version", Short: "Print Onager's version", Args: cobra.NoArgs,
		Run: func(*cobra.Command, []string) { fmt.Println("onager version", root.Version) },
	})
	return root
}

func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return "unknown"
	}
	return info.Main.Version + " " + info.GoVersion
}

// emit writes a document to standard output as JSON, or else calls asText.
func emit[D report.Document](f format, document D, asText func() error) error {
	if f == json {
		return report.JSON(os.Stdout, document)
	}
	return asText()
}
