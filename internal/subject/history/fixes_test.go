package history

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestClaimsFix(t *testing.T) {
	for subject, want := range map[string]bool{
		"Fix the parser":                 true,
		"fix(api): drop a nil check":     true,
		"net/http: avoid panic on close": true,
		"Prevent nil dereference in Set": true,
		"avoid index out of range":       true,
		"Resolve #12":                    true,
		"Correct the width of tabs":      true,
		"Resolve links before opening":   false,
		"Add error correction":           false,
		"Correct spelling":               false,
		"Add a prefix to fixtures":       false,
		"Fix typo":                       false,
		"fix golangci-lint warnings":     false,
		"feat: report a panic":           false,
	} {
		if claimsFix(subject) != want {
			t.Errorf("%q: want %v", subject, want)
		}
	}
}

const before = `package p

// A is first.
func A() int {
	return 1
}

// Get is a method.
func (b *Box[K, V]) Get(
	key K,
) V {
again:
	goto again
}

type T struct {
	field int
}

var handler = func() {
	println(2)
}

func Short() int { return 3 }
`

func TestFixesFindTheirFunctions(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil && os.Getenv("CI") == "" {
		t.Skip("git is not installed")
	}
	top := t.TempDir()
	dir := filepath.Join(top, "module")
	path := filepath.Join(dir, "p.go")
	git := func(args ...string) {
		command := exec.Command("git", append([]string{"-C", top, "-c", "user.name=t", "-c", "user.email=t@example.com", "-c", "commit.gpgsign=false"}, args...)...)
		if printed, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, printed)
		}
	}
	commit := func(subject, text string) {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		git("add", ".")
		git("commit", "-m", subject)
	}
	git("init")
	if err := os.Mkdir(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	if log, err := Read(t.Context(), dir); err != nil || log.Commits != 0 {
		t.Fatalf("with no commit: %+v, %v", log, err)
	}
	for _, c := range []struct{ old, replacement, want string }{
		{"return 1", "return 2", "A"},
		{"\treturn 1", "\tprintln()\n\treturn 1", "A"},
		{"func A() int", "func A(int) int", "A"},
		{"key K", "key *K", "Box.Get"},
		{"println(2)", "println(3)", "handler"},
		{"return 3", "return 4", "Short"},
		{"goto again", "panic(0)", "Box.Get"},
		{"is a method", "is the method", ""},
		{"\treturn 1", "\t// One.\n\treturn 1", ""},
		{"field int", "field uint", ""},
		{"// Get is", "func New() {\n\tprintln()\n}\n\n// Get is", ""},
	} {
		commit("Start again", before)
		earlier, _ := Read(t.Context(), dir)
		after := strings.Replace(before, c.old, c.replacement, 1)
		commit("Fix it", after)
		log, err := Read(t.Context(), dir)
		switch {
		case err != nil:
			t.Fatal(err)
		case c.want == "" && len(log.Fixes) == len(earlier.Fixes):
			continue
		case len(log.Fixes) != len(earlier.Fixes)+1 || !slices.Equal(log.Fixes[0].Functions, []Function{{path, c.want}}):
			t.Fatalf("%q: got %v, want %q", c.replacement, log.Fixes, c.want)
		}
		files := map[string]string{}
		if err := log.Files(t.Context(), log.Fixes[0].Commit, func(path string, text []byte) { files[path] = string(text) }); err != nil || files[path] != after {
			t.Errorf("the files at the fix: %v, %v", files, err)
		}
	}
}
