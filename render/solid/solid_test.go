package solid

import (
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/render"
	"coldmap/render/internal/probe"
)

// inked is a set whose dots are red, or blue where x is odd.
type inked struct{ *Set }

const red, blue render.Colour = 0xff0000, 0x0000ff

func (inked) DotStyle(c OctreeNode) DotStyle {
	return DotStyle{Colour: []render.Colour{blue, red}[c.X&1]}
}

func fill(set *Set, side int64, hasDot func(render.Cell) bool) {
	_ = set.Fill(side, func(x int64, visit func(y, z int64, word uint64)) error {
		for i := range side * side {
			if y, z := i/side, i%side; hasDot(render.Cell{X: x, Y: y, Z: z}) {
				visit(y, z&^63, 1<<(z&63))
			}
		}
		return nil
	})
}

type cells map[render.Cell]bool

func (c cells) has(cell render.Cell) bool { return c[cell] }

func pictureOf(top int64, angles Angles, hasDot func(render.Cell) bool) Picture {
	set := NewSet(top, hasDot, 1<<20)
	fill(set, top+1, hasDot)
	names := render.Axes{X: render.AxisName{Brief: "a"}, Y: render.AxisName{Brief: "b"}, Z: render.AxisName{Brief: "c"}}
	return Picture{Style: probe.Light, Source: inked{set}, Top: top, World: 1001, Angles: angles, Labels: names}
}

func fitted(p Picture) render.Viewport {
	return p.Viewport(p.Fit(p.Viewport(render.Camera{Span: 1}, probe.Desktop)), probe.Desktop)
}

func anyAngles(t *rapid.T) Angles {
	return Angles{}.Plus(float64(rapid.IntRange(-180, 180).Draw(t, "turn")), float64(rapid.IntRange(-90, 90).Draw(t, "tilt")))
}

func anyCell(top int64) *rapid.Generator[render.Cell] {
	return rapid.Custom(func(t *rapid.T) render.Cell {
		size := rapid.Int64Range(0, top)
		return render.Cell{X: size.Draw(t, "x"), Y: size.Draw(t, "y"), Z: size.Draw(t, "z")}
	})
}

// anyPicture draws some dots in a small box, and a view of them from any side.
func anyPicture(t *rapid.T) (Picture, render.Viewport, cells) {
	top := rapid.Int64Range(1, 20).Draw(t, "top")
	dots := cells{}
	for _, c := range rapid.SliceOfN(anyCell(top), 1, 300).Draw(t, "dots") {
		dots[c] = true
	}
	p := pictureOf(top, anyAngles(t), dots.has)
	v := fitted(p)
	v.Span = max(v.Span/rapid.Float64Range(1, 4).Draw(t, "zoom"), render.MinSpan)
	return p, v, dots
}

func TestASetHoldsExactlyTheCubesOfItsDots(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		top := rapid.Int64Range(0, 33).Draw(t, "top")
		dots := cells{}
		for _, c := range rapid.SliceOf(anyCell(top)).Draw(t, "dots") {
			dots[c] = true
		}
		set := NewSet(top, dots.has, rapid.SampledFrom([]int64{0, 200, 1 << 20}).Draw(t, "max brick bytes"))
		fill(set, rapid.Int64Range(0, top).Draw(t, "first side"), dots.has)
		fill(set, top+1, dots.has)
		for cubes := []OctreeNode{root(top)}; len(cubes) > 0 && cubes[0].Level > 0; {
			level := cubes[0].Level - 1
			cubes = Picture{Source: inked{set}}.split(cubes)
			want := map[OctreeNode]bool{}
			for c := range dots {
				want[NodeOf(c, level)] = true
			}
			require.ElementsMatch(t, slices.Collect(maps.Keys(want)), cubes)
			require.EqualValues(t, len(want), set.Count(level))
			for _, c := range cubes {
				require.True(t, dots[set.Inside(c)] && NodeOf(set.Inside(c), level) == c)
			}
		}
	})
}

func TestTheWalkFindsTheDotsInViewFromFrontToBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, v, dots := anyPicture(t)
		var places []vector
		seen := cells{}
		p.walk(v, 0, v.Rect(), func(c OctreeNode, at vector) bool {
			seen[c.First()] = true
			require.InDelta(t, 0, at.point().DistanceToLine(v.Point(c.First()), v.Point(c.First())), 1e-6)
			for _, earlier := range places {
				overlaps := at.plus(earlier.times(-1)).length() < 0.7*v.Scale()
				require.False(t, overlaps && earlier.z > at.z, "a dot is drawn under a farther one")
			}
			places = append(places, at)
			return true
		})
		for c := range dots {
			if at := v.Point(c); v.Rect().Grown(-1e-6).Contains(at) || !v.Rect().Grown(1e-6).Contains(at) {
				require.Equal(t, v.Shows(c), seen[c])
			}
		}
	})
}

func TestLookingAlongAnAxisGivesAFlatView(t *testing.T) {
	for axis, want := range []render.Point{{X: 3, Y: -5}, {X: 2, Y: -5}, {X: 2, Y: -3}} {
		v := fitted(pictureOf(9, Along[axis], cells{}.has))
		step := v.Point(render.Cell{X: 2, Y: 3, Z: 5}).Plus(v.Point(render.Cell{}).Times(-1)).Times(1 / v.Scale())
		assert.InDelta(t, want.X, step.X, 1e-9)
		assert.InDelta(t, want.Y, step.Y, 1e-9)
	}
	assert.Equal(t, Angles{-170, 90}, Angles{170, 80}.Plus(20.04, 20))
}

func paint(p Picture, v render.Viewport, ratio float64, offset render.Point, w, h int) *render.Bitmap {
	b := &render.Bitmap{Ratio: ratio, Offset: offset}
	b.Clear(w, h)
	p.Paint(v, b, nil)
	return b
}

func channelsAt(b *render.Bitmap, at render.Point) (r, g, a uint8) {
	p := b.Pixels[int(at.Y)*b.W+int(at.X)]
	return uint8(p), uint8(p >> 8), uint8(p >> 24)
}

func TestANearDotHidesAndOutshinesAFarOne(t *testing.T) {
	near, hidden, far := render.Cell{X: 2, Z: 4}, render.Cell{X: 2, Y: 9, Z: 4}, render.Cell{X: 6, Y: 9, Z: 4}
	dots := cells{near: true, hidden: true, far: true}
	p := pictureOf(9, Along[1], dots.has)
	v := fitted(p)
	b := paint(p, v, 1, render.Point{}, int(v.W), int(v.H))
	r, nearGreen, alpha := channelsAt(b, v.Point(near))
	assert.Greater(t, r, uint8(200))
	assert.EqualValues(t, 255, alpha)
	_, farGreen, _ := channelsAt(b, v.Point(far))
	assert.Greater(t, int(farGreen), int(nearGreen)+80, "it has faded into the white paper")
	assert.Zero(t, b.Pixels[0])

	picked, _ := p.CellAt(v, v.Point(near))
	assert.Equal(t, near, picked)
	p.Angles.Turn = 180
	picked, _ = p.CellAt(v, p.Point(v, near))
	assert.Equal(t, hidden, picked)
}

func TestPiecesOfAPosterJoinUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, v, _ := anyPicture(t)
		v.Size = render.Size{W: 60, H: 40}
		whole := paint(p, v, 2, render.Point{}, 120, 80)
		piece := paint(p, v, 2, render.Point{X: 50, Y: 30}, 20, 20)
		for y := range 20 {
			require.Equal(t, whole.Pixels[(30+y)*120+50:][:20], piece.Pixels[y*20:][:20])
		}
	})
}

func TestPointingGivesTheNearestDot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, v, dots := anyPicture(t)
		at := render.Point{X: rapid.Float64Range(0, v.W).Draw(t, "across"), Y: rapid.Float64Range(0, v.H).Draw(t, "down")}
		gap := func(c render.Cell) float64 { return max(at.DistanceToLine(v.Point(c), v.Point(c))-p.CellRadius(v), 0) }
		least := math.Inf(1)
		for c := range dots {
			least = min(least, gap(c))
		}
		picked, found := p.CellAt(v, at)
		if least < reach {
			require.True(t, found && dots[picked])
			require.InDelta(t, least, gap(picked), 1e-6)
		} else if least > 2*reach+p.CellRadius(v) {
			require.False(t, found)
		}
	})
}

func TestNearestSaysWhereTheDotsAre(t *testing.T) {
	dots := cells{{X: 30, Y: 30, Z: 30}: true, {X: 12, Y: 1, Z: 1}: true}
	p := pictureOf(30, FirstAngles, dots.has)
	_, visibility := p.Nearest(fitted(p))
	assert.Equal(t, render.InView, visibility)
	cell, visibility := p.Nearest(p.Viewport(render.Camera{Span: 4}, probe.Desktop))
	assert.Equal(t, render.Elsewhere, visibility)
	assert.Equal(t, render.Cell{X: 12, Y: 1, Z: 1}, cell)
	p = pictureOf(30, FirstAngles, cells{}.has)
	_, visibility = p.Nearest(fitted(p))
	assert.Equal(t, render.Nowhere, visibility)
}

func TestADenseSolidNeverDrawsTooManyDots(t *testing.T) {
	p := pictureOf(100, FirstAngles, func(c render.Cell) bool { return (c.X+c.Y+c.Z)%2 == 0 })
	v := fitted(p)
	assert.Equal(t, "a cube 4 cells a side", p.Grain(v))
	for ; v.Span > 10; v.Span /= 1.5 {
		drawn := 0
		p.walk(v, p.Level(v), v.Rect(), func(OctreeNode, vector) bool {
			drawn++
			return true
		})
		assert.Less(t, drawn, 2*maxDotCount)
	}
	assert.Empty(t, p.Grain(v))
}

func TestAMagnifiedViewLeavesOutWhatIsFarBehind(t *testing.T) {
	p := pictureOf(60, Along[1], cells{{Y: 60}: true}.has)
	assert.True(t, p.AnyInView(p.Viewport(render.Camera{Span: 21}, probe.Desktop), 0))
	assert.False(t, p.AnyInView(p.Viewport(render.Camera{Span: 19}, probe.Desktop), 0))
}

type hollow struct{ *Set }

func (hollow) DotStyle(OctreeNode) DotStyle { return DotStyle{Colour: red, Hollow: true} }

func TestANearHollowDotShowsThePaper(t *testing.T) {
	p := pictureOf(9, FirstAngles, cells{{}: true}.has)
	p.Source = hollow{p.Source.(inked).Set}
	v := fitted(p)
	at := v.Point(render.Cell{})
	assert.Equal(t, p.Theme.Paper.Pixel(), paint(p, v, 1, render.Point{}, int(v.W), int(v.H)).Pixels[int(at.Y)*int(v.W)+int(at.X)])
	assert.True(t, p.ShowsHollowDots(v))
}

func TestSkippingHiddenDotsChangesNoPixel(t *testing.T) {
	p := pictureOf(11, FirstAngles, func(render.Cell) bool { return true })
	v := fitted(p)
	expected := &render.Bitmap{Ratio: 1}
	expected.Clear(int(v.W), int(v.H))
	actual := &render.Bitmap{Ratio: 1}
	actual.Clear(int(v.W), int(v.H))
	neverSkipping, skipping := newSprite(newCanvas(expected), 16), newSprite(newCanvas(actual), 16)
	hiddenCount := 0
	p.walk(v, 0, v.Rect(), func(c OctreeNode, at vector) bool {
		lit := blendOf(p.Source.DotStyle(c).Colour.Pixel())
		if skipping.isOpaque(int(at.x), int(at.y), skipping.reach) {
			hiddenCount++
		}
		skipping.stamp(at.point(), lit, black)
		clear(neverSkipping.opaqueCounts)
		neverSkipping.stamp(at.point(), lit, black)
		return true
	})
	assert.Greater(t, hiddenCount, 500)
	assert.True(t, slices.Equal(expected.Pixels, actual.Pixels))
}
