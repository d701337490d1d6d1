module example.com/upgrade

go 1.24

require (
	github.com/Masterminds/semver/v3 v3.5.0
	github.com/dustin/go-humanize v1.1.0
	github.com/hashicorp/go-version v1.9.0
)
