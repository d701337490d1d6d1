package report

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"text/tabwriter"

	"github.com/onager-go/onager/internal/compose/wrap"
)

// Guard writes what wrap did as text.
func Guard(w io.Writer, result wrap.Result) error {
	p := &page{}
	p.line("Wrote %s, which guards %s of %s.", result.File, counted(result.Guarded, "function"), result.Package)
	p.gap()
	for _, check := range result.Checks {
		switch {
		case check.Finding == "" && check.Refused > 0:
			p.line("  %s requires %s, which refuses %s that had worked.", check.Function, check.Condition, counted(check.Refused, "call"))
		case check.Finding == "":
			p.line("  %s requires %s.", check.Function, check.Condition)
		case check.Refuses:
			p.line("  %s refuses a call if %s.", check.Function, check.Condition)
		default:
			p.line("  %s blames a panic on %s.", check.Function, check.Condition)
		}
	}
	p.gap()
	for _, name := range slices.Sorted(maps.Keys(result.Unguarded)) {
		p.line("  %s is not guarded: %s.", name, result.Unguarded[name])
	}
	for _, e := range result.Open {
		p.line("  %s is not stopped: %s  [%s %s]", e.Function, clipped(e.Message), e.Verdict, e.ID)
	}
	if len(result.Open) > 0 {
		p.line("  --domain can keep such calls out, and --timeout cuts a hang short.")
	}
	p.gap()
	const worstShown = 10
	p.line("Calls with an exceptional argument that fail, on values that the guard did not learn from:")
	p.gap()
	table := tabwriter.NewWriter(p, 0, 0, 2, ' ', 0)
	row := func(name string, before, after float64) {
		fmt.Fprintf(table, "  %s\t%s %6s\t%s %6s\n", name, bar(before), Percent(before), bar(after), Percent(after))
	}
	fmt.Fprintln(table, "\tbefore\tafter")
	row(result.Package, result.Before, result.After)
	worked, refused := 0, 0
	for i, r := range result.Functions {
		if worked, refused = worked+r.Worked, refused+r.Refused; i < worstShown && r.Before > 0 {
			row("  "+r.Function, float64(r.Before)/float64(r.Exceptional), float64(r.After)/float64(r.Exceptional))
		}
	}
	_ = table.Flush()
	p.gap()
	p.line("Of %s that were tried and worked before, the guard refuses %d.", counted(worked, "call"), refused)
	return p.flush(w)
}
