package state

import (
	"coldmap/game"
	"coldmap/render"
	"coldmap/render/solid"
)

// A Viewpoint is the part of a state that selects what the picture shows. It is comparable.
type Viewpoint struct {
	view        View
	camera      render.Camera
	rows        float64
	heap, width int64
	fixed       string
	angles      solid.Angles
	at          game.Position
	hasAt       bool
	mirror      bool
}

// Viewpoint returns the viewpoint of s.
func (s State) Viewpoint() Viewpoint {
	v := Viewpoint{
		view: s.View, camera: s.Camera, rows: s.Rows, heap: s.Heap, width: s.Width, fixed: s.Fixed, angles: s.Angles, mirror: s.Mirror,
	}
	if s.At != nil {
		v.at, v.hasAt = *s.At, true
	}
	return v
}

// SetViewpoint gives s the viewpoint of other.
func (s *State) SetViewpoint(other State) {
	s.View, s.Camera, s.Rows, s.Angles = other.View, other.Camera, other.Rows, other.Angles
	s.Heap, s.Width, s.Fixed = other.Heap, other.Width, other.Fixed
	s.At, s.Mirror = other.At, other.Mirror
}
