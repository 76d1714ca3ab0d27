package typed

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"coldmap/game"
)

// mostMoves leaves room for repeats and mirror images, which the game drops.
const mostMoves = 4 * game.MaxVectors

// ratios rewrites moves such as "1:1, 1 : 2 or 2:1", where a comma parts two moves.
var ratios = strings.NewReplacer(" : ", ",", ":", ",", ",", ";", " or ", ";")

// Moves reads the vectors of a two-pile game, as in "1,1;1,2", "1,1 1,2", "1:1, 1:2" or
// "(1,1), (1,2)". They may also be one to a line, or in the cells of a spreadsheet.
func Moves(text string) (game.TwoPile, error) {
	vectors, err := Vectors(text)
	if err != nil {
		return game.TwoPile{}, err
	}
	return game.NewTwoPile(vectors...)
}

// Vectors is like [Moves], but returns the vectors as they were typed.
func Vectors(text string) ([]game.Vector, error) {
	clean, err := normalise(text)
	if err != nil {
		return nil, err
	}
	if strings.EqualFold(clean, "none") {
		return nil, nil
	}
	if strings.Contains(clean, ":") {
		clean = ratios.Replace(clean)
	}
	var parts []string
	for _, piece := range splitAt(tighten(strings.ReplaceAll(clean, " and ", ";")), ";()") {
		more, err := moveParts(piece, cellBreak+" ,")
		if err != nil {
			return nil, err
		}
		parts = append(parts, more...)
	}
	if len(parts) > 2*mostMoves {
		return nil, fmt.Errorf("there are more moves than the limit, %d", game.MaxVectors)
	}
	var vectors []game.Vector
	for move := range slices.Chunk(parts, 2) {
		var entries [2]int64
		for i, part := range move {
			entry, err := ungrouped(part, big.NewInt(game.MaxEntry), strconv.Itoa(game.MaxEntry))
			if err != nil {
				return nil, err
			}
			entries[i] = entry.Int64()
		}
		vectors = append(vectors, game.Vector{P: entries[0], Q: entries[1]})
	}
	return vectors, nil
}

// moveParts splits text into numbers, two for each move. The separators come
// strongest first. What one of them separates must be all single numbers, or
// all whole moves: so "1 1 1 2" and "1,1 1,2" are two moves, and "1,1,2 3" is refused.
func moveParts(text, separators string) ([]string, error) {
	separator, weaker := separators[:1], separators[1:]
	pieces := splitAt(text, separator)
	if !slices.ContainsFunc(pieces, func(piece string) bool { return strings.ContainsAny(piece, weaker) }) {
		if len(pieces)%2 != 0 || separator == "," && len(pieces) != 2 {
			return nil, fmt.Errorf("a move has 2 parts, but %s has %d; put ; between moves", Quote(text), len(pieces))
		}
		return pieces, nil
	}
	var parts []string
	for _, piece := range pieces {
		more, err := moveParts(piece, weaker)
		if err != nil {
			return nil, err
		}
		parts = append(parts, more...)
	}
	return parts, nil
}
