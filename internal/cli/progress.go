package cli

import (
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"

	"github.com/onager-go/onager/internal/experiment"
)

// lineInterval is how often progress is logged where there is no terminal.
const lineInterval = 10 * time.Second

// progress is a bar on a terminal, and a line now and then elsewhere.
type progress struct {
	bar *mpb.Bar
	// Stop removes the bar.
	Stop func()
	// tallies says that a finding is known as soon as its job ends.
	tallies bool

	mutex                sync.Mutex
	jobs, done, findings int
	// first is when the first job ended. The time before it is set-up, which says nothing of the pace.
	first, deadline time.Time
}

func newProgress(out *os.File, command string) *progress {
	p := &progress{tallies: command != experiment.Risk && command != experiment.RiskCompare}
	if term.IsTerminal(int(out.Fd())) && os.Getenv("TERM") != "dumb" {
		bars := mpb.New(mpb.WithOutput(out), mpb.WithWidth(24))
		p.bar = bars.AddBar(0, mpb.AppendDecorators(decor.Any(func(decor.Statistics) string { return p.status() })))
		p.Stop = func() {
			p.bar.Abort(true)
			bars.Wait()
		}
		return p
	}
	stopped := make(chan struct{})
	p.Stop = func() { close(stopped) }
	go func() {
		for ticks := time.Tick(lineInterval); ; {
			select {
			case <-stopped:
				return
			case <-ticks:
				fmt.Fprintln(out, "onager:", p.status())
			}
		}
	}()
	return p
}

func (p *progress) Start(jobs int, deadline time.Time) {
	p.mutex.Lock()
	p.jobs, p.deadline, p.done, p.first = jobs, deadline, 0, time.Time{}
	p.mutex.Unlock()
	if p.bar != nil {
		p.bar.SetTotal(int64(jobs), false)
	}
}

func (p *progress) Advance(done, findings int) {
	p.mutex.Lock()
	if p.done, p.findings = done, findings; done == 1 {
		p.first = time.Now()
	}
	p.mutex.Unlock()
	if p.bar != nil {
		p.bar.SetCurrent(int64(done))
	}
}

func (p *progress) status() string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	switch {
	case p.jobs == 0:
		return "loading packages"
	case p.done < 2:
		return fmt.Sprintf("building, for %d jobs", p.jobs)
	}
	left := time.Since(p.first) / time.Duration(p.done-1) * time.Duration(p.jobs-p.done)
	if !p.deadline.IsZero() {
		left = max(0, min(left, time.Until(p.deadline)))
	}
	found := ""
	if p.tallies {
		found = fmt.Sprintf(" %d findings,", p.findings)
	}
	return fmt.Sprintf("%d/%d jobs,%s %s left", p.done, p.jobs, found, left.Round(time.Second))
}
