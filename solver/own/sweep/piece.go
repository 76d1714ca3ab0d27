// This file splits a linear form into pieces that are cheap to enumerate.
//
// A piece is a polyhedron whose integer points are moves. The cost of a piece grows with its dimension, and three
// splits lower that:
//
//   - A thin piece is cut into slices. take n, m if abs(n - m) < 3 becomes five rays, one for each value of n − m,
//     and n mod 3 != 0 becomes two, one for each remainder.
//   - A piece that repeats its moves along some direction has them all on the facets that face it.
//     take 2n + 3m, 0 becomes two rays, for m = 0 and m = 1.
//   - A piece that is unbounded in some direction is a cone. It equals its facets, each extended along that direction.
//     take n, m if n > m is the ray n = m + 1 extended along (1, 0).

package sweep

import (
	"coldmap/game/rulebook"
	"coldmap/game/rulebook/linear"
)

const (
	maxSliceCount          = 16 // of a thin piece
	maxRemainderSliceCount = 64 // of a piece with an existential variable, such as the quotient of a mod
	maxPieceCount          = 256
	// pieceWork is the work of testing one polyhedron a few times for feasibility.
	pieceWork = 20_000
)

// A piece is a set of moves, or with no amounts a set of cells. Its variables are those of a [rulebook.LinearForm].
type piece struct {
	constraints linear.System
	amounts     [axisCount]linear.Expr
	heapCount   int
}

// getPieces returns the pieces of a move or a condition. It fails if that is not linear, or has too many.
func getPieces(line *rulebook.Line, heapCount int, progress *progressMeter) (pieces []piece, ok bool) {
	form, err := line.LinearForm()
	if progress.addWork(pieceWork) != nil || err != nil || len(form.Cases) > maxPieceCount {
		return nil, false
	}
	for _, c := range form.Cases {
		polyhedron, isExact := form.Polyhedron(c)
		if !isExact || c.Uses>>firstParameter != 0 {
			return nil, false
		}
		p := piece{constraints: polyhedron.Constraints, heapCount: heapCount}
		copy(p.amounts[getFirstAxis(heapCount):], polyhedron.Amounts)
		for variable := range firstParameter {
			if variable < heapCount || c.Uses.Has(variable) {
				p.constraints = p.constraints.And(linear.NonNegative(linear.Variable(variable)))
			}
		}
		if pieces, ok = p.appendSlices(pieces, progress); !ok {
			return nil, false
		}
	}
	return pieces, true
}

func (p piece) intersect(constraints ...linear.Constraint) piece {
	p.constraints = p.constraints.And(constraints...)
	return p
}

// appendSlices appends p to pieces, cut into slices as long as it is thin.
func (p piece) appendSlices(pieces []piece, progress *progressMeter) (result []piece, ok bool) {
	form := p.getEchelonForm(targetEnd)
	if progress.addWork(pieceWork) != nil || !form.isEvaluable() || len(pieces) == maxPieceCount {
		return nil, false
	}
	if form.isEmpty() || !p.constraints.IsFeasible() {
		return pieces, true
	}
	if _, isTranslation := form.getTranslation(); isTranslation || form.getDimension() == 0 {
		return append(pieces, p), true
	}
	thinnest, bounds, found := p.findThinnestConstraint(form)
	if !found {
		if rates := form.findRepetition(len(p.constraints)); rates != nil {
			return p.appendFacets(pieces, rates, progress)
		}
		return append(pieces, p), true
	}
	for value := bounds.Min; value <= bounds.Max; value++ {
		if pieces, ok = p.getSlice(thinnest, value).appendSlices(pieces, progress); !ok {
			return nil, false
		}
	}
	return pieces, true
}

// findThinnestConstraint returns the expression with the fewest values among those whose slices have a lower dimension.
// One that the source of a move determines only restricts where the move exists, so it counts only if it has one value.
func (p piece) findThinnestConstraint(form *echelonForm) (thinnest linear.Expr, bounds rulebook.Interval, found bool) {
	maxCount, fromSource := int64(maxSliceCount), p.getEchelonForm(sourceEnd)
	if len(form.existential) > 0 {
		maxCount = maxRemainderSliceCount
	}
	for i, c := range p.constraints {
		if form.isDetermined(i) {
			continue
		}
		low, high := p.constraints.Bounds(c.Expr)
		if low = max(low, 0); high-low < maxCount && (high == low || !fromSource.isDetermined(i) || len(form.existential) > 0) {
			thinnest, bounds, found, maxCount = c.Expr, rulebook.Interval{Min: low, Max: high}, true, high-low
		}
	}
	return thinnest, bounds, found
}

// getSlice returns the points of p at which e has this value.
func (p piece) getSlice(e linear.Expr, value int64) piece {
	e.Constant -= value
	return p.intersect(linear.Zero(e))
}

// canStayInRow returns false only if every move of the piece leaves its row.
func (p piece) canStayInRow() bool {
	return p.constraints.And(linear.Zero(p.amounts[axisX]), linear.Zero(p.amounts[axisY])).IsFeasible()
}
