package report

import (
	"fmt"
	"io"
	"slices"
	"text/tabwriter"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
)

// Forecast writes a forecast as text.
func Forecast(w io.Writer, forecast experiment.Forecast) error {
	p := &page{}
	p.line("Project  %s, with %s", forecast.Root, forecast.Go)
	p.line("Sandbox  %s", sandbox.Backend(forecast.Sandbox).Describe())
	p.gap()
	table := tabwriter.NewWriter(p, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "PACKAGE\tFAULTS\tTIME")
	var total float64
	jobs, untried := 0, 0
	for _, estimate := range forecast.Packages {
		took := seconds(estimate.Seconds)
		if estimate.Tried == 0 {
			took, untried = "not tried", untried+1
		}
		fmt.Fprintf(table, "%s\t%d\t%s\n", estimate.Package, estimate.Jobs, took)
		total, jobs = total+estimate.Seconds, jobs+estimate.Jobs
	}
	_ = table.Flush()
	p.gap()
	for _, omission := range forecast.Omissions {
		p.line("%s", omission)
	}
	p.notices(forecast.Notices)
	p.gap()
	if untried > 0 {
		p.line("There are %s. To time the %s not tried, raise --budget.", counted(jobs, "fault"), counted(untried, "package"))
	} else {
		p.line("onager mutate would take about %s for %s, with %s.", seconds(total), counted(jobs, "fault"), counted(forecast.Workers, "worker"))
	}
	p.outlook(forecast.Injections, "inject", "fault")
	p.outlook(forecast.Probes, "probe", "function")
	return p.flush(w)
}

func (p *page) outlook(estimates []experiment.Estimate, command, noun string) {
	jobs, took := 0, 0.0
	for _, estimate := range estimates {
		jobs, took = jobs+estimate.Jobs, took+estimate.Seconds
	}
	if slices.ContainsFunc(estimates, func(e experiment.Estimate) bool { return e.Tried == 0 }) {
		p.line("There are %s to %s.", counted(jobs, noun), command)
	} else if jobs > 0 {
		p.line("onager %s would take about %s for %s.", command, seconds(took), counted(jobs, noun))
	}
}
