// Package version compares version numbers, with one of two libraries:
// Masterminds/semver, or hashicorp/go-version under the build tag hashicorp.
package version
