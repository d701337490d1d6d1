package mutant

import (
	"bytes"
	"fmt"
	"go/ast"
	"strings"

	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/load"
)

// readIgnores finds what //onager:ignore silences: at the end of a line, that
// line; on a line of its own, the statement or declaration that follows; and
// above the package clause, the file.
func (f *finder) readIgnores() error {
	for _, group := range f.syntax.Comments {
		for _, comment := range group.List {
			match := load.Directive.FindStringSubmatch(comment.Text)
			if match == nil || !strings.EqualFold(match[1], "ignore") && !strings.HasPrefix(comment.Text, "//onager:") {
				continue
			}
			place := f.pkg.Fset.PositionFor(comment.Pos(), false)
			if !strings.EqualFold(match[1], "ignore") {
				return fmt.Errorf("%s: there is no directive onager:%s; write //onager:ignore and a reason", place, match[1])
			}
			if strings.TrimSpace(match[2]) == "" {
				return fmt.Errorf("%s: //onager:ignore needs a reason after it, such as //onager:ignore only a cache", place)
			}
			lineStart := place.Offset - place.Column + 1
			switch {
			case comment.Pos() < f.syntax.Package:
				f.ignored = append(f.ignored, instrument.Span{End: len(f.file.Text)})
			case len(bytes.TrimSpace(f.file.Text[lineStart:place.Offset])) > 0:
				f.ignored = append(f.ignored, instrument.Span{Start: lineStart, End: place.Offset})
			default:
				f.ignoreNext(comment)
			}
		}
	}
	return nil
}

func (f *finder) ignoreNext(comment *ast.Comment) {
	var next ast.Node
	ast.Inspect(f.syntax, func(node ast.Node) bool {
		switch node.(type) {
		case nil, *ast.CommentGroup:
			return false
		}
		if next == nil && node.Pos() > comment.Pos() {
			next = node
		}
		return next == nil && node.End() > comment.Pos()
	})
	if next != nil {
		f.ignored = append(f.ignored, f.span(next))
	}
}
