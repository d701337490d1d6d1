package suite

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/build"
	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/outline"
)

const (
	// The baseline is traced again and again while that is cheap, so that
	// flakiness shows, and paths taken only by chance, as in ranging over a map.
	mostTraces, tracingTime = 16, 150 * time.Millisecond
	// A suite is traced twice unless it takes longer than this.
	slowSuite = 10 * time.Second
	// The cheapest tests are quick up to this total, which is a few process starts.
	quickTime = 10 * time.Millisecond
)

// Prepare builds the suite and runs its baseline, unless that is done. Trouble
// in the subject is no error: it becomes a notice, and judgements are unknown.
func (s *Suite) Prepare(ctx context.Context, box *sandbox.Box) error {
	s.preparing.Lock()
	defer s.preparing.Unlock()
	if s.prepared {
		return nil
	}
	s.mutex.Lock()
	// A test that was once flaky stays so for as long as the key. All else is found out again.
	s.record.Notices = slices.DeleteFunc(s.record.Notices, func(n experiment.Notice) bool { return !slices.Contains(s.record.Flaky, n.Test) })
	s.broken, s.controls = "", map[selection]control{}
	s.detours = map[*instrument.Fault][]string{}
	s.mutex.Unlock()
	s.tests, s.read = nil, map[string]bool{}

	refused, err := s.buildSwitched(ctx)
	if output, ok := build.Refusal(err); ok {
		refused, err = output, nil
	}
	if err == nil && refused != "" {
		err = s.fallBack(ctx, box, "the instrumented tests do not build", []byte(refused))
	} else if err == nil {
		err = s.calibrate(ctx, box)
	}
	if edit := editError(""); errors.As(err, &edit) {
		s.giveUp("", s.whyEdited(edit), nil)
	} else if err != nil {
		return err
	}
	s.prepared = true
	return s.remember()
}

func (s *Suite) calibrate(ctx context.Context, box *sandbox.Box) error {
	s.outside = newRow(s.shape)
	s.laps, s.hits, s.failed = make([]uint64, s.shape.Funcs), make([]uint32, s.shape.Faults), make([]bool, s.shape.Faults)
	if s.script != nil {
		return s.calibrateScript(ctx, box)
	}
	for slot := range int(s.shape.Tests) {
		s.tests = append(s.tests, &test{slot: slot, row: newRow(s.shape), scores: map[int32]score{}})
	}
	var first trial
	var spent time.Duration
	// A command that was killed may have left something in a database.
	excused := s.shared()
	clean := 0
	for tracesMore(clean, spent) {
		done, err := s.run(ctx, box, order{tests: s.usable(), trace: true, observe: clean == 0, weigh: s.toWeigh(clean)})
		if err != nil {
			return err
		}
		if s.longest == 0 {
			s.name(&done)
		}
		s.learn(done)
		if !done.passed() && excused {
			excused = false
			continue
		}
		if !done.passed() || !done.board.Claimed {
			if err := s.diagnose(ctx, box, done); err != nil || s.broken != "" || s.patchOnly {
				return err
			}
			clean = 0
			continue
		}
		spent, excused = spent+done.Elapsed, false
		if clean++; clean == 1 {
			if first = done; s.setAsideSensitive() {
				clean = 0
			}
			s.chooseQuick()
		}
	}
	s.controls[selectionOf(s.usable(), false)] = control{passed: true}
	for _, t := range s.usable() {
		if s.Distrusts(t.name) {
			s.markFlaky(t, nil)
		}
	}
	if err := s.retraceQuick(ctx, box, mostTraces-clean); err != nil {
		return err
	}
	if err := s.separateParallel(ctx, box); err != nil {
		return err
	}
	if err := s.examineSkips(ctx, box, first); err != nil {
		return err
	}
	s.noteWithheld()
	s.distrustTiming()
	if s.some(func(t *test) bool { return t.disturbed }) {
		return s.checkPlain(ctx, box)
	}
	return nil
}

func tracesMore(clean int, spent time.Duration) bool {
	return clean == 0 || clean == 1 && spent < slowSuite || clean < mostTraces && spent < tracingTime
}

// toWeigh returns the tests to weigh in a trace: at first all, as far as the
// harness can afford that, and then the slow ones that it passed over.
func (s *Suite) toWeigh(trace int) []*test {
	if s.lab.project.Flags.Race() {
		// The digest reads variables without their locks.
		return nil
	}
	return s.where(func(t *test) bool {
		return trace == 0 || trace == 1 && !t.quick && !t.parallel && (t.before == 0 || t.after == 0)
	})
}

// retraceQuick gives the quick tests of a slow suite their further traces, if they pass by themselves.
func (s *Suite) retraceQuick(ctx context.Context, box *sandbox.Box, traces int) error {
	for _, t := range s.tests {
		t.usual = slices.Clone(t.row)
	}
	quick := s.where(func(t *test) bool { return t.quick && !t.out })
	if len(quick) == 0 || s.inOrderOnly() {
		return nil
	}
	limited, cancel := context.WithTimeout(ctx, timeFloor)
	defer cancel()
	for i, spent := 0, time.Duration(0); i < traces && spent < tracingTime; i++ {
		done, err := s.run(limited, box, order{tests: quick, trace: true})
		if err != nil || !done.passed() {
			if flaky := done.culprit(); flaky != nil && i > 0 {
				s.markFlaky(flaky, done.Output)
			}
			return ctx.Err()
		}
		for _, t := range quick {
			merge(t.row, done.board.Row(t.slot))
		}
		spent += done.Elapsed
	}
	return nil
}

func newRow(shape fault.Shape) fault.Row { return make(fault.Row, (shape.Faults+3)/4) }

// name keeps the tests that the binary has, of those that the outline allowed for.
func (s *Suite) name(done *trial) {
	names := strings.Fields(string(bytes.TrimRight(done.board.Names, "\x00")))
	s.tests = s.tests[:min(len(names), len(s.tests))]
	for i, t := range s.tests {
		t.name = names[i]
	}
	done.order.tests = s.tests
}

func merge(into, row fault.Row) {
	for i, bits := range row {
		into[i] |= bits
	}
}

// learn adds a trace to the baseline.
func (s *Suite) learn(done trial) {
	board := done.board
	// Marks not yet filed belong to tests that were cut short, or to what ran after the last.
	unfinished := []int{len(board.Slots)}
	for _, t := range done.order.tests {
		if board.Slots[t.slot].Status == fault.Running {
			unfinished = append(unfinished, t.slot)
		}
	}
	board.File(unfinished...)
	merge(s.outside, board.Row(len(board.Slots)))
	for i, laps := range board.Laps {
		s.laps[i] = max(s.laps[i], laps)
	}
	for i, mark := range board.Marks {
		s.hits[i], s.failed[i] = max(s.hits[i], mark.Filed), s.failed[i] || mark.Failed
	}
	s.longest, s.wrote = max(s.longest, done.Elapsed), s.wrote || done.Wrote
	s.waits = done.Idle
	s.weighing = cmp.Or(time.Duration(board.Weighing), s.weighing)
	start := done.Elapsed
	for _, t := range done.order.tests {
		slot := board.Slots[t.slot]
		took := time.Duration(slot.Nanos)
		merge(t.row, board.Row(t.slot))
		t.parallel, t.skipped = t.parallel || slot.Parallel, t.skipped || slot.Status == fault.Skipped
		t.cost, t.longest, t.hits = min(cmp.Or(t.cost, took), took), max(t.longest, took), max(t.hits, slot.Hits)
		if slot.Weigh && !slot.Parallel {
			t.before, t.after, t.settled = slot.Before, slot.After, !slot.Opaque && slot.Status != fault.NotRun
		}
		if !slot.Parallel {
			start -= took
		}
	}
	s.start = max(min(cmp.Or(s.start, start), start), time.Millisecond)
	if done.order.observe {
		s.noteInputs(done.Result)
		s.notePaths(done)
	}
}

// distrustTiming has every fault in a function that reads the clock tried on each test that enters the function.
func (s *Suite) distrustTiming() {
	byFunction := map[int32][]instrument.Number{}
	for f, number := range s.numbering.Faults {
		if f.ReadsClock && number.Switched {
			byFunction[number.Function] = append(byFunction[number.Function], number)
		}
	}
	for _, numbers := range byFunction {
		if s.script != nil && slices.ContainsFunc(numbers, func(n instrument.Number) bool { return s.outside.Bits(int(n.Fault)) != 0 }) {
			for _, number := range numbers {
				s.outside.Set(int(number.Fault), fault.Infected)
			}
		}
		for _, t := range s.where(func(t *test) bool { return slices.ContainsFunc(numbers, t.reached) }) {
			for _, number := range numbers {
				t.row.Set(int(number.Fault), fault.Infected)
			}
		}
	}
}

func (s *Suite) chooseQuick() {
	byCost := slices.SortedStableFunc(slices.Values(s.tests), func(a, b *test) int { return cmp.Compare(a.cost, b.cost) })
	var sum time.Duration
	for _, t := range byCost {
		sum += t.cost
		t.quick = sum <= quickTime
	}
}

// setAsideSensitive takes out the tests whose result a switch could change
// even though they pass: those that count allocations, and on some back
// ends those that start programs, which might not find the board.
func (s *Suite) setAsideSensitive() (found bool) {
	sensitive := []string{"testing.AllocsPerRun", "testing.Benchmark", "runtime.ReadMemStats"}
	if s.lab.config.Backend.MovesBoard() {
		sensitive = append(sensitive, "os/exec.Command", "os/exec.CommandContext", "os.StartProcess")
	}
	sensitive = slices.DeleteFunc(sensitive, func(member string) bool {
		return !slices.ContainsFunc(s.testCode, func(o *outline.Outline) bool { return o.Members[member] })
	})
	if len(sensitive) == 0 {
		return false
	}
	for _, t := range s.usable() {
		mentions := outline.Reach(s.testCode, t.name)
		if t.passes > 0 && slices.ContainsFunc(sensitive, func(member string) bool { return mentions[member] }) {
			t.out, t.disturbed, found = true, true, true
			if s.lab.config.Backend.MovesBoard() {
				t.might = s.reach(t.name)
			}
		}
	}
	return found
}

// separateParallel runs parallel tests one by one, to learn each one's own marks and time.
func (s *Suite) separateParallel(ctx context.Context, box *sandbox.Box) error {
	parallel := s.where(func(t *test) bool { return t.parallel && !t.out })
	if len(parallel) == 0 || s.shared() || s.lab.project.Flags.Reorders() {
		return nil
	}
	// Parallel tests may wait for each other, so this run may never end.
	limited, cancel := context.WithTimeout(ctx, allowance(s.longest))
	defer cancel()
	done, err := s.run(limited, box, order{tests: parallel, trace: true, serial: true})
	if err != nil || !done.passed() {
		return ctx.Err()
	}
	s.notePaths(done)
	explained := newRow(s.shape)
	for _, t := range parallel {
		merge(explained, done.board.Row(t.slot))
	}
	for _, t := range parallel {
		// What happened only when they ran together stays with all of them.
		for i, own := range done.board.Row(t.slot) {
			t.row[i] = t.row[i]&^explained[i] | own
		}
		t.cost = time.Duration(done.board.Slots[t.slot].Nanos)
	}
	s.chooseQuick()
	return nil
}
