// This file finds directions along which a piece can be reduced to its facets: the points
// at which one stride back would violate a constraint. A facet has one dimension less.

package sweep

import (
	"slices"

	"coldmap/game/rulebook/linear"
)

// splitCone returns the facets of a piece of dimension 2 or more, and the direction in which extending the source
// of each of their moves gives the whole piece. That direction leaves its row. It fails if the piece has none.
func (p piece) splitCone(form *echelonForm, progress *progressMeter) (facets []piece, direction cell, ok bool) {
	// Small strides keep the lines along the direction within a few megabytes.
	const maxStride = 4
	var bestRates []int64
	for _, candidate := range form.getCandidateDirections() {
		rates, stride := form.getRates(&candidate, len(p.constraints))
		if slices.Min(rates) >= 0 && !stride.staysInRow() && stride.getMax() <= maxStride && isThinner(rates, bestRates) {
			bestRates, direction = rates, stride
		}
	}
	if bestRates == nil {
		return nil, direction, false
	}
	facets, ok = p.appendFacets(nil, bestRates, progress)
	return facets, direction, ok
}

// isThinner reports whether the facets for the positive rates have fewer slices than those for best, which may be nil.
func isThinner(rates, best []int64) bool {
	return best == nil || countFacetSlices(rates) < countFacetSlices(best)
}

func countFacetSlices(rates []int64) (count int64) {
	for _, rate := range rates {
		count += max(rate, 0)
	}
	return count
}

// appendFacets appends the points of p from which one stride back along a direction violates a constraint. The constraints change along it at these rates.
func (p piece) appendFacets(pieces []piece, rates []int64, progress *progressMeter) (result []piece, ok bool) {
	for i, rate := range rates {
		for value := range rate {
			if pieces, ok = p.getSlice(p.constraints[i].Expr, value).appendSlices(pieces, progress); !ok {
				return nil, false
			}
		}
	}
	return pieces, true
}

// findRepetition returns the rates of the constraints along a direction that changes no move, or nil if its facets are too thick.
func (f *echelonForm) findRepetition(constraintCount int) (best []int64) {
	for _, variable := range f.existential {
		for _, direction := range []linear.Expr{linear.Variable(variable), linear.Variable(variable).Negate()} {
			rates, _ := f.getRates(&direction, constraintCount)
			if count := countFacetSlices(rates); count > 0 && count <= maxRemainderSliceCount && isThinner(rates, best) {
				best = rates
			}
		}
	}
	return best
}

// getRates returns how the first constraints and the amounts change along a direction.
func (f *echelonForm) getRates(direction *linear.Expr, constraintCount int) (rates []int64, stride cell) {
	for i := range constraintCount {
		rates = append(rates, getRate(&f.constraints[i].Expr, direction))
	}
	return rates, cell{int(getRate(&f.amounts[axisX], direction)), int(getRate(&f.amounts[axisY], direction)), int(getRate(&f.amounts[axisZ], direction))}
}

// getCandidateDirections returns vectors in the undetermined variables: each axis, and each edge of a constraint between two axes.
func (f *echelonForm) getCandidateDirections() (directions []linear.Expr) {
	variables := slices.Concat(f.free, f.existential)
	for i, a := range variables {
		directions = append(directions, linear.Variable(a))
		for _, b := range variables[:i] {
			for _, c := range f.constraints {
				var edge linear.Constraint
				edge.Coefficients[a], edge.Coefficients[b] = c.Coefficients[b], -c.Coefficients[a]
				edge = edge.Normalize()
				directions = append(directions, edge.Expr, edge.Negate())
			}
		}
	}
	return directions
}

// getRate returns how much e changes along a direction, whose coefficients are a vector.
func getRate(e, direction *linear.Expr) (rate int64) {
	for variable, coefficient := range &direction.Coefficients {
		rate += coefficient * e.Coefficients[variable]
	}
	return rate
}
