package plot

import (
	"slices"
	"strconv"
	"strings"

	"coldmap/game"
	"coldmap/render"
	"coldmap/web/backend"
	"coldmap/web/host"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// A summary is what was in the scene when it last came to rest. Making one is too slow for every frame of a drag.
type summary struct {
	legend markup.HTML
	sight  render.Visibility
	taken  bool
	hint   string // what the caption adds about a solid
	grain  string // what a dot stands for, if that is more than a cell
}

func summarise(scene render.Scene) summary {
	_, sight := scene.Picture.Nearest(scene.View)
	s := summary{legend: legendOf(scene.Legend()), sight: sight, taken: true}
	if space := scene.View.Space; space != nil {
		s.hint = " Drag to turn it."
		s.grain = space.Grain(scene.View)
	}
	return s
}

// Amend returns a caption with what only the scene can tell: that it turns, and what its dots stand for.
func (c *Plot) Amend(title, detail string) (string, string) {
	if c.summary.grain != "" {
		return AmendForCubes(title), "Each stands for " + c.summary.grain + ". Zoom in for finer ones." + c.summary.hint
	}
	return title, detail + c.summary.hint
}

// AmendForCubes rewrites a caption about dots for a picture in which each dot stands for a cube of cells.
func AmendForCubes(caption string) string {
	return strings.Replace(caption, "dot is a", "dot holds a", 1)
}

const noWebGLWords = "The plot needs WebGL 2, which this browser does not offer. " +
	"Turn on hardware acceleration, or try another browser. " +
	"The sums, the inspector, the games, the tables and the data exports work without it."

// Show writes what lies on and under the plot. Awaiting says whether data for it is on its way.
func (c *Plot) Show(page *markup.Page, s state.State, awaiting bool) {
	visible := c.Visible(s)
	page.Set("plot", "aria-busy", visible && (c.drawing || awaiting || c.cancelDebounce != nil))
	page.HTML("legend", c.summary.legend)

	words := ""
	if c.noWebGL && !s.Playing() {
		words = noWebGLWords
	}
	page.Text("no-graphics", words)

	lost := visible && c.summary.taken && (c.summary.sight == render.Elsewhere || c.summary.sight == render.Nowhere)
	page.SetVisible("no-dots", lost)
	page.SetVisible("nearest", c.summary.sight == render.Elsewhere)
	if c.summary.sight == render.Nowhere {
		page.Text("no-dots-status", "Every dot is switched off. The legend switches them on again.")
	} else {
		page.Text("no-dots-status", "No dot is in view.")
	}
	page.Set("banners", "data-side", c.freeSide(s))
	c.ShowTooltip(page, s)
}

// freeSide returns the half of the plot, "above" or "below", where a banner will not hide the inspected position.
func (c *Plot) freeSide(s state.State) string {
	if cell, inView := c.selection(s); inView && c.Viewport(s).Point(cell).Y < c.display.H/2 {
		return "below"
	}
	return "above"
}

// sliderSteps is the number of sizes that the slider covers. Its own numbers are floating point, so it holds an offset.
const sliderSteps = 256

// GetSliderSize returns the size at an offset of the slider.
func (c *Plot) GetSliderSize(offset int64) int64 { return c.sliderStart + offset }

// moveSliderRange makes the slider cover size, if it does not: from 0 if that reaches it, and otherwise centred on it.
func (c *Plot) moveSliderRange(size int64) {
	switch {
	case c.sliderStart <= size && size < c.sliderStart+sliderSteps:
	case size < sliderSteps:
		c.sliderStart = 0
	default:
		c.sliderStart = min(size-sliderSteps/2, game.SizeLimit-sliderSteps)
	}
}

// ShowControls writes the buttons of the views, and the settings that the current one has.
func (c *Plot) ShowControls(page *markup.Page, s state.State) {
	var views []markup.Choice
	for _, view := range backend.Of(s).Views() {
		views = append(views, markup.Choice{Value: string(view.Name), Label: view.Label})
	}
	page.Choices("view", views, string(s.View))
	for _, control := range backend.Controls {
		page.SetVisible(string(control), slices.Contains(backend.ViewOf(s).Controls, control))
	}

	if s.Log {
		page.Bind("axis", "log")
	} else {
		page.Bind("axis", "linear")
	}
	page.Bind("slope", s.Slope.Text)
	page.Set("slope", "--digits", max(len(s.Slope.Text), len("such as phi")))
	if c.IsSolid(s) {
		axes := pictureOf(s).Axes()
		page.Text("look-a", axes.X.Brief)
		page.Text("look-b", axes.Y.Brief)
		page.Text("look-c", axes.Z.Brief)
	}
	page.Set("orders", host.Checked, s.AllOrders)
	var fixable []markup.HTML
	for _, name := range s.Game.Spec().Fixable {
		fixable = append(fixable, markup.El("option", markup.Attr("value", name), name, " ="))
	}
	page.SetVisible("fixed", fixable != nil)
	page.HTML("fixed", fixable)
	page.Bind("fixed", s.FixedHeap())
	page.Bind("width", strings.TrimPrefix(strconv.FormatInt(s.Width, 10), "0")) // The default, 0, is an empty field.
	page.Bind("heap", s.Heap)
	page.Set("heap", "--digits", len(strconv.FormatInt(s.Heap, 10)))
	page.Bind("heap-slider", s.Heap-c.sliderStart)
	page.Set("heap-slider", "aria-valuetext", s.Heap)
	page.Set("value", "--digits", max(len(ValueText(s)), len("a value")))
}

// ValueText returns what the field for the lit Grundy value holds for a state.
func ValueText(s state.State) string {
	if s.Value == state.NoValue {
		return ""
	}
	return strconv.FormatInt(s.Value, 10)
}
