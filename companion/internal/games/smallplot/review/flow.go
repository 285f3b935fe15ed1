package review

import (
	"math"
	"slices"
)

// network is a graph for a flow of least cost. Each edge is followed by its reverse.
type network struct {
	nodes int
	edges []edge
}

type edge struct{ from, to, room, cost int }

func (n *network) node() int {
	n.nodes++
	return n.nodes - 1
}

func (n *network) link(from, to, room, cost int) {
	n.edges = append(n.edges, edge{from, to, room, cost}, edge{to, from, 0, -cost})
}

// cheapest sends all that it can, a unit at a time along the cheapest path (Bellman-Ford).
func (n *network) cheapest(source, sink int) (flow, cost int) {
	const unreached = math.MaxInt
	for {
		best, via := slices.Repeat([]int{unreached}, n.nodes), make([]int, n.nodes)
		best[source] = 0
		for improved := true; improved; {
			improved = false
			for i, e := range n.edges {
				if e.room > 0 && best[e.from] != unreached && best[e.from]+e.cost < best[e.to] {
					best[e.to], via[e.to], improved = best[e.from]+e.cost, i, true
				}
			}
		}
		if best[sink] == unreached {
			return flow, cost
		}
		for at := sink; at != source; at = n.edges[via[at]].from {
			n.edges[via[at]].room--
			n.edges[via[at]^1].room++
		}
		flow, cost = flow+1, cost+best[sink]
	}
}
