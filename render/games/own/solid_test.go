package own

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/render"
	"coldmap/render/internal/probe"
	"coldmap/render/solid"
	"coldmap/solver/own/losingset"
	"coldmap/solver/own/losingset/losingsettest"
)

// listDots returns the dots of a cube.
func listDots(source solid.Octree, cube solid.OctreeNode) (dots []game.Position) {
	if cube.Level == 0 {
		return []game.Position{game.Of(cube.First().X, cube.First().Y, cube.First().Z)}
	}
	for i := range 8 {
		if source.Split(cube)>>i&1 == 1 {
			dots = append(dots, listDots(source, cube.Octant(i))...)
		}
	}
	return dots
}

func TestTheSolidHasTheCountedPositionsUpToTheBound(t *testing.T) {
	const bound = 70
	for _, text := range []string{"euler-260", "chomp", "take n, 0, 0; take 0, n, 1; take 0, 0, n^2; count x + z > y"} {
		table := losingsettest.NewSweepTable(losingsettest.ReadRules(text), 0)
		set := losingset.NewTable(table)
		cloud := NewCloud(set, set, bound)
		for _, extent := range []int64{20, 90} {
			require.NoError(t, table.Extend(extent, nil))
			require.True(t, cloud.HasPendingWork())
			require.ErrorIs(t, cloud.DoWork(rulebook.Budget(100)), rulebook.ErrTooSlow)
			require.NoError(t, cloud.DoWork(nil))
			require.False(t, cloud.HasPendingWork())
		}
		var expected []game.Position
		for p := range game.Cube(table.Rules(), bound) {
			if table.Loses(p) && table.Rules().Counts(p) {
				expected = append(expected, p)
			}
		}
		actual := listDots(cloud.source.(solid.Octree), solid.OctreeNode{Level: 7})
		slices.SortFunc(actual, game.Lexicographic)
		slices.SortFunc(expected, game.Lexicographic)
		assert.Equal(t, expected, actual, text)
		var lookedUp []game.Position
		for p := range game.Cube(table.Rules(), bound+2) {
			if cloud.hasDot(render.Cell{X: p.A, Y: p.B, Z: p.C}) {
				lookedUp = append(lookedUp, p)
			}
		}
		slices.SortFunc(lookedUp, game.Lexicographic)
		assert.Equal(t, expected, lookedUp, text)
	}
}

func TestTheSolidSaysHowFarItIsBuilt(t *testing.T) {
	table := newTable("chomp", 20)
	p := NewSolid(probe.Light, solid.FirstAngles, NewCloud(table, table, 60))
	require.NoError(t, p.cloud.DoWork(nil))
	assert.Equal(t, []string{"largest heap:", "built so far: heaps below 20"}, probe.Labels(probe.Fitted(p, 60, probe.Desktop).Legend()))
	assert.EqualValues(t, 61, p.cloud.RequiredTableExtent())
	assert.Equal(t, spectrum[32], p.Source.DotStyle(solid.NodeOf(render.Cell{X: 3, Y: 30, Z: 1}, 0)).Colour)
}

func TestTheSolidStaysTheSameWhenTheProofArrives(t *testing.T) {
	const bound = 24
	table := newTable(euler488, bound+1)
	before, after := NewCloud(table, table, bound), NewCloud(losingsettest.NewPattern(table), table, bound)
	require.NoError(t, before.DoWork(nil))
	assert.False(t, after.HasPendingWork())
	assert.Zero(t, after.RequiredTableExtent())
	for _, angles := range []solid.Angles{solid.FirstAngles, {Turn: -130, Tilt: -40}} {
		expected, actual := NewSolid(probe.Light, angles, before), NewSolid(probe.Light, angles, after)
		expectedPixels := probe.Paint(expected, probe.Fitted(expected, bound, probe.Desktop).View).Pixels
		differingCount := 0
		for i, pixel := range probe.Paint(actual, probe.Fitted(actual, bound, probe.Desktop).View).Pixels {
			if probe.Apart(render.Colour(pixel), render.Colour(expectedPixels[i])) > 24 { // The haze depends a little on the boxes.
				differingCount++
			}
		}
		assert.Zero(t, differingCount, angles)
	}
}

func TestZoomingIntoAProvedSolidEndsAtASingleLosingPosition(t *testing.T) {
	for _, text := range []string{euler488, "take n, 0, 0; take 0, n, 0; take n, n, 0"} {
		table := newTable(text, 0)
		set := losingsettest.NewPattern(table)
		p := NewSolid(probe.Light, solid.FirstAngles, NewCloud(set, table, game.SizeLimit))
		v := probe.Fitted(p, game.SizeLimit, render.Size{W: 300, H: 200}).View
		assert.NotEmpty(t, p.Grain(v))
		assert.Equal(t, "4.61e18", p.Legend(v)[0].High)
		assert.Contains(t, probe.Labels(p.Legend(v)), "N is past this view’s limit.")
		for v.Span > 40 {
			cell, visibility := p.Nearest(v)
			require.Equal(t, render.InView, visibility, "span %g", v.Span)
			position := game.Of(cell.X, cell.Y, cell.Z)
			require.True(t, set.IsLosing(position), position)
			v.Camera = render.Camera{X: render.Coord{Cell: cell.X}, Y: render.Coord{Cell: cell.Y}, Z: render.Coord{Cell: cell.Z}, Span: v.Span / 64}
		}
		assert.Empty(t, p.Grain(v))
		assert.Greater(t, max(v.X.Cell, v.Y.Cell, v.Z.Cell), int64(1)<<58)
	}
}

func TestALongHeapIsRoundedWithAPlainExponent(t *testing.T) {
	assert.Equal(t, []string{"3.22e9", "1e18"}, []string{formatHeap(3 << 30), formatHeap(1e18)})
}
