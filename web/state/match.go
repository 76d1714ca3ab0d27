package state

import (
	"fmt"
	"strings"

	"coldmap/game"
	"coldmap/game/typed"
)

// A Match is a game that is being played.
type Match struct {
	// Line holds its positions from the start, and is empty if there is no match.
	// They are as the players see them: each heap keeps its place, even in a game that sorts its positions.
	Line []game.Position
	Players
	MapShown bool // in place of the board
}

// Players says who plays a match.
type Players struct {
	TwoPlayers    bool // the opponent is a person
	ComputerFirst bool
}

// An Arranger is a game that sorts its positions, and so must be asked which size belongs to which heap.
type Arranger interface {
	// Arrange puts the sizes that a move leaves in the places of those before it.
	// If more than one order would do, it keeps the given one.
	Arrange(before, after []int64) []int64
}

// Playing reports whether a match is on show.
func (s State) Playing() bool { return s.Tool == Play && len(s.Match.Line) > 0 }

// Latest returns the position that the match has come to, as its rules write it. There must be a match.
func (s State) Latest() game.Position {
	p, _ := s.Solver().Rules().Position(s.Match.Line[len(s.Match.Line)-1].Sizes()...) // The line holds only positions.
	return p
}

// CheckMove says why the match cannot go on to some sizes, or returns nil.
func (s State) CheckMove(sizes []int64) error {
	rules := s.Solver().Rules()
	to, err := rules.Position(sizes...)
	if err != nil {
		return err
	}
	return game.CheckMove(rules, s.Latest(), to)
}

// Advance adds the sizes of the next position to the match.
func (s *State) Advance(sizes []int64) {
	if arranger, ok := s.Game.(Arranger); ok {
		before := sizes
		if n := len(s.Match.Line); n > 0 {
			before = s.Match.Line[n-1].Sizes()
		}
		sizes = arranger.Arrange(before, sizes)
	}
	s.Match.Line = append(s.Match.Line, game.Of(sizes...))
}

// ReadSizes reads a position of the state's game that is within range, and keeps the order of its sizes.
func (s State) ReadSizes(text string) ([]int64, error) {
	if _, err := s.ReadPosition(text); err != nil {
		return nil, err
	}
	return typed.Sizes(text)
}

// MaxLine is how many positions of a match a link can hold. It keeps the latest.
const MaxLine = 401

func writeLine(s *State) (string, bool) {
	line := s.Match.Line
	dropped := max(len(line)-MaxLine, 0)
	dropped += dropped % 2 // Dropping an even number keeps whose turn it is.
	var parts []string
	for _, p := range line[dropped:] {
		parts = append(parts, p.Join(","))
	}
	return strings.Join(parts, ";"), len(parts) > 0
}

func readLine(s *State, value string) error {
	if strings.Count(value, ";") >= MaxLine || strings.Trim(value, digits+",;") != "" {
		return fmt.Errorf("it is not a list of positions in plain digits, up to the limit of %d", MaxLine)
	}
	for part := range strings.SplitSeq(value, ";") {
		sizes, err := s.ReadSizes(separateSizes(part))
		if err == nil && len(s.Match.Line) > 0 {
			err = s.CheckMove(sizes)
		}
		if err != nil {
			return err
		}
		s.Advance(sizes)
	}
	return nil
}
