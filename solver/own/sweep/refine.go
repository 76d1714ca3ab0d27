// This file improves the analysis of each move with what is known of the whole game.

package sweep

import (
	"slices"

	"coldmap/game/rulebook"
	"coldmap/game/rulebook/linear"
)

// refineMoves simplifies the guards, merges translations, and inverts the rays for which that is cheaper. Afterwards a guard is
// exact only for positions, and a guard on sources only for solved cells. A translation may also hold another line's moves.
func (a *analysis) refineMoves(progress *progressMeter) {
	solvedPositions := a.positions.intersect(condition{{constraints: a.getSortedConstraints()}})
	simplified := map[*conjunction]condition{} // The variants of a line can share one guard.
	for _, m := range a.moves {
		if len(m.guard) > 0 {
			if _, found := simplified[&m.guard[0]]; !found {
				simplified[&m.guard[0]] = m.guard.simplifyWithin(solvedPositions, progress)
			}
			m.guard = simplified[&m.guard[0]]
		}
		for i := range m.translations {
			t := &m.translations[i]
			t.sourceGuard, t.targetGuard = t.sourceGuard.simplifyWithin(solvedPositions, progress), t.targetGuard.simplifyWithin(a.positions, progress)
		}
		m.translations = slices.DeleteFunc(m.translations, func(t translation) bool { return len(t.sourceGuard) == 0 || len(t.targetGuard) == 0 })
	}
	a.mergeRays(progress)
	remainingCount := 16 // of the inversions that get differences, since each takes a few milliseconds
	for _, m := range a.moves {
		m.translations = slices.DeleteFunc(m.translations, func(t translation) bool {
			return a.prefersInversion(&t) && m.addInversions(t.getPiece(a.rules.HeapCount), progress)
		})
		for i := range m.inversions {
			if m.inversions[i].isPlanar && remainingCount > 0 {
				remainingCount--
				m.inversions[i].addDifferences(progress)
				a.hasDifferences = true
			}
		}
	}
}

// mergeRays extends each unguarded ray by the other unguarded rays and steps along it, and removes the translations that it then contains.
func (a *analysis) mergeRays(progress *progressMeter) {
	isStep := map[cell]bool{}
	var rays []*translation
	for _, m := range a.moves {
		for i := range m.translations {
			switch t := &m.translations[i]; {
			case !t.isUnguarded():
			case t.isRay():
				rays = append(rays, t)
			default:
				for j := range t.count {
					isStep[t.getCellAt(j)] = true
				}
			}
		}
	}
	for _, ray := range rays {
		if progress.addWork(20*len(rays)) != nil {
			return
		}
		ray.shortenStride(rays)
		for isStep[ray.first.subtract(ray.stride)] {
			ray.first, ray.piece = ray.first.subtract(ray.stride), piece{}
		}
		a.isSparse = a.isSparse || ray.limitsTargets()
	}
	for _, ray := range rays {
		if progress.addWork(20*len(a.moves)) != nil {
			return
		}
		for _, m := range a.moves {
			for i := range m.translations {
				if t := &m.translations[i]; t != ray && ray.contains(t) {
					t.count = 0
				}
			}
		}
	}
	for _, m := range a.moves {
		m.translations = slices.DeleteFunc(m.translations, func(t translation) bool { return t.count == 0 })
	}
}

// shortenStride divides the stride of a ray if other rays fill its gaps, as take 2n + 1, 0 does for take 2n, 0.
func (t *translation) shortenStride(rays []*translation) {
	for divisor := min(len(rays), t.stride.getMax()); divisor > 1; divisor-- {
		stride, gap := cell{t.stride.x / divisor, t.stride.y / divisor, t.stride.z / divisor}, *t
		isFilled := stride.scale(divisor) == t.stride
		for i := 1; i < divisor && isFilled; i++ {
			gap.first = gap.first.add(stride)
			isFilled = slices.ContainsFunc(rays, func(ray *translation) bool { return ray.contains(&gap) })
		}
		if isFilled {
			t.stride, t.piece = stride, piece{}
			return
		}
	}
}

// contains returns true only if t is a ray that has every step of other.
func (t *translation) contains(other *translation) bool {
	isMultiple := func(c cell) bool { return c.dominates(cell{}) && t.stride.scale(c.getMax()/t.stride.getMax()) == c }
	return t.isRay() && isMultiple(other.first.subtract(t.first)) && (other.count == 1 || isMultiple(other.stride))
}

// getPiece returns the moves of a ray as a piece.
func (t *translation) getPiece(heapCount int) piece {
	if t.piece.constraints != nil {
		return t.piece
	}
	// The ray has been merged with others, so it has no guard.
	p := piece{constraints: linear.System{linear.NonNegative(linear.Variable(rulebook.N))}, heapCount: heapCount}
	for heap := range heapCount {
		axis := getFirstAxis(heapCount) + heap
		p.amounts[axis].Constant, p.amounts[axis].Coefficients[rulebook.N] = int64(t.first.toArray()[axis]), int64(t.stride.toArray()[axis])
		rest := p.amounts[axis].Negate()
		rest.Coefficients[heap] = 1
		p = p.intersect(linear.NonNegative(rest))
	}
	return p
}

// limitsTargets reports whether a translation leaves only a few losing cells that satisfy targetGuard on each of its
// lines. For take n, n that is one, and for take n + 2, 0 two. Its stride must be short, so that the lines are few.
func (t *translation) limitsTargets() bool {
	const maxFirstSize = 16
	isOnLine := t.isRay() && t.stride.scale(t.first.getMax()/t.stride.getMax()) == t.first
	return isOnLine && t.first.getMax() <= maxFirstSize && t.sourceGuard.isAlwaysTrue()
}

// prefersInversion reports whether a ray would need a grid, though it has so few losing targets that inverting each is cheaper.
func (a *analysis) prefersInversion(t *translation) bool {
	if !t.isRay() || !a.isSparse && !t.limitsTargets() {
		return false
	}
	if t.stride.staysInRow() {
		return t.first != cell{z: 1} || !t.limitsTargets() || !t.targetGuard.isAlwaysTrue()
	}
	return !t.stride.dominates(t.first) || t.first.staysInRow() || !t.targetGuard.isAlwaysTrue()
}

// simplifyWithin returns a condition that equals c on the cells of context.
func (c condition) simplifyWithin(context condition, progress *progressMeter) (result condition) {
	if c.isAlwaysTrue() {
		return alwaysTrue
	}
	for _, original := range c {
		isFeasible := func(other conjunction) bool { return other.constraints.And(original.constraints...).IsFeasible() }
		if progress.addWork(pieceWork/8*len(context)) != nil || !slices.ContainsFunc(context, isFeasible) {
			continue
		}
		original.constraints = slices.DeleteFunc(slices.Clone(original.constraints), func(constraint linear.Constraint) bool {
			return !slices.ContainsFunc(context, func(other conjunction) bool { return !other.constraints.Implies(constraint) })
		})
		result = append(result, original)
	}
	return result
}
