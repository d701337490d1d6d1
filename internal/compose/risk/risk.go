// Package risk ranks the parts of a subject by how much they endanger it.
//
// A component is a module, package, file, type or function. Its prob is the
// chance that it holds a fault, estimated for each function from six metrics
// and, where there are enough, from the fixes in git. Its chains are the
// components that it affects and is affected by. A [Ranking] orders components
// by those two alone, and takes no build and no experiment.
package risk

import (
	"context"
	"errors"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/load"
)

// Options say what to rank.
type Options struct {
	// Level is chosen to give a useful list if it is empty.
	Level experiment.Level
	// NoDependencies keeps to the targets.
	NoDependencies bool
	// Wants, if set, says whether a file counts.
	Wants func(path string) bool
}

// Assess ranks the project's targets, and the code that they use outside the standard library.
func Assess(_ context.Context, _ *load.Project, _ Options) (*Ranking, error) {
	return nil, errors.ErrUnsupported
}
