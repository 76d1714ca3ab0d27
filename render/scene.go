package render

// A Scene is everything that the plot shows at one moment.
type Scene struct {
	Picture Picture
	View    Viewport
	Style
	Margins    Margins
	BoundLabel string // names the outline in the legend
	Notes
	Inset *Inset // nil while the origin is near, and on a small plot

	onPaper bool // It is a poster's, and has no page around it.
}

// Margins are the room around the plot that the axes are drawn in.
type Margins struct{ Left, Top, Right, Bottom float64 }

// Around returns a plot together with its margins.
func (m Margins) Around(plot Size) Rect {
	return Rect{Point{-m.Left, -m.Top}, Point{plot.W + m.Right, plot.H + m.Bottom}}
}

// NewScene returns a scene without notes.
func NewScene(p Picture, camera Camera, size Size, margins Margins) Scene {
	s := plainScene(p, camera, size)
	s.Margins = margins
	s.Inset = s.inset()
	return s
}

func plainScene(p Picture, camera Camera, size Size) Scene {
	return Scene{Picture: p, View: ViewOf(p, camera, size), Style: p.Styled()}
}

// ViewOf returns a picture's viewport, ready to draw: a chart's has its y axis too.
func ViewOf(p Picture, camera Camera, size Size) Viewport {
	v := p.Viewport(camera, size)
	if chart, ok := p.(Chart); ok {
		return chart.Ranged(v)
	}
	return v
}

// Point returns where a cell is shown.
func (s Scene) Point(c Cell) Point {
	if raster, ok := s.Picture.(Raster); ok {
		return raster.Point(s.View, c)
	}
	return s.View.Point(c)
}

// CellAt returns the cell that is shown at a point, if any.
func (s Scene) CellAt(at Point) (Cell, bool) {
	if s.Inset.Contains(at) {
		return Cell{}, false
	}
	if raster, ok := s.Picture.(Raster); ok {
		return raster.CellAt(s.View, at)
	}
	c := s.View.CellAt(at)
	return c, c.X >= 0 && c.Y >= 0
}

func (s Scene) outline() Path {
	if outlined, ok := s.Picture.(Outlined); ok {
		return outlined.Outline(s.View)
	}
	return nil
}

// Marks appends the marks of the picture, after the lines that rule a chart.
func (s Scene) Marks(marks []Mark) []Mark {
	if s.View.Chart {
		for _, t := range s.leftSide().ticks {
			marks = append(marks, Mark{From: Point{0, t.at}, To: Point{s.View.W, t.at}, Radius: 0.5, Colour: s.Theme.Rule()})
		}
	}
	return s.Picture.Marks(s.View, marks)
}

// Annotate draws the axes around the plot and the notes on it. The pen's origin
// is the plot's top left.
func (s Scene) Annotate(pen Pen) {
	if space := s.View.Space; space != nil {
		space.DrawAxes(pen, s.View, s.Margins)
		pen.Clip(s.View.Rect(), func() { s.drawNotes(pen) })
		return
	}
	bottom, left := s.bottomSide(), s.leftSide()
	pen.Clip(s.View.Rect(), func() {
		s.drawGaps(pen, Point{})
		s.drawEdges(pen, bottom, left)
		pen.Stroke(s.outline(), Line{Colour: s.Theme.Outline(), Width: 1.25, Dashed: true})
		s.drawRays(pen)
		s.drawTags(pen)
		s.drawNotes(pen)
	})
	s.drawAxes(pen, bottom, left)
	if s.Inset != nil {
		s.Inset.annotate(pen)
	}
}

// drawGaps hatches the gaps of a plot whose top left is at a point.
func (s Scene) drawGaps(pen Pen, origin Point) {
	chart, ok := s.Picture.(Chart)
	if !ok {
		return
	}
	for _, gap := range chart.Gaps(s.View) {
		for i := range gap.Polygon {
			gap.Polygon[i] = gap.Polygon[i].Plus(origin)
		}
		hatch(pen, gap.Polygon, gap.Why.Colour, s.Theme.Ink)
	}
}
