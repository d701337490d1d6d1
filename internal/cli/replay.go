package cli

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/method/inject"
	"github.com/onager-go/onager/internal/method/mutate"
	"github.com/onager-go/onager/internal/method/probe"
	"github.com/onager-go/onager/internal/report"
	"github.com/onager-go/onager/internal/subject/load"
)

func newReplay(flags *common) *cobra.Command {
	o := campaign.Options{Workers: 1}
	var workload func() error
	command := &cobra.Command{
		Use: "replay ID [flags] [-- go test flags]", Short: "Run one experiment again, on today's code and tests",
		Long: `Replay builds a fault's patch, with no instrumentation, and runs the whole suite
on it; or it injects a fault at a call again; or it runs a failed call's test
with go test. It exits with status 1 if the finding still stands, and else with
0. What the run was granted, and its workload, must be given again.`,
		Example: "  onager replay 3fa81c",
		RunE: func(command *cobra.Command, args []string) error {
			ctx := command.Context()
			if err := complete(&o, flags, command, args); err != nil {
				return err
			}
			if len(o.Patterns) != 1 {
				return errors.New("replay takes the id of one finding; onager show lists them")
			}
			entry, err := find(ctx, flags.dir, o.Patterns)
			if err != nil {
				return err
			}
			stored, then := entry.Experiment, entry.Run.Settings
			if stored == nil {
				return fmt.Errorf("%s is a run; onager show %[1]s lists its findings, each with an id to replay", entry.Run.ID)
			}
			o.WorkerCommands = o.WorkerSetup+o.WorkerReset != ""
			if err := workload(); err != nil {
				return err
			}
			if then.Workload != nil && o.Workload == nil || then.WorkerCommands && !o.WorkerCommands || len(consents(then)) > 0 && len(consents(o.Settings)) == 0 {
				return fmt.Errorf("the run had settings that are not taken from a file; give them again:\n  %s", replayCommand(stored.ID, then))
			}
			o.Patterns, o.CrossPackage, o.Stall = []string{stored.Package}, then.CrossPackage, then.Stall
			if o.GoFlags == nil && !startsPrograms(then.GoFlags) {
				o.GoFlags = then.GoFlags
			}
			if !command.Flags().Changed("memory") {
				o.Memory = then.Memory
			}
			replay := report.Replay{Schema: experiment.Schema, Was: stored.Verdict}
			again, seen := mutate.Replay, failure("the tests miss this fault")
			switch stored.Method {
			case experiment.Probe:
				again, seen = probe.Replay, "the call still fails"
			case experiment.Inject:
				again, seen = inject.Replay, "the fault still does harm"
			}
			err = within(ctx, o, func(c *campaign.Campaign) (err error) {
				replay.Experiment, replay.Output, err = again(ctx, c, *stored)
				return err
			})
			if errors.Is(err, load.ErrNoPackage) {
				err = fmt.Errorf("the package %s is gone; run onager %s again", stored.Package, stored.Method)
			}
			if err == nil {
				err = emit(flags.format, replay, func() error { return report.Replayed(os.Stdout, replay) })
			}
			switch {
			case err == nil && (replay.IsFinding() || replay.Habit != ""):
				return seen
			case err == nil && replay.Outcome == experiment.Unknown:
				return errors.New("the fault could not be judged: " + replay.Reason)
			}
			return err
		},
	}
	workload = addWorkload(command, &o)
	addGrants(command, &o)
	return command
}

// consents returns, as arguments, the settings that reach outside the sandbox.
// A store may have come with a clone, so a replay never takes them from it.
func consents(s experiment.Settings) (args []string) {
	repeat := func(flag string, values ...string) {
		for _, value := range values {
			args = append(args, flag, value)
		}
	}
	repeat("--env", s.Env...)
	repeat("--allow-read", s.AllowRead...)
	repeat("--allow-connect", s.AllowConnect...)
	if s.NoSandbox {
		args = append(args, "--no-sandbox")
	}
	if s.WorkerCommands {
		args = append(args, "--worker-setup", "COMMAND", "--worker-reset", "COMMAND")
	}
	if w := s.Workload; w != nil {
		repeat("--workload", w.Command)
		if repeat("--main", w.Main...); w.Verify != "" {
			repeat("--verify", w.Verify)
		}
	}
	if startsPrograms(s.GoFlags) {
		args = slices.Concat(args, []string{"--"}, s.GoFlags)
	}
	return args
}

// toolFlag matches the go flags that hand arguments to a tool, which can make it start a program or write a file.
var toolFlag = regexp.MustCompile(`^-+(test\.)?(ld|gc|asm)flags|^-+(test\.)?mod`)

func startsPrograms(goFlags []string) bool { return slices.ContainsFunc(goFlags, toolFlag.MatchString) }

var safeWord = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

func replayCommand(id string, s experiment.Settings) string {
	return shellLine(append([]string{"onager", "replay", id}, consents(s)...))
}

func shellLine(words []string) string {
	for i, word := range words {
		if !safeWord.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}
