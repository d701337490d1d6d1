//go:build linux

package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/onager-go/onager/bench/subjects"
)

// memoryCapKiB is RLIMIT_DATA for each process. RLIMIT_AS would keep Go
// programs from starting.
const memoryCapKiB = 2 << 20

type gremlinsResult struct {
	usage
	covered  []line // one entry for each mutant executed, or found by a dry run
	whole    int    // how many a run without sampling would execute
	timeouts int
	cost     time.Duration
}

// runGremlins measures gremlins on s, or on a sample of it.
func (b bench) runGremlins(ctx context.Context, s subjects.Subject) (gremlinsResult, error) {
	size, sampled := sampleSizes[s.Name]
	if !sampled {
		return b.unleash(ctx, s, nil)
	}
	// A dry run lists the covered mutants, and costs what any run pays only once.
	dry, err := b.unleash(ctx, s, nil, "--dry-run")
	if err != nil {
		return dry, err
	}
	sample := drawSample(dry.covered, size)
	r, err := b.unleash(ctx, s, sample)
	if err != nil {
		return r, err
	}
	if len(r.covered) != len(sample) {
		return r, fmt.Errorf("gremlins executed %d mutants for a sample of %d", len(r.covered), len(sample))
	}
	r.whole = dry.whole
	r.cost = dry.cost + (r.cpu-dry.cpu)/time.Duration(len(sample))
	return r, nil
}

// unleash runs gremlins in a new trial, on the given lines or else on all.
func (b bench) unleash(ctx context.Context, s subjects.Subject, only []line, flags ...string) (r gremlinsResult, err error) {
	t, err := b.newTrial(ctx, s)
	if err != nil {
		return r, err
	}
	// Gremlins takes go.mod's first line for the module's name, and finds nothing
	// covered if that is a comment, as in btree.
	if _, _, err := t.run(ctx, "sed", "-i", `/^module /,$!d`, "go.mod"); err != nil {
		return r, err
	}
	if only != nil {
		if err := t.markChanged(ctx, only); err != nil {
			return r, err
		}
		flags = append(flags, "--diff", "HEAD")
	}
	output := filepath.Join(t.temp, "gremlins.json")
	capped := fmt.Sprintf(`ulimit -d %d && GOFLAGS=-count=1 exec "$@"`, memoryCapKiB)
	_, u, err := t.run(ctx, append([]string{
		"sh", "-c", capped, "sh",
		b.gremlins, "unleash", "--workers", "2", "--timeout-coefficient", "20", "--output", output,
	}, flags...)...)
	if err != nil {
		return r, err
	}
	report, err := os.ReadFile(output)
	if err != nil {
		return r, err
	}
	return parseGremlins(report, u)
}

func parseGremlins(data []byte, u usage) (gremlinsResult, error) {
	r := gremlinsResult{usage: u}
	var report struct {
		Files []struct {
			Name      string `json:"file_name"`
			Mutations []struct {
				Status string
				Line   int
			}
		}
	}
	if err := json.Unmarshal(data, &report); err != nil {
		return r, fmt.Errorf("read gremlins' report: %w", err)
	}
	for _, file := range report.Files {
		for _, m := range file.Mutations {
			if m.Status == "TIMED OUT" {
				r.timeouts++
			}
			if m.Status != "NOT COVERED" && m.Status != "SKIPPED" {
				r.covered = append(r.covered, line{file.Name, m.Line})
			}
		}
	}
	if r.whole = len(r.covered); r.whole == 0 {
		return r, errors.New("gremlins found no covered mutant")
	}
	r.cost = u.cpu / time.Duration(r.whole)
	return r, nil
}
