// Differential holds Onager's verdicts on real modules against plain go test.
//
//	go run ./bench/differential [-subjects pflag] [-kills 200] [-uncovered 50]
//	go run ./bench/differential -dir PATH
//
// It checks every survivor, which includes the mutants that Onager skipped as
// changing no value, every hang, and seeded samples of the other kills and of
// the uncovered mutants. It prints a Markdown table and each disagreement, and
// fails if there is one or if 1% of the verdicts are unknown. A patch on which
// go test itself gives both answers is printed, and counted as left to chance.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"time"

	"github.com/onager-go/onager/bench/oracle"
	"github.com/onager-go/onager/bench/subjects"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/method/mutate"
	"github.com/onager-go/onager/internal/sandbox"
)

var (
	names     = flag.String("subjects", "go-version,go-humanize,pflag", "comma-separated subjects")
	dir       = flag.String("dir", "", "check this module instead")
	kills     = flag.Int("kills", 200, "how many kills to check, besides the hangs")
	survivors = flag.Int("survivors", -1, "how many survivors to check; -1 for all")
	uncovered = flag.Int("uncovered", 50, "how many uncovered mutants to check")
	timeout   = flag.Duration("timeout", 10*time.Second, "go test's -timeout")
)

func main() {
	sandbox.Main()
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "differential:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context) error {
	chosen, err := subjects.Select(*names)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "onager-differential")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	onager, err := subjects.BuildOnager(ctx, scratch)
	if err != nil {
		return err
	}
	fmt.Println("| subject | mutants | unknown | survivors checked | hangs | other kills | uncovered | left to chance | disagreements |\n| --- | --: | --: | --: | --: | --: | --: | --: | --: |")
	if *dir != "" {
		return compare(ctx, onager, *dir)
	}
	var failures error
	for _, s := range chosen {
		module := filepath.Join(scratch, s.Name)
		if err := s.Copy(ctx, module); err != nil {
			return err
		}
		failures = errors.Join(failures, compare(ctx, onager, module))
	}
	return failures
}

func compare(ctx context.Context, onager, module string) error {
	command := exec.CommandContext(ctx, onager, "mutate", "-C", module, "--all", "--format", "json")
	command.Stderr = os.Stderr
	printed, err := command.Output()
	if err != nil {
		return err
	}
	var run experiment.Run
	if err := json.Unmarshal(printed, &run); err != nil {
		return err
	}
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(run.Experiments), func(i, j int) {
		run.Experiments[i], run.Experiments[j] = run.Experiments[j], run.Experiments[i]
	})
	pick := func(most int, verdict string, hang bool) []experiment.Experiment {
		picked := slices.DeleteFunc(slices.Clone(run.Experiments), func(e experiment.Experiment) bool {
			return e.Verdict != verdict || hang != (e.Outcome == experiment.Hang)
		})
		if most >= 0 {
			picked = picked[:min(most, len(picked))]
		}
		return picked
	}
	groups := [][]experiment.Experiment{
		pick(*survivors, mutate.Survived, false), pick(-1, mutate.Killed, true), pick(*kills, mutate.Killed, false), pick(*uncovered, mutate.Uncovered, false),
	}
	disagreements, err := oracle.Check(ctx, module, run.Settings, slices.Concat(groups...), *timeout)
	if err != nil {
		return err
	}
	name, unknown := filepath.Base(module), run.Counts[mutate.Unknown]
	firm := 0
	for _, d := range disagreements {
		if fmt.Fprintln(os.Stderr, d); !d.Unsteady {
			firm++
		}
	}
	fmt.Printf("| %s | %d | %d | %d | %d | %d | %d | %d | %d |\n",
		name, len(run.Experiments), unknown, len(groups[0]), len(groups[1]), len(groups[2]), len(groups[3]), len(disagreements)-firm, firm)
	if firm > 0 || 100*unknown >= len(run.Experiments) {
		return fmt.Errorf("%s: %d disagreements, %d unknown", name, firm, unknown)
	}
	return nil
}
