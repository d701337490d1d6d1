package source

import (
	"bytes"
	"fmt"
	"go/ast"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/subject/instrument"
	"github.com/onager-go/onager/internal/subject/load"
)

// readIgnores finds what //onager:ignore silences: at the end of a line, that
// line; on a line of its own, the statement or declaration that follows; and
// above the package clause, the file.
func (u *Unit) readIgnores() error {
	for _, group := range u.Syntax.Comments {
		for _, comment := range group.List {
			match := load.Directive.FindStringSubmatch(comment.Text)
			if match == nil || !strings.EqualFold(match[1], "ignore") && !strings.HasPrefix(comment.Text, "//onager:") {
				continue
			}
			place := u.Package.Fset.PositionFor(comment.Pos(), false)
			if !strings.EqualFold(match[1], "ignore") {
				return fmt.Errorf("%s: there is no directive onager:%s; write //onager:ignore and a reason", place, match[1])
			}
			if strings.TrimSpace(match[2]) == "" {
				return fmt.Errorf("%s: //onager:ignore needs a reason after it, such as //onager:ignore only a cache", place)
			}
			lineStart := place.Offset - place.Column + 1
			switch {
			case comment.Pos() < u.Syntax.Package:
				u.ignored = append(u.ignored, instrument.Span{End: len(u.Text)})
			case len(bytes.TrimSpace(u.Text[lineStart:place.Offset])) > 0:
				u.ignored = append(u.ignored, instrument.Span{Start: lineStart, End: place.Offset})
			default:
				u.ignoreNext(comment)
			}
		}
	}
	return nil
}

func (u *Unit) ignoreNext(comment *ast.Comment) {
	var next ast.Node
	ast.Inspect(u.Syntax, func(node ast.Node) bool {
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
		u.ignored = append(u.ignored, u.SpanOf(next))
	}
}

// Ignores reports whether a comment keeps faults away from all of a span.
func (u *Unit) Ignores(inner instrument.Span) bool {
	return slices.ContainsFunc(u.ignored, func(span instrument.Span) bool { return span.Contains(inner) })
}

// IgnoresAt is [Unit.Ignores] for what starts at an offset.
func (u *Unit) IgnoresAt(offset int) bool {
	return u.Ignores(instrument.Span{Start: offset, End: offset + 1})
}
