//go:build linux

package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/onager-go/onager/bench/subjects"
)

var header = []string{
	"subject", "tool", "times cheaper", "CPU-ms per mutant", "covered mutants", "CPU", "machine CPU", "wall",
	"time-outs", "unknown", "second run", "peak RSS", "build cache growth",
}

// A table prints rows at once, since a whole benchmark takes many minutes.
type table struct {
	fastRatios map[string][]float64 // by variant
}

func newTable() *table {
	printRow(header...)
	printRow(append([]string{"---", "---"}, slices.Repeat([]string{"--:"}, len(header)-2)...)...)
	return &table{map[string][]float64{}}
}

func (*table) printGremlins(s subjects.Subject, r gremlinsResult) {
	mutants := strconv.Itoa(len(r.covered))
	if len(r.covered) < r.whole {
		mutants += fmt.Sprintf(" sampled of %d", r.whole)
	}
	printRow(s.Name, "gremlins", "", milliseconds(r.cost), mutants,
		seconds(r.cpu), seconds(r.machine), seconds(r.wall), strconv.Itoa(r.timeouts))
}

// printOnager leaves out the ratio if baseline, gremlins' cost, is zero.
func (t *table) printOnager(s subjects.Subject, v variant, r onagerResult, baseline time.Duration) {
	var cheaper string
	if baseline > 0 {
		ratio := float64(baseline) / float64(r.cost)
		cheaper = fmt.Sprintf("%.1f", ratio)
		if s.Fast {
			t.fastRatios[v.name] = append(t.fastRatios[v.name], ratio)
		}
	}
	unknown := fmt.Sprintf("%.2f%%", 100*float64(r.unknown)/float64(r.covered+r.unknown))
	mutants, second := strconv.Itoa(r.covered), seconds(r.secondRun)
	if !r.complete {
		mutants, second = fmt.Sprintf("%d sampled of %d", r.covered, r.planned), ""
	}
	printRow(s.Name, v.name, cheaper, milliseconds(r.cost), mutants,
		seconds(r.cpu), seconds(r.machine), seconds(r.wall), "",
		unknown, second, megabytes(r.peakRSS), megabytes(r.cacheGrowth))
}

func (t *table) printMeans() {
	for _, v := range variants {
		if ratios := t.fastRatios[v.name]; len(ratios) > 0 {
			printRow(fmt.Sprintf("geometric mean, %d fast", len(ratios)), v.name, fmt.Sprintf("**%.1f**", geometricMean(ratios)))
		}
	}
}

func geometricMean(values []float64) float64 {
	product := 1.0
	for _, v := range values {
		product *= v
	}
	return math.Pow(product, 1/float64(len(values)))
}

func printRow(cells ...string) {
	fmt.Printf("| %s |%s\n", strings.Join(cells, " | "), strings.Repeat(" |", len(header)-len(cells)))
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.1f", 1000*d.Seconds()) }
func seconds(d time.Duration) string      { return fmt.Sprintf("%.2f s", d.Seconds()) }
func megabytes(n int64) string            { return fmt.Sprintf("%.0f MB", float64(n)/1e6) }
