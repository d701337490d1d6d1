package report

import "github.com/onager-go/onager/internal/experiment"

// risk writes a ranking of components.
func (p *page) risk(run experiment.Run, detail Detail) {
	for i, c := range run.Components {
		if i < 10 || detail == Everything {
			p.line("%d. %s: %s %s", i+1, c.Name, c.Why, c.Advice)
		}
	}
	p.notices(run.Notices)
}
