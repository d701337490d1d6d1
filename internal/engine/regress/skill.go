package regress

import (
	"slices"

	"gonum.org/v1/gonum/integrate"
	"gonum.org/v1/gonum/stat"

	"github.com/onager-go/onager/internal/experiment"
)

// Score says how well high scores pick out the rows that are true. Both
// outcomes must occur. Tied rows count as if they stood in random order.
func Score(scores []float64, truth []bool) experiment.Skill {
	scores, truth = slices.Clone(scores), slices.Clone(truth)
	stat.SortWeightedLabeled(scores, truth, nil)
	found, alarms, _ := stat.ROC(nil, scores, truth, nil)
	skill := experiment.Skill{AUC: integrate.Trapezoidal(alarms, found)}

	const fifth = 0.2
	rate := float64(len(slices.DeleteFunc(truth, func(t bool) bool { return !t }))) / float64(len(scores))
	taken := func(i int) float64 { return rate*found[i] + (1-rate)*alarms[i] }
	i := 1
	for taken(i) < fifth {
		i++
	}
	skill.TopFifth = found[i-1] + (found[i]-found[i-1])*(fifth-taken(i-1))/(taken(i)-taken(i-1))
	return skill
}
