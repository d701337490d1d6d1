package suite

import (
	"context"
	"encoding/binary"
	"errors"
	"slices"

	"github.com/onager-go/onager/internal/agent/fault"
	"github.com/onager-go/onager/internal/sandbox"
)

// selection is some tests, and whether their paths are compared with the usual.
type selection struct {
	slots  string
	traced bool
}

func selectionOf(tests []*test, traced bool) selection {
	var slots []byte
	for _, t := range tests {
		slots = binary.AppendUvarint(slots, uint64(t.slot))
	}
	return selection{string(slots), traced}
}

// control is what a selection does with no fault on.
type control struct {
	passed  bool
	culprit *test
	output  []byte
	// strays says that the tests take a path that they do not take within the whole suite.
	strays bool
}

// strayChances is how often a path must be seen for chance to be ruled out.
const strayChances = 3

// control runs a selection with no fault on, unless it has been run.
func (s *Suite) control(ctx context.Context, box *sandbox.Box, tests []*test, traced bool) (control, error) {
	s.mutex.Lock()
	result, known := s.controls[selectionOf(tests, traced)]
	s.mutex.Unlock()
	if known {
		return result, nil
	}
	unusual := fault.Row(slices.Repeat([]byte{reachedBits}, len(s.outside)))
	for _, t := range tests {
		for i, bits := range t.usual {
			unusual[i] &^= bits | s.outside[i]
		}
	}
	for chance := 0; chance == 0 || result.strays && chance < strayChances; chance++ {
		limited, cancel := context.WithTimeout(ctx, 2*allowance(s.longest))
		done, err := s.run(limited, box, order{tests: tests, trace: traced})
		overdue := limited.Err() != nil
		if cancel(); ctx.Err() != nil || err != nil && !overdue {
			return control{}, errors.Join(err, ctx.Err())
		}
		if result = (control{passed: err == nil && done.passed()}); !result.passed {
			result.culprit, result.output = done.culprit(), done.Output
		} else if traced {
			result.strays = narrow(unusual, done)
		}
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.controls[selectionOf(tests, traced)] = result
	if result.passed {
		s.controls[selectionOf(tests, false)] = control{passed: true}
	}
	return result, nil
}

const reachedBits = fault.Reached * 0b01010101

// narrow keeps in a row only what a trace's tests reached, and reports whether anything is left.
func narrow(row fault.Row, done trial) (left bool) {
	reached := make(fault.Row, len(row))
	for _, t := range done.order.tests {
		merge(reached, done.board.Row(t.slot))
	}
	for i := range row {
		row[i] &= reached[i]
		left = left || row[i] != 0
	}
	return left
}

// standsAlone reports whether part of the suite passes by itself and takes no
// new path. That would show that it lacks something which a test left out sets
// up, unless those are known to set up nothing.
func (s *Suite) standsAlone(ctx context.Context, box *sandbox.Box, tests []*test) (bool, error) {
	traced := slices.ContainsFunc(s.usable(), func(t *test) bool { return (!s.transparent || !t.neutral()) && !slices.Contains(tests, t) })
	result, err := s.control(ctx, box, tests, traced)
	return result.passed && !result.strays, err
}

// sparedRightly reports whether the tests that ran in a failed run pass, with no fault, without those spared.
func (s *Suite) sparedRightly(ctx context.Context, box *sandbox.Box, failed trial) (bool, error) {
	has := func(status fault.Status) func(*test) bool {
		return func(t *test) bool { return failed.board.Slots[t.slot].Status == status }
	}
	if !slices.ContainsFunc(failed.order.spare, has(fault.Spared)) {
		return true, nil
	}
	ran := slices.DeleteFunc(slices.DeleteFunc(slices.Clone(failed.order.tests), has(fault.Spared)), has(fault.NotRun))
	result, err := s.control(ctx, box, ran, false)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.blind = s.blind || err == nil && !result.passed
	return result.passed, err
}
