// This file learns an automaton from a table, by the method of Trakhtenbrot and Barzdin.
//
// With k columns unread, a prefix stands for a box of the table. Two prefixes lead to the same state if their boxes
// have equal contents for every k. Prefixes are visited breadth first: each joins the earliest state that agrees with
// it as far as the table goes, and is otherwise a new state. In base 2, Nim's prefix (1, 1) has the same diagonal
// boxes as the empty prefix, and (0, 1) has empty ones, so learning ends with one state.
//
// A discrimination tree on the hashes for k = 0, 1, … finds that state. It is expanded lazily, so all
// the look-ups together cost a few passes over the table. A collision can only make a candidate wrong.

package pattern

import (
	"coldmap/solver/automaton"
	"coldmap/solver/own/prover"
)

// A candidate is an automaton that may accept the losing positions.
type candidate struct {
	*automaton.DFA
	source Source
	// evidenceSide is the side of the part of the table that determines it. The rest is a hold-out test.
	evidenceSide int64
}

const (
	maxLearnedStates = 5000
	// maxOverfitTransitions limits a candidate whose evidence includes the longest words, since a large enough one fits any table.
	maxOverfitTransitions = 1000
)

type learner struct {
	grid       *grid
	numeration *automaton.Numeration
	wordLength int // the table holds every word of this length
	// evidenceLength is the least wordLength that would have given the same result for every look-up so far.
	evidenceLength int
	prefixes       []prefix // for each state, the first that leads to it
	nodes          []treeNode
	children       map[treeEdge]int
}

// A treeNode at depth k stands for the states that agree on the hashes before k.
type treeNode struct {
	state      int  // the earliest, which at the root is automaton.Dead
	isExpanded bool // that state has a child node
}

type treeEdge struct {
	parent int
	hash   uint64
}

// learn returns a candidate, or false as soon as it needs too many states. Unless the
// grid is the last, it also gives up once there is no hold-out.
func learn(g *grid, n *automaton.Numeration, isLast bool) (candidate, bool) {
	l := &learner{grid: g, numeration: n, wordLength: n.Length(int64(g.side)) - 1, nodes: []treeNode{{state: automaton.Dead}}, children: map[treeEdge]int{}}
	b := automaton.NewBuilder(n, g.meter)
	result := b.Empty(prover.HeapTracks(g.heapCount)...)
	symbolCount := result.SymbolCount()
	l.findState(prefix{})
	var next []int
	for state := 0; state < len(l.prefixes); state++ {
		if l.prefixes[state].length == l.wordLength || len(l.prefixes) > maxLearnedStates || g.err != nil ||
			!isLast && !l.hasHoldOut() || l.evidenceLength == l.wordLength && len(next) > maxOverfitTransitions {
			return candidate{}, false
		}
		for symbol := range symbolCount {
			switch p, isGreedy := g.appendSymbol(n, l.prefixes[state], symbol); {
			case state == 0 && symbol == 0:
				next = append(next, 0)
			case isGreedy:
				next = append(next, l.findState(p))
			default:
				next = append(next, automaton.Dead)
			}
		}
	}
	if next != nil {
		isAccepting := func(state int) bool { return l.hash(&l.prefixes[state], 0) != 0 }
		result = b.FromFunc(result.Tracks(), len(l.prefixes), func(state, symbol int) int { return next[state*symbolCount+symbol] }, isAccepting)
	}
	return candidate{result, SourceTable, n.Weights()[l.evidenceLength]}, b.Err() == nil && (isLast || l.hasHoldOut())
}

// hasHoldOut reports whether the evidence leaves at least a quarter of the side for a test.
func (l *learner) hasHoldOut() bool {
	return 4*l.numeration.Weights()[l.evidenceLength] <= 3*int64(l.grid.side)
}

func (l *learner) hash(p *prefix, suffixLength int) uint64 {
	return l.grid.hash(l.grid.getBox(l.numeration, p, suffixLength, l.grid.side))
}

// findState returns the earliest state that agrees with a prefix, and adds one if there is none.
func (l *learner) findState(p prefix) int {
	l.evidenceLength = max(l.evidenceLength, p.length)
	node := 0
	for k := 0; p.length+k <= l.wordLength && l.grid.addWork(50); k++ {
		earliest := l.nodes[node].state
		if !l.nodes[node].isExpanded {
			l.nodes[node].isExpanded = true
			edge := treeEdge{parent: node}
			if earliest != automaton.Dead {
				edge.hash = l.hash(&l.prefixes[earliest], k)
			}
			l.addNode(edge, earliest)
		}
		edge := treeEdge{node, l.hash(&p, k)}
		if node = l.children[edge]; node == 0 || l.nodes[node].state != earliest {
			l.evidenceLength = max(l.evidenceLength, p.length+k)
		}
		if node == 0 {
			l.addNode(edge, len(l.prefixes))
			l.prefixes = append(l.prefixes, p)
			return len(l.prefixes) - 1
		}
	}
	return l.nodes[node].state
}

func (l *learner) addNode(edge treeEdge, state int) {
	l.children[edge] = len(l.nodes)
	l.nodes = append(l.nodes, treeNode{state: state})
}
