package report

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/experiment"
)

// Short of everything, a ranking shows the top of the user's own code, and of other people's, each with a few neighbours.
const ownShown, thirdPartyShown, watchShown = 10, 3, 3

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
	users, matrix := map[string][]string{}, run.Ranking.Matrix
	for i, row := range matrix.Affects {
		for _, user := range row {
			users[matrix.Names[i]] = append(users[matrix.Names[i]], matrix.Names[user])
		}
	}
	shown, thirdParty := 0, 0
	for i, c := range run.Components {
		if c.ThirdParty {
			thirdParty++
		}
		if room[c.ThirdParty]--; room[c.ThirdParty] >= 0 || detail == Everything {
			p.component(i+1, c, users[c.Name], detail)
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
	switch {
	case shown == len(run.Components):
	case run.ID == "":
		p.line("The other %d: add --all", len(run.Components)-shown)
	default:
		p.line("The other %d: onager show %s --all", len(run.Components)-shown, run.ID)
	}
}

// component takes its row of the dependency matrix as users.
func (p *page) component(rank int, c experiment.Component, users []string, detail Detail) {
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
		if len(users) > 0 {
			p.wrapped(indent, "Used by "+briefly(c, users, len(users))+".")
		}
	}
	if len(c.Watch) > 0 {
		p.wrapped(indent, "Neighbours to watch: "+briefly(c, c.Watch, watchShown)+".")
	}
	p.line("%s%s", indent, c.Advice)
}

// briefly names the first few of some components, as seen from another.
func briefly(c experiment.Component, names []string, most int) string {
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

// chance keeps a large probability from reading as certain.
func chance(prob float64) string {
	if prob > 0.999 {
		return "over 99.9%"
	}
	return fine(prob)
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
