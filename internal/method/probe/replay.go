package probe

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/api"
	"github.com/onager-go/onager/internal/subject/build"
)

// Replay builds a stored failure's test with go test, on today's code, and runs it
// in the sandbox. The campaign's target must be its package. Output is what the test printed.
func Replay(ctx context.Context, c *campaign.Campaign, stored experiment.Experiment) (_ experiment.Experiment, output string, _ error) {
	if c.NoSandbox {
		return stored, "", campaign.ErrUnconfined
	}
	if stored.Test == "" {
		return stored, "", fmt.Errorf("%s has no test, since it is not a failure that can be seen safely; onager show %[1]s says what it is", stored.ID)
	}
	builder, err := c.Builder()
	if err != nil {
		return stored, "", err
	}
	// The package's own tests are left out: they may have a TestMain, or hold this very test by now.
	pkg, files := c.Project.Targets[0], build.Overlay{}
	for _, path := range pkg.Paths(pkg.TestGoFiles, pkg.XTestGoFiles) {
		if pkg.Local && !strings.EqualFold(filepath.Base(path), api.SupplyName) {
			files[path] = []byte("//go:build ignore\n\npackage ignored\n")
		}
	}
	home, err := c.Project.Beside(pkg)
	if err != nil {
		return stored, "", err
	}
	dir, importPath := home.Dir, home.ImportPath
	if home != pkg {
		dir, importPath = filepath.Join(dir, "onagerreplay"), importPath+"/onagerreplay"
	}
	files[filepath.Join(dir, "onager_replay_test.go")] = []byte(stored.Test)
	program, err := builder.Build(ctx, build.Order{Project: c.Project, Package: importPath, Tests: true, Files: files})
	if refusal, refused := build.Refusal(err); refused {
		return stored, "", errors.New(refusal + "\nthe test does not fit today's code; run onager probe again")
	} else if err != nil {
		return stored, "", err
	}
	var ran sandbox.Result
	err = c.InBox(ctx, func(box *sandbox.Box) (err error) {
		args := []string{"-test.paniconexit0", "-test.v", "-test.run=^" + TestName(stored) + "$"}
		ran, err = box.Run(ctx, sandbox.Command{Program: program, Args: args, Dir: pkg.Dir, Limit: time.Minute, Strict: true})
		return err
	})
	now := stored
	now.Class, now.Severity, now.Habit = "", 0, ""
	switch output = string(ran.Output); {
	case ran.Stop == sandbox.Denied:
		now.Verdict, now.Outcome, now.Reason = Denied, experiment.Unknown, ran.Denial
	case !strings.Contains(output, TestName(stored)):
		now.Verdict, now.Outcome, now.Reason = Unconfirmed, experiment.Unknown, "the program ended before its test began"
	case ran.Exit == 0:
		now.Verdict, now.Outcome, now.Reason = Returned, experiment.Correct, "its test passes"
	default:
		now = stored
	}
	return now, output, err
}
