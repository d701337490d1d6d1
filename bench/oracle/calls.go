package oracle

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/method/probe"
	"github.com/onager-go/onager/internal/sandbox"
)

// The test goes beside its package or, for one outside the project, in a folder of its own.
const pasteScript = `mkdir -p "$1" && cd "$1" && cp "${TMPDIR:-/tmp}/pasted" pasted_test.go && exec go test -vet=off -count=1 -v -run "$2"`

// CheckCalls pastes each finding's test into the project in dir, and returns those whose tests do not fail.
func CheckCalls(ctx context.Context, dir string, run experiment.Run) ([]Disagreement, error) {
	room, err := Confine(ctx, dir, run.Settings)
	if err != nil {
		return nil, err
	}
	defer room.Close()
	results := make([]sandbox.Result, len(run.Findings))
	// Some of the tests only wait.
	var group errgroup.Group
	group.SetLimit(4)
	for i, e := range run.Findings {
		group.Go(func() (err error) {
			box := sandbox.NewBox(room.Config, 1)
			defer box.Close()
			folder := filepath.Dir(filepath.Join(e.Module, e.File))
			if pkg := room.Project.Packages[e.Package]; pkg == nil || !pkg.Local {
				folder = "pasted"
			}
			results[i], err = box.Run(ctx, sandbox.Command{
				Program: "/bin/sh", Args: []string{"-c", pasteScript, "sh", folder, "^" + probe.TestName(e) + "$"},
				Dir: room.Project.Root, Files: map[string][]byte{"pasted": []byte(e.Test)}, Limit: 2 * time.Minute,
			})
			return err
		})
	}
	err = group.Wait()
	var disagreements []Disagreement
	for i, result := range results {
		// The memory cap may end go test before it has passed on a word.
		if ran := bytes.Contains(result.Output, []byte("=== RUN")) || result.Stop == sandbox.OutOfRoom; !ran || result.Exit == 0 {
			truth := fmt.Sprintf("go test gives status %d\n%s", result.Exit, run.Findings[i].Test)
			disagreements = append(disagreements, Disagreement{Experiment: run.Findings[i], Truth: truth, Output: string(result.Output)})
		}
	}
	return disagreements, err
}
