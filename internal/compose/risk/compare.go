package risk

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/compose/wrap"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/load"
)

// Compare runs a campaign's workload over the alternatives with these names. Each gets a campaign of its own, with the
// same options and an equal part of the budget. If it is interrupted, it returns what was found together with the error.
func Compare(ctx context.Context, home *campaign.Campaign, names []string, precision Precision) (_ *Comparison, err error) {
	started := time.Now()
	var rivals []*rival
	for _, name := range names {
		r := &rival{evidence: evidence{name: name}, size: precision.faultload().Size}
		if r.campaign, err = open(ctx, home, name); err == nil {
			defer func() { err = errors.Join(err, r.campaign.Close()) }()
			err = r.survey(ctx)
		}
		if rivals = append(rivals, r); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	if !divide(rivals) {
		return nil, fmt.Errorf("%s build the workload's programs from the same code; there is nothing to compare", strings.Join(names, " and "))
	}
	c := &Comparison{
		Schema: experiment.Schema, Command: home.Command, Complete: true, Seed: home.Seed, Workload: *home.Workload, Faultload: precision.faultload(),
	}
	var all []evidence
	for i, r := range rivals {
		if home.Budget > 0 {
			r.campaign.Allow((home.Budget - time.Since(started)) / time.Duration(len(rivals)-i))
		}
		var run *experiment.Run
		if run, err = r.campaign.Run(ctx, r); err == nil {
			err = unusable(r.field)
		}
		if err != nil && ctx.Err() == nil {
			return nil, fmt.Errorf("%s: %w", r.name, err)
		}
		if c.Complete, all = c.Complete && run != nil && run.Complete, append(all, r.evidence); run != nil {
			c.note(r, rivals[0], run.Notices)
		}
	}
	c.judge(all)
	c.Seconds = time.Since(started).Round(time.Millisecond).Seconds()
	return c, ctx.Err()
}

// guardPrefix starts the name of an alternative that puts a guard to use.
const guardPrefix = "guard="

func open(ctx context.Context, home *campaign.Campaign, name string) (*campaign.Campaign, error) {
	var alternative load.Alternative
	var err error
	if dir, ok := strings.CutPrefix(name, guardPrefix); ok {
		alternative, err = wrap.InFront(ctx, home.Project, dir)
	} else {
		alternative, err = home.Project.Alternative(ctx, name)
	}
	if errors.Is(err, load.ErrNoAlternative) {
		err = fmt.Errorf("%w; name a folder such as . or ../fork, a git commit, tags=LIST, MODULE@VERSION, MODULE=FOLDER or guard=FOLDER", err)
	}
	if err != nil {
		return nil, err
	}
	options := home.Options
	options.Dir, options.GoFlags = alternative.Dir, slices.Concat(options.GoFlags, alternative.GoFlags)
	return campaign.Open(ctx, options)
}

// note adds what limits an alternative's figures.
func (c *Comparison) note(r, first *rival, notices []experiment.Notice) {
	for _, notice := range notices {
		notice.Package = r.name + ": " + notice.Package
		c.Notices = append(c.Notices, notice)
	}
	if r.golden != "" && first.golden != "" && r.golden != first.golden {
		c.Notices = append(c.Notices, experiment.Notice{Package: r.name, Message: "with no fault planted, the workload's result is not what it is for " +
			first.name + "; each is held against its own, so make sure that both do the same work"})
	}
}
