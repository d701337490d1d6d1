package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/compose/wrap"
	"github.com/onager-go/onager/internal/method/probe"
	"github.com/onager-go/onager/internal/report"
)

func newWrap(flags *common) *cobra.Command {
	var options wrap.Options
	s := &selection{probes: true}
	command := &cobra.Command{
		Use:   "wrap PACKAGE [flags] [-- go test flags]",
		Short: "Write a package that guards another against the failures that probe finds",
		Long: `Wrap probes a package, yours or a dependency's, and writes a guard with the same
API. In it a panic becomes an error, and a function with no error result gains a
twin named Try…. For methods, GuardT(v) puts a guard in front of a value of type T.
Wrap then tries the guard on new calls, and shows the failure rates before and after.`,
		Example: "  onager wrap github.com/montanaflynn/stats\n  onager wrap ./parser -o internal/safeparser --timeout 2s\n" +
			"  onager wrap ./pool --domain 'New: size > 0 && size <= 4096'",
		RunE: func(command *cobra.Command, args []string) error {
			if _, err := s.methods(flags, command, args); err != nil {
				return err
			}
			if len(s.Patterns) != 1 {
				return errors.New("wrap takes one package, such as ./parser or an import path")
			}
			if options.TimeLimit < 0 {
				return fmt.Errorf("--timeout %s: give a positive time, or leave it out", options.TimeLimit)
			}
			options.Calls, options.Command = s.calls, wrapCommand(s, options)
			var result *wrap.Result
			err := within(command.Context(), s.Options, func(c *campaign.Campaign) (err error) {
				result, err = wrap.Wrap(command.Context(), c, options)
				return err
			})
			if err != nil {
				return err
			}
			return emit(flags.format, *result, func() error { return report.Guard(os.Stdout, *result) })
		},
	}
	set := command.Flags()
	set.StringVarP(&options.Dir, "output", "o", "", "write the guard in `DIR` (default: the package's name, with guard after it)")
	set.StringArrayVar(&options.Domains, "domain", nil, "refuse calls outside a `DOMAIN`, written as 'Function: Go condition' (repeatable)")
	set.DurationVar(&options.TimeLimit, "timeout", 0, "return an error from a call that takes longer than `TIME`")
	s.addCalls(command)
	addWork(command, &s.Options)
	set.BoolVar(&s.Fresh, "fresh", false, "reuse no earlier result")
	s.addGrants(command)
	return command
}

// wrapCommand returns the command that writes the same guard again.
func wrapCommand(s *selection, options wrap.Options) string {
	words := []string{"onager", "wrap", s.Patterns[0]}
	if s.calls != probe.DefaultCalls || s.Seed != 1 {
		words = append(words, "--calls", fmt.Sprint(s.calls), "--seed", fmt.Sprint(s.Seed))
	}
	if options.Dir != "" {
		words = append(words, "-o", options.Dir)
	}
	if options.TimeLimit > 0 {
		words = append(words, "--timeout", options.TimeLimit.String())
	}
	for _, domain := range options.Domains {
		words = append(words, "--domain", strings.TrimSpace(domain))
	}
	if len(s.GoFlags) > 0 {
		words = append(append(words, "--"), s.GoFlags...)
	}
	return report.Plain(shellLine(words))
}
