package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/onager-go/onager/internal/experiment"
)

// model says where prob comes from, and why from nothing better.
func (p *page) model(m experiment.Model) {
	fixes := fmt.Sprintf("%d fixes in the last %s, which mended %d of %s", m.Fixes, counted(m.Commits, "commit"), m.Fixed, counted(m.Functions, "function"))
	p.wrapped("", map[experiment.Basis]string{
		experiment.History:     "prob is a logistic fit of the metrics to " + fixes + ".",
		experiment.HistorySize: "prob is a logistic fit of size alone to " + fixes + ".",
		experiment.SizePrior:   "prob is a size prior: the metrics, fitted to one fault in 1,000 lines. It is no evidence of faults.",
		experiment.LinesAlone:  "prob is a size prior of one fault in 1,000 lines, with no regression. It is no evidence of faults.",
	}[m.Basis])
	for _, fallback := range m.Fallbacks {
		p.wrapped("  ", "Fallback: "+fallback+".")
	}
	table := tabwriter.NewWriter(p, 0, 0, 2, ' ', 0)
	if len(m.Terms) > 0 && m.Terms[0].P != nil {
		fmt.Fprintln(table, "  term, as ln(1+x)\tcoefficient\tp")
		for _, term := range m.Terms {
			fmt.Fprintf(table, "  %s\t%+.3f\t%.2g\n", term.Name, term.Coefficient, *term.P)
		}
		_ = table.Flush()
	}
	byReason := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(m.Dropped)) {
		byReason[m.Dropped[name]] = append(byReason[m.Dropped[name]], name)
	}
	for _, reason := range slices.Sorted(maps.Keys(byReason)) {
		p.wrapped("  ", "Dropped as "+reason+": "+strings.Join(byReason[reason], ", ")+".")
	}
	if b := m.Backtest; b != nil {
		p.gap()
		p.line("Backtest: of %d functions at %.10s, %d were fixed later.", b.Functions, b.Commit, b.Later)
		fmt.Fprintln(table, "  ranked by\tAUC\tin the top 20%")
		fmt.Fprintf(table, "  metrics, fitted to earlier fixes\t%.3f\t%s\n", b.Metrics.AUC, Percent(b.Metrics.TopFifth))
		fmt.Fprintf(table, "  size alone\t%.3f\t%s\n", b.Size.AUC, Percent(b.Size.TopFifth))
		_ = table.Flush()
	}
}
