package suite

import (
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/load"
	"github.com/onager-go/onager/internal/subject/outline"
)

// Suite is the tests of one package, or a [script]. It is safe for concurrent use.
type Suite struct {
	Package *load.Package
	// Key covers all that goes into the suite's runs, but for the files that
	// its tests read, which [Suite.Witness] covers.
	Key string

	lab    *Lab
	files  []*instrument.File
	script *script

	// What follows is fixed once Prepare has returned.
	preparing sync.Mutex
	prepared  bool
	program   string
	numbering *instrument.Numbering
	shape     fault.Shape
	// outlines holds those of the test files and the local packages, and testCode those of them that use package testing.
	outlines, testCode []*outline.Outline
	tests              []*test
	// outside holds the marks of initialisation and TestMain.
	outside fault.Row
	laps    []uint64
	hits    []uint32
	// failed says of each fault whether its call returned an error.
	failed []bool
	// longest is the whole suite's worst time, and start the best time outside its tests.
	longest, start time.Duration
	// weighing is the time of one digest of the program's state.
	weighing time.Duration
	// transparent says that all state that tests can leave shows in the harness's digest.
	transparent  bool
	wrote, waits bool
	// patchOnly says that the instrumented binary is of no use.
	patchOnly bool
	// screened says that each test has been run alone, to see whether the sandbox denies it something.
	screened bool
	// read holds the source files that tests open, and so see without the switch.
	read map[string]bool
	// inputs are the record's files, as absolute paths.
	inputs []string

	plain plainProgram

	// mutex guards what follows, and the changing fields of tests.
	mutex sync.Mutex
	// broken says why the suite can give no verdict.
	broken string
	record record
	// witness is computed on demand from record.
	witness  string
	controls map[selection]control
	// blind says that a test has been seen to need one that left no trace in the digest.
	blind bool
	// detours holds the files that tests read only under a fault.
	detours map[*instrument.Fault][]string
}

// test is a test, fuzz target or example.
type test struct {
	name string
	slot int
	// row holds all marks seen, and usual those seen in runs of the whole suite.
	row, usual fault.Row
	// paths holds a digest of the way by which it first comes to each call, by the number of the first fault there.
	paths map[int32]string
	// cost is its best time, and longest its worst.
	cost, longest time.Duration
	// hits is the most runs of any one fault.
	hits uint32
	// A quick test is so cheap that it is always run.
	quick, parallel, skipped bool
	// before and after are digests of the program's state. If settled, they
	// are complete.
	before, after uint64
	settled       bool

	// out keeps the test from the switched runs.
	out bool
	// A disturbed test behaves differently under instrumentation, so it runs only on builds of the patch.
	disturbed bool
	// doubt says why the test cannot speak for the faults that it might reach.
	doubt string
	// might holds what it might reach, where its row cannot be trusted to tell.
	might  outline.Set
	passes int
	// encores falls below zero if they tend to prove nothing, as with a test that cannot run twice.
	encores int
	// scores counts the test's tries and kills by function.
	scores map[int32]score
}

// neutral reports whether the test is known to leave the program's state as it found it.
func (t *test) neutral() bool { return t.settled && t.before == t.after }

func (t *test) isExample() bool { return strings.HasPrefix(t.name, "Example") }

func (t *test) reached(n instrument.Number) bool { return t.row.Bits(int(n.Fault))&fault.Reached != 0 }
func (t *test) infected(n instrument.Number) bool {
	return t.row.Bits(int(n.Fault))&fault.Infected != 0
}

type score struct{ tries, kills int }

// Judgement is what a suite says of a fault.
type Judgement struct {
	// Outcome is Correct if the tests pass.
	Outcome experiment.Outcome
	// Killer is the test that failed, if one can be named.
	Killer string
	// Met names the tests that ran the fault's code and passed.
	Met []string
	// Harmless says that the fault never changed a value in any test.
	Harmless bool
	Reason   string
	// Output is that of a build of the patch, if one was run.
	Output string
	// Invalid says that the patch does not compile.
	Invalid bool
	// Passing says that another command may well get further, so the judgement is not to be kept.
	Passing bool
}

// Killed reports whether the tests noticed the fault.
func (j Judgement) Killed() bool {
	return j.Outcome == experiment.Wrong || j.Outcome == experiment.Crash || j.Outcome == experiment.Hang
}

// Cost returns the time of the whole suite. The suite must be prepared.
func (s *Suite) Cost() time.Duration { return s.start + cost(s.tests) }

// Waits reports whether the tests spend most of their time asleep. The suite must be prepared.
func (s *Suite) Waits() bool { return s.waits }

// Distrusts reports whether a test has been found to be flaky.
func (s *Suite) Distrusts(name string) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Contains(s.record.Flaky, name)
}

// DeclaresInTests reports whether the test files have a top-level declaration of this name. The suite must be prepared.
func (s *Suite) DeclaresInTests(name string) bool {
	return slices.ContainsFunc(s.testCode, func(o *outline.Outline) bool { return o.Declares(name) })
}

// NamedFor reports whether a test's name holds that of a function or method.
func NamedFor(test, function string) bool {
	return strings.Contains(strings.ToLower(test), strings.ToLower(function[strings.LastIndex(function, ".")+1:]))
}

func cost(tests []*test) (sum time.Duration) {
	for _, t := range tests {
		sum += t.cost
	}
	return sum
}

// where returns the tests, in their normal order, for which keep is true.
func (s *Suite) where(keep func(*test) bool) (tests []*test) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, t := range s.tests {
		if keep(t) {
			tests = append(tests, t)
		}
	}
	return tests
}

// some reports whether there is a test for which holds is true.
func (s *Suite) some(holds func(*test) bool) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.ContainsFunc(s.tests, holds)
}

// infectsOutside reports whether a fault takes effect in initialisation or TestMain, and so may in any test.
func (s *Suite) infectsOutside(number instrument.Number) bool {
	return s.outside.Bits(int(number.Fault))&fault.Infected != 0
}

func (s *Suite) usable() []*test { return s.where(func(t *test) bool { return !t.out }) }

// reach returns what a test might use. Initialisation may have set up anything that it names.
func (s *Suite) reach(name string) outline.Set {
	return outline.Reach(s.outlines, name, "TestMain", "init", "_")
}
