package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/campaign/plant"
	"github.com/onager-go/onager/internal/compose/check"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/method/inject"
	"github.com/onager-go/onager/internal/method/mutate"
	"github.com/onager-go/onager/internal/method/probe"
	"github.com/onager-go/onager/internal/report"
	"github.com/onager-go/onager/internal/subject/mutant"
)

const campaignUse = " [packages] [flags] [-- go test flags]"

func newCheck(flags *common) *cobra.Command {
	return newCampaign(flags, &selection{mutates: true, injects: true, probes: true}, 2*time.Minute, report.Brief, &cobra.Command{
		Use:   "check" + campaignUse,
		Short: "Show where the module is weakest, within a time budget",
		Long: `Check plants faults, makes calls fail and probes functions until its budget is
spent, the riskiest code first. It shows the worst crashes, lost errors and
faults that the tests miss. Where not all fit, it takes a seeded sample of every
package and gives its measures with confidence intervals. Run again, it carries on.`,
		Example: "  onager check\n  onager check --budget 30s ./internal/...\n  onager check --since origin/main --min-score 80%",
	})
}

func newMutate(flags *common) *cobra.Command {
	kinds := helpTable(mutant.Kinds, func(kind *mutant.Kind) []string { return []string{kind.Name, kind.Group, kind.Description} })
	return newCampaign(flags, &selection{mutates: true}, 0, report.Findings, &cobra.Command{
		Use:   "mutate" + campaignUse,
		Short: "List the realistic bugs that the tests would miss",
		Long: `Mutate plants faults one at a time, in a sandbox, and lists those that the tests
miss. The comment "//onager:ignore reason" keeps faults out of a line, a
statement or a function.

Operators, with their groups:` + kinds,
		Example: "  onager mutate ./parser\n  onager mutate --operators field,nil-error -- -tags integration\n" +
			"  onager mutate --env DATABASE_URL --allow-connect localhost:5432",
	})
}

// helpTable lays out a row for each item, to follow a line of help.
func helpTable[T any](items []T, cells func(T) []string) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, item := range items {
		fmt.Fprint(table, "\n  ", strings.Join(cells(item), "\t"))
	}
	_ = table.Flush()
	return text.String()
}

func newProbe(flags *common) *cobra.Command {
	return newCampaign(flags, &selection{probes: true}, 0, report.Findings, &cobra.Command{
		Use:   "probe" + campaignUse,
		Short: "Find the functions that crash or hang on awkward arguments",
		Long: `Probe calls every exported function and method, in a sandbox, with combinations
of valid and exceptional values. It reports each cause of a crash, hang or leak
once, with the argument to blame and a test. What Go programmers expect, such as
a panic on a nil pointer, counts in the failure rate and shows under --all.

To add values, put functions like these in onager_test.go beside the package:

  func ValidConfig() *Config { … }
  func ExceptionalPort() int { return 65536 }`,
		Example: "  onager probe ./parser\n  onager probe --only '^Parse' encoding/csv\n  onager probe --against v1.4.0\n" +
			"  onager probe ./json --against encoding/json --against github.com/goccy/go-json@latest",
	})
}

// selection is the methods of a command that plans a campaign, and their flags.
type selection struct {
	mutates, injects, probes bool

	campaign.Options
	operators []string
	calls     int
	only      pattern
	injection injection
	workload  func() error
}

// plants reports whether the command puts faults into source, and so has a workload.
func (s *selection) plants() bool { return s.mutates || s.injects }

func (s *selection) addFlags(command *cobra.Command, budget time.Duration) {
	addSelection(command, &s.Options, budget)
	flags := command.Flags()
	if s.mutates {
		flags.StringSliceVar(&s.operators, "operators", nil, "plant only these kinds of fault: a `LIST` of names or groups")
	} else if s.injects {
		s.injection.addFlags(command, &s.Options)
	}
	if s.plants() {
		flags.BoolVar(&s.CrossPackage, "cross-package", false, "also run the tests of importing packages")
		s.workload = addWorkload(command, &s.Options)
	}
	if s.probes {
		s.addCalls(command)
	}
	if s.probes && !s.mutates {
		flags.Var(&s.only, "only", "probe only the functions whose names, such as Type.Method, match `REGEXP`")
	}
}

func (s *selection) addGrants(command *cobra.Command) {
	addGrants(command, &s.Options)
	// Where it can only be refused, the flag is kept for the sake of the message.
	command.Flags().Lookup("no-sandbox").Hidden = !s.plants()
}

func (s *selection) addCalls(command *cobra.Command) {
	command.Flags().IntVar(&s.calls, "calls", probe.DefaultCalls, "try `N` combinations of arguments for each function")
}

func (s *selection) methods(flags *common, command *cobra.Command, args []string) (methods []campaign.Method, _ error) {
	const mostCalls = 1_000_000
	if s.GrantsForTests = s.plants(); s.plants() {
		kinds, kindsErr := mutant.SelectKinds(s.operators)
		options, err := s.injection.options(command, s.Options)
		if err := errors.Join(kindsErr, err, s.workload()); err != nil {
			return nil, err
		}
		field := plant.NewField(s.Workload)
		if s.mutates {
			methods = append(methods, mutate.New(field, kinds))
		}
		if s.injects {
			methods = append(methods, inject.New(field, options))
		}
	}
	switch {
	case !s.probes:
	case s.calls < 1 || s.calls > mostCalls:
		return nil, fmt.Errorf("--calls %d: give a number from 1 to %d", s.calls, mostCalls)
	case !s.NoSandbox:
		if !s.mutates && os.Getenv("GOGC") == "" {
			// A probe keeps little and makes much garbage. This saves a seventh of its time.
			debug.SetGCPercent(400)
		}
		methods = append(methods, &probe.Method{Calls: s.calls, Only: s.only.Regexp})
	case s.mutates:
		fmt.Fprintln(os.Stderr, "onager: with --no-sandbox no function is probed")
	default:
		return nil, campaign.ErrUnconfined
	}
	return methods, complete(&s.Options, flags, command, args)
}

// within opens a campaign for the time of one call, and shows its progress.
func within(ctx context.Context, options campaign.Options, use func(*campaign.Campaign) error) error {
	progress := newProgress(os.Stderr, options.Command)
	defer progress.Stop()
	options.Progress = progress
	c, err := campaign.Open(ctx, options)
	if err != nil {
		return err
	}
	return errors.Join(use(c), c.Close())
}

func newCampaign(flags *common, s *selection, budget time.Duration, detail report.Detail, command *cobra.Command) *cobra.Command {
	s.addFlags(command, budget)
	var all bool
	var least share
	command.Flags().BoolVar(&s.Fresh, "fresh", false, "reuse no earlier result")
	command.Flags().BoolVar(&all, "all", false, "list every experiment, not just findings")
	if s.mutates {
		command.Flags().Var(&least, "min-score", "exit with status 1 if the score is lower, such as 80%")
	} else if s.probes {
		command.Flags().StringArrayVar(&s.Against, "against", nil, "compare with `OTHER`: a commit, version, folder, import path or PATH@VERSION (repeatable)")
	}
	s.addGrants(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		methods, err := s.methods(flags, command, args)
		if err != nil {
			return err
		}
		if s.mutates && s.injects {
			methods = []campaign.Method{&check.Method{Methods: methods}}
		}
		var run *experiment.Run
		err = within(command.Context(), s.Options, func(c *campaign.Campaign) (err error) {
			run, err = c.Run(command.Context(), methods...)
			return err
		})
		if run == nil || err != nil && run.Done == run.Reused && command.Context().Err() == nil {
			return err
		}
		if err := errors.Join(err, writeRun(flags.format, *run, detail, all)); err != nil {
			return err
		}
		return judge(run, float64(least))
	}
	return command
}

func writeRun(f format, run experiment.Run, detail report.Detail, all bool) error {
	document := run
	if all {
		detail = report.Everything
	} else {
		document.Experiments = nil
	}
	return emit(f, document, func() error { return report.Run(os.Stdout, run, detail) })
}

// judge applies the gate. A run in which no suite worked did not really run.
func judge(run *experiment.Run, least float64) error {
	score, measured := run.Measures[mutate.Score]
	blocking := slices.IndexFunc(run.Notices, func(n experiment.Notice) bool { return n.Blocking })
	uncounted := slices.IndexFunc(run.Notices, func(n experiment.Notice) bool { return n.Uncounted })
	switch {
	case run.Command == experiment.Probe && run.Planned > 0 && run.Counts[probe.Uncalled] == run.Planned && len(run.Notices) > 0:
		return fmt.Errorf("no function could be called: %s", run.Notices[0])
	case blocking >= 0 && run.Counts[mutate.Killed]+run.Counts[mutate.Survived] == 0 && !slices.ContainsFunc(run.Experiments, struck):
		if run.Settings.Workload != nil {
			return fmt.Errorf("the workload cannot be used: %s", run.Notices[blocking])
		}
		return fmt.Errorf("no tests could be used: %s", run.Notices[blocking])
	case measured && score.Value < least-1e-9:
		return failure(fmt.Sprintf("the score, %s, is below --min-score %s", report.Percent(score.Value), report.Percent(least)))
	case least > 0 && !measured && !run.Complete:
		return errors.New("the budget ended before there was a score to hold to --min-score; raise --budget")
	case least > 0 && uncounted >= 0:
		return fmt.Errorf("the score cannot be held to --min-score: %s; mend it, or --exclude it", run.Notices[uncounted])
	}
	return nil
}

func struck(e experiment.Experiment) bool { return e.Method == inject.Name && len(e.Trail) > 0 }

func newDoctor(flags *common) *cobra.Command {
	command := &cobra.Command{
		Use:   "doctor" + campaignUse,
		Short: "Say what will work here, what will be left out, and how long it will take",
		Long: `Doctor tests the sandbox, builds and runs each package's tests in it, and times
a few faults and probes. It takes the flags that you would give to check or mutate.`,
		Example: "  onager doctor\n  onager doctor --allow-connect localhost:5432 -- -tags integration",
	}
	s := &selection{mutates: true, injects: true, probes: true}
	s.addFlags(command, time.Minute)
	addGrants(command, &s.Options)
	command.RunE = func(command *cobra.Command, args []string) error {
		methods, err := s.methods(flags, command, args)
		if err != nil {
			return err
		}
		var forecast *experiment.Forecast
		err = within(command.Context(), s.Options, func(c *campaign.Campaign) (err error) {
			forecast, err = c.Rehearse(command.Context(), methods...)
			return err
		})
		if err != nil {
			return err
		}
		return emit(flags.format, *forecast, func() error { return report.Forecast(os.Stdout, *forecast) })
	}
	return command
}
