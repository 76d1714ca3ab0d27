package threeheap

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
	"coldmap/render"
	"coldmap/render/internal/probe"
)

var planes = []Plane{PlaneBC, PlaneAB, PlaneAC, Slice}

// bruteSide is past the last cell that brute force decides. It is the end of a block.
const bruteSide = 127

var losing = func() (positions []game.Position) {
	for p, lost := range game.Outcomes(game.ThreeHeap{}, bruteSide) {
		if lost {
			positions = append(positions, p)
		}
	}
	return positions
}()

func mapOf(plane Plane) Map { return Map{Style: probe.Light, Projection: Projection{plane, 22}} }

// bruteDots returns the position of each cell that should have a dot.
func bruteDots(m Map) map[render.Cell]game.Position {
	cells := map[render.Cell]game.Position{}
	for _, p := range losing {
		if m.Shows(p) && !m.Hidden.Has(BlockKey(BlockOf(p.C))) {
			cells[m.Place(p)] = p
			if m.Plane == Slice {
				cells[m.Place(p).Mirror()] = p
			}
		}
	}
	return cells
}

// bruteView shows the cells that brute force decides, large enough for numbers.
func bruteView(m Map) render.Viewport {
	const middle = bruteSide / 2
	return m.Viewport(probe.At(m, middle, middle, bruteSide-0.5).Camera, render.Size{W: 4000, H: 4000})
}

func TestDotsAreTheLosingPositionsAndHollowIfNotCounted(t *testing.T) {
	for _, plane := range planes {
		m := mapOf(plane)
		m.Hidden = "block3"
		v := bruteView(m)
		want := bruteDots(m)
		hollow := map[render.Cell]bool{}
		for _, mark := range m.Marks(v, nil) {
			hollow[v.CellAt(mark.From)] = mark.Hollow
		}
		ground := probe.Read(m.Ground(v))
		for i := range int64(bruteSide * bruteSide) {
			c := render.Cell{X: i % bruteSide, Y: i / bruteSide}
			if fill := ground.At(0, c).Fill(); fill != render.FillFlat {
				hollow[c] = fill == render.FillRing
			}
			isHollow, isDot := hollow[c]
			p, lost := want[c]
			require.Equal(t, lost, isDot, "%s %v", plane, c)
			require.Equal(t, lost && p.A == 0, isHollow, "%s %v", plane, c)
		}
	}
}

func TestEachDotShowsItsThirdHeap(t *testing.T) {
	for _, plane := range planes {
		m := mapOf(plane)
		v := bruteView(m)
		want := bruteDots(m)
		numerals := m.Numerals(v, nil)
		require.Len(t, numerals, len(want))
		for _, n := range numerals {
			c := v.CellAt(n.At)
			require.ElementsMatch(t, want[c].Sizes(), []int64{c.X, c.Y, n.Value})
		}
	}
	m := mapOf(PlaneAB)
	assert.Empty(t, m.Numerals(probe.At(m, 12, 1e18, 30), nil), "nineteen digits do not fit")
	assert.NotEmpty(t, m.Numerals(probe.At(m, 12, 1e18, 4), nil))
}

func TestPickingPrefersTheLosingPosition(t *testing.T) {
	for _, plane := range planes {
		m := mapOf(plane)
		want := bruteDots(m)
		for i := range int64(63 * 63) {
			c := render.Cell{X: i % 63, Y: i / 63}
			picked, err := m.Pick(c)
			if p, lost := want[c]; lost {
				require.Equal(t, p, picked)
			} else if err == nil {
				require.False(t, slices.Contains(losing, picked), "%s %v", plane, c)
			}
		}
	}
}

func TestUncountedDotsInTheOutlineArePale(t *testing.T) {
	m := mapOf(PlaneAB)
	plain := probe.Read(m.newGround())
	m.Bound = 100
	bounded := probe.Read(m.newGround())
	for _, p := range losing {
		if c := m.Place(p); p.A > 0 && p.B < 99 {
			require.Equal(t, p.C < 100, plain.At(0, c) == bounded.At(0, c), "%v", p)
		}
	}
}

func TestFarTexelsAreAverages(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mapOf(rapid.SampledFrom(planes[:3]).Draw(t, "plane"))
		y := rapid.Int64Range(1<<12, World-100).Draw(t, "y")
		c := render.Cell{X: rapid.Int64Range(64, y-64).Draw(t, "x"), Y: y}
		require.Less(t, probe.Read(m.newGround()).Blur(rapid.IntRange(1, 5).Draw(t, "level"), c), 2.0)
	})
}

func TestRaysAreTheLegalMoves(t *testing.T) {
	rules := game.ThreeHeap{}
	for _, plane := range planes {
		projection := Projection{plane, 5}
		for p := range rules.Within(12) {
			if !projection.Shows(p) {
				continue
			}
			want := map[render.Cell]bool{}
			for q := range rules.Moves(p) {
				if projection.Shows(q) {
					want[projection.Place(q)] = true
				}
			}
			got := map[render.Cell]bool{}
			for _, ray := range projection.Rays(p) {
				for k := range ray.N + 1 {
					got[ray.At(k)] = true
				}
			}
			require.Equal(t, want, got, "%s %v", plane, p)
		}
	}
}

func distanceOf(v render.Viewport, c render.Cell) float64 {
	return v.Seen().Distance(render.Region{Lo: c, Hi: c})
}

func TestTheNearestDotIsThatOfBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mapOf(rapid.SampledFrom(planes).Draw(t, "plane"))
		m.Hidden = rapid.SampledFrom([]render.Hidden{"", "block4", "block1,block5"}).Draw(t, "hidden")
		place := rapid.Int64Range(0, 60)
		v := probe.At(m, place.Draw(t, "x"), place.Draw(t, "y"), rapid.Float64Range(2, 12).Draw(t, "span"))
		least := math.Inf(1)
		want := bruteDots(m)
		for c := range want {
			least = min(least, distanceOf(v, c))
		}
		c, visibility := m.Nearest(v)
		require.Equal(t, least == 0, visibility == render.InView)
		require.Contains(t, want, c)
		require.Equal(t, least, distanceOf(v, c))
	})
}

func TestTheNearestDotIsALosingPositionAtAnyDepth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mapOf(rapid.SampledFrom(planes).Draw(t, "plane"))
		m.Fixed = rapid.Int64Range(0, World-2).Draw(t, "fixed")
		v := probe.AnyView(t, World)
		c, visibility := m.Nearest(v)
		p, err := m.Pick(c)
		require.NoError(t, err)
		require.Equal(t, p.C+1, (p.A+1)^(p.B+1))
		require.Equal(t, visibility == render.InView, v.Seen().Contains(c))
		require.Equal(t, visibility == render.InView, m.dots().anyIn(v.Seen()))
	})

	m := mapOf(PlaneBC)
	for k := 1; k <= lastBlock; k++ {
		m.Hidden = m.Hidden.Toggle(BlockKey(k))
	}
	_, visibility := m.Nearest(probe.At(m, 5, 5, 30))
	assert.Equal(t, render.Nowhere, visibility)
}

func TestBlocksAreNamedWithWhatTheyAdd(t *testing.T) {
	m := mapOf(PlaneBC)
	m.Bound = 32
	words := probe.Record(probe.Fitted(m, 32, probe.Desktop).Annotate).Words()
	assert.Subset(t, words, []string{"block 4", "adds 5,880", "block 3", "adds 588", "block 2", "adds 42"})
	assert.Subset(t, words, []string{"b, the middle heap", "c, the largest heap", "0", "3", "7", "15", "31"})
	assert.NotContains(t, words, "20")
	assert.Subset(t, probe.Record(probe.Fitted(m, 1e18, probe.Desktop).Annotate).Words(), []string{"block 59", "2⁵⁹−1"})
}

func TestNoTagCoversADot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mapOf(rapid.SampledFrom(planes).Draw(t, "plane"))
		m.Bound = 50
		place := rapid.Int64Range(0, 50)
		v := probe.At(m, place.Draw(t, "x"), place.Draw(t, "y"), rapid.Float64Range(10, 150).Draw(t, "span"))
		cells := bruteDots(m)
		for _, text := range probe.Record(render.NewScene(m, v.Camera, v.Size, probe.Margins).Annotate).Texts {
			for c := range cells {
				at := v.Point(c)
				if text.Font.Bold && text.Box.Distance(render.Rect{Min: at, Max: at}) < v.DotRadius() {
					t.Fatalf("%q covers %v", text.Words, c)
				}
			}
		}
	})
}

func TestTheLegendNamesWhatIsInViewOrOff(t *testing.T) {
	m := mapOf(PlaneBC)
	m.Hidden = "block2"
	assert.Equal(t, []string{"block 2"}, probe.Labels(m.Legend(probe.At(m, 900, 100, 30))))
	assert.Equal(t, []string{"block 2", "block 9"}, probe.Labels(m.Legend(probe.At(m, 600, 900, 30))))
	assert.Contains(t, probe.Labels(m.Legend(probe.At(m, 900, 900, 30))), "a = 0: losing, but not counted")

	rapid.Check(t, func(t *rapid.T) {
		m.Plane = rapid.SampledFrom(planes).Draw(t, "plane")
		m.Bound = rapid.Int64Range(4, World).Draw(t, "bound")
		scene := probe.Fitted(m, m.Bound, render.Size{W: 3000, H: 3000})
		scene.BoundLabel = "what F adds up"
		var colours []render.Colour
		for _, layer := range scene.Legend() {
			if layer.Shape != render.Caption {
				require.NotContains(t, colours, layer.Colour)
				colours = append(colours, layer.Colour)
			}
		}
	})
}

func BenchmarkNearest(b *testing.B) {
	for _, plane := range planes {
		m := mapOf(plane)
		v := probe.At(m, 3e18, 1e18, 40)
		b.Run(string(plane), func(b *testing.B) {
			for b.Loop() {
				m.Nearest(v)
			}
		})
	}
}
