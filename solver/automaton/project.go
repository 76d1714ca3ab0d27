package automaton

import "slices"

// Exists returns the projection that removes some tracks: the tuples that d has with some value of each.
func (b *Builder) Exists(d *DFA, tracks ...int) *DFA {
	for _, track := range tracks {
		if slices.Contains(d.tracks, track) {
			d = b.project(d, track)
		}
	}
	return d
}

// project is the subset construction.
func (b *Builder) project(d *DFA, removed int) *DFA {
	tracks := slices.DeleteFunc(slices.Clone(d.tracks), func(track int) bool { return track == removed })
	symbolCount, ok := b.countSymbols(tracks, d)
	if !ok {
		return b.Empty()
	}
	radix := b.numeration.Radix()
	symbols, digitOffsets := mapSymbols(radix, tracks, d.tracks), mapSymbols(radix, []int{removed}, d.tracks)
	subsets := subsetIndex{marks: make([]int32, d.StateCount()), stamp: 1, offsets: []int32{0}}
	addTargets := func(states []int32, symbol int32) {
		for _, state := range states {
			row := d.next[int(state)*d.symbolCount+int(symbol):]
			for _, offset := range digitOffsets {
				if target := row[offset]; target != Dead && subsets.marks[target] != subsets.stamp {
					subsets.add(target)
				}
			}
		}
	}
	// The removed value can be longer than the others, so the initial subset is closed under their leading zeros.
	subsets.add(0)
	for i := 0; i < len(subsets.members); i++ {
		addTargets(subsets.members[i:i+1], 0)
	}
	subsets.commit()
	g := newGraph(tracks, symbolCount)
	for state := 0; ok && state < len(subsets.hashes.keys); state++ {
		members := subsets.get(int32(state))
		for symbol, original := range symbols {
			addTargets(members, original)
			if target := subsets.commit(); target != Dead {
				g.addEdge(symbol, target)
			}
		}
		isAccepting := slices.ContainsFunc(members, func(member int32) bool { return d.accepting[member] })
		ok = b.endState(g, isAccepting, 2*len(members)*d.symbolCount+2*symbolCount) && b.checkLimit("subset cell count", len(subsets.members), maxCellCount)
	}
	return b.minimize(g)
}

// A subsetIndex numbers distinct sets of states. One pending set at a time is built with add, and ended with commit.
type subsetIndex struct {
	members []int32 // of every numbered set, and then of the pending set
	offsets []int32 // set i is members[offsets[i]:offsets[i+1]]
	hashes  keyIndex
	marks   []int32 // equal to stamp for the members of the pending set
	stamp   int32
	hash    uint64 // of the pending set, independent of the order of its members
}

func (x *subsetIndex) get(index int32) []int32 { return x.members[x.offsets[index]:x.offsets[index+1]] }

// add inserts a state that the pending set lacks.
func (x *subsetIndex) add(state int32) {
	x.marks[state] = x.stamp
	x.members = append(x.members, state)
	x.hash += mix(mix(uint64(state) + 1))
}

// commit returns the index of the pending set, or Dead if it is empty, and starts a new one.
func (x *subsetIndex) commit() int32 {
	start := int(x.offsets[len(x.offsets)-1])
	if start == len(x.members) {
		return Dead
	}
	index, isNew := x.hashes.insert(x.hash)
	for !isNew && !x.isPending(x.get(index), len(x.members)-start) {
		x.hash++
		index, isNew = x.hashes.insert(x.hash)
	}
	if isNew {
		x.offsets = append(x.offsets, int32(len(x.members)))
	} else {
		x.members = x.members[:start]
	}
	x.stamp++
	x.hash = 0
	return index
}

func (x *subsetIndex) isPending(set []int32, pendingSize int) bool {
	for _, state := range set {
		if x.marks[state] != x.stamp {
			return false
		}
	}
	return len(set) == pendingSize
}
