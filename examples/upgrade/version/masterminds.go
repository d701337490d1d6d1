//go:build !hashicorp

package version

import "github.com/Masterminds/semver/v3"

// Newer reports whether a comes after b.
func Newer(a, b string) (bool, error) {
	first, err := semver.NewVersion(a)
	if err != nil {
		return false, err
	}
	second, err := semver.NewVersion(b)
	if err != nil {
		return false, err
	}
	return first.GreaterThan(second), nil
}

// Within reports whether a version lies in a range such as ">= 1.2, < 2".
func Within(text, bounds string) (bool, error) {
	v, err := semver.NewVersion(text)
	if err != nil {
		return false, err
	}
	constraints, err := semver.NewConstraint(bounds)
	if err != nil {
		return false, err
	}
	return constraints.Check(v), nil
}
