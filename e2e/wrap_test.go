package e2e

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/onager-go/onager/internal/compose/wrap"
)

// The dependency is replaced by a folder, and its module is too old for generics in the user's.
const wrapped = `
-- go.mod --
module example.com/user
go 1.16
require example.com/lib v1.0.0
replace example.com/lib => ./lib
-- lib/go.mod --
module example.com/lib
go 1.18
-- lib/lib.go --
package lib

import ("errors"; "os"; "time")

const Limit = 3

var ErrTooMany = errors.New("too many")

func Take(s []int, n int) ([]int, error) {
	if n > len(s) { return nil, ErrTooMany }
	return s[:n], nil
}

func Share(total, lib int) int { return total / lib }

func Quit(code int) { if code < 0 { os.Exit(1) } }

func Nap(time2 time.Duration, _ ...string) { time.Sleep(time2) }

type Stack[T any] struct{ items []T }

func NewStack[T any](items ...T) *Stack[T] { return &Stack[T]{items} }
func (s *Stack[T]) Top() T                 { return s.items[len(s.items)-1] }

type option func()

func With(...option) {}

type Pair[_ any, v any] struct{ Value v }

func (p Pair[_, V]) Head(v []V, len int) []V { return v[:len] }
-- use_test.go --
package user

import ("errors"; "runtime"; "testing"; "time"; "example.com/user/safe")

func TestGuard(t *testing.T) {
	var failure *safe.GuardError
	var cause runtime.Error
	if _, err := safe.Take([]int{1}, -1); !errors.As(err, &failure) || failure.Check != "n < 0" || !errors.As(err, &cause) { t.Error(err) }
	if _, err := safe.Take(nil, safe.Limit); err != safe.ErrTooMany { t.Error(err) }
	if n, err := safe.TryShare(6, 2); n != 3 || err != nil || safe.Share(6, 3) != 2 { t.Error(n, err) }
	if _, err := safe.TryShare(101, 2); !errors.As(err, &failure) || !failure.Refused { t.Error(err) }
	if _, err := safe.TryShare(0, 2); !errors.As(err, &failure) || !failure.Refused { t.Error(err) }
	if err := safe.TryQuit(-77); !errors.As(err, &failure) || !failure.Refused { t.Error(err) }
	if err := safe.TryNap(time.Hour); !errors.As(err, &failure) || !failure.TimedOut { t.Error(err) }
	safe.With()
}
-- generic_test.go --
//go:build go1.21

package user

import ("testing"; "example.com/user/safe")

func TestMethods(t *testing.T) {
	if _, err := safe.GuardStack(safe.NewStack[string]()).TryTop(); err == nil { t.Error("no error") }
	if top, err := safe.GuardStack(safe.NewStack("a")).TryTop(); top != "a" || err != nil { t.Error(top, err) }
}
`

func TestWrap(t *testing.T) {
	t.Parallel()
	dir := module(t, wrapped)
	args := []string{"wrap", "example.com/lib", "-o", "safe", "--timeout=200ms", "--domain", "Share: 1000/total >= 10 // */ \"", "--format=json"}
	done := execute(t, command(t, dir, args...))
	var result wrap.Result
	if err := json.Unmarshal([]byte(done.stdout), &result); err != nil {
		t.Fatalf("%v: %+v", err, done)
	}
	if result.Before < 0.2 || result.After != 0 || len(result.Open) != 0 || result.Unguarded["With"] == "" {
		t.Errorf("%+v", result)
	}
	for _, r := range result.Functions {
		if (r.Refused > 0) != (r.Function == "Share") || r.Function == "Take" && r.Worked == 0 {
			t.Errorf("%+v", r)
		}
	}
	// These calls do nothing but return an error.
	for _, verb := range []string{"vet", "test"} {
		tool := exec.CommandContext(t.Context(), "go", verb, "./...")
		tool.Dir = dir
		if done := execute(t, tool); done.exit != 0 {
			t.Errorf("%+v", done)
		}
	}

	path := filepath.Join(dir, "safe", "guard.go")
	written, err := os.ReadFile(path)
	must(t, err)
	must(t, os.WriteFile(path, []byte(strings.ReplaceAll(string(written), "\n", "\r\n")), 0o644))
	contains(t, execute(t, command(t, dir, "wrap", "example.com/lib", "-o", "safe", "--domain", "Take: m > 0")).stderr, "undefined: m", "it can use s, n")
	edit(t, dir, "safe/guard.go", "200 *", "300 *")
	for want, args := range map[string]string{
		"edited by hand":         "-o safe",
		"inside the module":      "-o ../out",
		"looks for packages":     "-o vendor/g",
		"write the function as":  "--domain top:true",
		"not a Go expression":    "--domain Take:n>",
		"cannot be guarded":      "--domain With:true",
		"a folder of its own":    "-o lib",
		"exports no function":    "--domain Give:true",
		"write it like 'Sample:": "--domain n>0",
	} {
		if done := execute(t, command(t, dir, append([]string{"wrap", "example.com/lib"}, strings.Fields(args)...)...)); done.exit != 2 || !strings.Contains(done.stderr, want) {
			t.Errorf("%s: %+v", args, done)
		}
	}
}
