// This file holds the arithmetic of totals: linear combinations of long natural numbers, with small factors.
//
// Limbs leave some bits spare, so a whole combination takes one pass with one carry a limb. Package big
// takes two passes for each term, and in WebAssembly it emulates every carry and 128-bit product.
// Equal numbers are stored once and equal combinations computed once. Periodic and symmetric sets have many.

package automaton

import (
	"math/big"
	"slices"
)

// limbs is a natural number, from its least significant limb. A loop step costs much in WebAssembly, so they are grouped.
type limbs [][8]int64

// A numberID is an index in [numberPool.numbers].
type numberID int32

// A term is a number of the previous pool times a factor.
type term struct {
	id     numberID
	factor int64
}

// A numberPool holds the distinct linear combinations of the numbers of a previous pool.
type numberPool struct {
	limbBits uint
	numbers  []limbs
	previous []limbs
	factors  []int64 // of each previous number in the current combination
	terms    []term  // the merged terms of the combinations, and then those of the current one
	start    int     // the index of the current combination's first term

	// Each hash has the first combination or number that gave it. A collision only loses some sharing.
	termsIndex, valueIndex keyIndex
	combinations           []combination
	valueIDs               []numberID
}

// A combination is a range of [numberPool.terms], with their sum.
type combination struct {
	start, end int
	id         numberID
}

// reset empties the pool but keeps its buffers.
func (p *numberPool) reset(previous []limbs) {
	p.previous, p.factors = previous, append(p.factors[:0], make([]int64, len(previous))...)
	p.numbers, p.terms, p.start, p.combinations, p.valueIDs = p.numbers[:0], p.terms[:0], 0, p.combinations[:0], p.valueIDs[:0]
	p.termsIndex.reset()
	p.valueIndex.reset()
}

// addTerm adds a term to the current combination. The factors' magnitudes must add up to less than 2^(62 − limbBits).
func (p *numberPool) addTerm(id numberID, factor int64) {
	if p.factors[id] == 0 && factor != 0 {
		p.terms = append(p.terms, term{id: id})
	}
	p.factors[id] += factor
}

// finishCombination returns the sum of the terms that were added since its last call, which must not be negative.
func (p *numberPool) finishCombination() numberID {
	terms, hash := p.terms[p.start:], uint64(0)
	slices.SortFunc(terms, func(a, b term) int { return int(a.id - b.id) })
	for i := range terms {
		t := &terms[i]
		t.factor, p.factors[t.id] = p.factors[t.id], 0
		hash = mix(hash + uint64(t.id)<<32 + uint64(t.factor))
	}
	i, isNew := p.termsIndex.insert(hash)
	if !isNew && slices.Equal(terms, p.terms[p.combinations[i].start:p.combinations[i].end]) {
		p.terms = p.terms[:p.start]
		return p.combinations[i].id
	}
	id := p.addNumber(terms)
	if isNew {
		p.combinations = append(p.combinations, combination{p.start, len(p.terms), id})
	}
	p.start = len(p.terms)
	return id
}

// addNumber computes the sum of terms, and stores it unless the pool has it.
func (p *numberPool) addNumber(terms []term) numberID {
	id := numberID(len(p.numbers))
	p.numbers = slices.Grow(p.numbers, 1)[:id+1]
	number, hash := p.combineTerms(p.numbers[id][:0], terms)
	p.numbers[id] = number
	if i, isNew := p.valueIndex.insert(hash); isNew {
		p.valueIDs = append(p.valueIDs, id)
	} else if slices.Equal(number, p.numbers[p.valueIDs[i]]) {
		p.numbers = p.numbers[:id]
		return p.valueIDs[i]
	}
	return id
}

// combineTerms appends the sum of terms to an empty number, and returns that with a hash.
func (p *numberPool) combineTerms(sum limbs, terms []term) (_ limbs, hash uint64) {
	previous, limbBits := p.previous, p.limbBits&63
	mask := int64(1)<<limbBits - 1
	for carry, i := int64(0), 0; ; i++ {
		a0, isEnd := carry, carry == 0
		var a1, a2, a3, a4, a5, a6, a7 int64
		for _, t := range terms {
			if number := previous[t.id]; i < len(number) {
				g, f := &number[i], t.factor
				a0, a1, a2, a3, isEnd = a0+f*g[0], a1+f*g[1], a2+f*g[2], a3+f*g[3], false
				a4, a5, a6, a7 = a4+f*g[4], a5+f*g[5], a6+f*g[6], a7+f*g[7]
			}
		}
		if isEnd {
			return sum, hash
		}
		a1 += a0 >> limbBits
		a2 += a1 >> limbBits
		a3 += a2 >> limbBits
		a4 += a3 >> limbBits
		a5 += a4 >> limbBits
		a6 += a5 >> limbBits
		a7 += a6 >> limbBits
		carry = a7 >> limbBits
		sum = append(sum, [8]int64{a0 & mask, a1 & mask, a2 & mask, a3 & mask, a4 & mask, a5 & mask, a6 & mask, a7 & mask})
		hash = mix(hash + uint64(a0&mask))
	}
}

// getValue returns a number of the pool.
func (p *numberPool) getValue(id numberID) *big.Int {
	value := new(big.Int)
	for _, group := range slices.Backward(p.numbers[id]) {
		for _, limb := range slices.Backward(group[:]) {
			value.Lsh(value, p.limbBits).Add(value, big.NewInt(limb))
		}
	}
	return value
}
