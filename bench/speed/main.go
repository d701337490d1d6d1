//go:build linux

// Speed prints a Markdown table of what Onager and gremlins cost per mutant.
//
//	go run ./bench/speed [-subjects pflag,btree] [-tools gremlins,onager]
//
// A trial is a fresh copy of a subject with a build cache of its own, which
// holds the standard library and nothing of the subject. A usage is what one
// command and all its descendants consumed there. A result is one tool's usage
// on one subject, and its cost is CPU time per covered mutant.
//
// Where a whole run of gremlins takes over five minutes, it runs on a seeded
// sample and its cost is an estimate. A few hanging mutants make up much of
// that cost, so the estimate is rough. Onager is stopped after five minutes.
//
// The column "machine CPU" is a cross-check. It exceeds "CPU" if other programs
// were busy, or if processes ended with nobody to wait for them, as happens to
// those left in a PID namespace when its first process dies.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/onager-go/onager/bench/subjects"
)

func main() {
	names := flag.String("subjects", "", "comma-separated subjects (default all)")
	tools := flag.String("tools", "gremlins,onager", "comma-separated tools; ratios need both")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, *names, *tools)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "speed:", err)
		os.Exit(1)
	}
}

// A bench holds what all trials share.
type bench struct {
	dir              string // scratch space
	stdCache         string // the build cache that each trial starts from
	gremlins, onager string // binaries; empty if the tool is left out
}

func run(ctx context.Context, names, tools string) (err error) {
	chosen, err := subjects.Select(names)
	if err != nil {
		return err
	}
	var b bench
	if b.dir, err = os.MkdirTemp("", "onager-speed-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.dir)) }()
	for tool := range strings.SplitSeq(tools, ",") {
		switch tool {
		case "gremlins":
			b.gremlins, err = subjects.BuildGremlins(ctx, b.dir)
		case "onager":
			b.onager, err = subjects.BuildOnager(ctx, b.dir)
		default:
			err = fmt.Errorf("unknown tool %q: choose from gremlins, onager", tool)
		}
		if err != nil {
			return err
		}
	}
	if b.stdCache, err = warmCache(ctx, b.dir); err != nil {
		return err
	}
	t := newTable()
	for _, s := range chosen {
		if err := b.compare(ctx, s, t); err != nil {
			return fmt.Errorf("%s: %w", s.Name, err)
		}
	}
	t.printMeans()
	return nil
}

// compare runs each tool on s and prints the rows as they come.
func (b bench) compare(ctx context.Context, s subjects.Subject, t *table) error {
	var baseline gremlinsResult
	if b.gremlins != "" {
		var err error
		if baseline, err = b.runGremlins(ctx, s); err != nil {
			return err
		}
		t.printGremlins(s, baseline)
	}
	for _, v := range variants {
		if b.onager == "" || v.fastOnly && !s.Fast {
			continue
		}
		r, err := b.runOnager(ctx, s, v)
		if err != nil {
			return err
		}
		t.printOnager(s, v, r, baseline.cost)
	}
	return nil
}
