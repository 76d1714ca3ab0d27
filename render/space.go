package render

// A Space lays cells out in three dimensions. A viewport that has one leaves it to place
// the cells and to steer the camera, and the scene leaves it the axes. See package solid.
type Space interface {
	// Point returns where a cell is shown.
	Point(Viewport, Cell) Point
	// Shows reports whether a cell is in view, even if dots hide it.
	Shows(Viewport, Cell) bool
	// Moved returns the camera after a pan or a zoom.
	Moved(Viewport, Motion) Camera
	// Fit returns the camera that shows all of the space.
	Fit(Viewport) Camera
	// Framing returns a camera that shows some cells.
	Framing(v Viewport, cells ...Cell) Camera
	// CellRadius returns the radius of the dot of one cell.
	CellRadius(Viewport) float64
	// Grain says what a dot stands for, if that is more than one cell.
	Grain(Viewport) string
	// DrawAxes labels the axes, on the plot and in its margins.
	DrawAxes(Pen, Viewport, Margins)
}
