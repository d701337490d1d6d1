package regress

import (
	"cmp"
	"errors"
	"slices"

	"gonum.org/v1/gonum/stat"
)

// Reason says why a column has no term.
type Reason string

// The reasons.
const (
	Constant      Reason = "constant"
	Collinear     Reason = "collinear"
	Insignificant Reason = "insignificant"
)

// Select fits by backward elimination: while the largest p-value is above the
// limit, it drops that column and fits again. Before that it drops each column
// that is constant or follows from earlier ones. No term may be left.
func Select(model func(columns [][]float64, response []float64) (*Fit, error), columns [][]float64, response []float64, limit float64) (*Fit, map[int]Reason, error) {
	if len(response) <= len(columns)+1 {
		return nil, nil, ErrTooFew
	}
	var kept [][]float64
	var places []int
	dropped := map[int]Reason{}
	for j, column := range columns {
		switch {
		case constant(column):
			dropped[j] = Constant
		case follows(column, kept):
			dropped[j] = Collinear
		default:
			kept, places = append(kept, column), append(places, j)
		}
	}
	for {
		fit, err := model(kept, response)
		if err != nil {
			return nil, nil, err
		}
		if len(kept) > 0 {
			if worst := slices.MaxFunc(fit.Terms, func(a, b Term) int { return cmp.Compare(a.P, b.P) }); worst.P > limit {
				j := worst.Column
				dropped[places[j]] = Insignificant
				kept, places = slices.Delete(kept, j, j+1), slices.Delete(places, j, j+1)
				continue
			}
		}
		for j := range fit.Terms {
			fit.Terms[j].Column = places[j]
		}
		return fit, dropped, nil
	}
}

// follows reports whether the others explain so much of a column that they
// would make its standard error ten times as large.
func follows(column []float64, others [][]float64) bool {
	const mostExplained = 0.99
	fit, err := Linear(others, column)
	if err != nil {
		return errors.Is(err, ErrCollinear)
	}
	predicted, row := make([]float64, len(column)), make([]float64, len(others))
	for i := range column {
		for j, other := range others {
			row[j] = other[i]
		}
		predicted[i] = fit.Predict(row)
	}
	return stat.RSquaredFrom(predicted, column, nil) > mostExplained
}
