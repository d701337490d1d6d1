package inject

import (
	"context"
	"slices"

	"github.com/onager-go/onager/internal/agent/strike"
	"github.com/onager-go/onager/internal/subject/stack"
	"github.com/onager-go/onager/internal/subject/suite"
)

// confirm repeats a failure with one test struck, alone if it passes so.
// That is needless if it ran so already, and the same loss has failed it twice under another fault.
func (p *play) confirm(ctx context.Context, first reading, scene suite.Scene) (reading, error) {
	take, key := suite.Take{Tests: []string{scene.Test}, Timing: first.timing}, loss{p.suite, scene.Test, first.cause}
	if _, known := p.method.losses.Load(key); known && scene.Alone && first.verdict == Silent {
		return p.control(ctx, take, first)
	}
	alone, err := p.stage.Passes(ctx, take)
	if err != nil {
		return first, err
	}
	take.InOrder = !alone
	confirmed, err := p.inFreshProcess(ctx, take, first)
	if err == nil && alone && confirmed.cause == first.cause {
		p.method.losses.Store(key, true)
	}
	return confirmed, err
}

// loss is a cause, as seen in one test.
type loss struct {
	suite       *suite.Suite
	test, cause string
}

// inFreshProcess reads a take. A failure counts if the test passes with no fault, and if the same comes twice.
func (p *play) inFreshProcess(ctx context.Context, take suite.Take, earlier reading) (reading, error) {
	const mostTakes = 3
	for range mostTakes {
		if earlier.otherwise != nil {
			if usual, err := p.leaksAnyway(ctx, take, earlier); err != nil || usual {
				return *earlier.otherwise, err
			}
		}
		take.Patient = earlier.verdict == Leak
		scenes, err := p.stage.Play(ctx, take)
		if err != nil {
			return earlier, err
		}
		now := p.read(scenes[0], take.Timing)
		switch {
		case !now.isFailure():
			return now, nil
		case now.verdict == earlier.verdict && now.cause == earlier.cause:
			return p.control(ctx, take, now)
		}
		earlier = now
	}
	return reading{verdict: Unknown, reason: "the fault has another effect each time", trail: earlier.trail[:1]}, nil
}

// control holds a failure against the same take with no fault. What a script prints may have changed since its last run.
func (p *play) control(ctx context.Context, take suite.Take, failure reading) (reading, error) {
	passes, err := p.stage.Passes(ctx, take)
	if take.Dry = true; err == nil && p.Target.Scripted {
		var scenes []suite.Scene
		scenes, err = p.stage.Play(ctx, take)
		passes = err == nil && !scenes[0].Ending.Killed()
	}
	if !passes {
		return reading{verdict: Unknown, reason: p.subject(take.Tests[0]) + " does not pass reliably with no fault", trail: failure.trail[:1]}, err
	}
	return failure, nil
}

// worker is a go statement, as seen in one test.
type worker struct {
	suite   *suite.Suite
	test    string
	starter stack.Frame
}

// leaksAnyway reports whether as many descriptors are dropped, or the same go statement's goroutines outlive the test, with no fault.
func (p *play) leaksAnyway(ctx context.Context, take suite.Take, leak reading) (bool, error) {
	key := worker{p.suite, take.Tests[0], leak.starter}
	if known, ok := p.method.lingering.Load(key); ok {
		return known.(bool), nil
	}
	take.Dry, take.Patient = true, true
	scenes, err := p.stage.Play(ctx, take)
	if err != nil {
		return false, err
	}
	if leak.dropped > 0 {
		return slices.ContainsFunc(scenes[0].Events, func(e strike.Event) bool { return e.Kind == strike.Dropped && len(e.Names) >= leak.dropped }), nil
	}
	found := slices.ContainsFunc(goroutines(scenes[0].Events, strike.Lingering), func(g stack.Goroutine) bool {
		return g.Started && g.Frames[len(g.Frames)-1] == leak.starter
	})
	p.method.lingering.Store(key, found)
	return found, nil
}
