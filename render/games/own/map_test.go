package own

import (
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
	"coldmap/render"
	"coldmap/render/internal/probe"
	"coldmap/solver/own"
	"coldmap/solver/own/losingset"
	"coldmap/solver/own/losingset/losingsettest"
)

// newMap returns a map of set. With three heaps, it shows the slice in which fixedHeap is 3.
func newMap(set losingset.LosingSet, fixedHeap int) Map {
	return Map{Style: probe.Light, Cache: NewPlaneCache(set, losingset.NewPlane(set.Rules().HeapCount, fixedHeap, 3)), Bound: 20}
}

func newTable(text string, extent int64) *losingset.Table {
	return losingsettest.NewTable(losingsettest.ReadRules(text), extent)
}

func newPattern(text string) *losingset.Pattern { return losingsettest.NewPattern(newTable(text, 0)) }

// fitAndFinish returns the view that shows bound, after doing all the work that it needs.
func fitAndFinish(t testing.TB, m Map, bound int64) render.Viewport {
	v := probe.Fitted(m, bound, probe.Desktop).View
	for m.Cache.HasPendingWork(v) {
		require.NoError(t, m.Cache.DoWork(v, nil))
	}
	return v
}

const (
	wythoff    = "take n, 0; take n, n; any order; count x <= y"
	euler488   = "take n, 0, 0; any order; only x != y and y != z and x != z; count 0 < x < y < z"
	denseRules = "take 2, 1; take 1, 3; count x <= y"
)

const eightLines = "take 7, 7; take 0, 5; take 1, 0; take 0, 2; take 3, 1; take 2, 2; take 1, 4; take 6, 0; misere; only x != 9"

// expectedLabel names a cell's entry in the legend, from the rules alone.
func expectedLabel(m Map, losing map[game.Position]bool, p game.Position) string {
	rules := m.Cache.set.Rules()
	if lost, isPosition := losing[p]; !isPosition {
		return "not a position"
	} else if lost && rules.Counts(p) {
		return "losing"
	} else if lost {
		return "losing, not counted"
	}
	for i, line := range slices.Backward(rules.Lines) {
		alone := *rules
		alone.Lines = rules.Lines[i : i+1]
		switch {
		case !slices.ContainsFunc(slices.Collect(alone.Moves(p)), func(q game.Position) bool { return losing[q] }):
		case i < len(rules.Lines)-6:
			return "another line"
		default:
			return line.Text
		}
	}
	return "having no move"
}

func TestEveryCellLooksAsTheLegendSaysOfTheRules(t *testing.T) {
	const bound = 17
	for _, text := range []string{"maharaja", "euclid", eightLines, "chomp", "nim-square", "take n, 0, 0; take 0, 1, n; take 0, 0, 2; count x < z", denseRules} {
		for fixed := range 3 {
			m := newMap(newTable(text, 40), fixed)
			v := fitAndFinish(t, m, bound)
			losing := maps.Collect(game.Outcomes(m.Cache.set.Rules(), bound))
			ground, marks, legend := probe.Read(m.Ground(v)), m.Marks(v, nil), m.Legend(v)
			for i := range int64(bound * bound) {
				c := render.Cell{X: i / bound, Y: i % bound}
				texel := ground.At(0, c)
				colour, isDot := texel.Colour(), texel.Fill() == render.FillDot
				if texel.Fill() == render.FillRing {
					require.Equal(t, m.Theme.Paper.Mix(uncountedColour, 0.5), colour)
					colour, isDot = uncountedColour, true
				}
				if i := slices.IndexFunc(marks, func(mark render.Mark) bool { return mark.From == v.Point(c) }); i >= 0 {
					colour, isDot = marks[i].Colour, true
					require.Equal(t, colour == uncountedColour, marks[i].Hollow)
				}
				entry := slices.IndexFunc(legend, func(l render.Layer) bool {
					return l.Colour == colour && (l.Shape == render.Dot || l.Shape == render.Ring) == isDot && (l.Shape == render.Hatched) == (texel.Fill() == render.FillHatch)
				})
				require.GreaterOrEqual(t, entry, 0, "%s: %v", text, c)
				label := legend[entry].Label
				require.Equal(t, expectedLabel(m, losing, m.Cache.plane.PositionAt(c.X, c.Y)), label, "%s: %v, with heap %d fixed", text, c, fixed)
			}
		}
	}
}

func TestTheLegendQuotesTheLinesFromTheLastUp(t *testing.T) {
	m := newMap(newTable(eightLines, 100), 2)
	assert.Equal(t, []string{
		"losing", "Win by", "take 6, 0", "take 1, 4", "take 2, 2", "take 3, 1", "take 0, 2", "take 1, 0",
		"another line", "having no move", "not a position",
	}, probe.Labels(m.Legend(fitAndFinish(t, m, 20))))

	m = newMap(newTable(wythoff, 100), 2)
	assert.Contains(t, probe.Labels(m.Legend(probe.At(m, 20, 20, 50))), "not coloured yet")
	assert.Equal(t, []string{"losing", "losing, not counted", "winning", "not built yet"}, probe.Labels(m.Legend(fitAndFinish(t, m, 1000))))
}

func TestTintsDifferInLightness(t *testing.T) {
	for _, theme := range []*render.Theme{render.Light, render.Dark} {
		palette := tintPalette(theme)
		for i, tint := range palette {
			assert.Greater(t, theme.Ink.Contrast(tint), 3.0, "a dot beside %v", tint)
			for _, other := range palette[:i] {
				assert.Greater(t, tint.Contrast(other), 1.1, "%v and %v", tint, other)
				assert.Greater(t, probe.Apart(tint, other), 20, "%v and %v", tint, other)
			}
		}
	}
}

func TestFarOutALoneDotShowsAndADenseRegionHasItsDensity(t *testing.T) {
	// There is no move, so every position loses. They are one cell in four on the left, and one far from all others.
	m := newMap(newTable("take 0, 0; only x < 1024 and x mod 2 = 0 and y mod 2 = 0 or x = 1700 and y = 900; count y < 1024", 2048), 2)
	for level := 1; level <= 7; level++ {
		ground := probe.Read(m.Ground(fitAndFinish(t, m, 2000)))
		cellCount := float64(int64(1) << (2 * level))
		loneColour := m.densityColour(m.Theme.Ink, math.Round(densityStepCount/cellCount)/densityStepCount)
		for _, c := range []render.Cell{{X: 1700, Y: 900}, {X: 1700 + 1<<level, Y: 900 + 1<<level}} {
			assert.Equal(t, loneColour, ground.At(level, c).Colour(), "level %d", level)
		}
		assert.Equal(t, m.densityColour(m.Theme.Ink, 0.25), ground.At(level, render.Cell{X: 600, Y: 600}).Colour(), "level %d", level)
		assert.Equal(t, m.densityColour(uncountedColour, 0.25), ground.At(level, render.Cell{X: 600, Y: 1400}).Colour(), "level %d", level)
		assert.Equal(t, render.FillHatch, ground.At(level, render.Cell{X: 1400, Y: 1400}).Fill(), "level %d", level)
	}
	assert.Greater(t, m.densityColour(m.Theme.Ink, 0).Contrast(m.classColour(losingset.ClassPosition)), 2.0)
}

func TestSparseDotsKeepTheirMarksAtEveryZoomAsTheTableGrows(t *testing.T) {
	table := losingsettest.NewSweepTable(losingsettest.ReadRules("maharaja"), 70)
	m := newMap(losingset.NewTable(table), 2)
	for _, extent := range []int64{100, 128, 700} {
		m.Marks(probe.At(m, 0, 0, 100), nil)
		require.NoError(t, table.Extend(extent, nil))
	}
	for _, bound := range []int64{700, 5000, 30_000} {
		v := probe.Fitted(m, bound, probe.Desktop).View
		marks, dotCount := m.Marks(v, nil), 0
		for p := range game.Cube(table.Rules(), 699) {
			if at := v.Point(render.Cell{X: p.A, Y: p.B}); table.Loses(p) {
				dotCount++
				require.True(t, slices.ContainsFunc(marks, func(mark render.Mark) bool { return at.DistanceToLine(mark.From, mark.To) <= 1.5 }), p)
			}
		}
		assert.LessOrEqual(t, len(marks), dotCount)
	}
}

func TestNearestAndNeed(t *testing.T) {
	m := newMap(newTable(wythoff, 1000), 2)
	_, visibility := m.Nearest(probe.At(m, 3, 5, 10))
	assert.Equal(t, render.InView, visibility)
	dot, visibility := m.Nearest(probe.At(m, 10, 800, 10))
	assert.Equal(t, render.Elsewhere, visibility)
	assert.True(t, m.Cache.set.IsLosing(game.Of(dot.X, dot.Y)))
	assert.InDelta(t, 309, dot.X, 16, "the line y = φx meets x + y = 810 there")
	_, visibility = m.Nearest(probe.At(m, 10, 2000, 10))
	assert.Equal(t, render.Unknown, visibility)

	for fixedSize, expected := range map[int64]int64{500: 501, 1001: 0} {
		m.Cache = NewPlaneCache(newTable("nim", 10), losingset.NewPlane(3, 2, fixedSize))
		assert.Equal(t, expected, m.Need(probe.At(m, 0, 0, 10)))
	}
}

func TestClassesAndCountedDotsFollowTheTableAsItGrows(t *testing.T) {
	table := losingsettest.NewSweepTable(losingsettest.ReadRules(wythoff), 10)
	m := newMap(losingset.NewTable(table), 2)
	v := fitAndFinish(t, m, 20)
	require.NoError(t, table.Extend(50, nil))
	assert.Subset(t, probe.Labels(m.Legend(v)), []string{"not coloured yet", "from heap 10, counted or not"})
	version := m.Version()
	assert.Equal(t, []string{"losing", "losing, not counted", "Win by", "take n, n", "take n, 0"}, probe.Labels(m.Legend(fitAndFinish(t, m, 20))))
	assert.NotEqual(t, version, m.Version())
}

func TestThePictureStaysTheSameWhenTheProofArrives(t *testing.T) {
	for text, bounds := range map[string][]int64{wythoff: {30, 300}, denseRules: {30, 300, 1200}, euler488: {30}} {
		table := newTable(text, 2*bounds[len(bounds)-1])
		before, after := newMap(table, 1), newMap(losingsettest.NewPattern(table), 1)
		assert.Equal(t, before.Version().Subject, after.Version().Subject, "old tiles must stand in")
		assert.NotEqual(t, before.Version().Look, after.Version().Look, "old tiles must be repainted")
		for _, bound := range bounds {
			v := fitAndFinish(t, before, bound)
			assert.False(t, after.Cache.HasPendingWork(v))
			assert.Equal(t, before.Legend(v), after.Legend(v), "%s to %d", text, bound)
			assert.ElementsMatch(t, before.Marks(v, nil), after.Marks(v, nil), "%s to %d", text, bound)
			expected, actual, level := probe.Read(before.Ground(v)), probe.Read(after.Ground(v)), render.LevelOf(v, 1)
			for i := int64(0); i < bound*bound; i += 1 + bound/50 {
				c := render.Cell{X: i / bound, Y: i % bound}
				if expected.At(level, c) != actual.At(level, c) {
					require.Failf(t, "the texels differ", "%s to %d: %v", text, bound, c)
				}
			}
		}
	}
}

func TestAProvedMapIsExactNearTheSizeLimit(t *testing.T) {
	// In Euler 488, a position loses if its heaps differ and xor(x + 1, y + 1, z + 1) = 0.
	const z, x0 = 5, 1<<62 - 40
	m := Map{Style: probe.Light, Cache: NewPlaneCache(newPattern(euler488), losingset.NewPlane(3, 2, z))}
	v := probe.At(m, x0, x0, 40)
	ground, marks := probe.Read(m.Ground(v)), m.Marks(v, nil)
	for i := range int64(20 * 20) {
		c := render.Cell{X: x0 - 10 + i/20, Y: x0 - 10 + i%20}
		mark := slices.IndexFunc(marks, func(mark render.Mark) bool { return mark.From == v.Point(c) })
		require.Equal(t, (c.X+1)^(c.Y+1) == z+1, mark >= 0, c)
		require.Equal(t, c.X == c.Y, ground.At(0, c).Fill() == render.FillHatch, c)
		require.True(t, mark < 0 || marks[mark].Hollow, "z is the smallest heap, so none is counted")
	}
	dot, visibility := m.Nearest(probe.At(m, 1<<61, 0, 40))
	assert.Equal(t, render.Elsewhere, visibility)
	assert.EqualValues(t, z+1, (dot.X+1)^(dot.Y+1))
}

func TestAProvedMapHasItsDensityAtEveryZoom(t *testing.T) {
	m := newMap(newPattern(denseRules), 2)
	for exponent := 22; exponent <= 61; exponent += 3 {
		bound := int64(1) << exponent
		v := probe.Fitted(m, bound, probe.Desktop).View
		ground, level := probe.Read(m.Ground(v)), render.LevelOf(v, 1)
		for colour, c := range map[render.Colour]render.Cell{m.Theme.Ink: {X: bound / 5, Y: bound / 10 * 9}, uncountedColour: {X: bound / 10 * 9, Y: bound / 9}} {
			box := losingset.Rect(c.X, c.Y, c.X+1<<level, c.Y+1<<level)
			expected := m.densityColour(colour, math.Ldexp(m.Cache.slice.Losing().Count(box), -2*level))
			assert.LessOrEqual(t, probe.Apart(expected, ground.At(level, c).Colour()), 2, "2^%d: %v", exponent, c)
		}
	}
}

func TestAnyViewOfAProvedMapCanBeDrawn(t *testing.T) {
	maps := []Map{newMap(newPattern(wythoff), 2), newMap(newPattern(euler488), 0)}
	rapid.Check(t, func(t *rapid.T) {
		m, v := maps[rapid.IntRange(0, 1).Draw(t, "map")], probe.AnyView(t, game.SizeLimit)
		dot, visibility := m.Nearest(v)
		require.True(t, m.Cache.set.IsLosing(m.Cache.plane.PositionAt(dot.X, dot.Y)))
		marks := m.Marks(v, nil)
		require.True(t, visibility != render.InView || len(marks) > 0)
		require.Less(t, len(marks), 20_000)
		tile, _, _ := render.TileOf(render.Cell{X: v.X.Cell, Y: v.Y.Cell}, render.LevelOf(v, 1)+2)
		require.True(t, m.Ground(v).Paint(tile, new(render.Texels)), "a pattern's tiles are final")
	})
}

func TestTheHeatMapHasTheValuesOfItsSlice(t *testing.T) {
	rules := losingsettest.ReadRules("take n, 0, 0; take 0, 1, n; take 0, 0, 2")
	table := own.NewGrundyTable(rules)
	require.NoError(t, table.Extend(6, nil))
	for p, expected := range game.GrundyValues(rules, 5) {
		actual, _ := NewGrundy(rules, losingset.NewPlane(3, 1, p.B), table, 101).Values.Value(p.A, p.C)
		require.Equal(t, expected, actual, p)
	}
	assert.Zero(t, NewGrundy(rules, losingset.NewPlane(3, 1, 6), table, 101).Values.Side(), "that slice is not built")
}
