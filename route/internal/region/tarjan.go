package region

// strongComponents is Tarjan's algorithm, with a stack of its own in place of
// recursion. The edges are in the order of the labels that they leave. For each
// label that one touches it sets component, which must be all 0 at first, to a
// number from 1 to count. No edge leads to a higher number.
func strongComponents(edges []edge, component []label) (count label) {
	type node struct {
		next  int32 // the first of its edges that is yet to be followed
		index int32 // in the order of visits, from 1
		low   int32 // the least index that it is known to lead back to
	}
	nodes := make([]node, len(component))
	for i := len(edges) - 1; i >= 0; i-- {
		nodes[edges[i].from].next = int32(i)
	}
	var path, unplaced []label
	var visits int32
	visit := func(l label) {
		visits++
		nodes[l].index, nodes[l].low = visits, visits
		path, unplaced = append(path, l), append(unplaced, l)
	}
	for _, e := range edges {
		if nodes[e.from].index == 0 {
			visit(e.from)
		}
		for len(path) > 0 {
			l := path[len(path)-1]
			n := &nodes[l]
			if int(n.next) < len(edges) && edges[n.next].from == l {
				// An edge to a new node is taken up again once that node is done.
				to := edges[n.next].to
				if nodes[to].index == 0 {
					visit(to)
					continue
				}
				if n.next++; component[to] == 0 {
					n.low = min(n.low, nodes[to].low)
				}
				continue
			}
			if path = path[:len(path)-1]; n.low == n.index {
				for count++; component[l] == 0; unplaced = unplaced[:len(unplaced)-1] {
					component[unplaced[len(unplaced)-1]] = count
				}
			}
		}
	}
	return count
}
