// This file turns a picture in three dimensions.

package plot

import (
	"coldmap/render"
	"coldmap/web/state"
)

// IsSolid reports whether a state's picture has three dimensions.
func (c *Plot) IsSolid(s state.State) bool { return c.Viewport(s).Space != nil }

// turnByDrag makes the near side follow a pointer. A drag across the plot's shorter side is half a turn.
func (c *Plot) turnByDrag(s *state.State, m render.Motion) {
	degrees := 180 / min(c.size().W, c.size().H)
	s.Angles = s.Angles.Plus(degrees*(m.To.X-m.From.X), degrees*(m.To.Y-m.From.Y))
}

// TurnByKey moves the near side a little in a direction. The tooltip goes to the middle.
func (c *Plot) TurnByKey(s *state.State, direction render.Point) {
	const degrees = 5
	middle := c.Viewport(*s).Middle()
	c.pointer = &middle
	s.Angles = s.Angles.Plus(degrees*direction.X, degrees*direction.Y)
}

// A fit is a camera that shows all the cells up to top.
type fit struct {
	camera render.Camera
	top    render.Cell
}

// FollowBound fits a solid anew if the bound has changed. It also does if a proof has changed
// the solid's box, unless the camera has moved since it was fitted. Flat pictures stay where they are.
func (c *Plot) FollowBound(s *state.State) {
	if !c.IsSolid(*s) {
		return
	}
	bound := s.Bound.Clamp(s.Game.Spec().OpeningBound)
	top, _ := pictureOf(*s).Corner(bound)
	if !s.Bound.Equal(c.bound) || s.Camera == c.fit.camera && top != c.fit.top {
		c.FrameBound(s, bound)
	}
}
