package report

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/method/probe"
)

// failure writes a finding that is a call.
func (p *page) failure(e experiment.Experiment) {
	const linesShown, othersShown = 8, 4
	p.line("  %s: %s  [%s %s]", e.Place(), e.Message, e.Verdict, e.ID)
	lines := strings.Split(e.Call, "\n")
	if len(lines) > linesShown {
		lines = slices.Concat([]string{"…"}, lines[len(lines)-linesShown+1:])
	}
	for _, line := range lines {
		p.line("      %s", clipped(line))
	}
	p.indented("    ", clipped(sentence(e.Reason))+".")
	if len(e.Also) > 0 {
		p.line("    Also through %s.", list(e.Also, len(e.Also), othersShown))
	}
}

// rates charts the failure rates of packages, and of the worst functions or of all.
func (p *page) rates(rates []experiment.Rate, all bool) {
	const worstShown = 10
	rated := slices.DeleteFunc(slices.Clone(rates), func(r experiment.Rate) bool { return r.Exceptional == 0 })
	if len(rated) == 0 {
		return
	}
	packages := len(slices.DeleteFunc(slices.Clone(rated), func(r experiment.Rate) bool { return r.Function != "" }))
	p.gap()
	p.line("Calls with an exceptional argument that fail, Go's habits included:")
	p.gap()
	table, shown := tabwriter.NewWriter(p, 0, 0, 2, ' ', 0), 0
	for _, r := range rated {
		name := "  " + r.Function
		if shown++; r.Function == "" {
			name, shown = r.Package, 0
		} else if !all && (shown > max(worstShown/packages, 1) || r.Value == 0) {
			continue
		}
		fmt.Fprintf(table, "  %s\t%s %6s\n", name, bar(r.Value), Percent(r.Value))
	}
	_ = table.Flush()
}

// bar draws a share, to an eighth of a character.
func bar(share float64) string {
	const width = 25
	eighths := int(math.Ceil(share * width * 8))
	drawn := strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
	return drawn + strings.Repeat("·", width-(eighths+7)/8)
}

// uncalled lists the functions from which no call returned, each with the reason.
func (p *page) uncalled(run experiment.Run) {
	reasons := map[[2]string]string{}
	for _, e := range run.Experiments {
		if key := [2]string{e.Package, e.Function}; e.Verdict == probe.Denied {
			reasons[key] = e.Reason
		} else if e.Class != "" && reasons[key] == "" {
			reasons[key] = "every call failed: " + clipped(strings.Join(strings.Fields(e.Reason), " "))
		}
	}
	var order [][2]string
	functions := map[[2]string][]string{}
	for _, r := range run.Rates {
		if r.Function == "" || r.Returned > 0 {
			continue
		}
		key := [2]string{r.Package, r.Uncalled}
		if r.Uncalled == "" {
			if key[1] = reasons[[2]string{r.Package, r.Function}]; key[1] == "" {
				key[1] = "no call returned in time"
			}
		}
		if functions[key] = append(functions[key], r.Function); len(functions[key]) == 1 {
			order = append(order, key)
		}
	}
	for i, key := range order {
		if i == 0 || key[0] != order[i-1][0] {
			p.gap()
			p.line("No call returned from these functions of %s:", key[0])
		}
		p.indented("  ", strings.Join(functions[key], ", ")+": "+key[1])
	}
}

func (p *page) uncompared(run experiment.Run) {
	var names []string
	for _, e := range run.Experiments {
		if e.Verdict == probe.Uncompared {
			names = append(names, e.Function)
		}
	}
	if len(names) > 0 {
		const namesShown = 40
		p.gap()
		p.line("Not compared, since no other has them with the same parameters and returns: %s.", list(names, len(names), namesShown))
	}
}

func (p *page) callSummary(run experiment.Run, counts map[string]int, took string) {
	functions, returned := 0, 0
	for _, r := range run.Rates {
		if r.Function != "" {
			functions, returned = functions+1, returned+min(r.Returned, 1)
		}
	}
	delete(counts, probe.Uncalled)
	delete(counts, probe.Uncompared)
	p.line("%s to %s%s: %s.", counted(total(counts), "call"), counted(functions, "function"), took, verdicts(counts))
	findings := len(slices.DeleteFunc(slices.Clone(run.Findings), func(e experiment.Experiment) bool { return e.Method != experiment.Probe }))
	rate := ""
	if measure, ok := run.Measures[probe.FailureRate]; ok {
		rate = "; failure rate " + share(measure)
	}
	p.line("%s; %d of the functions returned from some call%s.", counted(findings, "finding"), returned, rate)
}
