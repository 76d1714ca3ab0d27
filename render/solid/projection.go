package solid

import (
	"math"

	"coldmap/render"
)

// Angles say from where the solid is seen, in degrees. With both at 0, x runs
// to the right, z runs up, and the eye looks along y.
type Angles struct {
	Turn float64 // about the z axis, from −180 to 180. As it grows, the near side moves right.
	Tilt float64 // of the eye above the level, from −90 to 90
}

// FirstAngles are those with which a solid opens.
var FirstAngles = Angles{Turn: 24, Tilt: 19}

// Along holds the angles that look along x, y and z. The other two axes then run right and up, in their order.
var Along = [3]Angles{{Turn: -90}, {}, {Tilt: 90}}

// Plus returns the angles after a further turn and tilt, rounded to what a link holds.
func (a Angles) Plus(turn, tilt float64) Angles {
	tenths := func(degrees float64) float64 { return float64(int(math.Round(10*degrees))) / 10 } // An int has no −0.
	return Angles{tenths(math.Remainder(a.Turn+turn, 360)), tenths(min(max(a.Tilt+tilt, -90), 90))}
}

// A vector is a step along x, y and z, or else right, down and away from the eye.
type vector struct{ x, y, z float64 }

func vectorOf(c render.Cell) vector { return vector{float64(c.X), float64(c.Y), float64(c.Z)} }

func (v vector) dot(w vector) float64   { return v.x*w.x + v.y*w.y + v.z*w.z }
func (v vector) plus(w vector) vector   { return vector{v.x + w.x, v.y + w.y, v.z + w.z} }
func (v vector) times(f float64) vector { return vector{f * v.x, f * v.y, f * v.z} }
func (v vector) point() render.Point    { return render.Point{X: v.x, Y: v.y} }

// length leaves out the depth.
func (v vector) length() float64 { return math.Hypot(v.x, v.y) }

// extent returns how long a cube of one cell is in the direction of a unit vector.
func (v vector) extent() float64 { return math.Abs(v.x) + math.Abs(v.y) + math.Abs(v.z) }

// A projection maps cells to the plot, by parallel lines. It counts from the
// cell that the camera looks at, so it is exact at any distance from the origin.
type projection struct {
	render.Viewport
	right, down, away vector // the plot's directions, as unit vectors among the cells
}

func project(v render.Viewport, a Angles) *projection {
	sinTurn, cosTurn := math.Sincos(a.Turn * math.Pi / 180)
	sinTilt, cosTilt := math.Sincos(a.Tilt * math.Pi / 180)
	return &projection{
		Viewport: v,
		right:    vector{cosTurn, -sinTurn, 0},
		down:     vector{-sinTilt * sinTurn, -sinTilt * cosTurn, -cosTilt},
		away:     vector{cosTilt * sinTurn, cosTilt * cosTurn, -sinTilt},
	}
}

// offset returns the step from what the camera looks at to the middle of a cell.
func (p *projection) offset(c render.Cell) vector {
	return vector{
		float64(c.X-p.X.Cell) - p.X.Frac,
		float64(c.Y-p.Y.Cell) - p.Y.Frac,
		float64(c.Z-p.Z.Cell) - p.Z.Frac,
	}
}

// pixels returns how far right, down and away a step among the cells leads.
func (p *projection) pixels(step vector) vector {
	return vector{step.dot(p.right), step.dot(p.down), step.dot(p.away)}.times(p.Scale())
}

// cells is the inverse of pixels.
func (p *projection) cells(pixels vector) vector {
	return p.right.times(pixels.x).plus(p.down.times(pixels.y)).plus(p.away.times(pixels.z)).times(1 / p.Scale())
}

// place returns where a cell is on the plot, and how many pixels behind what the camera looks at.
func (p *projection) place(c render.Cell) vector {
	return p.pixels(p.offset(c)).plus(vector{p.W / 2, p.H / 2, 0})
}

// slab returns how many pixels the picture reaches before and behind what the camera looks at.
// Without that limit, far-off parts of a magnified solid would sweep through the view as it turns.
func slab(v render.Viewport) float64 { return 3 * max(v.W, v.H) }
