package report

import (
	"strings"
	"testing"
	"unicode"

	"github.com/onager-go/onager/internal/experiment"
)

func TestSmallDiff(t *testing.T) {
	patch := "--- a/a.go\n+++ b/a.go\n@@ -1,4 +1,4 @@\n \tkept\r\n-\t\tif a {\r\n-\t\t\tb--\r\n-\t\t}\r\n+\r\n+\r\n+\r\n\\ No newline at end of file\n"
	if got, want := smallDiff(patch), "- if a {\n-     b--\n- }"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSmallDiffHidesFiller(t *testing.T) {
	patch := "--- a\n+++ b\n@@\n-\t\"fmt\"\n+\t_ \"fmt\"\n@@\n-\tif err := f(); err != nil {\n+\t_ = a; _ = b; _ = f()\n-\tg(c)\n+\t_ = c\n"
	if got, want := smallDiff(patch), "- if err := f(); err != nil {\n+ _ = f()\n- g(c)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLengthAlonePutsNoFunctionFirst(t *testing.T) {
	findings := []experiment.Experiment{{Function: "grave", Severity: 10}}
	for line := range 100 {
		findings = append(findings, experiment.Experiment{Function: "long", Line: line, Severity: 2})
	}
	if first := byFunction(findings)[0].findings[0].Function; first != "grave" {
		t.Errorf("%s comes first", first)
	}
}

func TestPercentRoundsDown(t *testing.T) {
	for share, want := range map[float64]string{0.99999: "99.9%", 1: "100.0%", 0.57: "57.0%", 0: "0.0%"} {
		if got := Percent(share); got != want {
			t.Errorf("%v is %s", share, got)
		}
	}
}

func FuzzText(f *testing.F) {
	f.Add("\x1b[2J\u009b\u202e\r", "--- a\n@@\n-\x07\n+ \t\n-\n")
	f.Add(" ", "\n@@")
	f.Fuzz(func(t *testing.T, text, patch string) {
		e := experiment.Experiment{Severity: 1, Function: text, File: text, Message: text, Reason: text, Patch: patch}
		run := experiment.Run{Planned: 1, Notices: []experiment.Notice{{Test: text, Output: text}}}
		run.Collect([]experiment.Experiment{e})
		var out strings.Builder
		if Run(&out, run, Everything) != nil || Replayed(&out, Replay{Experiment: e, Output: text}) != nil {
			t.Fatal("the write failed")
		}
		if strings.ContainsFunc(out.String(), func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }) {
			t.Errorf("%q", out.String())
		}
	})
}
