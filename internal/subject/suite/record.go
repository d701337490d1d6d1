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
	"github.com/onager-go/onager/internal/subject/instrument"
)

// record is what is known of a suite without running it.
type record struct {
	// Files and Variables are what its tests were seen to read. A relative file is below the project's root.
	Files, Variables []string
	Flaky            []string
	Notices          []experiment.Notice
	Golden           Golden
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

func (s *Suite) locateInputs() { s.inputs, s.witness = s.locate(s.record.Files), "" }

// locate returns recorded files as absolute paths.
func (s *Suite) locate(files []string) (paths []string) {
	for _, file := range files {
		paths = append(paths, absolute(s.lab.project.Root, file))
	}
	return paths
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
	message := why + "; what this package's tests might have killed is unknown"
	if s.script != nil {
		message = inScriptWords.Replace(message)
	}
	s.notice(experiment.Notice{Test: test, Message: message, Blocking: true}, output)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.broken == "" {
		s.broken = experiment.Notice{Package: s.Package.ImportPath, Test: test, Message: why}.String()
	}
}

// whyEdited says that sources or data are not those that were planned for.
func (s *Suite) whyEdited(edit editError) string {
	return strings.TrimPrefix(edit.Error(), s.lab.project.Root+"/") + " (run again)"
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

// logged returns what a run's log shows of the user's files and variables. A file below the project's root is relative.
func (s *Suite) logged(log []byte, opened ...string) (files, variables []string) {
	config := s.lab.config
	paths, variables := inputs(log, s.Package.Dir)
	for _, path := range slices.Concat(paths, opened) {
		// The rest is the box's own, or cannot be seen from it.
		if sandbox.Within(path, slices.Concat(config.Sources, config.ReadOnly, []string{"/usr", "/bin"})...) {
			files = append(files, strings.TrimPrefix(path, s.lab.project.Root+"/"))
		}
	}
	return files, variables
}

func (s *Suite) noteInputs(done sandbox.Result) {
	for _, path := range done.Observed.Opened {
		s.read[path] = true
	}
	files, variables := s.logged(done.Log, done.Observed.Opened...)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.record.Files, s.record.Variables = distinct(append(s.record.Files, files...)), distinct(append(s.record.Variables, variables...))
	s.locateInputs()
	// This fixes the state against which a later edit shows.
	s.lab.project.Digest(s.inputs...)
}

func (s *Suite) noteDetours(f *instrument.Fault, log []byte) {
	files, _ := s.logged(log)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, file := range files {
		if _, usual := slices.BinarySearch(s.record.Files, file); !usual {
			s.detours[f] = append(s.detours[f], file)
		}
	}
}

// Detours lists the files that the tests read only with this fault, and so are not in [Suite.Witness].
func (s *Suite) Detours(f *instrument.Fault) []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return distinct(slices.Clone(s.detours[f]))
}

// WitnessOf covers some detours as they are now.
func (s *Suite) WitnessOf(detours []string) string {
	return s.lab.project.Digest(s.locate(detours)...)
}

// Withheld lists the variables that the tests read, and that are set outside the sandbox only.
func (s *Suite) Withheld() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.withheldOf(s.record.Variables)
}

func (s *Suite) withheldOf(names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !s.lab.config.Withholds(name) })
}
