package boundary

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
)

var (
	// waiver matches a comment by which a linter is told that an error may go.
	waiver = regexp.MustCompile(`(?i)nolint\b(\s|$|:[\w, ]*(errcheck|nilerr|gosec))|#nosec|lint:ignore`)
	// shrug matches one that says so to a reader, and regret one that does not stand by it.
	shrug = regexp.MustCompile(`(?i)\bignor|\bskip|(don't|do not) care|not? fatal|non-?fatal|harmless`)
	// certainty matches one that says that there can be none, or that none would matter.
	certainty = regexp.MustCompile(`(?i)\b(can't|cannot|never|won't) (fail|happen|err|return an err)|\b(we are|we're) sure\b|\bno error is possible|always (returns )?nil|(must|will) succeed|best.effort`)
	regret    = regexp.MustCompile(`(?i)\b(bug|todo|fixme|xxx|wrong|should(n't| not)?|oops)\b`)
	// contract matches a doc comment that tells its callers so.
	contract = regexp.MustCompile(`(?i)\bignor(es|ing) (\S+ ){0,3}errors\b|\berrors (\S+ ){0,3}(are|will be) (\w+ )?(ignored|discarded)|best.effort|\breturns? (the |an? )?(empty|nil|zero|default)[^.]* (if|when|on) [^.]*(error|fail|could not|cannot)|` +
		`\b(in case of|on) (an )?error,? (the |an? )?(empty|nil|zero|default)`)
)

// intent says how the author showed that a call's error is meant to go no further, or gives "".
func (c *callSite) intent(h Handling) string {
	switch {
	case h.Fate >= Returned && h.branch == nil && h.Fate != Logged:
		return ""
	case h.fallback != "":
		return "the code falls back on " + h.fallback
	case h.Fate == Logged && c.callee != nil && tidying.MatchString(c.callee.Name()):
		return "tidying up may fail, and that is logged"
	case strings.HasSuffix(c.Callee(c.expr), "Deadline") && !h.Examines():
		return "a deadline fails only on a closed connection, as the next read or write does"
	case c.Callee(c.expr) == "(*bufio.Reader).Peek" && h.Fate <= Tested:
		return "a failed look ahead is left for the next read to meet"
	}
	lines, comments := c.lines(c.expr), c.Syntax.Comments
	first, _ := slices.BinarySearchFunc(comments, c.declaration.Pos(), func(group *ast.CommentGroup, pos token.Pos) int { return cmp.Compare(group.Pos(), pos) })
	for _, group := range comments[first:] {
		at := c.lines(group)
		if at.First > lines.Last && (h.branch == nil || group.Pos() > h.branch.End()) {
			break
		}
		beside := lines.First-1 <= at.Last && at.First <= lines.Last
		if !beside && (h.branch == nil || group.Pos() < h.branch.Pos()) {
			continue
		}
		text := c.TextOf(group)
		if waiver.MatchString(text) || (certainty.MatchString(text) || h.Examines() && shrug.MatchString(text)) && !regret.MatchString(text) {
			return "a comment says that it is meant to go"
		}
	}
	return ""
}

// promisesToIgnore reports whether a function's doc comment tells its callers that it keeps errors from them.
func promisesToIgnore(declared *ast.FuncDecl) bool {
	text := strings.Join(strings.Fields(declared.Doc.Text()), " ")
	return declared.Name.IsExported() && contract.MatchString(text) && !regret.MatchString(text)
}

// vetted reports whether the declaration has tested a variable in the call's arguments before, or got it from a safe source.
func (c *callSite) vetted() (found bool) {
	given := map[types.Object]bool{}
	for _, arg := range c.expr.Args {
		for node := range ast.Preorder(arg) {
			if name, ok := node.(*ast.Ident); ok {
				variable, _ := c.Info.Uses[name].(*types.Var)
				given[c.Info.Uses[name]] = variable != nil
			}
		}
	}
	mentions := func(exprs ...ast.Expr) bool {
		return slices.ContainsFunc(exprs, func(expr ast.Expr) bool {
			return expr != nil && expr.End() < c.expr.Pos() && slices.ContainsFunc(slices.Collect(ast.Preorder(expr)), func(node ast.Node) bool {
				name, ok := node.(*ast.Ident)
				return ok && given[c.Info.ObjectOf(name)]
			})
		})
	}
	for node := range ast.Preorder(c.declaration) {
		switch node := node.(type) {
		case *ast.CallExpr:
			within := c.expr.Lparen < node.Pos() && node.End() <= c.expr.Rparen
			found = found || within && safeSource.MatchString(c.Callee(node)) || vetter.MatchString(c.Callee(node)) && mentions(node.Args...)
		case *ast.AssignStmt:
			call, ok := node.Rhs[0].(*ast.CallExpr)
			found = found || ok && safeSource.MatchString(c.Callee(call)) && mentions(node.Lhs...)
		}
	}
	return found
}

// safeSource matches what gives checked text, or text that may be unset and is then meant to be zero.
var safeSource = regexp.MustCompile(`^\(\*regexp\.Regexp\)|^\(net/http\.Header\)\.Get$|^os\.Getenv$`)

var vetter = regexp.MustCompile(`(^|\.)([iI]s[A-Z]|[vV]alid|[mM]atch|[cC]heck)\w*$`)
