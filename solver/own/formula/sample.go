package formula

import (
	"math/rand/v2"
	"slices"

	"coldmap/solver/automaton"
)

const (
	// A sample's largest heap is at least minSampleSize, so that it is no exception, and roughly at most maxSampleSize.
	minSampleSize = 1 << 10
	maxSampleSize = 1 << 20

	losingSampleCount = 300
)

// A sampler draws tuples from automata. Its zero value has a fixed seed, so the same automaton gives the same formula.
type sampler struct{ source rand.PCG }

func (s *sampler) drawInt(limit int) int { return int(s.source.Uint64() % uint64(limit)) }

// drawPoints returns up to count tuples of a set, by random walks from which an accepting state stays reachable.
// In most walks some heaps are kept small where the set allows, since patterns often differ along the axes.
func (s *sampler) drawPoints(set *automaton.DFA, count int) (points []point) {
	numeration := set.Numeration()
	length := numeration.Length(maxSampleSize)
	canAccept := findAcceptingDepths(set, length)
	symbolDigits := make([][]int, set.SymbolCount())
	for symbol := range symbolDigits {
		symbolDigits[symbol] = set.SymbolDigits(symbol)
	}
	for attempt := 0; attempt < 4*count && len(points) < count && canAccept[length][0]; attempt++ {
		preferredLengths := [len(point{})]int{length, length, length}
		for range s.drawInt(len(set.Tracks())) {
			preferredLengths[s.drawInt(len(set.Tracks()))] = s.drawInt(numeration.Length(8) + 1)
		}
		var p point
		state := 0
		for index := length - 1; index >= 0; index-- {
			// The best score is a uniform choice among the symbols with the fewest digits beyond the preferred lengths.
			bestSymbol, bestScore := 0, -1
			for symbol, digits := range symbolDigits {
				if target := set.Next(state, symbol); target != automaton.Dead && canAccept[index][target] {
					if score := countPreferredDigits(digits, index, preferredLengths[:])<<16 | s.drawInt(1<<16); score > bestScore {
						bestSymbol, bestScore = symbol, score
					}
				}
			}
			state = set.Next(state, bestSymbol)
			for heap, digit := range symbolDigits[bestSymbol] {
				p[heap] += int64(digit) * numeration.Weights()[index]
			}
		}
		if slices.Max(p[:]) >= minSampleSize {
			points = append(points, p)
		}
	}
	return points
}

// countPreferredDigits counts the digits at an index that keep their heap within its preferred length.
func countPreferredDigits(digits []int, index int, preferredLengths []int) (count int) {
	for heap, digit := range digits {
		if digit == 0 || index < preferredLengths[heap] {
			count++
		}
	}
	return count
}

// findAcceptingDepths returns, for each k up to maxDepth, the states from which some word of exactly k symbols is accepted.
func findAcceptingDepths(set *automaton.DFA, maxDepth int) [][]bool {
	canAccept := make([][]bool, maxDepth+1)
	for depth := range canAccept {
		canAccept[depth] = make([]bool, set.StateCount())
		for state := range set.StateCount() {
			found := depth == 0 && set.IsAccepting(state)
			for symbol := 0; depth > 0 && symbol < set.SymbolCount() && !found; symbol++ {
				target := set.Next(state, symbol)
				found = target != automaton.Dead && canAccept[depth-1][target]
			}
			canAccept[depth][state] = found
		}
	}
	return canAccept
}

// sampleExamples draws losing positions, their neighbours, which tell most about a boundary, and any positions.
func (f *finder) sampleExamples() {
	losing := f.sampler.drawPoints(f.losing, losingSampleCount)
	f.addExamples(losing)
	for _, p := range losing {
		near, far := p, p
		near[f.sampler.drawInt(f.heapCount)] += int64(f.sampler.drawInt(9) - 4)
		far[f.sampler.drawInt(f.heapCount)] = int64(f.sampler.drawInt(maxSampleSize))
		f.addExamples([]point{near, far})
	}
	f.addExamples(f.sampler.drawPoints(f.positions, losingSampleCount))
}

// addExamples labels those of some points that are positions far from the origin.
func (f *finder) addExamples(points []point) {
	for _, p := range points {
		if slices.Max(p[:]) >= minSampleSize && f.positions.Accepts(p[:f.heapCount]...) {
			f.examples = append(f.examples, example{p, f.loses(p)})
		}
	}
}

func (f *finder) loses(p point) bool { return f.losing.Accepts(p[:f.heapCount]...) }
