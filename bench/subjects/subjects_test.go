package subjects

import (
	"slices"
	"testing"
)

func TestSelect(t *testing.T) {
	for names, want := range map[string][]Subject{
		"":                  All,
		"btree,pflag,btree": {All[3], All[2]},
		"pflag,oak":         nil,
	} {
		got, err := Select(names)
		if !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("Select(%q) = %v, %v; want %v", names, got, err, want)
		}
	}
}
