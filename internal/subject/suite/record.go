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
	err = json.Unmarshal(stored, &s.record)
	s.locateInputs()
	return err
}

func (s *Suite) locateInputs() {
	s.inputs, s.witness = nil, ""
	for _, path := range s.record.Files {
		s.inputs = append(s.inputs, absolute(s.lab.project.Root, path))
	}
}

func (s *Suite) remember() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	kept := s.record
	// A suite that was given up is tried again, and then speaks for itself.
	kept.Notices = slices.DeleteFunc(slices.Clone(kept.Notices), func(n experiment.Notice) bool { return n.Blocking })
	stored, err := json.Marshal(kept)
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
		parts := []string{s.lab.project.Digest(s.inputs...)}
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
		s.broken = s.Package.ImportPath + ": " + strings.TrimSpace(test+" "+why)
	}
}

// edited is the judgement of a fault whose sources or data are not those that were planned for.
func (s *Suite) edited(edit editError) Judgement {
	why := strings.TrimPrefix(edit.Error(), s.lab.project.Root+"/") + " (run again)"
	return Judgement{Outcome: experiment.Unknown, Reason: why, Passing: true}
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
	s.record.Files, s.record.Variables = distinct(s.record.Files), distinct(append(s.record.Variables, variables...))
	s.locateInputs()
	// This fixes the state against which a later edit shows.
	s.lab.project.Digest(s.inputs...)
}
