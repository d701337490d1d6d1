package combine

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"pgregory.net/rapid"
)

func TestRows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sizes, limit := rapid.SliceOfN(rapid.IntRange(1, 9), 0, 6).Draw(t, "sizes"), rapid.IntRange(1, 300).Draw(t, "limit")
		seed := rapid.Uint64().Draw(t, "seed")
		rows := Rows(sizes, limit, rand.New(rand.NewPCG(seed, 0)))
		if !reflect.DeepEqual(rows, Rows(sizes, limit, rand.New(rand.NewPCG(seed, 0)))) {
			t.Fatal("the seed does not fix the rows")
		}
		distinct, held := map[string]bool{}, map[[4]int]bool{}
		for _, row := range rows {
			distinct[fmt.Sprint(row)] = true
			for i, a := range row {
				for j, b := range row[:i+1] {
					held[[4]int{i, a, j, b}] = true
				}
			}
		}
		total, pairs := 1, 0
		for i, size := range sizes {
			total, pairs = total*size, pairs+size
			for _, other := range sizes[:i] {
				pairs += size * other
			}
		}
		if len(distinct) != len(rows) || len(held) != pairs {
			t.Fatalf("%d of %d rows are distinct, and hold %d of %d pairs", len(distinct), len(rows), len(held), pairs)
		}
		if total <= limit && len(rows) != total || total > 2*limit && len(rows) < limit || len(rows) > max(limit, pairs) {
			t.Fatalf("%d rows of %d", len(rows), total)
		}
	})
}
