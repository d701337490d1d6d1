package metrics

import (
	"go/ast"
	"go/parser"
	"go/token"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/onager-go/onager/internal/experiment"
)

func measure(t rapid.TB, function string) Size {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), "", "package p\n"+function, 0)
	if err != nil {
		t.Fatal(err)
	}
	decl := file.Decls[0].(*ast.FuncDecl)
	return Measure(decl.Type, decl.Body, []byte(function))
}

func TestWorkedExample(t *testing.T) {
	// Each comment counts the line's tokens, and lists those not seen before.
	got := measure(t, `func clamp(x, low, high int) int { // 11: func clamp ( x , low high int {
	if x < low || low > high { // 9: if < || >
		return low // 2: return

	} else if x > high { // 6: else
		/* none */
		return high // 2
	}
	return x // 2
}`)
	want := Size{experiment.Metrics{Complexity: 4, Parameters: 3, Returns: 3, Nesting: 1, Length: 11 + 9 + 2 + 6 + 2 + 2, Vocabulary: 9 + 4 + 1 + 1}, 8}
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestStatements(t *testing.T) {
	for _, c := range []struct {
		body                         string
		complexity, nesting, returns int
	}{
		{"", 1, 0, 0},
		{"for {}; for range c {}", 3, 1, 0},
		{"switch { case a, b: case c: default: }", 3, 1, 0},
		{"switch v.(type) { case int: if a { return } }", 3, 2, 1},
		{"select { case <-c: case c <- 1: default: }", 3, 1, 0},
		{"if a {} else { if b {} }", 3, 2, 0},
		{"if a {} else if b {} else if c { for {} }", 5, 2, 0},
		{"go func(a, b int) { if a > 0 && b&1 > 0 { return } }(1, 2)", 3, 2, 1},
	} {
		got := measure(t, "func (r T) f(int, ...string) {"+c.body+"}")
		if got.Complexity != c.complexity || got.Nesting != c.nesting || got.Returns != c.returns || got.Parameters != 2 {
			t.Errorf("%s: got %+v, want %+v", c.body, got, c)
		}
	}
}

func TestRawStringIsOneLine(t *testing.T) {
	if got := measure(t, "func f() {\n\tg(`a\nb\nc`)\n}").Lines; got != 3 {
		t.Errorf("got %d lines, want 3", got)
	}
}

func TestWrappingAddsOneBranchAndOneLevel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		heads := rapid.SliceOf(rapid.SampledFrom([]string{"if a {", "for {", "for range a {", "switch { case a:", "select { case <-a:"})).Draw(t, "heads")
		filler := rapid.SampledFrom([]string{"\n", "\n\n", " // if a && b {\n", "\n/* for {\n*/\n"}).Draw(t, "filler")
		got := measure(t, "func f() {\n"+strings.Join(append(heads, "return"), filler)+strings.Repeat("\n}", len(heads)+1))
		if n := len(heads); got.Complexity != 1+n || got.Nesting != n || got.Lines != 3+2*n || got.Vocabulary > got.Length {
			t.Fatalf("got %+v for %d levels", got, n)
		}
	})
}
