package sandbox

import (
	"context"
	"errors"
	"fmt"

	"golang.org/x/sys/unix"
)

const starterRole = "onager-starter"

// starter is the family of a helper that is confined once and for all, and so
// can start confined commands at no further cost. The keeper cannot do that on
// a thread of its own: a fork would wait for the guard, the guard for a garbage
// collection, and that for the fork.
type starter struct {
	*link
	lifelines *lifelines
}

func (s *starter) start(program launch, output int) (int, error) {
	if err := sendDescriptor(int(s.parcels.Fd()), output); err != nil {
		return 0, err
	}
	answer, err := ask(context.Background(), s.link, &program)
	return answer.PID, err
}

func (s *starter) members() []int { return descendants(s.process.Process.Pid) }

func (s *starter) end(int) (int, error) {
	s.lifelines.cut()
	answer, err := ask(context.Background(), s.link, &launch{})
	return answer.Result.Exit, err
}

// startCommands is the helper. An empty launch asks it to reap what the last one started.
func startCommands() error {
	first := 0
	return serve(confineStarter, func(program *launch) (reply, error) {
		if len(program.Args) == 0 {
			defer reapAll()
			return reply{Result: Result{Exit: wait(first)}}, nil
		}
		output, err := receiveDescriptor(parcelFD)
		if err != nil {
			return reply{}, err
		}
		defer unix.Close(output)
		first, err = children{}.start(*program, output)
		return reply{PID: first}, err
	})
}

func confineStarter(config Config) error {
	err := errors.Join(adoptOrphans(), limit(config.Memory), dropPrivileges(),
		unix.Setrlimit(unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: config.Memory, Max: config.Memory}))
	if err != nil {
		return err
	}
	if err := restrictThread(&config); err != nil {
		return fmt.Errorf("apply Landlock's rules: %w", err)
	}
	listener, err := installFilter(config.LandlockABI)
	if err != nil {
		return fmt.Errorf("install the seccomp filter: %w", err)
	}
	return errors.Join(sendDescriptor(parcelFD, listener), unix.Close(listener))
}
