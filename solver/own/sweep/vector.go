// This file evaluates expressions for up to 64 cells at once. Walking a tree costs far more than the
// arithmetic in it, so the evaluator walks it once and gives each node a short loop over the lanes.
// A node whose value is the same in every lane, such as n*y along a row, is computed once.
//
// Nothing here checks for overflow, so [rulebook.Line.VariableRanges] must have shown that there is none.

package sweep

import (
	"math"
	"math/bits"

	"coldmap/game/rulebook"
)

// A vectorNode holds the value of an expression in each lane.
type vectorNode struct {
	expr *rulebook.Expr
	a, b *vectorNode
	cost int // of the operation alone
	// indexMask is 63 if the lanes can differ, and 0 if they all have values[0]. So lane i is at i & indexMask.
	indexMask      uint8
	values         [laneCount]int64
	trueLanes      uint64 // of a condition
	undefinedLanes uint64
}

func (n *vectorNode) getValue(lane uint8) int64 { return n.values[lane&n.indexMask&63] }

// A vectorEvaluator holds the variables that its programs read. The size on laneAxis increases by 1 from lane to lane.
type vectorEvaluator struct {
	variables           [rulebook.VariableCount]vectorNode
	heapCount, laneAxis int
	progress            *progressMeter
}

func newVectorEvaluator(heapCount, laneAxis int, progress *progressMeter) *vectorEvaluator {
	e := &vectorEvaluator{heapCount: heapCount, laneAxis: laneAxis, progress: progress}
	e.variables[laneAxis-getFirstAxis(heapCount)].indexMask = laneCount - 1
	return e
}

// setStart sets the heaps, with start in lane 0.
func (e *vectorEvaluator) setStart(start cell) {
	sizes := start.toArray()
	for heap, size := range sizes[getFirstAxis(e.heapCount):] {
		e.variables[heap].values[0] = int64(size)
	}
	values := &e.variables[e.laneAxis-getFirstAxis(e.heapCount)].values
	for lane := range values {
		values[lane] = int64(sizes[e.laneAxis] + lane)
	}
}

// A vectorProgram lists the nodes to compute, each after its operands.
type vectorProgram []*vectorNode

// compile appends an expression to a program, and returns the node that will hold its value.
func (e *vectorEvaluator) compile(expr *rulebook.Expr, program *vectorProgram) *vectorNode {
	switch expr.Op {
	case rulebook.OpNumber:
		return &vectorNode{values: [laneCount]int64{expr.Value}}
	case rulebook.OpVariable:
		return &e.variables[expr.Value]
	}
	n := &vectorNode{expr: expr, a: e.compile(expr.A, program)}
	n.cost = expr.Cost - expr.A.Cost
	if n.b = n.a; expr.B != nil {
		n.b, n.cost = e.compile(expr.B, program), n.cost-expr.B.Cost
	}
	n.indexMask = n.a.indexMask | n.b.indexMask
	*program = append(*program, n)
	return n
}

// A laneList holds the indices of the lanes in a mask, which are quicker to loop over than its bits.
type laneList struct {
	mask    uint64
	indices [laneCount]uint8
}

// getIndices returns the lanes in mask. The result is valid until the next call.
func (l *laneList) getIndices(mask uint64) []uint8 {
	if mask != l.mask {
		l.mask = mask
		for i, rest := 0, mask; rest != 0; i, rest = i+1, rest&(rest-1) {
			l.indices[i&63] = uint8(bits.TrailingZeros64(rest))
		}
	}
	return l.indices[:bits.OnesCount64(mask)]
}

// allVariables, as the changed variables, makes [vectorProgram.run] compute every node, even a constant one.
const allVariables = ^rulebook.VariableSet(0)

// run computes, in the active lanes, the nodes that use a changed variable. It returns the work done.
func (p vectorProgram) run(active []uint8, changed rulebook.VariableSet) (work int) {
	for _, n := range p {
		work += 2
		switch op := n.expr.Op; {
		case n.expr.Uses&changed == 0 && changed != allVariables:
		case op == rulebook.OpNot || op == rulebook.OpAnd || op == rulebook.OpOr:
			n.computeLogical()
		case n.indexMask == 0:
			n.computeScalar()
			work += n.cost
		default:
			n.computeLanes(active)
			work += n.cost * len(active) / 2
		}
	}
	return work
}

// computeLogical computes not, and, or. The second operand is ignored where the first decides the result.
func (n *vectorNode) computeLogical() {
	switch a, b := n.a, n.b; n.expr.Op {
	case rulebook.OpNot:
		n.trueLanes, n.undefinedLanes = ^a.trueLanes, a.undefinedLanes
	case rulebook.OpAnd:
		n.trueLanes, n.undefinedLanes = a.trueLanes&b.trueLanes, a.undefinedLanes|a.trueLanes&b.undefinedLanes
	default:
		n.trueLanes, n.undefinedLanes = a.trueLanes|b.trueLanes, a.undefinedLanes|b.undefinedLanes&^a.trueLanes
	}
}

func (n *vectorNode) computeScalar() {
	value, fault := n.expr.Apply(n.a.values[0], n.b.values[0])
	n.values[0], n.trueLanes = value, uint64(-value)
	n.undefinedLanes = n.a.undefinedLanes | n.b.undefinedLanes | -boolToBit(fault != rulebook.FaultNone)
}

func (n *vectorNode) computeLanes(active []uint8) {
	a, b, values := n.a, n.b, &n.values
	n.undefinedLanes = a.undefinedLanes | b.undefinedLanes
	switch n.expr.Op {
	case rulebook.OpAdd:
		for _, i := range active {
			values[i&63] = a.getValue(i) + b.getValue(i)
		}
	case rulebook.OpSubtract:
		for _, i := range active {
			values[i&63] = a.getValue(i) - b.getValue(i)
		}
	case rulebook.OpMultiply:
		for _, i := range active {
			values[i&63] = a.getValue(i) * b.getValue(i)
		}
	case rulebook.OpMin:
		for _, i := range active {
			values[i&63] = min(a.getValue(i), b.getValue(i))
		}
	case rulebook.OpXor:
		for _, i := range active {
			values[i&63] = a.getValue(i) ^ b.getValue(i)
		}
	case rulebook.OpMod:
		for _, i := range active {
			// A 32-bit division is much faster, and needs no correction for signs.
			if dividend, divisor := a.getValue(i), b.getValue(i); uint64(dividend|(divisor-1)) < math.MaxUint32 {
				values[i&63] = int64(uint32(dividend) % uint32(divisor))
			} else {
				n.computeLane(i)
			}
		}
	case rulebook.OpEqual:
		n.trueLanes = findEqualLanes(a, b, active)
	case rulebook.OpNotEqual:
		n.trueLanes = ^findEqualLanes(a, b, active)
	case rulebook.OpLess:
		n.trueLanes = findLessLanes(a, b, active)
	case rulebook.OpLessEqual:
		n.trueLanes = ^findLessLanes(b, a, active)
	default:
		n.trueLanes = 0
		for _, i := range active {
			n.computeLane(i)
		}
	}
}

func (n *vectorNode) computeLane(lane uint8) {
	value, fault := n.expr.Apply(n.a.getValue(lane), n.b.getValue(lane))
	n.values[lane&63] = value
	n.trueLanes |= uint64(value&1) << (lane & 63)
	n.undefinedLanes |= boolToBit(fault != rulebook.FaultNone) << (lane & 63)
}

func findEqualLanes(a, b *vectorNode, active []uint8) (lanes uint64) {
	maskA, maskB := a.indexMask&63, b.indexMask&63
	for _, i := range active {
		lanes |= boolToBit(a.values[i&maskA] == b.values[i&maskB]) << (i & 63)
	}
	return lanes
}

func findLessLanes(a, b *vectorNode, active []uint8) (lanes uint64) {
	maskA, maskB := a.indexMask&63, b.indexMask&63
	for _, i := range active {
		lanes |= boolToBit(a.values[i&maskA] < b.values[i&maskB]) << (i & 63)
	}
	return lanes
}

// A vectorCondition is a program whose last node is a condition. A nil one always holds.
type vectorCondition struct {
	evaluator *vectorEvaluator
	program   vectorProgram
	result    *vectorNode
	active    laneList
}

func (e *vectorEvaluator) compileCondition(expr *rulebook.Expr) *vectorCondition {
	if expr == nil {
		return nil
	}
	c := &vectorCondition{evaluator: e}
	c.result = e.compile(expr, &c.program)
	return c
}

// filter returns the lanes of mask in which the condition holds.
func (c *vectorCondition) filter(mask uint64) uint64 {
	if c == nil || mask == 0 {
		return mask
	}
	_ = c.evaluator.progress.addWork(8 + c.program.run(c.active.getIndices(mask), allVariables))
	return mask & c.result.trueLanes &^ c.result.undefinedLanes
}
