package backend

import (
	"fmt"
	"strings"

	"coldmap/game"
	"coldmap/render"
	"coldmap/render/chart"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// The names of the charts.
const (
	RatioView    state.View = "ratio"
	ResidualView state.View = "residual"
)

// IsChart reports whether a state shows a chart.
func IsChart(s state.State) bool { return s.View == RatioView || s.View == ResidualView }

// Charts makes the charts of a game with two heaps, and the words about their values.
type Charts struct {
	X, Y   string // the letters of the heaps
	Title  string // says what a dot is
	Ratios string // says more about the chart of ratios

	// Slopes returns the slopes that residuals are measured from unless the user types one.
	Slopes func(state.State) Slopes
	// SeriesOf returns the index of a position's slope.
	SeriesOf func(game.Position) int
	// Picture fills in a chart that has its settings. The slopes are nil for one of ratios.
	Picture func(s state.State, c chart.Chart, slopes []chart.Slope) render.Picture

	cache chart.Cache
}

// Slopes are those of a chart's series, and where they come from.
type Slopes struct {
	Values []chart.Slope
	Source string // as in "fitted to the pairs with a + b ≤ 1,000"
}

func (s Slopes) sentence() string { return "The slope is " + s.Source + "." }

// slopes returns the slopes of a state.
func (c *Charts) slopes(s state.State) Slopes {
	slopes := c.Slopes(s)
	if s.Slope.Text == "" {
		return slopes
	}
	typed := Slopes{Source: "typed: " + s.Slope.Text}
	for range slopes.Values {
		typed.Values = append(typed.Values, chart.Slope{Value: s.Slope.Value})
	}
	return typed
}

// Views returns the two views.
func (c *Charts) Views() []View {
	return []View{
		{
			Name:     RatioView,
			Label:    "Ratio",
			Title:    c.Title,
			Detail:   "Its height is " + c.Y + "/" + c.X + c.Ratios,
			Controls: []Control{AxisControl},
			Picture: func(s state.State, look Appearance) render.Picture {
				return c.Picture(s, chart.Chart{Style: look.Style, Log: s.Log, Cache: &c.cache}, nil)
			},
			Tooltip: func(_ state.State, p game.Position, _ bool) string { return c.Y + "/" + c.X + " = " + ratio(p) },
		},
		{
			Name:          ResidualView,
			Label:         "Residuals",
			Title:         c.Title,
			Detail:        "Its height is " + c.Y + " − slope·" + c.X + ".",
			CaptionSuffix: func(s state.State) string { return c.slopes(s).sentence() },
			Controls:      []Control{AxisControl, SlopeControl},
			Picture: func(s state.State, look Appearance) render.Picture {
				settings := chart.Chart{Style: look.Style, Residual: true, Log: s.Log, Cache: &c.cache}
				return c.Picture(s, settings, c.slopes(s).Values)
			},
			Tooltip: func(s state.State, p game.Position, _ bool) string {
				formula, value := c.residual(s, p)
				return formula + " = " + value
			},
		},
	}
}

func ratio(p game.Position) string { return fmt.Sprintf("%.8f", float64(p.B)/float64(p.A)) }

// residual returns a position's residual, as a formula and its value.
func (c *Charts) residual(s state.State, p game.Position) (formula, value string) {
	slope := c.slopes(s).Values[c.SeriesOf(p)]
	value = fmt.Sprintf("%.3f", float64(p.B)-slope.Value*float64(p.A))
	factor := slope.String()
	if slope.IsFitted { // Its significant decimals alone would not give this value.
		factor = "slope"
	}
	return c.Y + " − " + factor + "·" + c.X, strings.Replace(value, "-", "−", 1)
}

// Describe gives the values that the charts plot for a position, for the Position tab.
func (c *Charts) Describe(s state.State, p game.Position) markup.HTML {
	var lines []markup.HTML
	if p.A > 0 {
		lines = append(lines, markup.El("div", markup.ID("ratio"), "Ratio: ", c.Y, "/", c.X, " = ", ratio(p)))
	}
	formula, value := c.residual(s, p)
	lines = append(lines, markup.El("div", markup.ID("residual"), "Residual: ", formula, " = ", value))
	slopes := c.slopes(s)
	if slope := slopes.Values[c.SeriesOf(p)]; slope.IsFitted {
		slopes.Source = slope.String() + ", " + slopes.Source
	}
	return markup.El("div", lines, markup.Aside(slopes.sentence()))
}
