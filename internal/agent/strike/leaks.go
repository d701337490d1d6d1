package strike

import (
	"os"
	"runtime"
	"time"
)

// holdings is what the process held when a test began.
type holdings struct{ goroutines, descriptors int }

func hold() holdings { return holdings{runtime.NumGoroutine(), len(descriptors())} }

// descriptors returns the name of each open file, pipe and socket, by its number.
func descriptors() map[string]string {
	open := map[string]string{}
	entries, _ := os.ReadDir("/dev/fd")
	for _, entry := range entries {
		// The folder's own descriptor is closed by now.
		if name, err := os.Readlink("/dev/fd/" + entry.Name()); !os.IsNotExist(err) {
			open[entry.Name()] = name
		}
	}
	return open
}

// dropped returns the descriptors that nothing refers to. Only the collector can tell, by closing them.
func (h holdings) dropped() (names []string) {
	before := descriptors()
	if len(before) <= h.descriptors {
		return nil
	}
	// Finalizers run in batches, so the first has ended when the second begins.
	for round := 0; round < 2; round++ {
		finalized := make(chan struct{})
		runtime.SetFinalizer(new(*int), func(**int) { close(finalized) })
		runtime.GC()
		select {
		case <-finalized:
		case <-time.After(50 * time.Millisecond):
		}
	}
	after := descriptors()
	for number, name := range before {
		if _, open := after[number]; !open {
			names = append(names, name)
		}
	}
	return names
}

func (s *stage) logDropped() {
	if names := s.held.dropped(); len(names) > 0 {
		log(Event{Kind: Dropped, Test: s.test, Names: names})
	}
}

// logLingering gives new goroutines time to end, and logs the stacks if some do not.
func (s *stage) logLingering() {
	patience := time.Millisecond
	if board.Plan.Patient {
		patience = 100 * time.Millisecond
	}
	runtime.Gosched()
	grown := func() bool { return runtime.NumGoroutine() > s.held.goroutines }
	for began := time.Now(); grown() && time.Since(began) < patience; {
		time.Sleep(patience / 20)
	}
	// An older goroutine may have ended meanwhile, and hidden a new one from the count.
	if grown() || board.Plan.Patient {
		log(Event{Kind: Lingering, Test: s.test, Stack: stack(true)})
	}
}
