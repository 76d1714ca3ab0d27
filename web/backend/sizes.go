package backend

import (
	"strconv"
	"strings"

	"coldmap/game/spell"
)

// Sizes are the heaps or piles of a position in display order.
// A pile keeps its index even when it becomes the smaller one.
type Sizes []int64

// Join formats sizes with a separator between them.
func (sizes Sizes) Join(separator string) string { return spell.Joined(sizes, separator) }

// String formats sizes as in "(5, 4)".
func (sizes Sizes) String() string { return "(" + sizes.Join(", ") + ")" }

// Arg formats sizes as the argument of an action.
func (sizes Sizes) Arg() string { return sizes.Join(",") }

// ParseSizes is the inverse of [Sizes.Arg].
func ParseSizes(arg string) Sizes {
	var sizes Sizes
	for part := range strings.SplitSeq(arg, ",") {
		if size, err := strconv.ParseInt(part, 10, 64); err == nil {
			sizes = append(sizes, size)
		}
	}
	return sizes
}
