package risk

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/engine/stats"
	"github.com/onager-go/onager/internal/experiment"
)

type counts = map[experiment.Outcome]int

// tried returns a sample in which every site was tried, with so many of each outcome.
func tried(weight float64, outcomes counts) *sample {
	s, byID := &sample{weight: weight}, map[string]experiment.Outcome{}
	for _, outcome := range slices.Sorted(maps.Keys(outcomes)) {
		for range outcomes[outcome] {
			id := fmt.Sprint(len(s.sites))
			s.sites, byID[id] = append(s.sites, &campaign.Job{ID: id, Kind: "MFC"}), outcome
		}
	}
	for i, job := range shareOut([]*sample{s}, len(s.sites), 1) {
		s.results[i] = result{job.ID, true, byID[job.ID]}
	}
	return s
}

func percent(t *testing.T, name string, got float64, want string) {
	t.Helper()
	if text := fmt.Sprintf("%.*f", len(want)-1-strings.Index(want, "."), 100*got); text != want {
		t.Errorf("%s is %s%%, not %s%%", name, text, want)
	}
}

// The vectors of these tests are from Moraes's study of the risk of components.
func TestRiskByOutcome(t *testing.T) {
	c := &experiment.Component{Prob: 0.1205071}
	system := tried(c.Prob, counts{experiment.Correct: 35, experiment.Unreached: 40, experiment.Crash: 24, experiment.Hang: 1})
	weigh(c, tried(c.Prob, counts{experiment.Correct: 10, experiment.Wrong: 90}), system, stats.Usual)
	percent(t, "the risk of a crash", c.RiskByOutcome[experiment.Crash].Value, "2.892")
	percent(t, "the risk of a hang", c.RiskByOutcome[experiment.Hang].Value, "0.121")
	percent(t, "the risk", *c.Risk, "3.013")
	percent(t, "the escape", *c.Escape, "10.0")
	percent(t, "the share activated", c.Activated.Value, "60.0")
}

func TestFewFaultsDoNotReassure(t *testing.T) {
	for faults, want := range map[int]bool{2: true, 30: false} {
		c, tests := &experiment.Component{Prob: 0.5}, tried(0.5, counts{experiment.Wrong: 100})
		clear(tests.results[faults:])
		weigh(c, tests, nil, stats.Usual)
		if explainMeasured(c, true); (c.Advice == tooFew) != want {
			t.Errorf("after %d faults of 100: %s", faults, c.Advice)
		}
	}
}

func compared(all ...evidence) *Comparison {
	c := &Comparison{Faultload: Precision{stats.Usual, 0.05}.faultload()}
	c.judge(all)
	return c
}

func failing(name string, prob float64, failures, faults int) evidence {
	return evidence{name: name, software: []*sample{tried(prob, counts{experiment.Crash: failures, experiment.Correct: faults - failures})}}
}

func TestTheLowerRiskIsSafer(t *testing.T) {
	c := compared(failing("RTEMS", 0.0749, 104, 400), failing("RTLinux", 0.0650, 200, 400))
	percent(t, "the risk of RTEMS", *c.Alternatives[0].Risk, "1.95")
	percent(t, "the risk of RTLinux", *c.Alternatives[1].Risk, "3.25")
	if c.Safest == nil || *c.Safest != "RTEMS" {
		t.Errorf("%+v", c.Contrasts[0])
	}
	if c := compared(failing("RTEMS", 0.0749, 13, 50), failing("RTLinux", 0.0650, 25, 50)); c.Safest != nil || c.Contrasts[0].Verdict != CannotTell {
		t.Errorf("from 50 faults each: %+v", c.Contrasts[0])
	}
}

func withInterface(e evidence, outcomes counts) evidence {
	e.interfaces = []*sample{tried(1, outcomes)}
	return e
}

func TestAGuardIsSafer(t *testing.T) {
	bare, guarded := counts{experiment.Correct: 37, experiment.Crash: 52, experiment.Unreached: 200}, counts{experiment.Correct: 70, experiment.Wrong: 19}
	c := compared(withInterface(failing("bare", 0.1, 30, 100), bare), withInterface(failing("guarded", 0.1, 30, 100), guarded))
	percent(t, "the share correct when bare", 1-*c.Alternatives[0].Fragility, "41.6")
	percent(t, "the share correct when guarded", 1-*c.Alternatives[1].Fragility, "78.7")
	if c.Contrasts[0].Safer != "guarded" || *c.Alternatives[0].Likeness > 0.01 {
		t.Errorf("%+v, with a likeness of %v", c.Contrasts[0], *c.Alternatives[0].Likeness)
	}
	c = compared(withInterface(failing("bare", 0.1, 30, 100), bare), withInterface(failing("guarded", 0.9, 30, 100), guarded))
	if c.Contrasts[0].Verdict != Mixed || c.Safest != nil {
		t.Errorf("with far more code in the guard: %+v", c.Contrasts[0])
	}
}

func TestUnknownNeverHelps(t *testing.T) {
	murky := evidence{name: "murky", software: []*sample{tried(0.1, counts{experiment.Correct: 100, experiment.Unknown: 300})}}
	if c := compared(murky, failing("plain", 0.1, 160, 400)); *c.Alternatives[0].Cost < 0.749 || c.Safest != nil {
		t.Errorf("a cost of %v, and %+v", *c.Alternatives[0].Cost, c.Contrasts[0])
	}
	c := &experiment.Component{Prob: 0.5}
	weigh(c, tried(c.Prob, counts{experiment.Unknown: 9}), tried(c.Prob, counts{experiment.Wrong: 9}), stats.Usual)
	if c.Escape != nil || *c.Risk != 0.5 {
		t.Errorf("with tests that cannot run: %+v", c)
	}
}

func TestLikeAlternativesAreSeldomToldApart(t *testing.T) {
	const trials = 300
	random, told := rand.New(rand.NewPCG(1, 1)), 0
	draw := func() counts {
		outcomes := counts{}
		for range 60 {
			outcomes[[]experiment.Outcome{experiment.Correct, experiment.Correct, experiment.Wrong}[random.IntN(3)]]++
		}
		return outcomes
	}
	for range trials {
		var all []evidence
		for _, name := range []string{"a", "b", "c"} {
			all = append(all, withInterface(evidence{name: name, software: []*sample{tried(0.1, draw())}}, draw()))
		}
		if slices.ContainsFunc(compared(all...).Contrasts, func(c Contrast) bool { return c.Verdict != CannotTell }) {
			told++
		}
	}
	if told == 0 || told > trials*8/100 {
		t.Errorf("%d of %d comparisons find a difference where there is none", told, trials)
	}
}
