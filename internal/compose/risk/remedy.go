package risk

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/onager-go/onager/internal/experiment"
)

var failureWords = map[experiment.Outcome]string{experiment.Wrong: "wrong results", experiment.Crash: "crashes", experiment.Hang: "hangs"}

// To have seen no failure is good news only if the share of them is known to be below reassuring.
const (
	reassuring = 0.3
	tooFew     = "That is too little to go by: name its package, or give a smaller --margin or a larger --budget."
)

// explainMeasured puts what the faults showed before what the metrics say, and advises by it.
// A component is tested unless it is a dependency whose tests were not worth building.
func explainMeasured(c *experiment.Component, tested bool) {
	var why, advice string
	switch {
	case c.Cost != nil:
		why, advice = explainCost(c)
	case c.System == nil && c.Escape != nil:
		why, advice = explainEscape(c)
	case c.System == nil && !tested:
		why = "Its prob is too small to be worth building its tests; name it, or give a smaller --margin."
	default:
		tally := *cmp.Or(c.System, &c.Tests)
		if why = whyUnmeasured(tally); tally.Tried() > 0 && !c.ThirdParty {
			advice = "Mend what the notices below tell of, and run again."
		}
	}
	c.Why, c.Advice = why+" "+c.Why, cmp.Or(advice, c.Advice)
}

func whyUnmeasured(t experiment.Tally) string {
	switch {
	case t.Sites == 0:
		return "No fault could be put in it."
	case t.Drawn == 0:
		return "Its prob is too small to earn one of the faults; a smaller --margin gives more."
	case t.Tried() == 0:
		return "The run ended before any of its faults was judged."
	}
	return "None of its faults could be judged."
}

func explainCost(c *experiment.Component) (why, advice string) {
	outcomes, tried, failed := c.System.Outcomes, c.System.Tried(), 0
	for _, outcome := range experiment.Failures {
		failed += outcomes[outcome]
	}
	commonest := slices.MaxFunc(experiment.Failures, func(a, b experiment.Outcome) int { return outcomes[a] - outcomes[b] })
	why = fmt.Sprintf("The system fails on %d of %s here", failed, english.Plural(tried, "fault", ""))
	if n := outcomes[commonest]; n < failed {
		why += fmt.Sprintf(", %d with %s", n, failureWords[commonest])
	} else if n > 0 {
		why += ", with " + failureWords[commonest]
	}
	if n := outcomes[experiment.Unreached]; n > 0 {
		why += fmt.Sprintf("; the workload never reaches %d", n)
	}
	switch why += unjudged(*c.System) + "."; {
	case failed == 0 && c.CostInterval.High > reassuring:
		advice = tooFew
	case outcomes[experiment.Unreached] == tried:
		advice = "If the system runs this code in earnest, make the workload do so too."
	case failed == 0:
		advice = "No failure calls for work here; a wider workload may find one."
	case c.ThirdParty && commonest == experiment.Wrong:
		advice = "No guard stops a wrong result: test what you rely on, or weigh another library with onager risk compare."
	case c.ThirdParty && !importable(home(c)):
		advice = "Keep it up to date, and guard the package through which you use it: see onager wrap --help"
	case c.ThirdParty:
		advice = "Keep its " + failureWords[commonest] + " from the system with a guard: onager wrap " + home(c)
		if commonest == experiment.Hang {
			advice += " --timeout 1s"
		}
	case len(c.Missed) > 0:
		advice = fmt.Sprintf("Its tests miss %d of those failures. Write a test for each, starting with: onager show %s", len(c.Missed), c.Missed[0])
	case c.Tests.Tried() < c.Tests.Drawn && c.Escape == nil:
		advice = "Run again, to learn which of those failures its tests would let through."
	case c.Escape == nil:
		advice = "Get its tests to run, to learn which of those failures they would let through."
	default:
		advice = "Its tests were not seen to miss any of those failures: run them on every change."
	}
	return why, advice
}

func explainEscape(c *experiment.Component) (why, advice string) {
	unreached := c.Tests.Outcomes[experiment.Unreached]
	why = fmt.Sprintf("Its tests miss %d of %s here", len(c.Missed), english.Plural(c.Tests.Tried(), "fault", ""))
	if unreached > 0 {
		why += fmt.Sprintf(", %d in code that they never run", unreached)
	}
	switch why += unjudged(c.Tests) + "."; {
	case len(c.Missed) == 0 && c.EscapeInterval.High > reassuring:
		advice = tooFew
	case len(c.Missed) == 0:
		advice = "Run its tests on every change."
	case c.ThirdParty:
		advice = "Pass --workload to learn whether such faults would reach your system."
	case unreached == c.Tests.Tried():
		advice = "Write tests that run it, starting with: onager show " + c.Missed[0]
	case 2*unreached > len(c.Missed):
		advice = "Write tests that run the rest of it, starting with: onager show " + c.Missed[0]
	default:
		advice = "Make its tests check more of what it does, starting with: onager show " + c.Missed[0]
	}
	return why, advice
}

func unjudged(t experiment.Tally) string {
	if n := t.Outcomes[experiment.Unknown]; n > 0 {
		return fmt.Sprintf("; %d could not be judged, which counts against it", n)
	}
	return ""
}
