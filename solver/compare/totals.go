package compare

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"coldmap/game/listing"
	"coldmap/solver"
)

// A row is a bound and a total as a list gives them, in decimal.
type row struct {
	bound, value string
	line         int
	*rowFormat
}

type rowFormat struct {
	kind    Kind
	modulus string // as the list states it, or empty
}

// A totalChecker checks sums and counts in ascending order of the bound, up to the first that differs.
type totalChecker struct {
	request Request
	rows    []row
	formats []*rowFormat

	rightCount   int      // the number of rows before the first that differs
	residueCount int      // the number of those that are given modulo something
	modulus      *big.Int // of the last row that was checked, or nil
	usedModulus  *big.Int // of the last residue
	differs      bool
	// isKindConfirmed is true once a row has been right as its own kind only.
	isKindConfirmed bool

	actual big.Int
	// expected is the total at the bound of the last row that was checked, and previousCount the count at the bound before.
	expected      solver.Total
	previousCount big.Int
}

var _ checker = (*totalChecker)(nil)

func (c *totalChecker) add(entry listing.Entry) {
	const cacheSize = 8
	format := rowFormat{entry.Kind, entry.Modulus}
	i := slices.IndexFunc(c.formats, func(f *rowFormat) bool { return *f == format })
	if i < 0 {
		c.formats = append(c.formats[:min(len(c.formats), cacheSize)], new(format))
		if i = len(c.formats) - 1; len(c.rows) == i { // The first row of the list has another total.
			c.rows = slices.Grow(c.rows, len(c.formats)*c.request.estimateRowCount())
		}
	}
	c.rows = append(c.rows, row{entry.Values[0], entry.Values[1], entry.Line, c.formats[i]})
}

// compareDigits orders natural numbers that have no leading zeros.
func compareDigits(x, y string) int {
	if len(x) != len(y) {
		return len(x) - len(y)
	}
	return strings.Compare(x, y)
}

// countRowsUpTo returns the number of sorted rows with at most this bound.
func countRowsUpTo(rows []row, bound string) int {
	count, _ := slices.BinarySearchFunc(rows, bound, func(r row, bound string) int { return cmp.Or(compareDigits(r.bound, bound), -1) })
	return count
}

func (c *totalChecker) check(reading listing.Reading, progress solver.Progress) (f finding, err error) {
	g := c.request.Game
	f.noun = c.rows[0].kind.Noun()
	if slices.ContainsFunc(c.formats, func(format *rowFormat) bool { return format.kind != c.rows[0].kind }) {
		f.noun = "total"
	}
	if rowCount := len(c.rows); solver.Heaps(g) > 1 {
		c.rows = slices.DeleteFunc(c.rows, func(r row) bool { return r.kind == Winning })
		f.addUnchecked(rowCount-len(c.rows), "winning positions are counted only in games on one heap")
	}
	slices.SortFunc(c.rows, func(r, s row) int {
		if r.bound != s.bound {
			return compareDigits(r.bound, s.bound)
		}
		return r.line - s.line
	})
	limit := solver.SumLimit(g)
	if c.request.MaxBound != nil && c.request.MaxBound.Cmp(limit) < 0 {
		limit = c.request.MaxBound
	}
	inRangeCount := countRowsUpTo(c.rows, limit.String())
	p, err := newPlan(g, c.rows[:inRangeCount], progress.Between(0, 0))
	if err != nil {
		return f, err
	}
	c.expected = solver.Total{Sum: new(big.Int), Count: new(big.Int), Winning: new(big.Int)}
	err = p.run(progress.Between(0, 0.95), c.checkNext)
	f.rightCount = c.rightCount
	switch {
	case errors.Is(err, solver.ErrBound): // The limit of typed rules is known only after the search for a pattern.
		f.addUnchecked(len(c.rows)-c.rightCount, "at "+c.boundName(c.rightCount)+", "+err.Error())
	case err != nil:
		return f, err
	case p.rowCount < inRangeCount:
		f.addUnchecked(len(c.rows)-p.rowCount, "from "+c.boundName(p.rowCount)+" on each must be summed alone, and a list gets about a minute for that")
	default:
		f.addUnchecked(len(c.rows)-p.rowCount, fmt.Sprintf("the limit is %s = %s", g.Facts().BoundLetter, powerName(limit)))
	}
	if other := c.findOtherKind(); c.differs && reading.IsKindAssumed && !c.isKindConfirmed && other != "" {
		r := c.rows[c.rightCount]
		return f, c.request.options(nil).AskKind(fmt.Sprintf("line %d is wrong as a %s, but right as a %s", r.line, r.kind.Noun(), other.Noun()))
	}
	return f, c.report(&f, p, progress.Between(0.95, 1))
}

// checkNext checks the next row against the total at its bound, and reports whether it is right.
func (c *totalChecker) checkNext(total solver.Total) bool {
	r := c.rows[c.rightCount]
	if c.rightCount > 0 && r.bound != c.rows[c.rightCount-1].bound {
		c.previousCount.Set(c.expected.Count)
	}
	c.expected.Sum.Set(total.Sum)
	c.expected.Count.Set(total.Count)
	if total.Winning != nil {
		c.expected.Winning.Set(total.Winning)
	}
	if c.rightCount == 0 || r.modulus != c.rows[c.rightCount-1].modulus {
		c.modulus = big.NewInt(c.request.Game.Facts().Modulus)
		if r.modulus != "" {
			setDigits(c.modulus, r.modulus)
		}
	}
	setDigits(&c.actual, r.value)
	if c.differs = !c.matches(r.kind); c.differs {
		return false
	}
	if c.actual.Cmp(c.expectedValue(r.kind)) != 0 {
		c.residueCount, c.usedModulus = c.residueCount+1, c.modulus
	}
	c.isKindConfirmed = c.isKindConfirmed || c.findOtherKind() == "" && c.actual.Sign() != 0
	c.rightCount++
	return true
}

func (c *totalChecker) expectedValue(kind Kind) *big.Int {
	switch kind {
	case Counts:
		return c.expected.Count
	case Winning:
		return c.expected.Winning
	}
	return c.expected.Sum
}

// matches reports whether the value of the last row that was checked is the total of this kind, or its residue.
func (c *totalChecker) matches(kind Kind) bool {
	expected := c.expectedValue(kind)
	return c.actual.Cmp(expected) == 0 || c.modulus.Sign() > 0 && c.actual.Cmp(new(big.Int).Mod(expected, c.modulus)) == 0
}

// findOtherKind returns another kind of total that the next row matches, or "". Zero matches none.
func (c *totalChecker) findOtherKind() Kind {
	for _, kind := range []Kind{Sums, Counts, Winning} {
		if c.actual.Sign() != 0 && c.rightCount < len(c.rows) && kind != c.rows[c.rightCount].kind && c.matches(kind) {
			return kind
		}
	}
	return ""
}

// setDigits sets z to a decimal integer, and returns z.
func setDigits(z *big.Int, digits string) *big.Int {
	const maxInt64Length = 18
	if len(digits) <= maxInt64Length {
		return z.SetInt64(listing.ParseClamped(digits))
	}
	z.SetString(digits, 10)
	return z
}
