package render

// A Picture is one view of one game. It is a plain value, and cheap to make.
//
// With these methods alone, it is a grid of square cells with marks on plain paper.
// The interfaces below add to that, and the scene uses those that a picture has.
type Picture interface {
	// Styled returns the picture's style. Embedding a [Style] provides it.
	Styled() Style
	// Version changes whenever the picture would look different in the same style.
	Version() Version
	// Viewport returns what a camera sees on a plot of some size.
	Viewport(Camera, Size) Viewport
	// Corner returns the cell for [Viewport.Fit] to show a bound, and whether all of the bound can be plotted.
	Corner(bound int64) (top Cell, whole bool)
	// Nearest says whether a dot is in view, and if none is, returns the nearest.
	Nearest(Viewport) (Cell, Visibility)
	// Axes describes the axes.
	Axes() Axes
	// Marks appends the dots and dashes that are in view.
	Marks(Viewport, []Mark) []Mark
	// Legend lists the layers that are in view or switched off.
	Legend(Viewport) []Layer
}

// A Tiled picture colours every cell, under its marks.
type Tiled interface {
	Ground(Viewport) Ground
}

// A Numbered picture writes numbers in its cells.
type Numbered interface {
	// Numerals appends the numbers that are in view.
	Numerals(Viewport, []Numeral) []Numeral
}

// An Outlined picture shows the region that the bound covers.
type Outlined interface {
	// Outline returns the part of that region's edge that is in view.
	Outline(Viewport) Path
}

// A Tagged picture has names written beside its parts.
type Tagged interface {
	// Tags returns the names, the most important first.
	Tags(Viewport) []Tag
	// HasDots reports whether a dot lies in a rectangle, which a tag must then keep out of.
	HasDots(Viewport, Rect) bool
}

// A Partial picture draws from data that are built on demand, from the origin outward.
type Partial interface {
	// Need returns how far the data must reach to fill a view, or 0 if the view is wholly out of range.
	Need(Viewport) int64
}

// A Raster is a picture that is not a grid. It places its cells itself, and has too many
// dots for marks, so it paints pixels. Those lie over its marks.
type Raster interface {
	// Point returns where a cell is shown.
	Point(Viewport, Cell) Point
	// CellAt returns the cell that is shown at a point, if any.
	CellAt(Viewport, Point) (Cell, bool)
	// Paint paints on a bitmap, which starts transparent. If it can leave detail
	// for later frames, it does so once hasTime is false, and is then not complete.
	Paint(v Viewport, b *Bitmap, hasTime func() bool) (complete bool)
}

// A Chart is a picture that plots a value for each losing cell against its column.
type Chart interface {
	Raster
	// Ranged fits the y axis to what is in view. Placing and drawing need that.
	Ranged(Viewport) Viewport
	// Gaps returns the parts of the plot that have no data. A later one is drawn over an earlier one.
	Gaps(Viewport) []Gap
	// Next returns the plotted cell that follows another, in order of x and then of y, if there is one.
	Next(Cell) (Cell, bool)
	// Previous is like Next, in the other direction.
	Previous(Cell) (Cell, bool)
}

// A Charted picture is a grid that knows where it shows the dots that a chart has in each column.
// [Carry] asks it, to keep the place when the user switches between the two.
type Charted interface {
	// Columns returns the first and the last column of a chart of the dots in view.
	Columns(Viewport) (first, last int64)
	// ShowColumns returns the camera that shows the dots that a chart has in some columns.
	ShowColumns(v Viewport, first, last int64) Camera
}

// A Visibility says where the nearest dot is.
type Visibility int

// The visibilities.
const (
	InView    Visibility = iota
	Elsewhere            // No dot is in view, but there is one to go to.
	Unknown              // The view's dots are not built yet.
	Nowhere              // Every dot is switched off.
)

// A Version identifies the state of a picture or a ground, so that what was painted for it can be reused.
type Version struct {
	Subject string // what is shown, such as a game and a view; tiles of another subject are of no use
	Look    string // its settings; tiles of another look can stand in until they are repainted
	Data    int64  // how far its data reach; tiles from less data can stand in too, and final ones stay good
}

// A FrameKey is equal for two scenes if they differ only in what the pen draws.
type FrameKey struct {
	Version Version
	Style   Style
	Camera  Camera
	Size    Size
}

// KeyOf returns the key of a scene, without the cost of making it.
func KeyOf(p Picture, camera Camera, size Size) FrameKey {
	return FrameKey{p.Version(), p.Styled(), camera, size}
}

// A Style is what every picture is drawn with.
type Style struct {
	Theme     *Theme
	Hidden    Hidden
	TypeScale float64 // how many times its usual size text is; 0 counts as 1
}

// Styled implements [Picture] for a picture that embeds its style.
func (s Style) Styled() Style { return s }

// Scaled returns a length that grows with the text.
func (s Style) Scaled(pixels float64) float64 {
	if s.TypeScale == 0 {
		return pixels
	}
	return pixels * s.TypeScale
}

// A Mark is a line with round ends. If they coincide, it is a dot.
type Mark struct {
	From, To Point
	Radius   float64
	Colour   Colour
	Hollow   bool
}

// A Gap is a part of the plot that is hatched because it has no data.
type Gap struct {
	Polygon []Point
	Why     Layer
}
