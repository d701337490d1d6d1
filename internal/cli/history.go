package cli

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/report"
	"github.com/onager-go/onager/internal/store"
	"github.com/onager-go/onager/internal/subject/load"
)

var errNoRuns = errors.New("there are no runs in this module yet; start with onager check")

// consult opens the store of the project around dir for the time of one call. It makes none.
func consult(ctx context.Context, dir string, use func(*store.Store) error) error {
	project, err := load.Open(ctx, dir)
	if err != nil {
		return err
	}
	if !store.Exists(project.StateDir()) {
		return errNoRuns
	}
	s, err := store.Open(project.StateDir())
	if err != nil {
		return err
	}
	return errors.Join(use(s), s.Close())
}

// find looks up an id, or with none the latest run.
func find(ctx context.Context, dir string, ids []string) (entry store.Entry, err error) {
	err = consult(ctx, dir, func(s *store.Store) (err error) {
		if len(ids) == 0 {
			runs, err := s.Runs()
			if err != nil {
				return err
			} else if len(runs) == 0 {
				return errNoRuns
			}
			ids = []string{runs[0].ID}
		}
		entry, err = s.Find(ids[0])
		return err
	})
	// What check was granted to connect to never reached its probes.
	if e, s := entry.Experiment, &entry.Run.Settings; e != nil && e.Method == experiment.Probe && entry.Run.Command == "check" {
		s.AllowConnect, s.WorkerCommands, s.Workload = nil, false, nil
	}
	// The findings of a ranking are what the tests miss.
	if entry.Experiment != nil && entry.Run.Command == experiment.Risk {
		entry.Run.Settings.Workload = nil
	}
	return entry, err
}

func newRuns(flags *common) *cobra.Command {
	return &cobra.Command{
		Use: "runs", Short: "List the stored runs, the latest first", Args: cobra.NoArgs,
		Example: "  onager runs\n  onager runs --format json",
		RunE: func(command *cobra.Command, _ []string) error {
			runs := []experiment.Run{}
			err := consult(command.Context(), flags.dir, func(s *store.Store) error {
				stored, err := s.Runs()
				runs = append(runs, stored...)
				return err
			})
			if err != nil && !errors.Is(err, errNoRuns) {
				return err
			}
			return emit(flags.format, runs, func() error { return report.Runs(os.Stdout, runs) })
		},
	}
}

func newShow(flags *common) *cobra.Command {
	var all, patch, test bool
	command := &cobra.Command{
		Use: "show [ID]", Short: "Show a stored run, or one finding in full", Args: cobra.MaximumNArgs(1),
		Long:    "Show prints the run or the finding with this id, or the start of it. With no id\nit prints the latest run.",
		Example: "  onager show\n  onager show 3fa81c\n  onager show 3fa81c --patch | git apply\n  onager show 3fa81c --test > crash_test.go",
		RunE: func(command *cobra.Command, args []string) error {
			entry, err := find(command.Context(), flags.dir, args)
			switch e := entry.Experiment; {
			case err != nil:
				return err
			case e == nil && (patch || test):
				return fmt.Errorf("%s is a run; --patch and --test need the id of one of its findings", entry.Run.ID)
			case e == nil:
				return writeRun(flags.format, entry.Run, report.Findings, all)
			case patch && e.Patch == "" || test && e.Test == "":
				return fmt.Errorf("%s has none; a mutant has a patch, as does an injected fault that did harm, and a failed call has a test", e.ID)
			case patch || test:
				_, err = os.Stdout.WriteString(e.Patch + e.Test)
				return err
			default:
				return emit(flags.format, *e, func() error { return report.Experiment(os.Stdout, *e, replayCommand(e.ID, entry.Run.Settings)) })
			}
		},
	}
	command.Flags().BoolVar(&all, "all", false, "list every experiment of a run, not just findings")
	command.Flags().BoolVar(&patch, "patch", false, "print only a finding's patch, byte for byte")
	command.Flags().BoolVar(&test, "test", false, "print only a finding's test, as a file to put beside its package")
	return command
}
