//go:build linux

package main

import (
	"os/exec"
	"slices"
	"testing"
	"time"
)

func TestSampleIsWholeLinesInAnyOrder(t *testing.T) {
	var mutants []line
	for n := range 50 {
		mutants = append(mutants, line{"a.go", n}, line{"a.go", n})
	}
	sample := drawSample(mutants, 5)
	if len(sample) != 10 {
		t.Errorf("got %v, want both mutants on each of 5 lines", sample)
	}
	slices.Reverse(mutants) // gremlins reports in no fixed order
	again := drawSample(mutants, 5)
	slices.Reverse(again)
	if !slices.Equal(sample, again) {
		t.Errorf("got %v, then %v", sample, again)
	}
	if all := drawSample(mutants, 99); len(all) != len(mutants) {
		t.Errorf("an oversized sample has %d of %d mutants", len(all), len(mutants))
	}
}

func TestParseGremlins(t *testing.T) {
	r, err := parseGremlins([]byte(`{"files": [{"file_name": "a.go", "mutations": [
		{"status": "KILLED", "line": 1}, {"status": "NOT COVERED", "line": 2}, {"status": "LIVED", "line": 3},
		{"status": "SKIPPED", "line": 4}, {"status": "TIMED OUT", "line": 5}]}]}`), usage{cpu: 3 * time.Second})
	want := []line{{"a.go", 1}, {"a.go", 3}, {"a.go", 5}}
	if err != nil || !slices.Equal(r.covered, want) || r.timeouts != 1 || r.cost != time.Second {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestParseOnager(t *testing.T) {
	const counts = `"counts": {"killed": 3, "survived": 1, "uncovered": 9, "unknown": 2}`
	r, err := parseOnager([]byte(`{"complete": true, `+counts+`}`), usage{cpu: 4 * time.Second})
	if err != nil || r.covered != 4 || r.unknown != 2 || r.cost != time.Second {
		t.Errorf("got %+v, %v", r, err)
	}
	if _, err := parseOnager([]byte(`{"counts": {"uncovered": 9}}`), usage{}); err == nil {
		t.Error("a run that executed nothing was accepted")
	}
}

func TestMeasureEndsAndCountsOrphans(t *testing.T) {
	// The background shell works, tells its parent to exit, and lingers.
	const script = `(i=0; while [ $i -lt 200000 ]; do i=$((i+1)); done; kill -USR1 $$; sleep 60) & wait`
	cmd := exec.CommandContext(t.Context(), "sh", "-c", "trap 'exit 0' USR1; "+script)
	start := time.Now()
	u, err := measure(cmd)
	if err != nil {
		t.Fatal(err)
	}
	if own := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(); u.cpu < own+20*time.Millisecond {
		t.Errorf("CPU is %v, of which %v is the parent's: the orphan's is lost", u.cpu, own)
	}
	if time.Since(start) > 30*time.Second {
		t.Error("the orphan was waited for, not ended")
	}
	if u.peakRSS == 0 {
		t.Error("no peak RSS")
	}
}
