// This file enumerates the moves of a piece from one of their ends.
//
// Each variable of the echelon form is a loop. Fourier–Motzkin elimination, innermost variable first, gives the bounds
// of each loop in terms of the outer ones, and rounding those bounds enforces divisibility. The innermost loop
// is not run: its bounds give a range of cells.

package sweep

import (
	"math"
	"slices"

	"coldmap/game/rulebook/linear"
)

const maxLoopCount = 6

// An affineExpr is a linear expression in a known cell, the largest heap size and the loop variables.
type affineExpr struct {
	known             cell
	maxSize, constant int
	loops             [maxLoopCount]int
}

// A scanState holds the values of the variables of an [affineExpr].
type scanState struct {
	known   cell
	maxSize int
	loops   [maxLoopCount]int
}

// evaluate returns the value of e, counting only the first loopCount loop variables.
func (e *affineExpr) evaluate(state *scanState, loopCount int) int {
	value := e.constant + e.maxSize*state.maxSize + getDotProduct(e.known, state.known)
	for i := range loopCount {
		value += e.loops[i] * state.loops[i]
	}
	return value
}

// A scanner enumerates the other ends of the moves of a piece that have one known end. It is immutable.
type scanner struct {
	domain linear.System // the constraints without a loop variable
	// projection holds for just the known cells that have a move in a table without bounds. It is nil if that set is not known.
	projection condition
	bounds     [][]affineExpr // for each loop, the constraints whose innermost variable it is
	offsets    [axisCount]affineExpr
	stride     cell // how the other end changes with the innermost variable
}

// newScanner fails if a loop is unbounded, or its bounds are too large.
func newScanner(p piece, known moveEnd) (s *scanner, ok bool) {
	form := p.getEchelonForm(known)
	variables := form.getLoopVariables()
	if !form.isEvaluable() || len(variables) > maxLoopCount {
		return nil, false
	}
	toAffine := func(e *linear.Expr) affineExpr {
		result := affineExpr{known: getParameterCoefficients(e), maxSize: int(e.Coefficients[maxSizeParameter]), constant: int(e.Constant)}
		for i, variable := range variables {
			result.loops[i] = int(e.Coefficients[variable])
		}
		return result
	}
	var constraints linear.System
	for _, c := range form.constraints {
		if constraints = constraints.And(linear.NonNegative(c.Expr)); c.IsEquality {
			constraints = constraints.And(linear.NonNegative(c.Negate()))
		}
	}
	s = &scanner{bounds: make([][]affineExpr, len(variables))}
	for axis := getFirstAxis(p.heapCount); axis < axisCount; axis++ {
		offset := form.amounts[axis].Negate()
		if known == targetEnd { // The source must be in the table.
			room := offset
			room.Coefficients[firstParameter+axis]--
			room.Coefficients[maxSizeParameter] = 1
			constraints, offset = constraints.And(linear.NonNegative(room)), form.amounts[axis]
		}
		s.offsets[axis] = toAffine(&offset)
	}
	for i, variable := range slices.Backward(variables) {
		var hasLowerBound, hasUpperBound bool
		for _, c := range constraints {
			if coefficient := c.Coefficients[variable]; coefficient != 0 {
				s.bounds[i] = append(s.bounds[i], toAffine(&c.Expr))
				hasLowerBound, hasUpperBound = hasLowerBound || coefficient > 0, hasUpperBound || coefficient < 0
			}
		}
		if constraints = constraints.Eliminate(variable); !hasLowerBound || !hasUpperBound || !areEvaluable(constraints) {
			return nil, false
		}
	}
	s.domain, s.projection = constraints, form.project()
	if last := len(variables) - 1; last >= 0 {
		s.stride = cell{s.offsets[axisX].loops[last], s.offsets[axisY].loops[last], s.offsets[axisZ].loops[last]}
	}
	return s, true
}

// getDomain returns a condition that holds for each known cell that has a move. If that is the target, maxSize bounds the heaps of the sources.
func (s *scanner) getDomain(maxSize int) condition {
	constraints := slices.Clone(s.domain)
	for i := range constraints {
		c := &constraints[i]
		c.Constant += c.Coefficients[maxSizeParameter] * int64(maxSize)
		c.Coefficients[maxSizeParameter] = 0
	}
	if s.projection != nil {
		return s.projection.intersect(newConvexCondition(constraints, nil))
	}
	return newConvexCondition(constraints, nil)
}

// isUnbounded reports whether every range runs to the edge of the table. The known end must be the target.
func (s *scanner) isUnbounded() bool {
	last := len(s.bounds) - 1
	return s.stride != cell{} && !slices.ContainsFunc(s.bounds[last], func(e affineExpr) bool { return e.loops[last] < 0 && e.maxSize == 0 })
}

// scan visits the other ends of the moves of a cell in the domain, until visit returns false. It returns false in that
// case or after an error. The domain must be that for maxSize.
func (s *scanner) scan(known cell, maxSize int, progress *progressMeter, visit func(cellRange) bool) bool {
	state := scanState{known: known, maxSize: maxSize}
	if len(s.bounds) == 0 {
		return visit(s.getRange(&state, 1))
	}
	return s.runLoop(0, &state, progress, visit)
}

func (s *scanner) runLoop(depth int, state *scanState, progress *progressMeter, visit func(cellRange) bool) bool {
	values, bounds := linear.Span{Low: math.MinInt64, High: math.MaxInt64}, s.bounds[depth]
	for i := range bounds {
		values = values.Restrict(int64(bounds[i].loops[depth]), int64(bounds[i].evaluate(state, depth)))
	}
	low, high := int(values.Low), int(values.High)
	if progress.addWork(8+2*len(bounds)) != nil {
		return false
	}
	if state.loops[depth] = low; depth == len(s.bounds)-1 {
		return low > high || visit(s.getRange(state, high-low+1))
	}
	for ; state.loops[depth] <= high; state.loops[depth]++ {
		if !s.runLoop(depth+1, state, progress, visit) {
			return false
		}
	}
	return true
}

func (s *scanner) getRange(state *scanState, count int) cellRange {
	if s.stride == (cell{}) {
		count = 1
	}
	depth := len(s.bounds)
	offset := cell{s.offsets[axisX].evaluate(state, depth), s.offsets[axisY].evaluate(state, depth), s.offsets[axisZ].evaluate(state, depth)}
	return cellRange{state.known.add(offset), s.stride, count}
}
