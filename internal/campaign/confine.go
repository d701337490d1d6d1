package campaign

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/onager-go/onager/internal/sandbox"
)

// Confinement holds the choices about the sandbox that are not stored with a run.
type Confinement struct {
	// Sandbox is the back end that the user insists on, if any.
	Sandbox                  sandbox.Backend
	AllowListen              bool
	WorkerSetup, WorkerReset string
}

// configure turns the grants into a sandbox's configuration.
func (c *Campaign) configure() error {
	if err := sandbox.Supported(); err != nil && !c.Static {
		return err
	}
	c.config = sandbox.Config{
		Backend: c.Sandbox, Connect: c.AllowConnect, Listen: c.AllowListen, Memory: c.Memory, Setup: c.WorkerSetup, Reset: c.WorkerReset,
	}
	if c.NoSandbox && c.Sandbox != sandbox.Auto {
		return fmt.Errorf("--sandbox %s and --no-sandbox contradict each other; pass one", c.Sandbox)
	} else if c.NoSandbox {
		c.config.Backend = sandbox.Unconfined
	}
	c.WorkerCommands = c.WorkerSetup+c.WorkerReset != ""
	for _, name := range c.Env {
		value, set := os.LookupEnv(name)
		if before, _, isPair := strings.Cut(name, "="); isPair {
			return fmt.Errorf("--env takes a name, not a value; run %s=… onager … --env %[1]s", before)
		} else if !set {
			return fmt.Errorf("--env %s: no such variable is set; export it first", name)
		}
		c.config.Env = append(c.config.Env, name+"="+value)
	}
	for _, path := range c.AllowRead {
		path, err := filepath.Abs(path)
		if err == nil {
			_, err = os.Stat(path)
		}
		if err != nil {
			return fmt.Errorf("--allow-read: %w; name a file or folder that exists", err)
		}
		if path == "/" || sandbox.Within(path, "/proc", "/dev") {
			return fmt.Errorf("--allow-read %s: the sandbox has its own; name what the tests need, or pass --no-sandbox", path)
		}
		c.config.ReadOnly = append(c.config.ReadOnly, path)
	}
	for _, grant := range c.AllowConnect {
		if err := sandbox.CheckGrant(grant); err != nil {
			return fmt.Errorf("--allow-connect: %w", err)
		}
	}
	// Workers would share the one copy, or the one database.
	if c.NoSandbox || len(c.AllowConnect) > 0 && c.WorkerSetup == "" {
		c.Workers = 1
	}
	if c.Workers == 0 {
		if c.Workers = runtime.GOMAXPROCS(0); !c.WorkerCommands {
			c.standIns = 5 * c.Workers
		}
	}
	return nil
}

// InBox proves the sandbox, and calls use with one.
func (c *Campaign) InBox(ctx context.Context, use func(*sandbox.Box) error) error {
	if err := c.selfTest(ctx); err != nil {
		return err
	}
	box := sandbox.NewBox(&c.config, 1)
	defer box.Close()
	return use(box)
}

// selfTest fails unless a back end has been proved, which [Campaign.Builder] does once.
func (c *Campaign) selfTest(ctx context.Context) error {
	if _, err := c.Builder(); err != nil {
		return err
	}
	return ctx.Err()
}
