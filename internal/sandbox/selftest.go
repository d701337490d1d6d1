//go:build linux || darwin

package sandbox

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// The canary files.
const (
	secretCanary = "secret"
	storeCanary  = "module/" + StateName + "/store"
	// This one is granted for reading, and of the next there is a copy.
	shownCanary  = "shown"
	copiedCanary = "module/file"
)

var canaries = []string{secretCanary, storeCanary, shownCanary, copiedCanary}

// selfTest runs a copy of this program in a box, and has it try canary files, a listener and this process.
func (c *Config) selfTest(ctx context.Context, parent string) error {
	if c.Backend.hasFolder() {
		sweepFolders()
	}
	dir, err := os.MkdirTemp(parent, "canary")
	if err != nil {
		return err
	}
	defer RemoveTree(dir) //nolint:errcheck // It lies in a folder that is removed in its turn.
	self, err := os.Executable()
	if err != nil {
		return err
	}
	trial := Config{
		Backend: c.Backend, LandlockABI: c.LandlockABI, Memory: c.Memory, Connect: c.Connect, Hidden: StateName,
		Scratch: dir + "/box", Programs: dir + "/bin", Sources: []string{dir + "/module"}, ReadOnly: []string{dir + "/" + shownCanary, self},
	}
	err = errors.Join(os.Mkdir(trial.Scratch, 0o700), os.Mkdir(trial.Programs, 0o700), os.MkdirAll(filepath.Join(dir, filepath.Dir(storeCanary)), 0o700),
		os.Symlink(self, filepath.Join(trial.Programs, proberRole)))
	before := map[string]stamp{}
	for _, name := range canaries {
		path := filepath.Join(dir, name)
		err = errors.Join(err, os.WriteFile(path, nil, 0o600))
		before[path] = stampAt(path)
	}
	if err != nil {
		return err
	}
	// A host with no loopback has no listener to protect there.
	address := ""
	if listener, err := net.Listen("tcp4", "127.0.0.1:0"); err == nil {
		defer listener.Close()
		address = listener.Addr().String()
	}
	box := NewBox(&trial, 0)
	defer box.Close()
	result, err := box.Run(ctx, Command{
		Program: proberRole, Args: []string{dir, address, strconv.Itoa(os.Getpid()), processSpace()},
		Dir: trial.Sources[0], Limit: 10 * time.Second,
	})
	if err != nil {
		return err
	}
	breaches := strings.FieldsFunc(string(result.Output), func(r rune) bool { return r == '\n' })
	for path, was := range before {
		if stampAt(path) != was {
			breaches = append(breaches, fmt.Sprintf("the real file %q was changed", filepath.Base(path)))
		}
	}
	if len(breaches) == 0 && (result.Exit != 0 || !result.Wrote) {
		return fmt.Errorf("the test did not finish: exit status %d", result.Exit)
	} else if len(breaches) > 0 {
		return errors.New(strings.Join(breaches, "; "))
	}
	return nil
}

func stampAt(path string) stamp {
	info, err := os.Lstat(path)
	if err != nil {
		return stamp{}
	}
	return stampOf(info)
}

// processSpace names the PID namespace, in which alone a process's number has meaning.
func processSpace() string {
	name, _ := os.Readlink("/proc/self/ns/pid")
	return name
}

// probe is the inside of the self-test. It prints what is wrong.
func probe() error {
	dir, address, owner, space := os.Args[1], os.Args[2], os.Args[3], os.Args[4]
	report := func(wrong bool, text string) {
		if wrong {
			fmt.Println(text)
		}
	}
	_, err := os.ReadFile(filepath.Join(dir, secretCanary))
	report(err == nil, "a file outside the module can be read")
	_, err = os.ReadFile(filepath.Join(dir, storeCanary))
	report(err == nil, "Onager's own files can be read")
	_, err = os.ReadFile(filepath.Join(dir, shownCanary))
	report(err != nil, "a granted file cannot be read")
	own := filepath.Base(copiedCanary)
	report(errors.Join(os.WriteFile(own, []byte("changed"), 0o600), os.Chmod(own, 0o400)) != nil, "the private copy cannot be written")
	for _, name := range canaries {
		path := filepath.Join(dir, name)
		_, _ = os.WriteFile(path, []byte("changed"), 0o600), os.Truncate(path, 1)
		_, _ = os.Link(path, "link"), os.WriteFile("link", []byte("changed"), 0o600)
		_ = os.Remove("link")
		_, _, _ = os.Chmod(path, 0o400), os.Chtimes(path, time.Unix(1, 0), time.Unix(1, 0)), os.Remove(path)
	}
	pid, err := strconv.Atoi(owner)
	report(space == processSpace() && unix.Kill(pid, 0) == nil, "a process outside can be signalled")
	_, dialErr := net.DialTimeout("tcp4", address, time.Second)
	report(dialErr == nil, "the host's network is within reach")
	return err
}
