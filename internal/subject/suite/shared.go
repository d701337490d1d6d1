package suite

import (
	"context"

	"github.com/onager-go/onager/internal/sandbox"
)

// shared reports whether tests may keep state outside the sandbox, as in a database.
func (s *Suite) shared() bool { return len(s.lab.config.Connect) > 0 }

// restore follows a run with a fault. Where state is shared it runs the
// original, so that a failure counts only beside a fresh baseline, and so that
// no fault meets what the one before left. The original gets two tries, because
// tests often clear away what they stumble over.
func (s *Suite) restore(ctx context.Context, box *sandbox.Box, faulted trial) (err error) {
	if !s.shared() || s.lab.config.Reset != "" && faulted.passed() {
		return nil
	}
	var done trial
	for range 2 {
		if s.patchOnly {
			done, err = s.runPlain(ctx, box, false)
		} else {
			done, err = s.run(ctx, box, order{tests: s.usable(), thorough: true})
		}
		if err != nil || done.passed() {
			return err
		}
	}
	s.giveUp("", "the tests fail since a fault damaged what they connect to (repair it, and pass --worker-reset)", done.Output)
	return nil
}
