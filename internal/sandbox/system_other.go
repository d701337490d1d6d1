//go:build !linux && !darwin

package sandbox

import (
	"context"
)

// This system has no back end, so all that would need one fails with the error of [Supported].
var (
	backends []Backend
	system   []string
)

// Main returns, since there are no helpers here.
func Main() {}

// Mirror fails, since no command could run in one.
func (c *Config) Mirror() (locate func(string) string, err error) { return nil, Supported() }

func (c *Config) selfTest(context.Context, string) error { return Supported() }
func (b *Box) start(context.Context) error               { return Supported() }
func remedy(Backend) string                              { return "" }
