package probe

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/types"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/agent"
	"github.com/onager-go/onager/internal/agent/caller"
	"github.com/onager-go/onager/internal/campaign"
	"github.com/onager-go/onager/internal/engine/vote"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/api"
	"github.com/onager-go/onager/internal/subject/driver"
	"github.com/onager-go/onager/internal/subject/load"
	"github.com/onager-go/onager/internal/subject/value"
)

// rival is another version or implementation of a target.
type rival struct {
	name, key string
	variant   driver.Variant
	driver    *driver.Driver
}

func (m *Method) findRivals(ctx context.Context, c *campaign.Campaign) error {
	for _, name := range c.Against {
		scratch, err := c.Scratch()
		var other *load.Other
		if err == nil {
			other, err = c.Project.OpenOther(ctx, name, scratch)
		}
		if err != nil {
			return fmt.Errorf("--against %s: %w", name, err)
		}
		for _, t := range m.Targets {
			pkg := other.Packages[t.Package]
			if pkg == nil {
				m.lacking = append(m.lacking, experiment.Notice{Package: t.ImportPath, Message: name + " has no such package to compare it with"})
				continue
			}
			gone, err := t.lacks(ctx, other.Project, pkg)
			if err != nil {
				return fmt.Errorf("--against %s: %w", name, err)
			}
			if len(gone) > 0 && m.Only == nil {
				m.lacking = append(m.lacking, experiment.Notice{Package: t.ImportPath, Message: "only " + name + " has " + strings.Join(gone, ", ")})
			}
			t.rivals = append(t.rivals, &rival{name: name, key: other.Project.SuiteKey(pkg), variant: driver.Variant{Project: other.Project, Package: pkg}})
		}
	}
	return nil
}

// lacks names the functions that a rival has and the target has not.
func (t *Target) lacks(ctx context.Context, project *load.Project, pkg *load.Package) (gone []string, _ error) {
	if err := api.Resolve(ctx, project, []*load.Package{pkg}); err != nil || t.API == nil {
		return nil, err
	}
	theirs, err := api.Read(project, pkg)
	if err != nil {
		return nil, err
	}
	for _, f := range theirs.Functions {
		if !slices.ContainsFunc(t.API.Functions, func(own *api.Function) bool { return own.Name == f.Name }) {
			gone = append(gone, f.Name)
		}
	}
	return gone, nil
}

func (t *Target) prepareRivals(ctx context.Context, d *driver.Driver) (err error) {
	for _, r := range t.rivals {
		if r.driver, err = d.Vary(ctx, t.builder, r.variant); errors.As(err, new(driver.BuildError)) {
			return fmt.Errorf("--against %s does not build: %s", r.name, err.Error())
		} else if err != nil {
			return err
		}
	}
	return nil
}

// answers makes calls in one implementation. It gives up on those that come after a few have ended the process.
func (s *Sweep) answers(d *driver.Driver, calls []*value.Value, watch caller.Watch) []driver.Result {
	const mostProcesses = 5
	terms := s.terms(extra)
	terms.Watch, terms.Allowance = watch, 0
	var all []driver.Result
	for range mostProcesses {
		if len(all) < len(calls) && s.Err == nil {
			var results []driver.Result
			results, s.Err = d.Run(s.ctx, s.box, calls[len(all):], terms)
			all = append(all, results...)
		}
	}
	return append(all, make([]driver.Result, len(calls)-len(all))...)
}

// poll holds a vote on one call. Those who have no answer abstain. Unless the function
// is steady, only whether it returns an error is compared.
func poll(own driver.Result, others []driver.Result, steady bool) (vote.Verdict, int) {
	answer := func(r driver.Result) vote.Answer {
		refused := r.Status != caller.Returned
		if !steady {
			return vote.Answer{Refused: refused}
		}
		return vote.Answer{Refused: refused, Value: r.Digest, Vague: refused && r.Empty}
	}
	var answers []vote.Answer
	var voters []int
	for i, other := range others {
		if other.Passed() {
			answers, voters = append(answers, answer(other)), append(voters, i)
		}
	}
	if !own.Passed() || len(answers) == 0 {
		return vote.Agrees, 0
	}
	verdict, witness := vote.Judge(answer(own), answers)
	return verdict, voters[witness]
}

var differences = map[vote.Verdict]meaning{
	vote.Silent:    {Silent, experiment.Wrong, Silent, 4, ""},
	vote.Hindering: {Hindering, experiment.Wrong, Hindering, 2, ""},
	vote.Changed:   {Changed, experiment.Wrong, "", 3, ""},
}

// compare returns an experiment for each way in which the rivals outvote the function.
func (s *Sweep) compare() (experiments []experiment.Experiment) {
	if len(s.rivals) == 0 {
		return nil
	}
	attempts := s.where(func(a *Attempt) bool { return a.Passed() && !a.Slow && !a.Fatal && !a.Call.Is(excuses&^value.Huge) })
	calls := make([]*value.Value, len(attempts))
	for i, a := range attempts {
		calls[i] = a.Call
	}
	own := s.answers(s.Driver, calls, caller.Results)
	others := make([][]driver.Result, len(calls))
	for _, r := range s.rivals {
		for i, result := range s.answers(r.driver, calls, caller.Results) {
			others[i] = append(others[i], result)
		}
	}
	if !slices.ContainsFunc(slices.Concat(others...), driver.Result.Passed) {
		e := s.about(s.Function, Uncompared, experiment.Unknown, Uncompared)
		e.Kind, e.Message, e.Reason = kindComparison, "It could not be compared.", "no other has it with the same parameters, or returns from the same calls"
		return []experiment.Experiment{e}
	}
	// A result that depends on chance or on the clock differs from itself.
	again, steady := s.answers(s.Driver, calls, caller.Results), true
	for i := range calls {
		steady = steady && (!own[i].Passed() || !again[i].Passed() || own[i].Digest == again[i].Digest)
	}
	type kind struct {
		verdict vote.Verdict
		status  caller.Status
	}
	var kinds []kind
	outvoted := map[kind][]*Attempt{}
	for i, a := range attempts {
		if verdict, _ := poll(own[i], others[i], steady); verdict != vote.Agrees && own[i].Status == again[i].Status {
			k := kind{verdict, own[i].Status}
			if outvoted[k] = append(outvoted[k], a); len(outvoted[k]) == 1 {
				kinds = append(kinds, k)
			}
		}
	}
	for _, k := range kinds {
		group := outvoted[k]
		slices.SortStableFunc(group, func(a, b *Attempt) int { return cmp.Or(a.Call.Size()-b.Call.Size(), innocence(a, b)) })
		for _, lead := range group[:min(len(group), 3)] {
			if e, confirmed := s.difference(lead, k.verdict, steady); confirmed {
				for _, a := range group {
					a.differs = e.Verdict
				}
				tally(&e, group)
				experiments = append(experiments, e)
				break
			}
		}
	}
	return experiments
}

// difference repeats a vote in fresh processes, and describes it if it comes out the same each time.
func (s *Sweep) difference(a *Attempt, expected vote.Verdict, steady bool) (e experiment.Experiment, confirmed bool) {
	const repeats = 3
	ask := func(d *driver.Driver) driver.Result { return s.answers(d, []*value.Value{a.Call}, caller.Words)[0] }
	var own, other driver.Result
	var name string
	for i := range repeats {
		mine := ask(s.Driver)
		var others []driver.Result
		for _, r := range s.rivals {
			others = append(others, ask(r.driver))
		}
		verdict, witness := poll(mine, others, steady)
		if verdict != expected || i > 0 && steady && (mine.Digest != own.Digest || others[witness].Digest != other.Digest) {
			return e, false
		}
		own, other, name = mine, others[witness], s.rivals[witness].name
	}
	m := differences[expected]
	e = s.about(s.Function, m.verdict, m.outcome, m.verdict, fmt.Sprint(own.Status))
	e.Kind, e.Class, e.Severity, e.Call = kindComparison, m.class, m.concern, s.callSource(a.Call)
	gives := func(r driver.Result) string {
		const longest = 200
		switch text := r.Note.Text; {
		case r.Status == caller.Reported && r.Note.Kind != "":
			return fmt.Sprintf("the error %q, which is %s", r.Note.Error, r.Note.Kind)
		case r.Status == caller.Reported:
			return fmt.Sprintf("the error %q", r.Note.Error)
		case len(text) > longest:
			return strings.ToValidUTF8(text[:longest], "") + "…"
		default:
			return cmp.Or(text, "no error")
		}
	}
	e.Reason = fmt.Sprintf("it gives %s, and %s gives %s", gives(own), name, gives(other))
	switch {
	case expected == vote.Silent:
		e.Message = "Succeeds where " + name + " returns an error."
	case expected == vote.Hindering:
		e.Message = "Returns another kind of error than " + name + "."
	case own.Status == caller.Reported:
		e.Message = "Returns an error where " + name + " succeeds."
	default:
		e.Message = "Gives another result than " + name + "."
	}
	body, helpers := s.expectation(a.Call, own, other)
	e.Test = s.testFile(e, body, helpers...)
	return e, true
}

// expectation returns a test's body that holds a call to the answer of another implementation.
func (s *Sweep) expectation(call *value.Value, own, other driver.Result) (body string, helpers []string) {
	results := slices.Repeat([]string{"_"}, len(s.Function.Results))
	byValue := own.Status == caller.Returned && other.Status == caller.Returned
	var shown []string
	for i, t := range s.Function.Results {
		if !api.IsError(t) && byValue {
			results[i] = fmt.Sprint("result", i+1)
			shown = append(shown, results[i])
		} else if !byValue && i == len(results)-1 {
			results[i] = "err"
		}
	}
	p := s.printer()
	silent := len(shown) == 0
	changeable := func(t types.Type) bool {
		switch t.Underlying().(type) {
		case *types.Slice, *types.Map:
			return true
		}
		return silent
	}
	source, held := p.Call(call, byValue && slices.ContainsFunc(s.op.Params, changeable))
	if !byValue || !silent {
		source = strings.Join(results, ", ") + " := " + source
	}
	for i, t := range s.op.Params {
		if byValue && changeable(t) {
			shown = append(shown, held[i])
		}
	}
	check := "if err != nil {\nt.Fatal(err)\n}"
	switch {
	case byValue:
		check = fmt.Sprintf("if got, want := show(%s), %#q; got != want {\nt.Fatalf(\"got %%s, want %%s\", got, want)\n}", strings.Join(shown, ", "), other.Note.Text)
		helpers = []string{agent.Show("show")}
	case other.Status == caller.Reported && own.Status == caller.Reported:
		check = fmt.Sprintf("if !errors.Is(err, %s) {\nt.Fatalf(\"got %%v, want %[1]s\", err)\n}", other.Note.Kind)
	case other.Status == caller.Reported:
		check = "if err == nil {\nt.Fatal(\"no error\")\n}"
	}
	return strings.Join(append(p.Lines, source, check), "\n"), helpers
}
