// Package chain follows dependencies through a graph of components.
//
// A component affects those that use it. Its two chains are all that it
// affects and all that it is affected by, however indirectly; neither holds the
// component itself, even in a cycle. The targets are the fifth of the
// components with the longest chains, and their neighbours are where to watch.
package chain

import (
	"math/bits"
	"slices"

	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"
)

// Chains describes one component.
type Chains struct {
	// Affects and AffectedBy are the sizes of the chains.
	Affects, AffectedBy int
	Target              bool
	// Watch lists a target's direct neighbours, in order.
	Watch []int
}

// Follow takes for each component those that it affects directly.
func Follow(affects [][]int) []Chains {
	affectedBy := make([][]int, len(affects))
	graph := simple.NewDirectedGraph()
	for from := range affects {
		graph.AddNode(simple.Node(from))
	}
	for from, row := range affects {
		for _, to := range row {
			if to != from {
				affectedBy[to] = append(affectedBy[to], from)
				graph.SetEdge(simple.Edge{F: simple.Node(from), T: simple.Node(to)})
			}
		}
	}
	var cycles [][]int
	for _, nodes := range topo.TarjanSCC(graph) {
		cycle := make([]int, len(nodes))
		for i, node := range nodes {
			cycle[i] = int(node.ID())
		}
		cycles = append(cycles, cycle)
	}
	down := reach(affects, cycles)
	slices.Reverse(cycles)
	up := reach(affectedBy, cycles)

	chains, sums := make([]Chains, len(affects)), make([]int, len(affects))
	for i := range sums {
		sums[i] = down[i] + up[i]
	}
	slices.Sort(sums)
	for i := range chains {
		least := max(1, sums[len(sums)*4/5])
		c := Chains{Affects: down[i], AffectedBy: up[i], Target: down[i]+up[i] >= least}
		if c.Target {
			neighbours := slices.Compact(slices.Sorted(slices.Values(slices.Concat(affects[i], affectedBy[i]))))
			c.Watch = slices.DeleteFunc(neighbours, func(n int) bool { return n == i })
		}
		chains[i] = c
	}
	return chains
}

// band is a set among 2,048 nodes. Taking the nodes a band at a time keeps memory linear.
type band [32]uint64

// reach counts the other nodes to which each leads. The cycles are the strongly
// connected parts, each after all those to which it leads.
func reach(edges, cycles [][]int) []int {
	const width = len(band{}) * 64
	cycleOf, place, order := make([]int, len(edges)), make([]int, len(edges)), slices.Concat(cycles...)
	for i, node := range order {
		place[node] = i
	}
	for c, cycle := range cycles {
		for _, node := range cycle {
			cycleOf[node] = c
		}
	}
	sets, totals := make([]band, len(cycles)), make([]int, len(cycles))
	for start := 0; start < len(order); start += width {
		// Earlier cycles cannot lead into this band, and most later ones do not.
		filled := make([]bool, len(cycles))
		for c := cycleOf[order[start]]; c < len(cycles); c++ {
			var set band
			for _, node := range cycles[c] {
				if bit := place[node] - start; 0 <= bit && bit < width {
					set[bit/64] |= 1 << (bit % 64)
				}
				for _, next := range edges[node] {
					if filled[cycleOf[next]] {
						for w, word := range &sets[cycleOf[next]] {
							set[w] |= word
						}
					}
				}
			}
			if set != (band{}) {
				sets[c], filled[c] = set, true
				for _, word := range &set {
					totals[c] += bits.OnesCount64(word)
				}
			}
		}
	}
	counts := make([]int, len(edges))
	for node := range counts {
		counts[node] = totals[cycleOf[node]] - 1
	}
	return counts
}
