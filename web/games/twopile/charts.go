package twopile

import (
	"math"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/render"
	"coldmap/render/chart"
	picture "coldmap/render/games/twopile"
	"coldmap/solver/twopile"
	"coldmap/web/backend"
	"coldmap/web/state"
)

func (b *BackEnd) newCharts() *backend.Charts {
	return &backend.Charts{
		X:        "a",
		Y:        "b",
		Title:    "Every dot is a losing pair (a, b)",
		Ratios:   ", the larger pile over the smaller. Each band is a beam.",
		Slopes:   b.slopes,
		SeriesOf: b.beamOf,
		Picture: func(s state.State, c chart.Chart, slopes []chart.Slope) render.Picture {
			return b.pairs(s, c.Style).Chart(c, slopes)
		},
	}
}

// knownSlopes returns the slope of each beam, or nil if they are not known.
func (b *BackEnd) knownSlopes() []float64 {
	switch {
	case b.rules == game.Standard():
		return []float64{twopile.Lower: twopile.LowerSlope, twopile.Upper: twopile.UpperSlope}
	case b.isWythoff():
		return []float64{math.Phi}
	case b.playsAsNim():
		slopes := make([]float64, b.beams.Len())
		slopes[0] = 1 // The other beams have no pairs.
		return slopes
	}
	return nil
}

func (b *BackEnd) isWythoff() bool { return b.rules.String() == "1,1" }

// playsAsNim reports whether every pair has a = b. That is so if no move takes the same amount from both piles.
func (b *BackEnd) playsAsNim() bool {
	for _, v := range b.rules.Vectors() {
		if v.P == v.Q {
			return false
		}
	}
	return true
}

// fitReach returns the a + b up to which a state's slopes are fitted, or 0 if they need not be.
// It is the bound, unless that is too small for a slope that holds across a chart.
func (b *BackEnd) fitReach(s state.State) int64 {
	const least = 1_000_000
	if s.Slope.Text != "" || b.knownSlopes() != nil {
		return 0
	}
	return max(s.Bound.Clamp(b.table.Limit()), least)
}

// slopes returns the slopes of the beams. Until the table has all the pairs to fit them to, it uses those up to a power of ten.
func (b *BackEnd) slopes(s state.State) backend.Slopes {
	if known := b.knownSlopes(); known != nil {
		slopes := backend.Slopes{Source: "known for these moves"}
		for _, value := range known {
			slopes.Values = append(slopes.Values, chart.Slope{Value: value})
		}
		return slopes
	}
	reach := b.fitReach(s)
	if reach == 0 { // The typed slope takes their place.
		return backend.Slopes{Values: make([]chart.Slope, b.beams.Len())}
	}
	if built := b.table.Reach(); built < reach {
		reach = int64(math.Pow10(int(math.Log10(float64(max(built, 1))))))
	}
	values := b.fitted.Get(reach, func() []chart.Slope {
		values := make([]chart.Slope, b.beams.Len())
		for beam := range values {
			values[beam] = picture.FitSlope(b.table, beam, reach)
		}
		return values
	})
	return backend.Slopes{Values: values, Source: "fitted to each beam’s pairs with a + b ≤ " + spell.Grouped(reach)}
}
