package stats

import (
	"slices"

	"gonum.org/v1/gonum/stat/distuv"
)

// Median is [Confidence.Median] at the usual confidence.
func Median(values []float64) (Interval, bool) { return Usual.Median(values) }

// Median estimates the median of whatever distribution the values came from, or returns false if there are none.
// The bounds are two of the values. Where there are too few for the confidence (under six, at 95%), they are the extremes.
func (c Confidence) Median(values []float64) (Interval, bool) {
	n := len(values)
	if n == 0 {
		return Interval{}, false
	}
	sorted := slices.Sorted(slices.Values(values))
	below, trimmed := distuv.Binomial{N: float64(n), P: 0.5}, 0
	for below.CDF(float64(trimmed+1)) <= (1-float64(c))/2 {
		trimmed++
	}
	return Interval{(sorted[(n-1)/2] + sorted[n/2]) / 2, sorted[trimmed], sorted[n-1-trimmed]}, true
}
