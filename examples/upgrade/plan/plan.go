// Package plan chooses releases.
package plan

import (
	"encoding/json"
	"fmt"
	"os"

	"example.com/upgrade/lock"
	"example.com/upgrade/version"
)

// Release is a version of a package that can be downloaded.
type Release struct {
	Name, Version string
	Size          uint64
	Withdrawn     bool
}

// ReadReleases returns the releases in a JSON file.
func ReadReleases(path string) (releases []Release, _ error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(text, &releases); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return releases, nil
}

// Newest returns the last release in a pin's range, which may be the one in use.
func Newest(pin lock.Pin, releases []Release) (Release, error) {
	best := Release{Name: pin.Name, Version: pin.Version}
	for _, release := range releases {
		if release.Name != pin.Name || release.Withdrawn {
			continue
		}
		allowed, err := version.Within(release.Version, pin.Range)
		if err != nil {
			return best, fmt.Errorf("%s: %w", pin.Name, err)
		}
		newer, err := version.Newer(release.Version, best.Version)
		if err != nil {
			return best, fmt.Errorf("%s: %w", pin.Name, err)
		}
		if allowed && newer {
			best = release
		}
	}
	return best, nil
}
