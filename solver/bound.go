package solver

import (
	"fmt"
	"math/big"

	"coldmap/game/spell"
)

// LimitUpTo returns a game's limit, or most if that is less.
func LimitUpTo(g Game, most int64) *big.Int {
	if limit := g.Limit(); limit.Cmp(big.NewInt(most)) < 0 {
		return limit
	}
	return big.NewInt(most)
}

// CheckBound returns an error that wraps [ErrBound] unless 0 ≤ bound ≤ limit.
// The letter is what the message calls the bound.
func CheckBound(letter string, bound, limit *big.Int) error {
	if bound == nil || bound.Sign() < 0 || bound.Cmp(limit) > 0 {
		return fmt.Errorf("%w: %s must be between 0 and %s", ErrBound, letter, LimitName(limit))
	}
	return nil
}

// LimitName writes a limit for a message: "2,000", "10^7 = 10,000,000" or "10^10000".
func LimitName(limit *big.Int) string {
	digits := limit.String()
	exponent := len(digits) - 1
	isLongPower := exponent >= 6 && digits == fmt.Sprintf("1%0*d", exponent, 0)
	switch {
	case isLongPower && limit.IsInt64():
		return fmt.Sprintf("10^%d = %s", exponent, spell.Grouped(limit.Int64()))
	case isLongPower:
		return fmt.Sprintf("10^%d", exponent)
	case limit.IsInt64():
		return spell.Grouped(limit.Int64())
	}
	return digits
}
