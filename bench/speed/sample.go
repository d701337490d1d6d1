//go:build linux

package main

import (
	"bytes"
	"cmp"
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
)

// sampleSizes gives the lines to draw where a whole run of gremlins takes over
// five minutes on two cores; each sample takes about three. Sizes are fixed,
// not timed, so that every machine runs the same mutants.
var sampleSizes = map[string]int{"decimal": 12}

// A line is the smallest part of a module that gremlins can be kept to.
type line struct {
	file   string
	number int
}

// drawSample returns the mutants on size lines drawn with a fixed seed. Every
// line, and so every mutant, has the same chance.
func drawSample(mutants []line, size int) []line {
	lines := slices.Compact(slices.SortedFunc(slices.Values(mutants), func(a, b line) int {
		return cmp.Or(cmp.Compare(a.file, b.file), cmp.Compare(a.number, b.number))
	}))
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
	lines = lines[:min(size, len(lines))]
	return slices.DeleteFunc(slices.Clone(mutants), func(m line) bool { return !slices.Contains(lines, m) })
}

// markChanged makes the module a git repository whose HEAD differs from the
// files in just these lines. The files end up as they were.
func (t trial) markChanged(ctx context.Context, lines []line) error {
	const mark = " // sampled"
	edit := func(change func([]byte) []byte) error {
		for _, l := range lines {
			path := filepath.Join(t.module, l.file)
			text, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			rows := bytes.Split(text, []byte("\n"))
			rows[l.number-1] = change(rows[l.number-1])
			if err := os.WriteFile(path, bytes.Join(rows, []byte("\n")), 0o600); err != nil {
				return err
			}
		}
		return nil
	}
	if err := edit(func(row []byte) []byte { return append(row, mark...) }); err != nil {
		return err
	}
	// Gremlins takes a hunk for one run of changed lines, so context must not join hunks.
	const commit = "git init && git config diff.context 0 && git add --force . && " +
		"git -c user.name=bench -c user.email=bench@example.com commit -m sample"
	if _, _, err := t.run(ctx, "sh", "-c", commit); err != nil {
		return err
	}
	return edit(func(row []byte) []byte { return bytes.TrimSuffix(row, []byte(mark)) })
}
