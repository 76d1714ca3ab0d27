package automaton

import (
	"fmt"
	"math/big"
	"math/bits"
	"slices"
)

const (
	maxTotalBytes = 120e6 // leaves room for garbage
	// bytesPerRecord estimates the size of a totalNode with its edges, and of a prefixTotals without its limbs.
	bytesPerRecord = 300
	workPerReport  = 1 << 22
)

// Total returns the number of tuples with no value above a non-negative bound, and the sum of all their values.
// progress, which may be nil, is told the fraction that is done, and an error from it ends the work.
// The error wraps [ErrTooLarge] if the totals could exceed 120 MB, which at 1,000 digits needs thousands of states.
//
// It reads the bound's digits, and keeps totals over the prefixes that lead to each pair of a state and a set of
// tracks that still equal the bound's prefix. Sums are kept as in linear.go, so all multipliers are small.
func (d *DFA) Total(bound *big.Int, progress func(done float64) error) (count, sum *big.Int, err error) {
	if bound.Sign() < 0 {
		return nil, nil, fmt.Errorf("bound %v is negative", bound)
	}
	t, limbBits := totaler{DFA: d}, d.getLimbBits()
	for symbol := range d.symbolCount {
		t.symbolDigits = append(t.symbolDigits, d.SymbolDigits(symbol))
	}
	current, next := []prefixTotals{{node: t.findNode(0, 1<<len(d.tracks)-1), count: 1}}, []prefixTotals(nil)
	pool, nextPool := &numberPool{limbBits: limbBits, numbers: []limbs{nil, {{1}}}}, &numberPool{limbBits: limbBits}
	// The size of the numbers at the last digit is assumed from the first, so that a refusal comes early.
	totalsBytes := int64(bytesPerRecord + (len(d.numeration.recurrence)+1)*(len(d.tracks)+1)*bound.BitLen()*8/int(limbBits))
	digits, work := d.numeration.BigDigits(bound), 0
	for index, digit := range digits {
		next = t.followEdges(current, digit, next[:0])
		if int64(len(t.nodes))*bytesPerRecord+int64(cap(current)+cap(next))*totalsBytes > maxTotalBytes {
			return nil, nil, fmt.Errorf("%w: its %d states cannot be summed to a bound of %d digits", ErrTooLarge, d.StateCount(), len(bound.String()))
		}
		nextPool.reset(pool.numbers)
		for i := range next {
			next[i].compute(d.numeration, nextPool)
			if work += len(next[i].inputs) * (50 + index/32); work >= workPerReport && progress != nil {
				work = 0
				done := float64(index) / float64(len(digits))
				if err := progress(done * done); err != nil {
					return nil, nil, err
				}
			}
		}
		current, next, pool, nextPool = next, current, nextPool, pool
	}
	count, sum = new(big.Int), new(big.Int)
	for i := range current {
		if totals := &current[i]; d.accepting[totals.node.state] {
			count.Add(count, pool.getValue(totals.count))
			sum.Add(sum, pool.getValue(totals.sums[0]))
		}
	}
	return count, sum, nil
}

// getLimbBits returns the greatest limb size that [numberPool.addTerm] allows for the factors of [prefixTotals.compute].
func (d *DFA) getLimbBits() uint {
	inDegrees := make([]int64, d.StateCount()+1)
	for _, target := range d.next {
		inDegrees[target+1]++
	}
	n := d.numeration
	factorSum := int64(len(d.tracks)*n.Radix()) * n.weights[len(n.recurrence)-1]
	for _, coefficient := range n.recurrence {
		factorSum += max(coefficient, -coefficient)
	}
	return uint(62 - bits.Len64(uint64(slices.Max(inDegrees[1:])*factorSum)<<len(d.tracks)))
}

// prefixTotals holds the totals over the prefixes of one length that lead to one node.
type prefixTotals struct {
	node   *totalNode
	inputs []totalInput
	count  numberID
	sums   [maxOrder]numberID // sums[k] is the sum of all values if k zero columns follow
}

// A totalInput is an edge, with the totals at its source.
type totalInput struct {
	*totalEdge
	source *prefixTotals
}

// A totalNode is a state, with a bit for each track that equals the bound's prefix.
type totalNode struct {
	state, atBound int
	edges          [][]totalEdge // by digit of the bound, each nil until it is needed
	index          int           // of its totals, in the last column that reached it
}

// A totalEdge merges the symbols that lead from one node to another.
type totalEdge struct {
	target                *totalNode
	symbolCount, digitSum int64
}

type totaler struct {
	*DFA
	symbolDigits [][]int
	index        keyIndex
	nodes        []*totalNode
}

func (t *totaler) findNode(state, atBound int) *totalNode {
	i, isNew := t.index.insert(uint64(state)<<32 | uint64(atBound))
	if isNew {
		t.nodes = append(t.nodes, &totalNode{state: state, atBound: atBound, edges: make([][]totalEdge, t.numeration.Radix())})
	}
	return t.nodes[i]
}

func (t *totaler) findEdges(node *totalNode, boundDigit int) []totalEdge {
	if node.atBound == 0 {
		boundDigit = 0
	}
	if node.edges[boundDigit] != nil {
		return node.edges[boundDigit]
	}
	edges := []totalEdge{}
symbols:
	for symbol, state := range t.row(node.state) {
		if state == Dead {
			continue
		}
		atBound, digitSum := 0, 0
		for track, digit := range t.symbolDigits[symbol] {
			digitSum += digit
			if node.atBound>>track&1 != 0 && digit >= boundDigit {
				if digit > boundDigit {
					continue symbols
				}
				atBound |= 1 << track
			}
		}
		target := t.findNode(int(state), atBound)
		i := slices.IndexFunc(edges, func(e totalEdge) bool { return e.target == target })
		if i < 0 {
			i, edges = len(edges), append(edges, totalEdge{target: target})
		}
		edges[i].symbolCount++
		edges[i].digitSum += int64(digitSum)
	}
	node.edges[boundDigit] = edges
	return edges
}

// followEdges appends to reached an entry, with its inputs, for each node that follows sources. It reuses old entries' buffers.
func (t *totaler) followEdges(sources []prefixTotals, boundDigit int, reached []prefixTotals) []prefixTotals {
	for i := range sources {
		edges := t.findEdges(sources[i].node, boundDigit)
		for j := range edges {
			node := edges[j].target
			if node.index >= len(reached) || reached[node.index].node != node {
				node.index = len(reached)
				reached = slices.Grow(reached, 1)[:node.index+1]
				reached[node.index].node, reached[node.index].inputs = node, reached[node.index].inputs[:0]
			}
			reached[node.index].inputs = append(reached[node.index].inputs, totalInput{&edges[j], &sources[i]})
		}
	}
	return reached
}

// compute sets the count and the sums from the inputs. It appends a column as [Numeration.appendColumn] does.
func (totals *prefixTotals) compute(n *Numeration, pool *numberPool) {
	for _, input := range totals.inputs {
		pool.addTerm(input.source.count, input.symbolCount)
	}
	totals.count = pool.finishCombination()
	for k := range n.recurrence {
		for _, input := range totals.inputs {
			pool.addTerm(input.source.count, input.digitSum*n.weights[k])
			if k+1 < len(n.recurrence) {
				pool.addTerm(input.source.sums[k+1], input.symbolCount)
				continue
			}
			for i, coefficient := range n.recurrence {
				pool.addTerm(input.source.sums[k-i], input.symbolCount*coefficient)
			}
		}
		totals.sums[k] = pool.finishCombination()
	}
}
