package stats

import (
	"math"
	"testing"
)

func TestWilson(t *testing.T) {
	// Newcombe (1998), Statistics in Medicine 17, gives these for 81 of 263 and for 0 of 20.
	for _, c := range [][4]float64{{81, 263, 0.2553, 0.3662}, {0, 20, 0, 0.1611}} {
		if got := Wilson(c[0]/c[1], c[1]); math.Abs(got.Low-c[2]) > 5e-5 || math.Abs(got.High-c[3]) > 5e-5 {
			t.Errorf("%v of %v: %+v", c[0], c[1], got)
		}
	}
}

func TestEstimate(t *testing.T) {
	var whole, unseen Stratum
	whole.Draw(3, true)
	whole.Draw(1, false)
	unseen.Skip(4)
	if got, _ := Estimate([]Stratum{whole}); got != (Interval{0.75, 0.75, 0.75}) {
		t.Errorf("a census gives %+v", got)
	}
	if got, _ := Estimate([]Stratum{whole, unseen}); got != (Interval{0.75, 0.375, 0.875}) {
		t.Errorf("with half unseen: %+v", got)
	}
	if _, ok := Estimate([]Stratum{unseen}); ok {
		t.Error("an estimate from no sample")
	}
}

func TestSampleSize(t *testing.T) {
	for _, c := range []struct {
		confidence Confidence
		p, margin  float64
		want       int
	}{{0.95, 0.02, 0.05, 31}, {0.95, 0.5, 0.05, 385}, {0.99, 0.5, 0.05, 664}, {0.90, 0.5, 0.1, 68}} {
		if got := c.confidence.SampleSize(c.p, c.margin); got != c.want {
			t.Errorf("%+v: %d", c, got)
		}
	}
}

func TestDifference(t *testing.T) {
	// Newcombe (1998), Statistics in Medicine 17, method 10.
	for _, c := range [][6]float64{{56, 70, 48, 80, 0.0524, 0.3339}, {9, 10, 3, 10, 0.1705, 0.8090}, {0, 10, 0, 20, -0.1611, 0.2775}} {
		got := Difference(Wilson(c[0]/c[1], c[1]), Wilson(c[2]/c[3], c[3]))
		if math.Abs(got.Low-c[4]) > 5e-5 || math.Abs(got.High-c[5]) > 5e-5 {
			t.Errorf("%v: %+v", c, got)
		}
	}
}

func TestMedian(t *testing.T) {
	// The sign test's ranks at 95% are 2 and 9 of 10, and 40 and 61 of 100.
	for n, want := range map[int]Interval{1: {1, 1, 1}, 5: {3, 1, 5}, 10: {5.5, 2, 9}, 100: {50.5, 40, 61}} {
		var values []float64
		for i := range n {
			values = append(values, float64(n-i))
		}
		if got, _ := Median(values); got != want {
			t.Errorf("%d values: %+v", n, got)
		}
	}
	if _, ok := Median(nil); ok {
		t.Error("a median of nothing")
	}
}

func TestHomogeneity(t *testing.T) {
	// Of the 70 ways to pick four of eight cups, 34 are as uneven as three and one.
	if p := Homogeneity([]int{3, 1}, []int{1, 3}); math.Abs(p-34.0/70) > 0.03 {
		t.Errorf("three and one: p = %v", p)
	}
	if p := Homogeneity([]int{60, 30, 10, 0}, []int{30, 30, 40, 0}); p > 0.001 {
		t.Errorf("unlike samples: p = %v", p)
	}
	if p := Homogeneity([]int{0, 0}, []int{5, 9}); p != 1 {
		t.Errorf("an empty sample: p = %v", p)
	}
}
