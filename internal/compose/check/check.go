// Package check joins the methods that need no set-up, and puts the riskiest code first.
//
// Every function has a standing: the share of the others whose static risk is
// lower. Jobs in functions of high standing form strata that advance faster, so
// estimates stay unbiased, and findings there rank higher.
package check

import (
	"context"
	"maps"
	"math"
	"slices"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/compose/risk"
	"github.com/onager-go/onager/internal/experiment"
)

// Method is several methods as one.
type Method struct {
	Methods []campaign.Method

	standings map[string]float64
}

// pace gives the top fifth of the functions four turns, and the rest of the top half two, for each that the others get.
func pace(standing float64) float64 {
	switch {
	case standing >= 0.8:
		return 4
	case standing >= 0.5:
		return 2
	}
	return 1
}

// Plan implements [campaign.Method].
func (m *Method) Plan(ctx context.Context, c *campaign.Campaign) ([]*campaign.Job, error) {
	jobs, err := c.Plan(ctx, m.Methods...)
	if err != nil || len(jobs) == 0 {
		return nil, err
	}
	ranking, err := risk.Assess(ctx, c.Project, risk.Options{Level: experiment.FunctionLevel, NoDependencies: true, Wants: c.WantsFile})
	if err != nil {
		return nil, err
	}
	weights, ofPackage := map[string]float64{}, map[string]float64{}
	for _, job := range jobs {
		if key := experiment.FunctionKey(job.Package, job.Function); weights[key] == 0 {
			weights[key] = ranking.Weight(job.Package, job.Function)
			ofPackage[job.Package] += weights[key]
		}
	}
	m.standings = standings(weights)
	for _, job := range jobs {
		job.Pace = pace(m.standings[experiment.FunctionKey(job.Package, job.Function)])
		job.Precedence = job.Pace * ofPackage[job.Package]
	}
	return jobs, nil
}

func standings(weights map[string]float64) map[string]float64 {
	sorted, all := slices.Sorted(maps.Values(weights)), map[string]float64{}
	for key, weight := range weights {
		lower, _ := slices.BinarySearch(sorted, weight)
		all[key] = math.Round(1000*float64(lower)/float64(max(1, len(sorted)-1))) / 1000
	}
	return all
}

// Conclude implements [campaign.Method].
func (m *Method) Conclude(run *experiment.Run) {
	for _, method := range m.Methods {
		method.Conclude(run)
	}
	run.Standings = map[string]float64{}
	for _, e := range run.Experiments {
		if key := e.StandsWith(); e.IsFinding() {
			run.Standings[key] = m.standings[key]
		}
	}
	run.Collect(run.Experiments)
}

// Omissions implements [campaign.Method].
func (m *Method) Omissions() (omissions []experiment.Notice) {
	for _, method := range m.Methods {
		omissions = experiment.AddNotices(omissions, method.Omissions())
	}
	return omissions
}
