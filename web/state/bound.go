package state

import (
	"math/big"
	"strings"

	"coldmap/game/spell"
	"coldmap/game/typed"
)

// A Bound is a number with a spelling that suits a link: the user's, if that is short and plain.
type Bound struct {
	Text   string
	Value  *big.Int
	Chosen bool // by the user or a link, rather than being the one that the game opens with
}

// What a spelling may be made of, and how long it may be, to go into a link as it is.
const (
	digits        = "0123456789"
	plainSpelling = digits + "eE^*+-.,_()"
	mostSpelling  = 40
)

// ReadBound reads a bound for the state's game and moves.
func (s State) ReadBound(text string) (Bound, error) {
	offer := s.Game.Spec()
	n, err := typed.Number(text, offer.BoundLimit, offer.BoundLimitName)
	if err != nil {
		return Bound{}, err
	}
	text = strings.TrimSpace(text)
	if len(text) > mostSpelling || strings.Trim(text, plainSpelling) != "" {
		text = n.String()
	}
	return Bound{Text: text, Value: n, Chosen: true}, nil
}

// Equal reports whether two bounds are the same number. A zero Bound equals none.
func (b Bound) Equal(other Bound) bool {
	return b.Value != nil && other.Value != nil && b.Value.Cmp(other.Value) == 0
}

// Clamp returns the bound, or most if that is less.
func (b Bound) Clamp(most int64) int64 {
	if b.Value.IsInt64() {
		return min(b.Value.Int64(), most)
	}
	return most
}

// String writes the bound in digits or, if they are many, the way that the user did.
func (b Bound) String() string {
	const mostBits = 49
	switch {
	case b.Value.BitLen() <= mostBits:
		return spell.Grouped(b.Value.Int64())
	case strings.Trim(b.Text, digits) == "":
		return spell.Abridged(b.Text)
	}
	return b.Text
}
