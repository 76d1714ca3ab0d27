// Over each beam's leaves stands a tree whose nodes know the spread of the
// residuals below them. That confines a node's pairs to a thin parallelogram,
// so a search for the pairs on a line or in a region can skip most nodes.

package table

import "sync"

const fanShift = 2 // A node has four children.

// A beamIndex finds the leaves of one beam.
type beamIndex struct {
	slope   int64
	offsets []uint32   // by leaf: where it begins in its batch
	ranks   []int32    // by leaf: how many pairs come before it; then the total
	levels  [][]spread // from the leaves up to a single root
}

func newBeamIndex(slope int64) beamIndex {
	return beamIndex{slope: slope, ranks: []int32{0}, levels: make([][]spread, 1)}
}

func (b *beamIndex) add(l leaf, offset int) {
	b.offsets = append(b.offsets, uint32(offset))
	b.ranks = append(b.ranks, b.ranks[len(b.ranks)-1]+int32(l.count()))
	b.levels[0] = append(b.levels[0], l.spread())
}

// updateTree brings the tree up to date with its leaves.
func (b *beamIndex) updateTree() {
	for level := 0; len(b.levels[level]) > 1; level++ {
		if level+1 == len(b.levels) {
			b.levels = append(b.levels, nil)
		}
		children, parents := b.levels[level], b.levels[level+1]
		// The last parent may have gained children, so it is done again.
		for i := max(0, len(parents)-1) << fanShift; i < len(children); i++ {
			if i>>fanShift == len(parents) {
				parents = append(parents, noSpread)
			}
			parent := &parents[i>>fanShift]
			*parent = spread{min(parent.lo, children[i].lo), max(parent.hi, children[i].hi)}
		}
		b.levels[level+1] = parents
	}
}

func (b *beamIndex) bytes() int64 {
	bytes := 4 * int64(cap(b.offsets)+cap(b.ranks))
	for _, level := range b.levels {
		bytes += 8 * int64(cap(level))
	}
	return bytes
}

// A Cluster is a group of pairs that follow each other in one beam.
type Cluster struct {
	A0, A1 int64   // A0 ≤ a ≤ A1
	Lo, Hi float64 // the least and greatest b − Slope·a, rounded outward to a sixteenth
	Slope  float64
	Count  int64
	Leaf   bool // its parts are single pairs
}

// Range bounds u·a + v·b over the cluster's pairs.
func (c Cluster) Range(u, v int64) (lo, hi float64) {
	const margin = 0.01 // This is well beyond any rounding error.
	perColumn := float64(u) + float64(v)*c.Slope
	a0, a1 := perColumn*float64(c.A0), perColumn*float64(c.A1)
	if a0 > a1 {
		a0, a1 = a1, a0
	}
	r0, r1 := float64(v)*c.Lo, float64(v)*c.Hi
	if r0 > r1 {
		r0, r1 = r1, r0
	}
	return a0 + r0 - margin, a1 + r1 + margin
}

// Walk visits a beam from the top down, in order of a. If enter returns true
// for a cluster, the cluster's parts are visited: smaller clusters, or at last
// its pairs, which are valid only during the call. A nil enter enters every
// cluster, and a nil visit skips the pairs.
func (t *Table) Walk(beam int, enter func(Cluster) bool, visit func([]Pair)) {
	t.walkIn(beam, forward, enter, visit)
}

// An order is forward or backward. It is xored with the number of a node's child.
type order int64

const (
	forward  order = 0
	backward order = 1<<fanShift - 1
)

// walkIn is Walk with the clusters in either order. The pairs of a leaf always come forward.
func (t *Table) walkIn(beam int, o order, enter func(Cluster) bool, visit func([]Pair)) {
	if !t.hasBeam(beam) {
		return
	}
	scratch := scratches.Get().(*[leafColumns]Pair)
	defer scratches.Put(scratch)

	const unit = 1.0 / (1 << residualShift)
	index := &t.beams[beam]
	slope := t.Slope(beam)
	var descend func(level int, node int64)
	descend = func(level int, node int64) {
		first := node << (fanShift * level)
		end := min((node+1)<<(fanShift*level), int64(len(index.offsets)))
		if first >= end || index.ranks[first] == index.ranks[end] {
			return
		}
		residuals := index.levels[level][node]
		cluster := Cluster{
			A0:    first << leafShift,
			A1:    end<<leafShift - 1,
			Lo:    float64(residuals.lo) * unit,
			Hi:    float64(residuals.hi+1) * unit,
			Slope: slope,
			Count: int64(index.ranks[end] - index.ranks[first]),
			Leaf:  level == 0,
		}
		if enter != nil && !enter(cluster) {
			return
		}
		if level > 0 {
			for child := range int64(1 << fanShift) {
				descend(level-1, node<<fanShift+(child^int64(o)))
			}
		} else if visit != nil {
			visit(t.unpack(scratch, beam, node))
		}
	}
	descend(len(index.levels)-1, 0)
}

var scratches = sync.Pool{New: func() any { return new([leafColumns]Pair) }}
