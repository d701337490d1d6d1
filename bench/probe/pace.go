package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/onager-go/onager/bench/oracle"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
)

// The cheap module has this many functions like these, so that the cost of a call is nearly all the tool's.
const (
	cheapFunctions = 100
	cheapFunction  = "func Mix%d(a, b int, x float64, s string) int { return a ^ b + len(s) + int(x) + %[1]d }\n"
	fuzzTest       = `package cheap

import "testing"

func FuzzMix(f *testing.F) {
	f.Fuzz(func(t *testing.T, a, b int, x float64, s string) { Mix0(a, b, x, s) })
}
`
	// The shell's times gives the processor time of its children. The build is not counted.
	fuzzScript = `go test -c -fuzz=. -o "$TMPDIR/fuzz" &&
		sh -c '"$TMPDIR/fuzz" -test.fuzz=. -test.fuzztime=5s -test.parallel=1 -test.fuzzcachedir="$TMPDIR/corpus"; times'`
)

var (
	executions = regexp.MustCompile(`execs: (\d+)`)
	shellTimes = regexp.MustCompile(`(\d+m[\d.]+s) (\d+m[\d.]+s)\s*$`)
)

// comparePace prints the calls per second of processor time of both tools, and returns the cheap module's folder.
func (b bench) comparePace(ctx context.Context) (string, error) {
	dir, source := filepath.Join(b.dir, "cheap"), "package cheap\n"
	for i := range cheapFunctions {
		source += fmt.Sprintf(cheapFunction, i)
	}
	err := os.Mkdir(dir, 0o755)
	for name, text := range map[string]string{"go.mod": "module cheap\n\ngo 1.26\n", "cheap.go": source, "cheap_test.go": fuzzTest} {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	if err != nil {
		return "", err
	}
	fuzzed, err := fuzzPace(ctx, dir)
	if err != nil {
		return "", err
	}
	fmt.Printf("| tool | calls per CPU second | times as many |\n| --- | --: | --: |\n| `go test -fuzz` | %.0f | |\n", fuzzed)
	for _, flags := range []string{"", "--calls 20000"} {
		run, cpu, err := b.probe(ctx, dir, strings.Fields(flags+" -j 1")...)
		if err != nil {
			return "", err
		}
		calls, _, _ := made(run)
		pace := float64(calls) / cpu.Seconds()
		fmt.Printf("| `%s` | %.0f | %.1f |\n", strings.TrimSpace("onager probe "+flags), pace, pace/fuzzed)
	}
	return dir, nil
}

func fuzzPace(ctx context.Context, dir string) (float64, error) {
	room, err := oracle.Confine(ctx, dir, experiment.Settings{Memory: 2 << 30})
	if err != nil {
		return 0, err
	}
	defer room.Close()
	box := sandbox.NewBox(room.Config, 1)
	defer box.Close()
	result, err := box.Run(ctx, sandbox.Command{Program: "/bin/sh", Args: []string{"-c", `export TMPDIR="${TMPDIR:-/tmp}"; ` + fuzzScript}, Dir: dir, Limit: 5 * time.Minute})
	counts, times := executions.FindAllSubmatch(result.Output, -1), shellTimes.FindSubmatch(result.Output)
	if err != nil || counts == nil || times == nil {
		return 0, errors.Join(err, fmt.Errorf("go test -fuzz printed:\n%s", result.Output))
	}
	calls, _ := strconv.ParseFloat(string(counts[len(counts)-1][1]), 64)
	user, _ := time.ParseDuration(string(times[1]))
	system, _ := time.ParseDuration(string(times[2]))
	return calls / (user + system).Seconds(), nil
}
