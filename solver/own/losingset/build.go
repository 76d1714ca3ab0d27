// This file builds a tree from a DFA.

package losingset

import (
	"slices"

	"coldmap/solver/automaton"
)

// newTree returns the points below extent that dfa accepts. Axis i is heap axisHeaps[i].
// Any heap that is not an axis has the size fixedSize.
func newTree(dfa *automaton.DFA, axisHeaps []int, extent, fixedSize int64) *Tree {
	t := &Tree{extent: extent, slots: []Point{{}}}
	b := treeBuilder{Tree: t, dfa: dfa, axisHeaps: axisHeaps, shapes: map[shapeKey]*shape{}}
	maxHeap := max(extent-1, fixedSize, 1)
	for _, weight := range slices.Backward(dfa.Numeration().Weights()) {
		if weight <= maxHeap {
			t.weights = append(t.weights, weight)
			b.fixedDigits = append(b.fixedDigits, int(fixedSize/weight))
			fixedSize %= weight
		}
	}
	rootSize := Point{1, 1, 1}
	for axis := range axisHeaps {
		rootSize[axis] = extent
		t.strides[axis] = len(t.slots)
		for i := range len(t.slots) * (dfa.Numeration().Radix() - 1) {
			slot := t.slots[i]
			slot[axis]++
			t.slots = append(t.slots, slot)
		}
	}
	t.addNode(node{}, make([]nodeID, len(t.slots)))
	t.root = b.buildNode(b.getShape(shapeKey{size: rootSize}), 0)
	return t
}

type treeBuilder struct {
	*Tree
	dfa         *automaton.DFA
	axisHeaps   []int
	fixedDigits []int // by depth
	shapes      map[shapeKey]*shape
}

type shapeKey struct {
	depth int
	size  Point
}

// A shape is what the boxes of one depth and size have in common. A depth has only a few shapes.
type shape struct {
	shapeKey
	parts    []shapePart
	nodes    []nodeID // by state, each plus 1; 0 until that node is built
	children []nodeID // of the node that is being built
}

// A shapePart is one of the boxes that a shape splits into.
type shapePart struct {
	slotIndex, symbol int
	shape             *shape
}

func (b *treeBuilder) getShape(key shapeKey) *shape {
	if s := b.shapes[key]; s != nil {
		return s
	}
	s := &shape{shapeKey: key, nodes: make([]nodeID, b.dfa.StateCount()), children: make([]nodeID, len(b.slots))}
	b.shapes[key] = s
	if key.depth == len(b.weights) {
		return s
	}
	weight, fixedDigit := b.weights[key.depth], b.fixedDigits[key.depth]
	for i, slot := range b.slots {
		digits, size, isInside := [3]int{fixedDigit, fixedDigit, fixedDigit}, key.size, true
		for axis, heap := range b.axisHeaps {
			isInside = isInside && slot[axis] <= (key.size[axis]-1)/weight
			digits[heap], size[axis] = int(slot[axis]), min(weight, key.size[axis]-slot[axis]*weight)
		}
		if isInside {
			s.parts = append(s.parts, shapePart{i, b.dfa.Symbol(digits[:len(b.dfa.Tracks())]...), b.getShape(shapeKey{key.depth + 1, size})})
		}
	}
	return s
}

// buildNode returns the node of a box of shape s whose prefix leads to state.
func (b *treeBuilder) buildNode(s *shape, state int) nodeID {
	if state == automaton.Dead {
		return 0
	}
	if known := s.nodes[state]; known > 0 {
		return known - 1
	}
	n := node{size: s.size}
	if s.parts == nil && b.dfa.IsAccepting(state) {
		n.count = 1
	}
	for _, part := range s.parts {
		child := b.buildNode(part.shape, b.dfa.Next(state, part.symbol))
		s.children[part.slotIndex] = child
		n.count += b.nodes[child].count
	}
	var id nodeID
	if n.count > 0 {
		id = b.addNode(n, s.children)
	}
	s.nodes[state] = id + 1
	return id
}

func (t *Tree) addNode(n node, children []nodeID) nodeID {
	t.nodes = append(t.nodes, n)
	t.children = append(t.children, children...)
	return nodeID(len(t.nodes) - 1)
}
