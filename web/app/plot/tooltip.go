package plot

import (
	"errors"
	"fmt"

	"coldmap/game/spell"
	"coldmap/render"
	"coldmap/solver"
	"coldmap/web/backend"
	"coldmap/web/host"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// ShowTooltip writes the tooltip at the pointer.
func (c *Plot) ShowTooltip(page *markup.Page, s state.State) {
	cell, found := c.hovered(s)
	page.SetVisible("cursor", found && !c.Held())
	if !found {
		page.Set("cursor", "data-cell", host.Absent)
		page.HTML("cursor")
		return
	}
	place := fmt.Sprint(cell.X, ",", cell.Y)
	if c.IsSolid(s) {
		place += fmt.Sprint(",", cell.Z)
	}
	page.Set("cursor", "data-cell", place)
	if c.Held() {
		return
	}
	heading, details := Describe(s, cell)
	parts := []any{markup.Bold(heading)}
	for _, detail := range details {
		parts = append(parts, " ", markup.El("div", detail))
	}
	page.HTML("cursor", parts...)

	side := ""
	if c.pointer.X > c.display.W/2 {
		side += "left "
	}
	if c.pointer.Y > c.display.H/2 {
		side += "above"
	}
	page.Set("cursor", "data-side", side)
	page.Set("cursor", "--x", fmt.Sprintf("%.0fpx", c.pointer.X))
	page.Set("cursor", "--y", fmt.Sprintf("%.0fpx", c.pointer.Y))
}

// hovered returns the cell under the pointer. On a chart, finding the nearest pair waits for the picture to rest.
func (c *Plot) hovered(s state.State) (render.Cell, bool) {
	if c.pointer == nil || !c.Visible(s) {
		return render.Cell{}, false
	}
	if _, isChart := c.picture.(render.Chart); isChart && (c.drawing || c.Held() || c.cancelDebounce != nil) {
		return render.Cell{}, false
	}
	return c.CellAt(*c.pointer)
}

// Describe names the position of a cell with its verdict, and gives a winning move and whatever the view adds.
// In a match it gives nothing away.
func Describe(s state.State, cell render.Cell) (heading string, details []string) {
	picked, err := backend.Of(s).Pick(s, cell)
	if s.Playing() && s.View == state.Solid {
		return picked.DisplayedSizes().String(), nil
	}
	if err != nil || s.Playing() {
		heading = "Cell " + spell.Grouped(cell.X) + " across, " + spell.Grouped(cell.Y) + " up"
		if err != nil && !s.Playing() {
			details = append(details, spell.Sentence(err))
		}
		return heading, details
	}
	sizes := picked.DisplayedSizes()
	verdict, err := solver.Judge(s.Solver(), sizes...)
	switch {
	case errors.Is(err, solver.ErrNotPrepared):
		return sizes.String() + " is not built yet", nil
	case err != nil:
		return sizes.String(), []string{spell.Sentence(err)}
	}
	heading = sizes.String() + " is losing"
	if !verdict.Losing {
		heading = sizes.String() + " is winning"
	}
	if len(verdict.Destinations) > 0 {
		details = append(details, markup.Capitalised(verdict.Destinations[0].Ways[0].Words))
	}
	if remark := backend.ViewOf(s).Tooltip(s, picked.Position, verdict.Losing); remark != "" {
		details = append(details, remark)
	}
	return heading, details
}
