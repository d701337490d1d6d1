// Onager finds out how software breaks, by breaking it. Run onager help for its commands.
package main

import (
	"os"

	"github.com/onager-go/onager/internal/cli"
)

func main() { os.Exit(cli.Main()) }
