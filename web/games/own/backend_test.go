package own

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/render"
	"coldmap/solver"
	"coldmap/solver/own"
	"coldmap/web/backend"
	"coldmap/web/state"
)

const (
	wythoff   = "take n, 0; take n, n; any order; count x <= y"
	nim       = "take n, 0, 0; any order; count x <= y <= z"
	deepHeap  = 1_000_000_000_000_000_000
	deepOther = 618_033_988_749_894_848 // With deepHeap, it loses in Wythoff's game.
)

func openRules(t *testing.T, text string) *BackEnd {
	g, err := New().WithMoves(text)
	require.NoError(t, err)
	return g.(*BackEnd)
}

// openSearched returns a back end that has loaded the result of a search.
func openSearched(t *testing.T, text string) *BackEnd {
	g, err := own.Read(text)
	require.NoError(t, err)
	_, err = g.Search(0, nil)
	require.NoError(t, err)
	b := openRules(t, text)
	require.NoError(t, b.LoadPattern(g.MarshalPattern()))
	return b
}

// newRequest returns the request of the page that link opens, with the whole bound in view.
func newRequest(t *testing.T, b *BackEnd, link string) backend.DataRequest {
	s, ignored := state.ParseForGame(link, b)
	require.Empty(t, ignored)
	picture := pictureOf(s)
	top, _ := picture.Corner(s.Bound.Clamp(game.SizeLimit))
	size := render.Size{W: 400, H: 400}
	return backend.DataRequest{State: s, View: picture.Viewport(picture.Viewport(render.Camera{Span: 1}, size).Fit(top), size)}
}

func pictureOf(s state.State) render.Picture {
	return backend.ViewOf(s).Picture(s, backend.Appearance{Style: render.Style{Theme: render.Light}})
}

func finishWork(t *testing.T, b *BackEnd, r backend.DataRequest) {
	for b.HasPendingWork(r) {
		version := b.Version()
		require.NoError(t, b.DoWork(r, nil))
		require.Greater(t, b.Version(), version)
	}
}

func TestTheTableIsRequiredOnlyForWhatNoProofAnswers(t *testing.T) {
	const nonlinearCount = "take n, 0, 0; any order; count prime(x)"
	for _, c := range []struct {
		rules, link   string
		before, after backend.RequiredExtent
	}{
		{wythoff, "N=10&at=500,20", backend.RequiredExtent{Foreground: 501}, backend.RequiredExtent{}},
		{wythoff, "N=10&tool=play&play=700,20;600,20", backend.RequiredExtent{Foreground: 701}, backend.RequiredExtent{}},
		{wythoff, "N=10^6", backend.RequiredExtent{Foreground: 30_001}, backend.RequiredExtent{}},
		{wythoff, "N=5000&view=ratio", backend.RequiredExtent{Foreground: 5001}, backend.RequiredExtent{Foreground: 5001}},
		{wythoff, "N=10^6&view=residual", backend.RequiredExtent{Foreground: 30_001}, backend.RequiredExtent{Foreground: 30_001}},
		{nim, "N=200", backend.RequiredExtent{Foreground: 201}, backend.RequiredExtent{}},
		{nim, "N=3&view=slice&heap=300", backend.RequiredExtent{Foreground: 301}, backend.RequiredExtent{}},
		{nonlinearCount, "N=10^6", backend.RequiredExtent{Foreground: 1001}, backend.RequiredExtent{Foreground: 1001}},
		{nonlinearCount, "N=3&view=slice&heap=300", backend.RequiredExtent{Foreground: 301}, backend.RequiredExtent{Background: 301}},
	} {
		before, after := openRules(t, c.rules), openSearched(t, c.rules)
		assert.Equal(t, c.before, before.Stores()[0].RequiredExtent(newRequest(t, before, c.link)), "%s without a proof", c.link)
		assert.Equal(t, c.after, after.Stores()[0].RequiredExtent(newRequest(t, after, c.link)), "%s with a proof", c.link)
	}
}

func TestOnlyAProofExtendsThePictures(t *testing.T) {
	for text, expected := range map[string]int64{wythoff: game.SizeLimit, "euclid": 60_000} {
		b := openSearched(t, text)
		r := newRequest(t, b, "N=10^18")
		assert.Equal(t, expected, b.Spec().World, text)
		assert.Equal(t, expected, r.View.World, text)
		_, isWhole := pictureOf(r.State).Corner(deepHeap)
		assert.Equal(t, text == wythoff, isWhole, text)
	}
	assert.Equal(t, solver.PatternConjectured, openSearched(t, "euclid").Pattern().Status)
}

func TestAMalformedPatternChangesNothing(t *testing.T) {
	b := openSearched(t, wythoff)
	require.Error(t, b.LoadPattern([]byte{1, 2, 3}))
	assert.EqualValues(t, game.SizeLimit, b.Spec().World)
}

func TestWinningMovesAgreeWithAndWithoutAProof(t *testing.T) {
	for _, text := range []string{wythoff, "take 1, 0; take 0, 2; take 1, 1; only x != 3; misere", nim} {
		before, after := openRules(t, text), openSearched(t, text)
		rules := before.rules
		isLosing := map[game.Position]bool{}
		for p, loses := range game.Outcomes(rules, 7) {
			isLosing[p] = loses
			expected := slices.DeleteFunc(slices.Collect(rules.Moves(p)), func(q game.Position) bool { return !isLosing[q] })
			slices.SortFunc(expected, game.Lexicographic)
			for _, b := range []*BackEnd{before, after} {
				actual, err := b.Solver().WinningMoves(p)
				require.NoError(t, err)
				require.ElementsMatch(t, slices.Compact(slices.Clone(expected)), actual, "%s: %v", text, p)
				require.Equal(t, game.HasMove(rules, p), game.HasMove(b.Solver().Rules(), p), "%s: %v", text, p)
			}
		}
	}
}

func TestAProofAnswersAtAnySize(t *testing.T) {
	from, losing := game.Of(deepOther+2, deepHeap), game.Of(deepOther, deepHeap)
	_, err := openRules(t, wythoff).Solver().WinningMoves(from)
	require.ErrorIs(t, err, solver.ErrBound)

	b := openSearched(t, wythoff)
	moves, err := b.Solver().WinningMoves(from)
	require.NoError(t, err)
	assert.Contains(t, moves, losing)
	rules := b.Solver().Rules()
	require.NoError(t, game.CheckMove(rules, from, game.Of(5, deepHeap)))
	require.Error(t, game.CheckMove(rules, from, game.Of(5, 5)))
	require.NoError(t, game.CheckMove(rules, losing, slices.Collect(rules.Moves(losing))[0]), "the computer's move when it cannot win")

	s := state.New(b)
	tooltip := backend.ViewOf(s).Tooltip
	assert.Contains(t, tooltip(s, from, false), "take n, n", "the line of the cell's tint")
	assert.Empty(t, tooltip(s, losing, true))
	assert.Equal(t, "Not counted in the sum", tooltip(s, game.Of(deepHeap, deepOther), true))
	assert.False(t, b.HasPendingWork(newRequest(t, b, "N=10^18&at=5,10^18")))
	_, err = b.GrundyValue(from)
	assert.ErrorContains(t, err, "up to 1,000")
}

func TestASliceShowsPicksAndRevealsItsPositions(t *testing.T) {
	b := openRules(t, nim)
	s := newRequest(t, b, "view=slice&fixed=y&heap=4").State
	cell, isShown := b.Cell(s, backend.Sizes{1, 4, 5})
	assert.True(t, isShown)
	assert.Equal(t, render.Cell{X: 1, Y: 5}, cell)
	picked, err := b.Pick(s, cell)
	require.NoError(t, err)
	assert.Equal(t, game.Of(1, 4, 5), picked.Position)

	_, isShown = b.Cell(s, backend.Sizes{1, 7, 5})
	assert.False(t, isShown)
	b.Reveal(&s, game.Of(1, 7, 5))
	assert.EqualValues(t, 7, s.Heap)
}

func TestTheChartsHaveExactlyTheCountedPositionsUpToTheBound(t *testing.T) {
	for _, text := range []string{"take 1, 0; take 0, 2", "take 1, 0; take 0, 2; count (x + 2y) mod 3 > 0", "take 1, 0; take 2, 1; any order; count x > 70"} {
		b := openRules(t, text)
		for _, link := range []string{"N=69", "N=127", "N=99"} {
			r := newRequest(t, b, link+"&view=residual")
			finishWork(t, b, r)
			var expected, actual []render.Cell
			for p, isLosing := range game.Outcomes(b.rules, r.State.Bound.Value.Int64()) {
				if isLosing && b.rules.Counts(p) {
					expected = append(expected, render.Cell{X: p.A, Y: p.B})
				}
			}
			chart := pictureOf(r.State).(render.Chart)
			for cell, found := chart.Next(render.Cell{X: -1}); found; cell, found = chart.Next(cell) {
				actual = append(actual, cell)
			}
			require.Equal(t, expected, actual, "%s: %s", text, link)
		}
	}
}

func TestThePlotAndAnExportDoNotEvictEachOthersWork(t *testing.T) {
	b := openRules(t, nim)
	for _, links := range [][2]string{{"N=20&view=slice&heap=1", "N=20&view=slice&heap=2"}, {"N=20", "N=30"}} {
		first, second := newRequest(t, b, links[0]), newRequest(t, b, links[1])
		require.True(t, b.HasPendingWork(first))
		finishWork(t, b, first)
		finishWork(t, b, second)
		assert.False(t, b.HasPendingWork(first), links)
		assert.False(t, b.HasPendingWork(second), links)
	}
}

func TestStartPositionsHaveAMoveAndTheirOutcome(t *testing.T) {
	b := openRules(t, wythoff)
	var losing []game.Position
	for p, isLosing := range b.StartPositions() {
		if isLosing && p.A < p.B {
			losing = append(losing, p)
		}
		require.NotEqual(t, game.Of(0, 0), p)
	}
	assert.Equal(t, []game.Position{game.Of(1, 2), game.Of(3, 5), game.Of(4, 7), game.Of(6, 10), game.Of(8, 13), game.Of(9, 15)}, losing)
}
