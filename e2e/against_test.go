package e2e

import (
	"os/exec"
	"strings"
	"testing"
)

const implementation = `package codec

import ("errors"; "io"; "math/rand")

func Digit(b byte) (int, error) {
	if b < '0' || b > '9' { return 0, errors.New("no digit") }
	return int(b - '0'), nil
}

func Head(s string) (byte, error) {
	if s == "" { return 0, io.ErrUnexpectedEOF }
	return s[0], nil
}

func Magnitude(n int16) int { if n < 0 { return -int(n) }; return int(n) }

func Fill(s []int) { for i := range s { s[i] = 7 } }

func Roll(n uint8) int { return rand.Int() }
`

func TestAgainst(t *testing.T) {
	t.Parallel()
	need(t, "git")
	dir := module(t, "-- go.mod --\nmodule example.com/codec\ngo 1.21\n-- codec.go --\n"+implementation+"-- other/codec.go --\n"+implementation)
	for _, args := range []string{"init -q", "add .", "-c user.name=test -c user.email=test@example.com commit -qm first"} {
		git := exec.CommandContext(t.Context(), "git", strings.Fields(args)...)
		git.Dir = dir
		must(t, git.Run())
	}
	edit(t, dir, "codec.go", "b < '0' || ", "")
	edit(t, dir, "codec.go", "io.ErrUnexpectedEOF", "io.EOF")
	edit(t, dir, "codec.go", "-int(n)", "int(-n)")
	edit(t, dir, "codec.go", "= 7", "= 8")
	edit(t, dir, "codec.go", "func Roll", "func Added() {}\nfunc Roll")

	run := probe(t, dir, ".", "--against=HEAD", "--against=example.com/codec/other")
	for function, want := range map[string]string{"Digit": "silent", "Head": "hindering", "Magnitude": "changed", "Fill": "changed"} {
		if e := finding(t, run, function); e.Verdict != want {
			t.Errorf("%s is %s", function, e.Verdict)
		}
	}
	contains(t, finding(t, run, "Magnitude").Reason, "it gives -32768, and HEAD gives 32768")
	if len(run.Findings) != 4 || run.Counts["uncompared"] != 1 || rate(run, "Digit").Failed == 0 {
		t.Errorf("%v\n%+v", run.Counts, run.Findings)
	}
	checkTestsFail(t, dir, run)

	// With one on its side, the subject is in the majority.
	edit(t, dir, "other/codec.go", "= 7", "= 8")
	if run := probe(t, dir, ".", "--only=Fill", "--against=HEAD", "--against=./other"); len(run.Findings) != 0 || run.Counts["uncompared"] != 0 {
		t.Errorf("%v\n%+v", run.Counts, run.Findings)
	}
}
