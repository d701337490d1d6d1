package load

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// Flags are the user's go test flags, sorted by who takes them.
type Flags struct {
	// Build goes to the go command, and Test to the test binary.
	Build, Test []string
	// Timeout is -timeout, or go test's default.
	Timeout time.Duration
	// Set holds the value of each flag, from GOFLAGS too, by name.
	Set map[string]string
}

type flagKind uint8

const (
	buildSwitch flagKind = iota + 1
	buildValue
	testSwitch
	testValue
	ignoredSwitch
	ignoredValue
	refused
)

var flagKinds = func() map[string]flagKind {
	kinds := map[string]flagKind{}
	for kind, names := range map[flagKind]string{
		buildSwitch:   "race msan asan trimpath buildvcs modcacherw",
		buildValue:    "tags ldflags gcflags asmflags mod modfile p pgo buildmode",
		testSwitch:    "short v fullpath",
		testValue:     "run skip parallel count cpu shuffle",
		ignoredSwitch: "failfast json cover x",
		ignoredValue:  "vet timeout covermode coverpkg coverprofile",
		refused:       "a n c o exec overlay toolexec bench fuzz list work C cpuprofile memprofile blockprofile mutexprofile trace outputdir",
	} {
		for name := range strings.FieldsSeq(names) {
			kinds[name] = kind
		}
	}
	return kinds
}()

// ParseFlags sorts the flags in GOFLAGS and on the command line. As with go
// test, a flag that the go command does not know goes to the test binary.
func ParseFlags(goflags string, args []string) (Flags, error) {
	flags := Flags{Timeout: 10 * time.Minute, Set: map[string]string{}}
	inherited := strings.Fields(goflags)
	words := slices.Concat(inherited, args)
	// A flag of the tests' own may take the next word.
	mayBeValue := false
	for i := 0; i < len(words); i++ {
		word, given := words[i], i >= len(inherited)
		name, value, hasValue := strings.Cut(strings.TrimPrefix(strings.TrimLeft(word, "-"), "test."), "=")
		kind := flagKinds[name]
		if !strings.HasPrefix(word, "-") {
			kind = 0
		}
		if !hasValue {
			value = "true"
			if kind == buildValue || kind == testValue || kind == ignoredValue {
				if i++; i == len(words) {
					return flags, fmt.Errorf("the go test flag %s needs a value", word)
				}
				value = words[i]
			}
		}
		switch {
		case word == "-args":
			flags.Test = append(flags.Test, words[i+1:]...)
			i = len(words)
		case kind == refused && (given || name == "overlay" || name == "exec"):
			return flags, fmt.Errorf("the go test flag -%s does not work with Onager, which builds and runs the tests itself; leave it out", name)
		case kind == testSwitch || kind == testValue:
			flags.Test = append(flags.Test, "-test."+name+"="+value)
		case !given:
		case kind == buildSwitch || kind == buildValue:
			flags.Build = append(flags.Build, "-"+name+"="+value)
		case kind == 0 && !strings.HasPrefix(word, "-") && !mayBeValue:
			return flags, fmt.Errorf("%q after -- is not a go test flag; name packages before --", word)
		case kind == 0:
			flags.Test = append(flags.Test, word)
		}
		if mayBeValue = kind == 0 && !hasValue && strings.HasPrefix(word, "-"); kind != 0 {
			flags.Set[name] = value
		}
	}
	if text, ok := flags.Set["timeout"]; ok {
		timeout, err := time.ParseDuration(text)
		if err != nil {
			return flags, fmt.Errorf("the go test flag -timeout: %w; write it like 90s", err)
		}
		if flags.Timeout = timeout; timeout <= 0 {
			flags.Timeout = 24 * time.Hour
		}
	}
	return flags, nil
}

// Race reports whether the race detector is on.
func (f Flags) Race() bool { return f.Set["race"] != "" && f.Set["race"] != "false" }

// Reorders reports whether tests run more than once or out of their order.
func (f Flags) Reorders() bool {
	differs := func(name, usual string) bool { return f.Set[name] != "" && f.Set[name] != usual }
	return differs("count", "1") || differs("shuffle", "off") || strings.Contains(f.Set["cpu"], ",")
}
