package experiment

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"time"
)

// Schema is the version of a run's JSON form.
const Schema = 1

// Run is the result of one command.
type Run struct {
	Schema   int       `json:"schema"`
	ID       string    `json:"run"`
	Command  string    `json:"command"`
	Started  time.Time `json:"started"`
	Seconds  float64   `json:"seconds"`
	Complete bool      `json:"complete"`
	Seed     uint64    `json:"seed"`
	Settings Settings  `json:"settings"`

	// Planned counts the jobs that exist, Done those with a result, and Reused
	// those of them that an earlier run answered.
	Planned int            `json:"planned"`
	Done    int            `json:"done"`
	Reused  int            `json:"reused"`
	Counts  map[string]int `json:"counts"`
	// ByMethod is Counts for each method, since some share a verdict.
	ByMethod map[string]map[string]int `json:"by_method,omitempty"`
	Measures map[string]Measure        `json:"measures"`
	Notices  []Notice                  `json:"notices,omitempty"`

	Findings    []Experiment `json:"findings,omitzero"`
	Experiments []Experiment `json:"experiments,omitzero"`
	Rates       []Rate       `json:"rates,omitempty"`

	// Components are in the order of their risk, the highest first.
	Components []Component `json:"components,omitzero"`
	Ranking    *Ranking    `json:"ranking,omitempty"`
	// Alternative names the one whose experiments the run holds, if it is part of a comparison.
	Alternative string `json:"alternative,omitempty"`
	// Standings holds, by [FunctionKey], the share of the functions that are less risky than each that has a finding.
	Standings map[string]float64 `json:"standings,omitempty"`
}

// FunctionKey names a function among all.
func FunctionKey(importPath, function string) string { return importPath + "." + function }

// Collect sets the run's experiments, in the order of the source, and from them
// its counts, its rates and its findings, the worst first.
func (r *Run) Collect(experiments []Experiment) {
	slices.SortFunc(experiments, func(a, b Experiment) int {
		return cmp.Or(cmp.Compare(a.Module, b.Module), cmp.Compare(a.File, b.File), a.Line-b.Line, cmp.Compare(a.ID, b.ID))
	})
	counts := map[string]int{}
	for verdict := range r.Counts {
		counts[verdict] = 0
	}
	r.Experiments, r.Findings, r.Counts = append([]Experiment{}, experiments...), []Experiment{}, counts
	r.ByMethod = map[string]map[string]int{}
	for _, e := range experiments {
		if r.ByMethod[e.Method] == nil {
			r.ByMethod[e.Method] = map[string]int{}
		}
		r.ByMethod[e.Method][e.Verdict] += e.Weight()
		if r.Counts[e.Verdict] += e.Weight(); e.IsFinding() {
			if standing, ranked := r.Standings[e.StandsWith()]; ranked {
				e.Standing = &standing
			}
			r.Findings = append(r.Findings, e)
		}
	}
	slices.SortStableFunc(r.Findings, func(a, b Experiment) int {
		return cmp.Or(cmp.Compare(b.Priority(), a.Priority()), len(a.Trail)-len(b.Trail))
	})
	r.Findings, r.Rates = onePerCause(r.Findings), rates(experiments)
	if r.Command == Risk || r.Command == RiskCompare {
		r.Findings = r.missed(r.Findings)
	}
}

// onePerCause keeps the first finding of each cause.
func onePerCause(findings []Experiment) []Experiment {
	kept, places := findings[:0], map[string]int{}
	for _, e := range findings {
		i, repeated := places[e.Cause]
		if !repeated || e.Cause == "" {
			places[e.Cause], kept = len(kept), append(kept, e)
			continue
		}
		name := e.Function
		if e.Package != kept[i].Package {
			name = path.Base(e.Package) + "." + name
		}
		if name != kept[i].Function && !slices.Contains(kept[i].Also, name) {
			kept[i].Also = append(kept[i].Also, name)
		}
	}
	return kept
}

// Settings are the choices that a replay must repeat. They hold the names of
// environment variables, never their values.
type Settings struct {
	GoFlags  []string  `json:"go_flags,omitempty"`
	Against  []string  `json:"against,omitempty"`
	Workload *Workload `json:"workload,omitempty"`
	// Stall is how long an injected stall lasts.
	Stall        time.Duration `json:"stall,omitempty"`
	CrossPackage bool          `json:"cross_package,omitempty"`
	Env          []string      `json:"env,omitempty"`
	AllowRead    []string      `json:"allow_read,omitempty"`
	AllowConnect []string      `json:"allow_connect,omitempty"`
	NoSandbox    bool          `json:"no_sandbox,omitempty"`
	// WorkerCommands says that there was a set-up or a reset, whose text may hold a password.
	WorkerCommands bool   `json:"worker_commands,omitempty"`
	Memory         uint64 `json:"memory"`
}

// Workload is a shell command that faults meet in place of the tests.
type Workload struct {
	Command string `json:"command"`
	// Main names the packages of its programs, where the command does not show them.
	Main []string `json:"main,omitempty"`
	// Verify is a command that checks, or prints, what the first has stored.
	Verify string `json:"verify,omitempty"`
}

// Measure is a share between 0 and 1. Low and High bound it with 95% confidence, or
// that of the run's [Faultload], and equal Value when nothing was left to chance.
type Measure struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Notice tells of something in the subject that limited the run, such as a
// test that fails with no fault in place.
type Notice struct {
	Package string `json:"package"`
	Test    string `json:"test,omitempty"`
	Message string `json:"message"`
	Output  string `json:"output,omitempty"`
	// Blocking says that the package's tests could give no verdict at all.
	Blocking bool `json:"blocking,omitempty"`
	// Uncounted says that the package's faults could not even be counted, so that no measure covers it.
	Uncounted bool `json:"uncounted,omitempty"`
}

// DoesNotCompile is the message that every method gives for such a package.
const DoesNotCompile = "the package does not compile, so it is left out"

// String gives the notice in one line, without its output.
func (n Notice) String() string { return n.Package + ": " + strings.TrimSpace(n.Test+" "+n.Message) }

// AddNotices appends those notices that the list lacks. Methods that share their code have the same to say of it.
func AddNotices(list, notices []Notice) []Notice {
	for _, notice := range notices {
		if !slices.Contains(list, notice) {
			list = append(list, notice)
		}
	}
	return list
}

// Notify adds to the run's notices.
func (r *Run) Notify(notices ...Notice) { r.Notices = AddNotices(r.Notices, notices) }
