package state_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
	"coldmap/render"
	"coldmap/solver"
	"coldmap/web/games/threeheap"
	"coldmap/web/games/twopile"
	"coldmap/web/state"
)

var games = state.Games{threeheap.New(), twopile.New()}

// links maps what people write to what the page writes back.
var links = map[string]string{
	"":                       "game=three-heap&N=128",
	"N=2^60+1&view=ab":       "game=three-heap&N=2%5E60+1&view=ab",
	"N=10%20000&&":           "game=three-heap&N=10000",
	"N=10%5E18&view=slice":   "game=three-heap&N=10%5E18&view=slice",
	"M=1e7&at=(6,%202)":      "game=two-pile&M=1e7&at=2,6",
	"moves=&game=two-pile":   "game=two-pile&moves=&M=100",
	"moves=3,1;1,1&step=4":   "game=two-pile&moves=1,1;1,3&M=100&tool=steps&step=4",
	"x=10^18&y=5&span=12.5":  "game=three-heap&N=128&x=1000000000000000000&y=5&span=12.5",
	"x=1&y=2&span=2^40":      "game=three-heap&N=128&x=1&y=2&span=1099512000000",
	"span=2^64&x=1&y=1":      "game=three-heap&N=128&x=1&y=1&span=18446740000000000000",
	"x=1&y=2&rows=30&span=9": "game=three-heap&N=128&x=1&y=2&span=9&rows=30",
	"rows=30&tool=export":    "game=three-heap&N=128&tool=export",
	"M=9&view=grundy&value=0&tool=compare&opponent=human&tour=2&present=yes": "game=two-pile&M=9&view=grundy&value=0&tool=compare&opponent=human&tour=2&present=yes",
	"M=9&hide=upper,D&axis=log": "game=two-pile&M=9&axis=log&hide=D,upper",
}

func TestParse(t *testing.T) {
	for link, want := range links {
		s, ignored := games.Parse(link)
		assert.Empty(t, ignored, link)
		assert.Equal(t, want, s.Link())
	}
}

var damages = map[string]string{
	"game=chess": "choices", "N=5": "another game", "M=1": "twice", "x=-1": "negative", "span=NaN": "limits", "span=0": "limits",
	"at=1,2,3": "2 sizes", "at=1e9,1": "out of range", "view=slice": "choices", "hide=block1": "no layer", "play=5,9;5,10": "cannot grow",
	"step=2001": "limit", "colour=red": "no such", "tool": "no such", "%E0%A": "escape", "moves=1": "2 parts", "dx=0.6": "limits",
}

func TestADamagedPartIsIgnoredAlone(t *testing.T) {
	for part, cause := range damages {
		s, ignored := games.Parse("M=77&" + part)
		require.Len(t, ignored, 1, part)
		assert.Contains(t, ignored[0], cause)
		assert.Equal(t, "game=two-pile&M=77", s.Link())
	}
}

func TestALongGameKeepsItsEndAndItsTurn(t *testing.T) {
	s := state.New(games[0])
	s.Bound, _ = s.ReadBound("10^10000 − 1")
	for i := range int64(1000) {
		s.Match.Line = append(s.Match.Line, game.Position{A: 1 << 61, B: 1<<61 + 1, C: 1<<62 - 1 - i})
		if i < state.MaxLine-3 || i > state.MaxLine+3 && i < 997 {
			continue
		}
		back, ignored := games.Parse(s.Link())
		require.Empty(t, ignored)
		require.Equal(t, len(s.Match.Line)%2, len(back.Match.Line)%2)
		require.Equal(t, s.Match.Line[len(s.Match.Line)-len(back.Match.Line):], back.Match.Line)
		require.GreaterOrEqual(t, len(back.Match.Line), min(len(s.Match.Line), state.MaxLine-1))
	}
}

func drawState(t *rapid.T) state.State {
	s := state.New(rapid.SampledFrom(games).Draw(t, "game"))
	var err error
	if len(solver.VariantOf(s.Solver()).Presets) > 0 {
		s.Game, err = s.Game.WithMoves(rapid.SampledFrom([]string{"", "1,1", "1,1;1,2", "2,2;1,3;2,3"}).Draw(t, "moves"))
		require.NoError(t, err)
	}
	s.Bound, err = s.ReadBound(rapid.SampledFrom([]string{"0", "2^20+1", "1 000", "1,000", "10⁵", "1.5e3", "(3)", "2.5k"}).Draw(t, "bound"))
	require.NoError(t, err)

	offer := s.Game.Spec()
	coord := func(name string) render.Coord {
		return render.Coord{Cell: rapid.Int64Range(0, offer.World).Draw(t, name)}.Add(rapid.Float64Range(-9, 9).Draw(t, "d"+name))
	}
	s.Camera = render.Camera{X: coord("x"), Y: coord("y"), Span: rapid.Float64Range(0, 1e20).Draw(t, "span")}.Within(offer.World)
	s.Rows = rapid.Float64Range(0, s.Camera.Span).Draw(t, "rows")
	s.View = rapid.SampledFrom(offer.Views).Draw(t, "view")
	s.Heap = rapid.Int64Range(0, game.SizeLimit-1).Draw(t, "heap")
	s.Value = rapid.Int64Range(state.NoValue, 99).Draw(t, "value")
	for _, flag := range []*bool{&s.Log, &s.Mirror, &s.Presenting, &s.Match.ComputerFirst, &s.Match.TwoPlayers, &s.Match.MapShown} {
		*flag = rapid.Bool().Draw(t, "flag")
	}
	for _, key := range rapid.SliceOf(rapid.SampledFrom(offer.Layers)).Draw(t, "layers") {
		s.Hidden = s.Hidden.Toggle(key)
	}
	s.Tool = rapid.SampledFrom(offer.Tools).Draw(t, "tool")
	if s.Tool == state.Steps {
		s.Step = rapid.Int64Range(1, state.MaxStep).Draw(t, "step")
	}
	if rapid.Bool().Draw(t, "inspected") {
		heaps := solver.Heaps(s.Solver())
		p, err := s.Solver().Rules().Position(rapid.SliceOfNDistinct(rapid.Int64Range(0, 1e6), heaps, heaps, rapid.ID).Draw(t, "sizes")...)
		require.NoError(t, err)
		s.At = &p
		s.Match.Line = []game.Position{p}
	}
	return s
}

func TestAnyStateReadsBackTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawState(t)
		back, ignored := games.Parse(s.Link())
		require.Empty(t, ignored)
		require.Regexp(t, fragmentSyntax, s.Link())
		require.Equal(t, s.Rules(), back.Rules())
		require.True(t, s.Bound.Equal(back.Bound))
		back.Game = s.Game
		back.Bound.Value = s.Bound.Value
		require.Equal(t, s, back)
	})
}

// fragmentSyntax is the fragment of RFC 3986.
const fragmentSyntax = `^([A-Za-z0-9._~!$&'()*+,;=:@/?-]|%[0-9A-F]{2})*$`

func FuzzLink(f *testing.F) {
	for link := range links {
		f.Add(link)
	}
	for part := range damages {
		f.Add("M=77&" + part)
	}
	f.Add("tool=play&play=1,5,9;1,3,5&first=computer&mirror=yes&dx=0.25&dy=-0.5&span=9")
	f.Fuzz(func(t *testing.T, link string) {
		s, _ := games.Parse(link)
		require.True(t, slices.Contains(s.Game.Spec().Views, s.View))
		require.Regexp(t, fragmentSyntax, s.Link())
		back, ignored := games.Parse(s.Link())
		require.Empty(t, ignored)
		require.Equal(t, s.Link(), back.Link())
	})
}
