package rulebook

import (
	"errors"
	"maps"
	"slices"

	"coldmap/game"
	"coldmap/game/spell"
)

// A Sample shows what each line allows from one small position, so that a mistake in the rules shows.
type Sample struct {
	From  game.Position
	Lines []Allowed // one for each of [Rules.Lines]
}

// Allowed holds the distinct positions that a line can leave, the largest first.
type Allowed struct {
	Line *Line
	To   []game.Position
}

// Words lists at most maxCount of the positions, as in "(3, 4), (2, 4) and 5 more", or says "no move".
func (a Allowed) Words(maxCount int) string {
	var items []string
	for _, to := range a.To[:min(maxCount, len(a.To))] {
		items = append(items, to.String())
	}
	switch omittedCount := len(a.To) - len(items); {
	case len(a.To) == 0:
		return "no move"
	case omittedCount > 0:
		items = append(items, spell.Grouped(int64(omittedCount))+" more")
	}
	return spell.List(items...)
}

// ErrNoSample is the error of [Rules.Sample] if only allows no small sizes.
var ErrNoSample = errors.New("no small sizes are a position")

// Sample picks a small position from which as many lines as possible have a move. It takes a few
// milliseconds at most, and for rules that are too slow for that, the error is [ErrTooSlow].
func (r *Rules) Sample() (Sample, error) {
	meter := Budget(1_000_000)
	best, bestCount := Sample{}, -1
	for _, from := range r.listSampleCandidates() {
		sample, activeCount, err := r.sampleFrom(from, meter)
		switch {
		case err != nil && bestCount < 0:
			return best, err
		case err != nil:
			return best, nil
		case activeCount == len(r.Lines):
			return sample, nil
		case activeCount > bestCount:
			best, bestCount = sample, activeCount
		}
	}
	if bestCount < 0 {
		return best, ErrNoSample
	}
	return best, nil
}

// sampleFrom also returns how many lines have a move, or −1 if the sizes are not a position.
func (r *Rules) sampleFrom(from game.Position, meter Meter) (sample Sample, activeCount int, err error) {
	if isPosition, err := r.isPosition(from, meter); !isPosition {
		return sample, -1, err
	}
	sample.From = from
	for _, line := range r.Lines {
		reached := map[game.Position]bool{}
		err := r.EachMoveOf([]*Line{line}, from, meter, func(move Move) bool {
			reached[move.To] = true
			return true
		})
		if err != nil {
			return sample, -1, err
		}
		descending := slices.SortedFunc(maps.Keys(reached), func(p, q game.Position) int { return game.Lexicographic(q, p) })
		sample.Lines = append(sample.Lines, Allowed{line, descending})
		activeCount += min(len(reached), 1)
	}
	return sample, activeCount, nil
}

// listSampleCandidates lists the sizes to try, the most informative first: small, but none empty and no two equal.
func (r *Rules) listSampleCandidates() (candidates []game.Position) {
	preferred := [][3]int64{{3, 4, 5}, {4, 6, 7}, {2, 5, 8}, {6, 9, 12}, {12, 20, 30}}
	if r.HeapCount == 1 {
		preferred = [][3]int64{{10}, {12}, {15}, {30}}
	}
	for _, sizes := range preferred {
		for _, order := range (&Rules{HeapCount: r.HeapCount, AnyOrder: true}).Permutations() {
			candidates = append(candidates, game.Of([]int64{sizes[order[X]], sizes[order[Y]], sizes[order[Z]]}[:r.HeapCount]...))
		}
	}
	others := slices.Collect(game.Cube(&Rules{HeapCount: r.HeapCount}, [...]int64{1: 100, 2: 10, 3: 6}[r.HeapCount]))
	slices.Reverse(others)
	return append(candidates, others...)
}
