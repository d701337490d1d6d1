//go:build hashicorp

package version

import goversion "github.com/hashicorp/go-version"

// Newer reports whether a comes after b.
func Newer(a, b string) (bool, error) {
	first, err := goversion.NewVersion(a)
	if err != nil {
		return false, err
	}
	second, err := goversion.NewVersion(b)
	if err != nil {
		return false, err
	}
	return first.GreaterThan(second), nil
}

// Within reports whether a version lies in a range such as ">= 1.2, < 2".
func Within(text, bounds string) (bool, error) {
	v, err := goversion.NewVersion(text)
	if err != nil {
		return false, err
	}
	constraints, err := goversion.NewConstraint(bounds)
	if err != nil {
		return false, err
	}
	return constraints.Check(v), nil
}
