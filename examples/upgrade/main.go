// Upgrade moves each package in a lock file to the newest release that its range allows.
//
//	upgrade RELEASES LOCK
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/dustin/go-humanize"

	"example.com/upgrade/lock"
	"example.com/upgrade/plan"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "upgrade:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 2 {
		return errors.New("name a file of releases and a lock file")
	}
	releases, err := plan.ReadReleases(args[0])
	if err != nil {
		return err
	}
	pins, err := lock.Read(args[1])
	if err != nil {
		return err
	}
	var total uint64
	for i, pin := range pins {
		release, err := plan.Newest(pin, releases)
		if err != nil {
			return err
		}
		if release.Version == pin.Version {
			continue
		}
		fmt.Printf("%s %s -> %s (%s)\n", pin.Name, pin.Version, release.Version, humanize.Bytes(release.Size))
		pins[i].Version = release.Version
		total += release.Size
	}
	fmt.Println(humanize.Bytes(total), "to download")
	return lock.Write(args[1], pins)
}
