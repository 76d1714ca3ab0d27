package state

import (
	"strings"

	"coldmap/game/typed"
)

// A Slope is one that the user has typed, to measure residuals from. It has no text if there is none.
type Slope struct {
	Text  string
	Value float64
}

// ReadSlope reads a slope. A blank text gives none.
func ReadSlope(text string) (Slope, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return Slope{}, nil
	}
	value, err := typed.Slope(text)
	return Slope{text, value}, err
}

func writeSlope(s *State) (string, bool) { return escape(s.Slope.Text), s.Slope.Text != "" }

func readSlope(s *State, value string) (err error) {
	s.Slope, err = ReadSlope(value)
	return err
}
