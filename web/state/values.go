// This file holds the kinds of value that several parameters of a link share.

package state

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"coldmap/game/typed"
	"coldmap/render"
)

// flag is a parameter that is one of two words, and is left out when it is off.
func flag(name, on, off string, field func(*State) *bool) param {
	write := func(s *State) (string, bool) { return on, *field(s) }
	read := func(s *State, value string) error {
		word, err := OneOf(value, on, off)
		*field(s) = word == on
		return err
	}
	return param{name: name, write: write, read: read}
}

// whole is a parameter that is a natural number, and is left out at its usual value.
func whole(name string, limit, usual int64, field func(*State) *int64) param {
	write := func(s *State) (string, bool) { return fmt.Sprint(*field(s)), *field(s) != usual }
	read := func(s *State, value string) (err error) {
		*field(s), err = typed.Whole(value, limit)
		return err
	}
	return param{name: name, write: write, read: read}
}

// cell is a parameter for the cell in the middle of the plot.
func cell(name string, field func(*State) *render.Coord) param {
	write := func(s *State) (string, bool) { return fmt.Sprint(field(s).Cell), s.Camera.Span != 0 }
	read := func(s *State, value string) (err error) {
		field(s).Cell, err = typed.Whole(value, s.Game.Spec().World-1)
		return err
	}
	return param{name: name, write: write, read: read}
}

// fraction is a parameter for how far the middle of the plot is from the middle of that cell.
func fraction(name string, field func(*State) *render.Coord) param {
	write := func(s *State) (string, bool) { return decimal(field(s).Frac), field(s).Frac != 0 }
	read := func(s *State, value string) (err error) {
		field(s).Frac, err = within(value, -0.5, 0.5)
		return err
	}
	return param{name: name, write: write, read: read}
}

// extent is a parameter for a number of cells, which may be fractional or written like a bound.
func extent(name string, least float64, field func(*State) *float64) param {
	write := func(s *State) (string, bool) { return decimal(*field(s)), *field(s) != 0 }
	read := func(s *State, value string) (err error) {
		if _, err := strconv.ParseFloat(value, 64); err != nil {
			value = evaluated(value)
		}
		world := s.Game.Spec().World
		*field(s), err = within(value, least, max(render.MaxSpan(world), 4*float64(world)))
		return err
	}
	return param{name: name, write: write, read: read}
}

// angle is a parameter for the direction from which three dimensions are seen, in degrees either side of 0.
func angle(name string, most float64, field func(*State) *float64) param {
	write := func(s *State) (string, bool) { return decimal(*field(s)), s.View == Solid }
	read := func(s *State, value string) (err error) {
		*field(s), err = within(strings.Replace(value, "−", "-", 1), -most, most)
		return err
	}
	return param{name: name, write: write, read: read}
}

// inSolid makes a parameter one that only the view in three dimensions has.
func inSolid(p param) param {
	write := func(s *State) (string, bool) {
		value, needed := p.write(s)
		return value, needed && s.View == Solid
	}
	read := func(s *State, value string) error {
		if s.View != Solid {
			return errors.New("it belongs to view=" + string(Solid))
		}
		return p.read(s, value)
	}
	return param{name: p.name, write: write, read: read}
}

// evaluated returns the digits of a number such as 2^40, or the text itself if it is no such number.
func evaluated(text string) string {
	aboveAnyExtent := new(big.Int).Lsh(big.NewInt(1), 65)
	n, err := typed.Number(text, aboveAnyExtent, "")
	if err != nil {
		return text
	}
	return n.String()
}

// OneOf returns the choice that a text names, or an error that lists them all.
func OneOf[Word ~string](text string, choices ...Word) (Word, error) {
	if !slices.Contains(choices, Word(text)) {
		return "", errChoices(choices)
	}
	return Word(text), nil
}

func errChoices[Word ~string](choices []Word) error {
	var words []string
	for _, choice := range choices {
		words = append(words, string(choice))
	}
	return errors.New("the choices are " + strings.Join(words, ", "))
}

func within(value string, least, most float64) (float64, error) {
	x, err := strconv.ParseFloat(value, 64)
	if err != nil || math.IsNaN(x) || x < least || x > most {
		return 0, fmt.Errorf("it is not a number between the limits %s and %s", decimal(least), decimal(most))
	}
	return x, nil
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
