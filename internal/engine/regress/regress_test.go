package regress

import (
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats/scalar"
	"pgregory.net/rapid"
)

// The data are from J. W. Longley, Journal of the American Statistical Association 62 (1967), and are in the public domain.
var (
	employed = []float64{60323, 61122, 60171, 61187, 63221, 63639, 64989, 63761, 66019, 67857, 68169, 66513, 68655, 69564, 69331, 70551}
	longley  = [][]float64{
		{83, 88.5, 88.2, 89.5, 96.2, 98.1, 99, 100, 101.2, 104.6, 108.4, 110.8, 112.6, 114.2, 115.7, 116.9},
		{234289, 259426, 258054, 284599, 328975, 346999, 365385, 363112, 397469, 419180, 442769, 444546, 482704, 502601, 518173, 554894},
		{2356, 2325, 3682, 3351, 2099, 1932, 1870, 3578, 2904, 2822, 2936, 4681, 3813, 3931, 4806, 4007},
		{1590, 1456, 1616, 1650, 3099, 3594, 3547, 3350, 3048, 2857, 2798, 2637, 2552, 2514, 2572, 2827},
		{107608, 108632, 109773, 110929, 112075, 113270, 115094, 116219, 117388, 118734, 120445, 121950, 123366, 125368, 127852, 130081},
		{1947, 1948, 1949, 1950, 1951, 1952, 1953, 1954, 1955, 1956, 1957, 1958, 1959, 1960, 1961, 1962},
	}
)

func matches(t *testing.T, fit *Fit, err error, want ...Term) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	if got := append([]Term{fit.Intercept}, fit.Terms...); !slices.EqualFunc(got, want, func(a, b Term) bool {
		return a.Column == b.Column && scalar.EqualWithinRel(a.Coefficient, b.Coefficient, 1e-8) &&
			scalar.EqualWithinRel(a.Error, b.Error, 1e-8) && scalar.EqualWithinRel(a.P, b.P, 1e-6)
	}) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

// The coefficients and errors are those that NIST's Statistical Reference Datasets certify. The p-values are from statsmodels 0.13.5.
func TestLinearMatchesNIST(t *testing.T) {
	fit, err := Linear(longley, employed)
	matches(t, fit, err,
		Term{-1, -3482258.63459582, 890420.383607373, 0.0035604037},
		Term{0, 15.0618722713733, 84.9149257747669, 0.86314083},
		Term{1, -0.0358191792925910, 0.0334910077722432, 0.31268106},
		Term{2, -2.02022980381683, 0.488399681651699, 0.0025350917},
		Term{3, -1.03322686717359, 0.214274163161675, 0.00094436676},
		Term{4, -0.0511041056535807, 0.226073200069370, 0.8262118},
		Term{5, 1829.15146461355, 455.478499142212, 0.0030368033})
}

// The figures are from Logit in statsmodels 0.13.5, on the same rows, before and after its least significant column was dropped.
func TestLogisticMatchesStatsmodels(t *testing.T) {
	columns, response := make([][]float64, 3), make([]float64, 120)
	for i := range response {
		for j, value := range []int{i % 7, i * i % 11, i * 5 % 13} {
			columns[j] = append(columns[j], float64(value))
		}
		if i*37%101 < 5+9*(i%7)+2*(i*5%13) {
			response[i] = 1
		}
	}
	fit, err := Logistic(columns, response)
	matches(t, fit, err,
		Term{-1, -2.324313163, 0.6415728096, 0.00029139042},
		Term{0, 0.3825942967, 0.1056197804, 0.00029191219},
		Term{1, 0.1318681339, 0.07240830354, 0.068580382},
		Term{2, 0.07660047834, 0.05370288314, 0.15375997})

	sum := make([]float64, len(response))
	for i := range sum {
		sum[i] = columns[0][i] + 2*columns[2][i]
	}
	fit, dropped, err := Select(Logistic, [][]float64{columns[2], slices.Repeat([]float64{7}, len(sum)), columns[0], sum, columns[1]}, response, 0.1)
	matches(t, fit, err,
		Term{-1, -1.797277696, 0.4983490665, 0.00031039855},
		Term{2, 0.3731403343, 0.1037319562, 0.00032171191},
		Term{4, 0.1228135139, 0.07087971858, 0.083148439})
	if want := (map[int]Reason{0: Insignificant, 1: Constant, 3: Collinear}); !maps.Equal(dropped, want) {
		t.Errorf("dropped %v, want %v", dropped, want)
	}
}

// With one column of zeros and ones the slope is the log of the odds ratio, and its error is Woolf's.
func TestLogisticOnATable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var column, response, n []float64
		for cell, count := range rapid.SliceOfN(rapid.IntRange(1, 300), 4, 4).Draw(t, "table") {
			column = append(column, slices.Repeat([]float64{float64(cell / 2)}, count)...)
			response = append(response, slices.Repeat([]float64{float64(cell % 2)}, count)...)
			n = append(n, float64(count))
		}
		fit, err := Logistic([][]float64{column}, response)
		if err != nil {
			t.Fatal(err)
		}
		slope, deviation := math.Log(n[3]*n[0]/(n[2]*n[1])), math.Sqrt(1/n[0]+1/n[1]+1/n[2]+1/n[3])
		if got := fit.Terms[0]; math.Abs(got.Coefficient-slope) > 1e-7 || math.Abs(got.Error-deviation) > 1e-7 {
			t.Fatalf("got %+v, want %v ± %v", got, slope, deviation)
		}
	})
}

func TestNoiseIsKeptAtTheLimitsRate(t *testing.T) {
	const trials, rows = 1000, 25
	random, kept := rand.New(rand.NewPCG(3, 4)), 0
	for range trials {
		signal, noise, response := make([]float64, rows), make([]float64, rows), make([]float64, rows)
		for i := range rows {
			signal[i], noise[i] = random.NormFloat64(), random.NormFloat64()
			response[i] = 5*signal[i] + random.NormFloat64()
		}
		fit, _, err := Select(Linear, [][]float64{noise, signal}, response, 0.1)
		if err != nil || fit.Terms[len(fit.Terms)-1].Column != 1 {
			t.Fatalf("lost the signal: %+v, %v", fit, err)
		}
		kept += len(fit.Terms) - 1
	}
	if kept < 70 || kept > 130 {
		t.Errorf("noise was kept in %d of %d trials, want about a tenth", kept, trials)
	}
}

func TestNoFit(t *testing.T) {
	steps := []float64{1, 2, 3, 3, 5, 6}
	for name, c := range map[string]struct {
		columns  [][]float64
		response []float64
		want     error
	}{
		"separated":       {[][]float64{steps}, []float64{0, 0, 0, 0, 1, 1}, ErrSeparated},
		"but for one tie": {[][]float64{steps}, []float64{0, 0, 0, 1, 1, 1}, ErrSeparated},
		"one outcome":     {[][]float64{steps}, make([]float64, 6), ErrSeparated},
		"a column twice":  {[][]float64{steps, steps}, []float64{0, 1, 0, 1, 0, 1}, ErrCollinear},
		"two rows":        {[][]float64{{1, 2}}, []float64{0, 1}, ErrTooFew},
	} {
		if _, err := Logistic(c.columns, c.response); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestAUCCountsPairs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		some := rapid.SliceOfN(rapid.SampledFrom([]float64{-2, 0, 1, 1.5, 9}), 1, 12)
		high, low := some.Draw(t, "true"), some.Draw(t, "false")
		wins := 0.0
		for _, h := range high {
			for _, l := range low {
				if h > l {
					wins++
				} else if h == l {
					wins += 0.5
				}
			}
		}
		got := Score(slices.Concat(high, low), append(slices.Repeat([]bool{true}, len(high)), make([]bool, len(low))...))
		if want := wins / float64(len(high)*len(low)); math.Abs(got.AUC-want) > 1e-9 || !(0 <= got.TopFifth && got.TopFifth <= 1+1e-9) {
			t.Fatalf("got %+v, want an AUC of %v", got, want)
		}
	})
}

func TestTopFifth(t *testing.T) {
	// The top two are the 9 and one of the two 5s, which is true half of the time.
	got := Score([]float64{9, 5, 5, 4, 3, 2, 1, 1, 1, 1}, []bool{0: true, 1: true, 9: true})
	if math.Abs(got.TopFifth-1.5/3) > 1e-9 {
		t.Errorf("got %v, want 0.5", got.TopFifth)
	}
}
