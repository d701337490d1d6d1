package experiment

import (
	"cmp"
	"slices"
)

// Rate is how often calls with an exceptional argument fail, for a function or,
// if Function is empty, for a package. A package's is the mean of its functions'.
type Rate struct {
	Package  string `json:"package"`
	Function string `json:"function,omitempty"`
	// Calls counts all that were made or spared, and Returned those that returned, with or without an error.
	Calls    int `json:"calls"`
	Returned int `json:"returned"`
	// Exceptional counts the calls that the rate is taken over. Of them, some Failed and some are Unknown.
	Exceptional int `json:"exceptional"`
	Failed      int `json:"failed"`
	Unknown     int `json:"unknown"`
	// Value takes the unknown calls for failures.
	Value float64 `json:"value"`
	// Uncalled is why a function could not be called.
	Uncalled string `json:"uncalled,omitempty"`
}

// RateOf returns the rate of the function that some experiments are about.
func RateOf(experiments []Experiment) (r Rate) {
	for _, e := range experiments {
		r.Package, r.Function, r.Calls, r.Exceptional = e.Package, e.Function, r.Calls+e.Calls, r.Exceptional+e.Exceptional
		switch e.Outcome {
		case Unreached:
			r.Uncalled = e.Reason
		case Unknown:
			r.Unknown += e.Exceptional
		case Correct, Reported, Wrong:
			r.Returned += e.Calls
		}
		if e.Class != "" {
			r.Failed += e.Exceptional
		}
	}
	if r.Exceptional > 0 {
		r.Value = float64(r.Failed+r.Unknown) / float64(r.Exceptional)
	}
	return r
}

// Probe is the method whose experiments are calls.
const Probe = "probe"

// rates lists each package's rate, followed by those of its functions, the worst first.
func rates(experiments []Experiment) (all []Rate) {
	byFunction := map[[2]string][]Experiment{}
	for _, e := range experiments {
		if key := [2]string{e.Package, e.Function}; e.Method == Probe {
			byFunction[key] = append(byFunction[key], e)
		}
	}
	var functions []Rate
	for _, group := range byFunction {
		functions = append(functions, RateOf(group))
	}
	slices.SortFunc(functions, func(a, b Rate) int {
		return cmp.Or(cmp.Compare(a.Package, b.Package), cmp.Compare(b.Value, a.Value), cmp.Compare(a.Function, b.Function))
	})
	head, rated := 0, 0.0
	for i, r := range functions {
		if i == 0 || r.Package != functions[i-1].Package {
			head, rated, all = len(all), 0, append(all, Rate{Package: r.Package})
		}
		all = append(all, r)
		sum := &all[head]
		sum.Calls, sum.Returned, sum.Exceptional = sum.Calls+r.Calls, sum.Returned+r.Returned, sum.Exceptional+r.Exceptional
		sum.Failed, sum.Unknown = sum.Failed+r.Failed, sum.Unknown+r.Unknown
		if r.Exceptional > 0 {
			rated++
			sum.Value += (r.Value - sum.Value) / rated
		}
	}
	return all
}
