// Package subjects supplies the code and the programs that benchmarks run.
//
// A subject is a real Go module, written elsewhere, that a tool is tried on.
// The nested module in pins fixes each one's version; its source stays in the
// module cache. The working directory must be inside Onager's module.
package subjects

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Subject is a module to try tools on.
type Subject struct {
	Name   string // as given on the command line
	Module string // import path
	Fast   bool   // its whole suite takes milliseconds
}

// All lists the subjects, the fast ones first.
var All = []Subject{
	{"go-version", "github.com/hashicorp/go-version", true}, // no go line
	{"go-humanize", "github.com/dustin/go-humanize", true},  // two packages
	{"pflag", "github.com/spf13/pflag", true},               // stateful tests
	{"btree", "github.com/google/btree", false},             // generics; mutants that eat memory
	{"decimal", "github.com/shopspring/decimal", false},     // a slow suite
}

// Probed lists the subjects of probes: those above, and more that have many functions over plain data.
var Probed = append(slices.Clip(All),
	Subject{Name: "stats", Module: "github.com/montanaflynn/stats"},
	Subject{Name: "goutils", Module: "github.com/Masterminds/goutils"}, // no go.mod
	Subject{Name: "xstrings", Module: "github.com/huandu/xstrings"},
	Subject{Name: "uuid", Module: "github.com/google/uuid"},
	Subject{Name: "cron", Module: "github.com/robfig/cron/v3"},
	Subject{Name: "jsonparser", Module: "github.com/buger/jsonparser"},
	Subject{Name: "semver", Module: "github.com/Masterminds/semver/v3"},
	Subject{Name: "mux", Module: "github.com/gorilla/mux"},
)

// Injected lists the subjects of injection, which do I/O.
var Injected = []Subject{
	{Name: "afero", Module: "github.com/spf13/afero"},
	{Name: "diskv", Module: "github.com/peterbourgon/diskv/v3"},
	{Name: "wal", Module: "github.com/tidwall/wal"},
	{Name: "pogreb", Module: "github.com/akrylysov/pogreb"},
	{Name: "lumberjack", Module: "gopkg.in/natefinch/lumberjack.v2"}, // tests that sleep
}

// Select returns the subjects in a comma-separated list of names, or all of
// them if the list is empty.
func Select(names string) ([]Subject, error) {
	if names == "" {
		return slices.Clone(All), nil
	}
	var known []string
	for _, s := range All {
		known = append(known, s.Name)
	}
	var chosen []Subject
	for name := range strings.SplitSeq(names, ",") {
		i := slices.Index(known, strings.TrimSpace(name))
		if i < 0 {
			return nil, fmt.Errorf("unknown subject %q: choose from %s", name, strings.Join(known, ", "))
		}
		if !slices.Contains(chosen, All[i]) {
			chosen = append(chosen, All[i])
		}
	}
	return chosen, nil
}

// Copy makes a writable copy of the pinned version in dst, which it creates if
// need be. It overwrites no file.
func (s Subject) Copy(ctx context.Context, dst string) error {
	out, err := goIn(ctx, pinsDir, "mod", "download", "-json", s.Module)
	if err != nil {
		return err
	}
	var module struct{ Dir, GoMod string }
	if err := json.Unmarshal(out, &module); err != nil {
		return fmt.Errorf("locate %s: %w", s.Module, err)
	}
	if err := os.CopyFS(dst, os.DirFS(module.Dir)); err != nil {
		return fmt.Errorf("copy %s: %w", s.Name, err)
	}
	// The cache holds a go.mod even for a module that has none.
	text, err := os.ReadFile(module.GoMod)
	return errors.Join(err, os.WriteFile(filepath.Join(dst, "go.mod"), text, 0o644))
}
