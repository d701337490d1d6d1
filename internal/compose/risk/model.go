package risk

import (
	"fmt"
	"math"

	"github.com/onager-go/onager/internal/engine/metrics"
	"github.com/onager-go/onager/internal/engine/regress"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/component"
)

const (
	// faultsPerLine is the top of the range that is usually assumed, 0.1 to 1 in a thousand.
	faultsPerLine = 0.001
	// A metric with a p-value above significance is dropped.
	significance = 0.1
	// leastFunctions gives each of the six metrics five.
	leastFunctions = 30
)

// predictors are some measures of a function's size.
type predictors struct {
	names  []string
	counts func(metrics.Size) []int
}

var (
	sixMetrics = predictors{
		[]string{"complexity", "parameters", "returns", "nesting", "halstead_length", "halstead_vocabulary"},
		func(s metrics.Size) []int {
			return []int{s.Complexity, s.Parameters, s.Returns, s.Nesting, s.Length, s.Vocabulary}
		},
	}
	linesAlone = predictors{[]string{"lines"}, func(s metrics.Size) []int { return []int{s.Lines} }}
)

// row takes logarithms. On the counts themselves, one huge function would set the slopes, and be given a prob of 1.
func (p predictors) row(d *component.Declaration) (row []float64) {
	for _, count := range p.counts(d.Size) {
		row = append(row, math.Log1p(float64(count)))
	}
	return row
}

func (p predictors) columns(functions []*component.Declaration) [][]float64 {
	columns := make([][]float64, len(p.names))
	for _, d := range functions {
		for j, value := range p.row(d) {
			columns[j] = append(columns[j], value)
		}
	}
	return columns
}

// model gives the log odds that a function holds a fault.
type model struct {
	predictors
	fit     *regress.Fit
	dropped map[int]regress.Reason
	// softened says that the metrics separated the outcomes, which were then drawn in from 0 and 1.
	softened bool
}

func (m *model) logOdds(d *component.Declaration) float64 { return m.fit.Predict(m.row(d)) }

func (m *model) describe(described *experiment.Model) {
	term := func(name string, t regress.Term) {
		shown := experiment.Term{Name: name, Coefficient: t.Coefficient}
		if described.Basis != experiment.SizePrior {
			shown.P = &t.P
		}
		described.Terms = append(described.Terms, shown)
	}
	term("intercept", m.fit.Intercept)
	for _, t := range m.fit.Terms {
		term(m.names[t.Column], t)
	}
	described.Dropped = map[string]string{}
	for column, reason := range m.dropped {
		described.Dropped[m.names[column]] = string(reason)
	}
}

// estimate sets each function's hazard by the best model that the data allow.
func (a *assessment) estimate() (described experiment.Model) {
	m := a.past.model(a.fitted, &described)
	if m == nil {
		m = sizePrior(a.fitted, &described)
	}
	hazard := priorHazard
	if m != nil {
		m.describe(&described)
		hazard = func(d *component.Declaration) float64 { return math.Log1p(math.Exp(m.logOdds(d))) }
	}
	a.hazards = map[*component.Declaration]float64{}
	for _, d := range a.functions {
		a.hazards[d] = hazard(d)
	}
	return described
}

func priorHazard(d *component.Declaration) float64 { return faultsPerLine * float64(d.Size.Lines) }

// sizePrior regresses the log odds that lines alone give on the six metrics. It returns nil if that cannot be done.
func sizePrior(functions []*component.Declaration, described *experiment.Model) *model {
	described.Basis, described.Functions = experiment.LinesAlone, len(functions)
	if len(functions) < leastFunctions {
		described.Fallbacks = append(described.Fallbacks, fmt.Sprintf("a regression needs %d functions, and the code has %d", leastFunctions, len(functions)))
		return nil
	}
	prior := make([]float64, len(functions))
	for i, d := range functions {
		hazard := priorHazard(d)
		prior[i] = hazard + math.Log(-math.Expm1(-hazard))
	}
	fit, dropped, err := regress.Select(regress.Linear, sixMetrics.columns(functions), prior, significance)
	if err != nil || len(fit.Terms) == 0 {
		described.Fallbacks = append(described.Fallbacks, "the functions are too much alike for a regression")
		return nil
	}
	described.Basis = experiment.SizePrior
	return &model{predictors: sixMetrics, fit: fit, dropped: dropped}
}
