// Probe measures onager probe: how much of real APIs it can call, how long it
// takes, whether its tests fail, and how its pace compares with go test -fuzz.
//
//	go run ./bench/probe
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"time"

	"github.com/onager-go/onager/bench/oracle"
	"github.com/onager-go/onager/bench/subjects"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/report"
	"github.com/onager-go/onager/internal/sandbox"
)

var standard = strings.Fields(`archive/tar bufio bytes container/list encoding/base64 encoding/csv encoding/json
	net/netip net/url path/filepath regexp sort strconv strings time`)

func main() {
	sandbox.Main()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx)
	if stop(); err != nil {
		fmt.Fprintln(os.Stderr, "probe:", err)
		os.Exit(1)
	}
}

// bench holds the binary under test and a folder to work in.
type bench struct{ onager, dir string }

func run(ctx context.Context) error {
	dir, err := os.MkdirTemp("", "onager-probe")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	b := bench{dir: dir}
	if b.onager, err = subjects.BuildOnager(ctx, dir); err != nil {
		return err
	}
	cheap, err := b.comparePace(ctx)
	if err != nil {
		return err
	}
	fmt.Println("\n| subject | functions | returned | calls | wall | CPU | failure rate | findings | tests that fail |\n| --- | --: | --: | --: | --: | --: | --: | --: | --: |")
	var findings []experiment.Experiment
	row := func(name, dir, pattern string) error {
		found, err := b.survey(ctx, name, dir, pattern)
		findings = append(findings, found...)
		return err
	}
	for _, s := range subjects.Probed {
		module := filepath.Join(dir, s.Name)
		if err := s.Copy(ctx, module); err != nil {
			return err
		}
		err = errors.Join(err, row(s.Name, module, "./..."))
	}
	for _, path := range standard {
		err = errors.Join(err, row(path, cheap, path))
	}
	fmt.Println()
	for _, e := range findings {
		fmt.Printf("%s.%s: %s\n\t%s\n\t%s\n", e.Package, e.Function, e.Message, strings.ReplaceAll(e.Call, "\n", "; "), e.Reason)
	}
	return err
}

// probe runs the command afresh, and returns its run and its processor time.
func (b bench) probe(ctx context.Context, dir string, args ...string) (run experiment.Run, _ time.Duration, _ error) {
	command := exec.CommandContext(ctx, b.onager, append([]string{"probe", "-C", dir, "--fresh", "--format=json"}, args...)...)
	printed, err := command.Output()
	if exit := new(exec.ExitError); errors.As(err, &exit) {
		return run, 0, fmt.Errorf("%w\n%s", err, exit.Stderr)
	} else if err != nil {
		return run, 0, err
	}
	return run, command.ProcessState.UserTime() + command.ProcessState.SystemTime(), json.Unmarshal(printed, &run)
}

// made returns how many calls a run made, to how many functions, and how many of those returned from one.
func made(run experiment.Run) (calls, functions, returned int) {
	for _, r := range run.Rates {
		if r.Function != "" {
			calls, functions, returned = calls+r.Calls, functions+1, returned+min(r.Returned, 1)
		}
	}
	return calls - run.Counts["spared"], functions, returned
}

func (b bench) survey(ctx context.Context, name, dir, pattern string) ([]experiment.Experiment, error) {
	run, cpu, err := b.probe(ctx, dir, pattern)
	if err != nil {
		return nil, err
	}
	passing, err := oracle.CheckCalls(ctx, dir, run)
	calls, functions, returned := made(run)
	fmt.Printf("| %s | %d | %d | %d | %.1f s | %.1f s | %s | %d | %d |\n", name, functions, returned, calls, run.Seconds, cpu.Seconds(),
		report.Percent(run.Measures["failure_rate"].Value), len(run.Findings), len(run.Findings)-len(passing))
	for _, d := range passing {
		err = errors.Join(err, errors.New(d.String()))
	}
	return run.Findings, err
}
