// This file induces a condition in disjunctive normal form from labelled examples, by sequential
// covering. A clause grows one atom at a time, each the one that best separates the losing examples
// from the winning ones among those that the clause still covers, until it covers no winning one.
// The losing examples that it covers are then removed, and the next clause begins.
//
// The result fits the examples only. The caller must compare it with the automaton.

package formula

import (
	"slices"
	"strings"

	"coldmap/game/spell"
)

const (
	maxAtomCount = 14 // A longer condition is not worth reading.
	maxSetSize   = 16
)

// An example is a position with its outcome.
type example struct {
	point
	loses bool
}

// A bucket is a term's value plus zeroBucket, saturated to a byte. No atom names the first or the last bucket.
type bucket = uint8

const (
	zeroBucket  = 32
	bucketCount = 256
	// maxModulus is the greatest modulus whose residues all have a bucket.
	maxModulus = bucketCount - zeroBucket - 1
	// maxThreshold is the greatest constant in an inequality.
	maxThreshold = 24
)

// A column holds a term's value at each example.
type column struct {
	term
	buckets []bucket
}

// An atom compares a term with constants. Only the operator "=" can have more than one.
type atom struct {
	*column
	operator  string
	constants []bucket
}

func (a atom) holds(exampleIndex int) bool {
	value := a.buckets[exampleIndex]
	switch a.operator {
	case "<=":
		return value <= a.constants[0]
	case ">=":
		return value >= a.constants[0]
	}
	return slices.Contains(a.constants, value) == (a.operator == "=")
}

func (a atom) String() string {
	var values []int64
	for _, constant := range a.constants {
		values = append(values, int64(constant)-zeroBucket)
	}
	if len(values) > 1 {
		return a.term.String() + " in {" + spell.Joined(values, ", ") + "}"
	}
	return a.formatComparison(a.operator, values[0])
}

// A clause is a conjunction of atoms.
type clause []atom

func (c clause) holds(exampleIndex int) bool {
	return !slices.ContainsFunc(c, func(a atom) bool { return !a.holds(exampleIndex) })
}

func (c clause) String() string {
	var texts []string
	for _, a := range c {
		texts = append(texts, a.String())
	}
	return strings.Join(texts, " and ")
}

// An inducer holds the examples by index, with each term's values.
type inducer struct {
	columns         []column
	losing, winning []int
}

// induceCondition returns a short condition that holds at exactly the losing examples, or false if it finds none.
func induceCondition(terms []term, examples []example) (string, bool) {
	in := newInducer(terms, examples)
	if len(in.winning) == 0 {
		return "x >= 0", true
	}
	var clauses []clause
	atomCount := 0
	for uncovered := slices.Clone(in.losing); len(uncovered) > 0; {
		c := in.growClause(uncovered)
		if atomCount += len(c); c == nil || atomCount > maxAtomCount {
			return "", false
		}
		clauses = append(clauses, c)
		uncovered = slices.DeleteFunc(uncovered, c.holds)
	}
	return formatClauses(in.removeRedundantClauses(clauses)), len(clauses) > 0
}

func newInducer(terms []term, examples []example) *inducer {
	in := &inducer{}
	for _, t := range terms {
		buckets := make([]bucket, len(examples))
		for i, e := range examples {
			buckets[i] = bucket(min(max(t.evaluate(e.point)+zeroBucket, 0), bucketCount-1))
		}
		in.columns = append(in.columns, column{t, buckets})
	}
	for i, e := range examples {
		if e.loses {
			in.losing = append(in.losing, i)
		} else {
			in.winning = append(in.winning, i)
		}
	}
	return in
}

// growClause returns a clause that covers some of these losing examples and no winning one, or nil.
func (in *inducer) growClause(losing []int) (c clause) {
	losing = slices.Clone(losing)
	winning := slices.Clone(in.winning)
	for len(winning) > 0 {
		best, found := in.findBestAtom(losing, winning)
		if !found || len(c) == maxAtomCount {
			return nil
		}
		c = append(c, best)
		fails := func(exampleIndex int) bool { return !best.holds(exampleIndex) }
		losing = slices.DeleteFunc(losing, fails)
		winning = slices.DeleteFunc(winning, fails)
	}
	// Later atoms can make an earlier one redundant.
	for i := len(c) - 1; i >= 0; i-- {
		if shorter := slices.Delete(slices.Clone(c), i, i+1); !slices.ContainsFunc(in.winning, shorter.holds) {
			c = shorter
		}
	}
	return c
}

// findBestAtom returns the atom with the greatest gain: the number of losing examples that it covers,
// times the rise in their share. A tie goes to the simpler term.
func (in *inducer) findBestAtom(losing, winning []int) (best atom, found bool) {
	share := float64(len(losing)) / float64(len(losing)+len(winning))
	bestGain := 0.0
	for i := range in.columns {
		c := &in.columns[i]
		c.eachAtom(losing, winning, func(operator string, constants []bucket, losingCount, winningCount int) {
			gain := float64(losingCount) * (float64(losingCount)/float64(max(losingCount+winningCount, 1)) - share)
			if gain > bestGain {
				bestGain = gain
				best = atom{c, operator, slices.Clone(constants)}
			}
		})
	}
	return best, bestGain > 0
}

// eachAtom visits the atoms on a term, with the numbers of losing and winning examples that each covers.
func (c *column) eachAtom(losing, winning []int, visit func(operator string, constants []bucket, losingCount, winningCount int)) {
	losingCounts := c.countByBucket(losing)
	winningCounts := c.countByBucket(winning)
	var pureBuckets []bucket // those with losing examples and no winning one
	pureCount := 0
	constant := make([]bucket, 1)
	for b := bucket(1); b < bucketCount-1; b++ {
		if losingCounts[b]+winningCounts[b] == 0 {
			continue
		}
		constant[0] = b
		visit("=", constant, losingCounts[b], winningCounts[b])
		visit("!=", constant, len(losing)-losingCounts[b], len(winning)-winningCounts[b])
		if winningCounts[b] == 0 {
			pureBuckets = append(pureBuckets, b)
			pureCount += losingCounts[b]
		}
	}
	losingBelow, winningBelow := 0, 0
	for b := bucket(1); c.isOrdered && b <= zeroBucket+maxThreshold; b++ {
		constant[0] = b
		losingBelow += losingCounts[b-1]
		winningBelow += winningCounts[b-1]
		// A threshold is a value that a losing example has, so that it is not arbitrary.
		if losingCounts[b] > 0 {
			visit("<=", constant, losingBelow+losingCounts[b], winningBelow+winningCounts[b])
			visit(">=", constant, len(losing)-losingBelow, len(winning)-winningBelow)
		}
	}
	// A set whose members have few examples each would fit them by chance.
	const minExamplesPerMember = 5
	if size := len(pureBuckets); size <= maxSetSize && pureCount >= minExamplesPerMember*size {
		visit("=", pureBuckets, pureCount, 0)
	}
}

func (c *column) countByBucket(exampleIndices []int) (counts [bucketCount]int) {
	for _, i := range exampleIndices {
		counts[c.buckets[i]]++
	}
	return counts
}

// removeRedundantClauses removes each clause whose losing examples the others cover.
func (in *inducer) removeRedundantClauses(clauses []clause) []clause {
	for i := len(clauses) - 1; i >= 0; i-- {
		others := slices.Delete(slices.Clone(clauses), i, i+1)
		isUncovered := func(exampleIndex int) bool {
			return !slices.ContainsFunc(others, func(c clause) bool { return c.holds(exampleIndex) })
		}
		if !slices.ContainsFunc(in.losing, isUncovered) {
			clauses = others
		}
	}
	return clauses
}

func formatClauses(clauses []clause) string {
	var texts []string
	for _, c := range clauses {
		if len(c) > 1 && len(clauses) > 1 {
			texts = append(texts, "("+c.String()+")")
		} else {
			texts = append(texts, c.String())
		}
	}
	return strings.Join(texts, " or ")
}
