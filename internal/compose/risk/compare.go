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
		r := &rival{evidence: evidence{name: name}, home: home.Project.Root, size: precision.faultload().Size}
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
		run, err := r.campaign.Run(ctx, r)
		if err == nil {
			err = c.holdAgainst(r, rivals[0], run)
		}
		if err != nil && ctx.Err() == nil {
			return nil, fmt.Errorf("%s: %w", r.name, err)
		}
		c.Complete, all = c.Complete && run != nil && run.Complete, append(all, r.evidence)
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

// holdAgainst notes what limits an alternative's figures, and fails if they would mislead.
func (c *Comparison) holdAgainst(r, first *rival, run *experiment.Run) error {
	for _, notice := range run.Notices {
		notice.Package = r.name + ": " + notice.Package
		c.Notices = append(c.Notices, notice)
	}
	switch own, other := r.golden, first.golden; {
	case own.Digest == "" || other.Digest == "":
	case own.Status != other.Status:
		// One that gives up early meets few faults, and would look the safer.
		return fmt.Errorf("with no fault planted, the workload ends with exit status %d, and with %d for %s; give one that works for both", own.Status, other.Status, first.name)
	case own != other:
		c.Notices = append(c.Notices, experiment.Notice{Package: r.name, Message: "with no fault planted, the workload's result is not what it is for " +
			first.name + "; each is held against its own, so make sure that both do the same work"})
	}
	return unusable(r.field)
}
