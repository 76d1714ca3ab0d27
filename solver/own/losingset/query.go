// This file answers queries about one box of a tree. The nodes along a face of that box are all cut
// at the same offset, so memoizing the queries on nodes makes the work polynomial in the depth.

package losingset

// A boxQuery is the part of a box that lies in a node, relative to that node's origin. The zero value is empty.
type boxQuery struct {
	id  nodeID
	box Box
}

func (t *Tree) newQuery(id nodeID, box Box) boxQuery {
	if box = box.Intersect(Box{Hi: t.nodes[id].size}); box.IsEmpty() {
		return boxQuery{}
	}
	return boxQuery{id, box}
}

func (t *Tree) childQuery(parent boxQuery, depth, slotIndex int) boxQuery {
	child := t.childrenOf(parent.id)[slotIndex]
	if child == 0 {
		return boxQuery{}
	}
	for axis, digit := range t.slots[slotIndex] {
		parent.box.Lo[axis] -= digit * t.weights[depth]
		parent.box.Hi[axis] -= digit * t.weights[depth]
	}
	return t.newQuery(child, parent.box)
}

// Count implements [Subset].
func (t *Tree) Count(box Box) float64 {
	return t.count(t.newQuery(t.root, box), 0, map[boxQuery]float64{})
}

func (t *Tree) count(query boxQuery, depth int, memo map[boxQuery]float64) float64 {
	if n := &t.nodes[query.id]; query.box == (Box{Hi: n.size}) {
		return n.count
	}
	count, isKnown := memo[query]
	if !isKnown {
		for i := range t.slots {
			count += t.count(t.childQuery(query, depth, i), depth+1, memo)
		}
		memo[query] = count
	}
	return count
}

// Find implements [Finder].
func (t *Tree) Find(box Box) (Point, bool) {
	return t.find(t.newQuery(t.root, box), 0, map[boxQuery]bool{})
}

// find returns a point relative to the origin of the query's node.
func (t *Tree) find(query boxQuery, depth int, isEmpty map[boxQuery]bool) (point Point, found bool) {
	if query.id == 0 || isEmpty[query] {
		return Point{}, false
	}
	if depth == len(t.weights) {
		return Point{}, true
	}
	for i, slot := range t.slots {
		if point, found = t.find(t.childQuery(query, depth, i), depth+1, isEmpty); found {
			for axis, digit := range slot {
				point[axis] += digit * t.weights[depth]
			}
			return point, true
		}
	}
	isEmpty[query] = true
	return Point{}, false
}
