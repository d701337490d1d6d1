package report

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/onager-go/onager/internal/experiment"
)

// Forecast writes a forecast as text.
func Forecast(w io.Writer, forecast experiment.Forecast) error {
	p := &page{}
	p.line("Project  %s, with %s", forecast.Root, forecast.Go)
	if forecast.Confined {
		p.line("Sandbox  Linux namespaces; the self-test passed")
	} else {
		p.line("Sandbox  none: tests run unconfined, in a private copy")
	}
	p.gap()
	table := tabwriter.NewWriter(p, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "PACKAGE\tFAULTS\tTIME")
	var total float64
	jobs, bound := 0, "about"
	for _, estimate := range forecast.Packages {
		took := seconds(estimate.Seconds)
		if estimate.Tried == 0 {
			took, bound = "not tried within the budget", "more than"
		}
		fmt.Fprintf(table, "%s\t%d\t%s\n", estimate.Package, estimate.Jobs, took)
		total, jobs = total+estimate.Seconds, jobs+estimate.Jobs
	}
	_ = table.Flush()
	p.notices(forecast.Notices)
	p.gap()
	p.line("onager mutate would take %s %s for %s, with %s.", bound, seconds(total), counted(jobs, "fault"), counted(forecast.Workers, "worker"))
	if len(forecast.Notices) == 0 && bound == "about" {
		p.line("Nothing was found that would limit it.")
	}
	return p.flush(w)
}
