package wrap

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/types"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/method/probe"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/api"
	"github.com/onager-go/onager/internal/subject/build"
	"github.com/onager-go/onager/internal/subject/driver"
	"github.com/onager-go/onager/internal/subject/value"
)

// trial makes the same new calls with and without one version of the guard.
type trial struct {
	*probe.Target
	guard    *guard
	campaign *campaign.Campaign
	round    int

	mutex   sync.Mutex
	guarded *driver.Driver
	rates   []Rates
}

// shortLimit stands in for a longer time limit, since every call that hangs must be waited for.
const shortLimit = 250 * time.Millisecond

func (t *trial) limit() time.Duration { return min(t.guard.TimeLimit, shortLimit) }

func (t *trial) run(ctx context.Context) error {
	for i := range t.guard.checks {
		t.guard.checks[i].Refused = 0
	}
	var jobs []*campaign.Job
	for _, f := range t.API.Functions {
		if !f.Ignored {
			jobs = append(jobs, &campaign.Job{ID: f.Name, Stratum: t.ImportPath, Hostile: true, Work: comparison{trial: t, function: f}})
		}
	}
	return t.campaign.Perform(ctx, jobs)
}

func (t *trial) Prepare(ctx context.Context, box *sandbox.Box) error {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if err := t.Target.Prepare(ctx, box); err != nil || t.guarded != nil {
		return err
	}
	if t.Driver == nil {
		return errors.New("no function could be called; onager probe says why")
	}
	builder, err := t.campaign.Builder()
	if err != nil {
		return err
	}
	files := build.Overlay{t.guard.file: t.guard.source(t.limit())}
	t.guarded, err = t.Driver.Vary(ctx, builder, driver.Variant{Project: t.campaign.Project, Package: t.Package, Entry: t.entry, Files: files})
	return err
}

// entry returns the source of an operation, with the guard in the place of the package.
func (t *trial) entry(op *value.Op) string {
	f, c := op.Function, t.Driver.Catalogue
	if f == nil || !slices.Contains(t.API.Functions, f) || !t.guard.reaches(f.Name) {
		return op.Entry
	}
	pkg, twin := c.Import(t.guard.importPath, t.guard.name), t.guard.twins[f.Name]
	if !f.Method {
		return pkg + "." + twin + c.TypeArgs(f)
	}
	var params, args, results []string
	for i, param := range f.Params {
		params, args = append(params, fmt.Sprintf("a%d %s", i, c.Type(param.Type))), append(args, fmt.Sprint("a", i))
	}
	if f.Variadic {
		args[len(args)-1] += "..."
	}
	for _, result := range f.Results {
		results = append(results, c.Type(result))
	}
	if !f.ReturnsError() {
		results = append(results, "error")
	}
	view := t.guard.views[strings.TrimSuffix(f.Name, "."+f.Object.Name())]
	if _, isPointer := f.Params[0].Type.(*types.Pointer); view.pointer && !isPointer {
		args[0] = "&" + args[0]
	}
	return fmt.Sprintf("func(%s) (%s) { return %s.%s(%s).%s(%s) }",
		strings.Join(params, ", "), strings.Join(results, ", "), pkg, view.constructor, args[0], twin, strings.Join(args[1:], ", "))
}

// comparison is the [campaign.Work] for one function.
type comparison struct {
	campaign.Keyed
	*trial
	function *api.Function
}

func (c comparison) Run(ctx context.Context, box *sandbox.Box) ([]experiment.Experiment, bool, error) {
	sweep := c.NewSweep(ctx, box, c.function)
	if sweep.Obstacle() != "" {
		return nil, false, nil
	}
	sweep.TryUnseen(c.round)
	if slices.ContainsFunc(c.checks(), func(check Check) bool { return check.Refuses && check.Finding != "" }) {
		// The calls that were spared are those that the check refuses, and some may work.
		var spared []*value.Value
		for _, a := range sweep.Attempts {
			if a.Spared && !a.Call.Is(value.Costly) {
				spared = append(spared, a.Call)
			}
		}
		sweep.Insist(spared)
	}
	if sweep.Err != nil {
		return nil, false, sweep.Err
	}
	rates, refusals, err := c.repeat(ctx, box, sweep.Attempts)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.rates = append(c.rates, rates)
	for i, check := range c.guard.checks {
		for _, refusal := range refusals {
			if check.Function == c.function.Name && check.Refuses && strings.Contains(refusal, check.Condition[:min(len(check.Condition), 100)]) {
				c.guard.checks[i].Refused++
			}
		}
	}
	return nil, false, err
}

func (c comparison) checks() []Check {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(c.guard.checks), func(check Check) bool { return check.Function != c.function.Name })
}

// repeat makes some calls again through the guard. It returns its errors for those that had worked.
func (c comparison) repeat(ctx context.Context, box *sandbox.Box, attempts []*probe.Attempt) (_ Rates, refusals []string, _ error) {
	// A call that overruns its limit goes on in the background, so each of those gets its own process.
	batches := [][]*probe.Attempt{nil}
	for _, a := range attempts {
		if a.Fatal && a.Failed() {
			batches = append(batches, []*probe.Attempt{a})
		} else if a.Passed() || a.Failed() {
			batches[0] = append(batches[0], a)
		}
	}
	patience := 100*time.Millisecond + 2*c.limit()
	terms := caller.Terms{Computing: patience, Waiting: patience, Stack: driver.SmallStack}
	rates := Rates{Function: c.function.Name}
	var doubted []*value.Value
	for _, batch := range batches {
		calls := make([]*value.Value, len(batch))
		for i, a := range batch {
			calls[i] = a.Call
		}
		results, err := c.guarded.RunAll(ctx, box, calls, terms)
		if err != nil {
			return rates, nil, err
		}
		for i, a := range batch {
			if a.Rated {
				rates.count(a.Failed(), results[i].Failed() || a.Failed() && !results[i].Passed())
			}
			if a.Status == caller.Returned {
				if rates.Worked++; results[i].Status == caller.Reported {
					doubted = append(doubted, a.Call)
				}
			}
		}
	}
	// The error may be the function's own, if it depends on chance.
	terms.Watch = caller.Words
	results, err := c.guarded.RunAll(ctx, box, doubted, terms)
	for _, result := range results {
		if text, ours := strings.CutPrefix(result.Note.Error, c.Name+"."+c.function.Name+": "); ours && (strings.HasPrefix(text, "refused") || strings.Contains(text, "time limit")) {
			refusals = append(refusals, text)
		}
	}
	rates.Refused = len(refusals)
	return rates, refusals, err
}

func (r *Rates) count(before, after bool) {
	if r.Exceptional++; before {
		r.Before++
	}
	if after {
		r.After++
	}
}

// dropWrongChecks removes the learned checks that refused a call which works, and reports whether there were any.
func (t *trial) dropWrongChecks() bool {
	before := len(t.guard.checks)
	t.guard.checks = slices.DeleteFunc(t.guard.checks, func(check Check) bool { return check.Finding != "" && check.Refused > 0 })
	return len(t.guard.checks) < before
}

func (t *trial) summarise(result *Result) {
	share := func(failed int, r Rates) float64 { return float64(failed) / float64(max(r.Exceptional, 1)) }
	result.Functions = slices.SortedFunc(slices.Values(t.rates), func(a, b Rates) int {
		return cmp.Or(cmp.Compare(share(b.Before, b), share(a.Before, a)), cmp.Compare(a.Function, b.Function))
	})
	rated := 0.0
	for _, r := range result.Functions {
		if r.Exceptional > 0 {
			rated++
			result.Before += (share(r.Before, r) - result.Before) / rated
			result.After += (share(r.After, r) - result.After) / rated
		}
	}
}
