package points

import (
	"math"

	"coldmap/render"
)

// FitSlope returns the slope of the ray from the origin that a set's cells follow. It is 0 if every x is.
func FitSlope(set Set) float64 {
	var f Fit
	set.Walk(func(Cluster) bool { return true }, func(cells []render.Cell) {
		for _, cell := range cells {
			f.Add(cell.X, 1, cell.Y)
		}
	})
	return f.Slope()
}

// SlopeError estimates the error of a slope that was fitted to set. A slope that is off by this much would
// tilt the line, over the columns of set, by as much as the cells deviate from it. It is 0 if they do not.
func SlopeError(set Set, slope float64) float64 {
	// Clusters this much narrower than their distance from the origin have tight bounds, and are not unpacked.
	const narrowRatio = 256
	minResidual, maxResidual := math.Inf(1), math.Inf(-1)
	var maxX int64
	add := func(c Cluster) {
		tilt0, tilt1 := (c.Slope-slope)*float64(c.X0), (c.Slope-slope)*float64(c.X1)
		minResidual, maxResidual = min(minResidual, c.Lo+min(tilt0, tilt1)), max(maxResidual, c.Hi+max(tilt0, tilt1))
		maxX = max(maxX, c.X1)
	}
	enter := func(c Cluster) bool {
		isNarrow := c.Count > 0 && narrowRatio*(c.X1-c.X0) <= c.X0
		if isNarrow {
			add(c)
		}
		return !isNarrow
	}
	set.Walk(enter, func(cells []render.Cell) {
		for _, cell := range cells {
			add(Single(cell))
		}
	})
	if maxX == 0 {
		return 0
	}
	return (maxResidual - minResidual) / 2 / float64(maxX)
}

// A Fit holds the sums over some cells that least squares needs.
type Fit struct{ count, x, y, xx, xy float64 }

// Add adds some cells of a column, given the sum of their y.
func (f *Fit) Add(column, count, sumY int64) {
	x, n, y := float64(column), float64(count), float64(sumY)
	f.count += n
	f.x += n * x
	f.y += y
	f.xx += n * x * x
	f.xy += x * y
}

// Slope returns that of the least-squares line. The line need not pass through the origin: cells that
// all lie a little above a ray would then tilt it, and their residuals would seem to drift.
// If it misses the origin by far, the cells follow no one ray, and the ray through their mean stands in.
func (f *Fit) Slope() float64 {
	if f.x == 0 {
		return 0
	}
	const tolerance = 0.05
	throughMean := f.y / f.x
	leastSquares := (f.count*f.xy - f.x*f.y) / (f.count*f.xx - f.x*f.x)
	if math.Abs(leastSquares-throughMean) < tolerance*throughMean { // With a single column it is NaN, and this is false.
		return leastSquares
	}
	return throughMean
}
