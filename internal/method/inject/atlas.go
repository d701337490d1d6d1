package inject

import (
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/campaign/plant"
	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/subject/boundary"
	"github.com/onager-go/onager/internal/subject/stack"
)

// atlas holds the subject's files by their base names.
type atlas map[string][]sheet

// sheet is one file, with the map of its package.
type sheet struct {
	path   string
	target *plant.Target
	chart  boundary.Map
}

func (a atlas) add(t *plant.Target, chart boundary.Map) {
	for path := range chart {
		a[filepath.Base(path)] = append(a[filepath.Base(path)], sheet{path, t, chart})
	}
}

// side says whose code a frame is.
type side uint8

const (
	// foreign code passes errors on unseen, if at all.
	foreign side = iota
	own
	inTest
)

// spot is a frame that has been looked up. Only one that is the subject's own has a sheet and a function.
type spot struct {
	stack.Frame
	side side
	sheet
	function *boundary.Function
	// starts says that it is the go statement of the goroutine.
	starts bool
}

var literalName = regexp.MustCompile(`\.func\d+(\.\d+)*$`)

// locate looks a goroutine's frames up. A build may have moved or trimmed their paths.
func (p *play) locate(g stack.Goroutine) (spots []spot) {
	for i, frame := range g.Frames {
		s, base := spot{Frame: frame, starts: g.Started && i == len(g.Frames)-1}, path.Base(frame.File)
		if strings.HasSuffix(base, "_test.go") || frame.Package() == "testing" {
			s.side = inTest
		}
		for _, sheet := range p.method.atlas[base] {
			if strings.HasSuffix(frame.File, sheet.path) || strings.HasSuffix(frame.File, sheet.target.ImportPath+"/"+base) || frame.Package() == sheet.target.ImportPath {
				function := sheet.chart.At(sheet.path, frame.Line, literalName.MatchString(frame.Function))
				if function != nil && (!function.Fallible || p.stage.Follows(sheet.path)) {
					s.side, s.sheet, s.function = own, sheet, function
				}
			}
		}
		spots = append(spots, s)
	}
	return spots
}

// nearest returns the innermost spots from the first that is not foreign.
func nearest(spots []spot) []spot {
	if i := slices.IndexFunc(spots, func(s spot) bool { return s.side != foreign }); i >= 0 {
		return spots[i:]
	}
	return nil
}

// below returns the subject's spots that lie within the innermost call from a test.
func below(spots []spot) (inner []spot) {
	for _, s := range spots {
		if s.side == inTest {
			break
		} else if s.side == own {
			inner = append(inner, s)
		}
	}
	return inner
}

// bare returns the name of a frame's function without its package and receiver.
func (s spot) bare() string {
	name := strings.ReplaceAll(s.Function, "[...]", "")
	return name[strings.LastIndex(name, ".")+1:]
}

func (s spot) step(does string) experiment.Step {
	return experiment.Step{Function: s.function.Name, Module: s.target.Root, File: s.target.Relative(s.path), Line: s.Line, Does: does}
}

// identity stays the same when lines move.
func (s spot) identity() string { return s.target.ImportPath + "." + s.function.Name }

// place gives file:line, for any frame.
func (s spot) place() string {
	if s.side == own {
		return s.step("").Place()
	}
	return fmt.Sprintf("%s:%d", path.Base(s.File), s.Line)
}
