// Package regress fits linear and logistic models, and scores their predictions.
//
// Data come as columns, one for each predictor, and a response of the same
// length. A [Fit] has an intercept and a [Term] for each column that it uses.
// [Select] chooses the columns.
package regress

import (
	"errors"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// The reasons that there can be no fit.
var (
	ErrTooFew    = errors.New("there are no more rows than coefficients")
	ErrCollinear = errors.New("a column is constant, or follows from the others")
	ErrSeparated = errors.New("the columns separate the two outcomes, so no finite coefficients fit best")
)

// Fit is a fitted model.
type Fit struct {
	Intercept Term
	Terms     []Term
}

// Term is a coefficient with its standard error, and the two-sided p-value for its being zero.
type Term struct {
	Column                int
	Coefficient, Error, P float64
}

// Predict returns the response for one row of all the columns, or for a logistic fit its log odds.
func (f *Fit) Predict(row []float64) float64 {
	sum := f.Intercept.Coefficient
	for _, term := range f.Terms {
		sum += term.Coefficient * row[term.Column]
	}
	return sum
}

// Chance turns log odds into a probability.
func Chance(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// Linear fits by least squares.
func Linear(columns [][]float64, response []float64) (*Fit, error) {
	d, err := standardise(columns, len(response))
	if err != nil {
		return nil, err
	}
	coefficients, covariance, ok := d.solve(d.rows, response)
	if !ok {
		return nil, ErrCollinear
	}
	freedom := float64(len(response) - len(columns) - 1)
	residual := floats.Distance(d.predict(coefficients), response, 2)
	covariance.ScaleSym(residual*residual/freedom, covariance)
	return d.restore(coefficients, covariance, distuv.StudentsT{Sigma: 1, Nu: freedom}.CDF), nil
}

// Logistic fits a response of zeros and ones by maximum likelihood, with Wald's p-values.
func Logistic(columns [][]float64, response []float64) (*Fit, error) {
	// Where a maximum exists Newton's method needs about ten steps. Elsewhere it never settles.
	const mostSteps, settled = 25, 1e-9
	d, err := standardise(columns, len(response))
	if err != nil {
		return nil, err
	}
	coefficients, weighted := mat.NewVecDense(len(columns)+1, nil), mat.DenseCopyOf(d.rows)
	for number := range mostSteps {
		residuals := d.predict(coefficients)
		for i, logOdds := range residuals {
			p := Chance(logOdds)
			residuals[i] = response[i] - p
			floats.ScaleTo(weighted.RawRowView(i), math.Sqrt(p*(1-p)), d.rows.RawRowView(i))
		}
		step, covariance, ok := d.solve(weighted, residuals)
		if !ok && number == 0 {
			return nil, ErrCollinear
		} else if !ok {
			break
		}
		if coefficients.AddVec(coefficients, step); step.Norm(math.Inf(1)) < settled {
			return d.restore(coefficients, covariance, distuv.UnitNormal.CDF), nil
		}
	}
	return nil, ErrSeparated
}

// design is the rows of a model: a one, then each column with mean 0 and
// deviation 1. That keeps the normal equations well conditioned.
type design struct {
	rows              *mat.Dense
	means, deviations []float64
}

func standardise(columns [][]float64, rows int) (*design, error) {
	if rows <= len(columns)+1 {
		return nil, ErrTooFew
	}
	d := &design{rows: mat.NewDense(rows, len(columns)+1, nil)}
	for i := range rows {
		d.rows.Set(i, 0, 1)
	}
	for j, column := range columns {
		if constant(column) {
			return nil, ErrCollinear
		}
		mean, deviation := stat.MeanStdDev(column, nil)
		d.means, d.deviations = append(d.means, mean), append(d.deviations, deviation)
		for i, value := range column {
			d.rows.Set(i, j+1, (value-mean)/deviation)
		}
	}
	return d, nil
}

func constant(column []float64) bool { return floats.Min(column) == floats.Max(column) }

func (d *design) predict(coefficients *mat.VecDense) []float64 {
	var predicted mat.VecDense
	predicted.MulVec(d.rows, coefficients)
	return predicted.RawVector().Data
}

// solve returns (WᵀW)⁻¹Xᵀy and (WᵀW)⁻¹, where X is the rows and W the weighted rows.
func (d *design) solve(weighted *mat.Dense, y []float64) (_ *mat.VecDense, inverse *mat.SymDense, ok bool) {
	// Beyond this, rounding leaves fewer than four digits.
	const worstCondition = 1e12
	var product mat.SymDense
	var factors mat.Cholesky
	product.SymOuterK(1, weighted.T())
	inverse = &mat.SymDense{}
	if !factors.Factorize(&product) || factors.Cond() > worstCondition || factors.InverseTo(inverse) != nil {
		return nil, nil, false
	}
	var moments, solution mat.VecDense
	moments.MulVec(d.rows.T(), mat.NewVecDense(len(y), y))
	solution.MulVec(inverse, &moments)
	return &solution, inverse, true
}

// restore gives the coefficients in the columns' own units. Each is a weighted sum of the standardised ones.
func (d *design) restore(coefficients *mat.VecDense, covariance *mat.SymDense, cdf func(float64) float64) *Fit {
	term := func(column int, weights *mat.VecDense) Term {
		t := Term{Column: column, Coefficient: mat.Dot(weights, coefficients), Error: math.Sqrt(mat.Inner(weights, covariance, weights)), P: 1}
		if t.Coefficient != 0 {
			t.P = 2 * cdf(-math.Abs(t.Coefficient/t.Error))
		}
		return t
	}
	fit, intercept := &Fit{}, mat.NewVecDense(coefficients.Len(), nil)
	intercept.SetVec(0, 1)
	for j, deviation := range d.deviations {
		slope := mat.NewVecDense(coefficients.Len(), nil)
		slope.SetVec(j+1, 1/deviation)
		intercept.SetVec(j+1, -d.means[j]/deviation)
		fit.Terms = append(fit.Terms, term(j, slope))
	}
	fit.Intercept = term(-1, intercept)
	return fit
}
