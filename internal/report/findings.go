package report

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/method/mutate"
)

// A brief report shows this many functions, and of each this many findings.
const briefFunctions, briefFindings = 8, 2

// A failed call of this severity is likely to happen in earnest.
const likely = 4.5

// function is the findings in one function, the worst first.
type function struct {
	findings []experiment.Experiment
	weight   float64
}

// byFunction groups findings that come worst first. A function weighs as much
// as its worst line, half its next, and so on, so length alone puts none on top.
func byFunction(findings []experiment.Experiment) []*function {
	var functions []*function
	named := map[[4]string]*function{}
	for _, e := range findings {
		at := mendAt(e)
		key := [4]string{e.Method, at.Module, at.File, at.Function}
		if named[key] == nil {
			named[key] = &function{}
			functions = append(functions, named[key])
		}
		named[key].findings = append(named[key].findings, e)
	}
	for _, f := range functions {
		share := 1.0
		if f.findings[0].Method != mutate.Name && f.findings[0].Severity >= likely {
			// A fault that is there outweighs one that the tests would miss if it were.
			share = 4
		}
		for _, e := range onePerLine(f.findings) {
			f.weight, share = f.weight+share*e.Priority(), share/2
		}
	}
	slices.SortStableFunc(functions, func(a, b *function) int { return cmp.Compare(b.weight, a.weight) })
	return functions
}

// mendAt returns the place that a finding is about.
func mendAt(e experiment.Experiment) experiment.Step {
	if e.Lost != nil {
		return *e.Lost
	}
	return experiment.Step{Function: e.Function, Module: e.Module, File: e.File, Line: e.Line}
}

func onePerLine(findings []experiment.Experiment) []experiment.Experiment {
	seen := map[int]bool{}
	return slices.DeleteFunc(slices.Clone(findings), func(e experiment.Experiment) bool {
		repeated := seen[e.Line]
		seen[e.Line] = true
		return repeated
	})
}

func (p *page) findings(findings []experiment.Experiment, brief bool) {
	functions := byFunction(findings)
	for i, f := range functions {
		if brief && i == briefFunctions {
			p.gap()
			p.line("… and %s more with findings.", counted(len(functions)-i, "function"))
			return
		}
		first := f.findings[0]
		p.gap()
		if at := mendAt(first); first.Method != mutate.Name {
			p.line("%s in %s: %s", at.Function, path.Join(at.Module, at.File), counted(len(f.findings), "failure"))
			for _, e := range f.findings {
				if p.gap(); e.Lost != nil {
					p.injection(e)
				} else {
					p.failure(e)
				}
			}
			continue
		}
		p.line("%s in %s: %s missed", first.Function, path.Join(first.Module, first.File), counted(len(f.findings), "fault"))
		var met, unreached []experiment.Experiment
		for _, e := range f.findings {
			if e.Outcome == experiment.Unreached {
				unreached = append(unreached, e)
			} else {
				met = append(met, e)
			}
		}
		shown := met
		if brief {
			shown = onePerLine(met)
			shown = shown[:min(len(shown), briefFindings)]
		}
		for _, e := range shown {
			p.gap()
			p.finding(e)
		}
		if len(unreached) > 0 {
			p.gap()
			p.unreached(unreached)
		}
		if hidden := len(met) - len(shown); hidden > 0 {
			p.gap()
			p.line("  … and %d more that survived.", hidden)
		}
	}
}

func (p *page) finding(e experiment.Experiment) {
	const testsShown = 3
	p.line("  %s: %s  [%s %s]", e.Place(), e.Message, e.Verdict, e.ID)
	p.indented("      ", smallDiff(e.Patch))
	if e.TestCount > 0 {
		p.line("    Not noticed by %s.", tests(e, testsShown))
	} else {
		p.line("    %s.", sentence(e.Reason))
	}
}

// unreached tells of one cause once: the lines that no test runs, and the worst fault there.
func (p *page) unreached(findings []experiment.Experiment) {
	lines := map[int]bool{}
	for _, e := range findings {
		lines[e.Line] = true
	}
	var numbers []string
	for _, line := range slices.Sorted(maps.Keys(lines)) {
		numbers = append(numbers, strconv.Itoa(line))
	}
	worst := findings[0]
	if len(numbers) > 1 {
		const linesShown = 8
		worst.Reason += fmt.Sprintf(": %d faults, on lines %s", len(findings), list(numbers, len(numbers), linesShown))
	} else if len(findings) > 1 {
		worst.Reason += fmt.Sprintf(": %d faults on this line", len(findings))
	}
	p.finding(worst)
}

func tests(e experiment.Experiment, most int) string { return list(e.Tests, e.TestCount, most) }

// list names the first of total items.
func list(names []string, total, most int) string {
	names = names[:min(len(names), most)]
	if total > len(names) {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), total-len(names))
	}
	return strings.Join(names, ", ")
}

func clipped(text string) string {
	const widthShown = 160
	if runes := []rune(text); len(runes) > widthShown {
		return string(runes[:widthShown]) + "…"
	}
	return text
}

// sentence gives text a capital, unless it starts with code.
func sentence(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' || strings.ContainsAny(strings.Fields(text)[0], "./:") {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// What a patch does only to keep compiling: it blanks imports, and uses variables.
var (
	blankedImport = regexp.MustCompile(`(?m)^-.*"\S+".*\n\+\s*(import )?_ "\S+"\s*(//.*)?\n`)
	blankUses     = regexp.MustCompile(`(?m)^(\+\s*(?:\{ )?)(?:_ = \w+(?:; ?|\r?$))+`)
)

// smallDiff returns a patch's changed lines, without their common indentation
// and without what only keeps it compiling or keeps the line numbers.
func smallDiff(patch string) string {
	const linesShown = 8
	var changed []string
	indent := len(patch)
	_, hunks, _ := strings.Cut(patch, "\n@@")
	for line := range strings.Lines(blankUses.ReplaceAllString(blankedImport.ReplaceAllString(hunks, ""), "$1")) {
		if code := strings.TrimSpace(line[1:]); code != "" && (line[0] == '-' || line[0] == '+') {
			changed = append(changed, strings.TrimRight(line, " \t\r\n"))
			indent = min(indent, len(line)-1-len(strings.TrimLeft(line[1:], " \t")))
		}
	}
	for i, line := range changed {
		changed[i] = line[:1] + " " + clipped(strings.ReplaceAll(line[1+indent:], "\t", "    "))
	}
	if len(changed) > linesShown {
		changed = slices.Concat(changed[:linesShown/2], []string{"  …"}, changed[len(changed)-linesShown/2+1:])
	}
	return strings.Join(changed, "\n")
}
