// Package experiment holds the nouns that every part of Onager shares.
//
// An experiment puts one fault together with one workload and records an
// [Outcome], on a scale common to all methods, and a verdict, which is the
// method's own word for it. A finding is an experiment worth a person's time.
// A [Run] is what one command found.
package experiment

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"path"
)

// Outcome says how the subject behaved under a fault.
type Outcome string

// The shared scale of outcomes.
const (
	Correct Outcome = "correct"
	// Reported is an error that the subject signalled in its normal way.
	Reported Outcome = "reported"
	Wrong    Outcome = "wrong"
	Crash    Outcome = "crash"
	Hang     Outcome = "hang"
	// Catastrophic is damage to what surrounds the subject.
	Catastrophic Outcome = "catastrophic"
	Unreached    Outcome = "unreached"
	Unknown      Outcome = "unknown"
)

// Experiment is one fault and what came of it. Its JSON form is both printed
// and stored, so a field may be added but not renamed.
type Experiment struct {
	ID      string  `json:"id"`
	Method  string  `json:"method"`
	Kind    string  `json:"kind"`
	Verdict string  `json:"verdict"`
	Outcome Outcome `json:"outcome"`
	// Severity ranks findings, and is zero for an experiment that is not one.
	Severity float64 `json:"severity,omitempty"`

	Package  string `json:"package"`
	Function string `json:"function"`
	// Module is the root of File's module as seen from the project's root.
	// It is empty where the two are the same.
	Module string `json:"module,omitempty"`
	File   string `json:"file"`
	Line   int    `json:"line"`

	Message string `json:"message"`
	Patch   string `json:"patch,omitempty"`
	// Tests names some of the TestCount tests that met the fault and passed.
	Tests     []string `json:"tests,omitempty"`
	TestCount int      `json:"test_count,omitempty"`
	// Killer is the test that failed, and Suite the package that it tests.
	Killer string `json:"killer,omitempty"`
	Suite  string `json:"suite,omitempty"`
	// Reason says how the verdict was reached, or why there is none.
	Reason string `json:"reason,omitempty"`

	// Calls, if set, is how many calls the experiment stands for, and Exceptional
	// how many of them count towards a failure rate.
	Calls       int `json:"calls,omitempty"`
	Exceptional int `json:"exceptional,omitempty"`
	// Class is a failure's place on the CRASH scale.
	Class string `json:"class,omitempty"`
	// Habit says why a failure is not a finding.
	Habit string `json:"habit,omitempty"`
	// Call is the source of the least call that fails, and Test that of a test which makes it.
	Call string `json:"call,omitempty"`
	Test string `json:"test,omitempty"`
	// Blame names the parameters that make the call fail. Condition, in Go, held only for calls that failed.
	Blame     []string `json:"blame,omitempty"`
	Condition string   `json:"condition,omitempty"`
	// Cause is the same for experiments that one fix would mend. Only the worst
	// of them is a finding, and its Also names the functions of the others.
	Cause string   `json:"cause,omitempty"`
	Also  []string `json:"also,omitempty"`

	// From is the first call that an injected fault strikes, and Every the period after that, if any.
	From  uint64 `json:"from,omitempty"`
	Every uint64 `json:"every,omitempty"`
	// Trail is the way that the fault's error took. For a failure it ends in Lost, the place to mend.
	Trail []Step `json:"trail,omitempty"`
	Lost  *Step  `json:"lost,omitempty"`
	// Latency is the time, in seconds, from the strike until the error came to the caller.
	Latency float64 `json:"latency,omitempty"`
	// ErrorPath says whether the call, if there is code for its error, ever gives one with no fault.
	ErrorPath string `json:"error_path,omitempty"`

	// Standing is that of a finding's function, in a run that has [Run.Standings].
	Standing *float64 `json:"standing,omitempty"`
}

// Inject is the method whose faults are at calls.
const Inject = "inject"

// Step is what a function does at a line.
type Step struct {
	Function string `json:"function"`
	Module   string `json:"module,omitempty"`
	File     string `json:"file"`
	Line     int    `json:"line"`
	Does     string `json:"does"`
}

// Place gives file:line as seen from the project's root.
func (s Step) Place() string { return fmt.Sprintf("%s:%d", path.Join(s.Module, s.File), s.Line) }

// StandsWith returns the [FunctionKey] of the function whose risk ranks a finding: the one to mend, if it is in the same package.
func (e Experiment) StandsWith() string {
	if e.Lost != nil && e.Lost.Module == e.Module && path.Dir(e.Lost.File) == path.Dir(e.File) {
		return FunctionKey(e.Package, e.Lost.Function)
	}
	return FunctionKey(e.Package, e.Function)
}

// Priority is a finding's severity, from half of it in the function of least risk to half as much again in the riskiest.
func (e Experiment) Priority() float64 {
	if e.Standing == nil {
		return e.Severity
	}
	return e.Severity * (0.5 + *e.Standing)
}

// Weight is what the experiment adds to the count of its verdict.
func (e Experiment) Weight() int { return max(1, e.Calls) }

// IsFinding reports whether the experiment shows a weakness.
func (e Experiment) IsFinding() bool { return e.Severity > 0 }

// Place gives file:line as seen from the project's root.
func (e Experiment) Place() string {
	return Step{Module: e.Module, File: e.File, Line: e.Line}.Place()
}

// Digest is a content key: equal exactly when all the parts are.
func Digest(parts ...string) string {
	hash := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(hash, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(hash.Sum(nil)[:16])
}
