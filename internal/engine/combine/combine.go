// Package combine chooses combinations of values, one for each of several parameters.
//
// A parameter is known by its number of values, and a combination is a row of indices.
package combine

import (
	"encoding/binary"
	"math/rand/v2"
)

// Rows returns distinct rows: all of them if there are at most limit, and
// otherwise limit of them, or as many more as it takes to hold every pair of
// values. The pairs come first and the order is random, so that any start of
// the list is spread over the whole space.
func Rows(sizes []int, limit int, random *rand.Rand) [][]int {
	total := 1
	for _, size := range sizes {
		total = min(total*size, limit+1)
	}
	if total <= limit {
		return every(sizes, total, random)
	}
	var rows [][]int
	seen := make(map[string]bool, limit)
	var key []byte
	add := func(row []int) {
		key = key[:0]
		for _, index := range row {
			key = binary.AppendUvarint(key, uint64(index))
		}
		if !seen[string(key)] {
			seen[string(key)], rows = true, append(rows, row)
		}
	}
	for _, row := range pairs(sizes, random) {
		add(row)
	}
	// Near the end of a space that is hardly larger than the limit, new rows are rare.
	for tries := 0; len(rows) < limit && tries < 4*limit; tries++ {
		row := make([]int, len(sizes))
		for i, size := range sizes {
			row[i] = random.IntN(size)
		}
		add(row)
	}
	return rows
}

func every(sizes []int, total int, random *rand.Rand) [][]int {
	rows, cells := make([][]int, total), make([]int, total*len(sizes))
	for r, number := range random.Perm(total) {
		rows[r] = cells[r*len(sizes):][:len(sizes):len(sizes)]
		for i, size := range sizes {
			rows[r][i], number = number%size, number/size
		}
	}
	return rows
}

// pairs starts a row from each pair that is not yet held, and gives each other
// parameter the value that holds the most new pairs.
func pairs(sizes []int, random *rand.Rand) (rows [][]int) {
	if len(sizes) == 1 {
		return every(sizes, sizes[0], random)
	}
	offsets, values := make([]int, len(sizes)), 0
	for i, size := range sizes {
		offsets[i], values = values, values+size
	}
	held := make([]bool, values*values)
	pair := func(i, a, j, b int) *bool {
		x, y := offsets[i]+a, offsets[j]+b
		return &held[min(x, y)*values+max(x, y)]
	}
	complete := func(row []int) {
		for k, size := range sizes {
			if row[k] >= 0 {
				continue
			}
			best, most := 0, -1
			for step, start := 0, random.IntN(size); step < size; step++ {
				candidate, fresh := (start+step)%size, 0
				for other, index := range row {
					if index >= 0 && !*pair(k, candidate, other, index) {
						fresh++
					}
				}
				if fresh > most {
					best, most = candidate, fresh
				}
			}
			row[k] = best
		}
		for i := range row {
			for j := range i {
				*pair(i, row[i], j, row[j]) = true
			}
		}
		rows = append(rows, row)
	}
	for i := range sizes {
		for j := range i {
			for _, number := range random.Perm(sizes[i] * sizes[j]) {
				if a, b := number%sizes[i], number/sizes[i]; !*pair(i, a, j, b) {
					row := make([]int, len(sizes))
					for k := range row {
						row[k] = -1
					}
					row[i], row[j] = a, b
					complete(row)
				}
			}
		}
	}
	random.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	return rows
}

// Of is [Rows] for lists of values, with each row filled in.
func Of[T any](lists [][]T, limit int, random *rand.Rand) [][]T {
	sizes := make([]int, len(lists))
	for i, list := range lists {
		sizes[i] = len(list)
	}
	rows := Rows(sizes, limit, random)
	filled, cells := make([][]T, len(rows)), make([]T, len(rows)*len(lists))
	for r, row := range rows {
		filled[r] = cells[r*len(lists):][:len(lists):len(lists)]
		for i, index := range row {
			filled[r][i] = lists[i][index]
		}
	}
	return filled
}
