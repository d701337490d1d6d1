// Package oracle checks Onager's verdicts the slow way.
//
// For each experiment it applies the patch with git apply and runs plain
// go test -vet=off, inside the sandbox because a mutant may do anything. It
// uses none of Onager's instrumentation. A failed call's test is run in the same way. A program that uses it must call
// [sandbox.Main] first.
package oracle

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/method/inject"
	"github.com/onager-go/onager/internal/method/mutate"
	"github.com/onager-go/onager/internal/sandbox"
)

// Disagreement is a verdict that go test does not bear out.
type Disagreement struct {
	experiment.Experiment
	// Truth says what happened instead.
	Truth, Output string
	// Unsteady says that go test also agreed, on another try: the patch leaves the result to chance.
	Unsteady bool
}

func (d Disagreement) String() string {
	return fmt.Sprintf("%s %s is %s (%s), but %s\n%s%s", d.ID, d.Place(), d.Verdict, d.Reason, d.Truth, d.Patch, d.Output)
}

const (
	patchFile = "mutant.patch"
	// The exit status with which script says that git refused the patch.
	refused = 99
	script  = `git apply "${TMPDIR:-/tmp}/` + patchFile + `" || exit 99; exec go test -vet=off -count=1 -failfast "$@"`
)

// Check tests experiments of a run in dir. A suite still running after timeout has failed, as with go test.
func Check(ctx context.Context, dir string, settings experiment.Settings, experiments []experiment.Experiment, timeout time.Duration) ([]Disagreement, error) {
	room, err := Confine(ctx, dir, settings)
	if err != nil {
		return nil, err
	}
	defer room.Close()
	project, config := room.Project, room.Config

	var mutex sync.Mutex
	var disagreements []Disagreement
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	if len(settings.AllowConnect) > 0 {
		group.SetLimit(1)
	}
	for _, e := range experiments {
		if e.Verdict == mutate.Unknown {
			continue
		}
		group.Go(func() error {
			box := sandbox.NewBox(config, 1)
			defer box.Close()
			tested := []string{e.Package}
			if settings.CrossPackage || !project.Packages[e.Package].HasTests() {
				tested = nil
				for _, pkg := range project.Targets {
					tested = append(tested, pkg.ImportPath)
				}
			}
			if e.Method == experiment.Inject && e.Killer != "" {
				// The patch counts calls through the whole process.
				tested = []string{e.Suite, "-run=^" + e.Killer + "$"}
			}
			disagreement, err := try(ctx, box, e, sandbox.Command{
				Program: "/bin/sh", Args: slices.Concat([]string{"-c", script, "sh", "-timeout=" + timeout.String()}, tested, settings.GoFlags),
				Dir: filepath.Join(project.Root, e.Module), Files: map[string][]byte{patchFile: []byte(e.Patch)},
				// -timeout does not cover initialisation.
				Limit: timeout + time.Minute,
			})
			if disagreement != nil {
				mutex.Lock()
				defer mutex.Unlock()
				disagreements = append(disagreements, *disagreement)
			}
			return err
		})
	}
	err = group.Wait()
	return disagreements, err
}

// try returns nil if go test agrees at once.
func try(ctx context.Context, box *sandbox.Box, e experiment.Experiment, goTest sandbox.Command) (first *Disagreement, _ error) {
	const tries = 4
	for range tries {
		result, err := box.Run(ctx, goTest)
		if err != nil {
			return nil, err
		}
		switch truth := contradiction(e, result); {
		case truth == "" && first == nil:
			return nil, nil
		case truth == "":
			first.Unsteady, first.Truth = true, first.Truth+" on some runs"
			return first, nil
		case first == nil:
			first = &Disagreement{Experiment: e, Truth: truth, Output: string(result.Output)}
		}
	}
	return first, nil
}

func contradiction(e experiment.Experiment, result sandbox.Result) string {
	passed := result.Exit == 0 && result.Stop == sandbox.NotStopped
	fails := e.Verdict == mutate.Killed || e.Method == experiment.Inject && e.Verdict != inject.Leak
	switch {
	case result.Exit == refused:
		return "the patch does not apply"
	case bytes.Contains(result.Output, []byte("[build failed]")) || bytes.Contains(result.Output, []byte("[setup failed]")):
		return "the patch does not compile"
	case passed && fails:
		return "go test passes"
	case !passed && !fails:
		return "go test fails"
	}
	return ""
}
