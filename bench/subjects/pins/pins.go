// Package pins fixes the versions of the benchmark subjects and of gremlins.
// It is a module of its own, so that Onager's dependencies cannot move them.
package pins

// The imports keep go mod tidy from dropping the subjects.
import (
	_ "github.com/Masterminds/goutils"
	_ "github.com/Masterminds/semver/v3"
	_ "github.com/akrylysov/pogreb"
	_ "github.com/buger/jsonparser"
	_ "github.com/dustin/go-humanize"
	_ "github.com/google/btree"
	_ "github.com/google/uuid"
	_ "github.com/gorilla/mux"
	_ "github.com/hashicorp/go-version"
	_ "github.com/huandu/xstrings"
	_ "github.com/montanaflynn/stats"
	_ "github.com/peterbourgon/diskv/v3"
	_ "github.com/robfig/cron/v3"
	_ "github.com/shopspring/decimal"
	_ "github.com/spf13/afero"
	_ "github.com/spf13/pflag"
	_ "github.com/tidwall/wal"
	_ "gopkg.in/natefinch/lumberjack.v2"
)
