package build

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/load"
)

func identity(config *sandbox.Config) string {
	keyed := slices.DeleteFunc(config.Environment(), func(pair string) bool { return strings.HasPrefix(pair, "PATH=") })
	return experiment.Digest(load.DigestPath(sandbox.Executable()),
		fmt.Sprint(keyed, config.ReadOnly, config.Connect, config.Listen, config.Memory, config.Backend,
			os.ExpandEnv(config.Setup), os.ExpandEnv(config.Reset), os.Geteuid() == 0))
}

// Equip shows the project and its Go toolchain to a sandbox, since tests may
// run the go command. The sandbox's own files go in the folder dir.
func Equip(config *sandbox.Config, project *load.Project, dir string) error {
	env := project.Env
	config.Scratch, config.Programs = filepath.Join(dir, "box"), filepath.Join(dir, "bin")
	config.Sources, config.Caches = project.Sources(), []string{env.GOCACHE}
	// Tests that walk the module are not to find Onager's files, unless they are a dependency's and lie among them.
	if !slices.ContainsFunc(project.Targets, func(pkg *load.Package) bool { return sandbox.Within(pkg.Dir, project.StateDir()) }) {
		config.Hidden = sandbox.StateName
	}
	config.ReadOnly = append(config.ReadOnly, env.GOROOT, env.GOMODCACHE)
	config.Env = append([]string{
		"PATH=" + filepath.Join(env.GOROOT, "bin") + ":" + os.Getenv("PATH"),
		"GOCACHE=" + env.GOCACHE, "GOMODCACHE=" + env.GOMODCACHE, "GOFLAGS=" + env.Build.GOFLAGS,
		"CGO_ENABLED=" + env.Build.Cgo, "GOPROXY=off", "GOTOOLCHAIN=local",
	}, config.Env...)
	if env.GOWORK == "off" {
		config.Env = append(config.Env, "GOWORK=off")
	}
	for _, dir := range []string{config.Scratch, config.Programs} {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return err
		}
	}
	return nil
}
