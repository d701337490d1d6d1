//go:build linux

package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/onager-go/onager/bench/subjects"
)

// A variant is one way to run Onager.
type variant struct {
	name     string
	flags    []string
	fastOnly bool
}

var variants = []variant{
	{name: "Onager"},
	{"Onager, gremlins' operators", []string{"--operators", "arithmetic,sign,boundary,negation,increment"}, true},
}

// longestRun is where Onager is stopped. What it has done by then is a seeded
// sample, which is charged with all of the set-up.
const longestRun = 5 * time.Minute

type onagerResult struct {
	usage
	complete         bool
	planned          int
	covered, unknown int
	cost             time.Duration
	secondRun        time.Duration // wall time with every result reused
	cacheGrowth      int64         // bytes
}

// runOnager measures Onager on s, and then again with nothing changed.
func (b bench) runOnager(ctx context.Context, s subjects.Subject, v variant) (r onagerResult, err error) {
	t, err := b.newTrial(ctx, s)
	if err != nil {
		return r, err
	}
	before, err := t.cacheSize()
	if err != nil {
		return r, err
	}
	args := append([]string{b.onager, "mutate", "-C", t.module, "-j", "2", "--format", "json"}, v.flags...)
	report, first, err := t.run(ctx, append(args, "--fresh", "--budget", longestRun.String())...)
	if err != nil {
		return r, err
	}
	if r, err = parseOnager([]byte(report), first); err != nil {
		return r, err
	}
	after, err := t.cacheSize()
	if r.cacheGrowth = after - before; err != nil || !r.complete {
		return r, err
	}
	_, second, err := t.run(ctx, args...)
	r.secondRun = second.wall
	return r, err
}

func parseOnager(data []byte, u usage) (onagerResult, error) {
	var report struct {
		Complete bool
		Planned  int
		Counts   struct{ Killed, Survived, Unknown int }
	}
	if err := json.Unmarshal(data, &report); err != nil {
		return onagerResult{}, fmt.Errorf("read Onager's report: %w", err)
	}
	covered := report.Counts.Killed + report.Counts.Survived
	if covered == 0 {
		return onagerResult{}, errors.New("onager's run has no covered mutant")
	}
	return onagerResult{usage: u, complete: report.Complete, planned: report.Planned, covered: covered, unknown: report.Counts.Unknown, cost: u.cpu / time.Duration(covered)}, nil
}
