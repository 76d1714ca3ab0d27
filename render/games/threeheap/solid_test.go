package threeheap

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
	"coldmap/render"
	"coldmap/render/internal/probe"
	"coldmap/render/solid"
	"coldmap/solver/threeheap"
)

// shows reports whether a cell should have a dot.
func (t *triples) shows(c render.Cell) bool {
	p, err := game.ThreeHeap{}.Position(c.X, c.Y, c.Z)
	return err == nil && threeheap.Third(p.A, p.B) == p.C && p.C < t.bound && t.blocks.has(BlockOf(p.C)) &&
		(t.allOrders || c == render.Cell{X: p.A, Y: p.B, Z: p.C})
}

func TestTheCubesAreExactlyThoseThatHoldALosingTriple(t *testing.T) {
	for bound := range int64(36) {
		for _, hidden := range []render.Hidden{"", "block1", "block2,block4", "block3,block4,block5"} {
			for _, allOrders := range []bool{false, true} {
				checkCubes(t, NewSolid(render.Style{Theme: render.Light, Hidden: hidden}, solid.FirstAngles, bound, allOrders, 0).triples)
			}
		}
	}
}

func checkCubes(t *testing.T, source *triples) {
	const levels = 6
	want := map[solid.OctreeNode]bool{}
	for i := range source.bound * source.bound {
		x, y := i/source.bound, i%source.bound
		if c := (render.Cell{X: x, Y: y, Z: threeheap.Third(x, y)}); source.shows(c) {
			for level := range levels {
				want[solid.NodeOf(c, level)] = true
			}
		}
	}
	got := map[solid.OctreeNode]bool{}
	for cubes := []solid.OctreeNode{{Level: levels}}; len(cubes) > 0; cubes = cubes[1:] {
		for i := range 8 {
			if cubes[0].Level > 0 && source.Split(cubes[0])>>i&1 == 1 {
				c := cubes[0].Octant(i)
				got[c] = true
				cubes = append(cubes, c)
				inside := source.Inside(c)
				require.True(t, source.shows(inside) && solid.NodeOf(inside, c.Level) == c, "%v in %v", inside, c)
				hollow := c.Level == 0 && min(inside.X, inside.Y, inside.Z) == 0
				require.Equal(t, solid.DotStyle{Colour: source.colours[BlockOf(max(inside.X, inside.Y, inside.Z))], Hollow: hollow}, source.DotStyle(c))
			}
		}
	}
	require.Equal(t, want, got)
}

func TestZoomingInLeadsToSingleLosingTriplesAtAnyBound(t *testing.T) {
	for _, bound := range []int64{1e6, 1<<53 + 1, 1e18, World - 1, World} {
		p := NewSolid(probe.Light, solid.FirstAngles, bound, bound%2 == 0, 0)
		v := probe.Fitted(p, bound, probe.Desktop).View
		assert.Contains(t, p.Grain(v), "cube")
		cell, _ := p.Nearest(v)
		at := v.Point(cell)
		for v.Span > 20 {
			v.Camera = v.Moved(render.Motion{From: at, To: at, Zoom: 3})
			cell, found := p.CellAt(v, at)
			require.True(t, found && p.triples.shows(cell), "%v at the span %v", cell, v.Span)
			at = v.Point(cell)
		}
		assert.Empty(t, p.Grain(v))
	}
}

func TestAnyLosingTripleCanBePointedAt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x, y := rapid.Int64Range(0, World-2).Draw(t, "x"), rapid.Int64Range(0, World-2).Draw(t, "y")
		if x == y {
			return
		}
		c := render.Cell{X: x, Y: y, Z: threeheap.Third(x, y)}
		p := NewSolid(probe.Light, solid.Along[2], World-1, true, 0)
		v := probe.Fitted(p, World, probe.Desktop).View
		v.Camera = v.Framing(c)
		picked, _ := p.CellAt(v, v.Point(c))
		require.Equal(t, c, picked)
	})
}

func TestTheSolidsLegendListsTheBlocksInView(t *testing.T) {
	p := NewSolid(render.Style{Theme: render.Light, Hidden: "block2"}, solid.FirstAngles, 31, false, 0)
	scene := probe.Fitted(p, 31, probe.Desktop)
	assert.Equal(t, []string{"block 1", "block 2", "block 3", "block 4", "a = 0: losing, but not counted"}, probe.Labels(scene.Legend()))

	p = NewSolid(probe.Light, solid.FirstAngles, 1<<40, true, 0)
	poster := render.NewPoster(probe.Fitted(p, 1<<40, probe.Desktop), render.Heading{}, 800, 600)
	assert.Subset(t, probe.Labels(poster.Legend()), []string{"block 39", "a dot stands for a cube 2³² cells a side"})
}
