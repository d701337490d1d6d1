package load

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestParseFlags(t *testing.T) {
	for _, c := range []struct{ goflags, args, build, test string }{
		{"", "-tags a,b -race", "-tags=a,b -race=true", ""},
		{"", "--run=X -short -test.count 2", "", "-test.run=X -test.short=true -test.count=2"},
		{"-tags=a -short", "-json -vet off", "", "-test.short=true"},
		{"", "-update -golden dir", "", "-update -golden dir"},
		{"", "-v -args -race", "", "-test.v=true -race"},
	} {
		flags, err := ParseFlags(c.goflags, strings.Fields(c.args))
		if err != nil || strings.Join(flags.Build, " ") != c.build || strings.Join(flags.Test, " ") != c.test {
			t.Errorf("%q with GOFLAGS %q: %+v, %v", c.args, c.goflags, flags, err)
		}
	}
	if flags, _ := ParseFlags("-count=1", []string{"-timeout", "90s"}); flags.Timeout != 90*time.Second || flags.Reorders() {
		t.Errorf("%+v", flags)
	}
	for _, args := range []string{"-tags", "-timeout soon", "-toolexec x", "./pkg", "-short ./pkg", "-run X ./pkg"} {
		if _, err := ParseFlags("", strings.Fields(args)); err == nil {
			t.Errorf("%q is accepted", args)
		}
	}
}

func FuzzParseFlags(f *testing.F) {
	f.Add("-mod=mod", "-tags a -run X -args -o")
	f.Add("-tags", "--test.overlay=x -")
	f.Fuzz(func(t *testing.T, goflags, args string) {
		flags, err := ParseFlags(goflags, strings.Fields(args))
		if err != nil {
			return
		}
		if slices.ContainsFunc(flags.Build, func(flag string) bool {
			name, _, _ := strings.Cut(flag[1:], "=")
			return flagKinds[name] != buildSwitch && flagKinds[name] != buildValue
		}) {
			t.Errorf("the go command gets %q", flags.Build)
		}
		if again, err := ParseFlags("", flags.Build); err != nil || !slices.Equal(again.Build, flags.Build) {
			t.Errorf("%q read again is %q, %v", flags.Build, again.Build, err)
		}
	})
}
