package suite

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
)

// record is what is known of a suite without running it.
type record struct {
	// Files and Variables are what its tests were seen to read. A relative file is below the project's root.
	Files, Variables []string
	Flaky            []string
	Notices          []experiment.Notice
}

func (s *Suite) recall() error {
	stored, err := s.lab.memory.Recall(s.Key)
	if err != nil || stored == nil {
		return err
	}
	return json.Unmarshal(stored, &s.record)
}

func (s *Suite) remember() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	stored, err := json.Marshal(s.record)
	if err != nil {
		return err
	}
	return s.lab.memory.Remember(s.Key, stored)
}

// Witness covers the files and variables that the tests are known to read.
// A judgement holds for as long as Key and Witness stay the same.
func (s *Suite) Witness() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.witness == "" {
		var paths []string
		for _, path := range s.record.Files {
			paths = append(paths, absolute(s.lab.project.Root, path))
		}
		parts := []string{s.lab.project.Digest(paths...)}
		for _, name := range s.record.Variables {
			if name == "PATH" {
				parts = append(parts, os.Getenv(name))
			} else if s.lab.config.Withholds(name) {
				parts = append(parts, name)
			}
		}
		s.witness = experiment.Digest(parts...)
	}
	return s.witness
}

// Notices tells what limits the suite's verdicts.
func (s *Suite) Notices() []experiment.Notice {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.record.Notices)
}

func (s *Suite) notice(notice experiment.Notice, output []byte) {
	const linesKept = 30
	lines := strings.SplitAfter(strings.TrimSpace(string(output)), "\n")
	if len(lines) > linesKept {
		lines = append(lines[:linesKept], fmt.Sprintf("… and %d more lines", len(lines)-linesKept))
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !slices.ContainsFunc(s.record.Notices, func(n experiment.Notice) bool { return n.Test == notice.Test && n.Message == notice.Message }) {
		notice.Package, notice.Output = s.Package.ImportPath, strings.Join(lines, "")
		s.record.Notices = append(s.record.Notices, notice)
	}
}

// giveUp makes every further judgement unknown.
func (s *Suite) giveUp(test, why string, output []byte) {
	s.notice(experiment.Notice{Test: test, Message: why + "; what this package's tests might have killed is unknown", Blocking: true}, output)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.broken == "" {
		s.broken = strings.TrimSpace(fmt.Sprintf("%s: %s %s", s.Package.ImportPath, test, why))
	}
}

// inputs reads the log that package testing keeps for go test's own cache.
func inputs(log []byte, dir string) (files, variables []string) {
	for line := range strings.Lines(string(log)) {
		action, name, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		switch action {
		case "getenv":
			variables = append(variables, name)
		case "chdir":
			dir = name
		case "open", "stat":
			files = append(files, absolute(dir, name))
		}
	}
	return distinct(files), distinct(variables)
}

func absolute(dir, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

func distinct(list []string) []string {
	slices.Sort(list)
	return slices.Compact(list)
}

func (s *Suite) noteInputs(seen sandbox.Observed) {
	config, root := s.lab.config, s.lab.project.Root
	files, variables := inputs(seen.Log, s.Package.Dir)
	for _, path := range seen.Opened {
		s.read[path] = true
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, path := range slices.Concat(files, seen.Opened) {
		// The rest is the box's own, or cannot be seen from it.
		if sandbox.Within(path, slices.Concat(config.Sources, config.ReadOnly, []string{"/usr", "/bin"})...) {
			s.record.Files = append(s.record.Files, strings.TrimPrefix(path, root+"/"))
		}
	}
	s.record.Files, s.record.Variables, s.witness = distinct(s.record.Files), distinct(append(s.record.Variables, variables...)), ""
}
