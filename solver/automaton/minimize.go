package automaton

import "slices"

// A graph is an automaton under construction, with sparse transitions. States are added in order, from the initial one.
type graph struct {
	tracks      []int
	symbolCount int
	edges       []edge  // by state, and then by symbol
	offsets     []int32 // the edges of state s are edges[offsets[s]:offsets[s+1]]
	accepting   []bool
}

type edge struct{ symbol, target int32 }

func newGraph(tracks []int, symbolCount int) *graph {
	return &graph{tracks: tracks, symbolCount: symbolCount, offsets: []int32{0}}
}

func (g *graph) addEdge(symbol int, target int32) {
	g.edges = append(g.edges, edge{int32(symbol), target})
}

func (g *graph) edgesFrom(state int) []edge { return g.edges[g.offsets[state]:g.offsets[state+1]] }

// endState completes the state whose edges were just added, and reports whether construction may continue.
func (b *Builder) endState(g *graph, isAccepting bool, work int) bool {
	const workPerState, workPerEdge = 20, 10
	work += workPerState + workPerEdge*(len(g.edges)-int(g.offsets[len(g.accepting)]))
	work += work * (len(g.accepting) >> 16) // A large hash table misses the cache.
	g.offsets = append(g.offsets, int32(len(g.edges)))
	g.accepting = append(g.accepting, isAccepting)
	return b.AddWork(work) && b.checkLimit("state count", len(g.accepting), maxStateCount) && b.checkLimit("edge count", len(g.edges), maxEdgeCount)
}

// minimize returns the minimal automaton of a graph, numbered breadth first.
func (b *Builder) minimize(g *graph) *DFA {
	if b.err != nil || !b.trim(g) {
		return b.Empty(g.tracks...)
	}
	classes, classCount := b.partition(g)
	if !b.checkLimit("cell count", classCount*g.symbolCount, maxCellCount) || !b.AddWork(classCount*g.symbolCount) {
		return b.Empty()
	}
	d := &DFA{numeration: b.numeration, tracks: g.tracks, symbolCount: g.symbolCount}
	d.next = slices.Repeat([]int32{Dead}, classCount*g.symbolCount)
	numbers := slices.Repeat([]int32{Dead}, classCount)
	numbers[classes[0]] = 0
	queue := []int32{0} // one member of each numbered class
	for state := 0; state < len(queue); state++ {
		row := d.row(state)
		for _, e := range g.edgesFrom(int(queue[state])) {
			number := &numbers[classes[e.target]]
			if *number == Dead {
				*number = int32(len(queue))
				queue = append(queue, e.target)
			}
			row[e.symbol] = *number
		}
		d.accepting = append(d.accepting, g.accepting[queue[state]])
	}
	d.next = d.next[:len(queue)*g.symbolCount]
	return d
}

// trim removes the edges into states from which no word is accepted, and reports whether any word is accepted from state 0.
func (b *Builder) trim(g *graph) bool {
	isLive := slices.Clone(g.accepting)
	for changed := true; changed; {
		changed = false
		work := len(isLive)
		for state := len(isLive) - 1; state >= 0; state-- {
			if isLive[state] {
				continue
			}
			for _, e := range g.edgesFrom(state) {
				work++
				if isLive[e.target] {
					isLive[state], changed = true, true
					break
				}
			}
		}
		if !b.AddWork(work) {
			return false
		}
	}
	kept, start := g.edges[:0], int32(0)
	for state := range isLive {
		for _, e := range g.edges[start:g.offsets[state+1]] {
			if isLive[e.target] {
				kept = append(kept, e)
			}
		}
		start, g.offsets[state+1] = g.offsets[state+1], int32(len(kept))
	}
	g.edges = kept
	return isLive[0]
}

// partition returns the Nerode class of each state of a trimmed graph, by Moore's algorithm.
// Hashes only find a candidate class: membership is decided by comparing the edges.
func (b *Builder) partition(g *graph) (classes []int32, classCount int) {
	classes = make([]int32, len(g.accepting))
	refined := make([]int32, len(classes))
	sizes := []int32{int32(len(classes))}
	var signatures keyIndex
	var representatives []int
	for {
		signatures.reset()
		representatives = representatives[:0]
		work := 10 * len(classes)
		for state, class := range classes {
			signature := uint64(class)
			if sizes[class] > 1 {
				for _, e := range g.edgesFrom(state) {
					signature = mix(signature + 1<<60 + uint64(e.symbol)<<32 + uint64(classes[e.target]))
				}
				work += 3 * len(g.edgesFrom(state))
			}
			index, isNew := signatures.insert(signature)
			for !isNew && !g.areEquivalent(state, representatives[index], classes) {
				signature = mix(signature + 1)
				index, isNew = signatures.insert(signature)
			}
			if isNew {
				representatives = append(representatives, state)
			}
			refined[state] = index
		}
		if len(representatives) == len(sizes) || !b.AddWork(work) {
			return classes, len(sizes)
		}
		classes, refined = refined, classes
		sizes = make([]int32, len(representatives))
		for _, class := range classes {
			sizes[class]++
		}
	}
}

// areEquivalent reports whether two states are in one class, agree on acceptance, and lead to the same class on each symbol.
func (g *graph) areEquivalent(s, t int, classes []int32) bool {
	first, second := g.edgesFrom(s), g.edgesFrom(t)
	if classes[s] != classes[t] || g.accepting[s] != g.accepting[t] || len(first) != len(second) {
		return false
	}
	for i, e := range first {
		if e.symbol != second[i].symbol || classes[e.target] != classes[second[i].target] {
			return false
		}
	}
	return true
}
