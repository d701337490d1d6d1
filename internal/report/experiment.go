package report

import (
	"io"
	"strings"

	"github.com/onager-go/onager/internal/experiment"
)

// Replay is an experiment made again.
type Replay struct {
	Schema int `json:"schema"`
	experiment.Experiment
	// Was is the stored verdict.
	Was    string `json:"was"`
	Output string `json:"output"`
}

// Experiment writes all that is known of an experiment, and the command that replays it.
func Experiment(w io.Writer, e experiment.Experiment, replayCommand string) error {
	p := &page{}
	p.experiment(e)
	if e.Patch+e.Test != "" {
		p.gap()
		p.line("See it happen: %s", replayCommand)
	}
	return p.flush(w)
}

// Replayed writes a replay as text.
func Replayed(w io.Writer, replay Replay) error {
	p := &page{}
	p.experiment(replay.Experiment)
	if replay.Output != "" {
		p.gap()
		p.line("The tests print:")
		p.indented("    ", replay.Output)
	}
	p.gap()
	if replay.Verdict == replay.Was {
		p.line("Still %s.", replay.Verdict)
	} else {
		p.line("Now %s; it was %s.", replay.Verdict, replay.Was)
	}
	return p.flush(w)
}

func (p *page) experiment(e experiment.Experiment) {
	p.line("%s: %s", e.Place(), e.Message)
	p.gap()
	p.line("  id        %s", e.ID)
	p.line("  function  %s.%s", e.Package, e.Function)
	p.line("  kind      %s", e.Kind)
	p.line("  verdict   %s", strings.TrimSuffix(e.Verdict+": "+e.Reason, ": "))
	if e.TestCount > 0 {
		p.line("  run by    %s", tests(e, len(e.Tests)))
	}
	if e.Calls > 0 {
		p.line("  calls     %d", e.Calls)
	}
	if e.Habit != "" {
		p.line("  habit     %s", e.Habit)
	}
	p.gap()
	p.trail("  ", e.Trail)
	p.gap()
	p.WriteString(e.Patch + e.Test)
}
