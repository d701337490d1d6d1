package report

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/onager-go/onager/internal/compose/risk"
	"github.com/onager-go/onager/internal/experiment"
)

// Comparison writes what risk compare found as text. The verdicts come last.
func Comparison(w io.Writer, c risk.Comparison) error {
	p := &page{}
	for _, a := range c.Alternatives {
		p.alternative(a, c.Faultload)
	}
	p.notices(c.Notices)
	p.gap()
	p.wrapped("", "Risk is the number of faults to expect that would make the workload fail, at one fault in 1,000 lines. "+
		"Fragility is the share of activated interface faults that end in a wrong result, a crash or a hang. "+
		fmt.Sprintf("Intervals are at %s confidence. It took %s.", confidence(c.Faultload), seconds(c.Seconds)))
	for _, contrast := range c.Contrasts {
		p.contrast(contrast)
	}
	if c.Safest != nil && len(c.Alternatives) > 2 {
		p.gap()
		p.line("The safest is %s.", *c.Safest)
	}
	if !c.Complete {
		p.line("The run ended before all faults were tried. The same command carries on from here.")
	}
	return p.flush(w)
}

func (p *page) alternative(a risk.Alternative, load experiment.Faultload) {
	const indent = "  "
	p.gap()
	p.line("%s", a.Name)
	p.wrapped(indent, "Code compared: "+strings.Join(a.Packages, ", "))
	if a.Risk == nil {
		p.line("%srisk not measured", indent)
	} else {
		p.line("%srisk %s = %.3f faults × cost %s", indent, spanned("%.3f", 1, a.RiskInterval), a.Prob, bounded(a.CostInterval))
	}
	p.line("%sfragility %s", indent, bounded(a.FragilityInterval))
	outcomes := []experiment.Outcome{
		experiment.Unreached, experiment.Correct, experiment.Reported, experiment.Wrong, experiment.Crash, experiment.Hang, experiment.Unknown,
	}
	table := tabwriter.NewWriter(p, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprint(table, "faults\ttried\t")
	for _, outcome := range outcomes {
		fmt.Fprintf(table, "%s\t", outcome)
	}
	row := func(name string, t experiment.Tally) {
		fmt.Fprintf(table, "\n%s\t%d of %d\t", name, t.Tried(), t.Sites)
		for _, outcome := range outcomes {
			fmt.Fprintf(table, "%d\t", t.Outcomes[outcome])
		}
	}
	row("software", a.Software)
	row("interface", a.Interface)
	fmt.Fprintln(table)
	switch _ = table.Flush(); {
	case a.Likeness == nil:
	case *a.Likeness <= 1-load.Confidence:
		p.line("%sOnce activated, the two sorts of fault end differently (p = %.2g).", indent, *a.Likeness)
	default:
		p.line("%sOnce activated, the two sorts of fault are not seen to end differently (p = %.2g).", indent, *a.Likeness)
	}
	if a.Dir != "" {
		p.line("%sWhere it is fragile: onager show %s -C %s", indent, a.Run, a.Dir)
	} else if a.Run != "" {
		p.line("%sWhere it is fragile: onager show %s", indent, a.Run)
	}
}

// spanned writes a number with its interval.
func spanned(format string, scale float64, m *experiment.Measure) string {
	if m == nil {
		return "not measured"
	}
	return fmt.Sprintf(format+" ("+format+" to "+format+")", scale*m.Value, scale*m.Low, scale*m.High)
}

func (p *page) contrast(c risk.Contrast) {
	p.gap()
	p.line("%s less %s:", c.First, c.Second)
	p.line("  risk       %s", spanned("%+.3f", 1, c.Risk))
	p.line("  fragility  %s", spanned("%+.1f%%", 100, c.Fragility))
	switch byRisk, byFragility := c.Favours(c.Risk), c.Favours(c.Fragility); {
	case c.Verdict == risk.CannotTell:
		p.line("The data cannot tell which is safer.")
	case c.Verdict == risk.Mixed:
		p.line("Neither is safer in both ways: %s has the lower risk, and %s is the less fragile.", byRisk, byFragility)
	case byRisk == "":
		p.line("%s is safer: it is less fragile. The data cannot tell the risks apart.", c.Safer)
	case byFragility == "":
		p.line("%s is safer: it has the lower risk. The data cannot tell which is the more fragile.", c.Safer)
	default:
		p.line("%s is safer: it has the lower risk, and is less fragile.", c.Safer)
	}
}
