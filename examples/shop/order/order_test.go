package order

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	got, err := Parse(strings.NewReader("# weekly order\ntea 3\n\n  MUG 1\n"))
	if err != nil {
		t.Fatal(err)
	}
	want := []Line{{SKU: "TEA", Quantity: 3}, {SKU: "MUG", Quantity: 1}}
	if !slices.Equal(got, want) {
		t.Errorf("Parse = %v, want %v", got, want)
	}
}

func TestParseRejectsBadLines(t *testing.T) {
	tests := []struct{ name, line, want string }{
		{"no quantity", "TEA", "line 2: want SKU and quantity"},
		{"extra field", "TEA 1 green", "line 2: want SKU and quantity"},
		{"not a number", "TEA some", "line 2: quantity: "},
		{"zero", "TEA 0", "line 2: quantity 0 is out of range"},
		{"too many", "TEA 100", "line 2: quantity 100 is out of range"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			_, err := Parse(strings.NewReader("MUG 1\n" + tt.line))
			if err == nil || !strings.HasPrefix(err.Error(), tt.want) {
				t.Errorf("error = %v, want %q", err, tt.want)
			}
		})
	}
}

func TestParseRejectsEmptyOrder(t *testing.T) {
	if _, err := Parse(strings.NewReader("# nothing\n")); !errors.Is(err, ErrEmpty) {
		t.Errorf("error = %v, want %v", err, ErrEmpty)
	}
}
