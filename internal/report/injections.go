package report

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/method/inject"
)

// injection writes a finding that is a fault at a call: where to mend it, and how it came to that.
func (p *page) injection(e experiment.Experiment) {
	const othersShown = 4
	p.line("  %s: %s %s.  [%s %s]", e.Lost.Place(), e.Lost.Function, e.Lost.Does, e.Verdict, e.ID)
	p.trail("      ", e.Trail[:len(e.Trail)-1])
	p.indented("    ", clipped(sentence(e.Reason))+".")
	others := slices.DeleteFunc(slices.Clone(e.Also), func(name string) bool { return strings.HasSuffix("."+name, "."+e.Lost.Function) })
	if len(others) > 0 {
		p.line("    Also from calls in %s.", list(others, len(others), othersShown))
	}
}

func (p *page) trail(indent string, steps []experiment.Step) {
	for i, step := range steps {
		if i == 0 {
			p.line("%s%s: in %s, %s", indent, step.Place(), step.Function, step.Does)
		} else {
			p.line("%s%s: %s %s", indent, step.Place(), step.Function, step.Does)
		}
	}
}

// untaken lists the files with the most error paths that the tests never take.
func (p *page) untaken(experiments []experiment.Experiment) {
	const filesShown, linesShown = 5, 8
	lines := map[string][]string{}
	for _, e := range experiments {
		if file := path.Join(e.Module, e.File); e.ErrorPath == inject.Untaken {
			lines[file] = append(lines[file], strconv.Itoa(e.Line))
		}
	}
	files := slices.SortedFunc(maps.Keys(lines), func(a, b string) int { return cmp.Or(len(lines[b])-len(lines[a]), cmp.Compare(a, b)) })
	for i, file := range files[:min(len(files), filesShown)] {
		if i == 0 {
			p.gap()
			p.line("Calls whose errors are handled, but never come with no fault:")
		}
		p.line("  %s: %s", file, list(lines[file], len(lines[file]), linesShown))
	}
	if len(files) > filesShown {
		p.line("  … and %s more.", counted(len(files)-filesShown, "file"))
	}
}

func (p *page) injectionSummary(run experiment.Run, took string) {
	counts := run.ByMethod[inject.Name]
	p.line("%s%s: %s.", counted(total(counts), "injected fault"), took, verdicts(counts))
	if factor, ok := run.Measures[inject.CoverageFactor]; ok {
		p.line("Coverage factor %s.", share(factor))
	}
	if latency, ok := run.Measures[inject.DetectionLatency]; ok && run.Command == inject.Name {
		interval := ""
		if delay(latency.Low) != delay(latency.High) {
			interval = fmt.Sprintf(" (%s to %s)", delay(latency.Low), delay(latency.High))
		}
		p.line("Median detection latency %s%s.", delay(latency.Value), interval)
	}
	if paths, ok := run.Measures[inject.UntakenErrorPaths]; ok {
		p.line("Error paths never taken: %s.", share(paths))
	}
}

func delay(seconds float64) string { return humanize.SIWithDigits(seconds, 1, "s") }
