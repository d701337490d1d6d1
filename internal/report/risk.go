package report

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/onager-go/onager/internal/experiment"
)

// Short of everything, a ranking shows the top of the user's own code, and of other people's.
const ownShown, thirdPartyShown = 10, 3

// risk writes a ranking of components.
func (p *page) risk(run experiment.Run, detail Detail) {
	if len(run.Components) == 0 {
		p.notices(run.Notices)
		p.gap()
		p.line("There is no function in the code selected.")
		return
	}
	room := map[bool]int{false: ownShown, true: thirdPartyShown}
	if !slices.ContainsFunc(run.Components, func(c experiment.Component) bool { return !c.ThirdParty }) {
		room[true] = ownShown
	}
	shown, thirdParty := 0, 0
	for i, c := range run.Components {
		if c.ThirdParty {
			thirdParty++
		}
		if room[c.ThirdParty]--; room[c.ThirdParty] >= 0 || detail == Everything {
			p.component(i+1, c, detail)
			shown++
		}
	}
	p.notices(run.Notices)
	p.gap()
	p.model(run.Ranking.Model)
	p.gap()
	ranked := counted(len(run.Components), string(run.Ranking.Level))
	if thirdParty > 0 {
		ranked += fmt.Sprintf(" (%d third-party)", thirdParty)
	}
	p.line("Ranked %s in %s.", ranked, seconds(run.Seconds))
	if run.Ranking.By == experiment.ByStatic {
		p.line("The order is by the faults to expect, weighted by how much each affects. Nothing was run.")
	} else {
		p.faultload(run)
	}
	if shown < len(run.Components) {
		p.line("The other %d: onager show %s --all", len(run.Components)-shown, run.ID)
	}
}

func (p *page) component(rank int, c experiment.Component, detail Detail) {
	const indent = "     "
	title := c.Name
	if c.Line > 0 {
		title = fmt.Sprintf("%s  %s:%d", strings.TrimPrefix(c.Name, c.Package+"."), c.File, c.Line)
	}
	var marks []string
	for _, criterion := range c.Criteria {
		marks = append(marks, string(criterion))
	}
	if c.Target {
		marks = append(marks, "target")
	}
	if len(marks) > 0 {
		title += "  [" + strings.Join(marks, ", ") + "]"
	}
	p.gap()
	p.line("%3d. %s", rank, title)
	if c.Measured == nil {
		p.line("%sprob %s, static risk %s", indent, chance(c.Prob), significant(c.Static))
	} else {
		p.measured(indent, c)
	}
	p.wrapped(indent, c.Why)
	if m := c.Metrics; detail == Everything {
		p.line("%sComplexity %d, parameters %d, returns %d, nesting %d, Halstead length %d and vocabulary %d; affected by %d.",
			indent, m.Complexity, m.Parameters, m.Returns, m.Nesting, m.Length, m.Vocabulary, c.AffectedBy)
	}
	if len(c.Watch) > 0 {
		p.wrapped(indent, "Watch "+neighbours(c)+".")
	}
	p.line("%s%s", indent, c.Advice)
}

// neighbours names a few of those to watch, briefly.
func neighbours(c experiment.Component) string {
	const most = 3
	names := c.Watch
	var short []string
	for _, name := range names[:min(most, len(names))] {
		member, beside := strings.CutPrefix(name, c.Package+".")
		switch elements := strings.Split(name, "/"); {
		case beside && c.Line > 0:
			name = member
		case len(elements) > 2 && c.Level != experiment.ModuleLevel:
			// The last alone may be a major version, or a file's name that many packages have.
			name = path.Join(elements[len(elements)-2:]...)
		}
		short = append(short, name)
	}
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(short, ", "), len(names)-most)
	}
	return strings.Join(short, ", ")
}

// chance keeps a small probability from reading as 0, and a large one as certain.
func chance(prob float64) string {
	switch {
	case prob > 0.999:
		return "over 99.9%"
	case prob < 0.001:
		return "under 0.1%"
	}
	return Percent(prob)
}

func significant(value float64) string {
	if value >= 100 {
		return fmt.Sprintf("%.0f", value)
	}
	return fmt.Sprintf("%#.3g", value)
}

func (p *page) wrapped(indent, text string) {
	const width = 100
	line := indent
	for word := range strings.FieldsSeq(text) {
		if line != indent && len(line)+len(word) > width {
			p.indented("", line)
			line = indent
		}
		line += word + " "
	}
	p.indented("", line)
}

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
