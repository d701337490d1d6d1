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
	if run.Command == experiment.Risk && run.Ranking != nil {
		p.risk(run, detail)
		return p.flush(w)
	}
	if run.Alternative != "" {
		p.line("The alternative %s, in a comparison:", run.Alternative)
		p.gap()
	}
	p.findings(run.Findings, detail == Brief)
	if detail == Everything {
		p.gap()
		for _, e := range run.Experiments {
			p.line("%-9s %s  %s: %s", e.Verdict, e.ID, e.Place(), headline(e))
		}
	}
	if detail != Brief {
		p.rates(run.Rates, detail == Everything)
		p.uncalled(run)
		p.uncompared(run)
		p.untaken(run.Experiments)
	}
	p.notices(run.Notices)
	p.gap()
	p.summary(run)
	if len(run.Findings) == 0 {
		return p.flush(w)
	}
	if detail == Brief {
		p.line("Every finding: onager show %s", run.ID)
	}
	worst := byFunction(run.Findings)[0].findings[0]
	if p.line("See one happen: onager replay %s", worst.ID); worst.Test != "" {
		p.line("Get its test: onager show %s --test", worst.ID)
	}
	return p.flush(w)
}

func headline(e experiment.Experiment) string {
	text := e.Message
	if e.Method == experiment.Probe {
		text = e.Function + ": " + clipped(e.Message)
	}
	if e.Calls > 0 {
		text += " (" + counted(e.Calls, "call") + ")"
	}
	if e.Habit != "" {
		text += " Not a finding: " + e.Habit + "."
	}
	return text
}

func (p *page) notices(notices []experiment.Notice) {
	for _, notice := range notices {
		p.gap()
		p.line("%s", notice)
		p.indented("    ", notice.Output)
	}
}

func (p *page) summary(run experiment.Run) {
	_, mutates := run.Counts[mutate.Killed]
	noun, nothing := "fault", "There is no place for a fault in the code selected."
	if run.Command == experiment.Inject {
		nothing = "There is no call in the code selected that can go wrong in these ways."
	} else if !mutates {
		noun, nothing = "function", "There is no exported function in the code selected."
	}
	jobs := counted(run.Planned, noun)
	if mutates && (len(run.Rates) > 0 || run.Command == "check") {
		jobs += " and functions"
	}
	switch {
	case run.Planned == 0:
		p.line("%s", nothing)
		return
	case run.Done == 0:
		p.line("The run ended after %s, before any of %s was judged.", seconds(run.Seconds), jobs)
		return
	}
	took := " in " + seconds(run.Seconds)
	if run.Reused > 0 {
		took += fmt.Sprintf(", %d from earlier runs", run.Reused)
	}
	if faults := run.ByMethod[mutate.Name]; faults != nil || len(run.ByMethod) == 0 {
		p.line("%s%s: %s.", counted(total(faults), "fault"), took, verdicts(faults))
		took = ""
	}
	if score, ok := run.Measures[mutate.Score]; ok {
		weighted := ""
		if measure, ok := run.Measures[mutate.WeightedScore]; ok {
			weighted = "; weighted by how often each kind occurs in the field, " + share(measure)
		}
		p.line("Score %s%s.", share(score), weighted)
	}
	if run.ByMethod[experiment.Inject] != nil {
		p.injectionSummary(run, took)
		took = ""
	}
	if len(run.Rates) > 0 {
		p.callSummary(run, maps.Clone(run.ByMethod[experiment.Probe]), took)
	}
	if !run.Complete {
		p.line("That is a sample of %s. The same command carries on from here.", jobs)
	}
}

func total(counts map[string]int) (sum int) {
	for _, count := range counts {
		sum += count
	}
	return sum
}

// verdicts lists those that occur, the commonest first.
func verdicts(counts map[string]int) string {
	var parts []string
	for _, verdict := range slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) }) {
		if counts[verdict] > 0 {
			parts = append(parts, fmt.Sprint(counts[verdict], " ", verdict))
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
		score, found := "-", verdicts(run.Counts)
		if measure, ok := run.Measures[mutate.Score]; ok {
			score = Percent(measure.Value)
		}
		if run.Command == experiment.Risk && run.Planned == 0 {
			found = "ranked without experiments"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%d/%d\t%s\t%s\n",
			run.ID, run.Started.Local().Format("2006-01-02 15:04"), strings.TrimSpace(run.Command+" "+run.Alternative), seconds(run.Seconds), run.Done, run.Planned, score, found)
	}
	_ = table.Flush()
	return p.flush(w)
}
