package report

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/method/mutate"
)

// Detail says how much of a run to write.
type Detail uint8

// The levels of detail.
const (
	// Brief is the worst few findings.
	Brief Detail = iota
	Findings
	// Everything adds a line for each experiment.
	Everything
)

// Run writes a run as text. The summary comes last, where a terminal leaves it in view.
func Run(w io.Writer, run experiment.Run, detail Detail) error {
	p := &page{}
	p.findings(run.Findings, detail == Brief)
	if detail == Everything {
		p.gap()
		for _, e := range run.Experiments {
			p.line("%-9s %s  %s: %s", e.Verdict, e.ID, e.Place(), e.Message)
		}
	}
	p.notices(run.Notices)
	p.gap()
	p.summary(run)
	switch {
	case len(run.Findings) == 0:
	case detail == Brief:
		p.line("Every finding: onager show %s", run.ID)
		fallthrough
	default:
		p.line("See one happen: onager replay %s", byFunction(run.Findings)[0].findings[0].ID)
	}
	return p.flush(w)
}

func (p *page) notices(notices []experiment.Notice) {
	for _, notice := range notices {
		p.gap()
		p.line("%s", notice)
		p.indented("    ", notice.Output)
	}
}

func (p *page) summary(run experiment.Run) {
	if run.Planned == 0 {
		p.line("There is no place for a fault in the code selected.")
		return
	}
	if run.Done == 0 {
		p.line("The run ended after %s, before any of %s was judged.", seconds(run.Seconds), counted(run.Planned, "fault"))
		return
	}
	total := 0
	for _, count := range run.Counts {
		total += count
	}
	reused := ""
	if run.Reused > 0 {
		reused = fmt.Sprintf(", %d from earlier runs", run.Reused)
	}
	p.line("%s in %s%s: %s.", counted(total, "fault"), seconds(run.Seconds), reused, counts(run))
	if !run.Complete {
		p.line("That is a sample of %d. The same command carries on from here.", run.Planned)
	}
	if score, ok := run.Measures[mutate.Score]; ok {
		weighted := ""
		if measure, ok := run.Measures[mutate.WeightedScore]; ok {
			weighted = "; weighted by how often each kind occurs in the field, " + share(measure)
		}
		p.line("Score %s%s.", share(score), weighted)
	}
}

// counts lists the verdicts that occur, the commonest first.
func counts(run experiment.Run) string {
	var parts []string
	for _, verdict := range slices.SortedFunc(maps.Keys(run.Counts), func(a, b string) int { return cmp.Or(run.Counts[b]-run.Counts[a], cmp.Compare(a, b)) }) {
		if run.Counts[verdict] > 0 {
			parts = append(parts, fmt.Sprint(run.Counts[verdict], " ", verdict))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "none judged")
}

func share(m experiment.Measure) string {
	if m.Low == m.High {
		return Percent(m.Value)
	}
	return fmt.Sprintf("%s (%s to %s, at 95%% confidence)", Percent(m.Value), Percent(m.Low), Percent(m.High))
}

// Percent rounds down, so that only a whole is 100%.
func Percent(share float64) string { return fmt.Sprintf("%.1f%%", math.Floor(share*1000+1e-6)/10) }

func seconds(s float64) string {
	if s < 60 {
		return fmt.Sprintf("%.1fs", s)
	}
	return (time.Duration(s) * time.Second).String()
}

// Runs writes a table of runs.
func Runs(w io.Writer, runs []experiment.Run) error {
	p := &page{}
	if len(runs) == 0 {
		p.line("No runs yet. Start with: onager check")
		return p.flush(w)
	}
	table := tabwriter.NewWriter(p, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "RUN\tSTARTED\tCOMMAND\tTIME\tDONE\tSCORE\tVERDICTS")
	for _, run := range runs {
		score := "-"
		if measure, ok := run.Measures[mutate.Score]; ok {
			score = Percent(measure.Value)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%d/%d\t%s\t%s\n",
			run.ID, run.Started.Local().Format("2006-01-02 15:04"), run.Command, seconds(run.Seconds), run.Done, run.Planned, score, counts(run))
	}
	_ = table.Flush()
	return p.flush(w)
}
